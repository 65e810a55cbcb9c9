"""Hints by degrees: the idea, then the card, then the move."""

from collections.abc import Sequence

from terrace_cli.coach.reasons.explain import first_moves, purpose
from terrace_cli.coach.reasons.reason import HintDegrees
from terrace_cli.game.moves import DRAW, Move
from terrace_cli.game.position import Step, View
from terrace_cli.players.fair import plan
from terrace_cli.solver.facts import Fact, locate, move_fact


def hint_degrees(view: View, line: Sequence[Move]) -> HintDegrees:
    """Return three hints for the first move of `line`.

    A line of one move is continued with the fair player's plan, to find what the move is for.
    """
    move = line[0]
    step = Step(view, move, view.after(move))
    if len(line) == 1 and not step.turns_hidden_card:
        line = (move, *plan(step.after))
    idea, effect = purpose(view, line)
    if move.card:
        card = Fact("card-to-move", card=locate(view, move.source))
    else:
        card = Fact("card-to-draw" if move == DRAW else "cards-to-redeal")
    return HintDegrees(
        Fact(idea), card, Fact("move-does", move=move_fact(view, move), effect=effect)
    )


def hint_in_full(view: View, move: Move, *, with_plan: bool) -> Fact:
    """Return the idea of a hint's move, what it does, and the moves that the coach plans next."""
    line = plan(view) if with_plan else ()
    line = line if line[:1] == (move,) else (move,)
    idea, _, play = hint_degrees(view, line)
    later = tuple(first_moves(view, line)[1:])
    return Fact(
        "hint-in-full", idea=idea, play=play, plan=Fact("plan", moves=later) if later else None
    )
