"""What the controller answers with. No event holds finished text, or a card that is hidden."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from terrace_cli.game.cards import FACE_DOWN
from terrace_cli.game.moves import Move, MoveError
from terrace_cli.game.position import View
from terrace_cli.game.record import Caption
from terrace_cli.solver.answers import Hint, Review, Solution


class Scene(NamedTuple):
    """All that a front end may know of the game."""

    view: View
    caption: Caption
    helped: bool
    was_lost: bool
    midgame: bool
    last_move: "Moved | None"

    @property
    def is_puzzle(self) -> bool:
        return self.midgame and FACE_DOWN not in self.view.stock


class Opened(NamedTuple):
    """A game is on the table: the first, or one that `new` dealt."""

    scene: Scene
    notes: str | None


class Changed(NamedTuple):
    """A line is done, and has changed the position."""

    scene: Scene


class Moved(NamedTuple):
    """One move, or a run of draws."""

    before: View
    move: Move
    after: View


class Jumped(NamedTuple):
    """Several moves at once, by `undo`, `redo`, `auto` or `restart`."""

    command: str
    moves: tuple[Move, ...]
    after: View
    steps: tuple[Scene, ...] = ()
    """The table after each move of `auto`, for a front end that shows them one by one."""


class Doomed(NamedTuple):
    """The view has just come to show that the game cannot be won."""

    view: View
    undo: int
    """How many moves ago it did not yet; 0 if the deal always has."""


class Shown(NamedTuple):
    """The player asked to see something, such as the `board` or the `rules`."""

    topic: str
    scene: Scene
    moves: tuple[Move, ...]


class Searching(NamedTuple):
    """The solver is about to start, and may take a while."""


class ProvenWinnable(NamedTuple):
    seed: int


class Answered(NamedTuple):
    answer: Hint | Solution | Review
    view: View
    marks_game: bool = False
    """Whether this is what makes the game a helped one."""


class RedealOffered(NamedTuple):
    view: View


class GameOver(NamedTuple):
    """The player tried to draw in a game that has ended."""

    view: View


@dataclass
class OverwriteQuestion:
    """The front end sets `yes` before it asks for the next event."""

    path: Path
    yes: bool = False


class Saved(NamedTuple):
    path: Path


class NotKept(NamedTuple):
    what: str
    error: OSError
    is_last_try: bool


class Refused(NamedTuple):
    error: MoveError
    drops_rest: bool = False
    """Whether more stood on the line."""


class Interrupted(NamedTuple):
    out_of_memory: bool = False


class Closed(NamedTuple):
    """The player has left, and the game is kept at `path`."""

    path: Path
    view: View


Event = (
    Opened | Changed | Moved | Jumped | Doomed | Shown | Searching | ProvenWinnable | Answered
    | Saved | RedealOffered | GameOver | OverwriteQuestion | NotKept | Refused | Interrupted
    | Closed
)  # fmt: skip
