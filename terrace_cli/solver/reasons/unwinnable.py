"""Why a position cannot be won, where the player can see the cause."""

from dataclasses import replace
from functools import partial

from terrace_cli.game.cards import PACK, Card
from terrace_cli.game.position import View
from terrace_cli.solver.reasons.reserve import why_stranded
from terrace_cli.solver.reserve import stranded


def why_unwinnable(view: View) -> str | None:
    """Why the reserve can no longer be played out, if the view shows that."""
    if view.base is not None:
        return why_stranded(view)
    if view.awaits_offer:
        which, outcomes = "each base on offer", map(view.after, view.legal)
    else:
        which, outcomes = "every base", map(partial(_with_base, view), PACK)
    is_dead = view.legal and all(map(stranded, outcomes))
    return f"{which} leaves a reserve card with no foundation" if is_dead else None


def _with_base(view: View, card: Card) -> View:
    """If the base card might be the reserve's own, it is taken to be."""
    reserve = view.reserve[:-1] if view.reserve[-1:] == (card,) else view.reserve
    return replace(view, reserve=reserve, foundations=((card,), *view.foundations[1:]))
