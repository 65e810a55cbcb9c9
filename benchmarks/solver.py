"""How many deals the solver settles and how fast, beside the C++ solver in baseline/.

Times are processor seconds in one process.
"""

import argparse
import resource
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from typing import Any

from baseline import solve_deals
from plain_core import use_plain_core

from terrace_cli.game.games import GAMES
from terrace_cli.game.opening import deal
from terrace_cli.solver.answers import SOLVER_BUDGET

Result = dict[str, Any]


def solved(game: str, seed: int, budget: int = SOLVER_BUDGET) -> Result:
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
        "peak_mb": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024,
    }


def settled(results: list[Result]) -> list[Result]:
    return [result for result in results if result["verdict"] != "unknown"]


def total(results: list[Result], key: str) -> float:
    return sum(result[key] for result in results)


def speed(results: list[Result]) -> str:
    return f"{total(results, 'positions') / total(results, 'seconds'):,.0f} positions a second"


def matching(ours: list[Result], theirs: list[Result]) -> tuple[int, list[Result]]:
    """Solve every deal again, on the least budget that settles as many as `theirs`."""
    needs = sorted(result["positions"] for result in settled(ours))
    wanted = len(settled(theirs))
    budget = needs[max(wanted - 1, 0)] + 1 if wanted <= len(needs) else SOLVER_BUDGET
    return budget, [solved(result["game"], result["seed"], budget) for result in ours]


def compare(label: str, ours: list[Result], theirs: list[Result]) -> None:
    budget, again = matching(ours, theirs)
    seconds, their_seconds = total(again, "seconds"), total(theirs, "seconds")
    print(
        f"{label}: the baseline settles {len(settled(theirs))} in {their_seconds:.2f} s; "
        f"a budget of {budget:,} settles {len(settled(again))} in {seconds:.2f} s "
        f"({seconds / their_seconds:.3f} of the time)",
        flush=True,
    )


def beside_baseline(ours: list[Result]) -> None:
    answers = solve_deals((GAMES[result["game"]], result["seed"]) for result in ours)
    theirs = [result | answer for result, answer in zip(ours, answers, strict=True)]
    for one, other in zip(ours, theirs, strict=True):
        if {one["verdict"], other["verdict"]} == {"winnable", "unwinnable"}:
            raise SystemExit(f"the solvers disagree on {one['game']} seed {one['seed']}")
    print(f"baseline: {speed(theirs)}")
    compare("all games, one budget", ours, theirs)
    for game in GAMES:
        compare(game, of_game(ours, game), of_game(theirs, game))


def of_game(results: list[Result], game: str) -> list[Result]:
    return [result for result in results if result["game"] == game]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first-seed", type=int, default=100_001)
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--baseline", action="store_true", help="compare with it; needs g++")
    options = parser.parse_args()
    seeds = range(options.first_seed, options.first_seed + options.deals)

    ours: list[Result] = []
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        for game in GAMES:
            results = list(pool.map(solved, [game] * len(seeds), seeds))
            won = sum(result["verdict"] == "winnable" for result in results)
            print(
                f"{game}: {len(settled(results))} of {len(seeds)} settled, {won} winnable, "
                f"in {total(results, 'seconds'):.1f} s",
                flush=True,
            )
            ours += results
    print(f"compiled core: {speed(ours)}, at most {max(r['peak_mb'] for r in ours):.0f} MB")
    with ProcessPoolExecutor(1, get_context("spawn"), use_plain_core) as pool:
        plain = [pool.submit(solved, game, seeds[0], 10_000).result() for game in GAMES]
    print(f"plain core: {speed(plain)}")
    if options.baseline:
        beside_baseline(ours)


if __name__ == "__main__":
    main()
