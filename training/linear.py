"""Fits a linear model to sets of features, and stores it."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from scipy import sparse
from scipy.special import expit, softmax

from lara_tui.interpret.readings.scorer import BIAS, Matrix, Scorer

Slope = Callable[[Matrix, Any], Matrix]
"""Of the loss, with respect to the scores of the examples at an index."""
_STEPS = 160
_RATE = 0.15
_DAMPING = 1.0
_LEVELS = 127
_NEGLIGIBLE = 3
"""Of those levels. Zeros compress."""


def marks(sets: Sequence[Collection[str]], names: Sequence[str]) -> Matrix:
    return np.array([[name in own for name in names] for own in sets], np.float32)


def each_by_itself(wanted: Matrix, counted: Matrix) -> Slope:
    return lambda scores, at: (expit(scores) - wanted[at]) * counted[at]


def one_of(right: Matrix, possible: Matrix) -> Slope:
    """Of an example's possible outputs, any of those that are right will do."""
    wrong, barred = (np.where(each > 0, 0, -1e4).astype(np.float32) for each in (right, possible))
    return lambda scores, at: softmax(scores + barred[at], 1) - softmax(scores + wrong[at], 1)


def numbered(sets: Sequence[Collection[str]], fewest: int) -> dict[str, int]:
    """The bias, and then each feature of `fewest` examples or more."""
    seen = Counter(feature for own in sets for feature in own)
    names = sorted(name for name, count in seen.items() if count >= fewest and name != BIAS)
    return {name: row for row, name in enumerate([BIAS, *names])}


def fitted(
    sets: Sequence[Collection[str]],
    outputs: list[str],
    slope: Slope,
    penalty: float,
    vectors: Matrix | None = None,
    bias: Matrix | float = 0,
    fewest: int = 2,
) -> Scorer:
    """By Adam, with a penalty on the squares.

    `bias` is where the scores start. From zero, rare outputs take twice the steps.
    """
    features = numbered(sets, fewest)
    places = [(r, features[f]) for r, own in enumerate(sets) for f in {BIAS, *own} if f in features]
    shape = len(sets), len(features)
    marked = sparse.csr_array((np.ones(len(places), np.float32), np.transpose(places)), shape)
    dense = vectors if vectors is not None else np.zeros((len(sets), 0), np.float32)
    centre = dense.mean(axis=0)
    dense = dense - centre  # it converges sooner
    weights = np.zeros((len(features) + dense.shape[1], len(outputs)), np.float32)
    weights[0] = bias
    mean, square = np.zeros_like(weights), np.zeros_like(weights)
    for step in range(1, _STEPS + 1):
        errors = slope(marked @ weights[: len(features)] + dense @ weights[len(features) :], ...)
        gradient = np.vstack([marked.T @ errors, dense.T @ errors])
        gradient[1:] += penalty * weights[1:]
        mean += 0.1 * (gradient - mean)
        square += 0.05 * (gradient * gradient - square)
        rate = _RATE * min(step / 10, 1.05 - step / _STEPS)
        weights -= np.float32(rate) * mean / (np.sqrt(square) + _DAMPING)
    weights[0] -= centre @ weights[len(features) :]
    return Scorer(outputs, features, weights)


def store(models: dict[str, Scorer], file: Path) -> None:
    """Each row in one byte a weight, and counts as they are."""
    arrays: dict[str, Any] = {}
    for name, model in models.items():
        is_count = name == "counts"
        scale = np.maximum(np.abs(model.weights).max(axis=1, keepdims=True), 1) / _LEVELS
        levels = np.round(model.weights / scale).astype(np.int8)
        levels[np.abs(levels) <= _NEGLIGIBLE * (name in ("terms", "roles"))] = 0
        arrays[f"{name} weights"] = model.weights.astype(np.int16) if is_count else levels
        arrays[f"{name} scale"] = np.float32(1) if is_count else scale
        for part, names in (("outputs", model.outputs), ("features", model.features)):
            arrays[f"{name} {part}"] = as_lines(names)
    np.savez_compressed(file, **arrays)


def as_lines(names: Iterable[str]) -> Any:
    return np.frombuffer("\n".join(names).encode(), np.uint8)
