"""Why a position is unwinnable. Every message that gives a cause takes it from here."""

from dataclasses import replace

from terrace_cli.game.cards import PACK, Card
from terrace_cli.game.position import View
from terrace_cli.solver.answers import Solution
from terrace_cli.solver.reasons.reserve import why_stranded
from terrace_cli.solver.reserve import stranded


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
    return solution.reason or "every way of playing on ends in a loss"


def _with_base(view: View, card: Card) -> View:
    """Return `view` with `card` as the base, taken from the reserve if it is on top there."""
    reserve = view.reserve[:-1] if view.reserve[-1:] == (card,) else view.reserve
    return replace(view, reserve=reserve, foundations=((card,), *view.foundations[1:]))
