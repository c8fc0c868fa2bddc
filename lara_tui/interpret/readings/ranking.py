"""How well labels and roles fit the wording of a request, and whether a word can matter.

Two models vote, since they err in different ways: the tuned one, and a linear one of the words.
"""

from collections.abc import Collection

import numpy as np

from lara_tui.domain.chat import Embedder
from lara_tui.domain.event import Watch
from lara_tui.interpret.readings.features import Features
from lara_tui.interpret.readings.labels import (
    ASIDE,
    UNCLEAR,
    as_ranked,
    is_quantity,
    named_in,
)
from lara_tui.interpret.readings.outright import labels_said, roles_denied
from lara_tui.interpret.readings.roles import possible_roles
from lara_tui.interpret.readings.scorer import model
from lara_tui.interpret.readings.tuned import Tuned
from lara_tui.interpret.words.tokens import Token
from lara_tui.operations.registry import built_in_operations, tasks

_NAMED = 5.0
_MAY_WELL = -1.0
_TUNED_SHARE = 0.4
"""In the vote on a role. The linear model also knows the labels."""


class Ranking:
    """Of one request. A missing embedder is a LaraError."""

    def __init__(self, features: Features, embedder: Embedder, watch: Watch) -> None:
        self.features, self._embedder, self._watch = features, embedder, watch
        self._tuned, by_words = Tuned(features, embedder, watch), _odds_by_words(features)
        self._changing: dict[str, float] = {}
        self.odds = {
            name: (each + by_words.get(name, each)) / 2 for name, each in self._tuned.odds.items()
        }
        """The logarithm of the odds that each label is asked for."""
        named = (tasks().get(token.senses.get("task", "")) for token in features.asking)
        added = {each.name for each in named if each and each not in built_in_operations()}
        self.odds |= dict.fromkeys(added, _NAMED)  # the examples know no other package's operations
        self.named = named_in(features.asking)
        for label, is_asked in labels_said(features):
            self.odds[label] = _NAMED if is_asked else min(self.odds[label], -_NAMED)
        self.unclear, self.aside = self.odds.pop(UNCLEAR), self.odds.pop(ASIDE)
        self.unclear_when_tuned = self._tuned.odds[UNCLEAR]

    def fit(self, labels: Collection[str]) -> float:
        return _fit(self.odds, labels, self.features)

    def fit_when_tuned(self, labels: Collection[str]) -> float:
        return _fit(self._tuned.odds, labels, self.features)

    def roles(self, token: Token, labels: Collection[str]) -> dict[str, float]:
        """The logarithm of the chance of each role in a study with these labels."""
        scores = model("roles").scores(self.features.of_a_token(token, labels))
        possible = possible_roles(token, labels) | self.features.may_drop(token)
        possible -= roles_denied(token, self.features)
        votes = (1 - _TUNED_SHARE, scores), (_TUNED_SHARE, self._tuned.roles(token))
        scores = {
            role: sum(share * own.get(role, min(own.values())) for share, own in votes)
            for role in possible
        }
        total = float(np.logaddexp.reduce(list(scores.values())))
        return {role: score - total for role, score in scores.items()}

    def step(self, token: Token, labels: Collection[str]) -> str:
        scores = model("steps").scores(self.features.of_a_token(token, labels))
        return max(scores, key=scores.__getitem__)

    def changing(self, words: Collection[str]) -> dict[str, float]:
        """Near 1 for a word that changes a study, and near 0 for a chatty one."""
        if new := [word for word in words if word not in self._changing]:
            vectors = self._embedder.embed([word.lower() for word in new], self._watch)
            scores = (model("words").scores((), vector)["changing"] for vector in vectors)
            self._changing.update(zip(new, scores, strict=True))
        return self._changing


def _odds_by_words(features: Features) -> dict[str, float]:
    return model("terms").scores(features.of_the_request)


def fit_by_words(features: Features, labels: Collection[str]) -> float:
    """A second opinion, which needs no embedder."""
    return _fit(_odds_by_words(features), labels, features)


def asks_by_words(features: Features) -> set[str]:
    """The quantities that the words alone may well ask for."""
    odds = _odds_by_words(features)
    return {name for name, each in odds.items() if is_quantity(name) and each > _MAY_WELL}


def _fit(odds: dict[str, float], labels: Collection[str], features: Features) -> float:
    """The logarithm of the chance that these are asked for, and no others."""
    asked = as_ranked(labels) | dict.fromkeys(features.earlier_quantities)  # named, to keep or not
    asked |= dict.fromkeys((UNCLEAR, ASIDE))  # no part of a study
    said = ((asked.get(name, False), each) for name, each in odds.items())
    against = [-each if is_asked else each for is_asked, each in said if is_asked is not None]
    return -float(np.logaddexp(0, against).sum())


def uses(word: str, label: str = "") -> int:
    """How many examples of a study hold the word: those with this label, or all."""
    return round(model("counts").weight(word, label))
