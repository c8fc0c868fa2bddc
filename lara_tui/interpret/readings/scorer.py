"""The fitted models, as `python -m training` stores them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

import numpy as np
from numpy.typing import NDArray

WEIGHTS = files(__package__).joinpath("weights.npz")
BIAS = ""
"""The feature that everything has."""

Matrix = NDArray[np.float32]


@dataclass(frozen=True)
class Scorer:
    outputs: list[str]
    features: dict[str, int]
    weights: Matrix
    """A row for each feature, and then one for each number of the embedder's vector."""
    top: Matrix | None = None
    """If `weights` lead to a hidden layer: the biases, and then a row for each of its units."""

    def scores(self, features: Iterable[str], vector: Sequence[float] = ()) -> dict[str, float]:
        rows = [self.features[each] for each in (BIAS, *features) if each in self.features]
        total = self.weights[rows].sum(axis=0, dtype=np.float32)
        total += np.array(vector, np.float32) @ self.weights[len(self.weights) - len(vector) :]
        if self.top is not None:
            total = self.top[0] + np.maximum(total, 0) @ self.top[1:]
        return dict(zip(self.outputs, total.tolist(), strict=True))

    def weight(self, feature: str, output: str) -> float:
        if feature not in self.features or output not in self.outputs:
            return 0
        return float(self.weights[self.features[feature], self.outputs.index(output)])


@cache
def model(name: str) -> Scorer:
    """`labels`, `terms`, `roles`, `steps`, `words`, `counts` or `trust`."""
    with WEIGHTS.open("rb") as file, np.load(file) as arrays:
        outputs, features = (
            arrays[f"{name} {part}"].tobytes().decode().split("\n")
            for part in ("outputs", "features")
        )
        weights = arrays[f"{name} weights"] * arrays[f"{name} scale"]
        top = arrays.get(f"{name} top")
    return Scorer(outputs, {each: row for row, each in enumerate(features)}, weights, top)
