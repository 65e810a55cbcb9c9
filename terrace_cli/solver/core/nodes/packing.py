"""A state as a few words, equal for states that differ only in the order of their piles."""

from terrace_cli.solver.core.constants import (
    CARD_BITS,
    COUNT_BITS,
    MAX_PILES,
    MAX_RECORD,
    PILE_BITS,
    SPAN,
)
from terrace_cli.solver.core.frame import Frame
from terrace_cli.solver.core.native import ONE, WORD, lowest_bit
from terrace_cli.solver.core.state import State


class Packer:
    """Writes a state into `record`, and reads one back from there.

    First come its counts, then its foundations, the talon cards that are gone, and its piles.
    """

    def __init__(self, frame: Frame) -> None:
        self.frame = frame
        bits = COUNT_BITS + 4 * self.frame.chains * self.frame.per_chain + self.frame.talon_size
        bits += PILE_BITS * self.frame.piles + self.frame.cards * self.frame.suits_mix
        self.size = (bits + 63) // 64
        self.record = [0] * MAX_RECORD
        self.cursor = 0
        # The piles of the state last packed, in the order that they were written, and the reverse.
        self.order = [0] * MAX_PILES
        self.places = [0] * MAX_PILES
        self.keys = [0] * MAX_PILES

    def put(self, value: int, width: int) -> None:
        word, used = self.cursor >> 6, self.cursor & 63
        self.record[word] |= value << used & WORD
        self.record[word + 1] = value >> 1 >> 63 - used
        self.cursor += width

    def get(self, width: int) -> int:
        word, used = self.cursor >> 6, self.cursor & 63
        self.cursor += width
        return (self.record[word] >> used | self.record[word + 1] << 1 << 63 - used) & (
            WORD >> 64 - width
        )

    def pack(self, state: State) -> None:
        frame = self.frame
        for word in range(MAX_RECORD):
            self.record[word] = 0
        counts = state.redeals_used << 8 | state.score
        counts = (counts << 8 | state.talon_left) << 8 | state.turned
        counts = (counts << 6 | state.reserve_left) << 4 | state.base + 1
        self.record[0] = counts << 2 | state.waiting << 1 | state.blind
        self.cursor = COUNT_BITS
        heights = 0
        for index in range(frame.chains * frame.per_chain - 1, -1, -1):
            heights = heights << 4 | state.heights[index]
        self.put(heights, 4 * frame.chains * frame.per_chain)
        for span in range((frame.talon_size + SPAN - 1) // SPAN):
            self.put(state.gone[span], min(frame.talon_size - span * SPAN, SPAN))
        self.sort_piles(state)
        for index in range(frame.piles):
            pile = self.order[index]
            self.put(state.sizes[pile] << CARD_BITS | state.tops[pile], PILE_BITS)
        for index in range(frame.piles * frame.suits_mix):
            pile = self.order[index]
            self.put(state.suits[pile], min(state.sizes[pile], SPAN))
            if state.sizes[pile] > SPAN:
                self.put(state.suits[MAX_PILES + pile], state.sizes[pile] - SPAN)

    def sort_piles(self, state: State) -> None:
        """Fill `order` and `places`, by counting the lesser keys, which needs no branch.

        Only piles that are alike have equal keys, as two with one top cannot both outgrow a span.
        """
        piles = self.frame.piles
        for pile in range(piles):
            shape = ONE << min(state.sizes[pile], SPAN + 1) | state.suits[pile]
            self.keys[pile] = (shape << CARD_BITS | state.tops[pile]) << 4 | pile
        for pile in range(piles):
            place = 0
            for other in range(piles):
                place += self.keys[other] < self.keys[pile]
            self.places[pile] = place
            self.order[place] = pile

    def unpack_counts(self, counts: int, state: State) -> None:
        """Read a record's first word, which tells how far the game has gone."""
        state.blind = counts & 1 != 0
        state.waiting = counts & 2 != 0
        state.base = counts >> 2 & 15
        state.base -= 1
        state.reserve_left = counts >> 6 & 63
        state.turned = counts >> 12 & 255
        state.talon_left = counts >> 20 & 255
        state.score = counts >> 28 & 255
        state.redeals_used = counts >> 36 & 255

    def unpack(self, state: State) -> None:
        frame = self.frame
        self.unpack_counts(self.record[0], state)
        self.cursor = COUNT_BITS
        heights = self.get(4 * frame.chains * frame.per_chain)
        for index in range(frame.chains * frame.per_chain):
            state.heights[index] = heights >> 4 * index & 15
        state.note_wanted()
        self.unpack_talon(state)
        for pile in range(frame.piles):
            key = self.get(PILE_BITS)
            state.sizes[pile] = key >> CARD_BITS
            state.tops[pile] = key & 63
        for pile in range(frame.piles * frame.suits_mix):
            size = state.sizes[pile]
            state.suits[pile] = self.get(min(size, SPAN)) if size else 0
            state.suits[MAX_PILES + pile] = self.get(size - SPAN) if size > SPAN else 0

    def unpack_talon(self, state: State) -> None:
        left = 0
        for span in range((self.frame.talon_size + SPAN - 1) // SPAN):
            width = min(self.frame.talon_size - span * SPAN, SPAN)
            state.gone[span] = self.get(width)
            present = state.gone[span] ^ WORD >> 64 - width
            while present:
                state.talon[left] = span * SPAN + lowest_bit(present)
                left += 1
                present &= present - 1
