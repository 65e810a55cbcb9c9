"""Add up the reviews of many games: the chance thrown away, and the kinds of mistake."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from math import fsum
from statistics import fmean
from typing import Any, Generic, NamedTuple, TypeVar

from terrace_cli.coach.answers import Analysis, Severity
from terrace_cli.coach.margins import Estimate, Rate, Sample
from terrace_cli.coach.reasons.reason import ReasonCode

LEAST_GAMES = 10
"""With fewer, one game sways the mean too much for its margin to be trusted."""

Name = TypeVar("Name", int, str)
"""What a game is known by, such as its seed or its file."""


class MistakeFigures(NamedTuple):
    move_number: int
    cost: float
    severity: Severity
    code: ReasonCode


class GameFigures(NamedTuple):
    """What a summary needs of a finished game's analysis. `json.dumps` takes it as it is."""

    is_won: bool
    thrown_away: float
    """What the moves cost, and what was given up."""
    given_up: float
    """The chance that was left when the game was resigned."""
    luck: float
    moves_at_stake: float
    """The moves, each counted by the chance before it: a move in a lost game can cost nothing."""
    is_rough: bool
    mistakes: tuple[MistakeFigures, ...]

    @classmethod
    def of(cls, analysis: Analysis, *, is_won: bool, hinted: Collection[int] = ()) -> "GameFigures":
        """Return the figures of a game, leaving out the `hinted` moves, numbered from 1."""
        given_up = 0.0 if is_won else analysis.chances[-1].value
        mistakes = tuple(
            MistakeFigures(each.move_number, each.cost, each.severity, each.reason.code)
            for each in analysis.mistakes
            if each.move_number not in hinted
        )

        def sum_of_own(figures: Iterable[float]) -> float:
            return fsum(each for number, each in enumerate(figures, 1) if number not in hinted)

        thrown_away = given_up + sum_of_own(analysis.costs)
        at_stake = sum_of_own(chance.value for chance in analysis.chances[:-1])
        return cls(
            is_won, thrown_away, given_up, analysis.luck, at_stake, analysis.is_rough, mistakes
        )

    @classmethod
    def from_json(cls, data: Sequence[Any]) -> "GameFigures":
        is_won, thrown_away, given_up, luck, at_stake, is_rough, rows = data
        mistakes = tuple(
            MistakeFigures(move_number, cost, Severity(severity), ReasonCode(code))
            for move_number, cost, severity, code in rows
        )
        return cls(is_won, thrown_away, given_up, luck, at_stake, is_rough, mistakes)


class MistakeKind(NamedTuple, Generic[Name]):
    """The mistakes that have one reason, and where the costliest of them was made."""

    code: ReasonCode
    mistakes: int
    cost_per_game: float
    worst_game: Name
    worst_move_number: int


class Standing(StrEnum):
    """How one run of games compares with another."""

    BETTER = "better"
    WORSE = "worse"
    UNCLEAR = "unclear"


class Level(NamedTuple):
    """The figures of a run of games. A chance of 1 is 100 points."""

    games: int
    won: int
    luck: float
    thrown_away: Estimate
    error_rate: Estimate

    @classmethod
    def of(cls, games: Sequence[GameFigures]) -> "Level":
        won, luck = sum(game.is_won for game in games), fmean(game.luck for game in games)
        thrown_away = Rate.of([(game.thrown_away, 1) for game in games])
        return cls(len(games), won, luck, thrown_away.estimate(), error_rate(games).estimate())

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "Level":
        estimates = Estimate(*data["thrown_away"]), Estimate(*data["error_rate"])
        return cls(data["games"], data["won"], data["luck"], *estimates)

    @property
    def has_margins(self) -> bool:
        return self.games >= LEAST_GAMES

    def against(self, other: "Level") -> Standing | None:
        """Return how the error rate compares with `other`'s; None with too few games."""
        if not (self.has_margins and other.has_margins):
            return None
        if self.error_rate.is_clearly_below(other.error_rate):
            return Standing.BETTER
        is_worse = other.error_rate.is_clearly_below(self.error_rate)
        return Standing.WORSE if is_worse else Standing.UNCLEAR


@dataclass
class ReviewSummary(Generic[Name]):
    """Totals over finished games, which do not depend on their order."""

    games: dict[Name, GameFigures] = field(default_factory=dict, kw_only=True)

    @property
    def level(self) -> Level | None:
        return Level.of(list(self.games.values())) if self.games else None

    @property
    def is_rough(self) -> bool:
        return any(game.is_rough for game in self.games.values())

    @property
    def given_up(self) -> float | None:
        """The mean chance that was left when a game was resigned; None without a game."""
        return fmean(game.given_up for game in self.games.values()) if self.games else None

    @property
    def severities(self) -> dict[Severity, int]:
        """The number of mistakes in each class, from the mildest up."""
        counts = Counter(each.severity for game in self.games.values() for each in game.mistakes)
        return {severity: counts[severity] for severity in Severity}

    def kinds(self) -> list[MistakeKind[Name]]:
        """Return the kinds of mistake that were made, the commonest first."""
        by_code: dict[ReasonCode, list[tuple[float, Name, int]]] = defaultdict(list)
        for name, game in self.games.items():
            for mistake in game.mistakes:
                by_code[mistake.code].append((mistake.cost, name, mistake.move_number))
        kinds = []
        for code, mistakes in by_code.items():
            _, name, move_number = max(mistakes)
            cost = fsum(cost for cost, _, _ in mistakes) / len(self.games)
            kinds.append(MistakeKind(code, len(mistakes), cost, name, move_number))
        return sorted(kinds, key=lambda kind: (-kind.mistakes, -kind.cost_per_game, kind.code))


def error_rate(games: Sequence[GameFigures]) -> Rate:
    """Return the chance thrown away in 100 moves.

    A game can lose its chance only once, so a poor player throws away little more in a game than a
    middling one. But they do it sooner.
    """
    return Rate.of(losses_and_moves(games))


def losses_and_moves(games: Sequence[GameFigures]) -> Sample:
    """Return what each game threw away, and its hundreds of moves at stake."""
    return [(game.thrown_away, game.moves_at_stake / 100) for game in games]
