"""A YAML document as text, lists and mappings that know where they stand."""

from typing import NamedTuple

from yaml import Mark

from terrace_cli.text import plain, quoted

_NULLS = frozenset({"", "~", "null", "Null", "NULL"})
_LONGEST_WORD = 200


class Text(NamedTuple):
    """A scalar, never converted: `010` and `no` stay as they were typed."""

    start: Mark
    end: Mark
    value: str
    style: str | None  # a quote, `|` or `>`; empty for plain text

    @property
    def is_folded(self) -> bool:
        """Whether YAML may have turned line breaks into spaces."""
        return self.style != "|" and self.end.line > self.start.line


class Items(NamedTuple):
    start: Mark
    items: list["Node"]


class Pairs(NamedTuple):
    start: Mark
    pairs: list[tuple["Node", "Node"]]


Node = Text | Items | Pairs


class Word(NamedTuple):
    """A part of a scalar's value, such as one card or one move."""

    node: Text
    offset: int
    text: str


def children_of(node: Node) -> list[Node]:
    if isinstance(node, Pairs):
        return [child for pair in node.pairs for child in pair]
    return node.items if isinstance(node, Items) else []


def file_order(subject: Node | Word) -> tuple[int, int, int]:
    node, offset = (subject.node, subject.offset) if isinstance(subject, Word) else (subject, 0)
    return node.start.line, node.start.column, offset


def is_null(node: Node) -> bool:
    return isinstance(node, Text) and not node.style and node.value in _NULLS


def word_of(node: Node) -> str:
    """A key, name or number, made plain; empty if the node is none."""
    if isinstance(node, Text) and len(node.value) <= _LONGEST_WORD:
        return plain(node.value)
    return ""


def described(node: Node) -> str:
    """What a message says was found."""
    if isinstance(node, Text):
        return quoted(node.value)
    return "a list" if isinstance(node, Items) else "a mapping"
