"""How a move changes a game, as the cards lie or as its player sees it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, reduce
from itertools import chain
from typing import Any, Self

from terrace_cli.errors import TerraceError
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
    UnnamedCardError,
)
from terrace_cli.text import plural


class UnknownStockError(TerraceError, ValueError):
    """A question that takes every card, about a game in which some are not known."""


class Playable(Layout):
    """What a `Position` and a `View` share: both can be played on."""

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

    def after(self, move: Move) -> Self:
        """The game after `move` and its automatic fills. Raises `IllegalMoveError`."""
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
        """False just for a move between tableau piles that sets off no fill."""
        return self.after(move).progress > self.progress

    def turned_by(self, moves: Sequence[Move]) -> Pile:
        """The cards that one move, or a run of draws, takes from the stock, fills included."""
        stock = self.waste if moves[0] == REDEAL else self.stock
        return stock[: len(stock) - len(reduce(View.after, moves, self.view).stock)]

    def knowing(self, cards: Pile) -> Self:
        """The same game, where the first face-down cards of the stock are `cards`."""
        named = iter(cards)
        stock = (next(named, card) if card is FACE_DOWN else card for card in self.stock)
        return replace(self, stock=tuple(stock))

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
        """Whether a move of its own has left a card face down where the player would see it."""
        return FACE_DOWN in chain(self.waste, *self.tableau, self.stock if self.stock_seen else ())

    def as_dict(self) -> dict[str, Any]:
        shown = super().as_dict() | {"stock_size": len(self.stock)}
        return shown if self.stock_seen else shown | {"stock": None}


class Position(Playable):
    """How the cards lie.

    Of a game that is played elsewhere, the stock ends in cards that nobody knows. They are
    `FACE_DOWN`, and no move may turn one until `knowing` has named it.
    """

    @property
    def is_known(self) -> bool:
        return not self.stock or self.stock[-1] is not FACE_DOWN

    def require_named(self, moves: Sequence[Move]) -> None:
        if FACE_DOWN in (turned := self.turned_by(moves)):
            raise unnamed_cards(moves, turned)

    def require_known(self) -> None:
        if not self.is_known:
            raise UnknownStockError(f'{why_unknown(self)}; "hint" needs only what you can see')

    def after(self, move: Move) -> Self:
        following = Playable.after(self, move)
        if not self.is_known and len(following.stock) < len(self.stock):
            self.require_named([move])
        return following

    def knowing(self, cards: Pile) -> Self:
        """The last unknown card is worked out."""
        position = super().knowing(cards)
        return (
            Playable.knowing(position, position.unseen) if len(position.unseen) == 1 else position
        )

    def forgetting(self, count: int) -> Self:
        """The same game, where the last `count` cards of the stock are not known."""
        known = self.stock[: max(len(self.stock) - count, 0)]
        blanks = (FACE_DOWN,) * (len(self.stock) - len(known))
        return replace(self, stock=known + blanks).knowing(()) if blanks else self

    def as_dict(self) -> dict[str, Any]:
        return super().as_dict() if self.is_known else self.view.as_dict()


def why_unknown(position: Position) -> str:
    return f"{len(position.unseen)} cards of the stock are unknown, and the solver needs them all"


def unnamed_cards(moves: Sequence[Move], turned: Pile) -> UnnamedCardError:
    blanks = " ".join("CARD" if card is FACE_DOWN else card.text for card in turned)
    move = f"{moves[0]} x{len(moves)}" if moves[1:] else moves[0]
    unknown = plural(turned.count(FACE_DOWN), "unknown card")
    return UnnamedCardError(f'this turns {unknown}; say which, as in "{move} shows {blanks}"')


def _with_pile(piles: tuple[Pile, ...], index: int, pile: Pile) -> tuple[Pile, ...]:
    changed = list(piles)
    changed[index] = pile
    return tuple(changed)
