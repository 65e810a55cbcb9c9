"""The cards and the moves in a value, whether it is a YAML list or a stretch of text."""

import re
from collections.abc import Iterator
from itertools import islice

from terrace_cli.files.findings import Findings, Halt
from terrace_cli.files.limits import MAX_MOVES, MAX_VALUES
from terrace_cli.files.nodes import Items, Node, Pairs, Span, Text, described, is_null, word_of
from terrace_cli.files.places import Spot, unfolded
from terrace_cli.files.problems import Code
from terrace_cli.files.source import Source
from terrace_cli.game.cards import PACK, Card, read_card
from terrace_cli.game.words import fold

REST = "rest"

ListedPile = tuple[Card | None, ...]
"""None stands for a word that is no card; it is reported once the missing cards are known."""

# Each skips separators and comments, then takes one word or one move.
_CARD = re.compile(r"(?:[\s,;]+|#.*)*+([^\s,;#]*)")
_MOVE = re.compile(r"(?:[\s,]+|#.*)*+([^\n,#]*)")
_AS_WRITTEN = {card.text: card for card in PACK}
_LONGEST_PILE = 2_000  # characters: four decks, with room to spare
_LONGEST_CARD = 8


def read_pile(findings: Findings, key: str, node: Node) -> ListedPile | None:
    if isinstance(node, Text) and len(node.value) <= _LONGEST_PILE:
        # Nearly every pile is spelled as the program writes it, and then no places are needed.
        cards = tuple(map(_AS_WRITTEN.get, node.value.split()))
        if all(cards):
            return cards
    if not _is_text_or_texts(findings, node, f"{key} must be cards, such as 7H 8S"):
        return None
    words = _at_most(MAX_VALUES + 1, card_spans(findings.source, node))
    if len(words) > MAX_VALUES:
        raise _too_many_cards(findings, node)
    return tuple(read_card(word.text[:_LONGEST_CARD]) for word in words)


def read_row(findings: Findings, key: str, node: Node) -> list[ListedPile] | None:
    """A list of piles, or text that gives one card to each."""
    if not isinstance(node, Items):
        cards = read_pile(findings, key, node)
        return None if cards is None else [(card,) for card in cards]
    row, count = [], 0
    for item in node.items:
        if (pile := read_pile(findings, f"a pile of the {key}", item)) is not None:
            row.append(pile)
            count += len(pile)
        if count > MAX_VALUES:
            raise _too_many_cards(findings, node)
    return row if len(row) == len(node.items) else None


def read_foundations(findings: Findings, key: str, node: Node) -> list[ListedPile] | str | None:
    if isinstance(node, Text) and fold(word_of(node)) == REST:
        return REST
    return read_row(findings, key, node)


def read_move_list(findings: Findings, key: str, node: Node) -> list[Span] | None:
    if not _is_text_or_texts(findings, node, f"{key} must be moves, such as 7H w-t3"):
        return None
    moves = _at_most(MAX_MOVES + 1, _spans(_MOVE, findings.source, node))
    if len(moves) > MAX_MOVES:
        raise too_many_moves(findings, moves[-1])
    return moves


def card_spans(source: Source, node: Node) -> Iterator[Span]:
    """The word for each card of a pile or a row of piles, in order."""
    return _spans(_CARD, source, node)


def too_many_moves(findings: Findings, spot: Spot) -> Halt:
    return findings.halt(Code.TOO_LARGE, spot, f"this passes the limit of {MAX_MOVES:,} moves")


def _too_many_cards(findings: Findings, node: Node) -> Halt:
    message = f"these cards pass the limit of {MAX_VALUES:,} values"
    return findings.halt(Code.TOO_LARGE, node, message)


def _is_text_or_texts(findings: Findings, node: Node, expected: str) -> bool:
    items = node.items if isinstance(node, Items) else [node]
    misfits = [item for item in items if not isinstance(item, Text)]
    for item in misfits:
        cause = ' (": " makes one)' if isinstance(item, Pairs) else " inside a list"
        findings.add(Code.BAD_VALUE, item, f"{expected}, not {described(item)}{cause}")
    return not misfits


def _at_most(count: int, spans: Iterator[Span]) -> list[Span]:
    return list(islice(spans, count))


def _spans(pattern: re.Pattern[str], source: Source, node: Node) -> Iterator[Span]:
    if isinstance(node, Items):
        for item in node.items:
            yield from _spans(pattern, source, item)
    elif isinstance(node, Text) and not is_null(node):
        if node.style == ">" and "#" in node.value:
            node = unfolded(source, node)  # or the comment would swallow the lines after it
        for match in pattern.finditer(node.value):
            if match[1]:
                yield Span(node, match.start(1), match[1].rstrip())
