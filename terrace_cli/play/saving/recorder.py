"""The file that --record names: a document for each game that is played."""

from pathlib import Path

from terrace_cli.disk import clear_drafts, is_stream, write_file
from terrace_cli.errors import TerraceError
from terrace_cli.files.limits import MAX_BYTES, MAX_MEBIBYTES
from terrace_cli.files.write import Link, MoveFile, joined_documents
from terrace_cli.play.session import Session

_SHORT_RECORD = 1000  # moves
_LONGEST_GAME = 1 << 20  # bytes, with all the moves that a document may have
_LONGEST_WRITE = 3600  # seconds; another command may be writing in the same folder


class Recorder:
    """Writes after each move; without `every_move`, ever less often once the record is long."""

    def __init__(self, path: Path, link: Link | None, *, every_move: bool) -> None:
        self._path = path
        self._file = MoveFile(path, link)
        self._every_move = every_move
        self._is_stream = is_stream(path)
        self._earlier: list[str] = []
        self._earlier_bytes = 0
        self._session: Session | None = None
        self._seen: tuple[Session, int] | None = None
        self._changes = self._written_changes = 0
        clear_drafts(path.parent, older_than=_LONGEST_WRITE)

    def follow(self, session: Session) -> None:
        if self._session and self._session.moves:
            self._earlier.append(self._text_of(self._session))
            self._earlier_bytes += len(self._earlier[-1].encode()) + len("---\n")
        self._session = session

    def check_room(self) -> None:
        if self._earlier_bytes + 2 * _LONGEST_GAME > MAX_BYTES:
            raise TerraceError(f"the record is full: a file is read only up to {MAX_MEBIBYTES} MiB")

    def update(self) -> None:
        if self._session and (self._session, self._session.changes) != self._seen:
            self._seen = self._session, self._session.changes
            self._changes += 1
        may_wait = 0 if self._every_move else max(self._changes - _SHORT_RECORD, 0) // 10
        if self._changes - self._written_changes > may_wait:
            self.write()

    def write(self, *, is_last: bool = False) -> None:
        """Write the whole file. A stream cannot be rewritten, so it gets only the last write."""
        if self._session and (is_last or not self._is_stream):
            has_game = self._session.moves or not self._earlier
            current = [self._text_of(self._session)] if has_game else []
            write_file(self._path, joined_documents(self._earlier + current))
        self._written_changes = self._changes

    def _text_of(self, session: Session) -> str:
        return self._file.text(session.record_to_keep)
