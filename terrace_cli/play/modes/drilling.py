"""Drills: mistakes from many games, each set again and then scheduled by how it went."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime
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
    from terrace_cli.storage.drills import Drill


@dataclass
class _Outcome:
    """How the present drill has gone so far."""

    is_hinted: bool = False
    is_answered: bool = False
    is_over: bool = False
    due: datetime | None = None


class DrillMode(MistakeMode):
    """Only the first answer to each drill counts, and only a person's is stored."""

    way_out = 'this is a drill, and "help" lists its commands'

    def __init__(self, context: Context, drills: Sequence["Drill"]) -> None:
        super().__init__(context)
        self._drills = drills
        self._index = self._solved = 0
        self._outcome = _Outcome()
        self._set_drill(0)

    @property
    def mistake(self) -> Mistake:
        return self._drills[self._index].mistake

    @property
    def state(self) -> Drilling | Drilled:
        played_on = date.fromtimestamp(self._drills[self._index].game.played_at)
        kind = Drilled if self._outcome.is_over else Drilling
        return kind(self._index + 1, len(self._drills), played_on)

    @property
    def default_line(self) -> str:
        return "next" if self._outcome.is_over else "draw"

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
        if self._index + 1 == len(self._drills):
            self.context.has_quit = True
            yield events.DrillsEnded(self._solved, len(self._drills))
        else:
            self._set_drill(self._index + 1)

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
        wait = self._outcome.due - datetime.now(UTC) if self._outcome.due else None
        yield events.DrillOver(wait, is_last=self._index + 1 == len(self._drills))

    def _answer(self, answer: Answer) -> list[Event]:
        from terrace_cli.storage.drills import record_answer

        if self._outcome.is_answered:
            return []
        self._outcome.is_answered = True
        self._solved += answer is not Answer.FAILED
        if self.context.player.has_record:
            try:
                self._outcome.due = record_answer(
                    self._drills[self._index].key, answer, datetime.now(UTC)
                )
            except OSError as error:
                return [events.SaveFailed("answer", error, is_last_try=False)]
        return []

    def _set_drill(self, index: int) -> None:
        self._index, self._outcome = index, _Outcome()
        record, before = self._drills[index].record, self.mistake.move_number - 1
        self.context.game = Session(Record(record.deal, record.moves[:before]))
