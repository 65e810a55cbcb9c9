"""Intervals for the lead of one share of wins over another, measured on the same seeds.

Each test says whether the results rule out a lead as low as some value. The lower end of an
interval is the lowest lead that is not ruled out; the upper end is the same for the other side.
"""

import math
from bisect import bisect_left
from collections.abc import Callable
from typing import NamedTuple

from terrace_cli.coach.answers import Z_95

_STEPS = 10**9  # the ends are found to this fraction
# A large stake proves a large lead soonest, and a small stake a small one.
_STAKES = [0.8 / 2**halvings for halvings in range(7)]


class Split(NamedTuple):
    """How many deals only the leader won, how many only the other side won, and the rest."""

    ahead: int
    behind: int
    level: int


Test = Callable[[Split, float], bool]


def score_test(split: Split, lead: float) -> bool:
    """Return whether the lead is above `lead`, by Tango's score test at a risk of 2.5%.

    The risk holds for a number of deals that was fixed beforehand.
    """
    ahead, behind, deals = split.ahead, split.behind, sum(split)
    # The likeliest share of deals behind, given the lead, is the root of a quadratic.
    linear = (2 * deals - ahead + behind) * lead - ahead - behind
    discriminant = linear**2 + 8 * deals * behind * lead * (1 - lead)
    share_behind = (math.sqrt(max(discriminant, 0)) - linear) / (4 * deals)
    variance = deals * (2 * share_behind + lead * (1 - lead))
    return ahead - behind - deals * lead > Z_95 * math.sqrt(max(variance, 0))


def sequential_test(split: Split, lead: float, risk: float) -> bool:
    """Return whether the lead is above `lead`, by a test that may be repeated after every deal.

    A gambler stakes a fixed part of a purse on each deal, at odds that are fair if the lead is
    `lead`. By Ville's inequality, the chance that a purse ever grows by 1 / `risk` in a fair or
    losing game is at most `risk`. The purse is shared out among gamblers with different stakes.
    """
    if lead <= -1:
        return split.ahead + split.level > 0
    growths = [
        split.ahead * math.log(1 - stake + 2 * stake / (1 + lead))
        + split.level * math.log(1 - stake + stake / (1 + lead))
        + split.behind * math.log(1 - stake)
        for stake in _STAKES
    ]
    needed = math.log(len(_STAKES) / risk)
    return sum(math.exp(min(growth - needed, 0)) for growth in growths) >= 1


def lowest_lead(split: Split, test: Test) -> float:
    """Return the lower end of the interval that `test` gives."""
    steps = range(-_STEPS, _STEPS)
    ruled_out = bisect_left(steps, True, key=lambda step: not test(split, step / _STEPS))
    return (ruled_out - _STEPS) / _STEPS
