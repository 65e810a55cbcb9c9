"""Where the cards of a move end up on the table."""

from typing import NamedTuple

from terrace_cli.game.layout import Layout
from terrace_cli.game.moves import DRAW, FOUNDATION, RESERVE, STOCK, WASTE, Move, is_tableau
from terrace_cli.game.position import View


class Spot(NamedTuple):
    """A card's place and its index in that pile. At `FOUNDATION`, the index is the foundation's."""

    place: int
    number: int


def moved_cards(before: View, move: Move, after: View) -> frozenset[Spot]:
    """Return where the cards lie that `move` moved, turned or brought in as fills."""
    spots = {Spot(place, 0) for place in filled_piles(before, move, after)}
    if move == DRAW:
        spots |= {Spot(WASTE, number) for number in range(len(before.waste), len(after.waste))}
    elif move.card and (spot := landing(before, move)):
        spots.add(spot)
    return frozenset(spots)


def every_spot(view: View) -> list[Spot]:
    """Return where each card lies that is not on a foundation."""
    places = RESERVE, WASTE, STOCK, *range(len(view.tableau))
    return [Spot(place, number) for place in places for number in range(len(view.pile(place)))]


def filled_piles(before: Layout, move: Move, after: Layout) -> list[int]:
    """Return the piles that were filled automatically after `move`."""
    return [
        place
        for place, pile in enumerate(after.tableau)
        if pile and place != move.target and len(before.tableau[place]) == (place == move.source)
    ]


def landing(view: View, move: Move) -> Spot | None:
    """Return where a legal move would put its card, or None for a draw or a redeal."""
    if is_tableau(move.target):
        return Spot(move.target, len(view.tableau[move.target]))
    number = view.foundation_for(move.card) if move.card else None
    return None if number is None else Spot(FOUNDATION, number)
