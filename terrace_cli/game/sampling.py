"""Filling in the hidden cards of a view, to make a full position."""

from collections.abc import Iterable

from terrace_cli.game.cards import FACE_DOWN, Card, Pile
from terrace_cli.game.position import Position, View


def with_hidden_cards(view: View, cards: Iterable[Card]) -> Position:
    """Return the position that has `cards`, an order of `view.unseen`, in the face-down places.

    The stock takes them first, from its next card on. Any others go where the view's own moves
    have turned a card without seeing it.
    """
    supply = iter(cards)

    def filled(pile: Pile) -> Pile:
        return tuple(next(supply) if card is FACE_DOWN else card for card in pile)

    stock, waste, tableau = filled(view.stock), filled(view.waste), tuple(map(filled, view.tableau))
    return Position(
        view.rules, view.reserve, tableau, view.foundations, waste, stock, view.redeals_used
    )
