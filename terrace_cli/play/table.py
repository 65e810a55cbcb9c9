"""What a typed line acts on, whichever front end read it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from terrace_cli.game.ending import Status
from terrace_cli.game.moves import IllegalMoveError
from terrace_cli.game.record import Deal, Record
from terrace_cli.play.session import Session
from terrace_cli.show.board import draw_board
from terrace_cli.show.narration import end_report
from terrace_cli.show.style import Style


class CommandError(IllegalMoveError):
    """A command that could not be carried out. Every front end treats it as a refused move."""


@dataclass
class Table:
    """The game in play, and the few things that commands need from outside it."""

    session: Session
    style: Style
    deal_again: Callable[[Deal, int | None], Deal]
    """Another deal of the same game, from a seed if the player names one."""
    may_replace: Callable[[Path], bool]
    on_search: Callable[[], None]
    """Called before the solver starts, as it may take a while."""
    earlier: list[Record] = field(default_factory=list)
    """The games that `new` has put aside."""
    left: bool = False

    def start(self, deal: Deal) -> None:
        if self.session.moves:
            self.earlier.append(self.session.record)
        self.session = Session(Record(deal))

    def board(self, height: int | None = None) -> str:
        session = self.session
        return draw_board(
            session.position, self.style, deal=session.deal, move=len(session.moves), height=height
        )

    def view(self, height: int | None = None) -> str:
        """The board, and how the game ended if it has."""
        session, board = self.session, self.board(height)
        if session.position.status is Status.PLAYING:
            return board
        ending = end_report(session.position, len(session.moves), session.helped)
        return f"{board}\n\n{self.style.sentence(ending)}"
