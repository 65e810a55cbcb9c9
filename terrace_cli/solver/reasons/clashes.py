"""Find what a winning line does that a mistake would have made impossible.

A move between piles can be taken back, so only a move that uses something up can be a mistake: a
place on a foundation, a card to build on, or a space. Each function here follows a line in which
the mistake was not made, and reports where that line needs the thing that the mistake uses up.
"""

from collections.abc import Iterable, Iterator

from terrace_cli.game.cards import Card
from terrace_cli.game.moves import FOUNDATION, RESERVE, STOCK, Move, is_tableau
from terrace_cli.game.position import Position
from terrace_cli.solver.reasons.reason import ReasonCode
from terrace_cli.solver.reasons.trace import Play, plays, top_spot
from terrace_cli.solver.reserve import foundation_twins

Clash = tuple[ReasonCode, Play]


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


def _with_home_move(start: Position, mistake: Move, line: Iterator[Play]) -> Iterator[Clash]:
    assert mistake.card is not None
    moved = top_spot(start, mistake.source)
    twins = foundation_twins(start.rules, mistake.card)
    for play in line:
        if play.origin == moved and (play.target == FOUNDATION or _sets_off_fill(play)):
            yield from _other_fill(start, mistake, play, line)
            return
        if play.host == moved and _free_hosts(play.before, play.card) == 1:
            yield ReasonCode.HOME_TOO_SOON, play
        takes_last_place = play.after.foundation_for(mistake.card) is None
        if play.target == FOUNDATION and play.card in twins and takes_last_place:
            from_reserve = play.origin.place == RESERVE
            yield ReasonCode.RESERVE_PLACE if from_reserve else ReasonCode.FOUNDATION_PLACE, play
            return


def _with_build(start: Position, mistake: Move, line: Iterator[Play]) -> Iterator[Clash]:
    assert mistake.card is not None
    if is_tableau(mistake.source) and len(start.tableau[mistake.source]) > 1:
        return
    moved, host = top_spot(start, mistake.source), top_spot(start, mistake.target)
    hosts = start.rules.tableau.above(mistake.card)
    for play in line:
        if play.origin == moved and (play.host or play.target == FOUNDATION):
            yield from _other_fill(start, mistake, play, line)
            return
        # While a second host is free, the card could move over to that one.
        if _free_hosts(play.before, mistake.card) > 1:
            continue
        if play.origin == host:
            makes_space = host.number == 0 and play.target != FOUNDATION
            yield ReasonCode.MISSED_SPACE if makes_space else ReasonCode.COVERED_CARD, play
            return
        if play.host and play.before.top(play.target) in hosts:
            yield ReasonCode.TABLEAU_PLACE, play
            return


def _with_space(start: Position, mistake: Move, line: Iterator[Play]) -> Iterator[Clash]:
    moved = top_spot(start, mistake.source)
    for play in line:
        if play.origin == moved:
            return
        takes_last_space = play.before.tableau.count(()) == 1
        if is_tableau(play.target) and play.host is None and takes_last_space:
            yield ReasonCode.WASTED_SPACE, play
            return


def _other_fill(
    start: Position, mistake: Move, play: Play, line: Iterator[Play]
) -> Iterator[Clash]:
    """Yield a clash if the mistake and `play` make one space, but different cards fill it."""
    filler = start.space_filler
    if filler in (None, STOCK) or not _sets_off_fill(play) or play.source != mistake.source:
        return
    fill = next(line)
    if fill.origin != top_spot(start, filler):
        yield ReasonCode.EARLY_SPACE, fill


def _sets_off_fill(play: Play) -> bool:
    if not is_tableau(play.source):
        return False
    return len(play.before.tableau[play.source]) == 1 and bool(play.after.tableau[play.source])


def _free_hosts(position: Position, card: Card) -> int:
    """Return how many piles `card` could be built on."""
    hosts = position.rules.tableau.above(card)
    return sum(pile[-1] in hosts for pile in position.tableau if pile)
