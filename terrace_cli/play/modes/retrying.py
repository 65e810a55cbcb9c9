"""Trying the mistakes of a finished game again."""

from collections.abc import Sequence

from terrace_cli.game.moves import Move
from terrace_cli.game.record import Record
from terrace_cli.play import events, solver_commands
from terrace_cli.play.arguments import CommandError
from terrace_cli.play.events import Events
from terrace_cli.play.modes.base import Context, Mode
from terrace_cli.play.scene import Playing, Retrying
from terrace_cli.play.session import Session
from terrace_cli.solver.coach import Mistake


def begin_retry(mode: Mode) -> Events:
    if isinstance(mode.state, Playing):
        raise CommandError('retry is for a game that has ended; "resign" ends this one')
    mistakes = (yield from solver_commands.analysis_of(mode.context.game)).mistakes
    if not mistakes:
        raise CommandError("by what could be seen, the game has no mistake")
    mode.context.modes.append(RetryMode(mode.context, mistakes))


class RetryMode(Mode):
    """Sets each mistake again, the costliest first, until the player finds a sound move."""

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
        moves = self.read_known_moves(entry)
        judgement = solver_commands.judge_costliest(self.session.position, moves[:1])
        if judgement.fault:
            yield events.RetryFailed(judgement)
        else:
            self._found += 1
            yield from self._go_on(judgement.move)

    def skip(self) -> Events:
        return self._go_on(None)

    def stop(self) -> Events:
        self.context.modes.pop()
        yield events.RetryEnded(self._found, len(self._mistakes))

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
