"""Checks that a file holds each card once for each deck, in piles of the right sizes."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from terrace_cli.files.diagnostics import Code
from terrace_cli.files.schema.fields import Fields
from terrace_cli.files.schema.misspelled import missing_clause, some_of
from terrace_cli.files.syntax.nodes import Word, file_order
from terrace_cli.game.cards import FACE_DOWN, PACK, Card, Pile
from terrace_cli.game.opening import dealt_cards
from terrace_cli.game.shuffle import deck_of_seed, new_deck, shuffled
from terrace_cli.text import listed

_DECKS_HOLD = ("one deck holds 1", "two decks hold 2", "three decks hold 3", "four decks hold 4")
_MOST_REPORTED_APART = 4  # more surplus cards than this are one mistake, such as a doubled line


class WrongSize(NamedTuple):
    """A pile or row of the wrong size, not yet reported."""

    key: str
    message: str
    excess: int = 0
    """How many cards too many it has, or too few if negative."""


def check_counts(fields: Fields, sizes: list[WrongSize]) -> set[Card]:
    """Report wrong counts and sizes, and return the cards that are surplus or missing.

    A card dropped or doubled also changes the size of its pile, but is reported only once.
    """
    counts = _counts(fields)
    decks = fields.rules.decks
    if not sizes and list(counts.values()) == [decks] * len(PACK):
        return set()
    missing = _missing(fields)
    surplus = {card: count - decks for card, count in counts.items() if count > decks}
    if surplus:
        overlong = _overlong_pile(fields, Counter(surplus), sizes)
        _report_surplus(fields, list(surplus), missing, overlong)
        sizes = [size for size in sizes if size.key != overlong]
    elif missing:
        sizes = _report_missing(fields, missing, sizes)
    for key, message, _ in sizes:
        entry = fields.entries.get(key)
        fields.document.report(Code.PILE_SIZE, entry.key if entry else None, message)
    return {*surplus, *missing}


def unlisted_cards(fields: Fields) -> list[Card]:
    """Return a new pack, in order, without the first copy of each listed card."""
    to_remove = _counts(fields)
    unlisted = []
    for card in new_deck(fields.rules.decks):
        if to_remove[card]:
            to_remove[card] -= 1
        else:
            unlisted.append(card)
    return unlisted


def cards_under_stock(fields: Fields, unlisted: list[Card]) -> Pile:
    """Return the unlisted cards: shuffled by `fill`, or face down for an unknown stock."""
    if fields.entries.has_unknown_stock:
        return (FACE_DOWN,) * len(unlisted) if unlisted[1:] else tuple(unlisted)
    return shuffled(unlisted, fields.entries.value("fill")) if "fill" in fields.entries else ()


def _counts(fields: Fields) -> Counter[Card]:
    return Counter(sum(fields.cards.values(), ()))


def _missing(fields: Fields) -> list[Card]:
    return sorted(unlisted_cards(fields)) if fields.entries.lists_every_card else []


def _report_missing(fields: Fields, missing: list[Card], sizes: list[WrongSize]) -> list[WrongSize]:
    """Report the missing cards, and return the wrong sizes that are still to be reported."""
    clause = missing_clause(missing)
    short = [size for size in sizes if size.excess == -len(missing) and size.key in fields.entries]
    if short:
        named = short[0]._replace(message=f"{short[0].message}; {clause}")
        return [named if size is short[0] else size for size in sizes]
    absent = [size.key for size in sizes if size.key not in fields.entries]
    cause = f", and there is no {listed(absent, 'or')}" if absent else ""
    total = fields.rules.card_count
    message = (
        f"{clause}: the file lists {total - len(missing)} of {total} cards{cause}; "
        'list the rest, let "fill: 1" deal them, or end the stock in "unknown"'
    )
    last_pile = list(fields.cards)[-1]
    fields.document.report(Code.CARD_COUNT, fields.entries[last_pile].key, message)
    return [size for size in sizes if size.key not in absent]


def _overlong_pile(fields: Fields, surplus: Counter[Card], sizes: list[WrongSize]) -> str | None:
    """Return the key of the pile that is too long by exactly the surplus cards, if any is."""
    for key, _, excess in sizes:
        if excess == surplus.total() and surplus <= Counter(fields.cards[key]):
            return key
    return None


def _report_surplus(
    fields: Fields, surplus: list[Card], missing: list[Card], overlong: str | None
) -> None:
    decks = fields.rules.decks
    hold = _DECKS_HOLD[decks - 1]
    ending = f"; {missing_clause(missing)}" if missing else ""
    copies = _copies(fields, overlong)
    if len(surplus) > _MOST_REPORTED_APART:
        words = [copies[card][decks] for card in surplus]
        first = min(words, key=file_order)
        message = f"{some_of(surplus)} appear too often: {hold} of each card{ending}"
        fields.document.report(Code.CARD_COUNT, first, message)
        return
    for card in surplus:
        words = copies[card]
        others = listed(
            fields.document.where(word) for word in sorted(words[:decks], key=file_order)
        )
        message = f"{card} appears {len(words)} times, but {hold} (also at {others}){ending}"
        message += _advice_from_seed(fields, words, missing)
        fields.document.report(Code.CARD_COUNT, words[decks], message)


def _advice_from_seed(fields: Fields, copies: list[Word], missing: list[Card]) -> str:
    """Return a clause that names the missing card which the seed deals in a copy's place, or ""."""
    differences = list(differences_from_seed(fields)) if missing else []
    if len(differences) <= _MOST_REPORTED_APART:
        for word, due in differences:
            if word in copies and due in missing:
                return f"; the seed deals {due} at {fields.document.where(word)}"
    return ""


def _copies(fields: Fields, overlong: str | None) -> dict[Card, list[Word]]:
    """Return the words for each card. The overlong pile's come last, so that they are reported."""
    copies = defaultdict(list)
    for key in sorted(fields.cards, key=lambda key: key == overlong):
        for card, word in zip(fields.cards[key], fields.words(key), strict=True):
            copies[card].append(word)
    return copies


def differences_from_seed(fields: Fields) -> Iterator[tuple[Word, Card]]:
    """Yield each listed card that differs from the seed's, with the card that the seed deals."""
    if "seed" not in fields.entries or fields.entries.value("midgame"):
        return
    deck = deck_of_seed(fields.rules.decks, fields.entries.value("seed"))
    dealt = dealt_cards(fields.rules, deck) | {"deck": deck}
    for key, cards in fields.cards.items():
        for word, card, due in zip(fields.words(key), cards, dealt.get(key, ()), strict=False):
            if card is not due:
                yield word, due
