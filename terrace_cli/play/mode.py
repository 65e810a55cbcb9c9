"""The base class of the modes, and the context that they share."""

from abc import ABC, abstractmethod
from collections.abc import Generator
from dataclasses import dataclass, field

from terrace_cli.coach.reasons.reason import HintDegrees
from terrace_cli.game.moves import Move, UnnamedCardError
from terrace_cli.game.notation.read import read_moves
from terrace_cli.game.notation.shortest import shortest_form
from terrace_cli.game.record import Record
from terrace_cli.game.unknown_stock import require_named
from terrace_cli.picks.kinds import LESSON
from terrace_cli.play import events
from terrace_cli.play.arguments import CommandError
from terrace_cli.play.dealing import Dealer
from terrace_cli.play.events import Event, Events
from terrace_cli.play.player import SCRIPT, Player
from terrace_cli.play.saving.stores import Stores
from terrace_cli.play.scene import ModeState, Scene
from terrace_cli.play.session import Session


@dataclass
class Context:
    """The game, who plays it, where it is kept, and the modes that are open on it."""

    game: Session
    player: Player = SCRIPT
    stores: Stores = field(default_factory=Stores)
    dealer: Dealer = field(default_factory=Dealer)
    modes: list["Mode"] = field(default_factory=list)
    """The last is the current one; leaving it returns to the one before."""
    has_quit: bool = False

    @property
    def mode(self) -> "Mode":
        return self.modes[-1]


class Mode(ABC):
    """A state of play, which decides what a typed move does. Most public methods are commands."""

    way_out = '"return" leads to the game'
    """What to tell a player who asks here for a command of the game."""

    def __init__(self, context: Context) -> None:
        self.context = context

    @property
    def session(self) -> Session:
        """The game that the board shows."""
        return self.context.game

    @property
    def record(self) -> Record:
        """The game as `save` writes it."""
        return self.session.record_to_keep

    @property
    @abstractmethod
    def state(self) -> ModeState: ...

    @abstractmethod
    def enter(self, entry: str) -> Events:
        """Take an entry that is not a command."""

    @property
    def default_line(self) -> str:
        """What Enter alone stands for."""
        return "draw"

    @property
    def scene(self) -> Scene:
        return self.scene_after(len(self.session.moves), self.state)

    def scene_after(self, number: int, state: ModeState) -> Scene:
        """Return the scene after move `number` of the session."""
        session = self.session
        return Scene(
            view=session.positions[number].view,
            caption=session.deal.caption(number)._replace(is_lesson=session.kind is LESSON),
            kind=session.kind,
            player=self.context.player,
            mode=state,
            help=session.help,
            hints=session.hints,
            has_resigned=session.has_resigned,
            midgame=session.deal.midgame,
            last_step=session.step(number) if number else None,
        )

    def open(self) -> Events:
        """Show the first position, if the program starts in this mode."""
        yield events.GameOpened(self.scene, self.session.deal.notes)

    def gradual_hint(self) -> Generator[Event, None, tuple[Move, HintDegrees] | None]:
        """Return the move to find and its hints by degrees; None if this mode has none."""
        yield from ()
        return None

    def keys_for(self, move: Move) -> str:
        """Return the shortest way to type a legal move here."""
        return shortest_form(self.session.position.view, move)

    def read_known_moves(self, entry: str) -> list[Move]:
        """Return the moves that `entry` means, in a mode that cannot ask for unknown cards."""
        moves = read_moves(self.session.position, entry)
        try:
            require_named(self.session.position, moves)
        except UnnamedCardError:
            message = 'that turns an unknown card, which needs a game: "play" goes on from here'
            raise CommandError(message) from None
        return moves
