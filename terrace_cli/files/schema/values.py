"""The kinds of value that a key may have. Each is a reader and a JSON Schema, side by side."""

import re
from collections.abc import Callable, Collection, Mapping
from typing import Any, NamedTuple

from terrace_cli.files.diagnostics import Code
from terrace_cli.files.schema import lists
from terrace_cli.files.syntax.document import Document
from terrace_cli.files.syntax.nodes import Node, Scalar, described, items_of, word_of
from terrace_cli.game.cards import (
    OUTLINED_SUIT_SYMBOLS,
    RANKS,
    SUIT_SYMBOLS,
    SUITS,
    UNKNOWN,
    read_card,
)
from terrace_cli.game.rules.games import GAME_NAMES, UnknownGameError, Variant, find_rules
from terrace_cli.text import (
    did_you_mean,
    fold,
    listed,
    printable,
    quoted,
    read_boolean,
    read_integer,
)

Schema = Mapping[str, object]


class Shape(NamedTuple):
    """A kind of value: how to read it, and its JSON Schema."""

    read: Callable[[Document, str, Node], Any]
    """Returns the typed value of a key, or reports its fault and returns None."""
    schemas: list[Schema]
    """One for each form that the value may take."""


def whole_number(low: int, high: int) -> Shape:
    def convert(text: str) -> int | None:
        number = read_integer(text)
        return number if number is not None and low <= number <= high else None

    expected = f"a whole number from {low} to {high}" if low < high else str(low)
    return _word(expected, convert, [{"type": "integer", "minimum": low, "maximum": high}])


def one_of(choices: Collection[str]) -> Shape:
    def convert(text: str) -> str | None:
        return fold(text) if fold(text) in choices else None

    return _word(listed(choices, "or"), convert, [{"enum": list(choices)}], choices)


def _word(
    expected: str,
    convert: Callable[[str], object],
    schemas: list[Schema],
    choices: Collection[str] = (),
) -> Shape:
    def read(document: Document, key: str, node: Node) -> object:
        text = word_of(node)
        value = convert(text)
        if value is None:
            message = f"{key} must be {expected}, not {described(node)}"
            advice = did_you_mean(text, choices) or _without_separators(text, convert)
            document.report(Code.BAD_VALUE, node, f"{message}; {advice}" if advice else message)
        return value

    return Shape(read, schemas)


def _without_separators(text: str, convert: Callable[[str], object]) -> str | None:
    """Return advice for a number that a spreadsheet wrote as 1,000 or 42.0."""
    bare = re.sub(r"\.0*$|[,_ ](?=\d{3})", "", text)
    return None if convert(bare) is None else f"write just {printable(bare.strip())}"


def _read_text(document: Document, key: str, node: Node) -> str | None:
    if isinstance(node, Scalar):
        return node.value
    message = f"{key} must be text, not {described(node)}; put it in quotes"
    document.report(Code.BAD_VALUE, node, message)
    return None


def check_text_is_whole(document: Document, node: Node) -> None:
    """Warn of text that YAML cuts at a #, as in "title: Club night #3"."""
    if comment := document.comment_on(node):
        message = f"{cut_off(comment)}; put the whole text in quotes"
        document.report(Code.CUT_BY_COMMENT, node, message)


def cut_off(comment: str) -> str:
    return f"# starts a comment, so {quoted(comment)} is left out"


def _read_tags(document: Document, key: str, node: Node) -> list[str | None]:
    return [_read_text(document, "a tag", tag) for tag in items_of(node)]


def _read_game(document: Document, key: str, node: Node) -> Variant | None:
    if not word_of(node):
        document.report(Code.BAD_VALUE, node, f"{key} must be a game's name, not {described(node)}")
        return None
    try:
        return find_rules(word_of(node))
    except UnknownGameError as error:
        document.report(Code.UNKNOWN_GAME, node, str(error))
        return None


def _checksum(text: str) -> str | None:
    return text.lower() if re.fullmatch(_CHECKSUM, text.lower()) else None


def _rank(text: str) -> int | None:
    card = read_card(text + SUITS[0]) or read_card(f"{text} of clubs")
    return card.rank if card else None


_CHECKSUM = "[0-9a-f]{8}"
_RANK = f"(?:10|[{RANKS}{RANKS.lower()}])"
_SYMBOL = f"[{SUIT_SYMBOLS}{OUTLINED_SUIT_SYMBOLS}][\ufe0e\ufe0f]?"
_CARD = f"(?:{_RANK}(?:[{SUITS}{SUITS.lower()}]|{_SYMBOL})|{_SYMBOL}{_RANK})"
_END_OF_WORD = r"(?![^\s,;#])"
_GAP = r"[\s,;]|#[^\n]*(?![^\n])"
_EMPTY = "|".join(map(re.escape, lists.EMPTY_WORDS))
_CARDS = f"(?:(?:{_CARD}|{_EMPTY}){_END_OF_WORD}|{_GAP})*"
_CARD_TEXT: Schema = {"type": "string", "pattern": f"^{_CARDS}$"}
_STOCK_TEXT: Schema = {"type": "string", "pattern": f"^{_CARDS}(?:{UNKNOWN}(?:{_GAP})*)?$"}
_TOPS_TEXT: Schema = {
    "type": "string",
    "pattern": f"^(?:(?:{_CARD}|{_EMPTY}|{lists.FULL_WORD}){_END_OF_WORD}|{_GAP})*$",
}
_NOTHING: Schema = {"type": "null"}
_PILE: list[Schema] = [_CARD_TEXT, {"type": "array", "items": {"anyOf": [_CARD_TEXT, _NOTHING]}}]
_ROW: list[Schema] = [_CARD_TEXT, {"type": "array", "items": {"anyOf": [*_PILE, _NOTHING]}}]
_FOUNDATIONS: list[Schema] = [
    _TOPS_TEXT,
    {"type": "array", "items": {"anyOf": [*_PILE, {"enum": [lists.FULL_WORD]}, _NOTHING]}},
    {"enum": [lists.REST]},
]
_TEXT: Schema = {"type": "string"}
_ANY_TEXT: list[Schema] = [_TEXT, {"type": "number"}, {"type": "boolean"}]
MOVE_SCHEMAS: list[Schema] = [_TEXT, {"type": "integer"}]  # a bare number is a tableau pile
_MOVES: list[Schema] = [
    *MOVE_SCHEMAS,
    {"type": "array", "items": {"anyOf": [*MOVE_SCHEMAS, _NOTHING]}},
]

BOOLEAN = _word("true or false", read_boolean, [{"type": "boolean"}], ("true", "false"))
RANK = _word(f"a rank ({' '.join(RANKS)})", _rank, [{"enum": [*RANKS, "10", *range(2, 11)]}])
CHECKSUM = _word("8 hex digits", _checksum, [{"type": "string", "pattern": f"^{_CHECKSUM}$"}])
FREE_TEXT = Shape(_read_text, _ANY_TEXT)
TAGS = Shape(_read_tags, [*_ANY_TEXT, {"type": "array", "items": {"anyOf": _ANY_TEXT}}])
FILE_NAME = Shape(_read_text, [_TEXT])
GAME = Shape(_read_game, [{"enum": list(GAME_NAMES)}])
PILE = Shape(lists.read_pile, _PILE)
STOCK = Shape(
    lists.read_stock, [_STOCK_TEXT, {"type": "array", "items": {"anyOf": [_STOCK_TEXT, _NOTHING]}}]
)
ROW = Shape(lists.read_row, _ROW)
FOUNDATIONS = Shape(lists.read_foundations, _FOUNDATIONS)
ANY_MAPPING = Shape(lambda *_: None, [{"type": "object"}])  # its contents are not read
LINES = Shape(lists.read_lines, [*MOVE_SCHEMAS, {"type": "array", "items": {"anyOf": _MOVES}}])
