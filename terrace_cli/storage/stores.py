"""Brings all that is kept of a game up to date. No fault in writing stops play."""

from collections.abc import Callable, Iterator
from functools import partial

from terrace_cli.files.checksum import deal_checksum
from terrace_cli.game.record import Deal
from terrace_cli.play.events import SaveFailed
from terrace_cli.play.scene import Help
from terrace_cli.play.session import Session
from terrace_cli.storage import results
from terrace_cli.storage.autosave import Autosave
from terrace_cli.storage.database import writing
from terrace_cli.storage.recorder import Recorder
from terrace_cli.storage.saves import SaveFile

Write = tuple[str, Callable[[], None]]
"""What to call the thing that is written, if that fails, and the function that writes it."""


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
        self._helped: Session | None = None
        self._failing: set[str] = set()

    @property
    def saved_in(self) -> SaveFile | None:
        return self._autosave.saved_in if self._autosave else None

    @property
    def keeps_files(self) -> bool:
        return self._autosaves or self._recorder is not None

    def check_room(self) -> None:
        """Raise `TerraceError` if another game could not be kept."""
        if self._recorder:
            self._recorder.check_room()

    def open(self, game: Session) -> Iterator[SaveFailed]:
        """Start to keep `game`, in place of any game before it."""
        yield from self.close()
        if self._autosaves:
            self._autosave = Autosave(game, self._resumed, is_copied=self._recorder is not None)
        if self._recorder:
            self._recorder.follow(game)
        self._resumed = None
        self._helped = game if Help.SOLVER in game.help else None

    def note_copy(self) -> None:
        """Mark the game as copied, so that playing on from the copy does not start another."""
        if self._autosave:
            self._autosave.is_copied = True

    def save(self, game: Session) -> Iterator[SaveFailed]:
        """Write what has changed. A fault is reported when it first happens."""
        writes = self._autosave_writes()
        if self._autosaves and Help.SOLVER in game.help and self._helped is not game:
            writes.insert(0, ("statistics", partial(self._note_help, game)))
        if self._recorder:
            writes.append(("record", self._recorder.update))
        return self._attempt(writes, is_last_try=False)

    def close(self) -> Iterator[SaveFailed]:
        """Write the game for the last time. The recorder's owner does that for the recorder."""
        if self._autosave:
            self._autosave.stop_clock()
        return self._attempt(self._autosave_writes(), is_last_try=True)

    def _note_help(self, game: Session) -> None:
        note_solution_seen(game.deal)
        self._helped = game

    def _autosave_writes(self) -> list[Write]:
        if self._autosave is None:
            return []
        return [("game", self._autosave.save_moves), ("statistics", self._autosave.save_facts)]

    def _attempt(self, writes: list[Write], *, is_last_try: bool) -> Iterator[SaveFailed]:
        for what, write in writes:
            try:
                write()
            except OSError as error:
                if is_last_try or what not in self._failing:
                    yield SaveFailed(what, error, is_last_try)
                self._failing.add(what)
            else:
                self._failing.discard(what)


def note_solution_seen(deal: Deal) -> None:
    """Make every later win of `deal` a helped one. Raises `OSError`."""
    with writing() as database:
        results.note_help(database, deal_checksum(deal.start))
