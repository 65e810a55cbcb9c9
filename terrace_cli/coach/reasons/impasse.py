"""Play on from an unwinnable position, and say what stops the game in the end."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from functools import reduce
from itertools import accumulate
from typing import NamedTuple

from terrace_cli.game.cards import Pile
from terrace_cli.game.moves import (
    FOUNDATION,
    RESERVE,
    STOCK,
    WASTE,
    IllegalMoveError,
    Move,
    is_tableau,
)
from terrace_cli.game.position import Position
from terrace_cli.players.fair import NEAR_BUDGET, play_out
from terrace_cli.solver.facts import AnyOf, Fact, Located, locate
from terrace_cli.solver.reserve import cards_lacking, foundation_twins
from terrace_cli.solver.unwinnable import deadlock, victim

_IN_RESERVE = Fact("lower-in-reserve")


class Try(NamedTuple):
    """A line of play, and the position at its end."""

    moves: tuple[Move, ...]
    end: Position


class Impasse(NamedTuple):
    """A card that a foundation needs, and what keeps each copy of it from going there."""

    wait: Fact
    """Which card is needed, and for what."""
    fact: Fact
    """The same, with where each copy lies."""


def natural_try(start: Position) -> Try:
    """Return the fair player's game from `start`, as far as it makes progress.

    It stops short of stranding a card. If one is stranded already, it stops once the card that
    blocks it is on top of the reserve.
    """
    blocked = _deadlocked(start)
    moves, position = [], start
    for move in play_out(start, NEAR_BUDGET).moves:
        after = position.after(move)
        if _deadlocked(after) != blocked or (blocked and len(position.reserve) == blocked[0] + 1):
            break
        moves.append(move)
        position = after
    return _without_idle_moves(start, moves)


def _deadlocked(position: Position) -> list[int]:
    """Return the indexes in the reserve of a deadlock's cards, the blocker first."""
    found = deadlock(position)
    return [each.spot.number for each in (found.blocker, *found.covered)] if found else []


def _without_idle_moves(start: Position, moves: list[Move]) -> Try:
    """Return the line without the moves between piles that the rest of it does not need."""
    positions = list(accumulate(moves, Position.after, initial=start))
    end = positions[-1]
    for index in reversed(range(len(moves))):
        if positions[index + 1].progress == positions[index].progress:
            with suppress(IllegalMoveError):
                shorter = reduce(Position.after, moves[index + 1 :], positions[index])
                if shorter.progress == end.progress:
                    del moves[index]
                    end = shorter
    return Try(tuple(moves), end)


def impasse(end: Position, suspects: Pile = ()) -> Impasse | None:
    """Return why `end` can make no progress, or None if it is won or some needed card is free.

    Of the cards that the foundations need, the one chosen is buried outside the reserve, has most
    to do with `suspects`, and is the one that the reserve waits for, in that order of importance.
    """
    found = {kind: _impasse_of(end, kind) for kind in _needed_kinds(end)}

    def relevance(kind: Pile) -> tuple[bool, int, bool]:
        stop = found[kind]
        named = stop.fact.cards if stop else ()
        is_buried = any(obstacle != _IN_RESERVE for _, obstacle in _obstacles(end, kind))
        return is_buried, len(set(suspects).intersection(named)), _leads_to_reserve(end, kind)

    explained = [kind for kind in found if found[kind]]
    return found[max(explained, key=relevance)] if explained else None


def _needed_kinds(end: Position) -> list[Pile]:
    wanted = end.rules.foundations.wanted_by(end.foundations)
    return list(dict.fromkeys(foundation_twins(end.rules, card) for card in wanted))


def _leads_to_reserve(end: Position, kind: Pile) -> bool:
    """Return whether the foundation nearest to the reserve's top card needs `kind` next."""
    card = end.top(RESERVE)
    if card is None or not (lacking := cards_lacking(end, card)):
        return False
    for _ in range(lacking):
        card = end.rules.foundations.below(card)[0]
    return card in kind


def _impasse_of(end: Position, kind: Pile) -> Impasse | None:
    cards_behind: dict[Fact, list[Located]] = defaultdict(list)
    for card, obstacle in _obstacles(end, kind):
        if obstacle is None:
            return None
        cards_behind[obstacle].append(card)
    if not cards_behind:
        return None
    whereabouts = tuple(
        Fact("held-back", cards=tuple(cards), obstacle=obstacle)
        for obstacle, cards in cards_behind.items()
    )
    if _leads_to_reserve(end, kind):
        wait = Fact("reserve-waits", needed=locate(end, RESERVE), kind=AnyOf(kind))
        need = Fact("reserve-needs", card=locate(end, RESERVE), kind=AnyOf(kind))
    else:
        wait = Fact("foundation-waits", kind=AnyOf(kind))
        need = Fact("foundation-needs", kind=AnyOf(kind))
    return Impasse(wait, Fact("is-stuck", need=need, whereabouts=whereabouts))


def _obstacles(end: Position, kind: Pile) -> Iterator[tuple[Located, Fact | None]]:
    """Yield each card of `kind` that is not home, with what keeps it back; None if nothing does."""
    for place in (*range(end.rules.piles), WASTE, STOCK, RESERVE):
        for index, card in enumerate(end.pile(place)):
            if card in kind:
                yield locate(end, place, index), _obstacle(end, place, index)


def _obstacle(end: Position, place: int, index: int) -> Fact | None:
    if place == STOCK:
        if not (end.waste and end.on_strict_pass):
            return None
        return Fact("behind-waste", top=_stuck_top(end, WASTE))
    if is_tableau(place):
        end = _unloaded(end, place, index)
    if index == len(end.pile(place)) - 1:
        lost = victim(end, end.after(Move(end.top(place), place, FOUNDATION)))
        return Fact("would-strand", pile=place, victim=lost) if lost else None
    if place == RESERVE:
        return _IN_RESERVE
    return Fact("under", pile=place, top=_stuck_top(end, place))


def _unloaded(position: Position, pile: int, index: int) -> Position:
    """Return `position` after moving what can be moved off the card at `index` of `pile`."""
    while len(position.tableau[pile]) > index + 1:
        shifts = (move for move in position.legal if move.source == pile)
        shift = next((move for move in shifts if is_tableau(move.target)), None)
        if shift is None:
            break
        position = position.after(shift)
    return position


def _stuck_top(position: Position, place: int) -> Fact:
    """Return the top card of `place` with why it cannot leave."""
    top = locate(position, place)
    home = Move(top.card, place, FOUNDATION)
    if home in position.legal and (lost := victim(position, position.after(home))):
        return Fact("top-would-strand", card=top, victim=lost)
    return Fact("top-has-no-host", card=top, kind=AnyOf(position.rules.tableau.above(top.card)))
