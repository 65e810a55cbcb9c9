"""Hints, fair or from the solver, with the chance of winning and a table of every move."""

from collections.abc import Callable
from functools import cache

from terrace_cli.coach.answers import PROVEN_LOSS, Advice, Chance, Choice, Effort
from terrace_cli.coach.chance import (
    VERDICT_CHANCES,
    chance,
    chance_without_rollouts,
    ending_chance,
    estimate,
    fair_move,
    is_rough,
    next_turn,
    rollouts_for_hint,
)
from terrace_cli.coach.judge import compare
from terrace_cli.coach.reasons.explain import explain
from terrace_cli.coach.rollouts import Rollouts
from terrace_cli.game.ending import Status
from terrace_cli.game.moves import Move, shared_start
from terrace_cli.game.position import View
from terrace_cli.game.record import Record
from terrace_cli.players.fair import plan
from terrace_cli.solver.answers import FAIR_BUDGET, SOLVER_BUDGET, Hint, Verdict
from terrace_cli.solver.ending import is_ending, known_position
from terrace_cli.solver.facts import Fact
from terrace_cli.solver.solve import solve


def advise(
    view: View,
    budget: int = FAIR_BUDGET,
    *,
    all_moves: bool = False,
    effort: Effort = Effort.NORMAL,
    on_progress: Callable[[int], object] = lambda _: None,
) -> Advice:
    """Return advice from what can be seen. `on_progress` is told how many moves have a chance."""
    found, rough = hint(view, budget), is_rough(view.rules)
    if not all_moves:
        return Advice(found, chance(view, effort), rough)
    best, chance_after = _chances_of_moves(view, effort)
    choices = []
    for move in sorted(view.legal, key=lambda move: move != found.move):
        choices.append(Choice(move, chance_after(move)))
        on_progress(len(choices))
    return Advice(found, best, rough, _best_first(choices))


def advise_peeking(
    record: Record,
    budget: int = SOLVER_BUDGET,
    *,
    all_moves: bool = False,
    effort: Effort = Effort.NORMAL,
    on_progress: Callable[[int], object] = lambda _: None,
) -> Advice:
    """Return advice whose move and verdicts are the solver's. The chances stay the fair player's.

    In an ending, though, whatever the solver proves is the chance.
    """
    view, peeked = record.end.view, peek(record, budget)
    proven = VERDICT_CHANCES if is_ending(view) else {}
    advice = advise(view, all_moves=all_moves, effort=effort)._replace(hint=peeked)
    if peeked.verdict in proven:
        advice = advice._replace(chance=proven[peeked.verdict])
    if advice.choices is None:
        return advice
    choices = []
    for move, fair_chance, _ in advice.choices:
        verdict = solve(record.end.after(move), budget).verdict
        choices.append(Choice(move, proven.get(verdict, fair_chance), verdict))
        on_progress(len(choices))
    return advice._replace(choices=_best_first(choices))


def _chances_of_moves(view: View, effort: Effort) -> tuple[Chance, Callable[[Move], Chance]]:
    """Return the chance of `view`, and a function that gives the chance after a move."""
    if position := known_position(view):
        return ending_chance(position), lambda move: ending_chance(position.after(move))
    if chance_without_rollouts(view):
        return PROVEN_LOSS, lambda _: PROVEN_LOSS
    rollouts_from = cache(Rollouts)
    best = rollouts_from(next_turn(view, fair_move(view)))
    played = rollouts_for_hint(best, effort)

    def chance_after(move: Move) -> Chance:
        found = compare(best, rollouts_from(next_turn(view, move)), played)
        # A move goes above the hint's only if it leads by more than the noise.
        return found.best if 0 < -found.cost <= found.margin else found.other

    return estimate(best, played), chance_after


def _best_first(choices: list[Choice]) -> tuple[Choice, ...]:
    return tuple(sorted(choices, key=lambda choice: choice.chance.value, reverse=True))


def hint(view: View, budget: int = FAIR_BUDGET) -> Hint:
    """Return the fair player's move, which depends only on what can be seen."""
    moves = plan(view, budget)
    return Hint(moves[0], explain(view, moves)) if moves else _game_over(view)


def peek(record: Record, budget: int = SOLVER_BUDGET) -> Hint:
    """Return a move that wins, given the stock's order; the fair player's if no win is found."""
    position = record.end
    verdict, moves = _winning_line(record, budget)
    moves = moves or plan(position.view, FAIR_BUDGET)
    if not moves:
        return _game_over(position.view)
    purpose = explain(position.view, moves)
    if verdict is Verdict.WINNABLE:
        return Hint(moves[0], Fact("solver-wins", purpose=purpose, moves=len(moves)), verdict)
    code = "solver-loses" if verdict is Verdict.UNWINNABLE else "solver-unsure"
    return Hint(moves[0], Fact(code, purpose=purpose), verdict)


def _game_over(view: View) -> Hint:
    return Hint(None, Fact("game-won" if view.status is Status.WON else "game-lost"))


def _winning_line(record: Record, budget: int) -> tuple[Verdict, tuple[Move, ...]]:
    """Return a line whose first move no later peek takes back, from one budget in all.

    Two searches may disagree, each sending a card to where the other found it. So the search starts
    where the game last made progress, and every peek until the next progress finds the same line.
    It starts again only where the player left that line.
    """
    positions = record.positions()
    start = [position.progress for position in positions].index(record.end.progress)
    while True:
        solution = solve(positions[start], max(budget, 1))
        since = record.moves[start:]
        followed = shared_start(since, solution.moves)
        if solution.verdict is not Verdict.WINNABLE or followed == len(since):
            return solution.verdict, solution.moves[followed:]
        start, budget = start + followed + 1, budget - solution.positions
