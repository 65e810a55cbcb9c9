"""The true chance of a position: how often the full fair player wins it over many reshuffles."""

import argparse
import hashlib
import json
from collections.abc import Iterator
from itertools import count, permutations
from pathlib import Path
from random import Random

from terrace_cli.coach.answers import Effort
from terrace_cli.game.cards import Pile
from terrace_cli.game.moves import Move
from terrace_cli.game.position import View
from terrace_cli.game.record import Deal, Record
from terrace_cli.game.rules.games import GAMES
from terrace_cli.game.sampling import with_hidden_cards
from terrace_cli.players.casual import play_casually
from terrace_cli.players.fair import play_out
from terrace_cli.solver.answers import Verdict
from terrace_cli.solver.reserve import stranded

RESHUFFLES = 200
# Up to this many hidden cards, every order of them is played: at most 120.
MOST_IN_EVERY_ORDER = 5


class Truths:
    """Plays each truth once, and keeps it in a file. Delete that if the fair player changes."""

    def __init__(self, path: Path, reshuffles: int = RESHUFFLES) -> None:
        self._path, self._reshuffles = path, reshuffles
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()
        self._known: dict[str, float] = dict(map(json.loads, path.read_bytes().splitlines()))

    def chance(self, view: View, move: Move | None = None) -> float:
        """Return the share of reshuffles won from `view`, after `move` if one is given.

        The reshuffles are the same for every move, and have nothing to do with the coach's.
        """
        name = hashlib.sha256(repr(view.as_dict()).encode()).hexdigest()[:16]
        key = f"{name} {self._reshuffles} {move or ''}".strip()
        if key not in self._known:
            orders = _orders(view, Random(name), self._reshuffles)
            starts = [with_hidden_cards(view, order) for order in orders]
            games = [play_out(start.after(move) if move else start) for start in starts]
            self._known[key] = sum(game.verdict is Verdict.WON for game in games) / len(games)
            with self._path.open("a", encoding="utf-8") as file:
                print(json.dumps([key, self._known[key]]), file=file)
        return self._known[key]


def _orders(view: View, random: Random, reshuffles: int) -> list[Pile]:
    hidden = view.unseen
    if len(hidden) <= MOST_IN_EVERY_ORDER:
        return list(permutations(hidden))
    return [tuple(random.sample(hidden, len(hidden))) for _ in range(reshuffles)]


def casual_games(game: str, first_seed: int, slips: float = 0) -> Iterator[Record]:
    """Yield the casual player's games, but for deals with a stranded card, which are too easy."""
    for seed in count(first_seed):
        deal = Deal.of_seed(game, GAMES[game], seed)
        if not stranded(deal.start):
            yield Record(deal, tuple(play_casually(deal.start, seed, slips).moves))


def parser_with_truths(description: str | None, games: list[str]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("games", nargs="*", metavar="GAME", default=games)
    parser.add_argument("--first-seed", type=int, default=200_001)
    parser.add_argument("--effort", type=Effort, default=Effort.NORMAL, choices=list(Effort))
    parser.add_argument("--truths", type=Path, default=Path("build/truths.jsonl"), metavar="FILE")
    parser.add_argument("--each", action="store_true", help="print every case")
    return parser
