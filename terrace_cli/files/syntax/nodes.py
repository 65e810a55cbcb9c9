"""The nodes of a YAML document, each with its place in the file."""

from typing import NamedTuple

from yaml import Mark

from terrace_cli.text import cleaned, quoted

NULLS = frozenset({"", "~", "null", "Null", "NULL"})
_LONGEST_WORD = 200


class Scalar(NamedTuple):
    """A YAML scalar, always kept as text: `010` and `no` stay as they were typed."""

    start: Mark
    end: Mark
    value: str
    style: str | None  # a quote, `|` or `>`; empty for plain text

    @property
    def is_folded(self) -> bool:
        """Whether YAML may have turned line breaks into spaces."""
        return self.style != "|" and self.end.line > self.start.line


class Sequence(NamedTuple):
    """A YAML list."""

    start: Mark
    items: list["Node"]
    flow_end: Mark | None = None
    """Where it ends, if it is written between brackets."""


class Mapping(NamedTuple):
    """A YAML mapping, with its pairs in order and any duplicate keys kept."""

    start: Mark
    pairs: list[tuple["Node", "Node"]]
    flow_end: Mark | None = None
    """Where it ends, if it is written between braces."""


Node = Scalar | Sequence | Mapping


class Word(NamedTuple):
    """A part of a scalar's value, such as one card or one move."""

    node: Scalar
    offset: int
    text: str


def children_of(node: Node) -> list[Node]:
    if isinstance(node, Mapping):
        return [child for pair in node.pairs for child in pair]
    return node.items if isinstance(node, Sequence) else []


def items_of(node: Node) -> list[Node]:
    """Return the items of a list, or any other node as a list of one."""
    return node.items if isinstance(node, Sequence) else [node]


def file_order(subject: Node | Word) -> tuple[int, int, int]:
    node, offset = (subject.node, subject.offset) if isinstance(subject, Word) else (subject, 0)
    return node.start.line, node.start.column, offset


def is_null(node: Node) -> bool:
    return isinstance(node, Scalar) and not node.style and node.value in NULLS


def word_of(node: Node) -> str:
    """Return a short scalar's text without typography, or "" for any other node."""
    if isinstance(node, Scalar) and len(node.value) <= _LONGEST_WORD:
        return cleaned(node.value)
    return ""


def described(node: Node) -> str:
    """Return the node as a message names it: its text in quotes, or its kind."""
    if isinstance(node, Scalar):
        return quoted(node.value)
    return "a list" if isinstance(node, Sequence) else "a mapping"
