"""From a node, or a part of its text, back to a line and column of the file.

YAML tells only where a scalar starts. But however it was quoted, folded or indented, the visible
characters of its value stand in the source in the same order, so counting them finds the place.
"""

import re
from typing import NamedTuple

from terrace_cli.files.nodes import Node, Span, Text
from terrace_cli.files.problems import Excerpt
from terrace_cli.files.source import Source

_CONTEXT = 120  # characters of the line kept on each side of a fault
_FURTHEST_OFFSET = 2_000_000  # 50,000 long moves; past it, the scalar's start has to do

_ANCHOR_AND_TAG = r"(?:[&!]\S*\s+(?:#.*\s*)*+){0,2}"
_OPENER = r"""["']|[|>].*"""
_ESCAPED_SPACE = (
    r"\\(?:[ntrvfN_LP \t\n]"
    r"|(?:x|u00|U000000)(?i:0[9a-d]|1[c-f]|20|85|a0)"
    r"|(?:u|U0000)(?i:1680|200[0-9a]|202[89f]|205f|3000))"
)
# For each kind of quote: how white space is written, and how one visible character is.
_SPELLINGS = {
    "'": (r"\s*+", r"(?>''|\S)"),
    '"': (rf"(?>\s|{_ESCAPED_SPACE})*+", r"(?>\\(?:x..|u....|U........|.)|\S)"),
}
_UNQUOTED = (r"\s*+", r"\S")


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


def _past(pattern: str, text: str, start: int) -> int:
    match = re.compile(pattern).match(text, start)
    return match.end() if match else start


def _stretch_of_span(source: Source, span: Span) -> Stretch:
    node, text = span.node, source.text
    if span.offset + len(span.text) > _FURTHEST_OFFSET:
        return stretch_of(source, node)
    space, visible = _SPELLINGS.get(node.style or "", _UNQUOTED)
    start = _content_start(source, node)
    if node.style:
        start = _past(_OPENER, text, start)
    earlier = _visible_count(node.value[: span.offset])
    start = _past(f"(?:{space}{visible}){{{earlier}}}+{space}", text, start)
    end = _past(f"(?:{space}{visible}){{{_visible_count(span.text)}}}+", text, start)
    return Stretch(start, end)


def _visible_count(text: str) -> int:
    return len("".join(text.split()))
