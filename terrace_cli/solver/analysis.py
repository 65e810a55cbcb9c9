"""Tell luck from skill in a game, as backgammon programs do.

A move costs the chance before it less the chance once it is chosen. Whatever else changes the
chance is luck. Only views are looked at, so nothing is judged by a card that was still hidden.
"""

from collections.abc import Callable, Sequence
from operator import attrgetter

from terrace_cli.game.moves import Move
from terrace_cli.game.position import View
from terrace_cli.game.record import Record
from terrace_cli.solver.chance import chance, chance_after, is_rough
from terrace_cli.solver.coach import Analysis, Judgement, Mistake
from terrace_cli.solver.fair import plan
from terrace_cli.solver.reasons.explain import explain_fault, explain_mistake

LEAST_MISTAKE = 0.02  # the nets cannot tell smaller differences apart


def analyse(record: Record, on_progress: Callable[[int], object] = lambda _: None) -> Analysis:
    """`on_progress` is told how many moves have been judged."""
    views = [position.view for position in record.positions()]
    chances, costs = [], []
    for view, move in zip(views, record.moves, strict=False):
        chances.append(chance(view))
        costs.append(cost_of(view, move))
        on_progress(len(costs))
    chances.append(chance(views[-1]))
    mistakes = _mistakes(views, record.moves, costs)
    return Analysis(tuple(chances), 0.0 - sum(costs), mistakes, is_rough(views[0].rules))


def cost_of(view: View, move: Move) -> float:
    return chance(view) - chance_after(view, move)


def judge(view: View, move: Move) -> Judgement:
    """One legal move, by the measure of `analyse`."""
    cost, better = cost_of(view, move), plan(view)[0]
    is_mistake = cost >= LEAST_MISTAKE and move != better
    fault = explain_fault(view, move, better) if is_mistake else None
    return Judgement(move, better, chance(view), cost, fault)


def _mistakes(
    views: Sequence[View], moves: Sequence[Move], costs: Sequence[float]
) -> tuple[Mistake, ...]:
    """Missing one better move several times in a row is one mistake, shown where it cost most."""
    runs: list[list[Mistake]] = []
    for number, (view, move, cost) in enumerate(zip(views, moves, costs, strict=False), 1):
        if cost >= LEAST_MISTAKE and (better := plan(view))[0] != move:
            why = explain_mistake(view, move, better)
            mistake = Mistake(number, move, better[0], cost, why, view)
            last = runs[-1][-1] if runs else None
            if not (last and (last.move_number + 1, last.better) == (number, mistake.better)):
                runs.append([])
            runs[-1].append(mistake)
    by_cost = attrgetter("cost")
    return tuple(sorted((max(run, key=by_cost) for run in runs), key=by_cost, reverse=True))
