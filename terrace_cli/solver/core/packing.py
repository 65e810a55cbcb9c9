"""A state as a short run of bytes, equal for states that differ only in the order of piles."""

from terrace_cli.solver.core.constants import MAX_PILES, MAX_RECORD
from terrace_cli.solver.core.frame import Frame
from terrace_cli.solver.core.state import State


class Packer:
    """Writes a state into `record`, and reads one back from there.

    A pile is a run, so its top card and size say what it holds, except where foundations go by
    suit and the tableau by colour: there one more bit for each covered card gives its suit.
    """

    def __init__(self, frame: Frame) -> None:
        self.frame = frame
        self.foundations = frame.chains * frame.per_chain
        self.gone_at = 4 + self.foundations
        self.piles_at = self.gone_at + (frame.talon_size + 7) // 8
        self.suits_at = self.piles_at + 2 * frame.piles
        used = self.suits_at + ((frame.cards + 7) // 8 if frame.suits_mix else 0)
        self.size = (used + 3) // 4 * 4
        self.record = [0] * MAX_RECORD
        self.keys = [0] * MAX_PILES
        self.order = [0] * MAX_PILES

    def pack(self, state: State) -> None:
        self.record[0] = state.reserve_left | state.waiting << 6 | state.blind << 7
        self.record[1] = state.turned
        self.record[2] = state.redeals_used
        self.record[3] = state.base + 1
        for index in range(self.foundations):
            self.record[4 + index] = state.heights[index]
        for index in range(self.piles_at - self.gone_at):
            self.record[self.gone_at + index] = state.gone[index]
        self.sort_piles(state)
        for index in range(self.frame.piles):
            key = self.keys[self.order[index]]
            self.record[self.piles_at + 2 * index] = key >> 8
            self.record[self.piles_at + 2 * index + 1] = key & 255
        if self.frame.suits_mix:
            self.pack_suits(state)

    def sort_piles(self, state: State) -> None:
        for pile in range(self.frame.piles):
            self.keys[pile] = state.top(pile) << 8 | state.sizes[pile] if state.sizes[pile] else 0
            index = pile
            while index and self.precedes(state, pile, self.order[index - 1]):
                self.order[index] = self.order[index - 1]
                index -= 1
            self.order[index] = pile

    def precedes(self, state: State, pile: int, other: int) -> bool:
        if self.keys[pile] != self.keys[other]:
            return self.keys[pile] < self.keys[other]
        for depth in range(state.sizes[pile]):
            if state.cells[depth * MAX_PILES + pile] != state.cells[depth * MAX_PILES + other]:
                return (
                    state.cells[depth * MAX_PILES + pile] < state.cells[depth * MAX_PILES + other]
                )
        return False

    def pack_suits(self, state: State) -> None:
        for index in range(self.suits_at, self.size):
            self.record[index] = 0
        bit = self.suits_at * 8
        for index in range(self.frame.piles):
            pile = self.order[index]
            for depth in range(state.sizes[pile] - 2, -1, -1):
                self.record[bit >> 3] |= (state.cells[depth * MAX_PILES + pile] >> 1 & 1) << (
                    bit & 7
                )
                bit += 1

    def unpack(self, state: State) -> None:
        state.reserve_left = self.record[0] & 63
        state.waiting = self.record[0] & 64 != 0
        state.blind = self.record[0] & 128 != 0
        state.turned = self.record[1]
        state.redeals_used = self.record[2]
        state.base = self.record[3] - 1
        state.score = 0
        for index in range(self.foundations):
            state.heights[index] = self.record[4 + index]
            state.score += self.record[4 + index]
        for index in range(self.piles_at - self.gone_at):
            state.gone[index] = self.record[self.gone_at + index]
        left = 0
        for index in range(self.frame.talon_size):
            state.talon[left] = index
            left += 1 - (state.gone[index >> 3] >> (index & 7) & 1)
        state.talon_left = left
        self.unpack_piles(state)

    def unpack_piles(self, state: State) -> None:
        state.tallest = 0
        bit = self.suits_at * 8
        for pile in range(self.frame.piles):
            card = self.record[self.piles_at + 2 * pile]
            size = self.record[self.piles_at + 2 * pile + 1]
            state.sizes[pile] = size
            state.tallest = max(state.tallest, size)
            for depth in range(size - 1, -1, -1):
                state.cells[depth * MAX_PILES + pile] = card
                card = state.under(card)
                if self.frame.suits_mix and depth:
                    card = card & ~2 | (self.record[bit >> 3] >> (bit & 7) & 1) << 1
                    bit += 1
