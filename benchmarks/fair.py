"""How long a hint and a fair game take, in processor time, and how both compare with an install.

odds.py measures how often the fair player wins, and mistakes.py how long a review takes.
"""

import argparse
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from itertools import islice
from multiprocessing import get_context
from pathlib import Path
from statistics import mean, median

from benchmarks.other_install import add_option, surveyed
from benchmarks.python_core import use_python_core
from terrace_cli.game.opening import deal
from terrace_cli.game.position import View
from terrace_cli.game.rules.games import GAMES
from terrace_cli.solver.answers import FAIR_BUDGET

QUICK_BUDGET = 400
THIS_INSTALL = str(Path(sys.executable).with_name("terrace"))

# The solver is imported in the functions, so that a worker can first choose the Python core.


def game_seconds(seed: int, budget: int) -> float:
    from terrace_cli.players.fair import play_out

    start = time.process_time()
    play_out(deal(GAMES["terrace"], seed), budget)
    return time.process_time() - start


def hint_seconds(view: View) -> float:
    """Return the time of a hint with its reason and its chance."""
    from terrace_cli.coach.advice import advise

    start = time.process_time()
    advise(view)
    return time.process_time() - start


def print_hints(first_seed: int) -> None:
    from benchmarks.chances import positions

    views = [view for game in GAMES for view in islice(positions(game, first_seed), 20)]
    with ProcessPoolExecutor(1, get_context("spawn"), use_python_core) as pool:
        cores = {
            "compiled": map(hint_seconds, views),
            "Python": pool.map(hint_seconds, views[::10]),
        }
        for core, timed in cores.items():
            times = list(timed)
            print(
                f"{len(times)} hints, {core} core: median {median(times):.2f} s, "
                f"longest {max(times):.2f} s",
                flush=True,
            )


def print_surveys(other: str, games: list[str], seeds: range) -> None:
    for game in games:
        ours, theirs = (
            surveyed(command, game, "fair", seeds, FAIR_BUDGET) for command in (THIS_INSTALL, other)
        )
        print(
            f"{game}: wins {ours['won']} against {theirs['won']} of {len(seeds)}, in "
            f"{ours['seconds'] / theirs['seconds']:.2f} of the time and "
            f"{ours['positions'] / theirs['positions']:.2f} of the positions",
            flush=True,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", default=list(GAMES), help="to compare")
    parser.add_argument("--first-seed", type=int, default=100_001)
    parser.add_argument("--deals", type=int, default=100, help="of each game")
    add_option(parser)
    options = parser.parse_args()
    seeds = range(options.first_seed, options.first_seed + options.deals)
    if options.against:
        print_surveys(options.against, options.games, seeds)
        return
    print_hints(options.first_seed)
    usual, quick = (
        mean(game_seconds(seed, budget) for seed in seeds) for budget in (FAIR_BUDGET, QUICK_BUDGET)
    )
    print(f"a Terrace game: {usual * 1000:.0f} ms, or {quick * 1000:.0f} ms at {QUICK_BUDGET}")


if __name__ == "__main__":
    main()
