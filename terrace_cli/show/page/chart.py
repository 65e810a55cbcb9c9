"""The shapes of the chart of chances, as SVG points: x is the move and y runs from 100 up to 0."""

from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from terrace_cli.solver.coach import Chance

_MOST_TICKS = 8


class Chart(NamedTuple):
    line: str
    """The points of the chances."""
    band: str
    """The outline of their margins."""
    ticks: range
    """The moves that are numbered along the axis."""


def chart_of(chances: Sequence[Chance]) -> Chart:
    """Return the chart of the chances before the first move and after each."""
    line = _points([value for value, _ in chances])
    upper = _points([min(value + margin, 1) for value, margin in chances])
    lower = _points([max(value - margin, 0) for value, margin in chances])
    return Chart(" ".join(line), " ".join(upper + lower[::-1]), _ticks(len(chances)))


def _ticks(frames: int) -> range:
    spacings = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return range(0, frames, next(each for each in spacings if frames <= each * _MOST_TICKS))


def _points(chances: Sequence[float]) -> list[str]:
    return [f"{move},{100 - 100 * chance:.1f}" for move, chance in enumerate(chances)]
