"""Trying the mistakes of a finished game again."""

from collections.abc import Generator, Sequence

from terrace_cli.game.moves import Move
from terrace_cli.game.position import View
from terrace_cli.game.record import Record
from terrace_cli.play import events, solver_commands
from terrace_cli.play.arguments import CommandError
from terrace_cli.play.events import Event, Events
from terrace_cli.play.modes.base import Context, Mode
from terrace_cli.play.scene import Playing, Retrying
from terrace_cli.play.session import Session
from terrace_cli.solver.coach import Mistake
from terrace_cli.solver.reasons.danger import is_danger_past
from terrace_cli.solver.reasons.reason import HintDegrees


def begin_retry(mode: Mode) -> Events:
    if isinstance(mode.state, Playing):
        raise CommandError('retry is for a game that has ended; "resign" ends this one')
    mistakes = (yield from solver_commands.analysis_of(mode.context.game)).mistakes
    if not mistakes:
        raise CommandError("by what could be seen, the game has no mistake")
    mode.context.modes.append(RetryMode(mode.context, mistakes))


class RetryMode(Mode):
    """Sets each mistake again, the costliest first, until sound moves have got past it."""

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
    def state(self) -> Retrying:
        return Retrying(self._done + 1, len(self._mistakes), self._mistakes[self._done].move)

    def enter(self, entry: str) -> Events:
        move = self.read_known_moves(entry)[0]
        yield events.SearchStarted()
        judgement = solver_commands.judge_costliest(self.session, [move])
        if judgement.severity:
            solver_commands.note_if_wrong(self.session, judgement)
            yield events.RetryFailed(judgement)
        elif self._is_danger_past(judgement.view.after(move)):
            self._found += 1
            yield from self._go_on(move)
        else:
            self.session.make(move)
            yield events.ChoicePostponed(move)

    def gradual_hint(self) -> Generator[Event, None, tuple[Move, HintDegrees] | None]:
        return solver_commands.gradual_hint(self.session)

    def skip(self) -> Events:
        return self._go_on(None)

    def stop(self) -> Events:
        self.context.modes.pop()
        yield events.RetryEnded(self._found, len(self._mistakes))

    def _is_danger_past(self, now: View) -> bool:
        from terrace_cli.solver.judge import judge

        mistake = self._mistakes[self._done]
        return is_danger_past(
            mistake.view, mistake.move, now, lambda view, move: bool(judge(view, move).severity)
        )

    def _go_on(self, found: Move | None) -> Events:
        yield events.MistakeExplained(self._mistakes[self._done], found)
        if self._done + 1 == len(self._mistakes):
            yield from self.stop()
        else:
            self._done += 1
            self._set_position()

    def _set_position(self) -> None:
        number = self._mistakes[self._done].move_number
        self.session.go_to(self.context.game.moves[: number - 1])
