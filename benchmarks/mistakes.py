"""Whether a review flags the right moves at the right cost, and how long it takes.

The games are the casual player's. A move's true cost is the truth before it less the truth after.
A truth for every move would take hours a game, so the unflagged moves are screened: those that lose
many more of a fresh set of rollouts than the hint's move get a truth.
"""

import time
from functools import lru_cache
from itertools import islice
from statistics import median
from typing import NamedTuple

from benchmarks.truth import Truths, casual_games, parser_with_truths
from terrace_cli.coach.analysis import analyse
from terrace_cli.coach.answers import Effort, Mistake
from terrace_cli.coach.chance import chance_without_rollouts, fair_move, next_turn
from terrace_cli.coach.review import review
from terrace_cli.coach.rollouts import Rollouts
from terrace_cli.game.cards import Pile
from terrace_cli.game.moves import Move
from terrace_cli.game.position import View
from terrace_cli.game.record import Record
from terrace_cli.solver.ending import is_ending

GAMES = ["terrace", "falling-star", "blondes-and-brunettes", "balcony"]
LARGE_COST = 0.2
# A move passes the screen if it loses this share more than the hint's after each of these counts.
SCREEN = {24: 0.04, 48: 0.08, 96: 0.12}


class FreshRollouts(Rollouts):
    """Rollouts on other shuffles than the coach's, where it does not play every order."""

    def shuffle(self, number: int) -> Pile:
        return super().shuffle(number + 1_000_000)


rollouts_from = lru_cache(maxsize=64)(FreshRollouts)


class Case(NamedTuple):
    number: int
    move: Move
    flagged: Mistake | None
    true_cost: float

    def __str__(self) -> str:
        said = f"{self.flagged.cost:.0%}" if self.flagged else "nothing"
        return f"  move {self.number}, {self.move}: said {said}, truly {self.true_cost:.0%}"


def may_be_costly(view: View, move: Move) -> bool:
    if is_ending(view):
        return chance_without_rollouts(view) != chance_without_rollouts(view.after(move))
    if move == fair_move(view) or chance_without_rollouts(view):
        return False
    best, other = (rollouts_from(next_turn(view, each)) for each in (fair_move(view), move))
    return best is not other and all(
        best.wins(count) - other.wins(count) >= share * count for count, share in SCREEN.items()
    )


def cases_of(record: Record, mistakes: tuple[Mistake, ...], truths: Truths) -> list[Case]:
    flagged = {mistake.move_number: mistake for mistake in mistakes}
    views = (position.view for position in record.positions())
    return [
        Case(number, move, flagged.get(number), truths.chance(view) - truths.chance(view, move))
        for number, (view, move) in enumerate(zip(views, record.moves, strict=False), 1)
        if number in flagged or may_be_costly(view, move)
    ]


def summary(name: str, cases: list[Case]) -> str:
    flagged = [(case.flagged.cost, case.true_cost) for case in cases if case.flagged]
    large = [case for case in cases if case.true_cost >= LARGE_COST]
    return (
        f"{name}: {sum(truth >= said / 2 for said, truth in flagged)} of {len(flagged)} flagged "
        f"moves cost at least half of what is said; {sum(bool(case.flagged) for case in large)} "
        f"of {len(large)} that cost {LARGE_COST:.0%} or more are flagged"
    )


def main() -> None:
    parser = parser_with_truths(__doc__, GAMES)
    parser.add_argument("--deals", type=int, default=4, help="of each game")
    parser.add_argument("--times", action="store_true", help="only time the reviews, on all cores")
    options = parser.parse_args()
    truths, everything = Truths(options.truths), list[Case]()
    for game in options.games:
        played = (record for record in casual_games(game, options.first_seed) if record.moves)
        records = list(islice(played, options.deals))
        if options.times:
            times = [review_seconds(record, options.effort) for record in records]
            print(f"{game}: median {median(times):.1f} s, longest {max(times):.1f} s")
            continue
        cases = []
        for record in records:
            cases += cases_of(record, analyse(record, effort=options.effort).mistakes, truths)
        if options.each:
            print(*cases, sep="\n")
        print(summary(game, cases), flush=True)
        everything += cases
    if everything:
        print(summary("all games", everything))


def review_seconds(record: Record, effort: Effort) -> float:
    start = time.perf_counter()
    review(record, effort=effort, jobs=None)
    return time.perf_counter() - start


if __name__ == "__main__":
    main()
