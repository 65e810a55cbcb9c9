"""Trying a mistake again, and each of a finished game's in turn."""

from abc import abstractmethod
from collections.abc import Generator, Sequence

from terrace_cli.coach.answers import Judgement, Mistake
from terrace_cli.coach.reasons.danger import is_danger_past
from terrace_cli.coach.reasons.reason import HintDegrees
from terrace_cli.game.moves import Move
from terrace_cli.game.notation.read import read_moves
from terrace_cli.game.record import Record
from terrace_cli.play import events, solver_commands
from terrace_cli.play.arguments import CommandError
from terrace_cli.play.events import Event, Events
from terrace_cli.play.mode import Context, Mode
from terrace_cli.play.scene import Playing, Retrying
from terrace_cli.play.session import Session


def begin_retry(mode: Mode) -> Events:
    if isinstance(mode.state, Playing):
        raise CommandError('retry is for a game that has ended; "resign" ends this one')
    mistakes = (yield from solver_commands.analysis_of(mode.context.game)).mistakes
    if not mistakes:
        raise CommandError("by what could be seen, the game has no mistake")
    mode.context.modes.append(RetryMode(mode.context, mistakes))


class MistakeMode(Mode):
    """Sets the position before a mistake, until sound moves have got past it."""

    @property
    @abstractmethod
    def mistake(self) -> Mistake: ...

    @property
    def default_line(self) -> str:
        return ""  # so that one Enter too many does not answer the next mistake

    @abstractmethod
    def _go_on(self, found: Move | None) -> Events:
        """Leave the mistake behind, by the sound move `found` or else by giving up."""

    def enter(self, entry: str) -> Events:
        from terrace_cli.coach.judge import judge

        # A move that turns a hidden card is never made here, so that card may be unknown.
        view, move = self.session.position.view, read_moves(self.session.position, entry)[0]
        yield events.SearchStarted()
        judgement = judge(view, move)
        if judgement.severity:
            yield from self._fail(judgement)
        elif is_danger_past(
            self.mistake.view,
            self.mistake.move,
            view.after(move),
            lambda now, repeat: bool(judge(now, repeat).severity),
        ):
            yield from self._go_on(move)
        else:
            self.session.make(move)
            yield events.ChoicePostponed(move)

    def gradual_hint(self) -> Generator[Event, None, tuple[Move, HintDegrees] | None]:
        return solver_commands.gradual_hint(self.session)

    def skip(self) -> Events:
        return self._go_on(None)

    def _fail(self, judgement: Judgement) -> Events:
        solver_commands.note_if_wrong(self.session, judgement)
        yield events.RetryFailed(judgement)


class RetryMode(MistakeMode):
    """Sets each mistake of the game again, the costliest first."""

    def __init__(self, context: Context, mistakes: Sequence[Mistake]) -> None:
        super().__init__(context)
        self._session = Session(Record(context.game.deal))
        self._mistakes = mistakes
        self._done = self._found = 0
        self._set_position()

    @property
    def session(self) -> Session:
        return self._session

    @property
    def mistake(self) -> Mistake:
        return self._mistakes[self._done]

    @property
    def state(self) -> Retrying:
        return Retrying(self._done + 1, len(self._mistakes), self.mistake.move)

    def stop(self) -> Events:
        self.context.modes.pop()
        yield events.RetryEnded(self._found, len(self._mistakes))

    def _go_on(self, found: Move | None) -> Events:
        self._found += found is not None
        yield events.MistakeExplained(self.mistake, found)
        if self._done + 1 == len(self._mistakes):
            yield from self.stop()
        else:
            self._done += 1
            self._set_position()

    def _set_position(self) -> None:
        self.session.go_to(self.context.game.moves[: self.mistake.move_number - 1])
