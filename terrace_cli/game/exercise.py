"""A lesson and its exercises, each a position with a goal, an answer and a teacher's words."""

from dataclasses import dataclass
from typing import NamedTuple

from terrace_cli.game.layout import Layout
from terrace_cli.game.moves import Move
from terrace_cli.game.record import Deal, Record

Line = tuple[Move, ...]


@dataclass(frozen=True)
class Goal:
    """Counts that must all be reached. With none of them, the goal is to win."""

    score: int | None = None
    """The fewest cards on the foundations."""
    spaces: int | None = None
    """The fewest empty tableau piles."""
    reserve: int | None = None
    """The most cards left in the reserve."""
    waste: int | None = None
    """The most cards left in the waste."""
    stock: int | None = None
    """The most cards left in the stock."""

    @property
    def is_to_win(self) -> bool:
        return self == Goal()

    def is_reached(self, layout: Layout) -> bool:
        if self.is_to_win:
            return layout.score == layout.rules.card_count
        floors = (self.score, layout.score), (self.spaces, layout.tableau.count(()))
        ceilings = (
            (self.reserve, layout.reserve),
            (self.waste, layout.waste),
            (self.stock, layout.stock),
        )
        return all(least is None or count >= least for least, count in floors) and all(
            most is None or len(pile) <= most for most, pile in ceilings
        )


@dataclass(frozen=True)
class Exercise:
    """What a lesson asks of the player in one deal. The deal's notes introduce it."""

    deal: Deal
    goal: Goal
    answer: Line
    """Moves from the start that reach the goal."""
    tempting: tuple[Line, ...] = ()
    """Lines from the start whose last move is wrong."""
    idea: str | None = None
    """The first hint, which names no move."""
    warning: str | None = None
    """What is wrong with a tempting move."""
    moral: str | None = None
    """What to remember, said once the goal is reached."""
    covers: tuple[str, ...] = ()
    """The codes of the kinds of mistake that it teaches to avoid."""
    may_draw: bool = True
    """False if it must be solved with the cards that are on the table."""


@dataclass(frozen=True, kw_only=True)
class Decision(Exercise):
    """A stop of the guided deal. Its notes ask a question, and its goal is only to win."""

    earlier: Record
    """The game up to the answer to the decision before."""
    routine: Line
    """The moves that lead from there to this decision, which the program makes."""


class Lesson(NamedTuple):
    """Exercises on one subject."""

    name: str
    """What the player types to open it."""
    title: str
    exercises: tuple[Exercise, ...]
