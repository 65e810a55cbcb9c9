"""What a teacher's text says of the cards is true of the board that it is shown with."""

import re
from collections import Counter

import pytest

from terrace_cli.game.cards import PACK
from terrace_cli.game.record import Record
from terrace_cli.solver.chains import chain_of, chains
from terrace_cli.solver.reserve import cards_lacking
from tests.course.taking import DECISIONS, EXERCISES

ALL = EXERCISES | DECISIONS
CARDS = {card.face: card for card in PACK}
CARD = "([2-9TJQKA][♠♥♦♣])"


def tops(view):
    return [pile[-1] for pile in view.foundations if pile and len(pile) < 13]


def holds(view):
    """Each held foundation's top card, with the reserve card that it waits for."""
    return [
        (each.number is not None and view.foundations[each.number][-1], view.reserve[each.held_for])
        for row in chains(view).values()
        for each in row
        if each.rivals
    ]


def lies_over(view, upper, lower):
    piles = view.reserve, view.waste, *view.tableau
    return any(upper in pile[pile.index(lower) + 1 :] for pile in piles if lower in pile)


PLACES = {
    rf"{CARD} (?:on|stays on|that stayed on) t(\d)": (
        lambda view, card, pile: card in view.tableau[int(pile) - 1]
    ),
    rf"reserve's (?:top card, )?{CARD}": lambda view, card: card in view.reserve,
    rf"{CARD} (?:in|on top of) the reserve": lambda view, card: card in view.reserve,
    rf"waste's {CARD}": lambda view, card: card in view.waste,
    rf"{CARD} (?:in|on top of) the waste": lambda view, card: card in view.waste,
    rf"(?:foundation|one) at {CARD}": lambda view, card: card in tops(view),
    rf"held for {CARD}": lambda view, card: card in [held for _, held in holds(view)],
    rf"{CARD}→{CARD}": lambda view, top, card: (top, card) in holds(view),
}
OTHER_CLAIMS = {
    rf"held for the reserve's {CARD}": lambda view, card: card in [held for _, held in holds(view)],
    rf"{CARD} needs (\d)": lambda view, card, count: cards_lacking(view, card) == int(count),
    rf"{CARD} (?:is|are all) in chain (.)": lambda view, card, chain: chain_of(view, card) == chain,
    rf"{CARD} (?:lies over|covers the) {CARD}": lies_over,
    rf"{CARD}(?: first, which lies| from) under {CARD}": lambda view, *two: lies_over(
        view, *two[::-1]
    ),
}


def texts(exercise):
    """Yield each text with the view beside it."""
    start = exercise.deal.start.view
    yield exercise.deal.notes, start
    yield exercise.idea, start
    for line in exercise.tempting:
        yield exercise.warning, Record(exercise.deal, line[:-1]).end.view
    yield exercise.moral, Record(exercise.deal, exercise.answer).end.view


def in_sight(view):
    stock = view.stock if view.stock_seen else ()
    return Counter([*view.reserve, *view.waste, *stock, *tops(view), *sum(view.tableau, ())])


def claims_in(text, patterns):
    for pattern, is_true in patterns.items():
        for found in re.finditer(pattern, text):
            yield found[0], is_true, [CARDS.get(each, each) for each in found.groups()]


@pytest.mark.parametrize("exercise", ALL.values(), ids=ALL)
def test_places_needs_chains_and_holds_are_as_the_text_says(exercise):
    untrue = [
        words
        for text, view in texts(exercise)
        for words, is_true, details in claims_in(text, PLACES | OTHER_CLAIMS)
        if not is_true(view, *details)
    ]
    assert untrue == []


@pytest.mark.parametrize("exercise", ALL.values(), ids=ALL)
def test_each_card_is_in_sight_and_a_twin_is_given_its_place(exercise):
    # A small exercise may tell what its few hidden cards will do.
    stock = exercise.deal.start.stock
    unclear = []
    for text, view in texts(exercise):
        placed = {card for *_, details in claims_in(text, PLACES) for card in details}
        for card in map(CARDS.get, re.findall(CARD, text)):
            copies = in_sight(view)[card] or (len(stock) <= 5 and card in stock)
            if copies != 1 and card not in placed:
                unclear.append((card, copies, text))
    assert unclear == []


@pytest.mark.parametrize("exercise", ALL.values(), ids=ALL)
def test_notation_appears_only_as_something_to_type(exercise):
    for text, _ in texts(exercise):
        assert not re.search(r"\b[2-9TJQKA][SHDC]\b|\b(t\d|w|r)-(t\d|f)\b", text)
