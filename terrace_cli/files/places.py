"""From a node, or a part of its text, back to a line and column of the file.

YAML tells only where a scalar starts. But however it was quoted, folded or indented, the visible
characters of its value stand in the source in the same order, so counting them finds the place.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from terrace_cli.files.nodes import Node, Span, Text
from terrace_cli.files.problems import Excerpt
from terrace_cli.files.source import Source

_CONTEXT = 120  # characters of the line kept on each side of a fault
_FURTHEST_OFFSET = 2_000_000  # 50,000 long moves; past it, the scalar's start has to do

_ANCHOR_AND_TAG = re.compile(r"(?:[&!]\S*\s+){0,2}")
_OPENER = re.compile(r"""["']|[|>].*""")
# Group 1 stands for a single character of the value; any other match stands for itself.
_VISIBLE = {
    "'": re.compile(r"('')|[^\s']+"),
    '"': re.compile(r"(?s)(\\(?:x..|u....|U........|.))|[^\s\\]+"),
}
_VISIBLE_UNQUOTED = re.compile(r"\S+")
_ESCAPED_SPACES = "ntrvfN_LP \t\n"


class Stretch(NamedTuple):
    """Characters `start` up to `end` of a source's text."""

    start: int
    end: int


Spot = Node | Span | Stretch


def stretch_of(source: Source, spot: Spot) -> Stretch:
    if isinstance(spot, Stretch):
        return spot
    if isinstance(spot, Span):
        return _stretch_of_span(source, spot)
    start = _content_start(source, spot)
    if isinstance(spot, Text):
        return Stretch(start, source.offset(spot.end.line, spot.end.column))
    return Stretch(start, start + 1)


def line_and_column(source: Source, spot: Spot) -> tuple[int, int]:
    """Both count from 1, in the whole file."""
    start = stretch_of(source, spot).start
    line = source.lines_before + source.text.count("\n", 0, start) + 1
    return line, start - source.text.rfind("\n", 0, start)


def excerpt(source: Source, stretch: Stretch) -> Excerpt:
    """The line on which `stretch` starts, or as much of it as is near."""
    text, start = source.text, stretch.start
    before = text[max(0, start - _CONTEXT) : start].rpartition("\n")[2]
    rest = text[start : start + 2 * _CONTEXT].partition("\n")[0]
    width = min(max(stretch.end - start, 1), _CONTEXT)
    return Excerpt(before, rest[:width], rest[width:])


def crosses_lines(source: Source, span: Span) -> bool:
    return source.text.find("\n", *stretch_of(source, span)) >= 0


def unfolded(source: Source, block: Text) -> Text:
    """A `>` block with its line breaks back."""
    start, end = stretch_of(source, block)
    return Text(block.start, block.end, source.text[_past(_OPENER, source.text, start) : end], "|")


def _content_start(source: Source, node: Node) -> int:
    return _past(_ANCHOR_AND_TAG, source.text, source.offset(node.start.line, node.start.column))


def _past(pattern: re.Pattern[str], text: str, start: int) -> int:
    match = pattern.match(text, start)
    return match.end() if match else start


def _stretch_of_span(source: Source, span: Span) -> Stretch:
    node = span.node
    if span.offset + len(span.text) > _FURTHEST_OFFSET:
        return stretch_of(source, node)
    first = _visible_count(node.value[: span.offset])
    last = first + _visible_count(span.text) - 1
    return Stretch(_visible_char(source, node, first).start, _visible_char(source, node, last).end)


def _visible_count(text: str) -> int:
    return len("".join(text.split()))


def _visible_char(source: Source, node: Text, number: int) -> Stretch:
    """Where the value's visible character of that number, from 0, is written."""
    for match in _visible_runs(source, node):
        start, end = match.span()
        if match.lastindex and number == 0:
            return Stretch(start, end)
        length = 1 if match.lastindex else end - start
        if number < length:
            return Stretch(start + number, start + number + 1)
        number -= length
    return stretch_of(source, node)


def _visible_runs(source: Source, node: Text) -> Iterator[re.Match[str]]:
    start = _content_start(source, node)
    if node.style:
        start = _past(_OPENER, source.text, start)
    runs = _VISIBLE.get(node.style or "", _VISIBLE_UNQUOTED).finditer(source.text, start)
    return (run for run in runs if not (run.lastindex and _is_escaped_space(run[1])))


def _is_escaped_space(escape: str) -> bool:
    if len(escape) > 2:
        return chr(int(escape[2:], 16)).isspace()
    return escape[1] in _ESCAPED_SPACES
