"""Follow each card through a line of play, so that two copies of one card are told apart."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from terrace_cli.game.cards import Card
from terrace_cli.game.moves import DRAW, FOUNDATION, RESERVE, STOCK, WASTE, Move
from terrace_cli.game.position import Position
from terrace_cli.game.spots import Spot, filled_piles


class Play(NamedTuple):
    """One card going to a foundation or a tableau pile, by a move or by an automatic fill."""

    card: Card
    origin: Spot
    """Where the card lay at the start of the line."""
    source: int
    target: int
    host: Spot | None
    """Where the tableau card that it goes on lay at the start; None if it goes on none."""
    before: Position
    after: Position
    """`before` and `after` are those of the whole move, with its fills."""


def top_spot(position: Position, place: int) -> Spot:
    return Spot(place, len(position.pile(place)) - 1)


def plays(start: Position, line: Iterable[Move]) -> Iterator[Play]:
    """Yield each card that `line` plays. Draws and redeals yield nothing."""
    places = (*range(start.rules.piles), RESERVE, WASTE, STOCK)
    origins = {
        place: [Spot(place, number) for number in range(len(start.pile(place)))] for place in places
    }
    origins[FOUNDATION] = []

    def carry(source: int, target: int) -> tuple[Spot, Spot | None]:
        host = origins[target][-1] if origins[target] and target != FOUNDATION else None
        origins[target].append(origins[source].pop(0 if source == STOCK else -1))
        return origins[target][-1], host

    before = start
    for move in line:
        after = before.after(move)
        if move.card:
            origin, host = carry(move.source, move.target)
            yield Play(move.card, origin, move.source, move.target, host, before, after)
        elif move == DRAW:
            for _ in range(len(before.stock) - len(after.stock)):
                carry(STOCK, WASTE)
        else:
            origins[STOCK], origins[WASTE] = origins[WASTE], []
        fillers = (STOCK,) if before.awaits_offer else start.rules.spaces.filled_from
        for pile in filled_piles(before, move, after):
            source = next(place for place in fillers if origins[place])
            origin, _ = carry(source, pile)
            yield Play(after.tableau[pile][0], origin, source, pile, None, before, after)
        before = after
