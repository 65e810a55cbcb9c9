"""Find what a winning line does that a mistake would have made impossible.

A move between piles can be taken back, so only a move that uses something up can be a mistake: a
place on a foundation, a card to build on, or a space. Each function here follows a line in which
the mistake was not made, and reports where that line needs the thing that the mistake uses up.
"""

from collections.abc import Iterable, Iterator

from terrace_cli.coach.reasons.reason import ReasonCode
from terrace_cli.coach.reasons.tracking import Play, plays
from terrace_cli.game.cards import Card
from terrace_cli.game.moves import FOUNDATION, RESERVE, STOCK, WASTE, Move, is_tableau
from terrace_cli.game.position import Playable, Position
from terrace_cli.game.spots import Spot
from terrace_cli.solver.reserve import foundation_twins

_Found = tuple[ReasonCode, Play]


def clashes(start: Position, mistake: Move, line: Iterable[Move]) -> dict[ReasonCode, Play]:
    """Return the first play of each kind in `line` that the card move `mistake` rules out."""
    if mistake.target == FOUNDATION:
        find = _with_home_move
    elif start.tableau[mistake.target]:
        find = _with_build
    else:
        find = _with_space
    found: dict[ReasonCode, Play] = {}
    for code, play in find(start, mistake, plays(start, line)):
        found.setdefault(code, play)
    return found


def _with_home_move(start: Position, mistake: Move, line: Iterator[Play]) -> Iterator[_Found]:
    assert mistake.card is not None
    moved = _top_spot(start, mistake.source)
    twins = foundation_twins(start.rules, mistake.card)
    has_left_waste = False
    for play in line:
        if _repeats(start, mistake, play) and (play.target == FOUNDATION or _sets_off_fill(play)):
            yield from _other_fill(start, mistake, play, line)
            return
        if play.host == moved and free_hosts(play.before, play.card) == 1:
            yield ReasonCode.HOME_TOO_SOON, play
        takes_last_place = play.after.foundation_for(mistake.card) is None
        if play.target == FOUNDATION and play.card in twins and takes_last_place:
            if play.origin.place == RESERVE:
                yield ReasonCode.RESERVE_PLACE, play
            # If one waste card is built and a later one goes home, the two could have swapped.
            elif not (has_left_waste and play.source == WASTE):
                yield ReasonCode.FOUNDATION_PLACE, play
            return
        has_left_waste |= play.origin == moved and play.source == WASTE


def _with_build(start: Position, mistake: Move, line: Iterator[Play]) -> Iterator[_Found]:
    assert mistake.card is not None
    if is_tableau(mistake.source) and len(start.tableau[mistake.source]) > 1:
        return
    host = _top_spot(start, mistake.target)
    hosts = start.rules.tableau.above(mistake.card)
    for play in line:
        if _repeats(start, mistake, play) and (play.host or play.target == FOUNDATION):
            yield from _other_fill(start, mistake, play, line)
            return
        # While a second host is free, the card could move over to that one.
        if free_hosts(play.before, mistake.card) > 1:
            continue
        if play.origin == host:
            makes_space = host.number == 0 and play.target != FOUNDATION
            yield ReasonCode.MISSED_SPACE if makes_space else ReasonCode.COVERED_CARD, play
            return
        if play.host and play.before.top(play.target) in hosts:
            yield ReasonCode.TABLEAU_PLACE, play
            return


def _with_space(start: Position, mistake: Move, line: Iterator[Play]) -> Iterator[_Found]:
    moved = _top_spot(start, mistake.source)
    for play in line:
        if play.origin == moved:
            return
        takes_last_space = play.before.tableau.count(()) == 1
        if is_tableau(play.target) and play.host is None and takes_last_space:
            yield ReasonCode.WASTED_SPACE, play
            return


def _repeats(start: Position, mistake: Move, play: Play) -> bool:
    """Return whether `play` moves the mistake's card, or one that would have done just as well."""
    assert mistake.card is not None
    if play.origin == _top_spot(start, mistake.source):
        return True
    are_alone = _is_alone(start, mistake.source) and _is_alone(play.before, play.source)
    rules = start.rules
    are_alike = all(
        build.above(play.card) == build.above(mistake.card)
        for build in (rules.foundations, rules.tableau)
    )
    return are_alone and are_alike


def _is_alone(position: Playable, place: int) -> bool:
    return is_tableau(place) and len(position.tableau[place]) == 1


def _other_fill(
    start: Position, mistake: Move, play: Play, line: Iterator[Play]
) -> Iterator[_Found]:
    """Yield a clash if the mistake and `play` make one space, but different cards fill it."""
    filler = start.space_filler
    if filler in (None, STOCK) or not _sets_off_fill(play) or not _is_alone(start, mistake.source):
        return
    fill = next(line)
    if fill.origin != _top_spot(start, filler):
        yield ReasonCode.EARLY_SPACE, fill


def _sets_off_fill(play: Play) -> bool:
    return _is_alone(play.before, play.source) and bool(play.after.tableau[play.source])


def free_hosts(position: Playable, card: Card) -> int:
    """Return how many piles `card` could be built on."""
    hosts = position.rules.tableau.above(card)
    return sum(pile[-1] in hosts for pile in position.tableau if pile)


def _top_spot(position: Playable, place: int) -> Spot:
    return Spot(place, len(position.pile(place)) - 1)
