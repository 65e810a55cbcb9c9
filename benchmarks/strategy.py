"""Measure what each piece of the course's advice is worth in Terrace.

    python -m benchmarks.strategy [--deals N] [--first-seed SEED] [--only ADVICE]

Prints the tables of docs/strategy.md. Every comparison is between two players on the same seeds.
"""

import argparse
from collections import Counter
from collections.abc import Sequence
from statistics import fmean

from benchmarks.learner import CASUAL, Advice, Habit, Maxims, play, wins
from terrace_cli.game.opening import deal
from terrace_cli.game.position import Position
from terrace_cli.game.rules.games import GAMES
from terrace_cli.players.fair import play_out
from terrace_cli.solver.answers import Verdict
from terrace_cli.solver.solve import solve
from terrace_cli.survey.paired import Split, lowest_lead, score_test

FIRST_SEED = 100_001  # the rules were chosen on seeds below 10,000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=1500, metavar="N")
    parser.add_argument("--first-seed", type=int, default=FIRST_SEED, metavar="SEED")
    parser.add_argument("--only", choices=Advice.__members__, help="measure one piece of advice")
    args = parser.parse_args()
    seeds = range(args.first_seed, args.first_seed + args.deals)
    starts = [deal(GAMES["terrace"], seed) for seed in seeds]
    learner = results_of(set(Advice), starts)

    print_heading("Advice", "Wins without it", "Points gained")
    for piece in [Advice[args.only]] if args.only else Advice:
        without = results_of(set(Advice) - {piece}, starts)
        print_row(piece, without, *lead(learner, without))
    if not args.only:
        print_players(learner, starts)
        print_habits(learner, starts)


def print_players(learner: Sequence[bool], starts: Sequence[Position]) -> None:
    casual = results_of(CASUAL, starts)
    careful = [wins_with_perfect_ending(start) for start in starts]
    fair = [play_out(start).verdict is Verdict.WON for start in starts]
    print_heading("Player", "Wins", "Points over casual")
    print_row("Casual", casual, "", "")
    print_row("Learner", learner, *lead(learner, casual))
    print_row("Learner, with a perfect ending", careful, *lead(careful, casual))
    print_row("Fair", fair, *lead(fair, casual))
    closed = (fmean(learner) - fmean(casual)) / (fmean(fair) - fmean(casual))
    print(f"\nThe learner closes {closed:.0%} of the gap.")


def print_habits(learner: Sequence[bool], starts: Sequence[Position]) -> None:
    print_heading("Habit", "Wins with it", "Points gained")
    for habit in Habit:
        with_habit = results_of({*Advice, habit}, starts)
        print_row(habit, with_habit, *lead(with_habit, learner))


def results_of(maxims: Maxims, starts: Sequence[Position]) -> list[bool]:
    return [wins(maxims, start) for start in starts]


def wins_with_perfect_ending(start: Position) -> bool:
    """Return whether the learner's game can still be won when the last hidden card is turned."""
    ending = next((each for each in play(set(Advice), start) if not each.stock), None)
    return ending is not None and solve(ending).verdict is Verdict.WINNABLE


def lead(ours: Sequence[bool], theirs: Sequence[bool]) -> tuple[str, str]:
    """Return the points by which our share of wins is higher, and their 95% interval."""
    leads = Counter(won - other for won, other in zip(ours, theirs, strict=True))
    low = lowest_lead(Split(leads[1], leads[-1], leads[0]), score_test)
    high = -lowest_lead(Split(leads[-1], leads[1], leads[0]), score_test)
    return f"{100 * (fmean(ours) - fmean(theirs)):.1f}", f"{100 * low:.1f} to {100 * high:.1f}"


def print_heading(*names: str) -> None:
    print(f"\n| {' | '.join(names)} | 95% interval |\n|---|--:|--:|--:|")


def print_row(name: str, results: Sequence[bool], points: str, interval: str) -> None:
    print(f"| {name} | {fmean(results):.1%} | {points} | {interval} |", flush=True)


if __name__ == "__main__":
    main()
