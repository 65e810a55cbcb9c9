"""Conversions between the core's move codes and the engine's moves."""

from collections.abc import Iterable

from terrace_cli.game.moves import DRAW, REDEAL, Move
from terrace_cli.game.position import Playable
from terrace_cli.solver.core import constants


def encode(move: Move) -> int:
    return move.source << constants.PLACE_BITS | move.target


def decode(position: Playable, code: int) -> Move:
    if code == constants.DRAW:
        return DRAW
    if code == constants.REDEAL:
        return REDEAL
    source, target = divmod(code, 1 << constants.PLACE_BITS)
    return Move(position.top(source), source, target)


def replay(position: Playable, line: Iterable[int]) -> tuple[tuple[Move, ...], Playable]:
    """Return the moves of `line`, each checked by the engine, and the position after them."""
    moves = []
    for code in line:
        move = decode(position, code)
        position = position.after(move)
        moves.append(move)
    return tuple(moves), position
