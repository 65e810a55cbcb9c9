"""The share of deals won, and its interval, from counts of verdicts."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

from terrace_cli.coach.answers import Z_95
from terrace_cli.solver.answers import Verdict

WINS = Verdict.WINNABLE, Verdict.WON


@dataclass(frozen=True)
class Tally:
    """How many deals ended in each verdict; at least one deal in all."""

    counts: Mapping[str, int]

    @property
    def deals(self) -> int:
        return sum(self.counts.values())

    @property
    def wins(self) -> int:
        return sum(self.counts.get(verdict, 0) for verdict in WINS)

    @property
    def unsettled(self) -> int:
        return self.counts.get(Verdict.UNKNOWN, 0)

    @property
    def share(self) -> float:
        return self.wins / self.deals

    @property
    def low(self) -> float:
        """The 95% interval's lower end, with unsettled deals counted as lost."""
        return _wilson_low(self.wins, self.deals)

    @property
    def high(self) -> float:
        """The 95% interval's upper end, with unsettled deals counted as won."""
        return 1 - _wilson_low(self.deals - self.wins - self.unsettled, self.deals)


def _wilson_low(successes: int, trials: int) -> float:
    if successes == 0:
        return 0.0  # rounding would leave the formula a hair to either side
    spread = Z_95 * math.sqrt(Z_95**2 + 4 * successes * (trials - successes) / trials)
    return (2 * successes + Z_95**2 - spread) / (2 * (trials + Z_95**2))
