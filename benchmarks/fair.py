"""The fair player's wins beside a greedy player's, its time a game, and the plain core's hints."""

import argparse
import os
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from statistics import mean, median

from plain_core import use_plain_core

from terrace_cli.game.games import GAMES
from terrace_cli.game.moves import FOUNDATION, Move, is_tableau
from terrace_cli.game.opening import deal
from terrace_cli.game.position import Position


def greedy_move(position: Position) -> Move | None:
    """A foundation move; else one that takes a card into play or clears a pile; else a draw."""

    def useful(move: Move) -> bool:
        if not is_tableau(move.source):
            return move.card is not None
        return len(position.tableau[move.source]) == 1 and bool(position.tableau[move.target])

    for wanted in (lambda move: move.target == FOUNDATION), useful, (lambda move: not move.card):
        if move := next(filter(wanted, position.legal), None):
            return move
    return None


def greedy_wins(game: str, seed: int) -> bool:
    position = deal(GAMES[game], seed)
    while move := greedy_move(position):
        position = position.after(move)
    return position.status == "won"


def fair_game(game: str, seed: int) -> tuple[bool, float]:
    from terrace_cli.solver.fair import play_out

    start = time.process_time()
    won = play_out(deal(GAMES[game], seed)).verdict == "won"
    return won, time.process_time() - start


def hint_seconds(game: str, seed: int) -> list[float]:
    """The time of each hint in a game played by them."""
    from terrace_cli.solver.hint import hint

    position, times = deal(GAMES[game], seed), []
    while True:
        start = time.process_time()
        move = hint(position.view).move
        times.append(time.process_time() - start)
        if move is None:
            return times
        position = position.after(move)


def start_seconds() -> float:
    """How long `terrace solve` takes to start: its time on a budget of one position."""
    command = [sys.executable, "-m", "terrace_cli", "solve", "--seed=1", "--budget=1"]
    cached = {key: value for key, value in os.environ.items() if key != "PYTHONDONTWRITEBYTECODE"}
    times = []
    for _ in range(11):
        start = time.perf_counter()
        subprocess.run(command, env=cached, stdout=subprocess.DEVNULL, check=True)
        times.append(time.perf_counter() - start)
    return median(times)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first-seed", type=int, default=100_001)
    parser.add_argument("--deals", type=int, default=1000)
    options = parser.parse_args()
    seeds = range(options.first_seed, options.first_seed + options.deals)

    print(f"the command starts in {start_seconds() * 1000:.0f} ms")
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        for game in GAMES:
            games = [game] * len(seeds)
            wins, times = zip(*pool.map(fair_game, games, seeds, chunksize=10), strict=True)
            greedy = mean(pool.map(greedy_wins, games, seeds, chunksize=10))
            print(
                f"{game}: fair {mean(wins):.1%}, greedy {greedy:.1%}, "
                f"{mean(times) * 1000:.0f} ms a fair game",
                flush=True,
            )
    with ProcessPoolExecutor(mp_context=get_context("spawn"), initializer=use_plain_core) as pool:
        by_game = pool.map(hint_seconds, GAMES, [seeds[0]] * len(GAMES))
        times = [seconds for game in by_game for seconds in game]
    print(
        f"plain core: {len(times)} hints, mean {mean(times):.3f} s, slowest {max(times):.2f} s, "
        f"{sum(seconds > 1 for seconds in times)} over a second"
    )


if __name__ == "__main__":
    main()
