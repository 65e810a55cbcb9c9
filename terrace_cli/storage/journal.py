"""The journal: what belongs to no saved game, as entries that are only ever added."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from enum import StrEnum
from typing import Any, TypeVar

from terrace_cli.storage import clock, folders
from terrace_cli.storage.folders import UNREADABLE, Warn
from terrace_cli.storage.home import JOURNAL
from terrace_cli.text import plural

Entry = dict[str, Any]
Decoded = TypeVar("Decoded")

_MOST_IN_A_FILE = 100  # entries; each new entry rewrites those of its file


class Subject(StrEnum):
    """What an entry is about. The values begin the names of files, so they never change."""

    HELP = "help"
    COPIES = "copies"
    DELETED = "deleted"
    LESSONS = "lessons"
    MISTAKES = "mistakes"
    ANSWERS = "answers"
    EARLIER_RESULTS = "earlier-results"
    EARLIER_SAVES = "earlier-saves"
    MIGRATIONS = "migrations"


class Journal:
    """Reads the entries of every writer, and adds its own to files that no other writes.

    An entry that cannot be written is still read from here, and is tried again with the next.
    """

    def __init__(self, warn: Warn) -> None:
        self._warn = warn
        self._writer = clock.new_writer()
        self._stamp = ""
        self._own_entries: dict[Subject, list[bytes]] = defaultdict(list)
        self._own_files: dict[Subject, str] = {}

    def read(
        self, subject: Subject, decode: Callable[[Entry], Decoded], containing: str = ""
    ) -> list[Decoded]:
        """Return each entry once, the oldest first. Raises `OSError`.

        `containing` saves time: entries without that text are left out.
        """
        files = folders.read_files(JOURNAL, lambda name: name.startswith(f"{subject}."), self._warn)
        # No file is written empty, so an empty one counts as a damaged line.
        texts = {file: data.splitlines() or [b"?"] for file, data in files.items()}
        texts[JOURNAL] = self._own_entries[subject]
        wanted = containing.encode(errors="replace")
        found: dict[bytes, tuple[str, Decoded]] = {}
        for file, lines in texts.items():
            unreadable = 0
            for line in (line for line in lines if line and wanted in line):
                try:
                    entry = folders.unsealed(line)
                    found[line] = entry.get("stamp", ""), decode(entry)
                except UNREADABLE:
                    unreadable += 1
            if unreadable:
                cause = f"{plural(unreadable, 'line')} of it cannot be read"
                self._warn(folders.passed_over(file, cause))
        return [decoded for _, decoded in sorted(found.values(), key=lambda each: each[0])]

    def stamped(self, entry: Entry, after: str = "") -> Entry:
        """Return `entry` with a stamp that is later than `after`, and than every other entry's."""
        return entry | {"stamp": self._next_stamp(after)}

    def add(self, subject: Subject, entries: Iterable[Entry]) -> None:
        """Store entries. Those without a stamp count as the oldest. Raises `OSError`."""
        lines = self._own_entries[subject]
        lines += map(folders.sealed, entries)
        if not lines:
            return
        # Under a new name, so that an older copy of the file can never overwrite it.
        file = f"{JOURNAL}/{subject}.{self._next_stamp()}.jsonl"
        folders.write_new(file, b"".join(line + b"\n" for line in lines))
        if earlier := self._own_files.pop(subject, None):
            folders.remove_replaced(earlier)
        if len(lines) < _MOST_IN_A_FILE:
            self._own_files[subject] = file
        else:
            lines.clear()

    def _next_stamp(self, after: str = "") -> str:
        self._stamp = clock.next_stamp(self._writer, [JOURNAL], max(after, self._stamp))
        return self._stamp
