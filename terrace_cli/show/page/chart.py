"""The shapes of the chart of chances, as SVG points: x is the move and y runs from 100 up to 0."""

from collections.abc import Sequence
from typing import NamedTuple


class Chart(NamedTuple):
    """The points of the line of chances, and of the band that their margins make around it."""

    line: str
    band: str


def chart_of(chances: Sequence[float], margins: Sequence[float]) -> Chart:
    """Return the chart of the chances before the first move and after each."""
    pairs = list(zip(chances, margins, strict=True))
    upper = _points([min(chance + margin, 1) for chance, margin in pairs])
    lower = _points([max(chance - margin, 0) for chance, margin in pairs])
    return Chart(" ".join(_points(chances)), " ".join(upper + lower[::-1]))


def _points(chances: Sequence[float]) -> list[str]:
    return [f"{move},{100 - 100 * chance:.1f}" for move, chance in enumerate(chances)]
