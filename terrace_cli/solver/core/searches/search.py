"""The search with every card known: a beam that widens until it is exhaustive."""

from terrace_cli.solver.core.constants import CROWDED, NONE
from terrace_cli.solver.core.nodes.heap import Heap
from terrace_cli.solver.core.proofs.blocking import Blocking
from terrace_cli.solver.core.searches.crowding import Crowding
from terrace_cli.solver.core.searches.explorer import Explorer


class Search:
    """Sweeps through the game again and again, taking the best few nodes at each stage.

    Nodes are compared only with those that have turned as many cards. A node that a sweep
    passes over stays in its stage for the next, wider one, so no work is done twice, and when
    every stage is empty, every position has been seen: that is the proof of `unwinnable`.
    """

    def __init__(self, explorer: Explorer, expansions: int, *, thorough: bool) -> None:
        """Start a search that expands `expansions` nodes after a draw, and defers the rest.

        A `thorough` search uses `Crowding` and `Blocking` once it is large enough to gain.
        """
        self.thorough = thorough
        self.explorer = explorer
        self.expansions = expansions
        frame = self.explorer.state.frame
        self.pass_length = frame.talon_size + 1
        self.endgame = (frame.redeals + 1) * self.pass_length
        self.stages: list[Heap | None] = [None] * (self.endgame + frame.cards)
        self.pending = 0
        self.crowding: Crowding | None = None
        self.stage = 0
        self.width = 1
        self.taken = 0
        self.explorer.start()
        self.explore()

    def run(self, pause_at: int) -> bool:
        """Search until a win is found, every position is seen, or the budget is used up.

        Return True if the search has only paused, on reaching `pause_at` positions.
        """
        while self.pending and not self.explorer.finished():
            if self.explorer.tree.count >= pause_at:
                return True
            if self.thorough and self.crowding is None and self.explorer.tree.count > CROWDED:
                self.crowding = Crowding()
                self.explorer.blocking = Blocking()
            self.advance(self.next_heap())
        return False

    def go_on_to_proof(self) -> None:
        """Let `run` search all the other lines, once it has seen every tidy one."""
        self.explorer.try_everything()
        self.explore()

    def take_farthest(self) -> int:
        """Pop the best node of the last stage that is not empty; return NONE if all are."""
        for stage in range(len(self.stages) - 1, -1, -1):
            heap = self.stages[stage]
            if heap is not None and heap.size:
                self.pending -= 1
                return heap.pop()
        return NONE

    def next_heap(self) -> Heap:
        while True:
            heap = self.stages[self.stage]
            if heap is not None and heap.size and self.taken < self.width:
                self.taken += 1
                return heap
            self.taken = 0
            self.stage += 1
            if self.stage == len(self.stages):
                self.stage = 0
                self.width = min(self.width + self.width // 2 + 1, 1 << 20)

    def advance(self, heap: Heap) -> None:
        """Pop the best node of `heap`, expand it if it has not been, and turn the next card."""
        explorer = self.explorer
        node = heap.pop()
        self.pending -= 1
        if heap.value & 1:
            explorer.tree.load(node, explorer.state)
        else:
            explorer.expand(node, heap.value)
        if self.may_turn():
            explorer.follow(node, explorer.state.turn(), heap.value)
        self.explore()

    def explore(self) -> None:
        """Expand the best new nodes, and put each node with moves left to try in its stage."""
        explorer = self.explorer
        expansions = self.expansions
        while explorer.fresh.size:
            node = explorer.take_fresh()
            value = explorer.fresh.value
            expanded = expansions > 0
            if expanded:
                expansions -= 1
                explorer.expand(node, value)
            if not expanded or self.may_turn():
                if expanded and self.crowding is not None:
                    value -= self.crowding.penalty(explorer.state)
                # The value's lowest bit remembers that only the draw is left.
                self.current_heap().push(node, value & ~1 | expanded)
                self.pending += 1

    def may_turn(self) -> bool:
        """Return whether to turn a card. Not after a shift: see `Pruning.could_come_first`."""
        return self.explorer.state.shift == NONE and self.explorer.state.turn() != NONE

    def current_heap(self) -> Heap:
        state = self.explorer.state
        stock = state.talon_left - state.turned
        if stock or state.turn() != NONE:
            stage = (state.redeals_used + 1) * self.pass_length - 1 - stock
        else:
            stage = self.endgame + state.score
        heap = self.stages[stage]
        if heap is None:
            heap = self.stages[stage] = Heap()
        return heap
