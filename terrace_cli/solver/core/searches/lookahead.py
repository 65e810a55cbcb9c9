"""Chooses between stops of nearly equal value, by trying the cards that could come next."""

from collections.abc import Sequence

from terrace_cli.game.cards import Card
from terrace_cli.solver.core.constants import (
    CERTAIN,
    MAX_CARDS,
    MAX_RIVALS,
    NONE,
    PROBE_BUDGET,
    PROBE_COST,
)
from terrace_cli.solver.core.frame import Frame
from terrace_cli.solver.core.searches.explorer import Explorer
from terrace_cli.solver.core.state import State
from terrace_cli.solver.core.value.inputs import VALUE_SCALE
from terrace_cli.solver.core.value.net import Evaluator, chance_of


class Lookahead:
    """Compares the stops of a blind state by playing on from each of them.

    It lays the hidden cards into the frame in one order after another, each with another kind of
    card in front. All stops meet the same orders, so that luck favours none of them.
    """

    def __init__(self, frame: Frame, evaluator: Evaluator, unseen: Sequence[Card]) -> None:
        """`unseen` must be shuffled, and in a way that depends on nothing hidden."""
        self.stop = State(frame)
        self.trial = State(frame)
        self.probe = Explorer(self.trial, evaluator, PROBE_BUDGET)
        self.unseen = [0] * MAX_CARDS
        self.size = len(unseen)
        self.copies = [0] * 52
        # For each kind of card, where it first comes in `unseen`.
        self.firsts = [0] * 52
        self.kinds = 0
        for index, card in enumerate(unseen):
            code = self.unseen[index] = self.trial.frame.encode(card)
            if not self.copies[code]:
                self.firsts[self.kinds] = index
                self.kinds += 1
            self.copies[code] += 1
        self.rivals = [0] * MAX_RIVALS
        self.chances = [0] * MAX_RIVALS
        self.count = 0
        self.spent = 0
        # The next move mostly brings up the same stops. They are charged as if they were new, so
        # that no choice depends on an earlier one.
        self.known: dict[tuple[bytes, int], tuple[int, int]] = {}

    def choose(self, explorer: Explorer, best: int, budget: int) -> int:
        """Return `best` or a close rival. Each round looks a card further, within the budget."""
        stops = explorer.stops
        self.rivals[0] = best
        self.count = 1
        self.spent = 0
        least = stops.value - VALUE_SCALE // 2  # half a unit of log-odds
        while stops.size and self.count < MAX_RIVALS:
            self.rivals[self.count] = stops.pop()
            if stops.value < least:
                break
            self.count += 1
        # With the base still open, a position is valued under each of the thirteen.
        open_base = explorer.tree.root.base == NONE and not self.trial.frame.base_offered
        price = PROBE_COST * self.kinds * (13 if open_base else 1)
        for depth in range(1, self.trial.frame.hidden + 1):
            self.count = min(self.count, max(budget - self.spent, 0) // (price * depth))
            if self.count < 2:
                break
            self.compare(explorer, depth, budget)
        return self.rivals[0]

    def compare(self, explorer: Explorer, depth: int, budget: int) -> None:
        """Sort the rivals by mean chance, and drop those that trail or exceed the budget."""
        judged = 0
        while judged < self.count and (judged < 2 or self.spent < budget):
            node = self.rivals[judged]
            chance = self.cached_chance(explorer, node, depth)
            index = judged
            while index and self.chances[index - 1] < chance:
                self.rivals[index] = self.rivals[index - 1]
                self.chances[index] = self.chances[index - 1]
                index -= 1
            self.rivals[index], self.chances[index] = node, chance
            judged += 1
        # A rival stays in while it is within about an eighth of a unit of log-odds.
        lead = self.chances[0]
        least = lead - lead * (CERTAIN - lead) // CERTAIN // 8
        self.count = judged
        while self.chances[self.count - 1] < least:
            self.count -= 1

    def cached_chance(self, explorer: Explorer, node: int, depth: int) -> int:
        key = explorer.tree.key(node), depth
        if key in self.known:
            chance, cost = self.known[key]
            self.spent += cost
            return chance
        before = self.spent
        explorer.tree.load(node, self.stop)
        chance = self.mean_chance(self.stop, depth)
        self.known[key] = chance, self.spent - before
        return chance

    def mean_chance(self, stop: State, depth: int) -> int:
        """Return the mean chance of a win once `depth` more turns of the stock are played."""
        total = 0
        for kind in range(self.kinds):
            self.trial.copy(stop)
            self.lay_cut(self.firsts[kind])
            total += self.play_on(depth) * self.copies[self.unseen[self.firsts[kind]]]
        return total // self.size

    def lay_cut(self, first: int) -> None:
        """Lay out `unseen`, cut so that the card at `first` is the next to be in play."""
        frame = self.trial.frame
        passed_over = 0 if self.trial.waiting else min(frame.draw, frame.hidden) - 1
        index = (first + self.size - passed_over) % self.size
        for place in range(frame.talon_size - frame.hidden, frame.talon_size):
            frame.talon[place] = self.unseen[index]
            index = index + 1 if index + 1 < self.size else 0

    def play_on(self, depth: int) -> int:
        for _ in range(depth):
            self.trial.reveal()
            stop = self.probe.play_to_stop()
            self.spent += self.probe.searched
            if stop == NONE:
                return 0
            if stop == self.probe.winner:
                return CERTAIN
        return chance_of(self.probe.stops.value)
