"""The shapes of the chart of chances, as SVG points: x is the move and y runs from 100 up to 0."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from terrace_cli.coach.answers import Chance
from terrace_cli.show.chart import tick_step

_MARK_WIDTH, _MARK_HEIGHT = 0.07, 0.24  # as shares of the chart's size on a phone


class Chart(NamedTuple):
    line: str
    """The points of the chances."""
    band: str
    """The outline of their margins."""
    ticks: range
    """The moves that are numbered along the axis."""
    marks: dict[int, float]
    """The height of each marked move's sign, from 0 to 1."""


def chart_of(chances: Sequence[Chance], marked: Iterable[int] = ()) -> Chart:
    """Return the chart of the chances before the first move and after each."""
    line = _points([value for value, _ in chances])
    upper = _points([min(value + margin, 1) for value, margin in chances])
    lower = _points([max(value - margin, 0) for value, margin in chances])
    band = upper + lower[::-1]
    ticks = range(0, len(chances), tick_step(len(chances)))
    return Chart(" ".join(line), " ".join(band), ticks, _marks(chances, marked))


def _marks(chances: Sequence[Chance], marked: Iterable[int]) -> dict[int, float]:
    """Put each sign on the line or, if an earlier one is in the way, as near to it as is free."""
    marks: dict[int, float] = {}
    for move in marked:
        chance = chances[move].value
        taken = [marks[each] for each in marks if abs(move - each) < _MARK_WIDTH * len(chances)]
        free = [
            height
            for height in (chance, *(hundredths / 100 for hundredths in range(101)))
            if all(abs(height - other) >= _MARK_HEIGHT for other in taken)
        ]
        marks[move] = round(min(free, key=lambda height: abs(height - chance), default=chance), 3)
    return marks


def _points(chances: Sequence[float]) -> list[str]:
    return [f"{move},{100 - 100 * chance:.1f}" for move, chance in enumerate(chances)]
