"""Why a position is unwinnable. Every message that gives a cause takes it from here."""

from dataclasses import replace
from typing import NamedTuple

from terrace_cli.coach.reasons.wording import faces
from terrace_cli.game.cards import PACK, Card, Pile
from terrace_cli.game.layout import Layout
from terrace_cli.game.position import View
from terrace_cli.solver.answers import Solution
from terrace_cli.solver.reserve import foundation_twins, stranded, stranded_index

ONLY_BY_SEARCH = "every way of playing on ends in a loss"


class Deadlock(NamedTuple):
    """A reserve card that cannot go home before one that lies under it."""

    blocker: Card
    depth: int
    """How many cards lie under the blocker."""
    covered: Pile
    """The stranded card, after any of its twins that lie between it and the blocker."""

    @property
    def predicate(self) -> str:
        """What is wrong with the covered cards, as a phrase with them as its subject."""
        if len(self.covered) == 1:
            lie, needed = "lies", self.covered[0].face
        else:
            lie, needed = "lie", "one of them"
        return (
            f"{lie} under {self.blocker.face}, "
            f"which can only go on a foundation that needs {needed} first"
        )


def deadlock(layout: Layout) -> Deadlock | None:
    """Return what strands a reserve card, or None if no card is stranded."""
    if (bottom := stranded_index(layout)) is None:
        return None

    def strands(reserve: Pile) -> bool:
        return stranded(replace(layout, reserve=reserve)) is not None

    reserve, card = layout.reserve, layout.reserve[bottom]
    twins = foundation_twins(layout.rules, card)
    for index in reversed(range(len(reserve))):
        covered = tuple(each for each in reserve[bottom:index] if each in twins)
        if strands(covered + reserve[index:]):
            break
    return Deadlock(reserve[index], index, covered[::-1] or (card,))


def why_stranded(layout: Layout) -> str | None:
    """Return why a reserve card can never be played, or None if every one still can."""
    found = deadlock(layout)
    return f"the reserve's {faces(found.covered)} {found.predicate}" if found else None


def why_unwinnable(view: View) -> str | None:
    """Return why the reserve can never be played out, or None if the view does not show that."""
    if view.base is not None:
        return why_stranded(view)
    if view.awaits_offer:
        choice = "whichever card on offer"
        outcomes = (view.after(move) for move in view.legal)
    else:
        choice = "whichever card"
        outcomes = (_with_base(view, card) for card in PACK)
    if not view.legal or not all(map(stranded, outcomes)):
        return None
    return f"{choice} sets the base, a reserve card lies on another that has to go home before it"


def cause_of_verdict(solution: Solution) -> str:
    """Return why the solver calls a position unwinnable, even where only its search shows it."""
    return solution.reason or ONLY_BY_SEARCH


def _with_base(view: View, card: Card) -> View:
    """Return `view` with `card` as the base, taken from the reserve if it is on top there."""
    reserve = view.reserve[:-1] if view.reserve[-1:] == (card,) else view.reserve
    return replace(view, reserve=reserve, foundations=((card,), *view.foundations[1:]))
