"""A player's skill in one game, from the figures of their reviews."""

from collections.abc import Collection
from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

from terrace_cli.coach.margins import differ_clearly
from terrace_cli.coach.review_summary import (
    LEAST_GAMES,
    GameFigures,
    Level,
    ReviewSummary,
    Standing,
    error_rate,
    losses_and_moves,
)
from terrace_cli.game.rules import Rules

_LEAST_SPAN = 5
_MOST_RATES = 100


class Trend(NamedTuple):
    """The latest games beside as many that came just before them."""

    earlier: Level
    later: Level
    standing: Standing
    """That of the later games."""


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
        earlier, later = games[-2 * half : -half], games[-half:]
        standing = Standing.UNCLEAR
        if differ_clearly(losses_and_moves(earlier), losses_and_moves(later)):
            has_fallen = error_rate(later).value < error_rate(earlier).value
            standing = Standing.BETTER if has_fallen else Standing.WORSE
        return Trend(Level.of(earlier), Level.of(later), standing)

    def more_games_for_level(self, players: Collection[Level]) -> int:
        """Return about how many more games would tell the player from one of the other `players`.

        That is sure once the margin is half the gap between their error rates.
        """
        if not (level := self.level) or not level.has_margins:
            return LEAST_GAMES - len(self.games)
        if {level.against(player) for player in players} != {Standing.UNCLEAR}:
            return 0
        rates = [player.error_rate.value for player in players]
        return max(self._games_for((max(rates) - min(rates)) / 2) - len(self.games), 1)

    def more_games_for_trend(self) -> int:
        """Return about how many more games it would take for an end to all mistakes to show."""
        if (trend := self.trend) is None:
            return 2 * LEAST_GAMES - len(self.games)
        rate = error_rate(list(self.games.values())).value
        if trend.standing is not Standing.UNCLEAR or not rate:
            return 0
        return max(2 * self._games_for(rate) - len(self.games), 0)

    def _games_for(self, margin: float) -> int:
        """Return how many games like these give the error rate that margin."""
        return ceil(len(self.games) * error_rate(list(self.games.values())).growth_for(margin))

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
        return {end: error_rate(games[end - span : end]).value for end in reversed(ends)}
