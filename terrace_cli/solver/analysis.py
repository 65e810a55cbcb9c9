"""Tell luck from skill in a game, as backgammon programs do.

A move costs the chance before it less the chance once it is chosen. The chance changes otherwise
only when a hidden card is turned, and that is luck. No move is judged by a card that was hidden.
"""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import replace
from functools import partial
from itertools import groupby, pairwise
from operator import attrgetter
from typing import NamedTuple

from terrace_cli.game.ending import Status
from terrace_cli.game.moves import Move
from terrace_cli.game.position import View
from terrace_cli.game.record import Record
from terrace_cli.solver.batch.workers import parallel_map
from terrace_cli.solver.chance import (
    UNPROVEN,
    UNSETTLED_ENDING,
    chance_without_rollouts,
    fair_move,
    is_rough,
    next_turn,
)
from terrace_cli.solver.coach import (
    PROVEN_LOSS,
    PROVEN_WIN,
    Analysis,
    Chance,
    Effort,
    Judgement,
    Mistake,
    severity_of,
)
from terrace_cli.solver.ending import is_ending
from terrace_cli.solver.judge import Judge, judge
from terrace_cli.solver.reasons.explain import mistake_sentence

__all__ = ["analyse", "judge"]  # until play/ has moved


class _Stretch(NamedTuple):
    """A part of a game in which no hidden card is seen: its last move may turn one."""

    moves_before: int
    views: Sequence[View]
    moves: Sequence[Move]
    """The move made from each view, but for the last view of the game."""


class _Findings(NamedTuple):
    chances: list[Chance]
    """One for each view of a stretch."""
    costs: list[float]
    mistakes: list[Mistake]


def analyse(
    record: Record,
    on_progress: Callable[[int], object] = lambda _: None,
    *,
    effort: Effort = Effort.NORMAL,
    jobs: int | None = 1,
) -> Analysis:
    """Return a game's chances and mistakes, which are the same for any number of `jobs`.

    `on_progress` is told how many moves have been judged. `jobs=None` uses every core.
    """
    stretches, whole = _stretches(record), _Findings([], [], [])
    jobs = jobs if len(stretches) > 1 else 1
    with closing(parallel_map(partial(_examine, effort), stretches, jobs)) as results:
        for findings in results:
            whole.chances.extend(findings.chances)
            whole.costs.extend(findings.costs)
            whole.mistakes.extend(findings.mistakes)
            on_progress(len(whole.costs))
    mistakes = sorted(whole.mistakes, key=attrgetter("cost"), reverse=True)
    rough = is_rough(record.end.rules)
    return Analysis(tuple(whole.chances), tuple(whole.costs), tuple(mistakes), rough)


def _stretches(record: Record) -> list[_Stretch]:
    """Split a game at each turn of a hidden card. The whole ending is one stretch."""
    views = [position.view for position in record.positions()]
    stretches, start = [], 0
    for _, group in groupby(views, key=lambda view: 0 if is_ending(view) else len(view.stock)):
        end = start + len(list(group))
        stretches.append(_Stretch(start, views[start:end], record.moves[start:end]))
        start = end
    return stretches


def _examine(effort: Effort, stretch: _Stretch) -> _Findings:
    if is_ending(stretch.views[0]):
        return _examine_ending(stretch)
    if known := chance_without_rollouts(stretch.views[0]):
        return _Findings([known] * len(stretch.views), [0.0] * len(stretch.moves), [])
    referee = Judge(effort)
    judgements = list(map(referee.judge, stretch.views, stretch.moves))
    if costly := list(filter(_has_cost, judgements)):
        return _chain_back(stretch, judgements, costly[-1].after)
    first = stretch.views[0]
    level = referee.rough_chance(referee.rollouts_from(next_turn(first, fair_move(first))))
    return _chain_back(stretch, judgements, level)


def _has_cost(judged: Judgement) -> bool:
    """Return whether a cost is confirmed: as a mistake's, or as all that was left to lose."""
    return judged.severity is not None or judged.before != judged.after == PROVEN_LOSS


def _chain_back(stretch: _Stretch, judgements: list[Judgement], last: Chance) -> _Findings:
    """Return chances that end at `last`, and that differ only by the confirmed costs."""
    found = _Findings([last] * len(stretch.views), [0.0] * len(stretch.moves), [])
    level = last
    for index, judged in reversed(list(enumerate(judgements))):
        if _has_cost(judged):
            before = judged.before
            if level != judged.after:
                before = Chance(min(level.value + judged.cost, 1 - UNPROVEN), before.margin)
            judged = replace(judged, before=before, after=level)
            found.costs[index], level = judged.cost, before
            if severity_of(judged.cost):
                found.mistakes.insert(0, _mistake(judged, stretch.moves_before + index + 1))
        found.chances[index] = level
    return found


def _examine_ending(stretch: _Stretch) -> _Findings:
    """An unwinnable position stays so, which lets a few searches settle the whole ending."""
    views = stretch.views
    winnable = unsettled = len(views)
    if views[-1].status is not Status.WON:
        winnable = bisect_left(
            views, True, key=lambda view: chance_without_rollouts(view) != PROVEN_WIN
        )
        unsettled = bisect_left(
            views, True, winnable, key=lambda view: chance_without_rollouts(view) == PROVEN_LOSS
        )
    chances = [PROVEN_WIN] * winnable + [UNSETTLED_ENDING] * (unsettled - winnable)
    chances += [PROVEN_LOSS] * (len(views) - unsettled)
    costs = [before.value - after.value for before, after in pairwise(chances)]
    if 0 < winnable == unsettled < len(views):
        judged = judge(views[winnable - 1], stretch.moves[winnable - 1])
        return _Findings(chances, costs, [_mistake(judged, stretch.moves_before + winnable)])
    return _Findings(chances, costs, [])


def _mistake(judged: Judgement, move_number: int) -> Mistake:
    why = mistake_sentence(judged.view, judged.move, judged.line, judged.reason)
    return Mistake(**vars(judged), move_number=move_number, why=why)
