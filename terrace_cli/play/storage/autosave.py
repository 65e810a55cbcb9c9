"""One game's save, and its line in the statistics."""

from contextlib import suppress
from pathlib import Path

from terrace_cli.game.ending import Status
from terrace_cli.game.record import Result
from terrace_cli.play.session import Session
from terrace_cli.play.storage.saves import SaveFile
from terrace_cli.play.storage.statistics import last_result, log_result


class Autosave:
    """A deal that was only looked at leaves no trace: a move or the solver's help begins a game."""

    def __init__(
        self, session: Session, resumed: SaveFile | None, *, needs_copy_mark: bool
    ) -> None:
        self.needs_copy_mark = needs_copy_mark
        self._session = session
        self._file = resumed or SaveFile.for_deal(session.deal)
        self._opening = session.position
        self._saved = session.position if self._file.is_written else None
        self._counted: tuple[Status, bool] | None = None
        with suppress(OSError):
            if resumed and (earlier := last_result(resumed.game_id)):
                session.helped |= earlier.helped
                session.was_lost = earlier.status is Status.LOST
        self._opened_helped = session.helped
        self._is_begun = False

    @property
    def saved_at(self) -> Path | None:
        return self._file.path if self._saved is self._session.position else None

    def save(self) -> None:
        session = self._session
        self._is_begun |= session.position is not self._opening
        self._is_begun |= session.helped != self._opened_helped
        if self._is_begun and not self.saved_at:
            self._file.write(session.record)
            self._saved = session.position
        if self.needs_copy_mark and self.saved_at:
            self._file.copy_mark.parent.mkdir(exist_ok=True)
            self._file.copy_mark.touch()
            self.needs_copy_mark = False

    def count(self) -> None:
        session = self._session
        deal, end = session.deal, session.position
        helped = session.helped or session.was_lost
        if self._is_begun and self._counted != (end.status, helped):
            result = Result(deal.game, end.rules, deal.midgame, end.status, end.score, helped)
            log_result(self._file.game_id, result)
            self._counted = end.status, helped
