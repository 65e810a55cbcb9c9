"""A small value net in integers, so that it judges alike on every machine."""

from array import array

from terrace_cli.solver.core.constants import GROUP_SIZE, NONE, WORST
from terrace_cli.solver.core.features import Features
from terrace_cli.solver.core.foresight import Foresight
from terrace_cli.solver.core.inputs import (
    FEATURES,
    GROUPS,
    INNER_UNITS,
    UNITS,
    WEIGHT_SCALE,
    WHOLE_GROUP,
)
from terrace_cli.solver.core.native import as_words
from terrace_cli.solver.core.pruning import Pruning
from terrace_cli.solver.core.state import State

WORD = 0xFFFF_FFFF_FFFF_FFFF
# Half the range of each of the four 16-bit lanes in a word, to keep the lanes apart.
MIDDLE = 0x8000_8000_8000_8000


class Net:
    """32 units for each group of features, added over the groups; then 16 units; then a value.

    Weights are in 128ths. Those of the first layer are held four to a word, so plain Python
    makes a quarter of the additions.
    """

    def __init__(self, first: "array[int]", rest: "array[int]") -> None:
        """`first` has 32 weights a feature; `rest`, for each of 16 units, 32 in, a bias, 1 out."""
        self.buffer = bytearray(2 * len(first))
        self.rows = as_words(self.buffer)
        self.pack_rows(first)
        self.has_foresight = len(first) > FEATURES * UNITS
        self.inner = [0] * (INNER_UNITS * UNITS)
        self.biases = [0] * INNER_UNITS
        self.outer = [0] * INNER_UNITS
        for unit in range(INNER_UNITS):
            first_weight = unit * (UNITS + 2)
            for index in range(UNITS):
                self.inner[unit * UNITS + index] = rest[first_weight + index]
            self.biases[unit] = rest[first_weight + UNITS] * WEIGHT_SCALE
            self.outer[unit] = rest[first_weight + UNITS + 1]

    def pack_rows(self, first: "array[int]") -> None:
        for index in range(len(first) // 4):
            word = 0
            for lane in range(3, -1, -1):
                weight = first[index * 4 + lane]
                word = word * 0x10000 + weight
            self.rows[index] = word & WORD


class Evaluator:
    """Values the states of one search: the log-odds of a win, times `VALUE_SCALE`."""

    def __init__(self, net: Net) -> None:
        self.net = net
        self.features = Features()
        self.foresight = Foresight(self.features) if net.has_foresight else None
        self.pruning = Pruning()
        self.sums = [0] * 8
        self.pooled = [0] * UNITS
        self.best_base = 0

    def value(self, state: State) -> int:
        """With the base still open, the value under the best base."""
        if state.base != NONE:
            return self.evaluate(state, False)
        best = WORST
        for base in range(13):
            state.base = base
            if self.pruning.stranded(state) == NONE:
                value = self.evaluate(state, True)
                if value > best:
                    best = value
                    self.best_base = base
        state.base = NONE
        return best

    def explain(self, state: State) -> tuple[int, bytes]:
        """The value of `state`, and each `feature * 8 + group` in two bytes, to train on."""
        value = self.value(state)
        if state.base == NONE:
            state.base = self.best_base
            self.evaluate(state, True)
            state.base = NONE
        example = bytearray()
        for group in range(GROUPS):
            for index in range(group * GROUP_SIZE, self.features.ends[group]):
                code = self.features.found[index] * 8 + group
                example.append(code & 255)
                example.append(code >> 8)
        return value, bytes(example)

    def evaluate(self, state: State, base_open: bool) -> int:
        self.features.collect(state, base_open)
        if self.foresight is not None:
            self.foresight.collect(state)
        self.pool(state.frame.groups)
        value = 0
        for unit in range(INNER_UNITS):
            total = self.net.biases[unit]
            for index in range(UNITS):
                total += self.net.inner[unit * UNITS + index] * self.pooled[index]
            value += min(max(total, 0) // WEIGHT_SCALE, 0x7FFF) * self.net.outer[unit]
        return value

    def pool(self, groups: int) -> None:
        """Add up the groups' units, each of which also sees the features of the whole position."""
        for word in range(8):
            self.sums[word] = MIDDLE
        self.add_rows(WHOLE_GROUP)
        whole = [0, 0, 0, 0, 0, 0, 0, 0]
        for word in range(8):
            whole[word] = self.sums[word]
        for index in range(UNITS):
            self.pooled[index] = 0
        for group in range(groups):
            self.sums[:] = whole
            self.add_rows(group)
            for word in range(8):
                for lane in range(4):
                    unit = self.sums[word] >> 16 * lane & 0xFFFF
                    self.pooled[word * 4 + lane] += min(max(unit - 0x8000, 0), 4095)

    def add_rows(self, group: int) -> None:
        # Written out, this becomes a local C array, which stays in vector registers.
        sums = [0, 0, 0, 0, 0, 0, 0, 0]
        for index in range(group * GROUP_SIZE, self.features.ends[group]):
            row = self.features.found[index] * 8
            for word in range(8):
                sums[word] += self.net.rows[row + word]
        for word in range(8):
            self.sums[word] += sums[word]
