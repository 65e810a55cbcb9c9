"""The shapes of the chart of chances, as SVG points: x is the move and y runs from 100 up to 0."""

from collections.abc import Sequence
from math import ceil
from statistics import fmean
from typing import NamedTuple

from terrace_cli.coach.answers import Chance
from terrace_cli.show.chart import tick_step

_SIGNS_IN_A_ROW = 10  # as many as the narrowest chart has room for
_ROW_HEIGHT = 32


class ChartSign(NamedTuple):
    """Where a mistake's sign stands above the chart, and the point of the line it is tied to."""

    x: float
    y: float
    point_x: float
    point_y: float


class Chart(NamedTuple):
    line: str
    """The points of the chances."""
    band: str
    """The outline of their margins."""
    ticks: range
    """The moves that are numbered along the axis."""
    signs: dict[int, ChartSign]
    """By the number of the move."""
    headroom: int
    """How far the signs reach above 0."""


def chart_of(chances: Sequence[Chance], marked: Sequence[int] = ()) -> Chart:
    """Return the chart of the chances before the first move and after each. `marked` is sorted."""
    line = _points([value for value, _ in chances])
    upper = _points([min(value + margin, 1) for value, margin in chances])
    lower = _points([max(value - margin, 0) for value, margin in chances])
    ticks = range(0, len(chances), tick_step(len(chances)))
    rows, signs = ceil(len(marked) / _SIGNS_IN_A_ROW), {}
    for row in range(rows):
        moves = marked[row::rows]
        for move, x in zip(moves, _spread(moves, len(chances) - 1), strict=True):
            y = -(row + 0.65) * _ROW_HEIGHT
            signs[move] = ChartSign(round(x, 2), y, move - 1, _height(chances[move - 1].value))
    headroom = round((rows + 0.15) * _ROW_HEIGHT)
    return Chart(" ".join(line), " ".join(upper + lower[::-1]), ticks, signs, headroom)


def _spread(moves: Sequence[int], width: int) -> list[float]:
    """Return a place for each move's sign, as near to the move as leaves room for the others."""
    gap = width / _SIGNS_IN_A_ROW
    # Each group of signs that touch is centred on its moves. With the gaps taken out, that is a
    # run of equal values, so neighbouring groups are pooled until their means rise.
    groups: list[list[float]] = []
    for index, move in enumerate(moves):
        groups.append([move - 1 - index * gap])
        while groups[1:] and fmean(groups[-2]) > fmean(groups[-1]):
            groups[-2:] = [groups[-2] + groups[-1]]
    last = width - (len(moves) - 1) * gap
    starts = [min(max(fmean(group), 0), last) for group in groups for _ in group]
    return [start + index * gap for index, start in enumerate(starts)]


def _height(chance: float) -> float:
    return round(100 - 100 * chance, 1)


def _points(chances: Sequence[float]) -> list[str]:
    return [f"{move},{_height(chance):.1f}" for move, chance in enumerate(chances)]
