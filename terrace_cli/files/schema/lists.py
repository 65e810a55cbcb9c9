"""Reads the cards or the moves in a value, whether it is a YAML list or text."""

import re
from collections.abc import Iterator
from itertools import islice

from terrace_cli.files.diagnostics import Code
from terrace_cli.files.limits import MAX_MOVES, MAX_VALUES
from terrace_cli.files.syntax.document import Document
from terrace_cli.files.syntax.locate import unfolded
from terrace_cli.files.syntax.nodes import (
    Mapping,
    Node,
    Scalar,
    Sequence,
    Word,
    described,
    is_null,
    items_of,
    word_of,
)
from terrace_cli.game.cards import CARD_IN_WORDS, FACE_DOWN, PACK, UNKNOWN, Card, read_card
from terrace_cli.text import cleaned, fold, quoted

REST = "rest"
# The board draws an empty pile and a finished foundation with these words.
EMPTY_WORDS = ("··", "..")
FULL_WORD = "full"
TOO_MANY_MOVES = f"this passes the limit of {MAX_MOVES:,} moves"
_TOO_MANY_CARDS = f"these cards pass the limit of {MAX_VALUES:,} values"

ListedPile = tuple[Card | None, ...]
"""A pile as it is listed. None stands for a misspelled card, which is reported later."""


class _FullPile(ListedPile):
    """The type of `FULL`, which lists no card but must be told from an empty pile."""


FULL = _FullPile()

_PilesByWord = dict[str, ListedPile]
_EMPTY_PILES: _PilesByWord = dict.fromkeys(EMPTY_WORDS, ())
_WHOLE_PILES: _PilesByWord = {**_EMPTY_PILES, FULL_WORD: FULL}

# Each skips separators and comments, then takes one word or one move.
_CARD = re.compile(rf"(?>[\s,;]+|#.*)*+({CARD_IN_WORDS}|[^\s,;#]*)")
# A number such as "2." starts another move, even where YAML has joined their lines.
_MOVE = re.compile(r"(?>[\s,;]+|#.*)*+((?>[^\s,;#]++|(?<=[-])[^\S\n]|[^\S\n](?![0-9]++[.)]\s))*+)")
_AS_WRITTEN = {card.text: card for card in PACK}
_LONGEST_PILE = 2_000  # characters: four decks, with room to spare
_LONGEST_CARD = 40


def read_pile(document: Document, key: str, node: Node) -> ListedPile | None:
    """Return the cards of one pile."""
    return _read_pile(document, key, node, _EMPTY_PILES)


def read_stock(document: Document, key: str, node: Node) -> ListedPile | None:
    """Return the cards of the stock, ending in `FACE_DOWN` if its last word is "unknown"."""
    pile = read_pile(document, key, node)
    if pile and pile[-1] is None:
        *_, last = card_words(document, node)
        if _folded(last) == UNKNOWN:
            return (*pile[:-1], FACE_DOWN)
    return pile


def read_row(document: Document, key: str, node: Node) -> list[ListedPile] | None:
    """Return the piles of a list, or of text that has one card for each pile."""
    return _read_row(document, key, node, _EMPTY_PILES)


def read_foundations(document: Document, key: str, node: Node) -> list[ListedPile] | str | None:
    """Return `REST`, or a row in which a pile may be `FULL`."""
    if isinstance(node, Scalar) and fold(word_of(node)) == REST:
        return REST
    return _read_row(document, key, node, _WHOLE_PILES)


def _read_row(
    document: Document, key: str, node: Node, whole_piles: _PilesByWord
) -> list[ListedPile] | None:
    piles: Iterator[ListedPile | None]
    if isinstance(node, Sequence):
        name = f"a pile of the {key}"
        piles = (_read_pile(document, name, item, whole_piles) for item in node.items)
    elif isinstance(node, Mapping):
        message = f"{key} must be a list of piles, such as [QS JD, KH], not a mapping"
        document.report(Code.BAD_VALUE, node, message)
        return None
    elif (words := _pile_words(document, key, node)) is not None:
        piles = (_as_pile(document, [word], whole_piles) for word in words)
    else:
        return None
    row, count, is_faulty = [], 0, False
    for pile in piles:
        if pile is None:
            is_faulty = True
            continue
        row.append(pile)
        count += len(pile)
        if count > MAX_VALUES:
            raise document.halt(Code.TOO_LARGE, node, _TOO_MANY_CARDS)
    return None if is_faulty else row


def _read_pile(
    document: Document, key: str, node: Node, whole_piles: _PilesByWord
) -> ListedPile | None:
    if isinstance(node, Scalar) and len(node.value) <= _LONGEST_PILE:
        # Nearly every pile is spelled as the program writes it, and then no places are needed.
        cards = tuple(map(_AS_WRITTEN.get, node.value.split()))
        if all(cards):
            return cards
    words = _pile_words(document, key, node)
    return None if words is None else _as_pile(document, words, whole_piles)


def _pile_words(document: Document, key: str, node: Node) -> list[Word] | None:
    if not _is_text_or_texts(document, node, f"{key} must be cards, such as 7H 8S"):
        return None
    words = list(islice(_words(_CARD, document, node), MAX_VALUES + 1))
    if len(words) > MAX_VALUES:
        raise document.halt(Code.TOO_LARGE, node, _TOO_MANY_CARDS)
    return words


def _as_pile(document: Document, words: list[Word], whole_piles: _PilesByWord) -> ListedPile | None:
    if len(words) == 1 and _folded(words[0]) in whole_piles:
        return whole_piles[_folded(words[0])]
    if misplaced := next((word for word in words if _folded(word) in _WHOLE_PILES), None):
        meaning = "a finished foundation" if _folded(misplaced) == FULL_WORD else "an empty pile"
        message = f"{quoted(misplaced.text)} means {meaning}, so it cannot be part of this pile"
        document.report(Code.BAD_VALUE, misplaced, message)
        return None
    return tuple(read_card(word.text[:_LONGEST_CARD]) for word in words)


def _folded(word: Word) -> str:
    return fold(word.text[:_LONGEST_CARD])


def read_move_list(document: Document, key: str, node: Node) -> list[Word] | None:
    """Return the text of each move."""
    node = without_labels(node)
    if not _is_text_or_texts(document, node, f"{key} must be moves, such as 7H w-t3"):
        return None
    return move_words(document, node)


def move_words(document: Document, node: Node) -> list[Word]:
    """Return the text of each move in a scalar, or in a list of scalars."""
    moves = list(islice(_words(_MOVE, document, node), MAX_MOVES + 1))
    if len(moves) > MAX_MOVES:
        raise document.halt(Code.TOO_LARGE, moves[-1], TOO_MANY_MOVES)
    return moves


def read_lines(document: Document, key: str, node: Node) -> list[list[Word]] | None:
    """Return the moves of each entry, which is one move or a line of them."""
    lines, count = [], 0
    for entry in items_of(node):
        if (line := read_move_list(document, f"an entry of {key}", entry)) == []:
            document.report(Code.BAD_VALUE, entry, f"this entry of {key} has no move")
        lines.append(line or [])
        if (count := count + len(lines[-1])) > MAX_MOVES:
            raise document.halt(Code.TOO_LARGE, entry, TOO_MANY_MOVES)
    if isinstance(node, Scalar) and len(lines[0]) > 1:
        message = f"{key} must be a list: [w t2, r] is two moves to try, and [[w t2, r]] one line"
        document.report(Code.BAD_VALUE, node, message)
    return lines


def without_labels(node: Node) -> Node:
    """Return the moves without labels such as "Move 1:", which YAML reads as keys."""
    items = []
    for item in items_of(node):
        pairs = item.pairs if isinstance(item, Mapping) else []
        is_labelled = pairs and all(
            re.fullmatch(r"move-\d+", fold(word_of(key))) for key, _ in pairs
        )
        items += [move for _, move in pairs] if is_labelled else [item]
    return node if items == [node] else Sequence(node.start, items)


def card_words(document: Document, node: Node) -> Iterator[Word]:
    """Yield the word for each card of a pile or a row of piles, in order."""
    return (word for word in _words(_CARD, document, node) if _folded(word) not in _WHOLE_PILES)


def _is_text_or_texts(document: Document, node: Node, expected: str) -> bool:
    items = items_of(node)
    misfits = [item for item in items if not isinstance(item, Scalar)]
    for item in misfits:
        cause = ' (": " makes one)' if isinstance(item, Mapping) else " inside a list"
        document.report(Code.BAD_VALUE, item, f"{expected}, not {described(item)}{cause}")
    return not misfits


def _words(pattern: re.Pattern[str], document: Document, node: Node) -> Iterator[Word]:
    if isinstance(node, Sequence):
        for item in node.items:
            yield from _words(pattern, document, item)
    elif isinstance(node, Scalar) and not is_null(node):
        if node.style == ">" and "#" in node.value:
            node = unfolded(document.text, node)  # or the comment would swallow the lines after it
        for match in pattern.finditer(node.value):
            if cleaned(match[1][:_LONGEST_CARD]):
                yield Word(node, match.start(1), match[1].rstrip())
