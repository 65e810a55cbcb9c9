"""Reasons for the move that chooses the base."""

from terrace_cli.game.cards import RANKS
from terrace_cli.game.moves import FOUNDATION, RESERVE
from terrace_cli.game.position import View
from terrace_cli.solver.reasons.step import Step
from terrace_cli.solver.reserve import cards_lacking, stranded
from terrace_cli.text import listed, plural


def why_base(step: Step) -> str:
    assert step.after.base is not None
    choice = f"makes {RANKS[step.after.base]} the base"
    if stranded(step.after):
        return choice
    reason = f"{choice}: {_prospect(step.after)}"
    if stranding := _stranding_bases(step.before):
        return f"{reason}; with {listed(stranding, 'or')} a reserve card would be stranded"
    return reason


def _prospect(view: View) -> str:
    """Return what the new base means for the reserve's top card."""
    card = view.top(RESERVE)
    lacking = cards_lacking(view, card) if card else None
    if card is None or lacking is None:
        return f"any other {RANKS[view.foundations[0][0].rank]} now starts a foundation"
    if lacking == 0:
        return f"the reserve's {card.face} can then go to a foundation at once"
    return f"the reserve's {card.face} then waits for {plural(lacking, 'more card')}"


def _stranding_bases(view: View) -> list[str]:
    """Return the ranks on offer that strand a reserve card, whichever card sets them."""
    outcomes = [view.after(move) for move in view.legal if move.target == FOUNDATION]
    safe = {outcome.base for outcome in outcomes if not stranded(outcome)}
    offered = {outcome.base for outcome in outcomes}
    return [letter for rank, letter in enumerate(RANKS) if rank in offered - safe]
