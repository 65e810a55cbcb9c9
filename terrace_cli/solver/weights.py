"""The trained nets: their files, and which one serves which rules."""

import zlib
from array import array
from functools import cache
from pathlib import Path
from struct import Struct

from terrace_cli.game.games import GAMES
from terrace_cli.game.rules import Rules
from terrace_cli.solver.core.net import Net

FOLDER = Path(__file__).with_name("nets")
FORESIGHT = "-foresight"
# A file is these weights of the later layers, then a signed byte for each of the first; deflated.
_LATER_LAYERS = Struct(f"<{16 * 34}h")
# How much a difference in each rule value changes what good play looks like.
_IMPORTANCE = {"foundations": 32, "tableau": 32, "decks": 8, "redeals": 8, "spaces": 6, "draw": 4}


def fair_net(rules: Rules) -> Net:
    """The net of the built-in game most like `rules`. It never reads a hidden card."""
    return _load(nearest_game(rules))


@cache
def solver_net(rules: Rules) -> Net:
    """That game's net with foresight if it has one, else its fair net."""
    game = nearest_game(rules)
    return _load(game + FORESIGHT if (FOLDER / f"{game}{FORESIGHT}.bin").exists() else game)


@cache
def nearest_game(rules: Rules) -> str:
    values = rules.as_dict()

    def distance(game: str) -> int:
        others = GAMES[game].as_dict()
        return sum(_IMPORTANCE.get(key, 1) for key in values if values[key] != others[key])

    return min(GAMES, key=distance)


@cache
def _load(name: str) -> Net:
    return Net(*decode((FOLDER / f"{name}.bin").read_bytes()))


def decode(file: bytes) -> tuple["array[int]", "array[int]"]:
    """The weights in a net's file: those of the first layer, and the rest."""
    data = zlib.decompress(file)
    return array("b", data[_LATER_LAYERS.size :]), array("h", _LATER_LAYERS.unpack_from(data))


def encode(first: "array[int]", rest: "array[int]") -> bytes:
    """The file for a net made of these weights."""
    return zlib.compress(_LATER_LAYERS.pack(*rest) + first.tobytes(), level=9)
