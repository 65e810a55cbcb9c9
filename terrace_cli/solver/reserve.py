"""What the reserve's cards need from the foundations."""

from collections import defaultdict

from terrace_cli.game.cards import Card, Pile
from terrace_cli.game.layout import Layout
from terrace_cli.game.rules import Rules
from terrace_cli.solver.chains import Chain, chain_of, height_of


def stranded(position: Layout) -> Card | None:
    """Return the first reserve card that can never be played, whatever the other cards do."""
    index = stranded_index(position)
    return None if index is None else position.reserve[index]


def stranded_index(position: Layout) -> int | None:
    """Return the index in the reserve of the first stranded card, or None."""
    if position.base is None or not position.rules.reserve_only_to_foundations:
        return None
    return _raise_for_reserve(position, _heights(position))


def score_to_clear(position: Layout) -> int | None:
    """Return the lowest score at which the whole reserve could be home, if any card could be had.

    Return None if a card is stranded, the base is not set, or reserve cards can go to the tableau.
    """
    if position.base is None or not position.rules.reserve_only_to_foundations:
        return None
    heights = _heights(position)
    if _raise_for_reserve(position, heights) is not None:
        return None
    return sum(map(sum, heights.values()))


def cards_lacking(position: Layout, card: Card) -> int | None:
    """Return how many cards the nearest foundation needs before `card`.

    Return None if every foundation has passed it, or the base is not set.
    """
    if position.base is None:
        return None
    height, chain = height_of(position, card), chain_of(position, card)
    gaps = [height - other - 1 for other in _heights(position)[chain] if other < height]
    return min(gaps, default=None)


def foundation_twins(rules: Rules, card: Card) -> Pile:
    """Return the cards that fit the same places on the foundations as `card`, itself included."""
    build = rules.foundations
    return build.below(build.above(card)[0])


def _raise_for_reserve(position: Layout, heights: dict[Chain, list[int]]) -> int | None:
    """Place each reserve card in turn, raising `heights`. Return the index of one that fails."""
    for index in reversed(range(len(position.reserve))):
        card = position.reserve[index]
        height, chain = height_of(position, card), chain_of(position, card)
        below = [other for other in heights[chain] if other < height]
        if not below:
            return index
        # The highest foundation that will do leaves the most room for the cards that follow.
        heights[chain][heights[chain].index(max(below))] = height
    return None


def _heights(position: Layout) -> dict[Chain, list[int]]:
    """Return the heights of each chain's foundations, with 0 for those yet to be started."""
    rules = position.rules
    per_chain = rules.decks * (1 if rules.foundations.in_suit else 2)
    heights: dict[Chain, list[int]] = defaultdict(lambda: [0] * per_chain)
    for pile in filter(None, position.foundations):
        chain = chain_of(position, pile[0])
        heights[chain][heights[chain].index(0)] = len(pile)
    return heights
