"""What a move gives up, where that can be seen on the board."""

from terrace_cli.game.cards import RANKS, either
from terrace_cli.game.ending import Status
from terrace_cli.game.moves import DRAW, FOUNDATION, PLACE_WORDS, REDEAL, WASTE, is_tableau
from terrace_cli.solver.reasons.reserve import set_back, why_stranded
from terrace_cli.solver.reasons.step import Step
from terrace_cli.solver.reserve import cards_lacking, stranded
from terrace_cli.text import plural


def fault(step: Step, better: Step) -> str:
    """The weightiest loss, as a phrase that has the move for its subject."""
    return (
        _loses(step)
        or _worse_base(step, better)
        or _delays_reserve(step)
        or _turns_too_soon(step, better)
        or _gives_up_room(step)
        or "leaves a harder position"
    )


def _loses(step: Step) -> str | None:
    if (cause := why_stranded(step.after)) and not stranded(step.before):
        return f"loses the game, as {cause}"
    if not step.turns_hidden_card and step.after.status is Status.LOST:
        return "leaves no way to go on"
    return None


def _worse_base(step: Step, better: Step) -> str | None:
    if step.before.base is not None or step.after.base in (None, better.after.base):
        return None
    assert step.after.base is not None
    choice = f"makes {RANKS[step.after.base]} the base"
    if step.after.reserve and (lacking := cards_lacking(step.after, step.after.reserve[-1])):
        face = step.after.reserve[-1].face
        return f"{choice}, so that the reserve's {face} waits for {plural(lacking, 'more card')}"
    return choice


def _delays_reserve(step: Step) -> str | None:
    if step.move.target == FOUNDATION and (rival := set_back(step.before, step.after)):
        return f"takes the place that was ready for the reserve's {rival.face}"
    return None


def _turns_too_soon(step: Step, better: Step) -> str | None:
    if step.move not in (DRAW, REDEAL):
        return None
    if step.before.waste and (better.move.source == WASTE or step.move == DRAW):
        return f"buries {step.before.waste[-1].face} in the waste"
    return "turns the cards too soon"


def _gives_up_room(step: Step) -> str | None:
    card, source, target = step.move
    assert card is not None
    if is_tableau(target):
        covered = step.before.top(target)
        if covered is None:
            return f"uses up the space at {PLACE_WORDS[target]}"
        return f"covers {covered.face} on {PLACE_WORDS[target]}"
    if is_tableau(source):
        return f"gives up a card that could hold {either(step.before.rules.tableau.below(card))}"
    return "raises a foundation that was worth keeping low" if step.after.reserve else None
