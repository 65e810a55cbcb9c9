"""Margins for the chance thrown away in many games.

Most games throw away nothing, and a few throw away all, so a normal curve does not fit: a run of
games that happens to miss the costly ones would get both too low a figure and too narrow a margin.
"""

from collections.abc import Sequence
from math import fsum, hypot, sqrt
from typing import NamedTuple

from terrace_cli.coach.answers import Z_95

Sample = Sequence[tuple[float, float]]
"""For each game, what it threw away and its size: 1, say, or its number of moves."""

# What a costly game throws away: the whole chance.
_GREAT_LOSS = 1.0
# A little stricter than a margin, as a player looks for a trend again and again.
_STANDARD_ERRORS_OF_TREND = 2.2


class Estimate(NamedTuple):
    """A figure, and the range that holds the true one 19 times in 20."""

    value: float
    low: float
    high: float

    @property
    def margin(self) -> float:
        """The distance to the farther end of the range."""
        return max(self.high - self.value, self.value - self.low)

    def is_clearly_below(self, other: "Estimate") -> bool:
        return other.value - self.value > hypot(self.high - self.value, other.value - other.low)


class Rate(NamedTuple):
    """What some games threw away, for each unit of their size."""

    total: float
    size: float
    variance: float
    """That of `total`, as these games show it."""

    @classmethod
    def of(cls, sample: Sample) -> "Rate":
        total, size = fsum(loss for loss, _ in sample), fsum(size for _, size in sample)
        rate = total / size if size else 0.0
        squares = fsum((loss - rate * size) ** 2 for loss, size in sample)
        # A few games understate their spread. This widens it about as Student's t does.
        return cls(total, size, squares * len(sample) / max(len(sample) - 3, 1))

    @property
    def value(self) -> float:
        return self._per_unit(self.total)

    def estimate(self) -> Estimate:
        """Return the value with its 95% interval.

        As in Wilson's interval, a higher rate is tested with the variance that it would bring. The
        losses that these games may have missed are taken to be great ones.
        """
        skew, spread = Z_95**2 * _GREAT_LOSS / 2, Z_95 * sqrt(self.variance)
        low, high = max(self.total - spread, 0), self.total + skew + hypot(skew, spread)
        return Estimate(self.value, self._per_unit(low), self._per_unit(high))

    def growth_for(self, margin: float) -> float:
        """Return how many times as many games would bring the margin down to `margin`."""
        loss = margin * self.size
        return Z_95**2 * (self.variance + _GREAT_LOSS * loss) / loss**2

    def _per_unit(self, loss: float) -> float:
        return loss / self.size if self.size else 0.0


def differ_clearly(one: Sample, other: Sample) -> bool:
    """Return whether two rates differ by more than nearly any random split of their games would.

    The variance comes from all the games together, so that one costly game is never enough.
    """
    both, part = Rate.of([*one, *other]), Rate.of(one)
    share = len(one) / (len(one) + len(other))
    excess = part.total - both.value * part.size
    return abs(excess) > _STANDARD_ERRORS_OF_TREND * sqrt(both.variance * share * (1 - share))
