"""What moving a card is for. A function that tries one reason returns None if it is not true."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from terrace_cli.coach.reasons.purpose import Purpose, stock_cards
from terrace_cli.coach.reasons.reason import Idea
from terrace_cli.coach.reasons.tracking import last_moved, seen_before
from terrace_cli.game.cards import RANKS
from terrace_cli.game.moves import (
    DRAW,
    FOUNDATION,
    RESERVE,
    STOCK,
    WASTE,
    Move,
    is_tableau,
)
from terrace_cli.game.position import Step, View
from terrace_cli.game.safety import is_safe
from terrace_cli.solver.facts import AnyOf, Fact, Located, locate
from terrace_cli.solver.reserve import cards_lacking, score_to_clear, stranded

# A card is needed soon if a foundation lacks no more than this many before it.
_SOON = 3


def why_card(step: Step, later: Sequence[Step]) -> Purpose:
    """Return the most important true reason for the move."""
    true_reasons = (Purpose(idea, fact) for idea, fact in _reasons(step, later) if fact)
    return next(true_reasons, None) or _plain_purpose(step)


def _reasons(step: Step, later: Sequence[Step]) -> Iterator[tuple[Idea, Fact | None]]:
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


def _wins(step: Step) -> Fact | None:
    return Fact("wins") if step.after.score == step.after.rules.card_count else None


def _leaves_reserve(step: Step) -> Fact | None:
    if step.move.source != RESERVE:
        return None
    if not step.after.reserve:
        return Fact("clears-reserve")
    return Fact("frees-reserve-card", card=locate(step.before, RESERVE, -2))


def _lets_reserve_play(step: Step, later: Sequence[Step]) -> Fact | None:
    card = step.before.top(RESERVE)
    if card is None or not step.allows(follows := Move(card, RESERVE, step.move.target)):
        return None
    waiting = takewhile(lambda other: other.move.source != RESERVE, later)
    if any(follows not in other.after.legal for other in waiting):
        return None  # the plan gives that place to another card
    return Fact("reserve-follows", card=locate(step.before, RESERVE), target=step.move.target)


def _builds_for_reserve(step: Step) -> Fact | None:
    card = step.after.top(RESERVE)
    if card is None:
        return None
    before, after = cards_lacking(step.before, card), cards_lacking(step.after, card)
    if before and after and after < before:
        top = locate(step.before, RESERVE, len(step.after.reserve) - 1)  # a fill may take one
        return Fact("builds-for-reserve", card=top, lacking=after)
    return None


def _makes_space(step: Step, later: Sequence[Step]) -> Fact | None:
    source, before = step.move.source, step.before
    if source == WASTE or len(before.tableau[source]) > 1:
        return None
    if (filler := before.space_filler) == STOCK:
        return Fact("space-for-new-card", pile=source)
    if filler is not None:
        return Fact("space-is-filled", pile=source, card=locate(before, filler))
    if later and (planned := later[0].move).card and planned.target == source:
        return Fact("space-for-card", pile=source, card=_moved_in(step, later, 0))
    if before.rules.may_fill_space(WASTE) and (before.stock or before.waste):
        return Fact("space-for-waste", pile=source)
    return None


def _moved_in(step: Step, later: Sequence[Step], index: int) -> Located:
    """Return the card that `later[index]` moves, where it lies before `step`."""
    return last_moved(step.before, [each.move for each in (step, *later[: index + 1])])


def _newly_allowed(step: Step, later: Sequence[Step]) -> Move | None:
    """Return the first planned move that `step` makes legal."""
    return next((other.move for other in later if step.allows(other.move)), None)


def _idea_of_preparation(step: Step, later: Sequence[Step]) -> Idea:
    planned = _newly_allowed(step, later)
    if planned == DRAW:
        return Idea.EMPTY_WASTE
    return Idea.UNCOVER if planned and planned.source == step.move.source else Idea.PREPARE


def _allows_planned_move(step: Step, later: Sequence[Step]) -> Fact | None:
    planned = _newly_allowed(step, later)
    if planned == DRAW:
        return Fact("allows-draw")
    if planned is None or planned.card is None or planned.card is step.move.card:
        return None
    _, source, target = planned
    card = _moved_in(step, later, [each.move for each in later].index(planned))
    if source == step.move.source:
        follows = is_tableau(target) and target == step.move.target
        return Fact(
            "uncovers-follower" if follows else "uncovers-playable", card=card, target=target
        )
    if target == step.move.target:
        if is_tableau(source) and len(step.after.pile(source)) == 1:
            return Fact("card-follows-to-make-space", card=card, target=target, pile=source)
        return Fact("card-follows", card=card, target=target)
    return Fact("makes-room", card=card, target=target) if target == step.move.source else None


def _starts_rearranging(step: Step, later: Sequence[Step]) -> Fact | None:
    line = [step, *later]
    shifts = len(list(takewhile(lambda other: not other.before.makes_progress(other.move), line)))
    if not 1 < shifts < len(line):
        return None
    goal = line[shifts].move
    possible_now = {(move.card, move.target) for move in step.before.legal}
    if goal.card is None or (goal.card, goal.target) in possible_now:
        return None
    card = _moved_in(step, later, shifts - 1)
    return Fact("rearranges", count=shifts, card=card, target=goal.target)


def _scores(step: Step) -> Fact | None:
    card, _, target = step.move
    if card is None or target != FOUNDATION:
        return None
    if card.rank == step.before.base:
        return Fact("starts-foundation")
    if is_safe(step.before, step.move):
        return Fact("scores-safely")
    if step.after.reserve and step.after.rules.reserve_only_to_foundations:
        return None if stranded(step.after) else Fact("scores-without-stranding")
    return None


def _saves_from_draw(step: Step) -> Fact | None:
    card = step.move.card
    if card is None or step.move.source != WASTE or DRAW not in step.before.legal:
        return None
    if step.move.target == FOUNDATION:
        return Fact("scores-from-waste")
    lacking, gain = cards_lacking(step.before, card), None
    followers = step.before.rules.tableau.below(card)
    if lacking and lacking <= _SOON:
        gain = Fact("needed-soon", lacking=lacking)
    elif count := sum(other in followers for other in stock_cards(step.before)):
        gain = Fact("takes-followers", kind=AnyOf(followers), count=count)
    return Fact("leaves-waste", gain=gain)


def _uncovers(step: Step) -> Fact | None:
    before, (_, source, target), after = step
    if (card := after.top(source)) is None:
        return None
    uncovered, lacking = locate(before, source, -2), cards_lacking(after, card)
    if step.allows(Move(card, source, FOUNDATION)):
        return Fact("uncovers-playable", card=uncovered, target=FOUNDATION)
    covered = before.top(target) if is_tableau(source) and is_tableau(target) else None
    if lacking and covered and (cards_lacking(after, covered) or 0) > lacking:
        return Fact("uncovers-sooner-card", card=uncovered, covered=locate(before, target))
    if lacking and lacking <= _SOON:
        return Fact("uncovers-needed-card", card=uncovered, lacking=lacking)
    if is_tableau(source) and len(after.tableau[source]) == 1:
        return Fact("leaves-alone", card=uncovered, pile=source)
    return Fact("uncovers", card=uncovered)


def _plain_purpose(step: Step) -> Purpose:
    if step.move.target == FOUNDATION:
        return Purpose(Idea.SCORE, Fact("scores"))
    idea = Idea.EMPTY_WASTE if step.move.source == WASTE else Idea.MAKE_SPACE
    return Purpose(idea, Fact("empties", pile=step.move.source))


def why_base(step: Step) -> Fact:
    """Return what the move that chooses the base does for the reserve."""
    before, move, after = step
    if stranded(after):
        return Fact("sets-base", base=after.base, gain=None, others=None)
    outcomes = [before.after(move) for move in before.legal if move.target == FOUNDATION]
    gain = _clears_soonest(after, outcomes) or _prospect(after)
    fact = Fact("sets-base", base=after.base, gain=gain, others=_stranding_bases(outcomes))
    return seen_before(fact, before, [move])


def _clears_soonest(view: View, outcomes: Sequence[View]) -> Fact | None:
    score = score_to_clear(view)
    others = [score_to_clear(other) for other in outcomes if other.base != view.base]
    if not score or score >= min(filter(None, others), default=0):
        return None
    return Fact("clears-soonest", score=score)


def _prospect(view: View) -> Fact:
    """Return what the new base means for the reserve's top card."""
    card = view.top(RESERVE)
    lacking = cards_lacking(view, card) if card else None
    if lacking is None:
        return Fact("others-start", base=view.base)
    if lacking == 0:
        return Fact("reserve-goes-at-once", card=locate(view, RESERVE))
    if lacking > _SOON:
        return Fact("none-stranded")
    return Fact("reserve-waits-little", card=locate(view, RESERVE), lacking=lacking)


def _stranding_bases(outcomes: Sequence[View]) -> Fact | None:
    """Return which ranks on offer strand a reserve card, whichever card sets them."""
    safe = {outcome.base for outcome in outcomes if not stranded(outcome)}
    offered = {outcome.base for outcome in outcomes}
    bases = tuple(rank for rank in range(len(RANKS)) if rank in offered - safe)
    return Fact("other-bases-strand", bases=bases) if bases else None
