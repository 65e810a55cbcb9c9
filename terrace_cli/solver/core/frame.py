"""What stays fixed during a search: the rules and the order of the cards, as small integers."""

from terrace_cli.game.cards import Card
from terrace_cli.game.position import Position
from terrace_cli.game.rules import Base, Build, Spaces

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

    def __init__(self, position: Position) -> None:
        rules = position.rules
        self.cards = rules.decks * 52
        self.piles = rules.piles
        self.base_offered = rules.base is Base.OFFERED
        self.foundations_in_suit = rules.foundations is Build.SUIT
        self.tableau_in_suit = rules.tableau is Build.SUIT
        self.suits_mix = self.foundations_in_suit and not self.tableau_in_suit
        self.chains = 4 if self.foundations_in_suit else 2
        self.per_chain = rules.decks * 4 // self.chains
        self.reserve_builds = rules.reserve_to_tableau
        self.draw = rules.draw
        self.redeals = rules.redeals
        self.strict = rules.strict_redeal and rules.redeals > 0

        spaces = rules.spaces
        self.fills_from_reserve = spaces is Spaces.AUTO_RESERVE
        self.fills_from_waste = spaces in (Spaces.AUTO_WASTE, Spaces.AUTO_STOCK)
        self.fills_from_stock = self.fills_from_waste or spaces is Spaces.AUTO_STOCK_ONLY
        self.fills_waste_first = spaces is Spaces.AUTO_WASTE
        self.reserve_in_order = not (self.reserve_builds or self.fills_from_reserve)

        self.reserve = [0] * 40
        for index, card in enumerate(position.reserve):
            self.reserve[index] = self.encode(card)
        self.talon = [0] * 208
        self.talon_size = len(position.waste) + len(position.stock)
        for index, card in enumerate(position.waste + position.stock):
            self.talon[index] = self.encode(card)

    def encode(self, card: Card) -> int:
        suit = _SUIT_BITS[card.suit]
        return card.rank * 4 + (
            suit if self.foundations_in_suit or self.tableau_in_suit else suit & 1
        )
