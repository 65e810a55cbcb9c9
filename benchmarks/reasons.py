"""How many of the moves that a review flags get a particular reason, and whether each is true.

The casual player plays a deal of every game in turn, and each game is reviewed. A reason is
particular if it names a card. Its claims are checked as the tests check them: with the engine, and
on shuffles that the coach did not use.

Run it as `python -m benchmarks.reasons`.
"""

import argparse
from collections import Counter
from itertools import islice

from benchmarks.truth import casual_games
from terrace_cli.coach.analysis import analyse
from terrace_cli.coach.answers import Mistake
from terrace_cli.game.rules.games import GAMES
from terrace_cli.show.coach.review import mistake_why
from tests.coach.fault_claims import verify

FIRST_SEED = 100_001
# How often the player overlooks a kind of move. Without that, it would never draw too soon.
SLIPS = 0.03


def outcome_of(mistake: Mistake) -> str:
    if not mistake.reason.fact:
        return "no reason"
    try:
        verify(mistake.reason, mistake.view, mistake.move, mistake.line)
    except AssertionError:
        return "false"
    return "particular" if mistake.reason.cards else "general"


def summary(outcomes: Counter[str]) -> str:
    counts = ", ".join(f"{number} {outcome}" for outcome, number in outcomes.most_common())
    return f"{outcomes.total()} flagged" + (f": {counts}" if outcomes else "")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", default=list(GAMES))
    parser.add_argument("--deals", type=int, default=6, help="of each game")
    parser.add_argument("--first-seed", type=int, default=FIRST_SEED)
    parser.add_argument("--jobs", type=int, metavar="N", help="processes; by default one a core")
    parser.add_argument("--show", action="store_true", help="print every reason")
    options = parser.parse_args()
    total: Counter[str] = Counter()
    codes: Counter[str] = Counter()
    for game in options.games:
        outcomes: Counter[str] = Counter()
        for record in islice(casual_games(game, options.first_seed, SLIPS), options.deals):
            for mistake in analyse(record, jobs=options.jobs).mistakes:
                outcome = outcome_of(mistake)
                outcomes[outcome] += 1
                codes[mistake.reason.code] += 1
                if options.show or outcome == "false":
                    where = f"{record.deal.name}, move {mistake.move_number}"
                    print(f"  {where}, {outcome}: {mistake_why(mistake)}.", flush=True)
        print(f"{game}: {summary(outcomes)}", flush=True)
        total += outcomes
    print(f"All: {summary(total)}")
    print(", ".join(f"{code} {number}" for code, number in codes.most_common()))


if __name__ == "__main__":
    main()
