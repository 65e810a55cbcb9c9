"""Follow each card through a line of play, so that two copies of a card are never confused."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from terrace_cli.game.cards import Card
from terrace_cli.game.moves import DRAW, FOUNDATION, RESERVE, STOCK, WASTE, Move
from terrace_cli.game.position import Playable
from terrace_cli.game.spots import Spot, filled_piles
from terrace_cli.solver.facts import Fact, Located, locate


class Play(NamedTuple):
    """One card going to a foundation or a tableau pile, by a move or by an automatic fill."""

    card: Card
    origin: Spot
    """Where the card lay at the start of the line."""
    source: int
    target: int
    host: Spot | None
    """Where the tableau card that it goes on lay at the start; None if it goes on none."""
    before: Playable
    after: Playable
    """`before` and `after` are those of the whole move, with its fills."""


def plays(start: Playable, line: Iterable[Move]) -> Iterator[Play]:
    """Yield each card that `line` plays."""
    tracker = _Tracker(start)
    for move in line:
        yield from tracker.make(move)


def seen_before(fact: Fact, start: Playable, line: Iterable[Move]) -> Fact:
    """Return a fact about the position after `line`, with its cards where they lie in `start`."""
    origins = _Tracker(start, line).origins()
    return fact.with_cards(lambda card: locate(start, *origins[card.spot]))


def seen_after(fact: Fact, start: Playable, move: Move) -> Fact:
    """Return a fact about `start`, with its cards where they lie after `move`."""
    tracker = _Tracker(start, [move])
    spots = {origin: spot for spot, origin in tracker.origins().items()}
    return fact.with_cards(lambda card: locate(tracker.position, *spots[card.spot]))


def last_moved(start: Playable, line: Iterable[Move]) -> Located:
    """Return the card of the last move of `line`, where it lies in `start`."""
    *earlier, last = line
    return locate(start, *_Tracker(start, earlier).make(last)[0].origin)


class _Tracker:
    """A position, with the spot at which each of its cards lay at the start."""

    def __init__(self, start: Playable, line: Iterable[Move] = ()) -> None:
        self.position = start
        sizes = {place: len(start.pile(place)) for place in (RESERVE, WASTE, STOCK)}
        sizes |= enumerate(map(len, start.tableau))
        sizes[FOUNDATION] = len(start.foundations)  # only their top cards are followed
        self._piles = {
            place: [Spot(place, number) for number in range(size)] for place, size in sizes.items()
        }
        for move in line:
            self.make(move)

    def origins(self) -> dict[Spot, Spot]:
        """Return where each card lay at the start, by where it lies now."""
        return {
            Spot(place, number): origin
            for place, pile in self._piles.items()
            for number, origin in enumerate(pile)
        }

    def make(self, move: Move) -> list[Play]:
        """Make a move, and return the play of its card and of each fill."""
        before, after, piles = self.position, self.position.after(move), self._piles
        made = []
        if move.card:
            made.append(self._play(move.card, move.source, move.target, after))
        elif move == DRAW:
            count = len(before.stock) - len(after.stock)
            piles[WASTE], piles[STOCK] = piles[WASTE] + piles[STOCK][:count], piles[STOCK][count:]
        else:
            piles[STOCK], piles[WASTE] = piles[WASTE], []
        fillers = (STOCK,) if before.awaits_offer else before.rules.spaces.filled_from
        for pile in filled_piles(before, move, after):
            source = next(place for place in fillers if piles[place])
            made.append(self._play(after.tableau[pile][0], source, pile, after))
        self.position = after
        return made

    def _play(self, card: Card, source: int, target: int, after: Playable) -> Play:
        origin, pile = self._piles[source].pop(0 if source == STOCK else -1), self._piles[target]
        host = pile[-1] if pile and target != FOUNDATION else None
        if target == FOUNDATION:
            number = self.position.foundation_for(card)
            assert number is not None
            pile[number] = origin
        else:
            pile.append(origin)
        return Play(card, origin, source, target, host, self.position, after)
