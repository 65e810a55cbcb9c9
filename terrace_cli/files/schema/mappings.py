"""Reading a mapping by a table of its keys, and describing that table as a JSON Schema."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from terrace_cli.files.diagnostics import Code
from terrace_cli.files.schema.values import Schema, Shape
from terrace_cli.files.syntax.document import Document
from terrace_cli.files.syntax.nodes import (
    Node,
    Pairs,
    Text,
    described,
    is_null,
    word_of,
)
from terrace_cli.game.cards import FACE_DOWN
from terrace_cli.text import fold, listed, near_miss, quoted

OWN_PREFIX = "x-"
"""Starts a key of the user's own, which may have any value."""


class Key(NamedTuple):
    shape: Shape
    description: str
    inner: "Mapping[str, Key] | None" = None
    """The keys of its value, if that is a mapping."""
    other_names: tuple[str, ...] = ()
    """What people may call it instead; a message then suggests the key."""


class Entry(NamedTuple):
    key: Text
    node: Node
    value: Any
    """What the key's shape made of the node; None if the node is at fault."""


class Entries(dict[str, Entry]):
    """The keys that have a value, under their proper names, in the order of the file."""

    def __init__(self) -> None:
        self.meant: set[str] = set()
        """Keys that were reported as misspelled, and so are not to be reported as absent too."""
        self.own: list[tuple[Text, Node]] = []

    def value(self, name: str, default: Any = None) -> Any:
        entry = self.get(name)
        return default if entry is None else entry.value

    @property
    def has_unknown_stock(self) -> bool:
        return FACE_DOWN in (self.value("stock") or ())[-1:]

    @property
    def lists_every_card(self) -> bool:
        """False if something takes the cards that are not listed."""
        return not (self.has_unknown_stock or self.keys() & {"fill", "base"})


def mapping_key(keys: Mapping[str, Key], example: str, description: str) -> Key:
    """A key whose value is a mapping of `keys`."""

    def read(document: Document, key: str, node: Node) -> Entries | None:
        if isinstance(node, Pairs):
            return read_entries(document, node, keys, key)
        message = f"{key} must be a mapping such as {example}, not {described(node)}"
        document.report(Code.BAD_VALUE, node, message)
        return None

    return Key(Shape(read, [mapping_schema(keys)]), description, keys)


def mapping_schema(keys: Mapping[str, Key]) -> Schema:
    # A key with no value counts as absent, so each may be null.
    properties = {
        name: {"description": key.description, "anyOf": [*key.shape.schemas, {"type": "null"}]}
        for name, key in keys.items()
    }
    return {"type": "object", "properties": properties, "additionalProperties": False}


def name_among(keys: Mapping[str, Key], key: Node) -> str:
    """A key in its proper spelling, which it nearly always has already."""
    return key.value if isinstance(key, Text) and key.value in keys else fold(word_of(key))


def read_entries(
    document: Document, node: Pairs, keys: Mapping[str, Key], parent: str = ""
) -> Entries:
    entries, noun = Entries(), f"a key of {parent}" if parent else "a key"
    for key, value in node.pairs:
        name = name_among(keys, key)
        if not isinstance(key, Text):
            document.report(Code.UNKNOWN_KEY, key, f"{described(key)} is not {noun}")
        elif name.startswith(OWN_PREFIX) and not parent:
            entries.own.append((key, value))
        elif name not in keys:
            meant, advice = _advice(name, keys)
            entries.meant |= meant
            document.report(Code.UNKNOWN_KEY, key, f"{quoted(key.value)} is not {noun}; {advice}")
        elif is_null(value):
            if parent:
                message = f"{name} has no value here, so it does nothing; give it one, or delete it"
                document.report(Code.NO_VALUE, key, message)
        elif name in entries:
            first = document.lines_before + entries[name].key.start.line + 1
            message = f"{name} is already given on line {first}; keep only one"
            document.report(Code.DUPLICATE_KEY, key, message)
        else:
            entries[name] = Entry(key, value, keys[name].shape.read(document, name, value))
    return entries


def _advice(name: str, keys: Mapping[str, Key]) -> tuple[set[str], str]:
    """The key that an unknown one was meant to be, if any, and what to do about it."""
    before_colon = name.partition(":")[0]
    if before_colon in keys:
        return {before_colon}, "a key's colon needs a space after it"
    for outer, key in keys.items():
        if name in key.other_names:
            return {outer}, f'did you mean "{outer}"?'
        if key.inner and name in key.inner:
            return set(), f'it belongs under "{outer}"'
    if guess := near_miss(name, keys):
        return {guess}, f'did you mean "{guess}"?'
    return set(), f"the keys are {listed(key for key in keys if key[0].isalpha())}"
