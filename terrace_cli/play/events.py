"""What the controller answers with. `show/play/` has the words and the JSON for each event.

No event holds a hidden card, but for the record that a page is made from.
"""

from collections.abc import Callable, Iterator
from contextlib import nullcontext
from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path
from typing import Literal, NamedTuple

from terrace_cli.coach.answers import Advice, Analysis, Judgement, Mistake
from terrace_cli.game.annotations import AnnotatedMove, Annotation
from terrace_cli.game.cards import Card
from terrace_cli.game.moves import Move, MoveError
from terrace_cli.game.position import Step, View
from terrace_cli.game.record import Record
from terrace_cli.play.scene import InLesson, Naming, Refuting, Scene
from terrace_cli.solver.answers import Hindsight, Solution
from terrace_cli.solver.facts import Fact
from terrace_cli.storage.progress import LessonProgress
from terrace_cli.storage.results import Result

Topic = Literal["board", "waste", "reserve", "plan", "unseen", "moves", "rules"]


class GameOpened(NamedTuple):
    scene: Scene
    notes: str | None


class SceneChanged(NamedTuple):
    """A line is done, and the board must be drawn again."""

    scene: Scene


class MoveMade(NamedTuple):
    step: Step


class MovesUndone(NamedTuple):
    moves: tuple[Move, ...]
    """Empty if only a resignation was taken back."""


class MovesRedone(NamedTuple):
    moves: tuple[Move, ...]


class GameRestarted(NamedTuple):
    moves: tuple[Move, ...]


class AutoPlayed(NamedTuple):
    moves: tuple[Move, ...]
    scenes: tuple[Scene, ...]
    """The scene after each move, for a front end that shows them one by one."""


class PuzzleSolved(NamedTuple):
    """The rest of a puzzle was easy, and these moves have finished it."""

    moves: tuple[Move, ...]
    scenes: tuple[Scene, ...]


class GameUnwinnable(NamedTuple):
    """The cards in sight now show that the game cannot be won."""

    cause: Fact
    undo: int
    """How many moves ago it did not yet show that; 0 if it always has."""


class CardAsked(NamedTuple):
    naming: Naming


class RedealOffered(NamedTuple):
    view: View


class GameOver(NamedTuple):
    """The player tried to draw in a game that has ended."""

    scene: Scene


class TopicShown(NamedTuple):
    topic: Topic
    scene: Scene


class HistoryShown(NamedTuple):
    moves: tuple[Move, ...]


class HelpShown(NamedTuple):
    commands: tuple[tuple[str, str], ...]
    """How to type each command of the mode, and what it does."""
    scene: Scene


class StatisticsShown(NamedTuple):
    results: tuple[Result, ...]


@dataclass
class SearchStarted:
    watcher: Callable[[float], None] | None = None
    """A front end may set this, to be told now and then what share of the work is done."""

    def counter(self, total: int) -> Callable[[int], object]:
        """Return a progress callback for work that counts up to `total`."""
        return lambda done: self.watcher and self.watcher(done / total)

    def progress_bar(self, total: int, _unit: str) -> nullcontext[Callable[[int], object]]:
        return nullcontext(self.counter(total))


class DealFound(NamedTuple):
    seed: int | None


class HintGiven(NamedTuple):
    advice: Advice
    view: View
    keys: str
    """The shortest way to type the move; empty if it is made for the player."""


class HintDegreeGiven(NamedTuple):
    """One of the hints that give a move away little by little."""

    text: Fact
    keys: str
    """The shortest way to type the move; empty until the last hint, which names it."""


class SolutionFound(NamedTuple):
    solution: Solution
    scene: Scene


class GameAnalysed(NamedTuple):
    """The part of a review that rests only on what could be seen."""

    analysis: Analysis
    is_won: bool


class HindsightFound(NamedTuple):
    hindsight: Hindsight
    scene: Scene


class HelpCounted(NamedTuple):
    """The solver's answer has just made the game a helped one."""


class StepTaken(NamedTuple):
    """The analysis board has gone to the position after move `number` of `last`."""

    number: int
    last: int
    step: Step
    annotation: Annotation


class MoveAnnotated(NamedTuple):
    number: int
    move: AnnotatedMove
    needs_saving: bool


class MistakeReached(NamedTuple):
    """The analysis board has gone to the position before a mistake."""

    mistake: Mistake


class MoveTried(NamedTuple):
    judgement: Judgement


class PlayResumed(NamedTuple):
    """The position on the analysis board, after move `number`, has become a game."""

    number: int


class RetryFailed(NamedTuple):
    judgement: Judgement


class ChoicePostponed(NamedTuple):
    """A retry's move was sound, but the mistake can still be made after it."""

    move: Move


class MistakeExplained(NamedTuple):
    """A retry or a drill has got past a mistake: by the sound move `found`, or else by `skip`."""

    mistake: Mistake
    found: Move | None


class RetryEnded(NamedTuple):
    found: int
    total: int


class DrillOver(NamedTuple):
    wait: timedelta | None
    """How soon it comes back; None if the answer is not stored."""
    is_last: bool


class DrillSetAside(NamedTuple):
    is_last: bool


class AnswerTakenBack(NamedTuple):
    pass


class DrillsEnded(NamedTuple):
    solved: int
    total: int


class RefutationShown(NamedTuple):
    state: Refuting
    note: Fact
    cause: Fact | None
    """What is wrong in the end, if this is the last step."""


class SlideshowClosed(NamedTuple):
    pass


class TaskShown(NamedTuple):
    state: InLesson
    notes: str | None
    start: View
    may_draw: bool


class ExerciseSolved(NamedTuple):
    move: Move
    """The move that reached the goal."""
    moral: str | None


class RoutinePlayed(NamedTuple):
    """The guided deal has made these moves, to reach its next decision."""

    moves: tuple[Move, ...]


class AnswerReplaced(NamedTuple):
    """A sound `move` has answered a decision, and the teacher's moves were made in its place."""

    move: Move
    teachers: tuple[Move, ...]


class AnswerAwaited(NamedTuple):
    """A sound `move` was not made, as it would leave the decision open."""

    move: Move


class LessonsListed(NamedTuple):
    lessons: tuple[LessonProgress, ...]


class CourseEnded(NamedTuple):
    pass


class CardCorrected(NamedTuple):
    wrong: Card
    right: Card
    origin: str


@dataclass
class PageAsked:
    """The front end sets `html` to the page of this game, before it takes the next event."""

    record: Record
    analysis: Analysis | None
    html: str = ""


class PageReady(NamedTuple):
    """A page for the front end to open in a browser."""

    html: str


@dataclass
class OverwriteAsked:
    """The front end sets `yes` before it takes the next event."""

    path: Path
    yes: bool = False


@dataclass
class LeavingAsked:
    """The game could not be saved. The front end sets `yes` if it is to be left all the same."""

    error: OSError
    yes: bool = False


class CopySaved(NamedTuple):
    path: Path


class SaveFailed(NamedTuple):
    what: str
    error: OSError
    is_last_try: bool


class LineRefused(NamedTuple):
    error: MoveError
    drops_rest: bool
    """Whether the line went on after the refused entry."""
    moves_made: int = 0
    """How many moves the line made before that entry."""


class LineInterrupted(NamedTuple):
    out_of_memory: bool


class GameClosed(NamedTuple):
    """The player has left, and the game is saved as `name`."""

    name: str
    scene: Scene


# What JSON play can lead to. These have JSON as well as words.
PublicEvent = (
    GameOpened | SceneChanged | MoveMade | MovesUndone | MovesRedone | GameRestarted | AutoPlayed
    | PuzzleSolved | SearchStarted | DealFound | HintGiven | HintDegreeGiven | HelpCounted
    | TaskShown | ExerciseSolved | LessonsListed | CourseEnded | SaveFailed | LineRefused
    | RoutinePlayed | AnswerReplaced | AnswerAwaited
)  # fmt: skip
Event = (
    PublicEvent
    | GameUnwinnable | RedealOffered | GameOver | LineInterrupted | GameClosed
    | CardAsked | CardCorrected | MoveAnnotated
    | TopicShown | HistoryShown | HelpShown | StatisticsShown
    | SolutionFound | GameAnalysed | HindsightFound
    | StepTaken | MistakeReached | MoveTried | PlayResumed
    | RetryFailed | ChoicePostponed | MistakeExplained | RetryEnded
    | RefutationShown | SlideshowClosed
    | DrillOver | DrillSetAside | AnswerTakenBack | DrillsEnded
    | OverwriteAsked | LeavingAsked | CopySaved | PageAsked | PageReady
)  # fmt: skip
Events = Iterator[Event]
