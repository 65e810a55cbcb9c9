"""Surveys of the same seeds side by side, and how far their shares of wins really differ."""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from terrace_cli.solver.answers import Verdict
from terrace_cli.solver.batch.survey import Row, Survey
from terrace_cli.solver.batch.tally import WINS, Z_95, Tally
from terrace_cli.solver.players import Player

_POSSIBLE_WINS = (*WINS, Verdict.UNKNOWN)


class Difference(NamedTuple):
    """The share won in survey `second` less that in `first`, with its 95% interval.

    Each end counts the unknown deals in the way that widens the interval.
    """

    first: int
    second: int
    paired: bool
    difference: float
    low: float
    high: float


class Forfeits(NamedTuple):
    """The deals that a bot lost by a fault: how many, and the one with the lowest seed."""

    deals: int
    seed: int
    reason: str


class Comparison:
    """Counts rows as they arrive, in any order. A lone survey is a comparison of one."""

    def __init__(self, surveys: Sequence[Survey]) -> None:
        self.surveys = surveys
        self.forfeits: dict[int, Forfeits] = {}
        self._outcomes: Counter[tuple[str, ...]] = Counter()  # a seed's verdict in each survey
        self._incomplete: dict[int, dict[int, str]] = {}

    def add(self, index: int, row: Row) -> None:
        seed = row["seed"]
        verdicts = self._incomplete.setdefault(seed, {})
        verdicts[index] = row["verdict"]
        if len(verdicts) == len(self.surveys):
            self._outcomes[tuple(verdicts[each] for each in sorted(verdicts))] += 1
            del self._incomplete[seed]
        if row.get("reason") and not isinstance(self.surveys[index].player, Player):
            known = self.forfeits.get(index, Forfeits(0, seed, str(row["reason"])))
            first = min((known.seed, known.reason), (seed, str(row["reason"])))
            self.forfeits[index] = Forfeits(known.deals + 1, *first)

    def tally(self, index: int) -> Tally:
        counts: dict[str, int] = dict.fromkeys(self.surveys[index].player.verdicts, 0)
        for verdicts, count in self._outcomes.items():
            counts[verdicts[index]] += count
        return Tally(counts)

    def differences(self) -> list[Difference]:
        """Between each two surveys that differ in the player alone, or in the rules alone."""
        found = []
        for (first, one), (second, other) in combinations(enumerate(self.surveys), 2):
            paired = one.rules == other.rules
            if paired or one.player == other.player:
                least = self._least_paired_lead if paired else self._least_lead
                lead = self.tally(second).share - self.tally(first).share
                ends = least(second, first), -least(first, second)
                found.append(Difference(first, second, paired, lead, *ends))
        return found

    def _least_paired_lead(self, leader: int, other: int) -> float:
        """Bonett and Price's adjusted Wald interval, from the deals that just one of them won."""
        split: Counter[tuple[bool, bool]] = Counter()
        for verdicts, count in self._outcomes.items():
            split[verdicts[leader] in WINS, verdicts[other] in _POSSIBLE_WINS] += count
        deals = split.total() + 2
        ahead, behind = (split[True, False] + 1) / deals, (split[False, True] + 1) / deals
        lead = ahead - behind
        return max(lead - Z_95 * math.sqrt((ahead + behind - lead**2) / deals), -1.0)

    def _least_lead(self, leader: int, other: int) -> float:
        """Newcombe's interval for independent shares, from the Wilson interval of each."""
        ours, theirs = self.tally(leader), self.tally(other)
        their_most = (theirs.wins + theirs.unsettled) / theirs.deals
        return ours.share - their_most - math.hypot(ours.share - ours.low, theirs.high - their_most)
