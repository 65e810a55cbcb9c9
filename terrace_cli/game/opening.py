"""Laying out a deck for the start of a game."""

from itertools import chain

from terrace_cli.game.cards import Pile
from terrace_cli.game.position import Position
from terrace_cli.game.rules import Rules
from terrace_cli.game.shuffle import deck_of_seed
from terrace_cli.game.unknown_stock import with_stock


def dealt_sizes(rules: Rules) -> dict[str, int]:
    """Return how many cards go to each place before the stock, in the order of dealing."""
    piles = rules.offered if rules.base.is_offered else rules.piles
    return {"reserve": rules.reserve, "tableau": piles, "foundations": int(rules.base.is_dealt)}


def dealt_cards(rules: Rules, deck: Pile) -> dict[str, Pile]:
    dealt = {}
    for place, size in dealt_sizes(rules).items():
        dealt[place], deck = deck[:size], deck[size:]
    return dealt | {"stock": deck}


def opening(rules: Rules, deck: Pile) -> Position:
    dealt = dealt_cards(rules, deck)
    piles = tuple((card,) for card in dealt["tableau"])
    table = Position(
        rules,
        reserve=dealt["reserve"],
        tableau=piles + ((),) * (rules.piles - len(piles)),
        foundations=(dealt["foundations"],) + ((),) * (rules.foundation_count - 1),
        waste=(),
        stock=(),
    )
    return with_stock(table, dealt["stock"])


def deal(rules: Rules, seed: int) -> Position:
    return opening(rules, deck_of_seed(rules.decks, seed))


def is_opening(position: Position) -> bool:
    """Return whether `position` could be a fresh deal, before any move."""
    deck = chain(position.reserve, *position.tableau, *position.foundations, position.stock)
    return not position.waste and opening(position.rules, tuple(deck)) == position
