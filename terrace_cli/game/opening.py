"""Laying out a deck for the start of a game."""

from terrace_cli.game.cards import Pile
from terrace_cli.game.position import Position
from terrace_cli.game.rules import Base, Rules
from terrace_cli.game.shuffle import new_deck, shuffled


def opening(rules: Rules, deck: Pile) -> Position:
    """Deal from the front of `deck`: the reserve, the tableau, then any base card."""
    tableau_end = rules.reserve + rules.piles_dealt
    stock_start = tableau_end + 1 if rules.base is Base.DEALT else tableau_end
    dealt_piles = tuple((card,) for card in deck[rules.reserve : tableau_end])
    return Position(
        rules,
        reserve=deck[: rules.reserve],
        tableau=dealt_piles + ((),) * (rules.piles - rules.piles_dealt),
        foundations=(deck[tableau_end:stock_start],) + ((),) * (rules.foundation_count - 1),
        waste=(),
        stock=deck[stock_start:],
    )


def deal(rules: Rules, seed: int) -> Position:
    return opening(rules, shuffled(new_deck(rules.decks), seed))
