"""Add up the reviews of many games: the chance thrown away, and the kinds of mistake."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from math import fsum, sqrt
from statistics import fmean, stdev
from typing import Any, Generic, NamedTuple, TypeVar

from terrace_cli.coach.answers import Z_95, Analysis, Severity
from terrace_cli.coach.reasons.reason import ReasonCode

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
    def of(cls, analysis: Analysis, *, is_won: bool) -> "GameFigures":
        given_up = 0.0 if is_won else analysis.chances[-1].value
        mistakes = tuple(
            MistakeFigures(each.move_number, each.cost, each.severity, each.reason.code)
            for each in analysis.mistakes
        )
        thrown_away = given_up - analysis.skill
        at_stake = fsum(chance.value for chance in analysis.chances[:-1])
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


class ReviewSummary(Generic[Name]):
    """Totals over the finished games that have been added, which may come in any order."""

    def __init__(self) -> None:
        self.is_rough = False
        self._games: list[GameFigures] = []
        self._severities: Counter[Severity] = Counter()
        self._mistakes: dict[ReasonCode, list[tuple[float, Name, int]]] = defaultdict(list)

    def add(self, game: Name, figures: GameFigures) -> None:
        self._games.append(figures)
        self.is_rough |= figures.is_rough
        for move_number, cost, severity, code in figures.mistakes:
            self._severities[severity] += 1
            self._mistakes[code].append((cost, game, move_number))

    @property
    def games(self) -> int:
        return len(self._games)

    @property
    def thrown_away(self) -> float | None:
        """The mean of what a game's moves cost and what was given up; None without a game."""
        return fmean(game.thrown_away for game in self._games) if self.games else None

    @property
    def given_up(self) -> float | None:
        """The mean chance that was left when a game was resigned; None without a game."""
        return fmean(game.given_up for game in self._games) if self.games else None

    @property
    def margin(self) -> float | None:
        """The margin of `thrown_away`; None under two games."""
        return margin_of_mean([game.thrown_away for game in self._games])

    @property
    def severities(self) -> dict[Severity, int]:
        """The number of mistakes in each class, from the mildest up."""
        return {severity: self._severities[severity] for severity in Severity}

    def kinds(self) -> list[MistakeKind[Name]]:
        """Return the kinds of mistake that were made, the commonest first."""
        kinds = []
        for code, mistakes in self._mistakes.items():
            _, game, move_number = max(mistakes)
            cost = fsum(cost for cost, _, _ in mistakes) / self.games
            kinds.append(MistakeKind(code, len(mistakes), cost, game, move_number))
        return sorted(kinds, key=lambda kind: (-kind.mistakes, -kind.cost_per_game, kind.code))


def margin_of_mean(values: Sequence[float]) -> float | None:
    """Return half the 95% interval of the mean, by the normal curve; None under two values."""
    return Z_95 * stdev(values) / sqrt(len(values)) if len(values) > 1 else None
