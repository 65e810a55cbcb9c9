"""The chance that the fair player wins, judged from the view alone."""

from functools import lru_cache
from math import exp, log

from terrace_cli.game.ending import Status
from terrace_cli.game.games import GAMES
from terrace_cli.game.moves import Move
from terrace_cli.game.position import View
from terrace_cli.game.rules import Rules
from terrace_cli.solver.answers import FAIR_BUDGET
from terrace_cli.solver.fair import Estimate, estimate, plan
from terrace_cli.solver.nets import calibration


def chance(view: View, budget: int = FAIR_BUDGET) -> float:
    """From 0, where the view proves the game lost, to 1, where it shows a win."""
    return _advice(view, budget)[1]


def chance_after(view: View, move: Move, budget: int = FAIR_BUDGET) -> float:
    """The chance once `move` is chosen, before any hidden card that it turns is seen.

    It is never above `chance(view)`, and the difference is what the move costs.
    """
    best, before = _advice(view, budget)
    if move == best:
        return before
    after = view.after(move)
    if view.stock_seen or len(after.stock) >= len(view.stock):
        return min(before, chance(after, budget))
    return min(before, _calibrated(view.rules, estimate(view, (move,), budget)))


def move_chances(view: View, budget: int = FAIR_BUDGET) -> list[tuple[Move, float]]:
    """Every legal move with the chance after it, best first; the hint's move leads."""
    best, _ = _advice(view, budget)
    chances = [(move, chance_after(view, move, budget)) for move in view.legal]
    return sorted(chances, key=lambda pair: (pair[0] != best, -pair[1]))


def is_rough(rules: Rules) -> bool:
    """Whether the chances come from the net of another game, and are not calibrated."""
    return rules not in GAMES.values()


@lru_cache(maxsize=64)
def _advice(view: View, budget: int) -> tuple[Move | None, float]:
    moves = plan(view, budget)
    if not moves:
        return None, float(view.status is Status.WON)
    return moves[0], _calibrated(view.rules, estimate(view, moves, budget))


def terms(raw: Estimate) -> tuple[float, float, float]:
    """What a game's calibration weighs, to give the log-odds of a win."""
    return log(raw.chance / (1 - raw.chance)), raw.blind, not raw.blind


def _calibrated(rules: Rules, raw: Estimate) -> float:
    if raw.chance in (0, 1):
        return raw.chance
    weighed = zip(calibration(rules), terms(raw), strict=True)
    return 1 / (1 + exp(-sum(weight * term for weight, term in weighed)))
