"""Compare a move with the hint's, by rollouts on the same shuffles."""

from functools import cache
from itertools import count
from typing import NamedTuple

from terrace_cli.coach.answers import PROVEN_WIN, Chance, Effort, Judgement, Severity, severity_of
from terrace_cli.coach.chance import (
    PRECISIONS,
    Precision,
    chance_without_rollouts,
    ending_chance,
    estimate,
    fair_move,
    line_to_turn,
    margin_of_difference,
    next_turn,
    rollouts_needed,
)
from terrace_cli.coach.reasons.faults import why_worse
from terrace_cli.coach.reasons.reason import NO_REASON, Trial
from terrace_cli.coach.rollouts import Rollouts
from terrace_cli.game.moves import Move
from terrace_cli.game.position import Position, View
from terrace_cli.players.fair import plan
from terrace_cli.solver.ending import known_position

# A cost is confirmed once it is this many times its margin. One would let through too many of the
# scores of moves in a game, and those with costs that are mostly noise.
_MARGINS_TO_CONFIRM = 1.3
# A comparison of a small cost stops once it rules out this many times the effort's margin.
_MARGINS_TO_RULE_OUT = 2.5
# The shares of its work after which a comparison stops anyway: if its cost is too small to be
# confirmed at the effort's margin, and if it is confirmed already.
_WORK_FOR_SMALL_COST, _WORK_FOR_CONFIRMED_COST = 1 / 4, 1 / 2
# Where rollouts are cheap, a possible inaccuracy is pursued for this share of the work.
_WORK_FOR_INACCURACY = 1 / 20


class MoveCost(NamedTuple):
    """The chances after the hint's move and after another, from the same `played` shuffles."""

    best: Chance
    other: Chance
    margin: float
    """The margin of their difference."""
    played: int

    @property
    def cost(self) -> float:
        """Negative if the other move did better."""
        return self.best.value - self.other.value

    @property
    def severity(self) -> Severity | None:
        return severity_of(self.cost) if self.cost > _MARGINS_TO_CONFIRM * self.margin else None


def judge(view: View, move: Move, effort: Effort = Effort.NORMAL) -> Judgement:
    """Return what a legal move costs, as a review would judge it."""
    if position := known_position(view):
        return _judge_in_ending(position, move)
    if known := chance_without_rollouts(view):
        return Judgement(view, move, plan(view), known, known, 0.0, None, NO_REASON)
    comparer = Comparer(effort)
    if judged := comparer.judge(view, move):
        return judged
    line, same = line_to_turn(view, fair_move(view))[0], comparer.rough_chance(view, move)
    return Judgement(view, move, line, same, same, 0.0, None, NO_REASON)


def trials(
    view: View, move: Move, better: Move, effort: Effort = Effort.NORMAL
) -> tuple[Trial, ...]:
    """Return the rollouts of two moves on the same shuffles; none in an ending."""
    if known_position(view):
        return ()
    best, other = Rollouts(next_turn(view, better)), Rollouts(next_turn(view, move))
    return _trials(best, other, _compare_until_clear(best, other, PRECISIONS[effort]).played)


class Comparer:
    """Judges moves while cards are hidden, and keeps its rollouts for the next move to share."""

    def __init__(self, effort: Effort) -> None:
        self._precision = PRECISIONS[effort]
        self._rollouts_from = cache(Rollouts)

    def judge(self, view: View, move: Move) -> Judgement | None:
        """Return what `move` costs, or None if it leads to the same piles as the hint's move."""
        line, turn = line_to_turn(view, fair_move(view))
        best, other = self._rollouts_from(turn), self._rollouts_from(next_turn(view, move))
        if best is other:
            return None
        found = _compare_until_clear(best, other, self._precision)
        reason = NO_REASON
        if found.severity:
            reason = why_worse(view, move, line, _trials(best, other, found.played))
        return Judgement(
            view, move, line, found.best, found.other, found.margin, found.severity, reason
        )

    def rough_chance(self, view: View, move: Move) -> Chance:
        """Return the chance after `move`, to twice a hint's margin: a review needs many."""
        rollouts = self._rollouts_from(next_turn(view, move))
        precision = Precision(2 * self._precision.margin, self._precision.work // 6)
        return estimate(rollouts, max(rollouts_needed(rollouts, precision), rollouts.played))


def compare(best: Rollouts, other: Rollouts, played: int) -> MoveCost:
    """Return what the move of `other` costs, by the first `played` shuffles."""
    first, second = estimate(best, played), estimate(other, played)
    if second.is_proven:
        return MoveCost(first, second, first.margin, played)
    return MoveCost(first, second, margin_of_difference(best, other, played), played)


def _compare_until_clear(best: Rollouts, other: Rollouts, precision: Precision) -> MoveCost:
    """Play until the cost is known well, or is too small to find at this precision."""
    if other.has_stranded_card:
        return compare(best, other, rollouts_needed(best, precision))
    for played in count(1):
        found = compare(best, other, played)
        work = (best.work(played) + other.work(played)) / (2 * precision.work)
        if work >= 1 or played == best.order_count or _is_clear(found, precision.margin, work):
            break
    return found


def _is_clear(found: MoveCost, margin: float, work: float) -> bool:
    """Return whether to stop. `margin` is the one to reach, and `work` the share that is done."""
    if found.severity:
        # A large cost needs less precision.
        return found.margin <= max(margin, found.cost / 4) or work >= _WORK_FOR_CONFIRMED_COST
    if found.cost > _MARGINS_TO_CONFIRM * margin:
        return False
    if severity_of(found.cost) and work < _WORK_FOR_INACCURACY:
        return False
    is_ruled_out = found.cost + found.margin < _MARGINS_TO_RULE_OUT * margin
    return is_ruled_out or work >= _WORK_FOR_SMALL_COST


def _trials(best: Rollouts, other: Rollouts, played: int) -> tuple[Trial, ...]:
    return tuple(
        Trial(best.shuffle(number), other.outcome(number), best.outcome(number))
        for number in range(played)
    )


def _judge_in_ending(position: Position, move: Move) -> Judgement:
    """Judge with every card known: the only mistake is to lose the win that the solver finds."""
    view, line = position.view, plan(position.view)
    before = ending_chance(position)
    after = ending_chance(position.after(move)) if before == PROVEN_WIN else before
    severity = severity_of(before.value - after.value)
    reason = why_worse(view, move, line) if severity else NO_REASON
    return Judgement(view, move, line, before, after, after.margin, severity, reason)
