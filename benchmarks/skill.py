"""Store the casual and the fair player's figures in the package, for `terrace stats --skill`.

A review takes far longer than a game. So the shares of wins come from the table of odds, and the
casual games that are reviewed are chosen to have just that share. The fair player needs no review:
it makes the moves that others are judged by, and the chance is its own share of wins.

Each review is kept in the --work folder, so a run that is stopped goes on where it was. After a
change to the coach, delete that folder.
"""

import argparse
import json
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from terrace_cli.coach.analysis import analyse
from terrace_cli.coach.margins import Estimate
from terrace_cli.coach.review_summary import GameFigures, Level
from terrace_cli.game.ending import Status
from terrace_cli.game.record import Deal, Record
from terrace_cli.game.rules.games import GAMES
from terrace_cli.players.lineup import BUILT_IN, attempt
from terrace_cli.show.coach.skill import BASELINES_FILE
from terrace_cli.show.difficulty import ODDS_FILE
from terrace_cli.solver.unwinnable import why_unwinnable

WORK = Path(__file__).resolve().parent.parent / "build" / "skill"
FIRST_SEED = 200_001  # no weight or setting is tuned on seeds this high


def main() -> None:
    table = json.loads(BASELINES_FILE.read_bytes())
    parser = parser_with_reviews(__doc__, list(table))
    options = parser.parse_args()
    for game in options.games:
        casual = Level.of(reviewed(game, "casual", options.reviews, options.work))
        nothing = Estimate(0, 0, 0)
        fair = Level(*open_deals_and_wins(game, "fair"), 0, nothing, nothing)
        table[game] = {"casual": casual._asdict(), "fair": fair._asdict()}
        rounded = json.loads(json.dumps(table), parse_float=lambda text: round(float(text), 4))
        rows = (f" {json.dumps(name)}: {json.dumps(rounded[name])}" for name in sorted(table))
        BASELINES_FILE.write_text("{\n" + ",\n".join(rows) + "\n}\n", "utf-8", newline="\n")
        print(game, rounded[game], flush=True)


def parser_with_reviews(description: str | None, games: list[str]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("games", nargs="*", metavar="GAME", default=games)
    parser.add_argument("--reviews", type=int, default=60, metavar="N", help="of each game")
    parser.add_argument("--work", type=Path, default=WORK, help="where each review is kept")
    return parser


def reviewed(game: str, player: str, number: int, work: Path) -> list[GameFigures]:
    """Return the figures of `number` games, of which the player wins its usual share."""
    work.mkdir(parents=True, exist_ok=True)
    figures = []
    for record in typical_games(game, player, number):
        file = work / f"{game}-{player}-{record.deal.seed}.json"
        if not file.exists():
            found = GameFigures.of(analyse(record), is_won=is_won(record))
            file.write_text(json.dumps(found), "utf-8")
        figures.append(GameFigures.from_json(json.loads(file.read_bytes())))
    return figures


def typical_games(game: str, player: str, number: int) -> Iterator[Record]:
    """Yield the player's first wins and first losses, in the shares that the odds give."""
    deals, wins = open_deals_and_wins(game, player)
    wanted = {True: round(number * wins / deals)}
    wanted[False] = number - wanted[True]
    for seed in count(FIRST_SEED):
        if not any(wanted.values()):
            return
        if deal := open_deal(game, seed):
            record = Record(deal, attempt(BUILT_IN[player], Record(deal)).moves)
            if wanted[is_won(record)]:
                wanted[is_won(record)] -= 1
                yield record


def open_deals_and_wins(game: str, player: str) -> tuple[int, int]:
    """Return how many of the deals in the table of odds are not lost at sight, and the wins."""
    odds = json.loads(ODDS_FILE.read_bytes())
    counts, first = odds["games"][game][player], odds["first_seeds"][player]
    seeds = range(first, first + sum(counts.values()))
    return sum(open_deal(game, seed) is not None for seed in seeds), counts["won"]


def open_deal(game: str, seed: int) -> Deal | None:
    """Return the seed's deal; None if it is lost at sight, as no skill can show in it."""
    deal = Deal.of_seed(game, GAMES[game], seed)
    return None if why_unwinnable(deal.start.view) else deal


def is_won(record: Record) -> bool:
    return record.end.status is Status.WON


if __name__ == "__main__":
    main()
