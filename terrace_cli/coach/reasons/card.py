"""What moving a card is for. A function that tries one reason returns None if it is not true."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from terrace_cli.coach.reasons.purpose import Idea, Purpose, Step, stock_cards
from terrace_cli.coach.reasons.wording import located
from terrace_cli.game.cards import RANKS, either
from terrace_cli.game.moves import (
    DRAW,
    FOUNDATION,
    PLACE_WORDS,
    RESERVE,
    STOCK,
    WASTE,
    Move,
    is_tableau,
)
from terrace_cli.game.position import View
from terrace_cli.game.safety import is_safe
from terrace_cli.solver.reserve import cards_lacking, score_to_clear, stranded
from terrace_cli.text import listed, plural

# A card is needed soon if a foundation lacks no more than this many before it.
_SOON = 3


def why_card(step: Step, later: Sequence[Step]) -> Purpose:
    """Return the most important true reason for the move."""
    true_reasons = (Purpose(idea, text) for idea, text in _reasons(step, later) if text)
    return next(true_reasons, None) or _plain_purpose(step)


def _reasons(step: Step, later: Sequence[Step]) -> Iterator[tuple[Idea, str | None]]:
    # The reserve decides the game, so it comes first.
    yield Idea.FINISH, _wins(step)
    yield Idea.PLAY_RESERVE, _leaves_reserve(step)
    yield Idea.SERVE_RESERVE, _lets_reserve_play(step, later)
    yield Idea.SERVE_RESERVE, _builds_for_reserve(step)
    yield Idea.MAKE_SPACE, _makes_space(step, later)
    yield _idea_of_preparation(step, later), _allows_planned_move(step, later)
    yield Idea.UNCOVER, _starts_rearranging(step, later)
    yield Idea.SCORE, _scores(step)
    yield Idea.EMPTY_WASTE, _saves_from_draw(step)
    yield Idea.UNCOVER, _uncovers(step)


def _wins(step: Step) -> str | None:
    return "wins the game" if step.after.score == step.after.rules.card_count else None


def _leaves_reserve(step: Step) -> str | None:
    if step.move.source != RESERVE:
        return None
    card = step.after.top(RESERVE)
    return f"frees the {card.face} on the reserve" if card else "clears the reserve"


def _lets_reserve_play(step: Step, later: Sequence[Step]) -> str | None:
    card = step.before.top(RESERVE)
    if card is None or not step.allows(follows := Move(card, RESERVE, step.move.target)):
        return None
    waiting = takewhile(lambda other: other.move.source != RESERVE, later)
    if any(follows not in other.after.legal for other in waiting):
        return None  # the plan gives that place to another card
    return f"lets the reserve's {card.face} follow it to {PLACE_WORDS[step.move.target]}"


def _builds_for_reserve(step: Step) -> str | None:
    card = step.after.top(RESERVE)
    if card is None:
        return None
    before, after = cards_lacking(step.before, card), cards_lacking(step.after, card)
    if before and after and after < before:
        more = plural(after, "more card")
        return f"builds towards the reserve's {card.face}, which then waits for {more}"
    return None


def _makes_space(step: Step, later: Sequence[Step]) -> str | None:
    source, before = step.move.source, step.before
    if source == WASTE or len(before.tableau[source]) > 1:
        return None
    space = f"makes a space at {PLACE_WORDS[source]}"
    if before.space_filler == STOCK:
        return f"{space}, which a new card from the stock fills"
    if before.space_filler is not None:
        card = step.after.tableau[source][0]
        return f"{space}, which {card.face} from {PLACE_WORDS[before.space_filler]} fills"
    if later and (planned := later[0].move).card and planned.target == source:
        return f"{space} for {planned.card.face} from {PLACE_WORDS[planned.source]}"
    if before.rules.may_fill_space(WASTE) and (before.stock or before.waste):
        return f"{space}, which can take any card from the waste"
    return None


def _newly_allowed(step: Step, later: Sequence[Step]) -> Move | None:
    """Return the first planned move that `step` makes legal."""
    return next((other.move for other in later if step.allows(other.move)), None)


def _idea_of_preparation(step: Step, later: Sequence[Step]) -> Idea:
    planned = _newly_allowed(step, later)
    if planned == DRAW:
        return Idea.EMPTY_WASTE
    return Idea.UNCOVER if planned and planned.source == step.move.source else Idea.PREPARE


def _allows_planned_move(step: Step, later: Sequence[Step]) -> str | None:
    planned = _newly_allowed(step, later)
    if planned == DRAW:
        return "empties the waste, as it must be before each draw of this last pass"
    if planned is None or planned.card is None or planned.card is step.move.card:
        return None
    face, target = planned.card.face, PLACE_WORDS[planned.target]
    if planned.source == step.move.source:
        return f"uncovers {face}, which can go to {target}"
    if planned.target == step.move.target:
        follows = f"lets {face} follow it to {target}"
        if is_tableau(planned.source) and len(step.after.pile(planned.source)) == 1:
            return f"{follows}, which makes a space at {PLACE_WORDS[planned.source]}"
        return follows
    return f"makes room for {face} on {target}" if planned.target == step.move.source else None


def _starts_rearranging(step: Step, later: Sequence[Step]) -> str | None:
    line = [step, *later]
    shifts = len(list(takewhile(lambda other: not other.makes_progress, line)))
    if not 1 < shifts < len(line):
        return None
    goal = line[shifts].move
    possible_now = {(move.card, move.target) for move in step.before.legal}
    if goal.card is None or (goal.card, goal.target) in possible_now:
        return None
    target = PLACE_WORDS[goal.target]
    return f"is the first of {shifts} moves between piles that let {goal.card.face} go to {target}"


def _scores(step: Step) -> str | None:
    card, _, target = step.move
    if card is None or target != FOUNDATION:
        return None
    if card.rank == step.before.base:
        return "starts another foundation"
    if is_safe(step.before, step.move):
        return "scores a card, and can never cost the game"
    if step.after.reserve and step.after.rules.reserve_only_to_foundations:
        return None if stranded(step.after) else "scores a card, and strands no reserve card"
    return None


def _saves_from_draw(step: Step) -> str | None:
    card = step.move.card
    if card is None or step.move.source != WASTE or DRAW not in step.before.legal:
        return None
    if step.move.target == FOUNDATION:
        return f"scores {card.face} before a draw buries it in the waste"
    reason = f"gets {card.face} out of the waste before a draw covers it"
    lacking = cards_lacking(step.before, card)
    if lacking and lacking <= _SOON:
        return f"{reason}; a foundation can take it after {plural(lacking, 'more card')}"
    followers = step.before.rules.tableau.below(card)
    if count := sum(other in followers for other in stock_cards(step.before)):
        return f"{reason}; there it can take {either(followers)}, of which the stock has {count}"
    return reason


def _uncovers(step: Step) -> str | None:
    _, source, target = step.move
    card = step.after.top(source)
    if card is None:
        return None
    reason = f"uncovers {located(card, source)}"
    lacking = cards_lacking(step.after, card)
    if step.allows(Move(card, source, FOUNDATION)):
        return f"uncovers {card.face}, which can go to {PLACE_WORDS[FOUNDATION]}"
    covered = step.before.top(target) if is_tableau(source) and is_tableau(target) else None
    if lacking and covered and (cards_lacking(step.after, covered) or 0) > lacking:
        return f"{reason}, whose suit needs it sooner than {covered.face}"
    if lacking and lacking <= _SOON:
        return f"{reason}, which a foundation can take after {plural(lacking, 'more card')}"
    if is_tableau(source) and len(step.after.tableau[source]) == 1:
        return f"leaves {card.face} alone on {PLACE_WORDS[source]}, one move from making a space"
    return reason


def _plain_purpose(step: Step) -> Purpose:
    if step.move.target == FOUNDATION:
        return Purpose(Idea.SCORE, "scores a card")
    idea = Idea.EMPTY_WASTE if step.move.source == WASTE else Idea.MAKE_SPACE
    return Purpose(idea, f"empties {PLACE_WORDS[step.move.source]}")


def why_base(step: Step) -> str:
    """Return what the move that chooses the base does for the reserve."""
    assert step.after.base is not None
    choice = f"makes {RANKS[step.after.base]} the base"
    if stranded(step.after):
        return choice
    before = step.before
    outcomes = [before.after(move) for move in before.legal if move.target == FOUNDATION]
    reason = f"{choice}: {_clears_soonest(step.after, outcomes) or _prospect(step.after)}"
    if stranding := _stranding_bases(outcomes):
        return f"{reason}; with {listed(stranding, 'or')} a reserve card would be stranded"
    return reason


def _clears_soonest(view: View, outcomes: Sequence[View]) -> str | None:
    score = score_to_clear(view)
    others = [score_to_clear(other) for other in outcomes if other.base != view.base]
    if not score or score >= min(filter(None, others), default=0):
        return None
    return f"the reserve can then be cleared by a score of {score}, sooner than with any other"


def _prospect(view: View) -> str:
    """Return what the new base means for the reserve's top card."""
    card = view.top(RESERVE)
    lacking = cards_lacking(view, card) if card else None
    if card is None or lacking is None:
        return f"any other {RANKS[view.foundations[0][0].rank]} now starts a foundation"
    if lacking == 0:
        return f"the reserve's {card.face} can then go to a foundation at once"
    if lacking > _SOON:
        return "every reserve card can then still go home"
    return f"the reserve's {card.face} then waits for only {plural(lacking, 'more card')}"


def _stranding_bases(outcomes: Sequence[View]) -> list[str]:
    """Return the ranks on offer that strand a reserve card, whichever card sets them."""
    safe = {outcome.base for outcome in outcomes if not stranded(outcome)}
    offered = {outcome.base for outcome in outcomes}
    return [letter for rank, letter in enumerate(RANKS) if rank in offered - safe]
