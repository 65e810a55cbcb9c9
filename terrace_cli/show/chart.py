"""The chance of winning over a game, as a chart."""

from collections.abc import Sequence

from terrace_cli.show.style import Style

_HEIGHT = 13
_WIDEST = 100


def draw_chart(chances: Sequence[float], marked: Sequence[int], style: Style) -> str:
    """Return the chart as text. The moves in `marked` are labelled 1, 2 and so on."""
    import plotext

    last = len(chances) - 1
    step = next(step for step in (1, 2, 5, 10, 25, 50, 100, max(last, 1)) if last <= 8 * step)
    plotext.clear_figure()
    plotext.limit_size(False, False)
    plotext.plot_size(max(min(style.width - 1, _WIDEST), 20), _HEIGHT)
    plotext.frame(not style.ascii)
    plotext.plot(range(last + 1), chances, marker="*" if style.ascii else "hd")
    plotext.ylim(0, 1)
    plotext.yticks([0, 0.5, 1], ["0%", "50%", "100%"])
    plotext.xticks(range(0, last + 1, step), [str(move) for move in range(0, last + 1, step)])
    for rank, move in reversed(list(enumerate(marked, 1))):
        plotext.text(str(rank), move, (chances[move - 1] + chances[move]) / 2)
    lines = plotext.uncolorize(plotext.build()).splitlines()
    return "\n".join(line.rstrip() for line in lines)
