"""What the reserve's cards need from the foundations."""

from collections import defaultdict

from terrace_cli.game.cards import RANKS, Card
from terrace_cli.game.layout import Layout


def stranded(position: Layout) -> Card | None:
    """The first reserve card that can never be played, whatever the other cards do."""
    if position.base is None or not position.rules.reserve_only_to_foundations:
        return None
    heights = _heights(position)
    for card in reversed(position.reserve):
        height, kind = _slot(position, card)
        below = [other for other in heights[kind] if other < height]
        if not below:
            return card
        # The highest foundation that will do leaves the most room for the cards that follow.
        heights[kind][heights[kind].index(max(below))] = height
    return None


def cards_lacking(position: Layout, card: Card) -> int | None:
    """How many cards the nearest foundation needs before `card`; None if all have passed it."""
    if position.base is None:
        return None
    height, kind = _slot(position, card)
    gaps = [height - other - 1 for other in _heights(position)[kind] if other < height]
    return min(gaps, default=None)


def _slot(position: Layout, card: Card) -> tuple[int, int]:
    """The height at which `card` lies on a foundation, and the kind of foundation it must be.

    A foundation's kind is its suit or, where colours alternate, its first card's colour.
    """
    assert position.base is not None
    above_base = (card.rank - position.base) % len(RANKS)
    if position.rules.foundations.in_suit:
        return above_base + 1, card.suit
    return above_base + 1, (card.red + above_base) % 2


def _heights(position: Layout) -> dict[int, list[int]]:
    """The heights of the foundations of each kind, counting those yet to be started."""
    rules = position.rules
    of_each_kind = rules.decks * (1 if rules.foundations.in_suit else 2)
    heights: dict[int, list[int]] = defaultdict(lambda: [0] * of_each_kind)
    for pile in filter(None, position.foundations):
        _, kind = _slot(position, pile[0])
        heights[kind][heights[kind].index(0)] = len(pile)
    return heights
