"""Reads `moves`, where an entry is the text of moves, or a mapping that annotates one move."""

from itertools import chain
from typing import NamedTuple

from terrace_cli.files.diagnostics import Code
from terrace_cli.files.limits import MAX_MOVES
from terrace_cli.files.schema import lists, values
from terrace_cli.files.schema.expect import CHECKPOINT_KEY, CHECKPOINT_PILES
from terrace_cli.files.schema.mappings import Entries, Key, mapping_schema, name_among, read_entries
from terrace_cli.files.syntax.document import Document
from terrace_cli.files.syntax.nodes import (
    Mapping,
    Node,
    Scalar,
    Sequence,
    Word,
    described,
    is_null,
    items_of,
)
from terrace_cli.game.annotations import LINE_CLAIMS, MAX_VARIATION_DEPTH
from terrace_cli.game.cards import HOW_TO_WRITE_A_CARD
from terrace_cli.text import did_you_mean, one_line, quoted


class AnnotatedEntry(NamedTuple):
    """An entry that is a mapping."""

    word: Word
    keys: Entries
    variations: list[list["MoveEntry"]]


MoveEntry = Word | AnnotatedEntry


def _read_move(document: Document, key: str, node: Node) -> Word | None:
    if not isinstance(node, Scalar):
        message = f"{key} must be one move, such as 7H w-t3, not {described(node)}"
        document.report(Code.BAD_VALUE, node, message)
        return None
    words = lists.read_move_list(document, key, node) or []
    if len(words) == 1:
        return words[0]
    message = f"{key} must be one move; give any other an entry of its own"
    document.report(Code.BAD_VALUE, words[1] if words else node, message)
    return None


def _read_note(document: Document, key: str, node: Node) -> str | None:
    text: str | None = values.FREE_TEXT.read(document, key, node)
    if text is None or not isinstance(node, Scalar):
        return None
    values.check_text_is_whole(document, node)
    if word := document.dropped_word(node):
        message = f"YAML drops {quoted(word)} at the start of a text; put the whole text in quotes"
        document.report(Code.BAD_VALUE, node, message)
    # Whether a note ends in a line break depends on how the file was saved.
    return text.rstrip() or None


def _read_variation_nodes(document: Document, key: str, node: Node) -> list[Sequence] | None:
    items = items_of(node)
    misfit = next((item for item in items if not isinstance(item, Sequence)), None)
    if misfit is None:
        return [item for item in items if isinstance(item, Sequence)]
    if isinstance(misfit, Mapping):
        fix = 'start each with two dashes, as in "- - move: draw"'
    else:
        moves = one_line(", ".join(item.value for item in items if isinstance(item, Scalar)))
        fix = f'for one variation, write "{key}: [[{moves}]]"'
    message = f"{key} is a list of variations, and each is a list of moves; {fix}"
    document.report(Code.BAD_VALUE, misfit, message)
    return None


_LINE: values.Schema = {"$ref": "#/definitions/line"}
_NOTE = values.Shape(_read_note, values.FREE_TEXT.schemas)

MOVE_KEYS = {
    "move": Key(
        values.Shape(_read_move, values.MOVE_SCHEMAS),
        "The move, and after it any mark: !, ?, !!, ??, !? or ?!.",
    ),
    "note": Key(
        _NOTE,
        "What you have to say about the move. Quote it if it holds # or a colon.",
        other_names=("comment", "comments", "annotation", "remark", "remarks", "text", "why"),
    ),
    "review": Key(_NOTE, "What terrace review said about the move. A new review replaces it."),
    "instead": Key(
        values.Shape(_read_variation_nodes, [{"type": "array", "items": _LINE}]),
        "Variations: each is a list like moves, and is played in place of this move.",
        other_names=("variation", "variations", "alternative", "alternatives", "better", "or"),
    ),
    "expect": CHECKPOINT_KEY,
}

_MISPLACED = {"mark": 'write the mark straight after the move, as in "move: draw?!"'}

_ENTRY_SCHEMAS = [
    *values.MOVE_SCHEMAS,
    {"type": "null"},
    {**mapping_schema(MOVE_KEYS), "required": ["move"]},
]
DEFINITIONS = {"line": {"type": "array", "items": {"anyOf": _ENTRY_SCHEMAS}}}
"""The part of the JSON Schema that refers to itself."""


class _Reader:
    """Reads the moves of one document, and counts them with those of its variations."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self._count = 0

    def line(self, node: Node, depth: int) -> list[MoveEntry]:
        entries: list[MoveEntry] = []
        for item in items_of(lists.without_labels(node)):
            if isinstance(item, Scalar):
                words = lists.move_words(self._document, item)
                self._add_to_count(words)
                entries += words
            elif isinstance(item, Sequence):
                message = (
                    "a list of moves cannot hold another; "
                    'to make this one a variation, put it under a move\'s "instead"'
                )
                self._document.report(Code.BAD_VALUE, item, message)
            elif entry := self._annotated(item, depth):
                entries.append(entry)
        return entries

    def _annotated(self, node: Mapping, depth: int) -> AnnotatedEntry | None:
        document = self._document
        given = [name_among(MOVE_KEYS, key) for key, value in node.pairs if not is_null(value)]
        if "move" not in given:
            document.report(Code.BAD_VALUE, node, _why_no_move(node))
            return None
        keys = read_entries(document, node, MOVE_KEYS, "a move", _MISPLACED)
        if checkpoint := keys.value("expect"):
            self._check_checkpoint(checkpoint)
        variations = [self._variation(each, depth + 1) for each in keys.value("instead") or ()]
        if (word := keys.value("move")) is None:
            return None
        self._add_to_count([word])
        return AnnotatedEntry(word, keys, variations)

    def _variation(self, node: Sequence, depth: int) -> list[MoveEntry]:
        if depth > MAX_VARIATION_DEPTH:
            message = f"this passes the limit of {MAX_VARIATION_DEPTH} variations within each other"
            raise self._document.halt(Code.TOO_LARGE, node, message)
        problems = len(self._document.problems)
        line = self.line(node, depth)
        if not line and len(self._document.problems) == problems:
            self._document.report(Code.BAD_VALUE, node, "this variation has no move; delete it")
        return line

    def _check_checkpoint(self, checkpoint: Entries) -> None:
        for name, (_, node, value) in checkpoint.items():
            if name in LINE_CLAIMS:
                self._add_to_count([word for line in value for word in line])
            elif name in CHECKPOINT_PILES and value:
                cards = chain(*value) if name == "tableau" else value
                for card, word in zip(cards, lists.card_words(self._document, node), strict=True):
                    if card is None:
                        message = f"{quoted(word.text)} is not a card; {HOW_TO_WRITE_A_CARD}"
                        self._document.report(Code.UNKNOWN_CARD, word, message)

    def _add_to_count(self, words: list[Word]) -> None:
        room = MAX_MOVES - self._count
        if len(words) > room:
            raise self._document.halt(Code.TOO_LARGE, words[room], lists.TOO_MANY_MOVES)
        self._count += len(words)


def _why_no_move(node: Mapping) -> str:
    names = [name_among(MOVE_KEYS, key) for key, _ in node.pairs]
    if not names or "move" in names:
        return 'this entry needs its move, as in "move: draw"'
    name, (key, value) = names[0], node.pairs[0]
    if name in MOVE_KEYS or any(name in each.other_names for each in MOVE_KEYS.values()):
        return (
            f"this entry has no move; if {quoted(name)} is about the move above, delete "
            'its dash, and start that move\'s entry with "- move:"'
        )
    if advice := did_you_mean(name, ["move"]):
        return f"{described(key)} is not a key of a move; {advice}"
    if is_null(value):
        return "a move takes no colon after it"
    move = one_line(key.value) if isinstance(key, Scalar) else "draw"
    return f'a move cannot hold ": "; to annotate it, write "- move: {move}" and then "note:"'


def _read_moves(document: Document, _key: str, node: Node) -> list[MoveEntry]:
    return _Reader(document).line(node, depth=0)


MOVES_KEY = Key(
    values.Shape(_read_moves, [*values.MOVE_SCHEMAS, _LINE]),
    "The moves made, such as 7H w-t3, draw or redeal. To annotate one, make it a mapping.",
)
