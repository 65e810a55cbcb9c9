"""What the two players answer, and their budgets; importing this loads no search."""

from dataclasses import dataclass
from enum import StrEnum

from terrace_cli.game.moves import Move

SOLVER_BUDGET = 2_000_000
FAIR_BUDGET = 400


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
    reason: str | None = None
    """Why the position cannot be won, where the cause is simple enough to say."""
