"""How a move changes a game, as the cards lie or as its player sees it."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property, reduce
from itertools import chain
from typing import Any, NamedTuple, Self

from terrace_cli.game.cards import FACE_DOWN, PACK, RANKS, Card, Pile, card_names
from terrace_cli.game.ending import Status, status_of
from terrace_cli.game.layout import Layout
from terrace_cli.game.legality import legal_moves, refusal
from terrace_cli.game.moves import (
    FOUNDATION,
    REDEAL,
    RESERVE,
    STOCK,
    WASTE,
    IllegalMoveError,
    Move,
)


class Playable(Layout):
    """A layout on which moves can be made: the base of `Position` and `View`."""

    @cached_property
    def legal(self) -> tuple[Move, ...]:
        return tuple(legal_moves(self))

    @cached_property
    def status(self) -> Status:
        return status_of(self)

    @cached_property
    def view(self) -> "View":
        """What the player sees."""
        stock = self.stock if self.stock_seen else (FACE_DOWN,) * len(self.stock)
        piles = self.reserve, self.tableau, self.foundations, self.waste
        return View(self.rules, *piles, stock, self.redeals_used)

    @cached_property
    def unseen(self) -> Pile:
        """The cards that are `FACE_DOWN` here, in the order of a new pack."""
        shown = chain(self.reserve, self.waste, self.stock, *self.tableau, *self.foundations)
        return tuple((Counter(PACK * self.rules.decks) - Counter(shown)).elements())

    @property
    def can_play_waste(self) -> bool:
        """Whether the top card of the waste has a move."""
        return any(move.card and move.source == WASTE for move in self.legal)

    def after(self, move: Move) -> Self:
        """Return the game after `move` and its automatic fills. Raises `IllegalMoveError`."""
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

    def makes_progress(self, move: Move) -> bool:
        """Return whether `move` does more than shift a card between two tableau piles."""
        return self.after(move).progress > self.progress

    def turned_by(self, moves: Sequence[Move]) -> Pile:
        """Return the cards that a move, or a run of draws, takes from the stock, with fills."""
        stock = self.waste if moves[0] == REDEAL else self.stock
        return stock[: len(stock) - len(reduce(View.after, moves, self.view).stock)]

    def as_dict(self) -> dict[str, Any]:
        return {
            "status": self.status.value,
            "score": self.score,
            "base": None if self.base is None else RANKS[self.base],
            "redeals_used": self.redeals_used,
            "reserve": card_names(self.reserve),
            "tableau": [card_names(pile) for pile in self.tableau],
            "foundations": [card_names(pile) for pile in self.foundations],
            "waste": card_names(self.waste),
            "stock": card_names(self.stock),
            "legal": [str(move) for move in self.legal],
        }

    def _moved(self, card: Card, source: int, target: int) -> Self:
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
            index = self.foundation_for(card)
            assert index is not None
            foundations = _with_pile(foundations, index, (*foundations[index], card))
        else:
            tableau = _with_pile(tableau, target, (*tableau[target], card))
        return type(self)(
            self.rules, reserve, tableau, foundations, waste, stock, self.redeals_used
        )

    def _drawn(self) -> Self:
        count = self.rules.draw
        return self._turned(self.waste + self.stock[:count], self.stock[count:], self.redeals_used)

    def _redealt(self) -> Self:
        return self._turned((), self.waste, self.redeals_used + 1)

    def _turned(self, waste: Pile, stock: Pile, redeals_used: int) -> Self:
        return type(self)(
            self.rules, self.reserve, self.tableau, self.foundations, waste, stock, redeals_used
        )


class View(Playable):
    """What the player sees: until a redeal, every card of the stock is `FACE_DOWN`.

    Code that must not peek takes a view. A card that a view's own move turns stays face down.
    """

    @property
    def has_turned_blindly(self) -> bool:
        """Whether a move made on this view has turned a hidden card, which stays face down."""
        return FACE_DOWN in chain(self.waste, *self.tableau, self.stock if self.stock_seen else ())

    def as_dict(self) -> dict[str, Any]:
        shown = super().as_dict() | {"stock_size": len(self.stock)}
        return shown if self.stock_seen else shown | {"stock": None}


class Position(Playable):
    """Where every card lies."""

    def require_known(self) -> None:
        """Raise `UnknownStockError` if this is an `UnknownStockPosition`."""


class Step(NamedTuple):
    """A move, or a run of draws, with the views before and after it."""

    before: View
    move: Move
    after: View

    @property
    def turns_hidden_card(self) -> bool:
        return not self.before.stock_seen and len(self.after.stock) < len(self.before.stock)

    def allows(self, move: Move) -> bool:
        """Return whether `move` is legal after this step, and was not before it."""
        return move in self.after.legal and move not in self.before.legal


def _with_pile(piles: tuple[Pile, ...], index: int, pile: Pile) -> tuple[Pile, ...]:
    changed = list(piles)
    changed[index] = pile
    return tuple(changed)
