"""Keeps one game's save up to date: its moves, with its time, help and result."""

import os
from contextlib import suppress
from time import monotonic

from terrace_cli.game.ending import Status
from terrace_cli.play.session import Session
from terrace_cli.storage import clock, folders, lines, saves
from terrace_cli.storage.lines import SavedLine
from terrace_cli.storage.results import Help, Win
from terrace_cli.storage.saves import SavedGames

LONGEST_THOUGHT = 300  # seconds; a player who takes longer over a move has walked away


class Autosave:
    """Saves `session`, as more of the `resumed` line or else as a new game.

    Nothing is stored of a game that was only looked at. Making one gives `session` what is stored
    of it: its help, its hints and its resignation.
    """

    def __init__(self, session: Session, resumed: SavedLine | None, *, is_copied: bool) -> None:
        self.is_copied = is_copied
        self._is_copy_noted = False
        self._session = session
        self._game_id = resumed.game_id if resumed else f"{session.deal.name}-{_token()}"
        self._writer = clock.new_writer()
        self._line = resumed
        """The line as it was last read or written."""
        self._begun = resumed.begun if resumed else clock.now().isoformat(timespec="seconds")
        # Nobody knows how long the moves of a file took.
        self._seconds: float | None = None if session.moves or resumed else 0
        self._was_won = False
        is_study = resumed.is_study if resumed else bool(session.moves)
        self._studied_moves = list(session.moves) if is_study else None
        if resumed and resumed.file:
            session.has_resigned = resumed.is_resigned
        with suppress(OSError):
            if (games := self._recall()) and resumed:
                self._recall_line(resumed, games)
        if session.moves and not resumed:
            session.help |= Help.RECORD
        self._from_record = resumed.result.from_record if resumed else Help.RECORD in session.help
        self._opened_as = self._saved_as = self._state()
        self._timed_changes, self._timed_at = session.changes, monotonic()
        self._is_time_saved = True

    @property
    def saved_in(self) -> SavedLine | None:
        """The saved line that holds the game as it stands, if one does."""
        is_current = self._session.changes == self._saved_as[0]
        return self._line if self._line and self._line.file and is_current else None

    def stop_clock(self) -> None:
        """Count the time since the last move, as the player leaves an unfinished game."""
        if self._session.status is Status.PLAYING:
            self._add_time()

    def save(self) -> None:
        """Write the game if it has changed. Raises `OSError`."""
        if self._timed_changes != self._session.changes:
            self._add_time()
        if self._is_due():
            if self._saved_as is self._opened_as:
                folders.clear_all_drafts()
            self._line = self._write()
            self._saved_as, self._is_time_saved = self._state(), True

    def note_copy(self) -> None:
        """Note in the journal that the game has been copied, if it has. Raises `OSError`."""
        if self.is_copied and self._line and not self._is_copy_noted:
            saves.note_copy(self._game_id)
            self._is_copy_noted = True

    def win(self) -> Win | None:
        """Return what the game's win did, if this sitting made it count. Raises `OSError`."""
        line = self.saved_in
        if not (line and line.result.status is Status.WON) or self._was_won:
            return None
        results = SavedGames(line.result.game).results()
        return Win.of(results.pop(self._game_id, line.result), results.values())

    def _state(self) -> tuple[int, Help, int]:
        return self._session.changes, self._session.help, self._session.hints

    def _is_due(self) -> bool:
        session, line = self._session, self.saved_in
        if session.changes != self._saved_as[0]:
            return True
        if line and line.is_finished:
            return False
        if line:
            # Time alone is not worth a second line, where another terminal has played on.
            is_time_due = not self._is_time_saved and lines.is_as_read(line)
            return is_time_due or self._state() != self._saved_as
        # To ask for help begins a game, unless it is only to study the moves of a file.
        return not session.moves and session.help != self._saved_as[1]

    def _recall(self) -> SavedGames | None:
        """Give the session the help and hints that are stored, and return the game's saves."""
        session = self._session
        games = SavedGames(named=self._game_id) if self._line else None
        so_far = games.results().get(self._game_id) if games else None
        session.help |= Help.carried_over(so_far, saves.help_with(session.deal))
        session.hints = max(session.hints, so_far.hints if so_far else 0)
        self._was_won = so_far is not None and so_far.status is Status.WON
        return games

    def _recall_line(self, resumed: SavedLine, games: SavedGames) -> None:
        """Take the time, and the hints of the saved line that has the session's moves."""
        session, moves = self._session, tuple(self._session.moves)
        self._seconds = games.seconds().get(self._game_id)
        others = games.loaded(line for line in games.lines if line.game_id == self._game_id)
        longer = (line for line, record in others if record.moves[: len(moves)] == moves)
        if line := (resumed if resumed.file else next(longer, None)):
            session.hinted_moves = line.hinted_moves
        elif moves:
            session.help |= Help.RECORD

    def _write(self) -> SavedLine:
        session, last = self._session, self._line
        record, last_file = session.record_to_keep, last if last and last.file else None
        previous = last_file if last_file and not last_file.is_finished else None
        line = SavedLine.of(
            record,
            self._name(previous),
            last.kind if last else session.kind,
            is_resigned=session.has_resigned,
        )
        if line.is_finished and last_file and not previous and last_file.digest == line.digest:
            return lines.write_notes(last_file, record)
        twin = self._same_ending(line) if line.is_finished else None
        if twin and not twin.is_study and not record.annotations:
            if previous:
                lines.remove_unless_edited(previous)
            return twin
        result = line.result._replace(
            seconds=None if self._seconds is None else round(self._seconds),
            help=session.help,
            hints=session.hints,
            from_record=self._from_record,
        )
        if session.has_resigned or session.moves != self._studied_moves:
            self._studied_moves = None
        line = line._replace(
            result=result,
            is_study=self._studied_moves is not None,
            hinted_moves=tuple(sorted(session.hinted_moves)),
            begun=self._begun,
        )
        return lines.write_line(line, record, self._writer, previous)

    def _same_ending(self, line: SavedLine) -> SavedLine | None:
        """Return the finished line of this game that has the moves of `line`, if there is one."""
        with suppress(OSError):
            # Another terminal may have ended the game, or been helped with its deal.
            games = self._recall()
            for other in games.lines if games else ():
                if other.is_finished and other.digest == line.digest:
                    return other
        return None

    def _name(self, previous: SavedLine | None) -> str:
        """Return the line's name: a new one, unless no other terminal has played on from it."""
        if self._line is None:
            return self._game_id
        is_ours = previous and lines.is_as_read(previous)
        return self._line.name if is_ours else f"{self._game_id}.{_token()}"

    def _add_time(self) -> None:
        now = monotonic()
        if self._seconds is not None:
            self._seconds += min(now - self._timed_at, LONGEST_THOUGHT)
            self._is_time_saved = False
        self._timed_changes, self._timed_at = self._session.changes, now


def _token() -> str:
    return os.urandom(4).hex()
