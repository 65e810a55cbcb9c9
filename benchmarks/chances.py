"""How near the coach's chances are to the truth, and how long a hint takes in processor time.

Each position is from another game of the casual player. They are spread over the stages of a game,
and a second set has from 2 to 12 cards hidden.
"""

import time
from collections.abc import Iterator
from itertools import islice
from math import sqrt
from statistics import fmean, median
from typing import NamedTuple

from benchmarks.truth import RESHUFFLES, Truths, casual_games, parser_with_truths
from terrace_cli.coach.advice import advise
from terrace_cli.coach.answers import Chance, Effort
from terrace_cli.game.position import View
from terrace_cli.game.rules.games import GAMES

LATE = range(2, 13)  # hidden cards
# Multiples of this, less their whole parts, spread evenly from 0 to 1 however many are taken.
GOLDEN_RATIO = (1 + sqrt(5)) / 2


class Case(NamedTuple):
    hidden: int
    stated: Chance
    truth: float
    seconds: float

    @property
    def error(self) -> float:
        return self.stated.value - self.truth


def positions(game: str, first_seed: int, hidden: range | None = None) -> Iterator[View]:
    """Yield a position of each casual game that has one with a number of cards in `hidden`."""
    for number, record in enumerate(casual_games(game, first_seed), 1):
        views = [position.view for position in record.positions()[:-1]]
        if views := [view for view in views if hidden is None or len(view.unseen) in hidden]:
            yield views[int(number * GOLDEN_RATIO % 1 * len(views))]


def measure(view: View, effort: Effort, truths: Truths) -> Case:
    start = time.process_time()
    stated = advise(view, effort=effort).chance
    seconds = time.process_time() - start
    return Case(len(view.unseen), stated, truths.chance(view), seconds)


def summary(name: str, cases: list[Case]) -> str:
    errors = [100 * case.error for case in cases]
    times = [case.seconds for case in cases]
    return (
        f"{name}: {len(cases)} positions, error {sqrt(fmean(e * e for e in errors)):.1f} "
        f"(mean {fmean(errors):+.1f}, worst {max(errors, key=abs):+.0f}), "
        f"{sum(abs(error) > 15 for error in errors)} off by over 15, "
        f"{sum(abs(case.error) <= case.stated.margin for case in cases)} within the margin, "
        f"of which the widest is {max(case.stated.margin for case in cases) * 100:.0f}; "
        f"median {median(times):.2f} s, longest {max(times):.2f} s"
    )


def main() -> None:
    parser = parser_with_truths(__doc__, list(GAMES))
    parser.add_argument("--positions", type=int, default=20, help="of each game, from all stages")
    parser.add_argument("--late", type=int, default=8, help="more of each game, with few hidden")
    parser.add_argument("--reshuffles", type=int, default=RESHUFFLES, help="for each truth")
    options = parser.parse_args()
    truths = Truths(options.truths, options.reshuffles)
    all_stages, late = list[Case](), list[Case]()
    for game in options.games:
        views = [
            *islice(positions(game, options.first_seed), options.positions),
            *islice(positions(game, options.first_seed + 1000, LATE), options.late),
        ]
        cases = [measure(view, options.effort, truths) for view in views]
        if options.each:
            print(*cases, sep="\n")
        all_stages += cases[: options.positions]
        late += [case for case in cases if case.hidden <= max(LATE)]
        print(summary(game, cases[: options.positions]), flush=True)
    print(summary("all games", all_stages))
    print(summary("those not proven", [case for case in all_stages if not case.stated.is_proven]))
    print(summary(f"at most {max(LATE)} hidden", late))


if __name__ == "__main__":
    main()
