"""Which card goes on which."""

from collections.abc import Sequence

from terrace_cli.game.cards import PACK, RANKS, Card, Pile
from terrace_cli.game.rules import Build


def _neighbours(build: Build, card: Card, step: int) -> Pile:
    same_rank = PACK[(card.rank + step) % len(RANKS) :: len(RANKS)]
    if build is Build.SUIT:
        return (same_rank[card.suit],)
    return tuple(other for other in same_rank if other.red != card.red)


ABOVE = {build: {card: _neighbours(build, card, +1) for card in PACK} for build in Build}
"""`ABOVE[build][card]`: the cards that follow it on a foundation, or hold it on the tableau."""
BELOW = {build: {card: _neighbours(build, card, -1) for card in PACK} for build in Build}
"""`BELOW[build][card]`: the cards that hold it on a foundation, or follow it on the tableau."""


def either(neighbours: Pile) -> str:
    """An entry of `ABOVE` or `BELOW` in words: "a red 9" or "the 9♥"."""
    card = neighbours[0]
    if len(neighbours) == 1:
        return f"the {card.face}"
    return f"a {'red' if card.red else 'black'} {RANKS[card.rank]}"


def foundation_for(build: Build, foundations: Sequence[Pile], card: Card) -> int | None:
    """The leftmost foundation that accepts `card`. Until the base is set, any card starts one."""
    first = foundations[0]
    if not first or card.rank == first[0].rank:
        return foundations.index(()) if () in foundations else None
    # Only a base card could follow the top of a full foundation, so no length is checked.
    holders = BELOW[build][card]
    for index, pile in enumerate(foundations):
        if pile and pile[-1] in holders:
            return index
    return None
