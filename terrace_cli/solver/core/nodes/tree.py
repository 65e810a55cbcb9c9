"""The positions that a search has reached, each kept once, with the move that led to it."""

from terrace_cli.solver.core.constants import (
    MOVE_BITS,
    MOVE_MASK,
    NODE_BITS,
    NODE_MASK,
    NONE,
    PLACE_BITS,
    PLACE_MASK,
    RESERVE,
)
from terrace_cli.solver.core.native import SCRAMBLER, WORD, as_words
from terrace_cli.solver.core.nodes.node_set import NodeSet
from terrace_cli.solver.core.nodes.packing import Packer
from terrace_cli.solver.core.proofs.pruning import Pruning
from terrace_cli.solver.core.state import State


class Tree:
    """Numbered positions. They are compared whole, so no clash of hashes can spoil a proof.

    A node is a packed state and one more word, its *link*: its parent, the move from there, and its
    `shift`. The root is node 0.
    """

    def __init__(self, root: State, limit: int) -> None:
        self.root = root
        self.limit = min(limit, NODE_MASK)
        self.packer = Packer(root.frame)
        self.pruning = Pruning()
        self.node_size = self.packer.size + 1
        self.count = 0
        self.capacity = 0
        self.node_buffer = bytearray()
        # A large search has a table for each size of stock. It stays at one size for a while, so
        # the table that it works in stays in the processor's cache.
        sizes = self.root.frame.talon_size + 1 if self.limit > 50_000 else 1
        self.node_sets = [NodeSet() for _ in range(sizes)]

    def clear(self) -> None:
        self.count = 0
        for node_set in self.node_sets:
            node_set.clear()

    def full(self) -> bool:
        return self.count >= self.limit

    def add(self, state: State, parent: int, move: int) -> int:
        """Keep `state` and return its number, or NONE if it is known. The tree must not be full."""
        if self.count == self.capacity:
            self.grow()
        self.packer.pack(state)
        digest = self.digest()
        node_set = self.node_sets[min(state.talon_left - state.turned, len(self.node_sets) - 1)]
        slot = node_set.first_slot(digest)
        while entry := node_set.slots[slot]:
            if entry ^ digest <= NODE_MASK and self.matches(entry & NODE_MASK):
                return NONE
            slot = node_set.next_slot(slot)
        node = self.count
        self.count += 1
        node_set.fill(slot, digest | node)
        start = node * self.node_size
        for word in range(self.packer.size):
            self.nodes[start + word] = self.packer.record[word]
        link = parent
        link = (link << MOVE_BITS | move) << MOVE_BITS | self.packed_shift(state) + 1
        self.nodes[start + self.packer.size] = link
        return node

    def packed_shift(self, state: State) -> int:
        """Return `state.shift`, with the piles numbered as they will be when it is loaded."""
        if state.shift == NONE:
            return NONE
        source, target = state.shift >> PLACE_BITS, state.shift & PLACE_MASK
        return self.packer.places[source] << PLACE_BITS | self.packer.places[target]

    def digest(self) -> int:
        """Return a hash of the packed state. It is never 0, and its low bits are left clear."""
        digest = 0
        for word in range(self.packer.size):
            digest = (digest >> 32 ^ digest ^ self.packer.record[word]) * SCRAMBLER & WORD
        return (digest >> NODE_BITS | 1) << NODE_BITS

    def matches(self, node: int) -> bool:
        difference = 0
        for word in range(self.packer.size):
            difference |= self.nodes[node * self.node_size + word] ^ self.packer.record[word]
        return difference == 0

    def link(self, node: int) -> int:
        return self.nodes[node * self.node_size + self.packer.size]

    def load(self, node: int, state: State) -> None:
        for word in range(self.packer.size):
            self.packer.record[word] = self.nodes[node * self.node_size + word]
        self.packer.unpack(state)
        state.shift = self.link(node) & MOVE_MASK
        state.shift -= 1

    def load_counts(self, node: int, state: State) -> None:
        """Load only the counts and the shift, which leaves the rest of `state` out of step."""
        self.packer.unpack_counts(self.nodes[node * self.node_size], state)
        state.shift = self.link(node) & MOVE_MASK
        state.shift -= 1

    def key(self, node: int) -> bytes:
        """Return the packed state of `node`, which identifies it in any tree of its frame."""
        start = 8 * node * self.node_size
        return bytes(self.node_buffer[start : start + 8 * self.packer.size])

    def grow(self) -> None:
        """Add room for more nodes, in small steps, so that little memory is left unused."""
        more = min(max(self.capacity, 32), 8192)
        self.nodes = as_words(bytearray(8))  # a view of the buffer would keep it from growing
        self.node_buffer += bytes(8 * self.node_size * more)
        self.nodes = as_words(self.node_buffer)
        self.capacity += more

    def line_to(self, node: int) -> list[int]:
        """Return the moves from the root to `node`, safe moves included."""
        path = []
        while node:
            path.append(self.link(node) >> MOVE_BITS & MOVE_MASK)
            node = self.link(node) >> 2 * MOVE_BITS
        state = State(self.root.frame)
        state.copy(self.root)
        line: list[int] = []
        while True:
            move = self.pruning.safe_move(state)
            if move == NONE and not path:
                return line
            if move == NONE:
                move = self.on_real_piles(state, path.pop())
            state.play(move)
            line.append(move)

    def on_real_piles(self, state: State, move: int) -> int:
        """Return a stored move with its piles renumbered from packed order to that of `state`."""
        self.packer.sort_piles(state)
        source, target = move >> PLACE_BITS, move & PLACE_MASK
        source = self.packer.order[source] if source < RESERVE else source
        return source << PLACE_BITS | (self.packer.order[target] if target < RESERVE else target)
