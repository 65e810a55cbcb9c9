"""Hints by degrees: the idea, then the card, then the move."""

from collections.abc import Sequence

from terrace_cli.coach.reasons.explain import purpose
from terrace_cli.coach.reasons.reason import HintDegrees
from terrace_cli.game.moves import DRAW, Move
from terrace_cli.game.position import Step, View
from terrace_cli.players.fair import plan
from terrace_cli.solver.facts import Fact, locate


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
    return HintDegrees(Fact(idea), card, Fact("move-does", move=move, effect=effect))
