"""The positions that a search has reached, each kept once, with the way to it."""

from terrace_cli.solver.core.constants import NONE
from terrace_cli.solver.core.native import as_bytes, as_ints
from terrace_cli.solver.core.packing import Packer
from terrace_cli.solver.core.pruning import Pruning
from terrace_cli.solver.core.state import State

FIRST_CAPACITY = 256
MOST_NODES = 1 << 30


class Tree:
    """Numbered positions. They are compared whole, so no clash of hashes can spoil a proof."""

    def __init__(self, root: State, limit: int) -> None:
        self.root = root
        self.limit = min(limit, MOST_NODES)
        self.packer = Packer(root.frame)
        self.pruning = Pruning()
        self.count = 0
        self.capacity = 0
        self.records = bytearray()
        self.parent_buffer = bytearray()
        self.grow()

    def clear(self) -> None:
        self.count = 0
        for slot in range(self.slot_count):
            self.slots[slot] = NONE

    def full(self) -> bool:
        return self.count >= self.limit

    def add(self, state: State, parent: int) -> int:
        """Keep `state` and return its number, or NONE if it is known. The tree must not be full."""
        if self.count == self.capacity:
            self.grow()
        self.packer.pack(state)
        slot = self.first_slot()
        while self.slots[slot] != NONE:
            if self.holds_packed(self.slots[slot]):
                return NONE
            slot = (slot + 1) & (self.slot_count - 1)
        node = self.count
        start = node * self.packer.size
        for index in range(self.packer.size):
            self.packed[start + index] = self.packer.record[index]
        self.slots[slot] = node
        self.parents[node] = parent
        self.count += 1
        return node

    def load(self, node: int, state: State) -> None:
        self.fetch(node)
        self.packer.unpack(state)

    def fetch(self, node: int) -> None:
        start = node * self.packer.size
        for index in range(self.packer.size):
            self.packer.record[index] = self.packed[start + index]

    def first_slot(self) -> int:
        """Where the search for the packed state starts."""
        digest = 0
        # Four bytes at a step, as each multiplication has to wait for the one before.
        record = self.packer.record
        for step in range(self.packer.size >> 2):
            word = record[4 * step] | record[4 * step + 1] << 8
            word += (record[4 * step + 2] | record[4 * step + 3] << 8) * 40503
            digest = ((digest >> 31) + (digest & 0x7FFFFFFF) + word) * 0x2C9277B5
        return digest >> 22 & (self.slot_count - 1)

    def holds_packed(self, node: int) -> bool:
        start = node * self.packer.size
        index = self.packer.size - 1
        while index >= 0 and self.packed[start + index] == self.packer.record[index]:
            index -= 1
        return index < 0

    def grow(self) -> None:
        """Make room in steps, so that an easy deal does not pay for the whole budget."""
        self.capacity = min(max(self.capacity * 4, FIRST_CAPACITY), self.limit)
        self.packed = as_bytes(self.parent_buffer)  # a view of it would keep `records` from growing
        # A piece at a time: extending in one go would briefly need the memory twice.
        while len(self.records) < self.capacity * self.packer.size:
            self.records += bytes(FIRST_CAPACITY * self.packer.size)
        self.packed = as_bytes(self.records)
        self.parent_buffer = self.parent_buffer + bytes(4 * (self.capacity - self.count))
        self.parents = as_ints(self.parent_buffer)
        self.slot_count = 1 << int(2 * self.capacity - 1).bit_length()
        self.slot_buffer = bytearray(b"\xff") * (4 * self.slot_count)  # every slot is NONE
        self.slots = as_ints(self.slot_buffer)
        for node in range(self.count):
            self.fetch(node)
            slot = self.first_slot()
            while self.slots[slot] != NONE:
                slot = (slot + 1) & (self.slot_count - 1)
            self.slots[slot] = node

    def line_to(self, node: int) -> list[int]:
        """The moves from the root to `node`, safe moves included.

        Stored positions have lost the order of their piles, so each step is found again.
        """
        path = []
        while self.parents[node] != NONE:
            path.append(node)
            node = self.parents[node]
        state = State(self.root.frame)
        trial = State(self.root.frame)
        state.copy(self.root)
        line: list[int] = []
        while True:
            move = self.pruning.safe_move(state)
            if move == NONE and not path:
                return line
            if move == NONE:
                move = self.move_to(state, trial, path.pop())
            state.play(move)
            line.append(move)

    def move_to(self, state: State, trial: State, node: int) -> int:
        for index in range(state.list_moves()):
            trial.copy(state)
            trial.play(state.moves[index])
            self.pruning.settle(trial)
            self.packer.pack(trial)
            if self.holds_packed(node):
                return state.moves[index]
        return state.turn()
