"""Fits the linear models: of the labels, the roles, the steps and the words."""

from collections.abc import Sequence

import numpy as np
from scipy.special import logit

from lara_tui.domain.chat import Embedder
from lara_tui.domain.event import Watch
from lara_tui.interpret.readings import labels as label
from lara_tui.interpret.readings.roles import ALWAYS, FIRST, LATER
from lara_tui.interpret.readings.scorer import BIAS, Matrix, Scorer
from lara_tui.interpret.words.lexicon import normal
from training.examples import Example, words
from training.linear import each_by_itself, fitted, marks, one_of

_NOT_OF_PHRASINGS = {
    label.ASCENDING, label.DESCENDING, label.CHOSEN, label.HELD, label.UNRELAXED, label.DIFFERENCE,
    label.SHRUNK, *label.VARIANTS,
}  # fmt: skip
"""Their labels do not say."""
_FEWEST_USES = 4  # of a term, so that the models load quickly
_REQUEST_COUNTS = 3
"""As this many phrasings, since it is more like what people write."""


def ranking(examples: Sequence[Example], embedder: Embedder) -> dict[str, Scorer]:
    found = {"terms": _terms(examples), "words": _words(embedder)}
    return found | {"counts": _counts(examples)} | _roles(examples)


def label_targets(examples: Sequence[Example]) -> tuple[list[str], Matrix, Matrix, Matrix]:
    """The labels; of each example, which it asks for and how much each counts; their log odds."""
    ranked = [label.as_ranked(each.labels) for each in examples]
    names = sorted(set().union(*ranked))

    def known(example: Example) -> set[str]:
        if label.ASIDE in example.labels:
            return {label.ASIDE}
        if example.is_phrasing:
            return set(names) - (_NOT_OF_PHRASINGS if example.is_partial else {*label.VARIANTS})
        return set(names) if example.graph else {label.UNCLEAR, label.ASIDE}

    wanted = marks([[name for name in each if each[name]] for each in ranked], names)
    counted = marks([known(each) for each in examples], names)
    counted *= 1 - marks([[name for name in each if not each[name]] for each in ranked], names)
    counted *= np.array([[1 if each.is_phrasing else _REQUEST_COUNTS] for each in examples])
    share = ((wanted * counted).sum(axis=0) + 1) / (counted.sum(axis=0) + 2)
    return names, wanted, counted, logit(share)


def _terms(examples: Sequence[Example]) -> Scorer:
    names, wanted, counted, bias = label_targets(examples)
    sets = [each.features.of_the_request for each in examples]
    return fitted(sets, names, each_by_itself(wanted, counted), 0.6, bias=bias, fewest=_FEWEST_USES)


def _roles(examples: Sequence[Example]) -> dict[str, Scorer]:
    rows: dict[str, list[tuple[set[str], set[str], set[str]]]] = {"roles": [], "steps": []}
    for part in (part for example in examples for part in example.parts):
        rows["roles"].append((part.features, part.roles, part.possible))
        if part.step:
            rows["steps"].append((part.features, {part.step}, {FIRST, LATER, ALWAYS}))
    found = {}
    for name, table in rows.items():
        sets, right, allowed = zip(*table, strict=True)
        outputs = sorted(set().union(*right))
        slope = one_of(marks(right, outputs), marks(allowed, outputs))
        found[name] = fitted(sets, outputs, slope, penalty=1)
    return found


def _words(embedder: Embedder) -> Scorer:
    """Ridge regression on the vector alone."""
    changing, chatty = words("changing"), words("chatty")
    vectors = np.array(embedder.embed([*changing, *chatty], Watch()), np.float32)
    wanted = np.arange(len(vectors)) < len(changing)
    gram = vectors.T @ vectors + 0.3 * np.eye(vectors.shape[1])
    weights = np.linalg.solve(gram, vectors.T @ wanted)
    return Scorer(["changing"], {"": 0}, np.append(0, weights).astype(np.float32)[:, None])


def _counts(examples: Sequence[Example]) -> Scorer:
    """Under the empty label, of all the examples that are studies."""
    own = [{BIAS, *(normal(token.text) for token in each.features.tokens)} for each in examples]
    features = [BIAS, *sorted(word for word in set().union(*own) if any(map(str.isalpha, word)))]
    rows = {word: row for row, word in enumerate(word for word in features if "\n" not in word)}
    outputs = ["", *sorted({name for each in examples for name in each.labels})]
    counts = np.zeros((len(rows), len(outputs)), np.float32)
    for example, held in zip(examples, own, strict=True):
        if label.ASIDE in example.labels:
            continue
        labels = label.labels_of(example.graph) if example.graph else example.labels
        labels = {label.UNCLEAR} if label.UNCLEAR in labels else {"", *labels}
        columns = [column for column, name in enumerate(outputs) if name in labels]
        counts[np.ix_([rows[word] for word in held if word in rows], columns)] += 1
    return Scorer(outputs, rows, counts)
