"""The types of the two players' answers, and their budgets. Importing this loads no search."""

from dataclasses import dataclass
from enum import StrEnum

from terrace_cli.game.moves import Move
from terrace_cli.solver.facts import Fact

SOLVER_BUDGET = 2_000_000
FAIR_BUDGET = 1200


class Verdict(StrEnum):
    """The solver's three answers, and the fair player's two."""

    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"
    WON = "won"
    LOST = "lost"


@dataclass(frozen=True)
class Solution:
    """A verdict, the moves that show it, and what it took to reach."""

    verdict: Verdict
    moves: tuple[Move, ...]
    positions: int
    seconds: float
    reason: Fact | None = None
    """Why the position cannot be won, where the cause is simple enough to say."""


@dataclass(frozen=True)
class Hint:
    """The move to make, or None when the game is over, and the reason for it."""

    move: Move | None
    why: Fact
    verdict: Verdict | None = None
    """The solver's verdict, if the move comes from a peek."""


@dataclass(frozen=True)
class Hindsight:
    """Where a game became unwinnable, with every card known."""

    moves_played: int
    is_won: bool
    certain: bool
    """False if a larger budget might name an earlier move, or one where none is named."""
    move_number: int | None = None
    """The first move proven fatal, from 1; 0 if the deal was unwinnable; None if none is."""
    move: Move | None = None
    instead: Move | None = None
    """A move in its place that is proven to win."""
    winnable_after: int | None = None
    """The most moves after which a win is proven."""
    is_final: bool = True
    """False while searches are still to come."""
