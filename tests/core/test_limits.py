"""The core refuses what it was not built for, and works at the very edge of the rest."""

from dataclasses import dataclass, replace

import pytest

from terrace_cli.errors import TerraceError
from terrace_cli.game.moves import FOUNDATION
from terrace_cli.game.opening import deal
from terrace_cli.game.rules import RULE_KEYS, Rules
from terrace_cli.game.rules.games import GAMES
from terrace_cli.game.rules.policy import BUILDS, SPACES, Spaces
from terrace_cli.players.fair import plan
from terrace_cli.solver import nets
from terrace_cli.solver.solve import solve
from terrace_cli.solver.support import UnsupportedError

WOOD = GAMES["wood"]
LARGEST = {
    key: rule.values[-1] for key, rule in RULE_KEYS.items() if isinstance(rule.values, range)
}


@dataclass(frozen=True)
class KingsOnly(Spaces):
    rank: int | None = None


@dataclass(frozen=True, slots=True)
class WithWorryingBack(Rules):
    worry_back: bool = False


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        (replace(WOOD, decks=5), "at most 208 cards, not 260"),
        (replace(WOOD, reserve=41), "at most 40 reserve cards"),
        (replace(WOOD, piles=17), "at most 16 piles"),
        (replace(WOOD, redeals=256), "at most 255 redeals"),
        (replace(WOOD, spaces=KingsOnly("kings", rank=12)), "does not know rank in"),
        (replace(WOOD, spaces=Spaces("odd", filled_from=(FOUNDATION,))), "know spaces: odd"),
        (replace(WOOD, spaces=Spaces("odd", open_to=(FOUNDATION,))), "know spaces: odd"),
        (WithWorryingBack(2, 10, 8, WOOD.base, worry_back=True), "does not know worry_back in"),
    ],
)
def test_refused(rules, message):
    with pytest.raises(UnsupportedError, match=message):
        solve(deal(rules, 1))


def test_a_field_at_its_default_is_switched_off():
    spaces = KingsOnly("waste", open_to=WOOD.spaces.open_to)
    extended = WithWorryingBack(2, 10, 8, WOOD.base, spaces=spaces)
    assert solve(deal(extended, 1)).moves == solve(deal(WOOD, 1)).moves != ()


@pytest.mark.parametrize("spaces", SPACES)
@pytest.mark.parametrize("foundations", BUILDS)
def test_the_largest_rules_fit(foundations, spaces):
    changes = {"foundations": foundations, "spaces": spaces, "reserve-to-tableau": True}
    for reserve in 0, LARGEST["reserve"]:
        position = deal(WOOD.changed(LARGEST | changes | {"reserve": reserve}), 1)
        assert solve(position, 3000).positions > 100
        assert plan(position.view)[0] in position.legal


@pytest.mark.parametrize(
    ("name", "damage", "message"),
    [
        ("wood-foresight", lambda file: file, "other features"),
        ("wood", lambda file: file[:5] + bytes([file[5] ^ 1]) + file[6:], "other features"),
        ("wood", lambda file: file[:-100], "damaged"),
    ],
)
def test_a_net_must_fit_the_features(tmp_path, name, damage, message):
    path = tmp_path / f"{name}.bin"
    path.write_bytes(damage((nets.FOLDER / "wood.bin").read_bytes()))
    with pytest.raises(TerraceError, match=message):
        nets.read_weights(path)
