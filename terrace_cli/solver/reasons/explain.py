"""Choose the reason that goes with a plan's first move."""

from collections.abc import Sequence
from itertools import islice

from terrace_cli.game.moves import DRAW, FOUNDATION, REDEAL, Move
from terrace_cli.game.position import View
from terrace_cli.solver.reasons.base import why_base
from terrace_cli.solver.reasons.card import why_card
from terrace_cli.solver.reasons.faults import fault
from terrace_cli.solver.reasons.reserve import why_stranded
from terrace_cli.solver.reasons.step import Step, steps
from terrace_cli.solver.reasons.stock import why_draw, why_redeal

MOVES_IN_MIND = 12  # a purpose further off than this teaches nothing


def explain(view: View, plan: Sequence[Move]) -> str:
    """What the first move of `plan` does, as a phrase that has the move for its subject."""
    step, *later = islice(steps(view, plan), MOVES_IN_MIND)
    reason = _purpose(step, later)
    cause = why_stranded(step.after)
    return f"{reason}; but no win is left, as {cause}" if cause else reason


def explain_mistake(view: View, move: Move, better: Sequence[Move]) -> str:
    """What `move` gives up, and what the plan that starts with a better one does."""
    given_up = explain_fault(view, move, better[0])
    return f"{move} {given_up}. In its place, {better[0]} {explain(view, better)}"


def explain_fault(view: View, move: Move, better: Move) -> str:
    """What `move` gives up, in words that do not name the `better` one."""
    made, advised = (Step(view, each, view.after(each)) for each in (move, better))
    return fault(made, advised)


def _purpose(step: Step, later: Sequence[Step]) -> str:
    if step.move == DRAW:
        return why_draw(step, later)
    if step.move == REDEAL:
        return why_redeal(step)
    if step.before.base is None and step.move.target == FOUNDATION:
        return why_base(step)
    return why_card(step, later)
