"""Add up the reviews of many games: the chance thrown away, and the kinds of mistake."""

from collections import Counter, defaultdict
from math import fsum, sqrt
from statistics import fmean, stdev
from typing import Generic, NamedTuple, TypeVar

from terrace_cli.solver.batch.tally import Z_95
from terrace_cli.solver.coach import Analysis, Severity
from terrace_cli.solver.reasons.reason import ReasonCode

Name = TypeVar("Name", int, str)
"""What a game is known by, such as its seed or its file."""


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
        self._thrown_away: list[float] = []
        self._given_up: list[float] = []
        self._severities: Counter[Severity] = Counter()
        self._mistakes: dict[ReasonCode, list[tuple[float, Name, int]]] = defaultdict(list)

    def add(self, game: Name, analysis: Analysis, *, is_won: bool) -> None:
        given_up = 0.0 if is_won else analysis.chances[-1].value
        self._given_up.append(given_up)
        self._thrown_away.append(given_up - analysis.skill)
        self.is_rough |= analysis.is_rough
        for mistake in analysis.mistakes:
            self._severities[mistake.severity] += 1
            self._mistakes[mistake.reason.code].append((mistake.cost, game, mistake.move_number))

    @property
    def games(self) -> int:
        return len(self._thrown_away)

    @property
    def thrown_away(self) -> float | None:
        """The mean of what a game's moves cost and what was given up; None without a game."""
        return fmean(self._thrown_away) if self.games else None

    @property
    def given_up(self) -> float | None:
        """The mean chance that was left when a game was resigned; None without a game."""
        return fmean(self._given_up) if self.games else None

    @property
    def margin(self) -> float | None:
        """Half the 95% interval of `thrown_away`, by the normal curve; None under two games."""
        return Z_95 * stdev(self._thrown_away) / sqrt(self.games) if self.games > 1 else None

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
