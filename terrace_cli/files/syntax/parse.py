"""Builds a document's nodes from libyaml's events, within the limits.

PyYAML's own composer takes duplicate keys silently, and can be crashed by deep nesting.
"""

from typing import Any

import yaml

from terrace_cli.files.diagnostics import Code
from terrace_cli.files.limits import MAX_BYTES, MAX_DEPTH, MAX_MEBIBYTES, MAX_VALUES
from terrace_cli.files.syntax.document import Document
from terrace_cli.files.syntax.errors import explain
from terrace_cli.files.syntax.nodes import Mapping, Node, Scalar, Sequence, children_of
from terrace_cli.files.syntax.normalize import normalized
from terrace_cli.text import quoted

_TOO_DEEP = f"this passes the limit of {MAX_DEPTH} levels of nesting"


def parse(document: Document) -> Node | None:
    """Return the root node, or None for an empty document. Raises `Halt`."""
    try:
        return _Builder(document).root()
    except yaml.YAMLError as error:
        subject, message = explain(error, document)
        # Looking ahead along a line, libyaml can meet its own limit before this module sees ours.
        if "nesting depth" in message:
            raise document.halt(Code.TOO_LARGE, subject, _TOO_DEEP) from None
        raise document.halt(Code.YAML_SYNTAX, subject, message) from None


class _Builder:
    def __init__(self, document: Document) -> None:
        self._halt = document.halt
        self._next_event: Any = yaml.CBaseLoader(normalized(document)).get_event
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
        start = Scalar(event.start_mark, event.end_mark, value, style)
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
        flow_end: Any = child.end_mark if event.flow_style else None
        if isinstance(event, yaml.SequenceStartEvent):
            return Sequence(start, children, flow_end)
        return Mapping(start, list(zip(children[::2], children[1::2], strict=True)), flow_end)

    def _aliased(self, name: str, alias: Scalar, depth: int) -> Node:
        if name not in self._anchors:
            message = f"{quoted('*' + name)} is an alias, but no anchor before it has that name"
            advice = "put text that starts with * in quotes"
            raise self._halt(Code.YAML_SYNTAX, alias, f"{message}; {advice}")
        if (node := self._anchors[name]) is None:
            raise self._halt(Code.TOO_LARGE, alias, f"{_TOO_DEEP}: the alias holds itself")
        self._count_expanded(node, depth, alias)
        return node

    def _count_expanded(self, node: Node, depth: int, alias: Scalar) -> None:
        self._count(getattr(node, "value", ""), depth + (not isinstance(node, Scalar)), alias)
        for child in children_of(node):
            self._count_expanded(child, depth + 1, alias)

    def _count(self, value: str, depth: int, subject: Scalar) -> None:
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
