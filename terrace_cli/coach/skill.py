"""A player's skill in one game, from the figures of their reviews."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from math import fsum, hypot
from statistics import fmean
from typing import NamedTuple

from terrace_cli.coach.review_summary import GameFigures, ReviewSummary, margin_of_mean
from terrace_cli.game.rules import Rules

LEAST_GAMES = 10
"""With fewer, one game sways the mean too much for its margin to be trusted."""
_LEAST_SPAN = 5
_MOST_RATES = 100


class Standing(StrEnum):
    """How one run of games compares with another."""

    BETTER = "better"
    WORSE = "worse"
    UNCLEAR = "unclear"


class Level(NamedTuple):
    """The figures of a run of games. A chance of 1 is 100 points."""

    games: int
    won: int
    thrown_away: float
    margin: float | None
    """The margin of `thrown_away`; None for one game."""
    luck: float
    error_rate: float
    rate_margin: float | None

    @classmethod
    def of(cls, games: Sequence[GameFigures]) -> "Level":
        thrown_away = [game.thrown_away for game in games]
        won, luck = sum(game.is_won for game in games), fmean(game.luck for game in games)
        means = fmean(thrown_away), margin_of_mean(thrown_away), luck
        return cls(len(games), won, *means, error_rate(games), _rate_margin(games))

    def against(self, other: "Level") -> Standing | None:
        """Return how the error rate compares with `other`'s; None with too few games."""
        if min(self.games, other.games) < LEAST_GAMES:
            return None
        gain = other.error_rate - self.error_rate
        # A difference of under half a point would be shown as none.
        if abs(gain) <= max(hypot(self.rate_margin or 0, other.rate_margin or 0), 0.005):
            return Standing.UNCLEAR
        return Standing.BETTER if gain > 0 else Standing.WORSE


class Trend(NamedTuple):
    """The latest games beside as many that came just before them."""

    earlier: Level
    later: Level

    @property
    def standing(self) -> Standing | None:
        return self.later.against(self.earlier)


@dataclass
class Skill:
    """What a player's finished games under one set of rules show."""

    game: str
    rules: Rules
    games: dict[str, GameFigures] = field(default_factory=dict)
    """By their names, the oldest first."""
    helped: int = 0
    """How many more were played with the solver's help, and are left out."""
    unreviewed: int = 0

    @property
    def level(self) -> Level | None:
        return Level.of(list(self.games.values())) if self.games else None

    @property
    def summary(self) -> ReviewSummary[str]:
        summary = ReviewSummary[str]()
        for name, figures in self.games.items():
            summary.add(name, figures)
        return summary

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


def error_rate(games: Sequence[GameFigures]) -> float:
    """Return the chance thrown away in 100 moves.

    A game can lose its chance only once, so a poor player throws away little more in a game than a
    middling one. But they do it sooner.
    """
    hundreds = fsum(game.moves_at_stake for game in games) / 100
    return fsum(game.thrown_away for game in games) / hundreds if hundreds else 0.0


def _rate_margin(games: Sequence[GameFigures]) -> float | None:
    """Return the margin of `error_rate`, as that of a ratio estimator."""
    rate, hundreds = error_rate(games), fmean(game.moves_at_stake for game in games) / 100
    margin = margin_of_mean([game.thrown_away - rate * game.moves_at_stake / 100 for game in games])
    return margin / hundreds if margin else margin
