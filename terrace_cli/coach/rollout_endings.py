"""The endings of rollouts, and the share of wins among those that are given up.

Most endings take a few hundred positions, but a few take all that the solver has. So each gets a
small budget, and only every second one that outlasts it goes on to the next, four times as large.
Which go on does not depend on their cards, so they are a fair sample, and stand for the rest.
"""

from typing import NamedTuple

from terrace_cli.players.fair import FAR_EXPANSIONS
from terrace_cli.solver.core import Evaluator, Explorer, Jamming, Search, State
from terrace_cli.solver.core.constants import NONE
from terrace_cli.solver.ending import ENDING_BUDGET

# An ending that outlasts the last of these is lost, as it is for the fair player.
BUDGETS = tuple(ENDING_BUDGET // 4**step for step in (4, 3, 2, 1, 0))
# Beyond this budget, an ending may take only a share of the work done before it. One ending then
# cannot hold up a quick answer.
_FREE_BUDGET, _SHARE_OF_WORK = BUDGETS[1], 3 / 4


class WinShare(NamedTuple):
    value: float
    variance: float
    """The part of its variance that comes of giving up endings."""


class RolloutEndings:
    """Searches the endings that `state` is left in. A set of rollouts is a bit for each number."""

    def __init__(self, state: State, evaluator: Evaluator, *, are_few: bool) -> None:
        """If the rollouts `are_few`, none is left to stand for another, and each gets far more."""
        self._state = state
        self._are_few = are_few
        self._explorer = Explorer(state, evaluator, ENDING_BUDGET)
        self._jamming = Jamming()
        self.won = 0
        # For each budget, the rollouts that were still unsettled at its end, and those of them
        # that went on.
        self._outlasted = [0] * len(BUDGETS)
        self._went_on = [0] * len(BUDGETS)

    def search(self, number: int, work_before: int) -> int:
        """Search the ending of rollout `number`, and return how many positions that took."""
        if self._jamming.jammed(self._state):
            return 0
        search = Search(self._explorer, FAR_EXPANSIONS, thorough=True)
        for step, budget in enumerate(BUDGETS[:-1]):
            if not search.run(budget):
                break
            goes_on = self._goes_on(step, work_before)
            self._outlasted[step] |= 1 << number
            if not goes_on:
                break
            self._went_on[step] |= 1 << number
        else:
            search.run(ENDING_BUDGET)
        self.won |= (self._explorer.winner != NONE) << number
        return self._explorer.tree.count

    def win_share(self, count: int) -> WinShare:
        """Return the share of the first `count` rollouts that the full budget would win."""
        return self._share_of((1 << count) - 1, 0)

    def _goes_on(self, step: int, work_before: int) -> bool:
        if self._are_few:
            return BUDGETS[step + 1] < ENDING_BUDGET
        is_due = 2 * self._went_on[step].bit_count() <= self._outlasted[step].bit_count()
        return is_due and BUDGETS[step + 1] <= max(_FREE_BUDGET, _SHARE_OF_WORK * work_before)

    def _share_of(self, rollouts: int, step: int) -> WinShare:
        """Return the share of wins among `rollouts`, which have all had the budget of `step`."""
        outlasted, went_on = self._outlasted[step] & rollouts, self._went_on[step] & rollouts
        settled = (self.won & rollouts & ~outlasted).bit_count() / rollouts.bit_count()
        if not outlasted:
            return WinShare(settled, 0.0)
        if went_on:
            share, variance = self._share_of(went_on, step + 1)
            sample = went_on.bit_count()
            # Half a win and half a loss keep a few endings that agree from passing for certainty.
            likely = (share * sample + 0.5) / (sample + 1)
            variance += likely * (1 - likely) * (1 / sample - 1 / outlasted.bit_count())
        else:
            # Nothing is known of these but that they are large, so the margin spans them all.
            share, variance = settled, 1 / 4
        part = outlasted.bit_count() / rollouts.bit_count()
        return WinShare(settled + part * share, part * part * variance)
