"""What a front end may know of the game: the player's view, and the state of the mode."""

from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from terrace_cli.game.cards import Card, Pile
from terrace_cli.game.ending import Status
from terrace_cli.game.exercise import Goal
from terrace_cli.game.moves import Move
from terrace_cli.game.position import Step, View
from terrace_cli.game.record import Caption
from terrace_cli.game.spots import Spot
from terrace_cli.picks.kinds import Kind
from terrace_cli.play.player import Player
from terrace_cli.storage.results import Help, Win


@dataclass(frozen=True)
class Playing:
    """A game that has not ended."""


@dataclass(frozen=True)
class Finished:
    """A game that is won, lost or resigned."""

    has_next: bool
    """Whether it was won, and its folder has another deal to play."""


@dataclass(frozen=True)
class Stepping:
    """The analysis board, on the moves of the game."""

    last: int
    """The number of the last move."""


@dataclass(frozen=True)
class Analysing:
    """The analysis board, on a line that leaves the game after move `fork`."""

    last: int
    fork: int


@dataclass(frozen=True)
class Retrying:
    """The position before a mistake, which is number `rank` of `total`."""

    rank: int
    total: int
    move: Move


@dataclass(frozen=True)
class InSlideshow:
    """A board that is only shown: the one after `step` of `total`."""

    step: int
    total: int


class Refuting(InSlideshow):
    """The steps show how a wrong move fails."""


class Watching(InSlideshow):
    """The steps are moves that the program made for the player."""


@dataclass(frozen=True)
class Naming:
    """The player must name a card for each of `places`, and has named those in `named`."""

    places: tuple[int, ...]
    named: Pile
    possible: Pile
    """Each card that the next one can be."""
    earlier: Card | None
    """What the next one was said to be before an undo."""


@dataclass(frozen=True)
class InLesson:
    """Exercise `number` of the `total` in a `lesson`, each counted from 1."""

    lessons: tuple[tuple[str, str], ...]
    """The name and the title of each lesson of the course."""
    lesson: int
    number: int
    total: int
    goal: Goal | None
    """None in the guided deal, which asks questions."""
    is_begun: bool

    @property
    def name(self) -> str:
        return self.lessons[self.lesson - 1][0]

    @property
    def title(self) -> str:
        return self.lessons[self.lesson - 1][1]


class Learning(InLesson):
    """An exercise whose goal is still to be reached."""


class Solved(InLesson):
    """An exercise whose goal is reached."""


@dataclass(frozen=True)
class InDrill:
    """Drill `rank` of `total`, from a game that ended on `played_on`."""

    rank: int
    total: int
    played_on: date


class Drilling(InDrill):
    """A drill that waits for a sound move."""


class Drilled(InDrill):
    """A drill that is solved or skipped."""


ModeState = (
    Playing | Finished | Stepping | Analysing | Retrying | Refuting | Naming | Learning | Solved
    | Drilling | Drilled | Watching
)  # fmt: skip


class Scene(NamedTuple):
    view: View
    caption: Caption
    kind: Kind
    player: Player
    mode: ModeState
    help: Help
    hints: int
    has_resigned: bool
    midgame: bool
    last_step: Step | None
    win: Win | None = None
    """The time, streak and records, in the scene that follows the winning move."""
    named: frozenset[Spot] = frozenset()
    """The cards that an explanation beside this board names, which it must not hide."""

    @property
    def status(self) -> Status:
        if isinstance(self.mode, Naming | InSlideshow):
            return Status.PLAYING
        return Status.LOST if self.has_resigned else self.view.status

    @property
    def is_game(self) -> bool:
        """Whether this is the game itself, and not a position that is being studied or named."""
        return isinstance(self.mode, Playing | Finished)
