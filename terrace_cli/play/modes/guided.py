"""One go at a decision of the guided deal.

The board never leaves the teacher's line, as the teacher's words are true only there. The coach
judges any other move from what the player can see.
"""

from terrace_cli.game.exercise import Decision, Line
from terrace_cli.game.moves import IllegalMoveError, Move
from terrace_cli.picks.kinds import LESSON
from terrace_cli.play import events
from terrace_cli.play.events import Event, Events
from terrace_cli.play.modes.exercise import ExerciseRun, RiskyMoveError
from terrace_cli.play.session import Session, WrongMove
from terrace_cli.solver.facts import Fact, move_fact
from terrace_cli.solver.reserve import stranded


class DecisionRun(ExerciseRun):
    """Starts after the routine moves, and is solved once the teacher's answer is on the board."""

    # A draw may answer a decision, and one Enter too many must not.
    default_line = "task"

    def __init__(self, decision: Decision) -> None:
        self.exercise = self._decision = decision
        self.session = Session(decision.earlier, LESSON)
        self.session.make_for_player(decision.routine)
        self._start = len(self.session.moves)

    @property
    def goal(self) -> None:
        return None

    @property
    def is_solved(self) -> bool:
        return not self._rest

    @property
    def moves_made(self) -> int:
        return len(self.session.moves) - self._start

    @property
    def _rest(self) -> Line:
        return self.exercise.answer[self.moves_made :]

    def opening(self, task: Event, board: Event) -> list[Event]:
        # A real board is tall. With the words under it, only its heading can scroll away.
        routine = self._decision.routine
        return [board, *([events.RoutinePlayed(routine)] if routine else []), task]

    def undo(self, count: int) -> tuple[Move, ...]:
        if count > self.moves_made:
            raise IllegalMoveError("only your own moves at this decision can be undone")
        return super().undo(count)

    def take(self, move: Move) -> Events:
        from terrace_cli.course import tutor

        before, rest = self.session.position, self._rest
        self.session.attempt.wrong_move = self.session.attempt.hinted_move = None
        if move == rest[0]:
            yield self._make(move)
        elif tutor.effect(before, move) == tutor.effect(before, rest[0]):
            yield self._replace(move, rest[:1])
        elif tutor.is_warned_of(self.exercise, before, move):
            yield from self._take_back_as_warned(move)
        else:
            yield from self._take_back_if_mistake(move)
            if tutor.leaves_open(self.exercise, before, move, rest[0]):
                yield events.AnswerAwaited(move)
            else:
                yield self._replace(move, rest)

    def _replace(self, move: Move, teachers: Line) -> events.AnswerReplaced:
        self.session.make(*teachers)
        return events.AnswerReplaced(move, teachers)

    def _check_for_loss(self, move: Move) -> None:
        """Raise `LosingMoveError` only for a loss that the player could have seen."""
        from terrace_cli.solver.ending import is_ending

        before = self.session.position
        if is_ending(before) or stranded(before.after(move)):
            super()._check_for_loss(move)

    def _take_back_if_mistake(self, move: Move) -> Events:
        from terrace_cli.coach.judge import judge

        self._check_for_loss(move)
        view = self.session.position.view
        yield events.SearchStarted()
        if (judged := judge(view, move)).severity:
            self.session.attempt.wrong_move = WrongMove(view, move, judged.reason)
            fault = judged.reason.fact
            code = "coach-takes-back" if fault else "better-exists"
            raise RiskyMoveError(Fact(code, move=move_fact(view, move), fault=fault))
