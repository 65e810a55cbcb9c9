"""Games that are played elsewhere, in which nobody knows a stock card until it is turned."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Self, TypeVar

from terrace_cli.errors import TerraceError
from terrace_cli.game.cards import FACE_DOWN, Pile
from terrace_cli.game.moves import Move, UnnamedCardError
from terrace_cli.game.position import Position, View
from terrace_cli.text import plural

PositionOrView = TypeVar("PositionOrView", Position, View)


class UnknownStockError(TerraceError, ValueError):
    """A question that needs every card, about a game in which some are unknown."""

    code = "unknown-stock"


class UnknownStockPosition(Position):
    """A position whose stock ends in unknown cards, which are `FACE_DOWN`.

    It refuses a move that would turn one, so code that takes a `Position` never meets an unknown
    card in play. `with_named` names them, and gives a plain `Position` once all are known.
    """

    def after(self, move: Move) -> Self:
        following = super().after(move)
        if len(following.stock) < len(self.stock):
            require_named(self, [move])
        return following

    def require_known(self) -> None:
        raise UnknownStockError(f'{why_unknown(self)}; "hint" needs only what you can see')

    def as_dict(self) -> dict[str, Any]:
        return self.view.as_dict()


def why_unknown(position: Position) -> str | None:
    """Return why the solver cannot take `position`, or None if every card is known."""
    if not isinstance(position, UnknownStockPosition):
        return None
    return f"{len(position.unseen)} cards of the stock are unknown, and the solver needs them all"


def with_stock(position: Position, stock: Pile) -> Position:
    """Return `position` with another stock, which may end in unknown cards."""
    kind = UnknownStockPosition if stock[-1:] == (FACE_DOWN,) else Position
    piles = position.reserve, position.tableau, position.foundations, position.waste
    return kind(position.rules, *piles, stock, position.redeals_used)


def with_named(position: PositionOrView, cards: Pile) -> PositionOrView:
    """Return `position` with `cards` in place of the first face-down cards of its stock."""
    named = iter(cards)
    stock = tuple(next(named, card) if card is FACE_DOWN else card for card in position.stock)
    if isinstance(position, View):
        return replace(position, stock=stock)
    position = with_stock(position, stock)
    # The last unknown card can be only one card, so it need not be named.
    return with_named(position, position.unseen) if len(position.unseen) == 1 else position


def with_unknown(position: Position, count: int) -> Position:
    """Return `position` with the last `count` cards of its stock unknown."""
    known = position.stock[: max(len(position.stock) - count, 0)]
    blanks = (FACE_DOWN,) * (len(position.stock) - len(known))
    return with_named(with_stock(position, known + blanks), ()) if blanks else position


def require_named(position: Position, moves: Sequence[Move]) -> None:
    """Raise `UnnamedCardError` if a move, or a run of draws, would turn an unknown card."""
    if isinstance(position, UnknownStockPosition):
        turned = position.turned_by(moves)
        if FACE_DOWN in turned:
            raise unnamed_cards_error(moves, turned)


def unnamed_cards_error(moves: Sequence[Move], turned: Pile) -> UnnamedCardError:
    blanks = " ".join("CARD" if card is FACE_DOWN else card.text for card in turned)
    move = f"{moves[0]} x{len(moves)}" if moves[1:] else moves[0]
    unknown = plural(turned.count(FACE_DOWN), "unknown card")
    return UnnamedCardError(f'this turns {unknown}; say which, as in "{move} shows {blanks}"')
