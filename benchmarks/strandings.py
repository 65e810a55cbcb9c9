"""Check the warnings of many stranded reserves, in every game that can have one.

With all other cards taken out of the reserve, those that a warning names must still strand it, and
none of them can be left out. Both are checked by trying every way of sharing out the foundations.

Run it as `python -m benchmarks.strandings`.
"""

import argparse
from collections import Counter
from itertools import islice

from tests.coach.strandings import GAMES_THAT_STRAND, check_facts, check_words, strandings

FIRST_SEED = 100_001


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", default=GAMES_THAT_STRAND)
    parser.add_argument("--count", type=int, default=200, help="strandings of each game")
    parser.add_argument("--first-seed", type=int, default=FIRST_SEED)
    options = parser.parse_args()
    for game in options.games:
        sizes: Counter[int] = Counter()
        in_play = 0
        for position in islice(strandings(game, options.first_seed), options.count):
            warning = check_facts(position)
            check_words(warning, position)
            sizes[warning.details["count"]] += 1
            in_play += position.score > 1
        named = ", ".join(f"{number} name {size}" for size, number in sorted(sizes.items()))
        print(f"{game}: all {sizes.total()} are right, {in_play} of them after the base; {named}")


if __name__ == "__main__":
    main()
