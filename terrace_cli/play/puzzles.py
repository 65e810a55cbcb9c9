"""How a puzzle is played: a move that loses is taken back, and an easy rest is played out."""

from collections.abc import Sequence
from functools import reduce

from terrace_cli.errors import TerraceError
from terrace_cli.game.moves import Move, MoveError
from terrace_cli.game.position import Position
from terrace_cli.play.session import Session, WrongMove
from terrace_cli.solver.answers import Verdict
from terrace_cli.solver.facts import Fact, move_fact
from terrace_cli.storage.results import Help


class LosingMoveError(MoveError):
    """A legal move that is proven to lose the puzzle."""

    code = "losing-move"

    def __init__(self, why: Fact) -> None:
        super().__init__(why)
        self.why = why


def check_solvable(position: Position) -> None:
    if _is_proven_lost(position):
        raise TerraceError("this position cannot be won, so it is no puzzle")


def check_moves(session: Session, moves: Sequence[Move]) -> None:
    """Raise `LosingMoveError`, and count that as help, if `moves` throw the win away."""
    from terrace_cli.coach.refutation import why_loses

    before, last = reduce(Position.after, moves[:-1], session.position), moves[-1]
    if _is_proven_lost(before.after(last)) and not _is_proven_lost(session.position):
        session.help |= Help.WRONG_MOVE
        session.attempt.wrong_move = WrongMove(before, last)
        why = Fact("taken-back", move=move_fact(before, last), cause=why_loses(before, last))
        raise LosingMoveError(why)


def easy_rest(position: Position) -> list[Move] | None:
    """Return the moves that win, if the casual player finds them whatever its habits."""
    from terrace_cli.picks.puzzles import easy_finish

    return easy_finish(position)


def _is_proven_lost(position: Position) -> bool:
    from terrace_cli.picks.puzzles import puzzle_verdict

    return puzzle_verdict(position) is Verdict.UNWINNABLE
