"""Hints by degrees: the idea, then the card, then the move."""

from collections.abc import Sequence

from terrace_cli.coach.reasons.explain import purpose
from terrace_cli.coach.reasons.purpose import Step
from terrace_cli.coach.reasons.reason import HintDegrees
from terrace_cli.coach.reasons.wording import capitalized, located, subject
from terrace_cli.game.moves import DRAW, Move
from terrace_cli.game.position import View
from terrace_cli.players.fair import plan


def hint_degrees(view: View, line: Sequence[Move]) -> HintDegrees:
    """Return three hints for the first move of `line`.

    A line of one move is continued with the fair player's plan, to find what the move is for.
    """
    move = line[0]
    step = Step(view, move, view.after(move))
    if len(line) == 1 and not step.turns_hidden_card:
        line = (move, *plan(step.after))
    idea, text = purpose(view, line)
    if move.card:
        card = f"The card to move is {located(move.card, move.source)}."
    elif move == DRAW:
        card = "The card to move is the next one in the stock."
    else:
        card = "The cards to move are those of the waste, all at once."
    return HintDegrees(idea.value, card, f"{capitalized(subject(move))} {text}.")
