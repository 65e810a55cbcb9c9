"""The hash table that tells whether a search has reached a position before."""

from terrace_cli.solver.core.native import ONE, WORD, as_words


class NodeSet:
    """An open-addressed table. A slot is 0, or a hash in its high bits and a node in the rest."""

    def __init__(self) -> None:
        self.bits = 0
        self.clear()

    def clear(self) -> None:
        self.count = 0
        if self.bits != 6:
            self.allocate(6)
        for slot in range(64):
            self.slots[slot] = 0

    def allocate(self, bits: int) -> None:
        self.bits = bits
        self.buffer = bytearray(8 * (ONE << bits))
        self.slots = as_words(self.buffer)

    def first_slot(self, digest: int) -> int:
        return digest >> 64 - self.bits

    def next_slot(self, slot: int) -> int:
        return (slot + 1) & (WORD >> 64 - self.bits)

    def fill(self, slot: int, entry: int) -> None:
        self.slots[slot] = entry
        self.count += 1
        if self.count >> self.bits - 1:
            self.grow()

    def grow(self) -> None:
        old_buffer = self.buffer
        old = as_words(old_buffer)
        self.allocate(self.bits + (2 if self.bits < 12 else 1))
        for index in range(len(old_buffer) // 8):
            if old[index]:
                slot = self.first_slot(old[index])
                while self.slots[slot]:
                    slot = self.next_slot(slot)
                self.slots[slot] = old[index]
