"""Features that read the order of the stock, for the solver alone."""

from terrace_cli.solver.core.constants import MAX_CARDS, MAX_COPIES
from terrace_cli.solver.core.state import State
from terrace_cli.solver.core.value.features import Features
from terrace_cli.solver.core.value.inputs import (
    ARRIVAL,
    DEPTHS,
    PILE_DUE,
    RESERVE_DUE,
    STOCK_DUE,
    TIMES,
    WASTE_BLOCK,
    WASTE_DUE,
)


class Foresight:
    """Adds to `features` when each card is *due*: how many draws before it could go home.

    Without the stock's order, a card's level has to stand in for that.
    """

    def __init__(self, features: Features) -> None:
        self.features = features
        self.times = [0] * (MAX_CARDS + 1)
        for edge in (0, 3, 8, 15, 24, 36, 52):
            for draws in range(edge + 1, MAX_CARDS + 1):
                self.times[draws] += 1
        # For each spot, the draws until each of its copies in the stock.
        self.arrivals = [0] * (52 * MAX_COPIES)
        self.copies = [0] * 52
        # For each spot, the draws until its next copy is due.
        self.due = [0] * 52

    def collect(self, state: State) -> None:
        """Add the features. Call this after `features.collect`, whose counts it uses."""
        for spot in range(52):
            self.copies[spot] = 0
        for index in range(state.turned, state.talon_left):
            spot = self.features.spots[state.frame.talon[state.talon[index]]]
            self.arrivals[spot * MAX_COPIES + self.copies[spot]] = index - state.turned + 1
            self.copies[spot] += 1
        for chain in range(state.frame.chains):
            self.schedule(state, chain)
        self.describe_tableau(state)
        self.describe_queues(state)

    def schedule(self, state: State, chain: int) -> None:
        """Give each foundation, tallest first, the earliest copy left of each card it needs."""
        features = self.features
        per_chain = state.frame.per_chain
        for foundation in range(per_chain):
            ready = 0
            for level in range(state.heights[chain * per_chain + foundation], 13):
                spot = chain * 13 + level
                turn = min(foundation - features.home[spot], 1)
                if turn == 0:
                    self.due[spot] = ready
                copy = foundation - (per_chain - self.copies[spot])
                if copy >= 0:
                    arrival = self.arrivals[spot * MAX_COPIES + copy]
                    features.add(chain, ARRIVAL + (level * TIMES + self.times[arrival]) * 2 + turn)
                    wait = self.times[max(ready - arrival, 0)]
                    features.add(chain, STOCK_DUE + wait * TIMES + self.times[arrival])
                    ready = max(ready, arrival)

    def time_of(self, card: int) -> int:
        return self.times[self.due[self.features.spots[card]]]

    def describe_tableau(self, state: State) -> None:
        for pile in range(state.frame.piles):
            latest = 0
            card = state.tops[pile]
            for height in range(state.sizes[pile] - 1, -1, -1):
                time = self.time_of(card)
                feature = (time * (TIMES + 1) + latest) * 3 + min(height, 2)
                self.features.add(self.features.chains[card], PILE_DUE + feature)
                latest = max(latest, time + 1)
                card = state.beneath(card, pile, height)

    def describe_queues(self, state: State) -> None:
        features = self.features
        for depth in range(state.reserve_left):
            card = state.frame.reserve[state.reserve_left - 1 - depth]
            feature = self.time_of(card) * DEPTHS + features.bucket[depth]
            features.add(features.chains[card], RESERVE_DUE + feature)
        latest = 0
        for depth in range(state.turned):
            card = state.frame.talon[state.talon[state.turned - 1 - depth]]
            time = self.time_of(card)
            features.add(features.chains[card], WASTE_DUE + time * DEPTHS + features.bucket[depth])
            features.add(features.chains[card], WASTE_BLOCK + time * TIMES + latest)
            latest = max(latest, time)
