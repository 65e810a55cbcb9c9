"""Brings all that is kept of a game up to date. No fault in writing stops play."""

from collections.abc import Callable, Iterator
from contextlib import suppress

from terrace_cli.play.arguments import CommandError
from terrace_cli.play.events import LeavingAsked, SaveFailed
from terrace_cli.play.saving.autosave import Autosave
from terrace_cli.play.saving.recorder import Recorder
from terrace_cli.play.session import Session
from terrace_cli.storage.lines import SavedLine
from terrace_cli.storage.results import NO_HELP, Help, Win
from terrace_cli.storage.saves import note_help

Write = tuple[str, Callable[[], None]]
"""What to call the thing that is written, if that fails, and the function that writes it."""


class Stores:
    """With `autosave`, games are saved and counted; the first goes on with `resumed`, if given."""

    def __init__(
        self,
        *,
        autosave: bool = False,
        resumed: SavedLine | None = None,
        recorder: Recorder | None = None,
    ) -> None:
        self._autosaves = autosave
        self._resumed = resumed
        self._recorder = recorder
        self._autosave: Autosave | None = None
        self._noted_help: tuple[Session | None, Help] = None, NO_HELP
        self._copied_at: tuple[Session, int] | None = None
        self._faults: dict[str, OSError] = {}

    @property
    def saved_in(self) -> SavedLine | None:
        return self._autosave.saved_in if self._autosave else None

    @property
    def keeps_files(self) -> bool:
        return self._autosaves or self._recorder is not None

    def check_room(self) -> None:
        """Raise `TerraceError` if another game could not be kept."""
        if self._recorder:
            self._recorder.check_room()

    def confirm_leaving(self, game: Session) -> Iterator[SaveFailed | LeavingAsked]:
        """Ask the player before moves that are not saved are lost, and raise on a no."""
        yield from self._attempt(self._autosave_writes(), is_last_try=False)
        fault = self._faults.get("game")
        if fault and not self.saved_in and self._copied_at != (game, game.changes):
            yield (question := LeavingAsked(fault))
            if not question.yes:
                raise CommandError('the game stays open; "save FILE" writes it elsewhere')

    def open(self, game: Session) -> Iterator[SaveFailed]:
        """Start to keep `game`, in place of any game before it."""
        yield from self.close()
        if self._autosaves:
            self._autosave = Autosave(game, self._resumed, is_copied=self._recorder is not None)
        if self._recorder:
            self._recorder.follow(game)
        self._resumed = None
        self._faults.pop("game", None)

    def note_copy(self, game: Session) -> None:
        """Mark the game as copied, so that playing on from the copy does not start another."""
        self._copied_at = game, game.changes
        if self._autosave:
            self._autosave.is_copied = True

    def win(self) -> Win | None:
        """Return the time, streak and records of the game, if it has just been won and saved."""
        with suppress(OSError):
            return self._autosave.win() if self._autosave else None
        return None

    def save(self, game: Session) -> Iterator[SaveFailed]:
        """Write what has changed. A fault is reported when it first happens."""
        writes = self._autosave_writes()
        if self._autosaves:
            writes.insert(0, ("mark of help", lambda: self._note_help(game)))
        if self._recorder:
            writes.append(("record", self._recorder.update))
        return self._attempt(writes, is_last_try=False)

    def close(self) -> Iterator[SaveFailed]:
        """Write the game for the last time. The recorder's owner does that for the recorder."""
        if self._autosave:
            self._autosave.stop_clock()
        return self._attempt(self._autosave_writes(), is_last_try=True)

    def _note_help(self, game: Session) -> None:
        """Note any new help with the deal. It counts on the analysis board too."""
        help = game.help.with_deal
        if help and self._noted_help != (game, help):
            note_help(game.deal, help)
            self._noted_help = game, help

    def _autosave_writes(self) -> list[Write]:
        if self._autosave is None:
            return []
        return [("game", self._autosave.save), ("mark of a copy", self._autosave.note_copy)]

    def _attempt(self, writes: list[Write], *, is_last_try: bool) -> Iterator[SaveFailed]:
        for what, write in writes:
            try:
                write()
            except OSError as error:
                if is_last_try or what not in self._faults:
                    yield SaveFailed(what, error, is_last_try)
                self._faults[what] = error
            else:
                self._faults.pop(what, None)
