"""A puzzle's referee: it takes back a move that loses, and plays out the rest once that is easy."""

from collections.abc import Sequence
from functools import reduce

from terrace_cli.errors import TerraceError
from terrace_cli.game.moves import Move, MoveError
from terrace_cli.game.position import Position
from terrace_cli.play.scene import Help
from terrace_cli.play.session import Session
from terrace_cli.solver.answers import Verdict
from terrace_cli.solver.reasons.unwinnable import why_unwinnable


class LosingMoveError(MoveError):
    """A legal move that is proven to lose the puzzle."""

    code = "losing-move"


def check_solvable(position: Position) -> None:
    if _is_proven_lost(position):
        raise TerraceError("this position cannot be won, so it is no puzzle")


def check_moves(session: Session, moves: Sequence[Move]) -> None:
    """Raise `LosingMoveError`, and count that as help, if `moves` throw the win away."""
    before = session.position
    after = reduce(Position.after, moves, before)
    if _is_proven_lost(after) and not _is_proven_lost(before):
        session.help |= Help.SOLVER
        cause = why_unwinnable(after.view) or "no way of playing on wins"
        raise LosingMoveError(f"{moves[-1]} loses, and is taken back: {cause}")


def easy_rest(position: Position) -> list[Move] | None:
    """Return the moves that win, if the casual player finds them whatever its habits."""
    from terrace_cli.solver.picks.puzzles import easy_finish

    return easy_finish(position)


def _is_proven_lost(position: Position) -> bool:
    from terrace_cli.solver.picks.puzzles import puzzle_verdict

    return puzzle_verdict(position) is Verdict.UNWINNABLE
