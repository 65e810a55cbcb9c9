"""A small value net in integers, so that it gives the same values on every machine."""

from array import array

from terrace_cli.solver.core.constants import CERTAIN, GROUP_SIZE, NONE, WORST
from terrace_cli.solver.core.proofs.pruning import Pruning
from terrace_cli.solver.core.state import State
from terrace_cli.solver.core.value.features import Features
from terrace_cli.solver.core.value.foresight import Foresight
from terrace_cli.solver.core.value.inputs import FEATURES, GROUPS, UNITS, VALUE_SCALE
from terrace_cli.solver.core.value.layers import arrange, forward


def chance_of(value: int) -> int:
    """Return the logistic of a value, as a share of `CERTAIN`. Fractions are in 65,536ths."""
    doublings = min(abs(value), 14 * VALUE_SCALE) * 94548 // VALUE_SCALE  # log2(e)
    part = doublings & 0xFFFF
    power = 65536 + (part * (43024 + (part * 22512 >> 16)) >> 16)  # a parabola close to 2 ** part
    lesser = 65536
    lesser = lesser * CERTAIN // (lesser + (power << (doublings >> 16)))
    return lesser if value < 0 else CERTAIN - lesser


class Net:
    def __init__(self, first: "array[int]", rest: "array[int]") -> None:
        self.layers = arrange(first, rest)
        self.has_foresight = len(first) > FEATURES * UNITS


class Evaluator:
    """Values the states of one search: the log-odds of a win, times `VALUE_SCALE`."""

    def __init__(self, net: Net) -> None:
        self.net = net
        self.features = Features()
        self.foresight = Foresight(self.features) if net.has_foresight else None
        self.pruning = Pruning()
        self.best_base = 0

    def value(self, state: State) -> int:
        """Return the value of `state`; if its base is still open, under the best base."""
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
        """Return the value and, for training, each `feature * 8 + group` in two bytes."""
        value = self.value(state)
        if state.base == NONE:
            state.base = self.best_base
            self.evaluate(state, True)
            state.base = NONE
        size = 0
        for group in range(GROUPS):
            size += self.features.ends[group] - group * GROUP_SIZE
        example = bytearray(2 * size)
        size = 0
        for group in range(GROUPS):
            for index in range(group * GROUP_SIZE, self.features.ends[group]):
                code = self.features.found[index] * 8 + group
                example[size], example[size + 1] = code & 255, code >> 8
                size += 2
        return value, bytes(example)

    def evaluate(self, state: State, base_open: bool) -> int:
        self.features.collect(state, base_open)
        if self.foresight is not None:
            self.foresight.collect(state)
        return forward(self.net.layers, self.features.found, self.features.ends, state.frame.groups)
