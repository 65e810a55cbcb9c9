"""Correcting a card that was named wrongly, some moves ago, in a game that is followed."""

from collections import Counter
from dataclasses import replace
from itertools import chain, islice
from typing import NamedTuple

from terrace_cli.game.cards import Card, Pile
from terrace_cli.game.moves import PLACE_WORDS, Move, MoveError, WrongCardsError
from terrace_cli.game.position import Position
from terrace_cli.game.record import Record
from terrace_cli.game.unknown_stock import with_stock, with_unknown
from terrace_cli.text import plural


class NamedCard(NamedTuple):
    index_in_deal: int
    origin: str
    """Where the player first saw it, as in "turned at move 12"."""


def copies_named(record: Record, card: Card) -> list[NamedCard]:
    """Return each copy of `card` that the player has named, the earliest first."""
    start = record.deal.start
    origins = [f"dealt to the reserve as card {n}" for n in range(1, len(start.reserve) + 1)]
    for place, pile in enumerate(start.tableau):
        origins += [f"dealt to {PLACE_WORDS[place]}"] * len(pile)
    origins += ["dealt to a foundation"] * start.score + ["dealt to the waste"] * len(start.waste)
    dealt = len(origins)
    for number, position in enumerate(record.positions()):
        is_first_pass = position.redeals_used == start.redeals_used
        turned = len(start.stock) - len(position.stock) * is_first_pass
        origins += [f"turned at move {number}"] * (dealt + turned - len(origins))
    return [
        NamedCard(index, origin)
        for index, (each, origin) in enumerate(zip(_cards(start), origins, strict=False))
        if each is card
    ]


def corrected(record: Record, named: NamedCard, card: Card) -> Record:
    """Return the game as it is with `card` in place of `named`. Raises `MoveError`."""
    deal, end = record.deal, record.end
    # The last card of a stock is worked out and not named, so it must be worked out again.
    unnamed = max(0 if end.redeals_used > deal.start.redeals_used else len(end.stock), 1)
    cards = list(_cards(deal.start))
    cards[named.index_in_deal] = card
    if Counter(cards[:-unnamed])[card] > end.rules.decks:
        raise WrongCardsError(f"no {card.face} is left; correct one of those that were named first")
    start = with_unknown(_laid_out_like(deal.start, tuple(cards)), unnamed)
    listed = with_unknown(start, deal.unknown_count)
    moves, position = [], start
    for number, move in enumerate(record.moves, 1):
        moves.append(move._replace(card=position.top(move.source)) if move.card else move)
        position = _after(position, moves[-1], number, len(record.moves))
    return Record(replace(deal, start=start, listed_start=listed), tuple(moves), position)


def _after(position: Position, move: Move, number: int, last: int) -> Position:
    try:
        return position.after(move)
    except MoveError as error:
        count = last - number + 1
        raise WrongCardsError(
            f"then move {number}, {move}, could not be made, as {error}; "
            f'first take back {plural(count, "move")} with "undo {count}"'
        ) from None


def _cards(start: Position) -> Pile:
    return tuple(chain(start.reserve, *start.tableau, *start.foundations, start.waste, start.stock))


def _laid_out_like(start: Position, cards: Pile) -> Position:
    remaining = iter(cards)

    def like(pile: Pile) -> Pile:
        return tuple(islice(remaining, len(pile)))

    laid_out = replace(
        start,
        reserve=like(start.reserve),
        tableau=tuple(map(like, start.tableau)),
        foundations=tuple(map(like, start.foundations)),
        waste=like(start.waste),
    )
    return with_stock(laid_out, like(start.stock))
