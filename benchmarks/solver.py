"""How fast the solver is: beside its Python core, another install, and the solver in baseline/.

Times are processor seconds. odds.py measures how many deals it settles.
"""

import argparse
import resource
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from statistics import median
from typing import Any

from benchmarks.baseline import solve_deals
from benchmarks.other_install import add_option, surveyed
from benchmarks.python_core import use_python_core
from terrace_cli.game.opening import deal
from terrace_cli.game.rules.games import GAMES
from terrace_cli.solver.answers import SOLVER_BUDGET

Result = dict[str, Any]


def solved(game: str, seed: int, budget: int) -> Result:
    from terrace_cli.solver.solve import solve

    position = deal(GAMES[game], seed)
    start = time.process_time()
    solution = solve(position, budget)
    return {
        "game": game,
        "seed": seed,
        "verdict": solution.verdict,
        "positions": solution.positions,
        "seconds": time.process_time() - start,
    }


def settled(results: list[Result]) -> list[Result]:
    return [result for result in results if result["verdict"] != "unknown"]


def total(results: list[Result], key: str) -> float:
    return sum(result[key] for result in results)


def speed(results: list[Result]) -> float:
    return total(results, "positions") / total(results, "seconds")


def times_as_fast(deals: list[Result], budget: int) -> float:
    ours = [solved(each["game"], each["seed"], budget) for each in deals]
    theirs = list(solve_deals((GAMES[each["game"]], each["seed"]) for each in deals))
    return total(theirs, "seconds") / total(ours, "seconds")


def beside_baseline(ours: list[Result], budget: int) -> None:
    answers = solve_deals((GAMES[result["game"]], result["seed"]) for result in ours)
    theirs = [result | answer for result, answer in zip(ours, answers, strict=True)]
    for one, other in zip(ours, theirs, strict=True):
        if {one["verdict"], other["verdict"]} == {"winnable", "unwinnable"}:
            raise SystemExit(f"the solvers disagree on {one['game']} seed {one['seed']}")
    print(f"the baseline settles {len(settled(theirs))} in {total(theirs, 'seconds'):.1f} s")

    same = [one for one, other in zip(ours, theirs, strict=True) if settled([other])]
    # These take us under a second, so one round says too little.
    ratio = median(times_as_fast(same, budget) for _ in range(5))
    print(f"on just those deals, we settle {len(settled(same))}, {ratio:.1f} times as fast")

    needs = sorted(result["positions"] for result in settled(ours))
    wanted = len(settled(theirs))
    least = needs[max(wanted - 1, 0)] + 1 if wanted <= len(needs) else budget
    again = [solved(result["game"], result["seed"], least) for result in ours]
    ratio = total(theirs, "seconds") / total(again, "seconds")
    print(f"on all, a budget of {least:,} settles {len(settled(again))}, {ratio:.1f} times as fast")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first-seed", type=int, default=100_001)
    parser.add_argument("--deals", type=int, default=10, help="of each game")
    parser.add_argument("--budget", type=int, default=SOLVER_BUDGET)
    parser.add_argument("--baseline", action="store_true", help="compare with it; needs g++")
    add_option(parser)
    options = parser.parse_args()
    seeds = range(options.first_seed, options.first_seed + options.deals)

    ours = [solved(game, seed, options.budget) for game in GAMES for seed in seeds]
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(f"{len(settled(ours))} of {len(ours)} deals settled in {total(ours, 'seconds'):.1f} s")
    print(f"compiled core: {speed(ours):,.0f} positions a second, in at most {peak:.0f} MB")
    with ProcessPoolExecutor(1, get_context("spawn"), use_python_core) as pool:
        in_python = [pool.submit(solved, game, seeds[0], 3000).result() for game in GAMES]
    print(f"Python core: {speed(in_python):,.0f} positions a second", flush=True)
    if options.against:
        theirs = [
            surveyed(options.against, game, "perfect", seeds, options.budget) for game in GAMES
        ]
        ratio = speed(ours) / speed(theirs)
        print(f"{ratio:.2f} times the positions a second of {options.against}")
        print(f"that settles {total(theirs, 'settled')} in {total(theirs, 'seconds'):.1f} s")
    if options.baseline:
        beside_baseline(ours, options.budget)


if __name__ == "__main__":
    main()
