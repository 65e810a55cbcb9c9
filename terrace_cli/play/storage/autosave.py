"""One game's save, its playing time, and its line in the statistics."""

from contextlib import suppress
from time import monotonic

from terrace_cli.game.ending import Status
from terrace_cli.game.record import Result
from terrace_cli.play.session import Session
from terrace_cli.play.storage.saves import SaveFile
from terrace_cli.play.storage.statistics import deal_digest, last_result, log_result

LONGEST_THOUGHT = 300  # seconds; a player who takes longer over a move has walked away


class Autosave:
    """A deal that was only looked at leaves no trace: a move or the solver's help begins a game."""

    def __init__(
        self, session: Session, resumed: SaveFile | None, *, needs_copy_mark: bool
    ) -> None:
        self.needs_copy_mark = needs_copy_mark
        self._session = session
        self._file = file = resumed or SaveFile.for_deal(session.deal)
        self._opened_at = self._timed = session.changes
        self._saved = session.changes if file.is_written else None
        self._counted: tuple[Status, bool] | None = None
        # Nobody knows how long the moves of a file took.
        self._seconds: float | None = file.seconds if resumed else None if session.moves else 0
        self._changed_at = monotonic()
        is_filed_away = file.is_written and file.is_finished
        session.has_resigned = is_filed_away and session.status is Status.PLAYING
        with suppress(OSError):
            if resumed and (earlier := last_result(resumed.game_id)):
                session.helped |= earlier.helped
                session.was_lost = earlier.status is Status.LOST
        self._opened_helped = session.helped
        self._is_begun = False

    @property
    def saved_in(self) -> SaveFile | None:
        return self._file if self._saved == self._session.changes else None

    def save(self) -> None:
        session, file = self._session, self._file
        self._is_begun |= session.changes != self._opened_at
        self._is_begun |= session.helped != self._opened_helped
        self._time_change()
        if self._is_begun and not self.saved_in:
            file.write(session.record, is_over=session.status is not Status.PLAYING)
            if self._seconds is not None:
                file.time_file.parent.mkdir(exist_ok=True)
                file.time_file.write_text(f"{self._seconds:.0f}\n")
            self._saved = session.changes
        if self.needs_copy_mark and self.saved_in:
            file.copy_mark.parent.mkdir(exist_ok=True)
            file.copy_mark.touch()
            self.needs_copy_mark = False

    def count(self) -> None:
        session = self._session
        deal, end, status = session.deal, session.position, session.status
        helped = session.helped or session.was_lost
        is_played = session.moves or helped or status is not Status.PLAYING
        if self._is_begun and is_played and self._counted != (status, helped):
            seconds = None if self._seconds is None else round(self._seconds)
            facts = status, end.score, helped, len(session.moves), seconds, deal_digest(deal.start)
            log_result(self._file.game_id, Result(deal.game, end.rules, deal.midgame, *facts))
            self._counted = status, helped

    def _time_change(self) -> None:
        if self._seconds is not None and self._timed != self._session.changes:
            now = monotonic()
            self._seconds += min(now - self._changed_at, LONGEST_THOUGHT)
            self._timed, self._changed_at = self._session.changes, now
