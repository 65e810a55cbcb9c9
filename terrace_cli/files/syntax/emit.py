"""Writing users' text and nodes as YAML that reads back the same and is safe on a terminal."""

import json
import re
import sys
from collections.abc import Iterator

import yaml

from terrace_cli.files.syntax.nodes import NULLS, Node, Scalar, Sequence, children_of
from terrace_cli.text import ODD_LINE_ENDS, ODD_SPACES

# Reading a file would make odd spaces and line ends plain, and the rest reorder text on a screen.
_NEEDS_ESCAPE = re.compile(
    f"[{ODD_SPACES}{ODD_LINE_ENDS}\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]"
)
_JSON_LITERAL = re.compile(r"true|false|-?(0|[1-9][0-9]{0,29})(\.[0-9]+)?")


def node_line(node: Node) -> str:
    """Return `node` on one line. Unquoted text stays so, to keep its type for other programs."""
    return _line(list(_events(node)))


def text_line(text: str) -> str:
    """Return `text` in double quotes, on one line."""
    return _line([_scalar(text, '"')])


def text_value(text: str) -> str:
    """Return `text` as the value of a top-level key, with its line end. It may take many lines."""
    if _NEEDS_ESCAPE.search(text):
        return text_line(text) + "\n"
    style = "|" if "\n" in text else None
    dumped: str = yaml.safe_dump(text, default_style=style, allow_unicode=True, width=sys.maxsize)
    return dumped.replace("\n...\n", "\n")


def json_value(line: str) -> object:
    """Return the JSON value for a result of `node_line`.

    An unquoted scalar keeps its type if JSON spells it alike. Any other, such as a date, is text.
    """
    wrapper = yaml.compose(f"[{line}]", yaml.CBaseLoader)
    assert wrapper
    return _as_json(wrapper.value[0])


def _as_json(node: yaml.Node) -> object:
    if isinstance(node, yaml.MappingNode):
        return {str(_as_json(key)): _as_json(value) for key, value in node.value}
    if isinstance(node, yaml.SequenceNode):
        return list(map(_as_json, node.value))
    assert isinstance(node, yaml.ScalarNode)
    if not node.style and node.value in NULLS:
        return None
    is_literal = not node.style and _JSON_LITERAL.fullmatch(node.value)
    # 1.10 may be a version, which would not survive as a number.
    if is_literal and json.dumps(value := json.loads(node.value)) == node.value:
        return value
    return node.value


def _line(events: list[yaml.Event]) -> str:
    # Inside a list, the emitter quotes whatever a list would misread.
    opening = yaml.DocumentStartEvent(), yaml.SequenceStartEvent(None, None, True, flow_style=True)
    closing = yaml.SequenceEndEvent(), yaml.DocumentEndEvent()
    stream = [yaml.StreamStartEvent(), *opening, *events, *closing]
    text: str = yaml.emit(stream, width=sys.maxsize, allow_unicode=True)
    return _NEEDS_ESCAPE.sub(lambda found: f"\\u{ord(found[0]):04X}", text.strip()[1:-1])


def _events(node: Node) -> Iterator[yaml.Event]:
    if isinstance(node, Scalar):
        yield _scalar(node.value or ("" if node.style else "null"), node.style)
        return
    is_list = isinstance(node, Sequence)
    yield (yaml.SequenceStartEvent if is_list else yaml.MappingStartEvent)(None, None, True)
    for child in children_of(node):
        yield from _events(child)
    yield yaml.SequenceEndEvent() if is_list else yaml.MappingEndEvent()


def _scalar(text: str, style: str | None) -> yaml.Event:
    """Return the event for `text`, in double quotes if it needs escapes, and else in `style`."""
    needs_escapes = "\n" in text or style in ("|", ">") or _NEEDS_ESCAPE.search(text)
    style = '"' if needs_escapes else style or None
    return yaml.ScalarEvent(None, None, (True, True), text, style=style)
