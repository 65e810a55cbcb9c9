"""Between the core's numbers and the engine's moves."""

from collections.abc import Iterable

from terrace_cli.game.moves import DRAW, REDEAL, Move
from terrace_cli.game.position import Position
from terrace_cli.solver.core import codes


def encode(move: Move) -> int:
    return move.source * 32 + move.target


def decode(position: Position, code: int) -> Move:
    if code == codes.DRAW:
        return DRAW
    if code == codes.REDEAL:
        return REDEAL
    source, target = divmod(code, 32)
    return Move(position.top(source), source, target)


def replay(position: Position, line: Iterable[int]) -> tuple[tuple[Move, ...], Position]:
    """The moves of `line`, each checked by the engine, and the position after them."""
    moves = []
    for code in line:
        move = decode(position, code)
        position = position.after(move)
        moves.append(move)
    return tuple(moves), position
