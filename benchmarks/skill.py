"""Measure the skill figure on the built-in players.

"rank" asks how surely the error rate, the chance thrown away in a game, and the win rate put
random, casual and fair play in that order. "table" stores the casual and the fair player's figures
in the package, for `terrace stats --skill`.

Each review is kept in the --work folder, so a run that is stopped goes on where it was. After a
change to the coach, delete that folder.
"""

import argparse
import json
from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import fmean

from terrace_cli.coach.analysis import analyse
from terrace_cli.coach.review_summary import GameFigures, Level, error_rate
from terrace_cli.game.ending import Status
from terrace_cli.game.record import Deal, Record
from terrace_cli.game.rules.games import DEFAULT_GAME, GAMES
from terrace_cli.players.lineup import BUILT_IN, attempt
from terrace_cli.show.coach.skill import BASELINE_PLAYERS, BASELINES_FILE
from terrace_cli.workers.local import parallel_map

WORK = Path(__file__).resolve().parent.parent / "build" / "skill"
FIRST_SEED = 100_001  # no weight or setting is tuned on seeds this high
RANKED = "random", "casual", "fair"  # from the worst up
TRIAL_GAMES = 30
RESAMPLES = 2000

Games = Sequence[GameFigures]
SCORES: dict[str, Callable[[Games], float]] = {
    "error rate": lambda games: -error_rate(games),
    "thrown away": lambda games: -fmean(game.thrown_away for game in games),
    "win rate": lambda games: fmean(game.is_won for game in games),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("task", choices=["rank", "table"])
    parser.add_argument("--games", type=int, default=600, metavar="N", help="for each player")
    parser.add_argument("--game", action="append", choices=GAMES, help="may be repeated")
    parser.add_argument("--jobs", type=int, metavar="N")
    parser.add_argument("--work", type=Path, default=WORK, help="where each review is kept")
    options = parser.parse_args()
    options.work.mkdir(parents=True, exist_ok=True)
    if options.task == "rank":
        for game in options.game or [DEFAULT_GAME]:
            print_ranking(game, reviewed(game, RANKED, options))
    else:
        for game in options.game or GAMES:
            store_baselines(game, reviewed(game, BASELINE_PLAYERS, options))


def reviewed(game: str, players: Sequence[str], options: argparse.Namespace) -> dict[str, Games]:
    """Return the figures of each player's games, on the same seeds."""
    file = options.work / f"{game}.jsonl"
    file.touch()
    rows = map(json.loads, file.read_text(encoding="utf-8").splitlines())
    known = {(player, seed): GameFigures.from_json(data) for player, seed, data in rows}
    seeds = range(FIRST_SEED, FIRST_SEED + options.games)
    tasks = [(player, seed) for seed in seeds for player in players if (player, seed) not in known]
    results = parallel_map(partial(play_and_review, game), tasks, options.jobs)
    with file.open("a", encoding="utf-8") as lines:
        for task, figures in zip(tasks, results, strict=True):
            known[task] = figures
            print(json.dumps([*task, figures]), file=lines, flush=True)
    return {player: [known[player, seed] for seed in seeds] for player in players}


def play_and_review(game: str, task: tuple[str, int]) -> GameFigures:
    player, seed = task
    deal = Deal.of_seed(game, GAMES[game], seed)
    record = Record(deal, attempt(BUILT_IN[player], Record(deal)).moves)
    return GameFigures.of(analyse(record), is_won=record.end.status is Status.WON)


def store_baselines(game: str, players: dict[str, Games]) -> None:
    table = json.loads(BASELINES_FILE.read_bytes())
    table[game] = {
        player: {name: round(value, 4) for name, value in Level.of(games)._asdict().items()}
        for player, games in players.items()
    }
    text = json.dumps(dict(sorted(table.items())), indent=1) + "\n"
    BASELINES_FILE.write_text(text, encoding="utf-8", newline="\n")
    print(game, table[game])


def print_ranking(game: str, players: dict[str, Games]) -> None:
    for player, games in players.items():
        print(game, player, Level.of(games))
    pools = list(players.values())
    starts = range(0, len(pools[0]) - TRIAL_GAMES + 1, TRIAL_GAMES)
    trials = [[pool[start : start + TRIAL_GAMES] for pool in pools] for start in starts]
    for name, score in SCORES.items():
        right = sum(is_in_order(trial, score) for trial in trials)
        print(f"{name}: in order in {right} of {len(trials)} trials of {TRIAL_GAMES} games each")
        shares = {size: share_in_order(pools, size, score) for size in range(1, TRIAL_GAMES + 1)}
        enough = next((size for size, share in shares.items() if share >= 0.95), "more")
        print(f"  resampled: {shares[TRIAL_GAMES]:.1%} in order; 95% takes {enough} games each")


def share_in_order(pools: Sequence[Games], size: int, score: Callable[[Games], float]) -> float:
    """Return how often samples of `size` games, drawn with replacement, come out in order."""
    random = Random(size)
    samples = ([random.choices(pool, k=size) for pool in pools] for _ in range(RESAMPLES))
    return fmean(is_in_order(sample, score) for sample in samples)


def is_in_order(samples: Sequence[Games], score: Callable[[Games], float]) -> bool:
    return all(worse < better for worse, better in pairwise(map(score, samples)))


if __name__ == "__main__":
    main()
