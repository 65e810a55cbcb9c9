"""Simulate comparisons whose truth is known, and count how often the survey gets it wrong.

    python -m benchmarks.intervals [--trials 4000] [--settled-trials 1000]

A case is the chance that only the second side wins a deal, and that only the first does. Exits
with 1 if an interval's coverage is outside 94% to 96%, or if --settle errs beyond its risk.
"""

import argparse
import statistics
import sys
from collections.abc import Iterator
from itertools import count, islice
from random import Random

from terrace_cli.game.rules.games import GAMES
from terrace_cli.players.simple import SimplePlayer
from terrace_cli.survey.comparison import RISK, Comparison
from terrace_cli.survey.survey import Row, Survey

SURVEYS = [Survey("terrace", GAMES["terrace"], player) for player in SimplePlayer]
FIXED = [
    (100, 0.15, 0.15),
    (100, 0.30, 0.10),
    (300, 0.03, 0.03),
    (300, 0.10, 0.05),
    (300, 0.45, 0.02),
    (1000, 0.02, 0.01),
    (1000, 0.25, 0.25),
]
TOLERANCE = 0.05
SEQUENTIAL = [(0.02, 0.02), (0.15, 0.15), (0.06, 0.01), (0.15, 0.10), (0.30, 0.10)]


def deals(rng: Random, second_only: float, first_only: float) -> Iterator[list[Row]]:
    outcomes = ("lost", "won"), ("won", "lost"), ("won", "won")
    weights = second_only, first_only, 1 - second_only - first_only
    for seed in count():
        [verdicts] = rng.choices(outcomes, weights)
        yield [{"seed": seed, "verdict": verdict} for verdict in verdicts]


def is_covered(rng: Random, size: int, second_only: float, first_only: float) -> bool:
    comparison = Comparison(SURVEYS)
    for rows in islice(deals(rng, second_only, first_only), size):
        comparison.add(rows)
    [found] = comparison.differences()
    return found.low <= second_only - first_only <= found.high


def settled(rng: Random, second_only: float, first_only: float) -> tuple[bool, int]:
    """Return whether the interval at the stop misses the truth, and the deals that it took."""
    comparison, stream = Comparison(SURVEYS, TOLERANCE), deals(rng, second_only, first_only)
    while not comparison.is_settled:
        comparison.add(next(stream))
    [found] = comparison.differences()
    return not found.low <= second_only - first_only <= found.high, comparison.deals


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=4000)
    parser.add_argument("--settled-trials", type=int, default=1000)
    options = parser.parse_args()
    rng, failed = Random(100_001), False
    print("deals  second only  first only  covered")
    for size, *case in FIXED:
        covered = statistics.fmean(is_covered(rng, size, *case) for _ in range(options.trials))
        failed |= not 0.94 <= covered <= 0.96
        print(f"{size:>5} {case[0]:>12.0%} {case[1]:>11.0%} {covered:>8.1%}", flush=True)
    print(f"\n--settle {TOLERANCE * 100:.0f}\nsecond only  first only  wrong  median deals")
    for case in SEQUENTIAL:
        trials = [settled(rng, *case) for _ in range(options.settled_trials)]
        wrong, sizes = zip(*trials, strict=True)
        failed |= (rate := statistics.fmean(wrong)) > RISK
        median = statistics.median(sizes)
        print(f"{case[0]:>11.0%} {case[1]:>11.0%} {rate:>6.1%} {median:>13,.0f}", flush=True)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
