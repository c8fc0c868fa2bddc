"""The embedder's model, tuned to score the labels of a request and the roles of its tokens."""

from functools import cache
from pathlib import Path

import numpy as np

from lara_tui.domain.chat import Embedder
from lara_tui.domain.event import Watch
from lara_tui.interpret.readings.features import Features
from lara_tui.interpret.readings.scorer import Matrix, names_in
from lara_tui.interpret.words.tokens import Token

TUNED = Path(__file__).with_name("tuned.npz")
_MOST_TOKENS = 120
"""It was fitted on no longer requests."""


class Tuned:
    """Of one request. A missing embedder is a LaraError."""

    def __init__(self, features: Features, embedder: Embedder, watch: Watch) -> None:
        weights, names = _stored(TUNED)
        known = names["tags"]
        self._tokens, words, tags = _around_the_request(features)
        rows = ([known[tag] for tag in own if tag in known] for own in tags)
        added = np.array([weights["tags"][own].sum(axis=0) for own in rows]) @ weights["widen"].T
        states = np.array(embedder.adapted(words, added.tolist(), TUNED, watch))

        def linear(name: str, *given: Matrix) -> Matrix:
            return np.hstack(given) @ weights[f"{name}.weight"].T + weights[f"{name}.bias"]

        found = np.maximum(linear("find", states), 0).max(axis=0)
        odds = linear("labels", found, states.mean(axis=0)).tolist()
        self.odds: dict[str, float] = dict(zip(names["labels"], odds, strict=True))
        self._roles = linear("roles", states, np.tile(found, (len(states), 1)))[1:]

    def roles(self, token: Token) -> dict[str, float]:
        names = _stored(TUNED)[1]["roles"]
        if token not in self._tokens:
            return dict.fromkeys(names, 0)
        return dict(zip(names, self._roles[self._tokens.index(token)].tolist(), strict=True))


def _around_the_request(features: Features) -> tuple[list[Token], list[str], list[set[str]]]:
    """Of a long story, only the end."""
    asked = features.tokens.index(features.asking[0]) if features.asking else 0
    first = 0 if len(features.tokens) <= _MOST_TOKENS else max(asked - _MOST_TOKENS // 4, 0)
    own, (whole, *tags) = slice(first, first + _MOST_TOKENS), features.tags
    return features.tokens[own], features.words[own], [whole, *tags[own]]


@cache
def _stored(file: Path) -> tuple[dict[str, Matrix], dict[str, dict[str, int]]]:
    """Less the adapter, which the embedder reads."""
    with np.load(file) as arrays:
        own = (name for name in arrays if not name.startswith(("encoder.", "names of")))
        names = {
            part: {name: row for row, name in enumerate(names_in(arrays[f"names of {part}"]))}
            for part in ("tags", "labels", "roles")
        }
        return {name: arrays[name].astype(np.float32) for name in own}, names
