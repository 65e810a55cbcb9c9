"""Surveys of the same seeds side by side, and how far their shares of wins really differ."""

from array import array
from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto
from functools import partial
from itertools import combinations
from typing import NamedTuple

from terrace_cli.players.lineup import SearchPlayer, is_users_bot
from terrace_cli.solver.answers import Verdict
from terrace_cli.survey.paired import Split, Test, lowest_lead, score_test, sequential_test
from terrace_cli.survey.survey import Row, Survey
from terrace_cli.survey.tally import WINS, Tally

RISK = 0.05
"""The chance that any interval of a sequential comparison ever misses the truth."""


class Difference(NamedTuple):
    """The share won in survey `second` less that in `first`, with its 95% interval.

    Each end counts the unknown deals in the way that widens the interval.
    """

    first: int
    second: int
    paired: bool
    """Whether a seed gives both the same deck."""
    difference: float
    low: float
    high: float
    first_only: list[int]
    """The seeds that `first` won and `second` lost."""
    second_only: list[int]


class Forfeits(NamedTuple):
    """How many deals a bot lost by a fault, and the row of the first."""

    deals: int
    first: Row


class Comparison:
    """The results so far of some surveys. A lone survey is a comparison of one.

    With a `tolerance`, the intervals hold however often they are looked at, so the surveys may
    stop once `is_settled`. A difference below the tolerance then counts as none.
    """

    def __init__(self, surveys: Sequence[Survey], tolerance: float | None = None) -> None:
        self.surveys = surveys
        self.tolerance = tolerance
        self.deals = 0
        self.forfeits: dict[int, Forfeits] = {}
        self._counts = [dict.fromkeys(map(str, each.player.verdicts), 0) for each in surveys]
        self._scores = [0] * len(surveys)
        self._pairs = [
            _Pair(first, second)
            for (first, one), (second, other) in combinations(enumerate(surveys), 2)
            if one.rules == other.rules or one.player == other.player
        ]
        self._test: Test = score_test
        if tolerance is not None:
            self._test = partial(sequential_test, risk=RISK / (2 * len(self._pairs)))

    def add(self, rows: Sequence[Row]) -> None:
        """Count one seed, given its row in each survey."""
        self.deals += 1
        for index, row in enumerate(rows):
            self._counts[index][row["verdict"]] += 1
            self._scores[index] += row.get("score", 0)
            if row.get("reason") and is_users_bot(self.surveys[index].player):
                known = self.forfeits.get(index, Forfeits(0, row))
                self.forfeits[index] = Forfeits(known.deals + 1, known.first)
        outcomes = [_Outcome.of(row["verdict"]) for row in rows]
        for pair in self._pairs:
            pair.add(rows[0]["seed"], outcomes[pair.first], outcomes[pair.second])

    def tally(self, index: int) -> Tally:
        return Tally(self._counts[index])

    def mean_score(self, index: int) -> float | None:
        """Return a survey's mean score; None for the solver, which plays only the deals it wins."""
        if self.surveys[index].player is SearchPlayer.PERFECT:
            return None
        return self._scores[index] / self.deals

    def differences(self) -> list[Difference]:
        """Compare each two surveys that differ in the player alone, or in the rules alone."""
        return [
            Difference(
                pair.first,
                pair.second,
                self.surveys[pair.first].rules.decks == self.surveys[pair.second].rules.decks,
                self.tally(pair.second).share - self.tally(pair.first).share,
                lowest_lead(pair.second_leading(), self._test),
                0.0 - lowest_lead(pair.first_leading(), self._test),
                list(pair.first_only),
                list(pair.second_only),
            )
            for pair in self._pairs
        ]

    @property
    def is_settled(self) -> bool:
        """Whether each difference is proven to be more than none, or less than the tolerance."""
        if self.tolerance is None:
            return False
        for pair in self._pairs:
            sides = pair.first_leading(), pair.second_leading()
            has_leader = any(self._test(side, 0) for side in sides)
            if not (has_leader or all(self._test(side, -self.tolerance) for side in sides)):
                return False
        return True


class _Outcome(Enum):
    LOST = auto()
    UNKNOWN = auto()
    WON = auto()

    @classmethod
    def of(cls, verdict: str) -> "_Outcome":
        if verdict == Verdict.UNKNOWN:
            return cls.UNKNOWN
        return cls.WON if verdict in WINS else cls.LOST


class _Pair:
    """Two surveys, by their indexes, and how each seed ended in both."""

    def __init__(self, first: int, second: int) -> None:
        self.first, self.second = first, second
        self.first_only, self.second_only = array("Q"), array("Q")
        self._outcomes: Counter[tuple[_Outcome, _Outcome]] = Counter()

    def add(self, seed: int, first: _Outcome, second: _Outcome) -> None:
        self._outcomes[first, second] += 1
        if (first, second) == (_Outcome.WON, _Outcome.LOST):
            self.first_only.append(seed)
        elif (first, second) == (_Outcome.LOST, _Outcome.WON):
            self.second_only.append(seed)

    def first_leading(self) -> Split:
        return _worst_split(self._outcomes)

    def second_leading(self) -> Split:
        return _worst_split(Counter({pair[::-1]: n for pair, n in self._outcomes.items()}))


def _worst_split(outcomes: Counter[tuple[_Outcome, _Outcome]]) -> Split:
    """Return the split that is worst for the leader, whose outcome is first in each pair.

    An unknown deal counts as lost for the leader, and as won for the other side.
    """
    ahead = outcomes[_Outcome.WON, _Outcome.LOST]
    behind = sum(
        count
        for (leader, other), count in outcomes.items()
        if leader is not _Outcome.WON and other is not _Outcome.LOST
    )
    return Split(ahead, behind, outcomes.total() - ahead - behind)
