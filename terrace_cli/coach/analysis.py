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

from terrace_cli.coach.answers import (
    PROVEN_LOSS,
    PROVEN_WIN,
    Analysis,
    Chance,
    Effort,
    Judgement,
    Mistake,
    severity_of,
)
from terrace_cli.coach.chance import (
    UNPROVEN,
    UNSETTLED_ENDING,
    chance_without_rollouts,
    fair_move,
    is_rough,
)
from terrace_cli.coach.judge import Comparer, judge
from terrace_cli.game.ending import Status
from terrace_cli.game.moves import Move
from terrace_cli.game.position import View
from terrace_cli.game.record import Record
from terrace_cli.solver.ending import is_ending
from terrace_cli.workers.local import parallel_map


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
    comparer = Comparer(effort)
    judgements = map(comparer.judge, stretch.views, stretch.moves)
    costly = {index: each for index, each in enumerate(judgements) if each and _has_cost(each)}
    last = _last_chance(comparer, stretch)
    # The last mistake keeps its own figures, unless the player then clearly outdid the hints.
    if costly and last.value - last.margin <= (after := costly[max(costly)].after).value:
        last = after
    return _chain_back(stretch, costly, last)


def _last_chance(comparer: Comparer, stretch: _Stretch) -> Chance:
    """Return the chance at the end of a stretch, before any card that it turns is seen."""
    view = stretch.views[-1]
    turns_card = len(stretch.moves) == len(stretch.views)
    return chance_without_rollouts(view) or comparer.rough_chance(
        view, stretch.moves[-1] if turns_card else fair_move(view)
    )


def _has_cost(judged: Judgement) -> bool:
    """Return whether a cost is confirmed: as a mistake's, or as all that was left to lose."""
    return judged.severity is not None or judged.before != judged.after == PROVEN_LOSS


def _chain_back(stretch: _Stretch, costly: dict[int, Judgement], last: Chance) -> _Findings:
    """Return chances that end at `last`, and that differ only by what the `costly` moves cost."""
    found = _Findings([last] * len(stretch.views), [0.0] * len(stretch.moves), [])
    level = last
    for index in reversed(range(len(stretch.moves))):
        if judged := costly.get(index):
            judged = _ending_at(level, judged)
            found.costs[index], level = judged.cost, judged.before
            if judged.severity:
                found.mistakes.insert(0, _mistake(judged, stretch.moves_before + index + 1))
        found.chances[index] = level
    return found


def _ending_at(after: Chance, judged: Judgement) -> Judgement:
    """Return `judged` with its chances moved to end at `after`. They keep their gap if it fits."""
    if after == judged.after:
        return judged
    before = Chance(min(after.value + judged.cost, 1 - UNPROVEN), judged.before.margin)
    severity = judged.severity and severity_of(before.value - after.value)
    return replace(judged, before=before, after=after, severity=severity)


def _examine_ending(stretch: _Stretch) -> _Findings:
    """Return the solver's findings. An unwinnable position stays so: a few searches suffice."""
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
    if 0 < winnable < len(views):
        judged = judge(views[winnable - 1], stretch.moves[winnable - 1])
        return _Findings(chances, costs, [_mistake(judged, stretch.moves_before + winnable)])
    return _Findings(chances, costs, [])


def _mistake(judged: Judgement, move_number: int) -> Mistake:
    return Mistake(**vars(judged), move_number=move_number)
