"""Explain the first move of a plan, alone or beside a mistake."""

from collections.abc import Sequence
from itertools import islice

from terrace_cli.game.moves import DRAW, FOUNDATION, REDEAL, Move
from terrace_cli.game.position import View
from terrace_cli.solver.reasons.base import why_base
from terrace_cli.solver.reasons.card import why_card
from terrace_cli.solver.reasons.purpose import Idea, Purpose
from terrace_cli.solver.reasons.reason import Reason
from terrace_cli.solver.reasons.reserve import why_stranded
from terrace_cli.solver.reasons.step import steps
from terrace_cli.solver.reasons.stock import why_draw, why_redeal

# A player cannot follow a purpose that lies further ahead than this.
_MOVES_AHEAD = 12


def purpose(view: View, plan: Sequence[Move]) -> Purpose:
    """Return what the first move of `plan` is for."""
    step, *later = islice(steps(view, plan), _MOVES_AHEAD)
    if step.move == DRAW:
        return why_draw(step, later)
    if step.move == REDEAL:
        return Purpose(Idea.TURN, why_redeal(step))
    if step.before.base is None and step.move.target == FOUNDATION:
        return Purpose(Idea.CHOOSE_BASE, why_base(step))
    return why_card(step, later)


def explain(view: View, plan: Sequence[Move]) -> str:
    """Return what the first move of `plan` does, as a phrase with the move as its subject."""
    text = purpose(view, plan).text
    cause = why_stranded(view.after(plan[0]))
    return f"{text}; but no win is left, as {cause}" if cause else text


def mistake_sentence(view: View, move: Move, better: Sequence[Move], reason: Reason) -> str:
    """Return why `move` is a mistake and what the line `better` does, without a full stop."""
    instead = f"In its place, {better[0]} {explain(view, better)}"
    if not reason.text:
        return f"{move} wins less often, for no single cause. {instead}"
    return f"{move} {reason.text}. {instead}"


def explain_mistake(view: View, move: Move, better: Sequence[Move]) -> str:
    from terrace_cli.solver.reasons.faults import why_worse

    return mistake_sentence(view, move, better, why_worse(view, move, better))


def explain_fault(view: View, move: Move, better: Move) -> str:
    from terrace_cli.solver.reasons.faults import why_worse

    return why_worse(view, move, [better]).text or "wins less often"
