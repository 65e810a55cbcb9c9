"""The rules and the order of the cards as small integers, which stay fixed during a search."""

from terrace_cli.game.cards import FACE_DOWN, Card, Pile
from terrace_cli.game.layout import Layout
from terrace_cli.game.safety import has_safe_moves
from terrace_cli.solver.core.constants import (
    MAX_CARDS,
    MAX_FILLERS,
    MAX_RESERVE,
    PLACES,
    RESERVE,
    TABLEAU,
    WASTE,
)
from terrace_cli.solver.support import check_supported

# Clubs, diamonds, hearts, spades, renumbered so that the low bit is the colour.
_SUIT_BITS = (0, 1, 3, 2)


class Frame:
    """The part of a position that no move changes.

    A card is `rank * 4 + suit`. Where both builds alternate colours only the colour is kept,
    so positions that differ by swapping hearts and diamonds are one position.

    The foundations fall into *chains* whose members can take the same cards: one for each suit,
    or one for each colour of base card. Waste and stock together are the *talon*, whose cards
    never change order.
    """

    def __init__(self, layout: Layout) -> None:
        check_supported(layout)
        rules = layout.rules
        self.cards = rules.card_count
        self.piles = rules.piles
        self.base_offered = rules.base.is_offered
        self.foundations_in_suit = rules.foundations.in_suit
        self.tableau_in_suit = rules.tableau.in_suit
        self.suits_mix = self.foundations_in_suit and not self.tableau_in_suit
        self.chains = 4 if self.foundations_in_suit else 2
        self.per_chain = rules.foundation_count // self.chains
        # The groups of features that the net adds up; see `inputs`.
        self.groups = self.chains + 2 * self.suits_mix
        self.reserve_builds = rules.may_build(RESERVE)
        self.draw = rules.draw
        self.redeals = rules.redeals
        self.strict = rules.strict_redeal and rules.redeals > 0
        self.reserve_in_order = rules.reserve_only_to_foundations
        self.has_safe_moves = has_safe_moves(rules)

        self.talon_fills = rules.spaces.talon_fills
        self.filler_count = len(rules.spaces.filled_from)
        self.fillers = [0] * MAX_FILLERS
        self.is_filler = [0] * PLACES
        for index, place in enumerate(rules.spaces.filled_from):
            self.fillers[index] = place
            self.is_filler[place] = True
        self.reserve_fills_space = rules.may_fill_space(RESERVE)
        self.waste_fills_space = rules.may_fill_space(WASTE)
        self.pile_fills_space = rules.may_fill_space(TABLEAU)

        self.reserve = [0] * MAX_RESERVE
        for index, card in enumerate(layout.reserve):
            self.reserve[index] = self.encode(card)
        self.talon = [0] * MAX_CARDS
        self.talon_size = len(layout.waste) + len(layout.stock)
        self.hidden = len(layout.stock) if layout.stock[:1] == (FACE_DOWN,) else 0
        for index, card in enumerate(layout.waste if self.hidden else layout.waste + layout.stock):
            self.talon[index] = self.encode(card)

    def lay_stock(self, cards: Pile) -> None:
        """Put `cards` in the hidden places of the talon, the next to be turned first."""
        place = self.talon_size - self.hidden
        for card in cards:
            self.talon[place] = self.encode(card)
            place += 1

    def encode(self, card: Card) -> int:
        suit = _SUIT_BITS[card.suit]
        return card.rank * 4 + (
            suit if self.foundations_in_suit or self.tableau_in_suit else suit & 1
        )
