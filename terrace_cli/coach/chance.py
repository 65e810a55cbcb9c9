"""The chance that the fair player wins, from rollouts. Only the view is looked at.

The arithmetic is + - * / and square roots, which give the same figures on every machine.
"""

from functools import lru_cache
from itertools import count
from math import sqrt
from typing import NamedTuple

from terrace_cli.coach.answers import PROVEN_LOSS, PROVEN_WIN, Z_95, Chance, Effort
from terrace_cli.coach.rollouts import Rollouts, Turn
from terrace_cli.game.moves import Move
from terrace_cli.game.position import Position, View
from terrace_cli.game.rules import Rules
from terrace_cli.game.rules.games import GAMES
from terrace_cli.players.fair import plan
from terrace_cli.solver import core
from terrace_cli.solver.answers import Verdict
from terrace_cli.solver.ending import known_position, solve_ending
from terrace_cli.solver.unwinnable import why_unwinnable


class Precision(NamedTuple):
    """When to stop playing rollouts."""

    margin: float
    """The sampling margin to reach."""
    work: int
    """The most positions to search for it."""


# The Python core is over a hundred times slower. It stops sooner, in the same series of shuffles.
_WORK_SCALE = 100 if core.KIND == "compiled" else 1
PRECISIONS = {
    Effort.QUICK: Precision(0.14, 1_000 * _WORK_SCALE),
    Effort.NORMAL: Precision(0.07, 4_500 * _WORK_SCALE),
    Effort.DEEP: Precision(0.025, 50_000 * _WORK_SCALE),
}
# Cheap rollouts go on past the margin, until this share of the work is done.
_LEAST_WORK = 1 / 10
# With this many hidden cards or fewer, rollouts are short, and a hint halves its margin.
_LATE_HIDDEN = 12

# How much higher the fair player's odds are than its rollouts', as fitted on seeds below 10,000.
_GAIN = 0.28
_HIDDEN_FOR_FULL_GAIN = 20

# How near to 0 or 1 a chance may come without a proof.
UNPROVEN = 0.001
# The fair player seldom wins an ending in which the solver finds no win.
UNSETTLED_ENDING = Chance(0.02, 0.02)
VERDICT_CHANCES = {Verdict.WINNABLE: PROVEN_WIN, Verdict.UNWINNABLE: PROVEN_LOSS}


def chance(view: View, effort: Effort = Effort.NORMAL) -> Chance:
    """Return how often the fair player wins from `view`."""
    if known := chance_without_rollouts(view):
        return known
    rollouts = Rollouts(next_turn(view, fair_move(view)))
    return estimate(rollouts, rollouts_for_hint(rollouts, effort))


def chance_without_rollouts(view: View) -> Chance | None:
    """Return the chance of an ending, or of a view that shows a loss; otherwise None."""
    if position := known_position(view):
        return ending_chance(position)
    return PROVEN_LOSS if not view.legal or why_unwinnable(view) else None


def ending_chance(position: Position) -> Chance:
    return VERDICT_CHANCES.get(solve_ending(position).verdict, UNSETTLED_ENDING)


def is_rough(rules: Rules) -> bool:
    """Return whether the rules are custom ones, which are played with another game's net."""
    return rules not in GAMES.values()


@lru_cache(maxsize=256)
def fair_move(view: View) -> Move:
    return plan(view)[0]


def line_to_turn(view: View, move: Move) -> tuple[tuple[Move, ...], Turn]:
    """Return `move` and the fair player's next moves until a hidden card turns, and that turn."""
    line = [move]
    while len((after := view.after(line[-1])).stock) == len(view.stock):
        view = after
        line.append(fair_move(view))
    return tuple(line), Turn.of(view, line[-1])


def next_turn(view: View, move: Move) -> Turn:
    return line_to_turn(view, move)[1]


def rollouts_for_hint(rollouts: Rollouts, effort: Effort) -> int:
    """Return how many rollouts a hint's chance is counted from."""
    margin, work = PRECISIONS[effort]
    is_late = len(rollouts.hidden) <= _LATE_HIDDEN
    return rollouts_needed(rollouts, Precision(margin / 2 if is_late else margin, work))


def rollouts_needed(rollouts: Rollouts, precision: Precision) -> int:
    """Return how many rollouts `precision` asks for."""
    for played in count(1):
        work = rollouts.work(played)
        if work >= precision.work or played == rollouts.order_count or rollouts.has_stranded_card:
            break
        is_precise = _sampling_margin(rollouts, played) <= precision.margin
        if is_precise and work >= _LEAST_WORK * precision.work and not rollouts.order_count:
            break
    return played


def estimate(rollouts: Rollouts, played: int) -> Chance:
    """Return the chance that the first `played` rollouts show."""
    if rollouts.has_stranded_card:
        return PROVEN_LOSS
    if rollouts.wins(played) == rollouts.order_count:
        return PROVEN_WIN
    # The net's opinion counts as a rollout or two: more early in a game, when it is more reliable.
    weight = 0 if played == rollouts.order_count else len(rollouts.hidden) / 32
    wins = rollouts.win_share(played).value * played
    share = (wins + weight * rollouts.net_chance) / (played + weight)
    if weight:
        share = _with_look_ahead(share, rollouts)
    value = min(max(share, UNPROVEN), 1 - UNPROVEN)
    sampling = _sampling_margin(rollouts, played)
    return Chance(value, sqrt(sampling * sampling + _play_variance(value)))


def margin_of_difference(best: Rollouts, other: Rollouts, played: int) -> float:
    """Return the margin of the difference between two chances from the same shuffles."""
    mean = (best.wins(played) - other.wins(played)) / played
    disagreements = (best.results(played) ^ other.results(played)).bit_count()
    # One disagreement is added, so that a few rollouts that all agree do not pass for certainty.
    spread = (disagreements + 1) / played - mean * mean
    variance = 0.0 if played == best.order_count else spread / played
    variance += best.win_share(played).variance + other.win_share(played).variance
    return sqrt(Z_95 * Z_95 * variance + _play_variance(estimate(best, played).value) / 2)


def _with_look_ahead(share: float, rollouts: Rollouts) -> float:
    """Return the fair player's share of wins, given that of rollouts, which do not look ahead."""
    wins = share * (1 + _GAIN * min(len(rollouts.hidden) / _HIDDEN_FOR_FULL_GAIN, 1))
    return wins / (wins + 1 - share)


def _play_variance(value: float) -> float:
    """Return the squared margin for the difference between rollouts and the fair player's games."""
    return 0.0004 + 0.02 * value * (1 - value)


def _sampling_margin(rollouts: Rollouts, played: int) -> float:
    """Return the margin of Agresti and Coull, which stays honest where every rollout agrees."""
    share, variance = rollouts.win_share(played)
    if played != rollouts.order_count:
        likely = (share * played + 2) / (played + 4)
        variance += likely * (1 - likely) / (played + 4)
    return Z_95 * sqrt(variance)
