"""How well the stated chances match the share then won, in the fair games that odds.py has kept.

The positions of each game are sorted into tenths of the scale. A tenth's gap is between its mean
chance and the share of its positions that were won. Those at 0 or 1 are checked apart.
"""

import argparse
import json
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from itertools import islice
from pathlib import Path
from random import Random
from statistics import mean

from odds import WORK, results_file

from terrace_cli.game.games import GAMES
from terrace_cli.game.notation.read import read_moves
from terrace_cli.game.opening import deal
from terrace_cli.solver.chance import chance
from terrace_cli.solver.players import Player
from terrace_cli.solver.reserve import stranded

SAMPLES_A_GAME = 6
# With fewer positions, a tenth's share is too much a matter of luck to be judged by itself.
ENOUGH = 200

Sample = tuple[float, bool]


def samples(line: bytes) -> list[Sample]:
    row = json.loads(line)
    position, moves = deal(GAMES[row["game"]], row["seed"]), row["moves"]
    if stranded(position) or not moves:
        return []
    chosen = Random(row["seed"]).sample(range(len(moves)), min(len(moves), SAMPLES_A_GAME))
    found = []
    for number in range(max(chosen) + 1):
        if number in chosen:
            found.append((chance(position.view), row["verdict"] == "won"))
        position = position.after(*read_moves(position, moves[number]))
    return found


def gap(tenth: list[Sample]) -> float:
    return 100 * abs(mean(stated - won for stated, won in tenth))


def report(game: str, found: list[Sample]) -> None:
    tenths = defaultdict(list)
    for stated, won in found:
        if 0 < stated < 1:
            tenths[int(stated * 10)].append((stated, won))
    weighted = sum(gap(each) * len(each) for each in tenths.values()) / sum(
        map(len, tenths.values())
    )
    gaps = [gap(each) for each in tenths.values() if len(each) >= ENOUGH]
    sure = [stated == won for stated, won in found if stated in (0, 1)]
    print(
        f"{game}: mean gap {weighted:.1f} points by position, {mean(gaps):.1f} over {len(gaps)} "
        f"full tenths, {mean(map(gap, tenths.values())):.1f} over all {len(tenths)}; "
        f"{sure.count(False)} of {len(sure):,} sure chances wrong",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", default=list(GAMES))
    parser.add_argument("--deals", type=int, default=1500, help="the most of each game")
    parser.add_argument("--work", type=Path, default=WORK, help="that of odds.py")
    options = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        for game in options.games:
            with results_file(game, Player.FAIR, options.work).open("rb") as file:
                by_deal = pool.map(samples, islice(file, options.deals), chunksize=50)
                report(game, [sample for each in by_deal for sample in each])


if __name__ == "__main__":
    main()
