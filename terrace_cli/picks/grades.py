"""How hard a deal is, among the winnable deals of its game."""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

from terrace_cli.game.position import Position
from terrace_cli.game.record import Deal
from terrace_cli.picks.deal_filter import Grade
from terrace_cli.players.casual import TEMPERAMENT_COUNT, play_casually
from terrace_cli.solver.answers import Solution, Verdict

BOUNDS_FILE = Path(__file__).with_name("grades.json")
"""For each game, the least ease of a medium deal and of an easy one. training.grades writes it."""

_TRIES = 3 * TEMPERAMENT_COUNT


class Ease(NamedTuple):
    """How well the casual player does on a deal, over all its tries."""

    wins: int
    score: int
    """The total score, which orders the deals that casual play never wins."""


def ease_of(start: Position) -> Ease:
    games = [play_casually(start, attempt) for attempt in range(_TRIES)]
    return Ease(sum(game.is_won for game in games), sum(game.score for game in games))


def grade_of(start: Position, game: str) -> Grade:
    """Return the grade of a winnable deal. Each grade holds a third of `game`'s winnable deals."""
    ease, (medium, easy) = ease_of(start), _bounds()[game]
    return Grade.EASY if ease >= easy else Grade.MEDIUM if ease >= medium else Grade.HARD


def grade_if_won(deal: Deal, solution: Solution) -> Grade | None:
    """Return the deal's grade if `solution` wins it, and otherwise None."""
    is_won = solution.verdict in (Verdict.WINNABLE, Verdict.WON)
    return grade_of(deal.start, deal.game) if is_won else None


@cache
def _bounds() -> dict[str, list[Ease]]:
    stored = json.loads(BOUNDS_FILE.read_bytes())
    return {game: [Ease(**bound) for bound in bounds] for game, bounds in stored.items()}
