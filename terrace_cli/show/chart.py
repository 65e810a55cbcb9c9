"""Charts as text: the chance of winning over a game, and the error rate over many."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import count
from math import ceil

from terrace_cli.show.style import Style

_WIDEST = 100
_MOST_TICKS = 8


def draw_chart(chances: Sequence[float], marked: Sequence[int], style: Style) -> str:
    """Return the chart of a game. The moves in `marked` are labelled 1, 2 and so on."""
    last = len(chances) - 1
    step = next(step for step in (1, 2, 5, 10, 25, 50, 100, max(last, 1)) if last <= 8 * step)
    labels = [
        (str(rank), move, (chances[move - 1] + chances[move]) / 2)
        for rank, move in enumerate(marked, 1)
    ]
    scale = {0: "0%", 0.5: "50%", 1: "100%"}
    return _draw(dict(enumerate(chances)), range(0, last + 1, step), scale, labels[::-1], 13, style)


def draw_trend(rates: Mapping[int, float], style: Style) -> str:
    """Return a small chart of the error rate, by the number of the game."""
    first, last = min(rates), max(rates)
    step = tick_step(last - first)
    top = 20 * max(ceil(max(rates.values()) * 5), 1)
    scale = {points / 100: str(points) for points in (0, top // 2, top)}
    return _draw(rates, range(ceil(first / step) * step, last + 1, step), scale, [], 8, style)


def tick_step(span: int) -> int:
    """Return the least round step at which an axis of this length has few enough numbers."""
    steps: Iterable[int] = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return next(step for step in steps if span <= step * _MOST_TICKS)


def _draw(
    points: Mapping[int, float],
    ticks: range,
    scale: Mapping[float, str],
    labels: Iterable[tuple[str, int, float]],
    height: int,
    style: Style,
) -> str:
    """Return a line through `points`. Where two labels meet, the later one shows."""
    import plotext

    plotext.clear_figure()
    plotext.limit_size(False, False)
    plotext.plot_size(max(min(style.width - 1, _WIDEST), 20), height)
    plotext.frame(not style.ascii)
    plotext.plot(list(points), list(points.values()), marker="*" if style.ascii else "hd")
    plotext.ylim(0, max(scale))
    plotext.yticks(list(scale), list(scale.values()))
    plotext.xticks(ticks, list(map(str, ticks)))
    for label in labels:
        plotext.text(*label)
    lines = plotext.uncolorize(plotext.build()).splitlines()
    return "\n".join(line.rstrip() for line in lines)
