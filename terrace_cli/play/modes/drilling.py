"""Drills: mistakes from many games, each set again and then scheduled by how it went."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from terrace_cli.coach.answers import Judgement, Mistake
from terrace_cli.coach.reasons.reason import HintDegrees
from terrace_cli.course.schedule import Answer
from terrace_cli.game.moves import Move
from terrace_cli.game.record import Record
from terrace_cli.play import events, solver_commands
from terrace_cli.play.arguments import CommandError
from terrace_cli.play.events import Event, Events
from terrace_cli.play.mode import Context
from terrace_cli.play.modes.retrying import MistakeMode
from terrace_cli.play.scene import Drilled, Drilling
from terrace_cli.play.session import Session

if TYPE_CHECKING:
    from terrace_cli.storage.drills import Answers, Drill


@dataclass
class _Outcome:
    """How the present drill has gone so far."""

    is_hinted: bool = False
    answer: Answer | None = None
    is_set_aside: bool = False
    is_over: bool = False


class DrillMode(MistakeMode):
    """Only the first answer to each drill counts. It is stored in `answers`, if that is given."""

    way_out = 'this is a drill, and "help" lists its commands'

    def __init__(
        self, context: Context, drills: Sequence["Drill"], answers: "Answers | None"
    ) -> None:
        super().__init__(context)
        self._drills, self._answers = drills, answers
        self._index = self._solved = 0
        self._outcome = _Outcome()
        self._set_position()

    @property
    def mistake(self) -> Mistake:
        return self._drill.mistake

    @property
    def state(self) -> Drilling | Drilled:
        kind = Drilled if self._outcome.is_over else Drilling
        return kind(self._index + 1, len(self._drills), self._drill.line.played_at.date())

    @property
    def default_line(self) -> str:
        return "next" if self._outcome.is_over else super().default_line

    @property
    def _drill(self) -> "Drill":
        return self._drills[self._index]

    @property
    def _is_last(self) -> bool:
        return self._index + 1 == len(self._drills)

    def enter(self, entry: str) -> Events:
        if self._outcome.is_over:
            raise CommandError('this drill is over; "next" goes on')
        return super().enter(entry)

    def hint(self) -> Events:
        self._outcome.is_hinted = True
        if self.session.attempt.hints + 1 >= len(HintDegrees._fields):  # this one names the move
            yield from self._answer(Answer.FAILED)
        yield from solver_commands.hint(self, "")

    def next(self) -> Events:
        if not self._outcome.is_over:
            raise CommandError('this drill is not solved yet; "hint" helps, and "skip" gives up')
        self._solved += self._outcome.answer in (Answer.SOLVED, Answer.HINTED)
        if self._is_last:
            self.context.has_quit = True
            yield events.DrillsEnded(self._solved, len(self._drills))
        else:
            self._index, self._outcome = self._index + 1, _Outcome()
            self._set_position()

    def set_aside(self) -> Events:
        if not self._outcome.is_set_aside:
            self._outcome.is_set_aside = self._outcome.is_over = True
            yield from self._store(Answer.SET_ASIDE)
        yield events.SceneChanged(self.scene)
        yield events.DrillSetAside(self._is_last)

    def undo(self) -> Events:
        """Set the drill again as if it were not answered or set aside. Its hints still count."""
        outcome = self._outcome
        count = (outcome.answer is not None) + outcome.is_set_aside
        if not count and len(self.session.moves) < self.mistake.move_number:
            raise CommandError("this drill has no answer to take back")
        self._outcome = _Outcome(outcome.is_hinted)
        self._set_position()
        if self._answers:
            yield from _attempt(partial(self._answers.take_back, self._drill.key, count))
        yield events.SceneChanged(self.scene)
        yield events.AnswerTakenBack()

    def _fail(self, judgement: Judgement) -> Events:
        yield from self._answer(Answer.FAILED)
        yield from super()._fail(judgement)

    def _go_on(self, found: Move | None) -> Events:
        solved = Answer.HINTED if self._outcome.is_hinted else Answer.SOLVED
        yield from self._answer(solved if found else Answer.FAILED)
        self._outcome.is_over = True
        self.session.go_to(self.session.moves[: self.mistake.move_number - 1])
        solver_commands.note_if_wrong(self.session, self.mistake)
        yield events.SceneChanged(self.scene)  # now, or a tall board would push the words away
        yield events.MistakeExplained(self.mistake, found)
        wait = self._answers.wait(self._drill.key) if self._answers else None
        yield events.DrillOver(wait, self._is_last)

    def _answer(self, answer: Answer) -> list[Event]:
        if self._outcome.answer:
            return []
        self._outcome.answer = answer
        return self._store(answer)

    def _store(self, answer: Answer) -> list[Event]:
        return (
            _attempt(partial(self._answers.add, self._drill.key, answer)) if self._answers else []
        )

    def _set_position(self) -> None:
        record, before = self._drill.record, self.mistake.move_number - 1
        self.context.game = Session(Record(record.deal, record.moves[:before]))


def _attempt(write: Callable[[], None]) -> list[Event]:
    try:
        write()
    except OSError as error:
        return [events.SaveFailed("answer", error, is_last_try=False)]
    return []
