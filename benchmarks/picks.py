"""Whether grades and puzzles hold for another casual player, and how soon they reach the prompt.

    python -m benchmarks.picks [grades] [puzzles] [start]

The other player shares no code with the grader but the guard of the reserve. It has no order of
habits: it picks among its useful moves by lot, and now and then draws in spite of them.
"""

import argparse
import statistics
import subprocess
import sys
from collections.abc import Iterable
from datetime import date, timedelta
from itertools import islice
from random import Random

from benchmarks.play import seconds_to_start
from terrace_cli.files.write import deal_text
from terrace_cli.game.moves import FOUNDATION, Move, is_tableau
from terrace_cli.game.position import Position
from terrace_cli.game.record import Deal
from terrace_cli.game.rules.games import GAMES
from terrace_cli.picks.deal_filter import DealFilter, Grade
from terrace_cli.picks.grades import grade_of
from terrace_cli.picks.search import find_deals
from terrace_cli.solver.reserve import stranded

FIRST_SEED = 100_001
DEALS, PUZZLES, TRIES, STARTS = 300, 100, 10, 21


def liking(position: Position, move: Move) -> float:
    if move.card is None:
        return 0.05
    if move.target == FOUNDATION:
        return 0 if stranded(position.after(move)) else 8
    if not position.tableau[move.target]:
        return 0 if is_tableau(move.source) else 1
    return 0 if is_tableau(move.source) and position.tableau[move.source][1:] else 4


def wins(position: Position, random: Random) -> bool:
    while any(likings := [liking(position, move) for move in position.legal]):
        position = position.after(random.choices(position.legal, likings)[0])
    return position.status == "won"


def share_won(deals: Iterable[Deal]) -> float:
    random = Random(0)
    return statistics.mean(wins(deal.start, random) for deal in deals for _ in range(TRIES))


def found(game: str, deal_filter: DealFilter, count: int) -> list[Deal]:
    first = Deal.of_seed(game, GAMES[game], FIRST_SEED)
    return list(islice(find_deals(first, deal_filter, jobs=1), count))


def grades() -> None:
    for game in ("terrace", "falling-star", "balcony"):
        graded: dict[Grade, list[Deal]] = {grade: [] for grade in Grade}
        for deal in found(game, DealFilter(), DEALS):
            graded[grade_of(deal.start, game)].append(deal)
        shares = (f"{key} {share_won(each):.1%} of {len(each)}" for key, each in graded.items())
        print(f"{game}: wins {', '.join(shares)}", flush=True)


def puzzles() -> None:
    for game in ("terrace", "queen-of-italy"):
        deals = found(game, DealFilter(puzzle=True), PUZZLES)
        command = [sys.executable, "-m", "terrace_cli", "validate", "-", "--strict"]
        subprocess.run(command, input="---\n".join(map(deal_text, deals)), text=True, check=True)
        cards = statistics.median(each.start.rules.card_count - each.start.score for each in deals)
        print(f"{game}: wins {share_won(deals):.1%}; a median of {cards:g} cards", flush=True)


def start() -> None:
    def seconds(*options: str) -> float:
        return seconds_to_start(["-m", "terrace_cli", "play", *options])

    for kind in (*(f"--difficulty={grade}" for grade in Grade), "--puzzle", "--daily"):
        ratios = []
        for number in range(STARTS):
            day, seed = date(2027, 1, 1) + timedelta(number), FIRST_SEED + 1000 * number
            origin = f"--date={day}" if kind == "--daily" else f"--seed={seed}"
            ratios.append(seconds(kind, origin) / seconds("--seed=42"))
        print(f"{kind}: {statistics.median(ratios):.1f} times play --seed 42", flush=True)


if __name__ == "__main__":
    parts = {part.__name__: part for part in (grades, puzzles, start)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=list(parts))
    for name in parser.parse_args().parts:
        parts[name]()
