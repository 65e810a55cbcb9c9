"""One go at an exercise: the game on its board, and what becomes of each move."""

from terrace_cli.coach.reasons.reason import HintDegrees
from terrace_cli.game.exercise import Exercise, Goal
from terrace_cli.game.moves import DRAW, Move
from terrace_cli.game.record import Record
from terrace_cli.picks.kinds import LESSON
from terrace_cli.play import events, puzzles
from terrace_cli.play.arguments import CommandError
from terrace_cli.play.events import Event, Events
from terrace_cli.play.session import Session, WrongMove
from terrace_cli.solver.facts import Detail, Fact, move_fact


class RiskyMoveError(puzzles.LosingMoveError):
    """A legal move that a lesson takes back, although it is not proven to lose."""

    code = "risky-move"


class ExerciseRun:
    """Makes each move that keeps the win and the goal within reach, and takes back the others."""

    default_line = "draw"

    def __init__(self, exercise: Exercise) -> None:
        self.exercise = exercise
        self.session = Session(Record(exercise.deal), LESSON)

    @property
    def goal(self) -> Goal | None:
        return self.exercise.goal

    @property
    def is_solved(self) -> bool:
        return self.exercise.goal.is_reached(self.session.position)

    @property
    def moves_made(self) -> int:
        """How many moves the player has made."""
        return len(self.session.moves)

    def opening(self, task: Event, board: Event) -> list[Event]:
        """Return the events that open the exercise, in their order."""
        return [task, board]

    def undo(self, count: int) -> tuple[Move, ...]:
        return self.session.undo(count)

    def hints(self) -> tuple[Move, HintDegrees] | None:
        from terrace_cli.course.tutor import hints

        return hints(self.exercise, self.session.position)

    def take(self, move: Move) -> Events:
        """Make a legal move, or raise an error that says why it is taken back."""
        from terrace_cli.course import tutor

        exercise, before = self.exercise, self.session.position
        if not tutor.is_in_answer(exercise, before.after(move)):
            self.session.attempt.wrong_move = self.session.attempt.hinted_move = None
            if tutor.is_warned_of(exercise, before, move):
                yield from self._take_back_as_warned(move)
            if move == DRAW and not exercise.may_draw:
                raise CommandError("this exercise is solved without drawing")
            puzzles.check_moves(self.session, [move])
            if tutor.is_out_of_reach(exercise, before.after(move)):
                self._let_why_explain_answer()
                raise RiskyMoveError(Fact("out-of-reach", move=move_fact(before, move)))
        yield self._make(move)

    def _make(self, move: Move) -> events.MoveMade:
        self.session.make(move)
        return events.MoveMade(self.session.step(len(self.session.moves)))

    def _take_back_as_warned(self, move: Move) -> Events:
        """Raise the error for a move that the exercise warns of, with something for `why`."""
        from terrace_cli.course import tutor

        before, warning = self.session.position, tutor.warning(self.exercise)
        told: dict[str, Detail] = {"move": move_fact(before, move), "warning": warning}
        try:
            self._check_for_loss(move)
        except puzzles.LosingMoveError:
            if warning:
                raise puzzles.LosingMoveError(Fact("taken-back-as-warned", **told)) from None
            raise
        yield events.SearchStarted()
        if reason := tutor.fault_of(self.exercise, before, move):
            self.session.attempt.wrong_move = WrongMove(before.view, move, reason)
        else:
            self._let_why_explain_answer()
        raise RiskyMoveError(Fact("risky" if warning else "better-exists", **told))

    def _check_for_loss(self, move: Move) -> None:
        puzzles.check_moves(self.session, [move])

    def _let_why_explain_answer(self) -> None:
        """Where no lost game can be shown, `why` tells what the better move does."""
        if found := self.hints():
            self.session.attempt.hinted_move = found[0]
