"""What the value net is told about a position: only what the player can see."""

from terrace_cli.solver.core.constants import GROUP_SIZE, MAX_CARDS, MAX_PILES, NONE
from terrace_cli.solver.core.inputs import (
    CYCLE,
    CYCLE_GROUP,
    DEPTHS,
    GROUPS,
    HOME_AND_STOCK,
    IN_PLAY,
    NEXT_PASS_ORDER,
    PHASE,
    PILE,
    PILE_WAY,
    RESERVE_CARD,
    RESERVE_SIZE,
    RESERVE_WAY,
    SLACK,
    SPACES,
    STOCK_ORDER,
    STOCK_SIZE,
    WASTE_ORDER,
    WASTE_SIZE,
    WASTE_WAY,
    WHOLE_GROUP,
)
from terrace_cli.solver.core.state import State


class Features:
    """Lists the features of a state in `found`, where each group has a stretch of its own.

    Cards are counted by *spot*, which is `chain * 13 + level`.
    """

    def __init__(self) -> None:
        self.found = [0] * (GROUPS * GROUP_SIZE)
        self.ends = [0] * GROUPS
        self.bucket = [0] * MAX_CARDS
        for depth in range(MAX_CARDS):
            self.bucket[depth] = min(depth, 4) + (depth > 5) + (depth > 8) + (depth > 13)
        self.levels = [0] * 52
        self.chains = [0] * 52
        self.spots = [0] * 52
        self.needed = [0] * 52
        self.known_base = NONE
        self.known_reserve = NONE
        self.home = [0] * 52
        self.tops = [0] * 52
        self.covered = [0] * 52
        self.waste = [0] * 52
        self.reserve = [0] * 52
        self.stock = [0] * 52
        self.ways = [0] * 52
        self.hosts = [0] * 52
        self.highest = [0] * 4

    def collect(self, state: State, base_open: bool) -> None:
        """Describe `state`; with `base_open`, its base is only one that could still be chosen."""
        for group in range(GROUPS):
            self.ends[group] = group * GROUP_SIZE
        if state.base != self.known_base or state.reserve_left != self.known_reserve:
            self.study_reserve(state)
        self.count_cards(state)
        for chain in range(state.frame.chains):
            self.describe_chain(state, chain)
        self.describe_tableau(state)
        self.describe_reserve(state)
        self.describe_talon(state)
        if state.frame.suits_mix:
            self.describe_cycles()
        self.describe_whole(state, base_open)

    def add(self, group: int, feature: int) -> None:
        self.found[self.ends[group]] = feature
        self.ends[group] += 1

    def study_reserve(self, state: State) -> None:
        """Work out what changes only with the base and the reserve."""
        self.known_base = state.base
        self.known_reserve = state.reserve_left
        for card in range(52):
            self.levels[card] = state.level(card)
            self.chains[card] = state.chain(card)
            self.spots[card] = self.chains[card] * 13 + self.levels[card]
            self.needed[card] = 0
            self.reserve[card] = 0
        # Reserve cards that never rise, in the order that they leave, need a foundation each.
        for index in range(state.reserve_left):
            card = state.frame.reserve[index]
            self.reserve[self.spots[card]] += 1
            run = self.needed[self.spots[card]] + 1
            for spot in range(self.spots[card], self.chains[card] * 13 + 13):
                self.needed[spot] = max(self.needed[spot], run)

    def count_cards(self, state: State) -> None:
        frame = state.frame
        for spot in range(52):
            self.home[spot] = self.tops[spot] = self.covered[spot] = 0
            self.waste[spot] = self.hosts[spot] = 0
        for index in range(frame.chains * frame.per_chain):
            if state.heights[index]:
                self.home[index // frame.per_chain * 13 + state.heights[index] - 1] += 1
        for pile in range(frame.piles):
            for depth in range(state.sizes[pile] - 1):
                self.covered[self.spots[state.cells[depth * MAX_PILES + pile]]] += 1
            if state.sizes[pile]:
                card = state.cells[(state.sizes[pile] - 1) * MAX_PILES + pile]
                self.tops[self.spots[card]] += 1
                guest = card - 4 if card >= 4 else card + 48
                if frame.tableau_in_suit:
                    self.hosts[guest] = 1
                else:
                    self.hosts[guest ^ 1] = self.hosts[guest ^ 3] = 1
        for index in range(state.turned):
            self.waste[self.spots[frame.talon[state.talon[index]]]] += 1
        for chain in range(frame.chains):
            for spot in range(chain * 13 + 11, chain * 13 - 1, -1):
                self.home[spot] += self.home[spot + 1]
        for spot in range(frame.chains * 13):
            seen = self.home[spot] + self.tops[spot] + self.covered[spot] + self.waste[spot]
            self.stock[spot] = frame.per_chain - seen - self.reserve[spot]

    def describe_chain(self, state: State, chain: int) -> None:
        """Where the copies of each card are, and the *way* to it from the nearest foundation.

        A way says how many cards must come first, how many of those are not on the tableau,
        whether one is left only in the waste or reserve, and whether the reserve forbids it.
        """
        frame = state.frame
        gap = absent = buried = held = 0
        below = frame.per_chain
        for level in range(13):
            spot = chain * 13 + level
            home = self.home[spot]
            if below > home:
                gap = absent = buried = held = 0
            below = home
            self.add(chain, HOME_AND_STOCK + (level * 9 + home) * 4 + min(self.stock[spot], 3))
            in_play = min(self.tops[spot], 2) * 9 + min(self.covered[spot], 2) * 3
            in_play += min(self.waste[spot], 2)
            if in_play:
                self.add(chain, IN_PLAY + level * 27 + in_play)
            if self.needed[spot] and frame.reserve_in_order:
                slack = max(frame.per_chain - home - self.needed[spot], 0)
                held |= slack == 0
                self.add(chain, SLACK + level * 4 + min(slack, 3))
            self.ways[spot] = ((min(gap, 4) * 3 + min(absent, 2)) * 2 + buried) * 2 + held
            gap += 1
            absent += in_play < 3
            buried |= (in_play < 3) & (self.stock[spot] == 0)

    def describe_tableau(self, state: State) -> None:
        for pile in range(state.frame.piles):
            size = state.sizes[pile]
            for depth in range(size):
                card = state.cells[depth * MAX_PILES + pile]
                role = (depth == 0) * 3
                if depth == size - 1:
                    role += 1 + self.hosts[card]
                    self.add(self.chains[card], PILE + self.levels[card] * 4 + min(depth, 3))
                self.add(self.chains[card], PILE_WAY + self.ways[self.spots[card]] * 6 + role)

    def describe_reserve(self, state: State) -> None:
        for depth in range(state.reserve_left):
            card = state.frame.reserve[state.reserve_left - 1 - depth]
            chain = self.chains[card]
            self.add(chain, RESERVE_CARD + self.levels[card] * DEPTHS + self.bucket[depth])
            self.add(chain, RESERVE_WAY + self.ways[self.spots[card]] * 4 + min(depth, 3))

    def describe_talon(self, state: State) -> None:
        for depth in range(min(state.turned, 3)):
            card = state.frame.talon[state.talon[state.turned - 1 - depth]]
            way = self.ways[self.spots[card]]
            self.add(self.chains[card], WASTE_WAY + way * 6 + depth * 2 + self.hosts[card])
        if state.redeals_used < state.frame.redeals:
            self.describe_order(state, NEXT_PASS_ORDER, 0, 1, state.turned)
        if state.redeals_used == state.frame.redeals or not state.frame.strict:
            self.describe_order(state, WASTE_ORDER, state.turned - 1, -1, state.turned)
        else:
            self.describe_order(state, WASTE_ORDER, state.turned - 1, -1, min(state.turned, 6))
        if state.redeals_used:
            self.describe_order(
                state, STOCK_ORDER, state.turned, 1, state.talon_left - state.turned
            )

    def describe_order(self, state: State, family: int, first: int, step: int, count: int) -> None:
        """Talon cards in the order that they come: how soon, and behind how high a card."""
        for chain in range(4):
            self.highest[chain] = 0
        for depth in range(count):
            card = state.frame.talon[state.talon[first + depth * step]]
            chain = self.chains[card]
            level = self.levels[card]
            self.add(chain, family + level * DEPTHS + self.bucket[depth])
            self.add(chain, family + 13 * DEPTHS + level * 14 + self.highest[chain])
            self.highest[chain] = max(self.highest[chain], level + 1)

    def describe_cycles(self) -> None:
        for level in range(13):
            for colour in range(2):
                one = colour * 13 + level
                other = one + 26
                feature = min(self.tops[one] + self.tops[other], 2) * 12
                feature += min(self.covered[one] + self.covered[other], 2) * 4
                feature += min(self.stock[one] + self.stock[other], 3)
                self.add(CYCLE_GROUP + ((colour ^ level) & 1), CYCLE + level * 36 + feature)

    def describe_whole(self, state: State, base_open: bool) -> None:
        frame = state.frame
        stock = state.talon_left - state.turned
        spaces = 0
        for pile in range(frame.piles):
            spaces += state.sizes[pile] == 0
        welcome = 0
        for card in range(52):
            if card & 3 < frame.chains:
                spot = self.spots[card]
                # Way 0: a foundation takes the card now, and the reserve allows it.
                welcome += self.stock[spot] * (self.hosts[card] | (self.ways[spot] == 0))
        self.add(WHOLE_GROUP, STOCK_SIZE + (stock * 32 + frame.cards - 1) // frame.cards)
        self.add(WHOLE_GROUP, WASTE_SIZE + min((state.turned + 1) >> 1, 32))
        self.add(WHOLE_GROUP, RESERVE_SIZE + min(state.reserve_left, 21))
        self.add(WHOLE_GROUP, SPACES + min(spaces, 4) * 11 + welcome * 10 // max(stock, 1))
        redeals_left = min(frame.redeals - state.redeals_used, 2)
        self.add(WHOLE_GROUP, PHASE + redeals_left * 4 + base_open * 2 + (state.turn() == NONE))
