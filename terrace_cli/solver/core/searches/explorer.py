"""A best-first search of the moves between two draws, which both players use."""

from terrace_cli.solver.core.constants import (
    DRAW,
    NONE,
    PLACE_BITS,
    PROGRESS_BONUS,
    REDEAL,
    SURE_BUDGET,
    SURE_LOG_ODDS,
)
from terrace_cli.solver.core.native import check_signals
from terrace_cli.solver.core.nodes.heap import Heap
from terrace_cli.solver.core.nodes.tree import Tree
from terrace_cli.solver.core.proofs.blocking import Blocking
from terrace_cli.solver.core.proofs.jamming import Jamming
from terrace_cli.solver.core.proofs.pruning import Pruning
from terrace_cli.solver.core.state import State
from terrace_cli.solver.core.value.inputs import VALUE_SCALE
from terrace_cli.solver.core.value.net import Evaluator


class Explorer:
    """Grows a tree from `root`, and keeps the new nodes in `fresh`, the most promising first.

    The search is *tidy*: it shifts a card only in order to move the one beneath it next. That is
    how a person plays, but it misses a few wins, so it proves nothing until `try_everything`.
    """

    def __init__(self, root: State, evaluator: Evaluator, budget: int) -> None:
        self.tree = Tree(root, budget)
        self.evaluator = evaluator
        self.tidy = True
        self.may_shift_first = True
        self.pruning = Pruning()
        self.blocking: Blocking | None = None
        self.jamming = Jamming()
        self.fresh = Heap()
        self.stops = Heap()
        self.state = State(self.tree.root.frame)
        self.child = State(self.tree.root.frame)
        self.searched = 0

    def start(self) -> None:
        """Clear the tree, and start again from the root's current state."""
        self.tree.clear()
        self.fresh.size = self.stops.size = 0
        # The first won node, if there is one.
        self.winner = NONE
        # Whether the search stopped early: its tree was full, or the win looked sure.
        self.overflowed = False
        # Once the game is proven lost, play goes on for the score, and the proofs are off.
        self.spares_reserve = not self.pruning.has_stranded_card(self.tree.root)
        self.spares_waste = self.spares_reserve and not self.jamming.jammed(self.tree.root)
        self.child.copy(self.tree.root)
        self.child.shift = NONE
        self.keep_child(0, 0, 0)

    def try_everything(self) -> None:
        """Queue again each node at which the tidy search skipped a move.

        What remains is mostly a proof, which must see every position, so the net is not asked.
        """
        self.tidy = False
        for node in range(self.tree.count):
            self.tree.load_counts(node, self.state)
            if self.state.shift != NONE:
                self.fresh.push(node, self.bonus(self.state))

    def finished(self) -> bool:
        return self.winner != NONE or self.overflowed

    def expand(self, node: int, value: int) -> None:
        """Try each move of a card from `node`, which is left in `state`."""
        check_signals()
        self.tree.load(node, self.state)
        for index in range(self.state.list_moves()):
            if self.is_worth_trying(node, self.state.moves[index]):
                self.follow(node, self.state.moves[index], value)

    def is_worth_trying(self, node: int, move: int) -> bool:
        if self.state.shift == NONE:
            return node != 0 or self.may_shift_first or not self.state.is_shift(move)
        if self.tidy:
            return move >> PLACE_BITS == self.state.shift >> PLACE_BITS
        return not self.pruning.could_come_first(self.state, move)

    def follow(self, node: int, move: int, value: int) -> None:
        self.child.copy(self.state)
        self.child.play(move)
        # Only a card that goes home can strand one in the reserve.
        if (
            self.spares_reserve
            and self.child.score > self.state.score
            and self.pruning.has_stranded_card(self.child)
        ):
            return
        if move != DRAW or self.blocking is None or not self.blocking.blocked(self.child):
            self.keep_child(node, move, value)

    def keep_child(self, parent: int, move: int, parent_value: int) -> None:
        if self.tree.full():
            self.overflowed = True
            return
        self.pruning.settle(self.child)
        node = self.tree.add(self.child, parent, move)
        if node == NONE or self.jams_waste(move):
            return
        if self.child.won():
            self.winner = node if self.winner == NONE else self.winner
        elif self.child.shift == NONE and self.tidy:
            self.fresh.push(node, self.evaluator.value(self.child) + self.bonus(self.child))
        else:
            # A shift changes too little to be worth asking the net.
            self.fresh.push(node, parent_value + self.bonus(self.child))

    def jams_waste(self, move: int) -> bool:
        """Return whether `child` is jammed by a turn. To ask after other moves gains little."""
        return move in (DRAW, REDEAL) and self.spares_waste and self.jamming.jammed(self.child)

    def bonus(self, state: State) -> int:
        return PROGRESS_BONUS * (state.score - state.talon_left - state.reserve_left)

    def take_fresh(self) -> int:
        """Pop the best new node. Its counts are left in `state`, and its value in `fresh.value`."""
        node = self.fresh.pop()
        self.tree.load_counts(node, self.state)
        self.fresh.value -= self.bonus(self.state)
        return node

    def find_stops(self) -> None:
        """Fill `stops` with the nodes from which to turn the next card, unless a win is found.

        Where no card can be turned, any node that has made progress will do.
        """
        self.start()
        progress = self.tree.root.progress()
        while self.fresh.size and self.winner == NONE:
            node = self.take_fresh()
            value = self.fresh.value
            goes_on = self.state.turn() != NONE or self.state.progress() > progress
            if goes_on and self.state.shift == NONE:
                self.stops.push(node, value)
                if value > SURE_LOG_ODDS * VALUE_SCALE and self.tree.count >= SURE_BUDGET:
                    self.overflowed = True
            if not (self.state.waiting or self.overflowed):
                self.expand(node, value)

    def best_stop(self) -> int:
        """Return a won node, else the best stop, whose value is in `stops.value`, else NONE."""
        self.find_stops()
        return self.stops.pop() if self.winner == NONE and self.stops.size else self.winner

    def play_to_stop(self) -> int:
        """Move the root to its best stop, and return that node as `best_stop` does.

        A search that is cut short is followed by another from where it got to, much as the fair
        player searches again after each move. `searched` counts the positions of them all.
        """
        self.searched = 0
        while True:
            stop = self.best_stop()
            self.searched += self.tree.count
            if stop == NONE:
                return NONE
            self.tree.load(stop, self.tree.root)
            if stop == 0 or stop == self.winner or self.tree.root.waiting or not self.overflowed:
                return stop
