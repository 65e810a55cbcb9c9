"""Brings all that is kept of a game up to date. No fault in writing stops play."""

from collections.abc import Callable, Iterator
from importlib import import_module

from terrace_cli.play.events import NotKept
from terrace_cli.play.session import Session
from terrace_cli.play.storage.autosave import Autosave
from terrace_cli.play.storage.recorder import Recorder
from terrace_cli.play.storage.saves import SaveFile


class Stores:
    """With `autosave`, games are saved and counted; the first goes on in `resumed`, if given."""

    def __init__(
        self,
        *,
        autosave: bool = False,
        resumed: SaveFile | None = None,
        recorder: Recorder | None = None,
    ) -> None:
        self._autosaves = autosave
        self._resumed = resumed
        self._recorder = recorder
        self._autosave: Autosave | None = None
        self._failing: set[str] = set()

    @property
    def saved_in(self) -> SaveFile | None:
        return self._autosave.saved_in if self._autosave else None

    @property
    def keeps_files(self) -> bool:
        return self._autosaves or self._recorder is not None

    def check_room(self) -> None:
        """Raises `TerraceError` if another game could not be kept."""
        if self._recorder:
            self._recorder.check_room()

    def open(self, session: Session) -> None:
        """Raises `OSError`, as a bad path to record to must fail before the game, not after it."""
        self._follow(session, self._resumed)
        if self._recorder:
            self._recorder.write()

    def prepare(self) -> None:
        """Importing the library behind the lock takes as long as twenty saves."""
        if self._autosaves:
            import_module("filelock")

    def turn_to(self, session: Session) -> Iterator[NotKept]:
        """Leave the game for another."""
        yield from self._attempt(self._autosave_writes(), is_last_try=True)
        self._follow(session, None)

    def note_copy(self) -> None:
        """The game has been written to a file, and playing on from there must not start another."""
        if self._autosave:
            self._autosave.needs_copy_mark = True

    def keep(self, *, is_last_try: bool = False) -> Iterator[NotKept]:
        """Write what has changed. A fault is told when it starts, and at the last try."""
        yield from self._attempt(self._autosave_writes(), is_last_try)
        if self._recorder and not is_last_try:  # its owner makes the last try
            yield from self._attempt({"record": self._recorder.update}, is_last_try)

    def _follow(self, session: Session, file: SaveFile | None) -> None:
        if self._autosaves:
            self._autosave = Autosave(session, file, needs_copy_mark=self._recorder is not None)
        if self._recorder:
            self._recorder.follow(session)

    def _autosave_writes(self) -> dict[str, Callable[[], None]]:
        autosave = self._autosave
        return {"game": autosave.save, "statistics": autosave.count} if autosave else {}

    def _attempt(
        self, writes: dict[str, Callable[[], None]], is_last_try: bool
    ) -> Iterator[NotKept]:
        for what, write in writes.items():
            try:
                write()
            except OSError as error:
                if is_last_try or what not in self._failing:
                    yield NotKept(what, error, is_last_try)
                self._failing.add(what)
            else:
                self._failing.discard(what)
