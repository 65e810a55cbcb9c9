"""Reading a mapping by a table of its keys, and describing that table as a JSON Schema."""

import re
from typing import Any, NamedTuple

from terrace_cli.files.diagnostics import Code
from terrace_cli.files.schema.values import Schema, Shape
from terrace_cli.files.syntax.document import Document
from terrace_cli.files.syntax.nodes import (
    Mapping,
    Node,
    Scalar,
    described,
    is_null,
    word_of,
)
from terrace_cli.game.cards import FACE_DOWN
from terrace_cli.text import fold, listed, near_miss, quoted

OWN_PREFIX = "x-"
"""Starts a key of the user's own, which may have any value."""

Advice = dict[str, str]
"""What to say of each key that people put in a mapping where it does not belong."""


class Key(NamedTuple):
    """The definition of one key."""

    shape: Shape
    description: str
    inner: "dict[str, Key] | None" = None
    """The keys of its value, if that is a mapping."""
    other_names: tuple[str, ...] = ()
    """Wrong names that people may use for this key. The message then suggests the right one."""
    is_suggested: bool = True
    """Whether the message for an unknown key may suggest or list this one."""


class Entry(NamedTuple):
    """One key of a document, with its value."""

    key: Scalar
    node: Node
    value: Any
    """The typed value, or None if the node is at fault."""


class Entries(dict[str, Entry]):
    """The keys that have a value, under their proper names, in the order of the file."""

    def __init__(self) -> None:
        self.misspelled: set[str] = set()
        """Keys that were reported as misspelled, and must not also be reported as absent."""
        self.own: list[tuple[Scalar, Node]] = []
        """The user's own keys, with their values."""

    def value(self, name: str, default: Any = None) -> Any:
        entry = self.get(name)
        return default if entry is None else entry.value

    @property
    def has_unknown_stock(self) -> bool:
        return FACE_DOWN in (self.value("stock") or ())[-1:]

    @property
    def lists_every_card(self) -> bool:
        """Whether every card must be listed, as no `fill`, `base` or unknown stock adds any."""
        return not (self.has_unknown_stock or self.keys() & {"fill", "base"})


def mapping_key(
    keys: dict[str, Key], example: str, description: str, misplaced: Advice | None = None
) -> Key:
    """Return a key whose value is a mapping of `keys`."""

    def read(document: Document, key: str, node: Node) -> Entries | None:
        if isinstance(node, Mapping):
            return read_entries(document, node, keys, key, misplaced)
        message = f"{key} must be a mapping such as {example}, not {described(node)}"
        document.report(Code.BAD_VALUE, node, message)
        return None

    return Key(Shape(read, [mapping_schema(keys)]), description, keys)


def mapping_schema(keys: dict[str, Key]) -> Schema:
    # A key with no value counts as absent, so each may be null.
    properties = {
        name: {"description": key.description, "anyOf": [*key.shape.schemas, {"type": "null"}]}
        for name, key in keys.items()
    }
    return {"type": "object", "properties": properties, "additionalProperties": False}


def name_among(keys: dict[str, Key], key: Node) -> str:
    """Return the name of `key` in its proper spelling."""
    return key.value if isinstance(key, Scalar) and key.value in keys else fold(word_of(key))


def read_entries(
    document: Document,
    node: Mapping,
    keys: dict[str, Key],
    parent: str = "",
    misplaced: Advice | None = None,
) -> Entries:
    entries, noun = Entries(), f"a key of {parent}" if parent else "a key"
    for key, value in node.pairs:
        name = name_among(keys, key)
        if not isinstance(key, Scalar):
            document.report(Code.UNKNOWN_KEY, key, f"{described(key)} is not {noun}")
        elif name.startswith(OWN_PREFIX) and not parent:
            entries.own.append((key, value))
        elif name not in keys:
            meant, advice = _advice(name, keys, misplaced or {}, is_outermost=not parent)
            if entries and node.flow_end and is_null(value) and not meant:
                advice = "between braces, a value that holds a comma must be in quotes"
            entries.misspelled |= meant
            document.report(Code.UNKNOWN_KEY, key, f"{quoted(key.value)} is not {noun}; {advice}")
        elif is_null(value):
            if parent:
                advice = "give it one, or delete it"
                if re.match(r": *#", document.text[document.offset(key.end) :][:20]):
                    advice = "text that starts with # must be in quotes"
                message = f"{name} has no value here, so it does nothing; {advice}"
                document.report(Code.NO_VALUE, key, message)
        elif name in entries:
            first = document.lines_before + entries[name].key.start.line + 1
            message = f"{name} is already given on line {first}; keep only one"
            document.report(Code.DUPLICATE_KEY, key, message)
        else:
            entries[name] = Entry(key, value, keys[name].shape.read(document, name, value))
    return entries


def _advice(
    name: str, keys: dict[str, Key], misplaced: Advice, *, is_outermost: bool
) -> tuple[set[str], str]:
    """Return the key that an unknown one was meant to be, if any, and the advice to give."""
    before_colon = name.partition(":")[0]
    if before_colon in keys:
        return {before_colon}, "a key's colon needs a space after it"
    if name in misplaced:
        return set(), misplaced[name]
    for outer, key in keys.items():
        if name in key.other_names:
            return {outer}, f'did you mean "{outer}"?'
        if key.inner and name in key.inner:
            return set(), f'it belongs under "{outer}"'
    suggested = [each for each, key in keys.items() if key.is_suggested]
    if guess := near_miss(name, suggested):
        return {guess}, f'did you mean "{guess}"?'
    advice = f"the keys are {listed(suggested)}"
    if is_outermost:
        return set(), f"for a key of your own, write {quoted(OWN_PREFIX + name)}; {advice}"
    return set(), advice
