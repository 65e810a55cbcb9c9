"""Whether a file holds each card once for each deck, in piles of the right sizes."""

from collections import Counter, defaultdict
from typing import NamedTuple

from terrace_cli.files.findings import Findings, file_order
from terrace_cli.files.form import Form
from terrace_cli.files.lists import REST, card_spans
from terrace_cli.files.misspelled import missing_clause, some_of
from terrace_cli.files.nodes import Span
from terrace_cli.files.problems import Code
from terrace_cli.files.seeds import differences_from_seed
from terrace_cli.game.cards import PACK, Card
from terrace_cli.game.shuffle import new_deck
from terrace_cli.game.words import listed

_DECKS_HOLD = ("one deck holds 1", "two decks hold 2", "three decks hold 3", "four decks hold 4")
_MOST_REPORTED_APART = 4  # more surplus cards than this are one mistake, such as a doubled line


class WrongSize(NamedTuple):
    key: str
    message: str
    excess: int = 0
    """How many cards too many it has, or too few if negative."""


def check_counts(findings: Findings, form: Form, sizes: list[WrongSize]) -> set[Card]:
    """Returns the cards that there are too many or too few of.

    A card dropped or doubled also changes the size of its pile, but is reported only once.
    """
    counts = _counts(form)
    decks = form.rules.decks
    if not sizes and list(counts.values()) == [decks] * len(PACK):
        return set()
    missing = _missing(form)
    surplus = {card: count - decks for card, count in counts.items() if count > decks}
    if surplus:
        swollen = _swollen_by(form, Counter(surplus), sizes)
        _report_surplus(findings, form, list(surplus), missing, swollen)
        sizes = [size for size in sizes if size.key != swollen]
    elif missing:
        sizes = _report_missing(findings, form, missing, sizes)
    for key, message, _ in sizes:
        entry = form.entries.get(key)
        findings.add(Code.PILE_SIZE, entry.key if entry else None, message)
    return {*surplus, *missing}


def unlisted_cards(form: Form) -> list[Card]:
    """In the order of a new pack, from which each listed card removes its first copy."""
    to_remove = _counts(form)
    unlisted = []
    for card in new_deck(form.rules.decks):
        if to_remove[card]:
            to_remove[card] -= 1
        else:
            unlisted.append(card)
    return unlisted


def _counts(form: Form) -> Counter[Card]:
    return Counter(sum(form.cards.values(), ()))


def _missing(form: Form) -> list[Card]:
    if "fill" in form.entries or form.entries.value("foundations") is REST:
        return []
    return sorted(unlisted_cards(form))


def _report_missing(
    findings: Findings, form: Form, missing: list[Card], sizes: list[WrongSize]
) -> list[WrongSize]:
    """Returns the wrong sizes that are still to be reported."""
    clause = missing_clause(missing)
    short = [size for size in sizes if size.excess == -len(missing) and size.key in form.entries]
    if short:
        named = short[0]._replace(message=f"{short[0].message}; {clause}")
        return [named if size is short[0] else size for size in sizes]
    absent = [size.key for size in sizes if size.key not in form.entries]
    cause = f", and there is no {listed(absent, 'or')}" if absent else ""
    total = form.rules.card_count
    message = (
        f"{clause}: the file lists {total - len(missing)} of {total} cards{cause}; "
        'list the rest, or let "fill: 1" deal them'
    )
    last_pile = list(form.cards)[-1]
    findings.add(Code.CARD_COUNT, form.entries[last_pile].key, message)
    return [size for size in sizes if size.key not in absent]


def _swollen_by(form: Form, surplus: Counter[Card], sizes: list[WrongSize]) -> str | None:
    """The pile that is too long by just the surplus cards."""
    for key, _, excess in sizes:
        if excess == surplus.total() and surplus <= Counter(form.cards[key]):
            return key
    return None


def _report_surplus(
    findings: Findings, form: Form, surplus: list[Card], missing: list[Card], swollen: str | None
) -> None:
    decks = form.rules.decks
    hold = _DECKS_HOLD[decks - 1]
    ending = f"; {missing_clause(missing)}" if missing else ""
    copies = _copies(findings, form, swollen)
    if len(surplus) > _MOST_REPORTED_APART:
        words = [copies[card][decks] for card in surplus]
        first = min(words, key=file_order)
        message = f"{some_of(surplus)} appear too often: {hold} of each card{ending}"
        findings.add(Code.CARD_COUNT, first, message)
        return
    for card in surplus:
        words = copies[card]
        others = listed(findings.where(word) for word in sorted(words[:decks], key=file_order))
        message = f"{card} appears {len(words)} times, but {hold} (also at {others}){ending}"
        message += _seeds_view(findings, form, words, missing)
        findings.add(Code.CARD_COUNT, words[decks], message)


def _seeds_view(findings: Findings, form: Form, copies: list[Span], missing: list[Card]) -> str:
    """The copies all look alike, but a seed can tell which of them took a missing card's place."""
    differences = list(differences_from_seed(findings.source, form)) if missing else []
    if len(differences) <= _MOST_REPORTED_APART:
        for word, due in differences:
            if word in copies and due in missing:
                return f"; the seed deals {due} at {findings.where(word)}"
    return ""


def _copies(findings: Findings, form: Form, swollen: str | None) -> dict[Card, list[Span]]:
    """Where each card is listed. Copies in a swollen pile come last, as the ones to blame."""
    copies = defaultdict(list)
    for key in sorted(form.cards, key=lambda key: key == swollen):
        words = card_spans(findings.source, form.entries[key].node)
        for card, word in zip(form.cards[key], words, strict=True):
            copies[card].append(word)
    return copies
