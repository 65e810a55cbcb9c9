"""The types of the coach's answers. Importing this module loads no search."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from enum import StrEnum
from math import fsum
from typing import NamedTuple

from terrace_cli.coach.reasons.reason import Reason
from terrace_cli.game.moves import Move
from terrace_cli.game.position import View
from terrace_cli.solver.answers import Hindsight, Hint, Verdict

Z_95 = 1.959963984540054  # the normal distribution's 97.5th percentile

ProgressBar = Callable[[int, str], AbstractContextManager[Callable[[int], object]]]
"""Takes a total and the name of its unit, and gives a function to tell how many are done."""


def no_progress_bar(total: int, unit: str) -> AbstractContextManager[Callable[[int], object]]:
    return nullcontext(lambda _: None)


class Effort(StrEnum):
    """How many rollouts the coach plays."""

    QUICK = "quick"
    NORMAL = "normal"
    DEEP = "deep"


class Chance(NamedTuple):
    """How often good play wins without seeing the stock, from 0 to 1."""

    value: float
    """Exactly 0 or 1 only if that is proven."""
    margin: float
    """The true chance is meant to lie within this of `value`, 19 times in 20. 0 if proven."""

    @property
    def is_proven(self) -> bool:
        return self.value in (0, 1)


PROVEN_LOSS, PROVEN_WIN = Chance(0.0, 0.0), Chance(1.0, 0.0)


class Severity(StrEnum):
    """The class of a mistake, from the mildest up."""

    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


LEAST_COSTS = {Severity.INACCURACY: 0.05, Severity.MISTAKE: 0.10, Severity.BLUNDER: 0.20}


def severity_of(cost: float) -> Severity | None:
    """Return the class of a confirmed cost, in the whole points that are shown; None if too low."""
    reached = [severity for severity, least in LEAST_COSTS.items() if round(cost, 2) >= least]
    return reached[-1] if reached else None


class Choice(NamedTuple):
    """A legal move, and the chance of a win once it is chosen."""

    move: Move
    chance: Chance
    verdict: Verdict | None = None
    """The solver's verdict on the position after the move, if it was asked."""


class Advice(NamedTuple):
    """A hint with the chance of winning."""

    hint: Hint
    chance: Chance
    is_rough: bool
    """Whether the rules are custom ones, for which the margins have not been checked."""
    choices: tuple[Choice, ...] | None = None
    """Every legal move, best first, if they were asked for."""


@dataclass(frozen=True)
class Judgement:
    """A move compared with the hint's, on the same shuffles."""

    view: View
    """What the player saw before the move."""
    move: Move
    line: tuple[Move, ...]
    """The hint's move and those that follow it, as far as the next hidden card."""
    before: Chance
    after: Chance
    """The chance once the move is chosen, before any card that it turns is seen."""
    margin: float
    """The margin of `cost`."""
    severity: Severity | None
    """None unless the rollouts confirm a mistake."""
    reason: Reason
    """`NO_REASON` unless the move is a mistake."""

    @property
    def better(self) -> Move:
        return self.line[0]

    @property
    def cost(self) -> float:
        return max(self.before.value - self.after.value, 0.0)


@dataclass(frozen=True)
class Mistake(Judgement):
    """A move of a game that the rollouts confirm as a mistake."""

    severity: Severity
    move_number: int
    """Counted from 1."""


class Analysis(NamedTuple):
    """A game judged only by what its player could see at each move."""

    chances: tuple[Chance, ...]
    """The chance before the first move, and after each."""
    costs: tuple[float, ...]
    """What each move is confirmed to cost. Any other change comes with a hidden card."""
    mistakes: tuple[Mistake, ...]
    """The costliest first."""
    is_rough: bool

    @property
    def skill(self) -> float:
        """What the player's choices did to the chance; never above 0."""
        return 0.0 - fsum(self.costs)

    @property
    def luck(self) -> float:
        """The rest of the change from the first chance to the last."""
        return self.chances[-1].value - self.chances[0].value - self.skill

    def luck_after(self, mistake: Mistake) -> float:
        """Return what the first hidden card that was turned after a mistake did to the chance."""
        for index in range(mistake.move_number - 1, len(self.costs)):
            luck = self.chances[index + 1].value - self.chances[index].value + self.costs[index]
            if round(luck, 9):
                return luck
        return 0.0


class Review(NamedTuple):
    """A game judged by what could be seen, and then with every card known."""

    analysis: Analysis
    hindsight: Hindsight
