"""Finds the characters of a node, or of a word in it, in the document's text.

YAML tells only where a scalar starts. But however it was quoted, folded or indented, the visible
characters of its value stand in the source in the same order, so counting them finds the place.
"""

import re

from terrace_cli.files.syntax.nodes import Node, Scalar, Word

_CHUNK = 1 << 16
_FEW_LINES = 100  # more than this are counted a chunk at a time, which is faster
_FURTHEST_OFFSET = 2_000_000  # 50,000 long moves; past it, the scalar's start has to do

_ANCHOR_AND_TAG = r"(?:[&!]\S*\s+(?>#.*\s*)*+){0,2}"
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


def offset_of(text: str, line: int, column: int = 0, start: int = 0) -> int:
    """Return the offset in `text` of a line and a column, counted from 0 at `start`."""
    while line > _FEW_LINES and start < len(text):
        if (passed := text.count("\n", start, start + _CHUNK)) >= line:
            break
        start, line = start + _CHUNK, line - passed
    return min(_skip(rf"(?:.*\n?){{{line}}}+", text, start) + column, len(text))


def extent_of(text: str, subject: Node | Word) -> slice:
    """Return the part of `text` in which `subject` is written."""
    node = subject.node if isinstance(subject, Word) else subject
    start = _skip(_ANCHOR_AND_TAG, text, offset_of(text, node.start.line, node.start.column))
    if not isinstance(node, Scalar):
        return slice(start, start + 1)
    if not isinstance(subject, Word) or subject.offset + len(subject.text) > _FURTHEST_OFFSET:
        return slice(start, offset_of(text, node.end.line, node.end.column))
    space, visible = _SPELLINGS.get(node.style or "", _UNQUOTED)
    earlier, own = (
        len("".join(part.split())) for part in (node.value[: subject.offset], subject.text)
    )
    start = _skip(_OPENER, text, start) if node.style else start
    start = _skip(f"(?:{space}{visible}){{{earlier}}}+{space}", text, start)
    return slice(start, _skip(f"(?:{space}{visible}){{{own}}}+", text, start))


def unfolded(text: str, block: Scalar) -> Scalar:
    """Return a `>` block with the line breaks that YAML folded into spaces."""
    return block._replace(value=text[extent_of(text, block)].partition("\n")[2], style="|")


def _skip(pattern: str, text: str, start: int) -> int:
    match = re.compile(pattern).match(text, start)
    return match.end() if match else start
