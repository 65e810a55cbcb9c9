"""The cards and the moves in a value, whether it is a YAML list or text."""

import re
from collections.abc import Iterator
from itertools import islice

from terrace_cli.files.diagnostics import Code
from terrace_cli.files.limits import MAX_MOVES, MAX_VALUES
from terrace_cli.files.syntax.document import Document
from terrace_cli.files.syntax.locate import unfolded
from terrace_cli.files.syntax.nodes import (
    Items,
    Node,
    Pairs,
    Text,
    Word,
    described,
    is_null,
    word_of,
)
from terrace_cli.game.cards import CARD_IN_WORDS, FACE_DOWN, PACK, UNKNOWN, Card, read_card
from terrace_cli.text import fold, plain

REST = "rest"
TOO_MANY_MOVES = f"this passes the limit of {MAX_MOVES:,} moves"
_TOO_MANY_CARDS = f"these cards pass the limit of {MAX_VALUES:,} values"

ListedPile = tuple[Card | None, ...]
"""None stands for a word that is no card; it is reported once the missing cards are known."""

# Each skips separators and comments, then takes one word or one move.
_CARD = re.compile(rf"(?>[\s,;]+|#.*)*+({CARD_IN_WORDS}|[^\s,;#]*)")
# A number such as "2." starts another move, even where YAML has joined their lines.
_MOVE = re.compile(r"(?>[\s,;]+|#.*)*+((?>[^\s,;#]++|(?<=[-])[^\S\n]|[^\S\n](?![0-9]++[.)]\s))*+)")
_AS_WRITTEN = {card.text: card for card in PACK}
_LONGEST_PILE = 2_000  # characters: four decks, with room to spare
_LONGEST_CARD = 40


def read_pile(document: Document, key: str, node: Node) -> ListedPile | None:
    if isinstance(node, Text) and len(node.value) <= _LONGEST_PILE:
        # Nearly every pile is spelled as the program writes it, and then no places are needed.
        cards = tuple(map(_AS_WRITTEN.get, node.value.split()))
        if all(cards):
            return cards
    if not _is_text_or_texts(document, node, f"{key} must be cards, such as 7H 8S"):
        return None
    words = list(islice(card_words(document, node), MAX_VALUES + 1))
    if len(words) > MAX_VALUES:
        raise document.halt(Code.TOO_LARGE, node, _TOO_MANY_CARDS)
    return tuple(read_card(word.text[:_LONGEST_CARD]) for word in words)


def read_stock(document: Document, key: str, node: Node) -> ListedPile | None:
    """It ends in `FACE_DOWN` if its last word is "unknown"."""
    pile = read_pile(document, key, node)
    if pile and pile[-1] is None:
        *_, last = card_words(document, node)
        if fold(last.text[:_LONGEST_CARD]) == UNKNOWN:
            return (*pile[:-1], FACE_DOWN)
    return pile


def read_row(document: Document, key: str, node: Node) -> list[ListedPile] | None:
    """A list of piles, or text that gives one card to each."""
    if not isinstance(node, Items):
        cards = read_pile(document, key, node)
        return None if cards is None else [(card,) for card in cards]
    row, count = [], 0
    for item in node.items:
        if (pile := read_pile(document, f"a pile of the {key}", item)) is not None:
            row.append(pile)
            count += len(pile)
        if count > MAX_VALUES:
            raise document.halt(Code.TOO_LARGE, node, _TOO_MANY_CARDS)
    return row if len(row) == len(node.items) else None


def read_foundations(document: Document, key: str, node: Node) -> list[ListedPile] | str | None:
    if isinstance(node, Text) and fold(word_of(node)) == REST:
        return REST
    return read_row(document, key, node)


def read_move_list(document: Document, key: str, node: Node) -> list[Word] | None:
    node = _without_labels(node)
    if not _is_text_or_texts(document, node, f"{key} must be moves, such as 7H w-t3"):
        return None
    moves = list(islice(_words(_MOVE, document, node), MAX_MOVES + 1))
    if len(moves) > MAX_MOVES:
        raise document.halt(Code.TOO_LARGE, moves[-1], TOO_MANY_MOVES)
    return moves


def read_lines(document: Document, key: str, node: Node) -> list[list[Word]] | None:
    """Each entry is one move, or a line of them."""
    lines, count = [], 0
    for entry in node.items if isinstance(node, Items) else [node]:
        if (line := read_move_list(document, f"an entry of {key}", entry)) == []:
            document.report(Code.BAD_VALUE, entry, f"this entry of {key} has no move")
        lines.append(line or [])
        if (count := count + len(lines[-1])) > MAX_MOVES:
            raise document.halt(Code.TOO_LARGE, entry, TOO_MANY_MOVES)
    if isinstance(node, Text) and len(lines[0]) > 1:
        message = f"{key} must be a list: [w t2, r] is two moves to try, and [[w t2, r]] one line"
        document.report(Code.BAD_VALUE, node, message)
    return lines


def _without_labels(node: Node) -> Node:
    """YAML reads "Move 1: AH f" as a mapping."""
    items = []
    for item in node.items if isinstance(node, Items) else [node]:
        pairs = item.pairs if isinstance(item, Pairs) else []
        is_labelled = pairs and all(
            re.fullmatch(r"move-\d+", fold(word_of(key))) for key, _ in pairs
        )
        items += [move for _, move in pairs] if is_labelled else [item]
    return node if items == [node] else Items(node.start, items)


def card_words(document: Document, node: Node) -> Iterator[Word]:
    """The word for each card of a pile or a row of piles, in order."""
    return _words(_CARD, document, node)


def _is_text_or_texts(document: Document, node: Node, expected: str) -> bool:
    items = node.items if isinstance(node, Items) else [node]
    misfits = [item for item in items if not isinstance(item, Text)]
    for item in misfits:
        cause = ' (": " makes one)' if isinstance(item, Pairs) else " inside a list"
        document.report(Code.BAD_VALUE, item, f"{expected}, not {described(item)}{cause}")
    return not misfits


def _words(pattern: re.Pattern[str], document: Document, node: Node) -> Iterator[Word]:
    if isinstance(node, Items):
        for item in node.items:
            yield from _words(pattern, document, item)
    elif isinstance(node, Text) and not is_null(node):
        if node.style == ">" and "#" in node.value:
            node = unfolded(document.text, node)  # or the comment would swallow the lines after it
        for match in pattern.finditer(node.value):
            if plain(match[1][:_LONGEST_CARD]):
                yield Word(node, match.start(1), match[1].rstrip())
