"""Reports words that are not cards, with the card that each was probably meant to be."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import compress
from operator import not_

from terrace_cli.files.diagnostics import Code
from terrace_cli.files.limits import MAX_PROBLEMS_LISTED
from terrace_cli.files.schema.keys import PILE_KEYS
from terrace_cli.files.schema.lists import REST, ListedPile, card_words
from terrace_cli.files.schema.mappings import Entries
from terrace_cli.files.syntax.document import Document
from terrace_cli.files.syntax.nodes import Word
from terrace_cli.game.cards import (
    HOW_TO_WRITE_A_CARD,
    PACK,
    SUIT_SYMBOLS,
    SUITS,
    UNKNOWN,
    Card,
    foreign_rank_advice,
    read_card,
)
from terrace_cli.game.rules import Rules
from terrace_cli.game.shuffle import new_deck
from terrace_cli.text import cleaned, fold, listed, near_miss, quoted

_LONGEST_TYPO = 12
_MOST_NAMED = 6
_NUMBERED_RANKS = {"11": "J", "12": "Q", "13": "K", "1O": "T"}
_AS_LETTERS = str.maketrans(SUIT_SYMBOLS, SUITS)


def report_misspelled_cards(
    document: Document, entries: Entries, cards: Mapping[str, ListedPile], rules: Rules | None
) -> None:
    missing = _missing(entries, cards, rules)
    typos = [
        (name, typo)
        for name, pile in cards.items()
        for typo in _rejoined(
            list(compress(card_words(document, entries[name].node), map(not_, pile)))
        )
    ]
    # A way of writing that is not read is one mistake, however many cards show it.
    foreign = [typo for _, typo in typos if foreign_rank_advice(typo.text[:_LONGEST_TYPO])]
    unread = sum(pile.count(None) for pile in cards.values())
    is_widespread = len(typos) > 3 and 2 * unread >= sum(map(len, cards.values()))
    if foreign or is_widespread:
        group = [typo for _, typo in typos] if is_widespread else foreign
        first = (foreign or group)[0]
        others = f" (the first of {len(group):,} such words)" if len(group) > 1 else ""
        advice = foreign_rank_advice(first.text[:_LONGEST_TYPO]) or HOW_TO_WRITE_A_CARD
        message = f"{quoted(first.text)} is not a card{others}; {advice}"
        document.report(Code.UNKNOWN_CARD, first, message)
        return
    for number, (name, typo) in enumerate(typos):
        is_listed = number < MAX_PROBLEMS_LISTED  # the rest are only counted
        advice = _advice(typo.text[:_LONGEST_TYPO], name, missing) if is_listed else ""
        document.report(Code.UNKNOWN_CARD, typo, f"{quoted(typo.text)} is not a card; {advice}")


def missing_clause(cards: list[Card]) -> str:
    """Return a clause such as "7D and 8S are missing"."""
    return f"{some_of(cards)} {'is' if len(cards) == 1 else 'are'} missing"


def some_of(cards: list[Card]) -> str:
    """Return the cards as a phrase, with only a count for most of a long list."""
    if len(cards) > 2 * _MOST_NAMED + 1:
        return listed([*cards[:_MOST_NAMED], f"{len(cards) - _MOST_NAMED} more"])
    return listed(cards)


def _missing(entries: Entries, cards: Mapping[str, ListedPile], rules: Rules | None) -> list[Card]:
    """Return the cards that the file lacks, if it is meant to list them all."""
    is_all_read = not entries.misspelled and all(
        name in cards for name in entries if name in PILE_KEYS
    )
    if rules is None or not entries.lists_every_card or not is_all_read:
        return []
    unlisted = Counter(new_deck(rules.decks))
    for pile in cards.values():
        unlisted.subtract(card for card in pile if card)
    return list(unlisted.elements())


def _rejoined(typos: list[Word]) -> Iterator[Word]:
    """Yield the words, joining two that make one card, such as "10 H"."""
    waiting = typos[::-1]
    while waiting:
        typo = waiting.pop()
        if waiting and waiting[-1].node is typo.node:
            end = waiting[-1].offset + len(waiting[-1].text)
            both = typo.node.value[typo.offset : end] if end - typo.offset < _LONGEST_TYPO else ""
            if read_card(both.replace(" ", "")):
                waiting.pop()
                typo = typo._replace(text=both)
        yield typo


def _advice(word: str, key: str, missing: list[Card]) -> str:
    if key == "foundations" and near_miss(word, [REST]):
        return f'did you mean "{REST}"?'
    if near_miss(word, [UNKNOWN]) or fold(word) == UNKNOWN or ("?" in word and missing[1:]):
        return f'only the end of the stock can be left out, as in "stock: 5D 2C {UNKNOWN}"'
    if pair := _run_together(word):
        return f'did you mean "{pair}"?'
    guess = _guess(word, missing)
    if guess:
        return f'did you mean "{guess}"{", which is missing" if guess in missing else ""}?'
    return missing_clause(missing) if missing else HOW_TO_WRITE_A_CARD


def _run_together(word: str) -> str | None:
    for cut in (2, 3):
        first, second = read_card(word[:cut]), read_card(word[cut:].strip("./-"))
        if first and second:
            return f"{first} {second}"
    return None


def _guess(word: str, missing: list[Card]) -> Card | None:
    letters = cleaned(word).translate(_AS_LETTERS).upper()
    letters = "".join(filter(str.isalnum, letters)).replace("10", "T")
    respellings = (
        letters,
        _NUMBERED_RANKS.get(letters[:-1], "") + letters[-1:],
        "".join(dict.fromkeys(letters)),
    )
    respelled = next(filter(None, map(read_card, respellings)), None)
    if respelled and (respelled in missing or not missing):
        return respelled
    alike = [card for card in PACK if card in missing and set(card.text) & set(letters)]
    return alike[0] if len(alike) == 1 else None
