"""Compare a move with the hint's, by rollouts on the same shuffles."""

from collections.abc import Callable
from functools import cache
from itertools import count
from math import sqrt
from typing import NamedTuple

from terrace_cli.game.moves import Move
from terrace_cli.game.position import Position, View
from terrace_cli.solver.chance import (
    PRECISIONS,
    STANDARD_ERRORS,
    Precision,
    chance_without_rollouts,
    ending_chance,
    estimate,
    fair_move,
    line_to_turn,
    next_turn,
    play_variance,
    rollouts_needed,
)
from terrace_cli.solver.coach import PROVEN_WIN, Chance, Effort, Judgement, Severity, severity_of
from terrace_cli.solver.ending import known_position
from terrace_cli.solver.fair import plan
from terrace_cli.solver.reasons.faults import why_worse
from terrace_cli.solver.reasons.reason import NO_REASON, Trial
from terrace_cli.solver.rollouts import Rollouts, Turn

# A comparison that has shown no cost yet is given up once it has used this share of its work.
_WORK_TO_SHOW_A_COST = 1 / 4


class Comparison(NamedTuple):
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
        return severity_of(self.cost) if self.cost > self.margin else None


def judge(view: View, move: Move, effort: Effort = Effort.NORMAL) -> Judgement:
    """Return what a legal move costs, as a review would judge it."""
    return Judge(effort).judge(view, move)


def trials(
    view: View, move: Move, better: Move, effort: Effort = Effort.NORMAL
) -> tuple[Trial, ...]:
    """Return the rollouts of two moves on the same shuffles; none in an ending."""
    if known_position(view):
        return ()
    best, other = Rollouts(next_turn(view, better)), Rollouts(next_turn(view, move))
    return _trials(best, other, _compare_until_clear(best, other, PRECISIONS[effort]).played)


class Judge:
    """Judges moves, and keeps its rollouts: the moves between two draws share most of them."""

    def __init__(self, effort: Effort) -> None:
        self._precision = PRECISIONS[effort]
        self.rollouts_from: Callable[[Turn], Rollouts] = cache(Rollouts)

    def judge(self, view: View, move: Move) -> Judgement:
        if position := known_position(view):
            return _judge_in_ending(position, move)
        if known := chance_without_rollouts(view):
            return Judgement(view, move, plan(view), known, known, 0.0, None, NO_REASON)
        line, turn = line_to_turn(view, fair_move(view))
        best, other = self.rollouts_from(turn), self.rollouts_from(next_turn(view, move))
        if best is other:
            same = self.rough_chance(best)
            return Judgement(view, move, line, same, same, 0.0, None, NO_REASON)
        found = _compare_until_clear(best, other, self._precision)
        reason = NO_REASON
        if found.severity:
            reason = why_worse(view, move, line, _trials(best, other, found.played))
        return Judgement(
            view, move, line, found.best, found.other, found.margin, found.severity, reason
        )

    def rough_chance(self, rollouts: Rollouts) -> Chance:
        """Return a chance with twice a hint's margin, for a review, which needs scores of them."""
        precision = Precision(2 * self._precision.margin, self._precision.work // 5)
        return estimate(rollouts, rollouts_needed(rollouts, precision))


def compare(best: Rollouts, other: Rollouts, played: int) -> Comparison:
    """Return the comparison that the first `played` shuffles give."""
    first, second = estimate(best, played), estimate(other, played)
    if second.is_proven:
        return Comparison(first, second, first.margin, played)
    mean = (best.wins(played) - other.wins(played)) / played
    # One disagreement is added, so that a few rollouts that all agree do not pass for certainty.
    variance = (_disagreements(best, other, played) + 1) / played - mean * mean
    sampling = 0.0 if played == best.order_count else variance / played
    spread = STANDARD_ERRORS * STANDARD_ERRORS * sampling + play_variance(first.value) / 2
    return Comparison(first, second, sqrt(spread), played)


def _disagreements(best: Rollouts, other: Rollouts, played: int) -> int:
    """Return how many of the first shuffles are won after one move and lost after the other."""
    return (best.results(played) ^ other.results(played)).bit_count()


def _compare_until_clear(best: Rollouts, other: Rollouts, precision: Precision) -> Comparison:
    """Play until the cost is known well, or is too small to find at this precision."""
    if other.has_stranded_card:
        return compare(best, other, rollouts_needed(best, precision))
    for played in count(1):
        found = compare(best, other, played)
        work = (best.work(played) + other.work(played)) / (2 * precision.work)
        is_small = found.cost + found.margin < 2.5 * precision.margin and not severity_of(
            found.cost
        )
        is_known = found.margin <= precision.margin
        is_unpromising = work >= _WORK_TO_SHOW_A_COST and not severity_of(found.cost)
        if is_small or is_known or is_unpromising or work >= 1 or played == best.order_count:
            break
    return found


def _trials(best: Rollouts, other: Rollouts, played: int) -> tuple[Trial, ...]:
    return tuple(
        Trial(best.shuffle(number), other.outcome(number), best.outcome(number))
        for number in range(played)
    )


def _judge_in_ending(position: Position, move: Move) -> Judgement:
    """With every card known, the only mistake is to turn a proven win into a proven loss."""
    view, line = position.view, plan(position.view)
    before = ending_chance(position)
    after = ending_chance(position.after(move)) if before == PROVEN_WIN else before
    severity = severity_of(before.value - after.value) if after.is_proven else None
    reason = why_worse(view, move, line) if severity else NO_REASON
    return Judgement(view, move, line, before, after, after.margin, severity, reason)
