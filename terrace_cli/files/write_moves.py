"""Writes the `moves` of a file, with their annotations, as JSON values or as YAML."""

import re
from collections.abc import Iterable, Mapping
from itertools import accumulate
from textwrap import indent
from typing import Any

from terrace_cli.errors import TerraceError
from terrace_cli.files.limits import MAX_MOVES, MAX_VALUES
from terrace_cli.game.annotations import AnnotatedMove, Line, moves_of
from terrace_cli.game.cards import card_names
from terrace_cli.game.position import Position
from terrace_cli.game.record import Record
from terrace_cli.game.rules import spelled

# `syntax.emit` is imported where it is used: it loads PyYAML, which most games do not need.

Entry = str | dict[str, Any]
"""An entry of `moves`, as a JSON value."""

_VALUES_OF_A_DEAL = 1_000  # the room that is left for the other keys
_LONGEST_FLOW = 70  # characters of a variation that is written on one line


def move_entries(record: Record) -> list[Entry]:
    """Return the value of `moves`: text for each move, or a mapping if it has more than a mark."""
    if unknown := record.deal.unknown_count:
        return _entries_naming_cards(record.line, record.deal.start, unknown)
    return _entries(record.line) if record.annotations else list(map(str, record.moves))


def _entries(line: Line) -> list[Entry]:
    return [_entry(each, list(map(_entries, each.annotation.variations))) for each in line]


def _entries_naming_cards(line: Line, start: Position, unknown: int) -> list[Entry]:
    """Return the entries, with "shows" after each move that turns any of the `unknown` cards."""
    positions = list(accumulate(moves_of(line), Position.after, initial=start))
    entries = []
    for each, before, after in zip(line, positions, positions[1:], strict=False):
        shows = not after.stock_seen and len(after.stock) < min(len(before.stock), unknown)
        cards = card_names(before.turned_by([each.move])) if shows else []
        instead = [_entries_naming_cards(v, before, unknown) for v in each.annotation.variations]
        entries.append(_entry(each, instead, " ".join(cards)))
    return entries


def _entry(move: AnnotatedMove, instead: list[list[Entry]], shows: str = "") -> Entry:
    text, annotation = f"{move} shows {shows}" if shows else str(move), move.annotation
    keys = {
        "note": annotation.note,
        "review": annotation.review,
        "instead": instead,
        "expect": dict(annotation.checkpoint),
    }
    given = {key: value for key, value in keys.items() if value}
    return {"move": text, **given} if given else text


def check_size(entries: list[Entry]) -> None:
    """Raise `TerraceError` if a file with these entries could not be read again."""
    if _move_count(entries) > MAX_MOVES:
        raise TerraceError(f"a file holds at most {MAX_MOVES:,} moves, and this game has more")
    if _value_count(entries) > MAX_VALUES - _VALUES_OF_A_DEAL:
        raise TerraceError(f"a file holds at most {MAX_VALUES:,} values, and this game needs more")


def _move_count(entries: list[Entry]) -> int:
    variations = (
        v for entry in entries if isinstance(entry, dict) for v in entry.get("instead", ())
    )
    return len(entries) + sum(map(_move_count, variations))


def _value_count(value: object) -> int:
    if isinstance(value, dict):
        return 1 + len(value) + sum(map(_value_count, value.values()))
    return 1 + sum(map(_value_count, value)) if isinstance(value, list | tuple) else 1


def block_list(items: Iterable[Entry | list[Entry]]) -> str:
    """Return entries, or variations, as the lines of a YAML list with no indentation."""
    return "".join(map(_block_item, items))


def _block_item(item: Entry | list[Entry]) -> str:
    if isinstance(item, str):
        return f"- {item}\n"
    if isinstance(item, dict):
        text = "".join(block_key(key, value) for key, value in item.items())
    elif _fits_one_line(item):
        text = f"{flow(item)}\n"
    else:
        text = block_list(item)
    return f"- {indented(text, 2)[2:]}"


def _fits_one_line(variation: list[Entry]) -> bool:
    # Some YAML readers refuse a question mark between brackets.
    is_bare = all(isinstance(entry, str) and "?" not in entry for entry in variation)
    return is_bare and len(flow(variation)) <= _LONGEST_FLOW


def block_key(key: str, value: Any) -> str:
    """Return `moves`, or a key of one of its entries, with its value and a line end."""
    if key in ("note", "review"):
        from terrace_cli.files.syntax.emit import text_value

        return f"{key}: {text_value(value)}"
    if key in ("moves", "instead") and value:
        return f"{key}:\n{indented(block_list(value), 2)}"
    return f"{key}: {expect_text(value) if key == 'expect' else flow(value)}\n"


def indented(text: str, columns: int) -> str:
    return indent(text, " " * columns, lambda line: line != "\n")


def expect_text(expect: Mapping[str, object]) -> str:
    """Return the value of an `expect`, on one line."""
    written = {key: _expected(value) for key, value in expect.items()}
    if "checksum" in written:
        written["checksum"] = f'"{written["checksum"]}"'  # others could read it as a number
    return flow(written)


def _expected(value: object) -> object:
    if isinstance(value, tuple):
        return list(map(_expected, value))
    if isinstance(value, str) and not re.fullmatch(r"[A-Za-z0-9]+([ -][a-z0-9]+)*", value):
        return quoted_text(value)
    return value


def flow(value: object) -> str:
    """Return a value in YAML's flow style. Any text in it must need no quotes, or have them."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{name}: {flow(item)}" for name, item in value.items()) + "}"
    return f"[{', '.join(map(flow, value))}]" if isinstance(value, list) else spelled(value)


def quoted_text(text: str) -> str:
    from terrace_cli.files.syntax.emit import text_line

    return text_line(text)
