"""How long the fair player takes: for a hint with either core, a game, and a review.

Times are processor seconds, but for the review's. odds.py measures how often it wins.
"""

import argparse
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from statistics import mean, median

from other_install import add_option, surveyed
from plain_core import use_plain_core

from terrace_cli.game.games import GAMES
from terrace_cli.game.opening import deal
from terrace_cli.game.position import View
from terrace_cli.game.record import Deal, Record
from terrace_cli.solver.answers import FAIR_BUDGET

REPLAYS = Path(__file__).resolve().parent.parent / "replays"
QUICK_BUDGET = 400


def game_seconds(seed: int, budget: int) -> float:
    from terrace_cli.solver.fair import play_out

    start = time.process_time()
    play_out(deal(GAMES["terrace"], seed), budget)
    return time.process_time() - start


def fair_views(seeds: range) -> list[View]:
    from terrace_cli.solver.fair import play_out

    deals = [Deal.of_seed(game, rules, seed) for game, rules in GAMES.items() for seed in seeds]
    games = (Record(each, play_out(each.start).moves) for each in deals)
    return [position.view for game in games for position in game.positions()]


def hint_seconds(view: View) -> float:
    """With its reason and its chance."""
    from terrace_cli.solver.advice import advise

    start = time.process_time()
    advise(view)
    return time.process_time() - start


def print_hints(core: str, times: list[float]) -> None:
    times = sorted(times)
    print(
        f"{len(times):,} hints, {core} core: mean {mean(times) * 1000:.1f} ms, "
        f"99 in 100 within {times[len(times) * 99 // 100] * 1000:.0f} ms, "
        f"slowest {times[-1] * 1000:.0f} ms",
        flush=True,
    )


def seconds_to_first_output(*arguments: str) -> float:
    times = []
    for _ in range(7):
        start = time.perf_counter()
        command = [sys.executable, "-m", "terrace_cli", *arguments]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
            assert process.stdout is not None
            process.stdout.read(1)
            times.append(time.perf_counter() - start)
            process.stdout.read()
    return median(times)


def print_reviews() -> None:
    """A review writes its chart and its mistakes at once, before its hindsight."""
    start_up = seconds_to_first_output("--version")
    for path in sorted(REPLAYS.glob("terrace-*.yaml")):
        seconds = seconds_to_first_output("review", str(path), "--budget=1")
        print(
            f"review of {path.name}: {seconds / start_up:.1f} times the {start_up:.2f} s start-up"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first-seed", type=int, default=100_001)
    parser.add_argument("--deals", type=int, default=100, help="of Terrace, to time a game")
    add_option(parser)
    options = parser.parse_args()
    seeds = range(options.first_seed, options.first_seed + options.deals)

    views = fair_views(seeds[:2])
    print_hints("compiled", list(map(hint_seconds, views)))
    with ProcessPoolExecutor(1, get_context("spawn"), use_plain_core) as pool:
        print_hints("plain", list(pool.map(hint_seconds, views[::25])))
    usual, quick = (
        mean(game_seconds(seed, budget) for seed in seeds) for budget in (FAIR_BUDGET, QUICK_BUDGET)
    )
    print(f"a Terrace game: {usual * 1000:.0f} ms, or {quick * 1000:.0f} ms at {QUICK_BUDGET}")
    if options.against:
        theirs = surveyed(options.against, "terrace", "fair", seeds, QUICK_BUDGET)["seconds"]
        print(f"the latter is {quick * len(seeds) / theirs:.2f} of the time of {options.against}")
    print_reviews()


if __name__ == "__main__":
    main()
