"""The value net in floating point, with its gradients. The core has its twin in integers."""

from array import array

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import coo_matrix

from terrace_cli.solver.core.value.inputs import INNER_UNITS, UNITS, WEIGHT_SCALE, WHOLE_GROUP

Floats = NDArray[np.float32]

LIMITS = (127 / WEIGHT_SCALE, 4.0, 4.0, 4.0)


class Model:
    """Learns the chance of a win from examples, by Adam."""

    def __init__(self, features: int, groups: int, random: np.random.Generator) -> None:
        self.features = features
        self.groups = groups
        self.weights = [
            random.normal(0, 0.04, (features, UNITS)).astype(np.float32),
            random.normal(0, 0.15, (UNITS, INNER_UNITS)).astype(np.float32),
            np.full(INNER_UNITS, 0.1, np.float32),
            random.normal(0, 0.2, INNER_UNITS).astype(np.float32),
        ]
        self.means = [np.zeros_like(weights) for weights in self.weights]
        self.squares = [np.zeros_like(weights) for weights in self.weights]
        self.steps = 0
        self.adopted = False

    def inputs(self, examples: list[bytes]) -> coo_matrix:
        """Return a row of features for each group of each example, the whole position's last."""
        found = np.frombuffer(b"".join(examples), "<u2")
        counts = [len(example) // 2 for example in examples]
        group = np.where(found & 7 == WHOLE_GROUP, self.groups, found & 7)
        rows = np.repeat(np.arange(len(counts)) * (self.groups + 1), counts) + group
        shape = (len(counts) * (self.groups + 1), self.features)
        return coo_matrix((np.ones(len(found), np.float32), (rows, found >> 3)), shape)

    def layers(self, inputs: coo_matrix) -> tuple[Floats, Floats, Floats, Floats]:
        """Return the output of each layer; the last is the log-odds of a win."""
        first, inner, biases, outer = self.weights
        sums = (inputs @ first).reshape(-1, self.groups + 1, UNITS)
        units = np.maximum(sums[:, :-1] + sums[:, -1:], 0)
        pooled = units.sum(axis=1)
        hidden = np.maximum(pooled @ inner + biases, 0)
        return units, pooled, hidden, hidden @ outer

    def gradients(self, inputs: coo_matrix, targets: Floats) -> list[Floats]:
        """Return the gradient of the cross-entropy for each array of weights."""
        _, inner, _, outer = self.weights
        units, pooled, hidden, log_odds = self.layers(inputs)
        d_value = (chance(log_odds) - targets) / len(targets)
        d_hidden = np.outer(d_value, outer) * (hidden > 0)
        d_units = (d_hidden @ inner.T)[:, None] * (units > 0)
        d_sums = np.concatenate([d_units, d_units.sum(axis=1, keepdims=True)], axis=1)
        d_first = inputs.T @ d_sums.reshape(-1, UNITS)
        return [d_first, pooled.T @ d_hidden, d_hidden.sum(axis=0), d_value @ hidden]

    def learn(self, inputs: coo_matrix, targets: Floats, rate: float) -> None:
        self.steps += 1
        rate *= (1 - 0.999**self.steps) ** 0.5
        gradients = self.gradients(inputs, targets)
        for weights, gradient, mean, square, limit in zip(
            self.weights, gradients, self.means, self.squares, LIMITS, strict=True
        ):
            # The tiny terms keep unused features clear of denormal numbers, which are slow.
            mean += 0.1 * (gradient + 1e-20 - mean)
            square += 0.001 * (gradient * gradient + 1e-20 - square)
            weights *= 1 - rate * 0.02
            weights -= rate * mean / (np.sqrt(square) + 1e-6)
            np.clip(weights, -limit, limit, out=weights)

    def adopt(self, first: "array[int]", rest: "array[int]") -> None:
        """Start from another net's weights; features that it lacks start at zero."""
        known = np.array(first, np.float32).reshape(-1, UNITS) / WEIGHT_SCALE
        later = np.array(rest, np.float32).reshape(INNER_UNITS, -1) / WEIGHT_SCALE
        self.adopted = True
        self.weights = [
            np.pad(known, ((0, self.features - len(known)), (0, 0))),
            later[:, :UNITS].T.copy(),
            later[:, UNITS].copy(),
            later[:, UNITS + 1].copy(),
        ]

    def rounded(self) -> tuple["array[int]", "array[int]"]:
        """Return the weights as integers for `Net`. Features that never came up get zero."""
        first, inner, biases, outer = self.weights
        seen = self.adopted | (self.squares[0].max(axis=1, keepdims=True) > 1e-19)
        rest = np.column_stack([inner.T, biases, outer])
        return (
            array("b", np.rint(first * seen * WEIGHT_SCALE).astype(np.int8).tobytes()),
            array("h", np.rint(rest * WEIGHT_SCALE).astype(np.int16).tobytes()),
        )


def chance(log_odds: Floats) -> Floats:
    return 1 / (1 + np.exp(-np.clip(log_odds, -30, 30)))
