"""Makes the README's picture, by playing the real program in a pseudo-terminal.

python -m docs.picture
"""

import os
import sys
import tempfile
from itertools import groupby
from pathlib import Path
from xml.sax.saxutils import escape

from tests.play.terminal import Terminal

PICTURE = Path(__file__).with_name("table.svg")
CELL_WIDTH, CELL_HEIGHT, MARGIN = 9, 18, 10
DARK = {"paper": "1c1c1c", "ink": "d8d8d8", "red": "ff6b6b"}
LIGHT = {"paper": "ffffff", "ink": "1c1c1c", "red": "c01c28"}
FONT = "DejaVu Sans Mono, Menlo, Consolas, monospace"

# Terminals draw lines from cell edge to cell edge, which no font can be trusted to do.
_ARMS = ("lr", "ud", "rd", "ld", "ur", "ul")
_LINES = {
    char: (arms, weight)
    for chars, weight in (("─│╭╮╰╯", 1), ("┄┆", 1), ("━┃┏┓┗┛", 2), ("═║╔╗╚╝", 3))
    for char, arms in zip(chars, _ARMS, strict=False)
}


def svg(screen, theme=DARK):
    """A picture of a pyte screen."""

    def colours(cell):
        ink = theme["ink"] if cell.fg == "default" else theme.get(cell.fg, cell.fg)
        paper = theme["paper"] if cell.bg == "default" else theme.get(cell.bg, cell.bg)
        return (paper, ink) if cell.reverse else (ink, paper)

    papers, texts, lines = [], [], {}
    for row in range(screen.lines):
        cells = [(x * CELL_WIDTH, screen.buffer[row][x]) for x in range(screen.columns)]
        y = row * CELL_HEIGHT
        for paper, run in groupby(cells, key=lambda pair: colours(pair[1])[1]):
            lefts = [x for x, _ in run]
            size = f'width="{len(lefts) * CELL_WIDTH}" height="{CELL_HEIGHT}"'
            papers.append(f'<rect x="{lefts[0]}" y="{y}" {size} fill="#{paper}"/>')
        for x, cell in cells:
            ink = colours(cell)[0]
            if cell.data in _LINES:
                arms, weight = _LINES[cell.data]
                lines.setdefault((ink, weight), []).append(_line(x, y, arms))
            elif cell.data.strip():
                look = ' font-weight="bold"' * cell.bold
                look += ' text-decoration="underline"' * cell.underscore
                where = f'x="{x}" y="{y + CELL_HEIGHT - 4}"'
                texts.append(f'<text {where} fill="#{ink}"{look}>{escape(cell.data)}</text>')
    paths = [
        f'<path d="{"".join(parts)}" fill="none" stroke="#{ink}" stroke-width="{weight}"/>'
        for (ink, weight), parts in lines.items()
    ]
    width = screen.columns * CELL_WIDTH + 2 * MARGIN
    height = screen.lines * CELL_HEIGHT + 2 * MARGIN
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
            f'viewBox="0 0 {width} {height}" font-family="{FONT}" font-size="15">',
            f'<rect width="100%" height="100%" rx="8" fill="#{theme["paper"]}"/>',
            f'<g transform="translate({MARGIN} {MARGIN})">',
            f'<g shape-rendering="crispEdges">{"".join(papers)}</g>',
            *paths,
            "".join(texts),
            "</g></svg>\n",
        ]
    )


def _line(x, y, arms):
    across, down = x + CELL_WIDTH / 2, y + CELL_HEIGHT / 2
    ends = {
        "l": f"{x:g} {down:g}",
        "r": f"{x + CELL_WIDTH:g} {down:g}",
        "u": f"{across:g} {y:g}",
        "d": f"{across:g} {y + CELL_HEIGHT:g}",
    }
    return f"M{ends[arms[0]]}Q{across:g} {down:g} {ends[arms[1]]}"


def main():
    game = PICTURE.parent.parent / "replays" / "terrace-won.yaml"
    with tempfile.TemporaryDirectory() as home:
        os.environ.pop("NO_COLOR", None)
        argv = [sys.executable, "-m", "terrace_cli", "play", "--screen", game, "--to", 79]
        terminal = Terminal(argv, 96, 30, TERRACE_HOME=home, TERM="xterm-256color")
        terminal.await_prompt("move 79")
        terminal.enter("draw", expect="move 80")
        terminal.enter("hint", expect='Type "')
        PICTURE.write_text(svg(terminal.screen), "utf-8")
        terminal.child.close(force=True)


if __name__ == "__main__":
    main()
