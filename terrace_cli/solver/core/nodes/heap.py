"""A priority queue of nodes in eight bytes each; `heapq` would need five times that."""

from terrace_cli.solver.core.constants import NODE_BITS, NODE_MASK
from terrace_cli.solver.core.native import as_longs


class Heap:
    """Pops the node of the highest value first, and of equal ones the oldest."""

    def __init__(self) -> None:
        self.buffer = bytearray(8 * 16)
        self.entries = as_longs(self.buffer)
        self.size = 0
        # The value of the node that `pop` last gave.
        self.value = 0

    def push(self, node: int, value: int) -> None:
        if 8 * self.size == len(self.buffer):
            self.buffer = self.buffer + bytes(8 * (self.size // 2))
            self.entries = as_longs(self.buffer)
        entry = value * (NODE_MASK + 1) + (NODE_MASK - node)
        index = self.size
        self.size += 1
        while index and self.entries[(index - 1) >> 1] < entry:
            self.entries[index] = self.entries[(index - 1) >> 1]
            index = (index - 1) >> 1
        self.entries[index] = entry

    def pop(self) -> int:
        best = self.entries[0]
        self.size -= 1
        entry = self.entries[self.size]
        index = 0
        child = 1
        while child < self.size:
            if child + 1 < self.size and self.entries[child + 1] > self.entries[child]:
                child += 1
            if self.entries[child] <= entry:
                break
            self.entries[index] = self.entries[child]
            index = child
            child = 2 * index + 1
        self.entries[index] = entry
        self.value = best >> NODE_BITS
        return NODE_MASK - (best & NODE_MASK)
