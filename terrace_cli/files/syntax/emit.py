"""Nodes and text as YAML on one line, which can stand anywhere in a file."""

import sys
from collections.abc import Iterator

import yaml

from terrace_cli.files.syntax.nodes import Items, Node, Text, children_of
from terrace_cli.text import ODD_LINE_ENDS, ODD_SPACES


def node_line(node: Node) -> str:
    """Plain text stays plain, so that a number or a date is still one for other programs."""
    return _line(list(_events(node)))


def text_line(text: str) -> str:
    return _line([_scalar(text, '"')])


def is_safe_unescaped(text: str) -> bool:
    """Reading a file makes odd spaces and line ends plain, unless they are escaped."""
    return set(text).isdisjoint(ODD_SPACES + ODD_LINE_ENDS)


def _line(events: list[yaml.Event]) -> str:
    # Inside a list, the emitter quotes whatever a list would misread.
    opening = yaml.DocumentStartEvent(), yaml.SequenceStartEvent(None, None, True, flow_style=True)
    stream = [yaml.StreamStartEvent(), *opening, *events, yaml.SequenceEndEvent()]
    is_safe = all(is_safe_unescaped(getattr(event, "value", "")) for event in events)
    text: str = yaml.emit(
        [*stream, yaml.DocumentEndEvent()], width=sys.maxsize, allow_unicode=is_safe
    )
    return text.strip()[1:-1]


def _events(node: Node) -> Iterator[yaml.Event]:
    if isinstance(node, Text):
        yield _scalar(node.value or ("" if node.style else "null"), node.style)
        return
    is_list = isinstance(node, Items)
    yield (yaml.SequenceStartEvent if is_list else yaml.MappingStartEvent)(None, None, True)
    for child in children_of(node):
        yield from _events(child)
    yield yaml.SequenceEndEvent() if is_list else yaml.MappingEndEvent()


def _scalar(text: str, style: str | None) -> yaml.Event:
    """In its own style, if that fits on one line."""
    style = '"' if "\n" in text or style in ("|", ">") else style or None
    return yaml.ScalarEvent(None, None, (True, True), text, style=style)
