"""Keeps one game's save, playing time and result up to date."""

from contextlib import suppress
from sqlite3 import Connection
from time import monotonic

from terrace_cli.files.checksum import deal_checksum
from terrace_cli.game.ending import Status
from terrace_cli.game.record import Result
from terrace_cli.play.scene import Help
from terrace_cli.play.session import Session
from terrace_cli.storage import catalogue, results
from terrace_cli.storage.database import reading, writing
from terrace_cli.storage.saves import SaveFile, is_line_of

LONGEST_THOUGHT = 300  # seconds; a player who takes longer over a move has walked away
# A commit waits for the disk several times, so not every move makes one for the clock's sake.
MOST_UNSAVED_SECONDS = 15


class Autosave:
    """Nothing is stored of a deal that was only looked at: a move or the solver's help begins it.

    Making one gives `session` what is stored of it: its help, and its resignation.
    """

    def __init__(self, session: Session, resumed: SaveFile | None, *, is_copied: bool) -> None:
        self.is_copied = is_copied
        self._session = session
        self._file = file = resumed or SaveFile.for_deal(session.deal)
        # Nobody knows how long the moves of a file took.
        self._seconds: float | None = None if session.moves or resumed else 0
        if file.is_written and file.is_finished and session.status is Status.PLAYING:
            session.has_resigned = True
        with suppress(OSError):
            self._recall()
        self._opened_as = session.changes, session.help
        self._saved_changes = session.changes if file.is_written else None
        self._timed_changes, self._timed_at = session.changes, monotonic()
        self._stored = self._facts() if file.is_written else None
        self._unsaved_seconds: float = 0

    @property
    def saved_in(self) -> SaveFile | None:
        """The file that holds the game as it stands, if one does."""
        return self._file if self._saved_changes == self._session.changes else None

    @property
    def _is_begun(self) -> bool:
        return (self._session.changes, self._session.help) != self._opened_as

    def stop_clock(self) -> None:
        """Count the time since the last move, as the player leaves an unfinished game."""
        if self._session.status is Status.PLAYING:
            self._add_time()
            self._stored = None

    def save_moves(self) -> None:
        session = self._session
        if self._timed_changes != session.changes:
            self._add_time()
        if self._is_begun and not self.saved_in:
            self._file.write(session.record, is_over=session.status is not Status.PLAYING)
            self._saved_changes = session.changes

    def save_facts(self) -> None:
        """Store the kind, the time, the file's summary and the result."""
        session, file = self._session, self._file
        is_due = self._facts() != self._stored or self._unsaved_seconds >= MOST_UNSAVED_SECONDS
        if not (is_due and (self._is_begun or file.is_written)):
            return
        with writing() as database:
            catalogue.put_game(
                database, file.game_id, session.kind, self._whole_seconds, self.is_copied
            )
            if self.saved_in:
                file.put_summary(database, session.record)
            is_played = session.moves or session.help or session.status is not Status.PLAYING
            if self._is_begun and is_played:
                self._recall_solver_help(database)  # it may have come in another terminal
                results.add_result(database, file.game_id, self._result())
        self._stored, self._unsaved_seconds = self._facts(), 0

    @property
    def _deal(self) -> str:
        return deal_checksum(self._session.deal.start)

    @property
    def _whole_seconds(self) -> int | None:
        return None if self._seconds is None else round(self._seconds)

    def _facts(self) -> tuple[object, ...]:
        session = self._session
        return session.status, session.help, bool(session.moves), self._file.path, self.is_copied

    def _recall(self) -> None:
        session, file = self._session, self._file
        if session.moves and not file.is_written and not is_line_of(file.game_id, session.record):
            session.help |= Help.RECORD
        with reading() as database:
            earlier = results.result_of(database, file.game_id)
            if self._seconds is None:
                self._seconds = catalogue.playing_time(database, file.game_id)
            self._recall_solver_help(database)
        if earlier and earlier.from_record:
            session.help |= Help.RECORD
        if earlier and earlier.status is Status.LOST:
            session.help |= Help.UNDONE_LOSS
        if earlier and earlier.helped and not session.help:
            session.help = Help.UNDONE_LOSS

    def _recall_solver_help(self, database: Connection) -> None:
        """Mark the game as helped if its deal was, unless it had been won by then."""
        earlier = results.result_of(database, self._file.game_id)
        is_won_unhelped = earlier and earlier.status is Status.WON and not earlier.helped
        if results.was_helped(database, self._deal) and not is_won_unhelped:
            self._session.help |= Help.SOLVER

    def _add_time(self) -> None:
        now = monotonic()
        thought = min(now - self._timed_at, LONGEST_THOUGHT)
        self._unsaved_seconds += thought
        if self._seconds is not None:
            self._seconds += thought
        self._timed_changes, self._timed_at = self._session.changes, now

    def _result(self) -> Result:
        session, end = self._session, self._session.position
        return Result(
            game=session.deal.game,
            rules=end.rules,
            midgame=session.deal.midgame,
            status=session.status,
            score=end.score,
            helped=bool(session.help),
            moves=len(session.moves),
            seconds=self._whole_seconds,
            deal=self._deal,
            from_record=Help.RECORD in session.help,
        )
