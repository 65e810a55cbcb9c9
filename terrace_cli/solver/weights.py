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
# A file is these weights of the later layers, then a signed byte for each of the first; deflated.
_LATER_LAYERS = Struct(f"<{16 * 34}h")
# How much a difference in each rule value changes what good play looks like.
_IMPORTANCE = {"foundations": 32, "tableau": 32, "decks": 8, "redeals": 8, "spaces": 6, "draw": 4}


def net_for(rules: Rules) -> Net:
    """The net of the built-in game most like `rules`."""
    return _load(nearest_game(rules))


@cache
def nearest_game(rules: Rules) -> str:
    values = rules.as_dict()

    def distance(game: str) -> int:
        others = GAMES[game].as_dict()
        return sum(_IMPORTANCE.get(key, 1) for key in values if values[key] != others[key])

    return min(GAMES, key=distance)


@cache
def _load(game: str) -> Net:
    data = zlib.decompress((FOLDER / f"{game}.bin").read_bytes())
    first = array("b", data[_LATER_LAYERS.size :])
    return Net(first, array("h", _LATER_LAYERS.unpack_from(data)))


def encode(first: "array[int]", rest: "array[int]") -> bytes:
    """The file for a net made of these weights."""
    return zlib.compress(_LATER_LAYERS.pack(*rest) + first.tobytes(), level=9)
