"""Explain the first move of a plan, alone or beside a mistake."""

from collections.abc import Sequence
from functools import reduce
from itertools import islice

from terrace_cli.coach.reasons.card import why_base, why_card
from terrace_cli.coach.reasons.purpose import Purpose, steps
from terrace_cli.coach.reasons.reason import Idea, Reason
from terrace_cli.coach.reasons.stock import why_draw, why_redeal
from terrace_cli.coach.reasons.tracking import seen_before
from terrace_cli.game.moves import DRAW, FOUNDATION, REDEAL, Move
from terrace_cli.game.position import View
from terrace_cli.solver.facts import Fact, locate, move_fact
from terrace_cli.solver.unwinnable import why_jammed, why_stranded

# A player cannot follow a purpose that lies further ahead than this.
_MOVES_AHEAD = 12
_MOST_MOVES_TOLD = 5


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
    after = view.after(plan[0])
    cause = why_stranded(after) or (None if view.unseen else why_jammed(after))
    if cause is None:
        return fact
    return Fact("no-win-left", purpose=fact, cause=seen_before(cause, view, plan[:1]))


def explain_move(view: View, plan: Sequence[Move]) -> Fact:
    """Return the first move of `plan` with what it does."""
    return Fact("move-does", move=move_fact(view, plan[0]), effect=explain(view, plan))


def first_moves(view: View, plan: Sequence[Move]) -> list[Fact]:
    """Return the first few moves of `plan`, while each takes its card from where it lies now."""
    moves = []
    for count, step in enumerate(islice(steps(view, plan), _MOST_MOVES_TOLD)):
        fact = seen_before(move_fact(step.before, step.move), view, plan[:count])
        if any(card.spot.place != step.move.source for card in fact.located):
            break
        moves.append(fact)
    return moves


def explain_mistake(view: View, move: Move, better: Sequence[Move], reason: Reason) -> Fact:
    """Return why `move` is a mistake, and what the line `better` does."""
    if move.card and better[0].card is None and reason.fact and view.base is not None:
        # The point of the draw or redeal is not to make the move, and the reason has said why.
        code = "draw-instead" if better[0] == DRAW else "redeal-instead"
        instead = Fact(code, card=locate(view, move.source))
    else:
        instead = _better_play(view, better, reason)
    fault = reason.fact or Fact("wins-less-often")
    return Fact("mistake", move=move_fact(view, move), fault=fault, instead=instead)


def _better_play(view: View, line: Sequence[Move], reason: Reason) -> Fact:
    """Return the move of `line` that plays the card which the reason calls `needed`.

    Any moves that lead up to it are named too. If there is no such move, return the line's first.
    """
    details = reason.fact.walk() if reason.fact else ()
    needed = {each for name, each in details if name == "needed"}
    moves = first_moves(view, line)
    count = next((n for n, move in enumerate(moves) if set(move.located) & needed), 0)
    if not count:
        return explain_move(view, line)
    later = explain_move(reduce(View.after, line[:count], view), line[count:])
    return Fact(
        "play-first", moves=tuple(moves[:count]), play=seen_before(later, view, line[:count])
    )
