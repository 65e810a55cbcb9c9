"""What the coach answers; importing this loads no search."""

from typing import NamedTuple

from terrace_cli.game.moves import Move
from terrace_cli.game.position import View
from terrace_cli.solver.answers import Hint, Verdict


class Choice(NamedTuple):
    """A legal move, and the chance of a win once it is chosen."""

    move: Move
    chance: float
    verdict: Verdict | None = None
    """The solver's on the position after the move, if it was asked."""


class Advice(NamedTuple):
    hint: Hint
    chance: float
    is_rough: bool
    choices: tuple[Choice, ...] | None = None
    """Every legal move, best first, if they were asked for."""


class Judgement(NamedTuple):
    """A move beside the hint's."""

    move: Move
    better: Move
    chance: float
    """Before the move."""
    cost: float
    fault: str | None
    """What the move gives up, if it costs enough to be a mistake."""


class Mistake(NamedTuple):
    move_number: int
    move: Move
    better: Move
    cost: float
    why: str
    view: View
    """What the player saw before the move."""


class Analysis(NamedTuple):
    """A game judged only by what its player could see at each move."""

    chances: tuple[float, ...]
    """Before the first move, and after each."""
    skill: float
    """What the player's choices cost, as a number that is never above 0."""
    mistakes: tuple[Mistake, ...]
    """The costliest first."""
    is_rough: bool

    @property
    def luck(self) -> float:
        return self.chances[-1] - self.chances[0] - self.skill
