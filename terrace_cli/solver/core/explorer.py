"""The step that both players share: the moves of cards that lie between two draws."""

from terrace_cli.solver.core.constants import EAGERNESS, NONE
from terrace_cli.solver.core.heap import Heap
from terrace_cli.solver.core.native import check_signals
from terrace_cli.solver.core.net import Evaluator, Net
from terrace_cli.solver.core.pruning import Pruning
from terrace_cli.solver.core.state import State
from terrace_cli.solver.core.tree import Tree


class Explorer:
    """Grows a tree from `root`, and keeps the new nodes in `fresh`, the most promising first."""

    def __init__(self, root: State, net: Net, budget: int) -> None:
        self.tree = Tree(root, budget)
        self.evaluator = Evaluator(net)
        self.pruning = Pruning()
        self.fresh = Heap()
        self.state = State(root.frame)
        self.child = State(root.frame)
        self.restart()

    def restart(self) -> None:
        """Forget the tree, and begin again from the root as it now stands."""
        self.tree.clear()
        self.fresh.size = 0
        # The first won node, if there is one.
        self.winner = NONE
        # Whether a position was dropped for want of room.
        self.overflowed = False
        # Once a game is lost there is nothing left to guard, and play goes on for the score.
        self.guarded = not self.pruning.doomed(self.tree.root)
        self.child.copy(self.tree.root)
        self.keep_child(NONE)

    def finished(self) -> bool:
        return self.winner != NONE or self.overflowed

    def expand(self, node: int) -> None:
        """Try each move of a card from `state`, which holds `node`."""
        check_signals()
        for index in range(self.state.list_moves()):
            self.follow(node, self.state.moves[index])

    def follow(self, node: int, move: int) -> None:
        self.child.copy(self.state)
        self.child.play(move)
        # Only a card that goes home can strand one in the reserve.
        if self.guarded and self.child.score > self.state.score and self.pruning.doomed(self.child):
            return
        self.keep_child(node)

    def keep_child(self, parent: int) -> None:
        if self.tree.full():
            self.overflowed = True
            return
        self.pruning.settle(self.child)
        node = self.tree.add(self.child, parent)
        if node == NONE:
            return
        if not self.child.won():
            self.fresh.push(node, self.evaluator.value(self.child) + self.bonus(self.child))
        elif self.winner == NONE:
            self.winner = node

    def bonus(self, state: State) -> int:
        return EAGERNESS * (state.score - state.talon_left - state.reserve_left)

    def take_fresh(self) -> int:
        """Load the best new node into `state`, and return it; `fresh.value` is its value."""
        node = self.fresh.pop()
        self.tree.load(node, self.state)
        self.fresh.value -= self.bonus(self.state)
        return node

    def best_stop(self) -> int:
        """The best node to stop at, short of turning a card; NONE if there is none.

        Where no card can be turned, any node that has made progress will do.
        """
        best = NONE
        best_value = 0
        progress = self.tree.root.progress()
        while self.fresh.size and self.winner == NONE:
            node = self.take_fresh()
            stops = self.state.turn() != NONE or self.state.progress() > progress
            if stops and (best == NONE or self.fresh.value > best_value):
                best = node
                best_value = self.fresh.value
            if not (self.state.waiting or self.overflowed):
                self.expand(node)
        return best if self.winner == NONE else self.winner
