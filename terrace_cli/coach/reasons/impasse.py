"""Play on from an unwinnable position, and say what stops the game in the end."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import reduce
from itertools import accumulate
from typing import NamedTuple

from terrace_cli.coach.reasons.tracking import seen_before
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
from terrace_cli.solver.chains import stranding
from terrace_cli.solver.facts import AnyOf, Fact, Located, locate
from terrace_cli.solver.reserve import cards_lacking, foundation_twins
from terrace_cli.solver.unwinnable import held_for

_IN_RESERVE = Fact("lower-in-reserve")


class Try(NamedTuple):
    """A line of play, and the position at its end."""

    moves: tuple[Move, ...]
    end: Position


class Impasse(NamedTuple):
    """What stops a game that can make no more progress."""

    wait: Fact
    """In short: the card that play waits for."""
    fact: Fact
    """In full: what keeps that card, and each copy of it, from moving."""

    def wait_before(self, start: Position, line: Sequence[Move]) -> Fact:
        """Return `wait` for the board of `start`, from which `line` leads to the impasse."""
        wait = seen_before(self.wait, start, line)
        is_hidden = not start.stock_seen and any(card.spot.place == STOCK for card in wait.located)
        return Fact("new-card-waits") if is_hidden else wait


def natural_try(start: Position) -> Try:
    """Return the fair player's game from `start`, as far as it makes progress.

    It stops short of stranding a card. If some are stranded already, it stops once the first of
    them is on top of the reserve.
    """
    found = stranding(start)
    moves, position = [], start
    for move in play_out(start, NEAR_BUDGET).moves:
        after = position.after(move)
        is_on_top = found and len(position.reserve) == found.rivals[0] + 1
        if is_on_top or _stranded_cards(after) != _stranded_cards(start):
            break
        moves.append(move)
        position = after
    return _without_idle_moves(start, moves)


def _stranded_cards(position: Position) -> tuple[int, ...]:
    return found.rivals if (found := stranding(position)) else ()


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

    A waste card that stops all draws comes first. Otherwise the cause is a card that a foundation
    needs: one that is buried outside the reserve, has most to do with `suspects`, and is the one
    that the reserve waits for, in that order of importance.
    """
    if stop := _blocked_draw(end):
        return stop
    found = {kind: _impasse_of(end, kind) for kind in _needed_kinds(end)}

    def relevance(kind: Pile) -> tuple[bool, int, bool]:
        stop = found[kind]
        named = stop.fact.cards if stop else ()
        is_buried = any(obstacle != _IN_RESERVE for _, obstacle in _obstacles(end, kind))
        return is_buried, len(set(suspects).intersection(named)), _leads_to_reserve(end, kind)

    explained = [kind for kind in found if found[kind]]
    return found[max(explained, key=relevance)] if explained else None


def _blocked_draw(end: Position) -> Impasse | None:
    """Return the impasse of a last pass whose waste card cannot be played, if this is one."""
    if not (end.on_strict_pass and end.waste and end.stock):
        return None
    moves = [move for move in end.legal if move.source == WASTE]
    if not all(held_for(end, move) for move in moves):
        return None
    card = locate(end, WASTE)
    hosts = AnyOf(end.rules.tableau.above(card.card))
    rival = held_for(end, moves[0]) if moves else None
    home = Fact("place-is-held", rival=rival) if rival else Fact("no-foundation-ready")
    return Impasse(
        Fact("waste-waits", card=card), Fact("draw-is-blocked", card=card, kind=hosts, home=home)
    )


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
        return None
    cleared = _unloaded(end, place, index) if is_tableau(place) else end
    top = len(cleared.pile(place)) - 1
    home = Move(cleared.top(place), place, FOUNDATION)
    rival = held_for(cleared, home) if home in cleared.legal else None
    held = Fact("place-is-held", rival=locate(end, *rival.spot)) if rival else None
    if index == top:
        return Fact("would-strand", pile=place, home=held) if held else None
    if place == RESERVE:
        return _IN_RESERVE
    cover = locate(end, place, top)
    hosts = AnyOf(end.rules.tableau.above(cover.card))
    return Fact("under", pile=place, card=cover, kind=hosts, home=held)


def _unloaded(position: Position, pile: int, index: int) -> Position:
    """Return `position` after moving what can be moved off the card at `index` of `pile`."""
    while len(position.tableau[pile]) > index + 1:
        shifts = (move for move in position.legal if move.source == pile)
        shift = next((move for move in shifts if is_tableau(move.target)), None)
        if shift is None:
            break
        position = position.after(shift)
    return position
