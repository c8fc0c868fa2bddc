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
    """A row for each feature, and then one for each number of a vector."""

    def scores(self, features: Iterable[str], vector: Sequence[float] = ()) -> dict[str, float]:
        rows = [self.features[each] for each in (BIAS, *features) if each in self.features]
        total = self.weights[rows].sum(axis=0, dtype=np.float32)
        total += np.array(vector, np.float32) @ self.weights[len(self.weights) - len(vector) :]
        return dict(zip(self.outputs, total.tolist(), strict=True))

    def weight(self, feature: str, output: str) -> float:
        if feature not in self.features or output not in self.outputs:
            return 0
        return float(self.weights[self.features[feature], self.outputs.index(output)])


@cache
def model(name: str) -> Scorer:
    """`terms`, `roles`, `steps`, `words`, `counts` or `trust`."""
    with WEIGHTS.open("rb") as file, np.load(file) as arrays:
        outputs, features = (names_in(arrays[f"{name} {part}"]) for part in ("outputs", "features"))
        weights = arrays[f"{name} weights"] * arrays[f"{name} scale"]
    return Scorer(outputs, {each: row for row, each in enumerate(features)}, weights)


def names_in(lines: NDArray[np.uint8]) -> list[str]:
    return lines.tobytes().decode().split("\n")
