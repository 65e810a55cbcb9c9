"""Where the cards lie, and what follows from that without a move being made."""

from dataclasses import dataclass

from terrace_cli.game.cards import FACE_DOWN, Card, Pile
from terrace_cli.game.moves import RESERVE, STOCK, WASTE
from terrace_cli.game.rules import MAX_CARDS, Rules

# What each card adds to `Layout.progress` by where it lies; on the tableau it adds nothing.
PROGRESS_AT_HOME, PROGRESS_IN_RESERVE, PROGRESS_IN_WASTE, PROGRESS_IN_STOCK = 1, -1, -1, -2
# More than is lost by putting every card back from the waste into the stock.
PROGRESS_OF_REDEAL = MAX_CARDS + 1


@dataclass(frozen=True)
class Layout:
    """The cards of a game, pile by pile.

    Each pile has its top card last, but the stock has its next card first.
    `tableau` and `foundations` hold their empty piles too, and started foundations come first.
    """

    rules: Rules
    reserve: Pile
    tableau: tuple[Pile, ...]
    foundations: tuple[Pile, ...]
    waste: Pile
    stock: Pile
    redeals_used: int = 0

    @property
    def base(self) -> int | None:
        """The rank that starts the foundations, once it is set."""
        first = self.foundations[0]
        return first[0].rank if first else None

    @property
    def score(self) -> int:
        return sum(map(len, self.foundations))

    @property
    def progress(self) -> int:
        """A measure that every move raises, except a shift of a card between tableau piles."""
        return (
            PROGRESS_AT_HOME * self.score
            + PROGRESS_IN_RESERVE * len(self.reserve)
            + PROGRESS_IN_WASTE * len(self.waste)
            + PROGRESS_IN_STOCK * len(self.stock)
            + PROGRESS_OF_REDEAL * self.redeals_used
        )

    @property
    def awaits_offer(self) -> bool:
        """Whether the base has yet to be picked from the offered cards."""
        return not self.foundations[0] and self.rules.base.is_offered

    @property
    def redeals_left(self) -> int:
        return self.rules.redeals - self.redeals_used

    @property
    def stock_seen(self) -> bool:
        """Whether the player has seen the stock, on an earlier pass."""
        return self.redeals_used > 0

    @property
    def on_strict_pass(self) -> bool:
        """Whether a draw has to wait for an empty waste."""
        return self.rules.strict_redeal and self.stock_seen and not self.redeals_left

    @property
    def space_filler(self) -> int | None:
        """The place from which a space would now be filled automatically, if any."""
        return next(filter(self.pile, self.rules.spaces.filled_from), None)

    def pile(self, place: int) -> Pile:
        """Return the cards at any place but `FOUNDATION`."""
        if place == WASTE:
            return self.waste
        if place == RESERVE:
            return self.reserve
        return self.stock if place == STOCK else self.tableau[place]

    def top(self, place: int) -> Card | None:
        """Return the card on top of the reserve, the waste or a tableau pile."""
        pile = self.pile(place)
        return pile[-1] if pile else None

    def free_cards(self) -> list[tuple[int, Card]]:
        """Return each place that a card could be played from, with that card."""
        piles = ((RESERVE, self.reserve), (WASTE, self.waste), *enumerate(self.tableau))
        return [(place, pile[-1]) for place, pile in piles if pile and pile[-1] is not FACE_DOWN]

    def foundation_for(self, card: Card) -> int | None:
        """Return the index of the leftmost foundation that accepts `card`, if any does."""
        return self.rules.foundations.foundation_for(self.foundations, card)
