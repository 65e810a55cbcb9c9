"""Random play through the public interface, against python-chess in the same loop.

    pip install chess
    python -m benchmarks.library [--rounds 9] [--moves 10000] [GAME ...]

Both sides ask whether the game is over, list the legal moves, pick one at random and make it, and
set up a new game when one ends. They take turns, and a figure is the median over the rounds, in
processor time. Exits with 1 if a game misses the target.
"""

import argparse
import statistics
import sys
import time
from collections.abc import Callable
from functools import partial
from random import Random

import chess

from terrace_cli import deal
from terrace_cli.game.rules.games import GAMES

FIRST_SEED = 100_001
TARGET = 1.5


def play_terrace(game: str, seed: int) -> int:
    choose, position, moves = Random(seed).choice, deal(seed, game), 0
    while position.status == "playing":
        position = position.after(choose(position.legal))
        moves += 1
    return moves


def play_chess(seed: int) -> int:
    choose, board, moves = Random(seed).choice, chess.Board(), 0
    while not board.is_game_over():
        board.push(choose(list(board.legal_moves)))
        moves += 1
    return moves


def moves_a_second(play: Callable[[int], int], first_seed: int, least_moves: int) -> float:
    began, seed, moves = time.process_time(), first_seed, 0
    while moves < least_moves:
        moves += play(seed)
        seed += 1
    return moves / (time.process_time() - began)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(GAMES), metavar="GAME")
    parser.add_argument("--rounds", type=int, default=9)
    parser.add_argument("--moves", type=int, default=10_000)
    options = parser.parse_args()
    print(f"python-chess {chess.__version__}; moves a second, and their ratio (target {TARGET})")
    ratios = []
    for game in options.games:
        sides = partial(play_terrace, game), play_chess
        rounds = [
            [
                moves_a_second(play, FIRST_SEED + turn * options.moves, options.moves)
                for play in sides
            ]
            for turn in range(options.rounds)
        ]
        ours, theirs = map(statistics.median, zip(*rounds, strict=True))
        ratios.append(statistics.median(own / other for own, other in rounds))
        print(f"{game:<22} {ours:>8,.0f} {theirs:>8,.0f} {ratios[-1]:>5.2f}", flush=True)
    return int(min(ratios) < TARGET)


if __name__ == "__main__":
    sys.exit(main())
