"""What the controller answers with. No event holds finished text, or a card that is hidden."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from terrace_cli.game.cards import FACE_DOWN, Card, Pile
from terrace_cli.game.ending import Status
from terrace_cli.game.moves import Move, MoveError
from terrace_cli.game.position import View
from terrace_cli.game.record import Caption, Result
from terrace_cli.play.commands import Mode
from terrace_cli.solver.answers import Review, Solution
from terrace_cli.solver.coach import Advice, Analysis, Judgement, Mistake


class Stepping(NamedTuple):
    """Where the analysis board stands."""

    last: int
    """The number of the last move of the line that it is on."""
    left_game_after: int | None


class Retrying(NamedTuple):
    """The mistake that is set again: `rank` of `total`, and the move that was made."""

    rank: int
    total: int
    move: Move


class Asking(NamedTuple):
    """The player is to name a card for each of `places`, and has got as far as `named`."""

    places: tuple[int, ...]
    named: Pile
    left: Pile
    """Each card that the next one can be."""
    earlier: Card | None
    """What it was said to be before an undo."""


Standing = Stepping | Retrying | Asking


class Scene(NamedTuple):
    """All that a front end may know of the game."""

    view: View
    caption: Caption
    helped: bool
    was_lost: bool
    has_resigned: bool
    midgame: bool
    is_followed: bool
    """Whether the game is played elsewhere, and its cards are named as they turn up."""
    has_referee: bool
    has_next: bool
    """Whether a collection has another deal to play."""
    last_move: "Moved | None"
    detour: Standing | None

    @property
    def status(self) -> Status:
        if self.mode is Mode.NAMING:
            return Status.PLAYING
        return Status.LOST if self.has_resigned else self.view.status

    @property
    def mode(self) -> Mode:
        return _MODES.get(type(self.detour), Mode.GAME)

    @property
    def is_puzzle(self) -> bool:
        return self.has_referee or (self.midgame and FACE_DOWN not in self.view.stock)

    @property
    def usual_line(self) -> str:
        """What Enter alone stands for."""
        if isinstance(self.detour, Asking):
            return str(self.detour.earlier or "")
        if self.mode is Mode.ANALYSIS:
            return "next"
        if self.mode is Mode.GAME and self.has_next and self.status is Status.WON:
            return "new"
        is_playing = self.mode is Mode.GAME and self.status is Status.PLAYING
        return "take" if self.is_followed and is_playing else "draw"

    def differs_from(self, other: "Scene") -> bool:
        """Whether the board must be drawn again."""
        is_alike = (self.mode, self.has_resigned) == (other.mode, other.has_resigned)
        return self.view is not other.view or not is_alike


_MODES: dict[type, Mode] = {Stepping: Mode.ANALYSIS, Retrying: Mode.RETRY, Asking: Mode.NAMING}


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
    """Several moves at once, by `undo`, `redo`, `auto` or `restart`, or the `rest` of a puzzle."""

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


@dataclass
class Searching:
    """A search is about to start, and may take a while."""

    watcher: Callable[[float], None] | None = None
    """A front end may set this, to be told now and then what share of the most work is done."""

    def counter(self, total: int) -> Callable[[int], object]:
        return lambda done: self.watcher and self.watcher(done / total)


class ProvenWinnable(NamedTuple):
    seed: int | None


class Answered(NamedTuple):
    answer: Advice | Solution | Review
    scene: Scene
    marks_game: bool = False
    """Whether this is what makes the game a helped one."""


class HintTaken(NamedTuple):
    advice: Advice
    view: View


class Counted(NamedTuple):
    """The player asked for the statistics."""

    results: tuple[Result, ...]


class Analysed(NamedTuple):
    """The part of a review that rests only on what could be seen."""

    analysis: Analysis


class Stepped(NamedTuple):
    """The analysis board has gone to the position after move `number`."""

    number: int
    last: int
    moved: Moved


class AtMistake(NamedTuple):
    """The analysis board has gone to the position before a mistake."""

    mistake: Mistake


class Tried(NamedTuple):
    """A move on the analysis board, or one that did not mend a mistake that was set again."""

    judgement: Judgement
    mode: Mode


class Mended(NamedTuple):
    """A mistake that was set again is done with: by a good move, or by `skip`."""

    mistake: Mistake
    by: Move | None


class Retried(NamedTuple):
    """The last mistake has been set, or the player has left off."""

    found: int
    total: int


class Branched(NamedTuple):
    """The position on the analysis board has become a game."""

    number: int


class RedealOffered(NamedTuple):
    view: View


class GameOver(NamedTuple):
    """The player tried to draw in a game that has ended."""

    scene: Scene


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
    """The player has left, and the game is kept under that name."""

    name: str
    scene: Scene


Event = (
    Opened | Changed | Moved | Jumped | Doomed | Shown | Searching | ProvenWinnable | Answered
    | Saved | RedealOffered | GameOver | OverwriteQuestion | NotKept | Refused | Interrupted
    | Closed | Analysed | Stepped | AtMistake | Tried | Mended | Retried | Branched | Counted
    | Asking | HintTaken
)  # fmt: skip
Events = Iterator[Event]
