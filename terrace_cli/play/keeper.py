"""Keeps a game at a terminal safe: its save, and its line in the statistics."""

from collections.abc import Callable
from contextlib import suppress

from terrace_cli.game.words import printable
from terrace_cli.play.results import log_result, read_results
from terrace_cli.play.saves import SaveFile
from terrace_cli.play.session import Session
from terrace_cli.show.stats import Result


class Keeper:
    """No fault in writing stops play. Each is reported once, and tried again at the next move."""

    def __init__(
        self, session: Session, warn: Callable[[str], None], resumed: SaveFile | None = None
    ) -> None:
        self.session = session
        self.file = resumed or SaveFile.for_deal(session.deal)
        self._warn = warn
        self._saved_moves = list(session.moves)
        self._logged: Result | None = None
        self._begun = resumed is not None
        self._failing: set[str] = set()
        if resumed:
            with suppress(OSError):
                self._logged = read_results().by_game_id.get(resumed.game_id)
            session.helped = self._logged is not None and self._logged.helped

    @property
    def is_saved(self) -> bool:
        return self.file.contents is not None and self._saved_moves == self.session.moves

    def keep(self) -> None:
        """Write whatever has changed. A deal that was only looked at leaves no trace."""
        if self.session.moves != self._saved_moves:
            self._begun = True
            self._attempt("The game", self._save)
        if self._begun:
            self._attempt("The statistics", self._log)

    def _save(self) -> None:
        self.file.write(self.session.record)
        self._saved_moves = list(self.session.moves)

    def _log(self) -> None:
        session, logged = self.session, self._logged
        deal, end = session.deal, session.position
        if logged and (logged.status, logged.helped) == (end.status, session.helped):
            return
        result = Result(deal.game, end.rules, deal.midgame, end.status, end.score, session.helped)
        log_result(self.file.game_id, result)
        self._logged = result

    def _attempt(self, what: str, write: Callable[[], None]) -> None:
        try:
            write()
        except OSError as error:
            if what not in self._failing:
                place = f"{printable(str(error.filename))}: " if error.filename else ""
                self._warn(f"{what} could not be saved ({place}{error.strerror}). Play goes on.")
            self._failing.add(what)
        else:
            self._failing.discard(what)
