"""Why a position is unwinnable. Every message that gives a cause takes it from here."""

from dataclasses import replace
from typing import NamedTuple

from terrace_cli.game.cards import PACK, Card, Pile
from terrace_cli.game.layout import Layout
from terrace_cli.game.moves import RESERVE
from terrace_cli.game.position import View
from terrace_cli.solver.answers import Solution
from terrace_cli.solver.facts import Fact, Located, locate
from terrace_cli.solver.reserve import foundation_twins, stranded, stranded_index

ONLY_BY_SEARCH = Fact("only-by-search")


class Deadlock(NamedTuple):
    """A reserve card that cannot go home before one that lies under it."""

    blocker: Located
    covered: tuple[Located, ...]
    """The stranded card, after any of its twins that lie between it and the blocker."""

    @property
    def fact(self) -> Fact:
        if len(self.covered) == 1:
            return Fact("lies-under", card=self.covered[0], blocker=self.blocker)
        return Fact("lie-under", cards=self.covered, blocker=self.blocker)


def deadlock(layout: Layout) -> Deadlock | None:
    """Return what strands a reserve card, or None if no card is stranded."""
    if (bottom := stranded_index(layout)) is None:
        return None

    def strands(reserve: Pile) -> bool:
        return stranded(replace(layout, reserve=reserve)) is not None

    reserve, card = layout.reserve, layout.reserve[bottom]
    twins = foundation_twins(layout.rules, card)
    for index in reversed(range(len(reserve))):
        covered = [each for each in range(bottom, index) if reserve[each] in twins]
        if strands(tuple(reserve[each] for each in covered) + reserve[index:]):
            break
    under = tuple(locate(layout, RESERVE, each) for each in covered[::-1] or [bottom])
    return Deadlock(locate(layout, RESERVE, index), under)


def why_stranded(layout: Layout) -> Fact | None:
    """Return why a reserve card can never be played, or None if every one still can."""
    found = deadlock(layout)
    return Fact("stranded", how=found.fact) if found else None


def victim(before: Layout, after: Layout) -> Located | None:
    """Return the reserve card that is stranded in `after`, as it lies in `before`."""
    index = stranded_index(after)
    return None if index is None else locate(before, RESERVE, index)


def why_unwinnable(view: View) -> Fact | None:
    """Return why the reserve can never be played out, or None if the view does not show that."""
    if view.base is not None:
        return why_stranded(view)
    if view.awaits_offer:
        cause = Fact("every-offer-strands")
        outcomes = (view.after(move) for move in view.legal)
    else:
        cause = Fact("every-base-strands")
        outcomes = (_with_base(view, card) for card in PACK)
    return cause if view.legal and all(map(stranded, outcomes)) else None


def cause_of_verdict(solution: Solution) -> Fact:
    """Return why the solver calls a position unwinnable, even where only its search shows it."""
    return solution.reason or ONLY_BY_SEARCH


def _with_base(view: View, card: Card) -> View:
    """Return `view` with `card` as the base, taken from the reserve if it is on top there."""
    reserve = view.reserve[:-1] if view.reserve[-1:] == (card,) else view.reserve
    return replace(view, reserve=reserve, foundations=((card,), *view.foundations[1:]))
