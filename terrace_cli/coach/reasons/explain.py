"""Explain the first move of a plan, alone or beside a mistake."""

from collections.abc import Sequence
from itertools import islice

from terrace_cli.coach.reasons.card import why_base, why_card
from terrace_cli.coach.reasons.purpose import Idea, Purpose, steps
from terrace_cli.coach.reasons.reason import Reason
from terrace_cli.coach.reasons.stock import why_draw, why_redeal
from terrace_cli.coach.reasons.wording import capitalized, located, subject
from terrace_cli.game.moves import DRAW, FOUNDATION, REDEAL, Move
from terrace_cli.game.position import View
from terrace_cli.solver.unwinnable import why_stranded
from terrace_cli.text import listed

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


def explain(view: View, plan: Sequence[Move]) -> str:
    """Return what the first move of `plan` does, as a phrase with the move as its subject."""
    text = purpose(view, plan).text
    cause = why_stranded(view.after(plan[0]))
    return f"{text}; but no win is left, as {cause}" if cause else text


def mistake_sentence(view: View, move: Move, better: Sequence[Move], reason: Reason) -> str:
    """Return why `move` is a mistake and what the line `better` does, without a full stop."""
    if move.card and better[0].card is None and reason.text and view.base is not None:
        # The point of the draw or redeal is not to make the move, and the reason has said why.
        instead = f"{better[0]}, and leave {move.card.face} for later"
    else:
        instead = _better_play(view, better, reason)
    return f"{capitalized(subject(move))} {reason.text or 'wins less often'}. Instead, {instead}"


def _better_play(view: View, line: Sequence[Move], reason: Reason) -> str:
    """Return the move of `line` that the reason is about, with any that lead up to it."""
    for count, step in enumerate(islice(steps(view, line), _MOST_LEADING_MOVES + 1)):
        card, source, _ = step.move
        if card and located(card, source) in reason.text:
            play = f"{step.move} {explain(step.before, line[count:])}"
            return f"play {listed(map(str, line[:count]))} first; then {play}" if count else play
    return f"{subject(line[0])} {explain(view, line)}"
