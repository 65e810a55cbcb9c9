"""The inputs of the value net, which describe only what the player can see."""

from terrace_cli.solver.core.constants import (
    COVERED,
    GROUP_SIZE,
    IN_WASTE,
    MAX_CARDS,
    NONE,
    ON_TOP,
    STOPPED,
    WHERES,
)
from terrace_cli.solver.core.native import ONE
from terrace_cli.solver.core.state import State
from terrace_cli.solver.core.value.inputs import (
    CLOSE_CARDS,
    CYCLE,
    CYCLE_GROUP,
    DEPTHS,
    GROUPS,
    GUESTS,
    HOME_AND_STOCK,
    IN_PLAY,
    NEXT_PASS_ORDER,
    NEXT_PASS_STEPS,
    PHASE,
    PILE,
    PILE_WAY,
    RESERVE_CARD,
    RESERVE_ORDER,
    RESERVE_SIZE,
    RESERVE_WAY,
    SLACK,
    SPACES,
    STOCK_ORDER,
    STOCK_SIZE,
    STOCK_STEPS,
    WASTE_ORDER,
    WASTE_SIZE,
    WASTE_STEPS,
    WASTE_WAY,
    WHOLE_GROUP,
)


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
        # For each chain, a word for each place where its cards can be, with four bits a level.
        self.counts = [0] * (4 * WHERES)
        self.known_counts = [0] * (4 * WHERES)
        self.chain_ends = [0] * 4
        self.home = [0] * 52
        self.tops = [0] * 52
        self.covered = [0] * 52
        self.waste = [0] * 52
        self.reserve = [0] * 52
        self.stock = [0] * 52
        self.ways = [0] * 52
        self.hosts = [0] * 52
        self.highest = [0] * 4
        self.previous = [0] * 4

    def collect(self, state: State, base_open: bool) -> None:
        """Describe `state`; with `base_open`, its base is only one that could still be chosen."""
        for group in range(GROUPS):
            self.ends[group] = group * GROUP_SIZE
        if state.base != self.known_base or state.reserve_left != self.known_reserve:
            self.study_reserve(state)
        self.count_cards(state)
        for chain in range(state.frame.chains):
            if self.has_changed(chain):
                self.describe_chain(state, chain)
            self.ends[chain] = self.chain_ends[chain]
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
        """Recompute the tables that depend only on the base and the reserve."""
        self.known_base = state.base
        self.known_reserve = state.reserve_left
        for index in range(4 * WHERES):
            self.known_counts[index] = 0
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
            run = (self.needed[self.spots[card]] + 1) * state.frame.reserve_in_order
            for spot in range(self.spots[card], self.chains[card] * 13 + 13):
                self.needed[spot] = max(self.needed[spot], run)

    def count_cards(self, state: State) -> None:
        frame = state.frame
        for spot in range(52):
            self.hosts[spot] = 0
        for index in range(4 * WHERES):
            self.counts[index] = 0
        for chain in range(frame.chains):
            for index in range(chain * frame.per_chain, (chain + 1) * frame.per_chain):
                self.counts[chain * WHERES + STOPPED] += ONE << 4 * state.heights[index]
        for pile in range(frame.piles):
            if state.sizes[pile]:
                card = state.tops[pile]
                self.count(card, ON_TOP)
                guest = state.guest(card)
                self.hosts[self.spots[guest]] = 1
                self.hosts[self.spots[guest ^ 2 * frame.suits_mix]] = 1
                for height in range(state.sizes[pile] - 1, 0, -1):
                    card = state.beneath(card, pile, height)
                    self.count(card, COVERED)
        for index in range(state.turned):
            self.count(frame.talon[state.talon[index]], IN_WASTE)

    def count(self, card: int, where: int) -> None:
        self.counts[self.chains[card] * WHERES + where] += ONE << 4 * self.levels[card]

    def has_changed(self, chain: int) -> bool:
        """Return whether a chain's counts differ from the last call's. Most moves change one."""
        difference = 0
        for index in range(chain * WHERES, (chain + 1) * WHERES):
            difference |= self.counts[index] ^ self.known_counts[index]
            self.known_counts[index] = self.counts[index]
        return difference != 0

    def describe_chain(self, state: State, chain: int) -> None:
        """Describe where each card's copies are, and the *way* to it from a foundation.

        A way says how many cards must come first, how many of those are not on the tableau,
        whether one is left only in the waste or reserve, and whether the reserve forbids it.
        """
        copies = state.frame.per_chain
        first = chain * WHERES
        end = chain * GROUP_SIZE
        home = copies
        gap = absent = buried = held = 0
        # A feature that may not apply is written anyway, and kept by moving `end` past it: that is
        # quicker than a branch that cannot be guessed.
        for level in range(13):
            spot = chain * 13 + level
            stopped = self.counts[first + STOPPED] >> 4 * level & 15
            home -= stopped
            goes_on = stopped == 0
            gap, absent = gap * goes_on, absent * goes_on
            buried, held = buried & goes_on, held & goes_on
            tops = self.tops[spot] = self.counts[first + ON_TOP] >> 4 * level & 15
            covered = self.covered[spot] = self.counts[first + COVERED] >> 4 * level & 15
            waste = self.waste[spot] = self.counts[first + IN_WASTE] >> 4 * level & 15
            stock = copies - home - tops - covered - waste - self.reserve[spot]
            self.home[spot] = home
            self.stock[spot] = stock
            self.found[end] = HOME_AND_STOCK + (level * 9 + home) * 4 + min(stock, 3)
            in_play = min(tops, 2) * 9 + min(covered, 2) * 3 + min(waste, 2)
            self.found[end + 1] = IN_PLAY + level * 27 + in_play
            end += 1 + (in_play != 0)
            slack = max(copies - home - self.needed[spot], 0)
            self.found[end] = SLACK + level * 4 + min(slack, 3)
            end += self.needed[spot] != 0
            held |= (slack == 0) & (self.needed[spot] != 0)
            self.ways[spot] = ((min(gap, 4) * 3 + min(absent, 2)) * 2 + buried) * 2 + held
            gap += 1
            absent += tops + covered == 0
            buried |= tops + covered + stock == 0
        self.chain_ends[chain] = end

    def describe_tableau(self, state: State) -> None:
        for pile in range(state.frame.piles):
            size = state.sizes[pile]
            if not size:
                continue
            card = state.tops[pile]
            self.add(self.chains[card], PILE + self.levels[card] * 4 + min(size - 1, 3))
            guest = self.spots[state.guest(card)]
            guests = min(self.stock[guest], 4) * 3 + min(self.waste[guest], 2)
            self.add(self.chains[card], GUESTS + self.levels[card] * 15 + guests)
            role = 1 + self.hosts[self.spots[card]]
            for height in range(size - 1, -1, -1):
                way = self.ways[self.spots[card]]
                self.add(self.chains[card], PILE_WAY + way * 6 + role + (height == 0) * 3)
                card = state.beneath(card, pile, height)
                role = 0

    def describe_reserve(self, state: State) -> None:
        for chain in range(4):
            self.highest[chain] = 0
        for depth in range(state.reserve_left):
            card = state.frame.reserve[state.reserve_left - 1 - depth]
            chain, level = self.chains[card], self.levels[card]
            self.add(chain, RESERVE_CARD + level * DEPTHS + self.bucket[depth])
            self.add(chain, RESERVE_WAY + self.ways[self.spots[card]] * 4 + min(depth, 3))
            self.add(chain, RESERVE_ORDER + (level * 14 + self.highest[chain]) * 2 + (depth > 3))
            self.highest[chain] = max(self.highest[chain], level + 1)

    def describe_talon(self, state: State) -> None:
        waste, stock = state.turned, state.talon_left - state.turned
        for depth in range(min(waste, 3)):
            card = state.frame.talon[state.talon[waste - 1 - depth]]
            spot = self.spots[card]
            feature = self.ways[spot] * 6 + depth * 2 + self.hosts[spot]
            self.add(self.chains[card], WASTE_WAY + feature)
        comes_again = state.redeals_used < state.frame.redeals
        if comes_again:
            self.describe_order(state, NEXT_PASS_ORDER, 0, 1, waste)
            self.describe_steps(state, NEXT_PASS_STEPS, 0, 1, waste)
        in_reach = min(waste, 6) if comes_again and state.frame.strict else waste
        self.describe_order(state, WASTE_ORDER, waste - 1, -1, in_reach)
        self.describe_steps(state, WASTE_STEPS, waste - 1, -1, in_reach)
        if state.redeals_used:
            self.describe_order(state, STOCK_ORDER, waste, 1, stock)
            self.describe_steps(state, STOCK_STEPS, waste, 1, stock)

    def describe_order(self, state: State, family: int, first: int, step: int, count: int) -> None:
        """Describe how soon each talon card comes, and the highest card of its chain before it."""
        for chain in range(4):
            self.highest[chain] = 0
        for depth in range(count):
            card = state.frame.talon[state.talon[first + depth * step]]
            chain, level = self.chains[card], self.levels[card]
            self.add(chain, family + level * DEPTHS + self.bucket[depth])
            self.add(chain, family + 13 * DEPTHS + level * 14 + self.highest[chain])
            self.highest[chain] = max(self.highest[chain], level + 1)

    def describe_steps(self, state: State, family: int, first: int, step: int, count: int) -> None:
        """Describe how each of the first talon cards compares with those before it."""
        for chain in range(4):
            self.previous[chain] = NONE
        highest, last_chain = 0, NONE
        for depth in range(min(count, CLOSE_CARDS)):
            card = state.frame.talon[state.talon[first + depth * step]]
            chain, level, spot = self.chains[card], self.levels[card], self.spots[card]
            rise = max(min(level - self.previous[chain], 3), -3) + 3
            feature = (7 if self.previous[chain] == NONE else rise) * 2 + (chain == last_chain)
            feature = (feature * 2 + self.hosts[spot]) * 5 + self.ways[spot] // 12
            self.add(chain, family + level * 14 + highest)
            self.add(chain, family + 13 * 14 + feature)
            highest, last_chain = max(highest, level + 1), chain
            self.previous[chain] = level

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
        for spot in range(frame.chains * 13):
            # Way 0: a foundation takes the card now, and the reserve allows it.
            welcome += self.stock[spot] * (self.hosts[spot] | (self.ways[spot] == 0))
        self.add(WHOLE_GROUP, STOCK_SIZE + (stock * 32 + frame.cards - 1) // frame.cards)
        self.add(WHOLE_GROUP, WASTE_SIZE + min((state.turned + 1) >> 1, 32))
        self.add(WHOLE_GROUP, RESERVE_SIZE + min(state.reserve_left, 21))
        self.add(WHOLE_GROUP, SPACES + min(spaces, 4) * 11 + welcome * 10 // max(stock, 1))
        redeals_left = min(frame.redeals - state.redeals_used, 2)
        self.add(WHOLE_GROUP, PHASE + redeals_left * 4 + base_open * 2 + (state.turn() == NONE))
