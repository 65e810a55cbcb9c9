"""A hint with the chance of winning and, on request, every move beside it."""

from collections.abc import Callable

from terrace_cli.game.position import View
from terrace_cli.game.record import Record
from terrace_cli.solver import hint as hints
from terrace_cli.solver.answers import FAIR_BUDGET, SOLVER_BUDGET, Verdict
from terrace_cli.solver.chance import chance, is_rough, move_chances
from terrace_cli.solver.coach import Advice, Choice
from terrace_cli.solver.solve import solve

_CHANCES: dict[Verdict | None, float] = {Verdict.WINNABLE: 1.0, Verdict.UNWINNABLE: 0.0}


def advise(view: View, budget: int = FAIR_BUDGET, *, all_moves: bool = False) -> Advice:
    """From what can be seen alone."""
    choices = tuple(Choice(*each) for each in move_chances(view, budget)) if all_moves else None
    return Advice(hints.hint(view, budget), chance(view, budget), is_rough(view.rules), choices)


def advise_peeking(
    record: Record,
    budget: int = SOLVER_BUDGET,
    *,
    all_moves: bool = False,
    on_progress: Callable[[int], object] = lambda _: None,
) -> Advice:
    """The hint and the verdicts are the solver's, and the chances still the fair player's.

    Where no card is hidden, though, what the solver proves is the chance.
    """
    view, hint = record.end.view, hints.peek(record, budget)
    proven = {} if view.unseen else _CHANCES
    advice = advise(view, all_moves=all_moves)
    advice = advice._replace(hint=hint, chance=proven.get(hint.verdict, advice.chance))
    if advice.choices is None:
        return advice
    judged = []
    for move, fair_chance, _ in advice.choices:
        verdict = solve(record.end.after(move), budget).verdict
        judged.append(Choice(move, proven.get(verdict, fair_chance), verdict))
        on_progress(len(judged))
    return advice._replace(choices=tuple(sorted(judged, key=lambda choice: -choice.chance)))
