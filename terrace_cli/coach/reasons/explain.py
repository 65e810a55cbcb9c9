"""Explain the first move of a plan, alone or beside a mistake."""

from collections.abc import Sequence
from itertools import islice

from terrace_cli.coach.reasons.card import why_base, why_card
from terrace_cli.coach.reasons.purpose import Purpose, steps
from terrace_cli.coach.reasons.reason import Idea, Reason
from terrace_cli.coach.reasons.stock import why_draw, why_redeal
from terrace_cli.game.moves import DRAW, FOUNDATION, REDEAL, Move
from terrace_cli.game.position import View
from terrace_cli.solver.facts import Fact, Located, locate
from terrace_cli.solver.unwinnable import why_stranded

# A player cannot follow a purpose that lies further ahead than this.
_MOVES_AHEAD = 12
_MOST_LEADING_MOVES = 4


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


def explain(view: View, plan: Sequence[Move]) -> Fact:
    """Return what the first move of `plan` does, with a warning if no win is left after it."""
    fact = purpose(view, plan).fact
    cause = why_stranded(view.after(plan[0]))
    return Fact("no-win-left", purpose=fact, cause=cause) if cause else fact


def explain_mistake(view: View, move: Move, better: Sequence[Move], reason: Reason) -> Fact:
    """Return why `move` is a mistake, and what the line `better` does."""
    if move.card and better[0].card is None and reason.fact and view.base is not None:
        # The point of the draw or redeal is not to make the move, and the reason has said why.
        instead = Fact("leave-for-later", move=better[0], card=locate(view, move.source))
    else:
        instead = _better_play(view, better, reason)
    return Fact("mistake", move=move, fault=reason.fact or Fact("wins-less-often"), instead=instead)


def _better_play(view: View, line: Sequence[Move], reason: Reason) -> Fact:
    """Return the move of `line` that plays the card which the reason calls `needed`.

    Any moves that lead up to it are named too. If there is no such move, return the line's first.
    """
    details = reason.fact.walk() if reason.fact else ()
    needed = [
        (each.card, each.spot.place)
        for name, each in details
        if name == "needed" and isinstance(each, Located)
    ]
    for count, step in enumerate(islice(steps(view, line), _MOST_LEADING_MOVES + 1)):
        if step.move[:2] in needed:
            play = Fact("move-does", move=step.move, effect=explain(step.before, line[count:]))
            return Fact("play-first", moves=tuple(line[:count]), play=play) if count else play
    return Fact("move-does", move=line[0], effect=explain(view, line))
