"""Spots a waste that can never be dug out, where it is not turned again.

Call a card *locked* while it lies in the reserve, the waste or the stock. Every other card is at
home or in a pile, so from the locked cards alone `Runs` can count the piles that the others need.

On the way to a win, each bottom part of the waste is at some moment the whole waste. Locked with
it are then some end of the stock and some bottom part of the reserve, and the rest must fit the
piles. So each such part has a *deadline*: the farthest that the stock can be turned by that moment.
A smaller part is reached later, so its deadline holds for every larger one. A game that has passed
a deadline is lost.
"""

from terrace_cli.solver.core.constants import MAX_RESERVE, NONE
from terrace_cli.solver.core.proofs.runs import Runs
from terrace_cli.solver.core.state import State


class Blocking:
    def __init__(self) -> None:
        self.runs = Runs()
        # For each size of reserve, the piles needed are at least this many.
        self.needs = [0] * (MAX_RESERVE + 1)

    def blocked(self, state: State) -> bool:
        """Return whether some cards beneath the waste's top have passed their deadline."""
        frame = state.frame
        if state.redeals_used < frame.redeals or state.base == NONE or state.blind:
            return False
        if frame.foundations_in_suit != frame.tableau_in_suit:
            return False
        self.runs.begin(state)
        for size in range(state.reserve_left + 1):
            self.needs[size] = 0
        deadline = state.talon_left
        for index in range(state.turned - 1):
            self.runs.lock(state, frame.talon[state.talon[index]], 1)
            while not self.fits(state):
                if deadline == state.turned:
                    return True
                deadline -= 1
                self.runs.lock(state, frame.talon[state.talon[deadline]], 1)
        return False

    def fits(self, state: State) -> bool:
        """Return whether the piles suffice for some size of reserve, with one more card locked.

        To lock a card of the talon saves at most the pile that it could have to itself, so a count
        that was far too high need not be made again at once.
        """
        frame = state.frame
        size = 0
        while True:
            self.needs[size] -= 1
            if self.needs[size] <= frame.piles:
                self.needs[size] = self.runs.fewest(state, size)
            if self.needs[size] <= frame.piles or size == state.reserve_left:
                break
            self.runs.lock(state, frame.reserve[size], 1)
            size += 1
        for index in range(size):
            self.runs.lock(state, frame.reserve[index], -1)
        return self.needs[size] <= frame.piles
