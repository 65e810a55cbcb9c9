"""The trained nets: their files, and which one serves which rules."""

import zlib
from array import array
from functools import cache
from pathlib import Path
from struct import Struct

from terrace_cli.errors import TerraceError
from terrace_cli.game.rules import Rules
from terrace_cli.game.rules.games import GAMES
from terrace_cli.solver.core import Net
from terrace_cli.solver.core.value import inputs

FOLDER = Path(__file__).parent
FORESIGHT = "-foresight"

# A file is this header and then, deflated, the weights of the later layers and a signed byte for
# each of the first. The header holds a checksum of `inputs`, and how many features the net reads.
_HEADER = Struct("<4sII")
_MAGIC = b"TNET"
_SHAPE = zlib.crc32(
    repr(sorted(pair for pair in vars(inputs).items() if pair[0].isupper())).encode()
)
_LATER_LAYERS = Struct(f"<{inputs.INNER_UNITS * (inputs.UNITS + 2)}h")

# How much a difference in each rule value changes what good play looks like.
_IMPORTANCE = {"foundations": 32, "tableau": 32, "decks": 8, "redeals": 8, "spaces": 6, "draw": 4}

Weights = tuple["array[int]", "array[int]"]
"""The weights of the first layer, and those of the later ones."""


def fair_net(rules: Rules) -> Net:
    """Return the net of the built-in game most like `rules`. It never reads a hidden card."""
    return _load(nearest_game(rules))


@cache
def solver_net(rules: Rules) -> Net:
    """Return the nearest game's net with foresight if it has one, else its fair net."""
    game = nearest_game(rules)
    return _load(game + FORESIGHT if (FOLDER / f"{game}{FORESIGHT}.bin").exists() else game)


@cache
def nearest_game(rules: Rules) -> str:
    values = rules.as_dict()

    def distance(game: str) -> int:
        others = GAMES[game].as_dict()
        return sum(_IMPORTANCE.get(key, 1) for key in values if values[key] != others[key])

    return min(GAMES, key=distance)


def feature_count(name: str) -> int:
    return inputs.FEATURES_WITH_FORESIGHT if name.endswith(FORESIGHT) else inputs.FEATURES


@cache
def _load(name: str) -> Net:
    return Net(*read_weights(FOLDER / f"{name}.bin"))


def read_weights(path: Path) -> Weights:
    file, features = path.read_bytes(), feature_count(path.stem)
    if not file.startswith(_HEADER.pack(_MAGIC, _SHAPE, features)):
        raise TerraceError(f"{path}: this net was made for other features; install terrace again")
    try:
        data = zlib.decompress(file[_HEADER.size :])
    except zlib.error:
        data = b""
    if len(data) != _LATER_LAYERS.size + features * inputs.UNITS:
        raise TerraceError(f"{path}: this net is damaged; install terrace again")
    return array("b", data[_LATER_LAYERS.size :]), array("h", _LATER_LAYERS.unpack_from(data))


def write_weights(path: Path, weights: Weights) -> None:
    first, rest = weights
    header = _HEADER.pack(_MAGIC, _SHAPE, len(first) // inputs.UNITS)
    path.write_bytes(header + zlib.compress(_LATER_LAYERS.pack(*rest) + first.tobytes(), level=9))
