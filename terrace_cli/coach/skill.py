"""A player's skill in one game, from the figures of their reviews."""

from dataclasses import dataclass
from typing import NamedTuple

from terrace_cli.coach.review_summary import (
    LEAST_GAMES,
    GameFigures,
    Level,
    ReviewSummary,
    Standing,
    error_rate,
)
from terrace_cli.game.rules import Rules

_LEAST_SPAN = 5
_MOST_RATES = 100


class Trend(NamedTuple):
    """The latest games beside as many that came just before them."""

    earlier: Level
    later: Level

    @property
    def standing(self) -> Standing | None:
        return self.later.against(self.earlier)


@dataclass
class Skill(ReviewSummary[str]):
    """What a player's finished games under one set of rules show. The oldest game is first."""

    game: str
    rules: Rules
    helped: int = 0
    """How many more were played with the solver's help, and are left out."""
    unreviewed: int = 0
    nothing_at_stake: int = 0
    """How many more were lost from the start, or had every move that mattered hinted."""

    def add(self, name: str, figures: GameFigures) -> None:
        """Count a game, unless the player had no chance to lose in it."""
        if figures.moves_at_stake:
            self.games[name] = figures
        else:
            self.nothing_at_stake += 1

    @property
    def trend(self) -> Trend | None:
        """The two halves of the games; None if they are too short to compare."""
        games, half = list(self.games.values()), len(self.games) // 2
        if half < LEAST_GAMES:
            return None
        return Trend(Level.of(games[-2 * half : -half]), Level.of(games[-half:]))

    @property
    def span(self) -> int:
        """How many games each of the running rates covers."""
        return max(len(self.games) // 8, _LEAST_SPAN)

    def running_rates(self) -> dict[int, float]:
        """Return the error rate of the `span` games up to each, by its number from 1.

        A long record gives only some of them, evenly spread.
        """
        games, span = list(self.games.values()), self.span
        ends = range(len(games), span - 1, -(len(games) // _MOST_RATES + 1))
        return {end: error_rate(games[end - span : end]) for end in reversed(ends)}
