"""The net's arithmetic in pure Python. layers.pxi has the same in C, for vector instructions.

Each group of features feeds `UNITS` units, which also see the features of the whole position. Those
are added over the groups, and feed `INNER_UNITS` more, which give the value.
"""

from array import array
from operator import mul
from struct import Struct

from terrace_cli.solver.core.constants import GROUP_SIZE
from terrace_cli.solver.core.value.inputs import INNER_UNITS, UNITS, WEIGHT_SCALE, WHOLE_GROUP

# A feature's weights are the 16-bit lanes of one large integer, so that one addition adds them
# all. A sum starts from the middle of each lane's range, which keeps the lanes apart.
_LANES = Struct(f"<{UNITS}h")
_MIDDLE = int("8000" * UNITS, 16)

Layers = tuple[list[int], list[tuple[list[int], int, int]]]


def arrange(first: "array[int]", rest: "array[int]") -> Layers:
    """Return the weights in the form that `forward` reads.

    `first` has a row for each feature. `rest` has a row, a bias and an output weight for each
    inner unit.
    """
    rows = (_LANES.pack(*first[start : start + UNITS]) for start in range(0, len(first), UNITS))
    inner = (list(rest[unit * (UNITS + 2) :][: UNITS + 2]) for unit in range(INNER_UNITS))
    return (
        [(int.from_bytes(row, "little") ^ _MIDDLE) - _MIDDLE for row in rows],
        [(row, bias * WEIGHT_SCALE, outer) for *row, bias, outer in inner],
    )


def forward(layers: Layers, found: list[int], ends: list[int], groups: int) -> int:
    rows, inner = layers

    def added(group: int, start: int) -> int:
        return sum([rows[feature] for feature in found[group * GROUP_SIZE : ends[group]]], start)

    whole = added(WHOLE_GROUP, _MIDDLE)
    pooled = [0] * UNITS
    for group in range(groups):
        units = _LANES.unpack((added(group, whole) ^ _MIDDLE).to_bytes(_LANES.size, "little"))
        for index, unit in enumerate(units):
            if unit > 0:
                pooled[index] += min(unit, 4095)
    return sum(
        min(max(sum(map(mul, row, pooled), bias), 0) // WEIGHT_SCALE, 0x7FFF) * outer
        for row, bias, outer in inner
    )
