"""A document's nodes, built from the YAML parser's events within the limits.

PyYAML's own composer changes the types of values, takes duplicate keys silently, and can be
crashed by deep nesting. Its parser has none of those faults.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

import yaml

from terrace_cli.files.findings import Findings, Halt
from terrace_cli.files.limits import MAX_BYTES, MAX_DEPTH, MAX_MEBIBYTES, MAX_VALUES
from terrace_cli.files.nodes import Items, Node, Pairs, Text, is_null
from terrace_cli.files.problems import Code
from terrace_cli.files.source import Source, read_sources
from terrace_cli.files.syntax import explained, parsable
from terrace_cli.game.words import quoted

Parser: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)

_TOO_DEEP = f"this passes the limit of {MAX_DEPTH} levels of nesting"
_ENDS = (yaml.SequenceEndEvent, yaml.MappingEndEvent)


class _Anchored(NamedTuple):
    """A node that aliases may repeat, and what each repetition adds to the document."""

    node: Node
    values: int
    characters: int
    levels: int


class Document(NamedTuple):
    findings: Findings
    root: Node | None
    """None if `findings` says why there is none."""


def documents(path: str, name: str) -> Iterator[Document]:
    """Each document that is not empty, and always at least one. Raises `UnreadableFileError`."""
    is_empty = True
    for source in read_sources(path, name):
        findings = Findings(source)
        root = _root(findings)
        if findings.faults or not (root is None or is_null(root)):
            is_empty = False
            yield Document(findings, root)
    if is_empty:
        findings = Findings(Source(name))
        findings.halt(Code.NOT_A_DEAL, None, 'the file is empty; the shortest deal is "seed: 42"')
        yield Document(findings, None)


def _root(findings: Findings) -> Node | None:
    try:
        return _Builder(findings).document()
    except (yaml.YAMLError, ValueError, OverflowError) as error:
        # Without libyaml, a wild escape such as "\U99999999" is not raised as a YAML error.
        spot, message = explained(error, findings.source)
        # Looking ahead along a line, libyaml can meet its own limit before this module sees ours.
        if "nesting depth" in message:
            findings.halt(Code.TOO_LARGE, spot, _TOO_DEEP)
        else:
            findings.halt(Code.YAML_SYNTAX, spot, message)
    except Halt:
        pass
    return None


class _Builder:
    def __init__(self, findings: Findings) -> None:
        self._findings = findings
        self._next_event = Parser(parsable(findings.source)).get_event
        self._anchors: dict[str, _Anchored | None] = {}  # None while the node is being read
        self._values = 0
        self._characters = 0
        self._deepest = 0

    def document(self) -> Node | None:
        self._next_event()  # the start of the stream
        if isinstance(self._next_event(), yaml.StreamEndEvent):
            return None
        root = self._node(self._next_event(), 0)
        self._next_event()  # the end of the document
        self._next_event()  # the end of the stream, or the error of what follows
        return root

    def _node(self, event: Any, depth: int) -> Node:
        if event.anchor is None:
            return self._content(event, depth)
        if isinstance(event, yaml.AliasEvent):
            return self._repeated(event, depth)
        return self._anchored(event, depth)

    def _content(self, event: Any, depth: int) -> Node:
        self._values += 1
        if self._values > MAX_VALUES:
            raise self._too_many_values(event)
        kind = type(event)
        if kind is yaml.ScalarEvent:
            value = event.value
            self._characters += len(value)
            return Text(event.start_mark, event.end_mark, value, event.style)
        self._reach(depth + 1, event)
        children = []
        while type(child := self._next_event()) not in _ENDS:
            children.append(self._node(child, depth + 1))
        if kind is yaml.SequenceStartEvent:
            return Items(event.start_mark, children)
        return Pairs(event.start_mark, list(zip(children[::2], children[1::2], strict=True)))

    def _anchored(self, event: Any, depth: int) -> Node:
        values, characters, deepest = self._values, self._characters, self._deepest
        self._anchors[event.anchor] = None
        self._deepest = depth
        node = self._content(event, depth)
        self._anchors[event.anchor] = _Anchored(
            node, self._values - values, self._characters - characters, self._deepest - depth
        )
        self._deepest = max(self._deepest, deepest)
        return node

    def _repeated(self, alias: Any, depth: int) -> Node:
        if alias.anchor not in self._anchors:
            message = (
                f"{quoted('*' + alias.anchor)} is an alias, but no anchor before it has that name;"
                " put text that starts with * in quotes"
            )
            raise self._halt(Code.YAML_SYNTAX, alias, message)
        anchored = self._anchors[alias.anchor]
        if anchored is None:
            raise self._halt(Code.TOO_LARGE, alias, f"{_TOO_DEEP}: the alias holds itself")
        self._values += anchored.values
        self._characters += anchored.characters
        if self._values > MAX_VALUES:
            raise self._too_many_values(alias)
        if self._characters > MAX_BYTES:
            message = f"with aliases expanded, this passes the limit of {MAX_MEBIBYTES} MiB"
            raise self._halt(Code.TOO_LARGE, alias, message)
        self._reach(depth + anchored.levels, alias)
        return anchored.node

    def _reach(self, depth: int, event: Any) -> None:
        if depth > MAX_DEPTH:
            raise self._halt(Code.TOO_LARGE, event, _TOO_DEEP)
        self._deepest = max(self._deepest, depth)

    def _too_many_values(self, event: Any) -> Halt:
        message = f"the document passes the limit of {MAX_VALUES:,} values, with aliases expanded"
        return self._halt(Code.TOO_LARGE, event, message)

    def _halt(self, code: Code, event: Any, message: str) -> Halt:
        return self._findings.halt(code, Text(event.start_mark, event.end_mark, "", None), message)
