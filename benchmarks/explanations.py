"""Check that each card which an explanation names can be found on the board shown with it.

The casual player plays a deal of every game in turn. The explanations are the hint for each
position, what `why` adds to it, the warning of a stranded reserve, the review's mistakes, and each
step of their refutations.

Run it as `python -m benchmarks.explanations`.
"""

import argparse
from collections import Counter
from itertools import count, cycle, islice

from terrace_cli.game.rules.games import GAMES
from terrace_cli.show.coach.phrasing import sentence
from tests.coach.sight import explanations, faults

FIRST_SEED = 100_001


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100, help="how many to play")
    parser.add_argument("--first-seed", type=int, default=FIRST_SEED)
    options = parser.parse_args()
    kinds: Counter[str] = Counter()
    faulty = 0
    for game, seed in islice(zip(cycle(GAMES), count(options.first_seed)), options.games):
        for kind, fact, view in explanations(game, GAMES[game], seed):
            kinds[kind] += 1
            if found := faults(fact, view):
                faulty += 1
                print(f"{game}, seed {seed}: {'; '.join(found)}: {sentence(fact)}", flush=True)
    print(", ".join(f"{kind} {number:,}" for kind, number in kinds.most_common()))
    print(f"{faulty} of {kinds.total():,} explanations have a fault")


if __name__ == "__main__":
    main()
