"""Where every card lies, and how a move changes that."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from terrace_cli.game.building import foundation_for
from terrace_cli.game.cards import RANKS, Card, Pile
from terrace_cli.game.ending import Status, status_of
from terrace_cli.game.legality import legal_moves, refusal
from terrace_cli.game.moves import FOUNDATION, RESERVE, STOCK, WASTE, IllegalMoveError, Move
from terrace_cli.game.rules import Base, Rules, Spaces

# The piles that fill a space automatically, in order of preference.
_FILLERS: dict[Spaces, tuple[int, ...]] = {
    Spaces.WASTE: (),
    Spaces.AUTO_WASTE: (WASTE, STOCK),
    Spaces.AUTO_STOCK: (STOCK, WASTE),
    Spaces.AUTO_STOCK_ONLY: (STOCK,),
    Spaces.AUTO_RESERVE: (RESERVE,),
}


@dataclass(frozen=True)
class Position:
    """Each pile has its top card last, but the stock has its next card first.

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
    def awaits_offer(self) -> bool:
        """Whether the base has yet to be picked from the offered cards."""
        return not self.foundations[0] and self.rules.base is Base.OFFERED

    @property
    def redeals_left(self) -> int:
        return self.rules.redeals - self.redeals_used

    @property
    def stock_seen(self) -> bool:
        return self.redeals_used > 0

    @property
    def on_strict_pass(self) -> bool:
        """Whether a draw has to wait for an empty waste."""
        return self.rules.strict_redeal and self.stock_seen and not self.redeals_left

    @property
    def space_filler(self) -> int | None:
        """The place from which a space would now be filled automatically, if any."""
        return next((place for place in _FILLERS[self.rules.spaces] if self.pile(place)), None)

    @cached_property
    def legal(self) -> tuple[Move, ...]:
        return tuple(legal_moves(self))

    @cached_property
    def status(self) -> Status:
        return status_of(self)

    def pile(self, place: int) -> Pile:
        """The cards at any place but `FOUNDATION`."""
        if place == WASTE:
            return self.waste
        if place == RESERVE:
            return self.reserve
        return self.stock if place == STOCK else self.tableau[place]

    def top(self, place: int) -> Card | None:
        """The card on top of the reserve, the waste or a tableau pile."""
        pile = self.pile(place)
        return pile[-1] if pile else None

    def free_cards(self) -> Iterator[tuple[int, Card]]:
        """Each place that a card could be played from, with that card."""
        piles = ((RESERVE, self.reserve), (WASTE, self.waste), *enumerate(self.tableau))
        return ((place, pile[-1]) for place, pile in piles if pile)

    def refusal(self, move: Move) -> str | None:
        """Why `move` is illegal here, in the player's words; None if it is legal."""
        return refusal(self, move)

    def after(self, move: Move) -> "Position":
        """The position after `move` and its automatic fills. Raises `IllegalMoveError`."""
        if reason := refusal(self, move):
            raise IllegalMoveError(reason)
        card, source, target = move
        if card is not None:
            position = self._moved(card, source, target)
        else:
            position = self._drawn() if source == STOCK else self._redealt()
        while () in position.tableau:
            filler = STOCK if self.awaits_offer else position.space_filler
            if filler is None:
                break
            card = position.pile(filler)[0 if filler == STOCK else -1]
            position = position._moved(card, filler, position.tableau.index(()))
        return position

    def as_dict(self) -> dict[str, Any]:
        return {
            "status": self.status.value,
            "score": self.score,
            "base": None if self.base is None else RANKS[self.base],
            "redeals_used": self.redeals_used,
            "reserve": _texts(self.reserve),
            "tableau": [_texts(pile) for pile in self.tableau],
            "foundations": [_texts(pile) for pile in self.foundations],
            "waste": _texts(self.waste),
            "stock": _texts(self.stock),
            "legal": [str(move) for move in self.legal],
        }

    def _moved(self, card: Card, source: int, target: int) -> "Position":
        reserve, tableau, foundations = self.reserve, self.tableau, self.foundations
        waste, stock = self.waste, self.stock
        if source == WASTE:
            waste = waste[:-1]
        elif source == RESERVE:
            reserve = reserve[:-1]
        elif source == STOCK:
            stock = stock[1:]
        else:
            tableau = _with_pile(tableau, source, tableau[source][:-1])
        if target == FOUNDATION:
            index = foundation_for(self.rules.foundations, foundations, card)
            assert index is not None
            foundations = _with_pile(foundations, index, (*foundations[index], card))
        else:
            tableau = _with_pile(tableau, target, (*tableau[target], card))
        return Position(self.rules, reserve, tableau, foundations, waste, stock, self.redeals_used)

    def _drawn(self) -> "Position":
        count = self.rules.draw
        return self._turned(self.waste + self.stock[:count], self.stock[count:], self.redeals_used)

    def _redealt(self) -> "Position":
        return self._turned((), self.waste, self.redeals_used + 1)

    def _turned(self, waste: Pile, stock: Pile, redeals_used: int) -> "Position":
        return Position(
            self.rules, self.reserve, self.tableau, self.foundations, waste, stock, redeals_used
        )


def _with_pile(piles: tuple[Pile, ...], index: int, pile: Pile) -> tuple[Pile, ...]:
    changed = list(piles)
    changed[index] = pile
    return tuple(changed)


def _texts(pile: Pile) -> list[str]:
    return [card.text for card in pile]
