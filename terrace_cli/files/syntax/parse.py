"""A document's nodes, built from libyaml's events within the limits.

PyYAML's own composer takes duplicate keys silently, and can be crashed by deep nesting.
"""

import re
from typing import Any

import yaml

from terrace_cli.files.diagnostics import Code
from terrace_cli.files.limits import MAX_BYTES, MAX_DEPTH, MAX_MEBIBYTES, MAX_VALUES
from terrace_cli.files.syntax.document import Document
from terrace_cli.files.syntax.errors import explain
from terrace_cli.files.syntax.nodes import Items, Node, Pairs, Text, children_of
from terrace_cli.text import quoted

_TOO_DEEP = f"this passes the limit of {MAX_DEPTH} levels of nesting"
_BLOCK_TEXT = r"^(?P<block> *+)[^\n#]*?[ \t][|>][0-9+-]*[ \t]*(?:#.*)?\n(?>(?P=block) .*\n?|\n)*+"
_IDLE_TABS = rf"(?m){_BLOCK_TEXT}|^ *+-[ \t]+|^[ \t]++(?=#|$)|\A[ \t]++(?=\{{)"
_BULLET = r"^( *+)[\u2013\u2014\u2022\u25e6\u25aa][ \t]"
_LIST_KEY = r"^ *+(?!(?i:title|notes))[\w -]++:[ \t]*+(?:#.*)?\n"
_BULLETED_LIST = rf"(?m){_BLOCK_TEXT}|{_LIST_KEY}(?>{_BULLET}.*\n?| *+(?:-[ \t].*|#.*)?\n)++"
_JSON_STRING = r'"(?>[^"\\\n]+|\\.)*+"?'
_SURROGATE_PAIR = r"\\u((?i:d[89ab][0-9a-f]{2}))\\u((?i:d[c-f][0-9a-f]{2}))"


def parse(document: Document) -> Node | None:
    """The root, if there is one. Raises `Halt`."""
    try:
        return _Builder(document).root()
    except yaml.YAMLError as error:
        subject, message = explain(error, document)
        # Looking ahead along a line, libyaml can meet its own limit before this module sees ours.
        if "nesting depth" in message:
            raise document.halt(Code.TOO_LARGE, subject, _TOO_DEEP) from None
        raise document.halt(Code.YAML_SYNTAX, subject, message) from None


def _for_libyaml(document: Document) -> str:
    """Mend what libyaml alone would stumble on, and leave every value in its place.

    That is JSON's escapes for an emoji, a word processor's bullets, and tabs that indent nothing.
    """
    text, most = document.text, 3 * MAX_VALUES  # a document that needs more is refused anyway
    if document.is_json and "\\u" in text:
        text = re.sub(_JSON_STRING, _join_surrogates, text, count=most)
    if not text.isascii():
        text = re.sub(_BULLETED_LIST, _with_dashes, text, count=most)
    return re.sub(_IDLE_TABS, _without_tabs, text, count=most) if "\t" in text else text


def _with_dashes(lines: re.Match[str]) -> str:
    return re.sub(f"(?m){_BULLET}", r"\1- ", lines[0]) if lines["block"] is None else lines[0]


def _without_tabs(gap: re.Match[str]) -> str:
    return gap[0].replace("\t", " ") if gap["block"] is None else gap[0]


def _join_surrogates(string: re.Match[str]) -> str:
    def joined(pair: re.Match[str]) -> str:
        return (
            bytes.fromhex(pair[1] + pair[2]).decode("utf-16-be").encode("unicode_escape").decode()
        )

    return re.sub(_SURROGATE_PAIR, joined, string[0]).ljust(len(string[0]))


class _Builder:
    def __init__(self, document: Document) -> None:
        self._halt = document.halt
        self._next_event: Any = yaml.CBaseLoader(_for_libyaml(document)).get_event
        self._anchors: dict[str, Node | None] = {}  # None while the node is being read
        self._values = self._characters = 0

    def root(self) -> Node | None:
        self._next_event()  # the start of the stream
        if isinstance(self._next_event(), yaml.StreamEndEvent):
            return None
        root = self._node(self._next_event(), 0)
        self._next_event()  # the end of the document
        self._next_event()  # the end of the stream, or the error of what follows
        return root

    def _node(self, event: Any, depth: int) -> Node:
        is_scalar = isinstance(event, yaml.ScalarEvent)
        value, style = (event.value, event.style) if is_scalar else ("", None)
        start = Text(event.start_mark, event.end_mark, value, style)
        if isinstance(event, yaml.AliasEvent):
            return self._aliased(str(event.anchor), start, depth)
        self._anchors[event.anchor] = None
        self._count(value, depth + (not is_scalar), start)
        node = self._anchors[event.anchor] = start if is_scalar else self._collection(event, depth)
        return node

    def _collection(self, event: Any, depth: int) -> Node:
        children = []
        while not isinstance(child := self._next_event(), yaml.CollectionEndEvent):
            children.append(self._node(child, depth + 1))
        start = event.start_mark
        if isinstance(event, yaml.SequenceStartEvent):
            return Items(start, children)
        return Pairs(start, list(zip(children[::2], children[1::2], strict=True)))

    def _aliased(self, name: str, alias: Text, depth: int) -> Node:
        if name not in self._anchors:
            message = f"{quoted('*' + name)} is an alias, but no anchor before it has that name"
            advice = "put text that starts with * in quotes"
            raise self._halt(Code.YAML_SYNTAX, alias, f"{message}; {advice}")
        if (node := self._anchors[name]) is None:
            raise self._halt(Code.TOO_LARGE, alias, f"{_TOO_DEEP}: the alias holds itself")
        self._count_again(node, depth, alias)
        return node

    def _count_again(self, node: Node, depth: int, alias: Text) -> None:
        self._count(getattr(node, "value", ""), depth + (not isinstance(node, Text)), alias)
        for child in children_of(node):
            self._count_again(child, depth + 1, alias)

    def _count(self, value: str, depth: int, subject: Text) -> None:
        self._values += 1
        self._characters += len(value)
        if depth > MAX_DEPTH:
            raise self._halt(Code.TOO_LARGE, subject, _TOO_DEEP)
        if self._values > MAX_VALUES or self._characters > MAX_BYTES:
            limit = (
                f"{MAX_VALUES:,} values" if self._values > MAX_VALUES else f"{MAX_MEBIBYTES} MiB"
            )
            message = f"the document passes the limit of {limit}, with aliases expanded"
            raise self._halt(Code.TOO_LARGE, subject, message)
