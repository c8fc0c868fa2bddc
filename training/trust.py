"""Fits how far a reading can be trusted, on requests that the ranking has not seen."""

from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from copy import deepcopy
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from lara_tui.domain.chat import Embedder
from lara_tui.domain.errors import LaraError
from lara_tui.domain.event import Watch
from lara_tui.domain.study import Study
from lara_tui.evaluate.case import Case
from lara_tui.evaluate.layers import Conversation
from lara_tui.interpret.by_rules import by_rules
from lara_tui.interpret.facts import tokens_of
from lara_tui.interpret.readings.candidate import Candidate
from lara_tui.interpret.readings.features import Features
from lara_tui.interpret.readings.ranking import Ranking
from lara_tui.interpret.readings.scorer import BIAS, Matrix, Scorer, model
from lara_tui.interpret.readings.search import Search
from lara_tui.interpret.turn import Turn
from lara_tui.interpret.words.positions import with_symbols
from lara_tui.interpret.words.tokens import clean
from lara_tui.llm.embedder import LocalEmbedder
from lara_tui.study.compare import differences, is_same
from lara_tui.study.resolve import resolve
from lara_tui.study.resolved import Resolved
from training.examples import Example
from training.linear import fitted, store

_MOST_MEASURES = 64
Outcome = list[tuple[set[str], list[float], bool]]
"""Of each reading of a request: its evidence, its measures, and whether it is the right one."""


def readings(example: Example, folder: Path, embedder: Embedder) -> list[Candidate]:
    conversation = Conversation(folder, Watch(), None, embedder)
    if example.turns[1:]:
        conversation.after(tuple(example.turns[:-1]), picking=True)
    turn = Turn.of(with_symbols(clean(example.turns[-1])), conversation.last, (), folder, None)
    tokens = tokens_of(turn.reading.text)
    ranking = Ranking(
        Features(tokens, turn.before, continuing=bool(turn.previous)), embedder, Watch()
    )
    ruled = by_rules(replace(turn, reading=deepcopy(turn.reading)))
    return Search(turn, ruled, tokens, ranking).candidates()


def meant(example: Example, folder: Path) -> Iterator[Resolved]:
    for script in example.scripts:
        with suppress(LaraError):
            study = resolve(Study(script=script, folders=(str(folder),)))
            yield from [study] * (not study.questions)


def outcomes(examples: Sequence[Example]) -> list[Outcome]:
    found = []
    with TemporaryDirectory() as name, closing(LocalEmbedder()) as embedder:
        Case(say=("",), expect="plan").stage(folder := Path(name))
        for example in examples:
            wanted = list(meant(example, folder))
            if wanted or not example.scripts:
                found.append(_outcome(readings(example, folder, embedder), wanted))
    return found


def _outcome(found: list[Candidate], wanted: list[Resolved]) -> Outcome:
    """A reading that reports more than was asked for is right only if none is exact."""
    enough = [c for c in found if any(not differences(each, c.study) for each in wanted)]
    exact = [c for c in enough if any(is_same(each, c.study) for each in wanted)]
    right = max(exact or enough, key=lambda each: each.fit, default=None)
    return [(each.evidence, each.measures, each is right) for each in found]


def fitted_trust(unseen: Sequence[Example], linear: dict[str, Scorer], file: Path) -> Scorer:
    """Follow-ups come second, since their first turns must be read. It writes to `file`."""
    found: list[Outcome] = []
    so_far = Scorer(["right"], {BIAS: 0}, np.zeros((_MOST_MEASURES, 1), np.float32))
    for is_a_follow_up in (False, True):
        store(linear | {"trust": so_far}, file)
        model.cache_clear()
        found += outcomes([each for each in unseen if bool(each.turns[1:]) == is_a_follow_up])
        so_far = trust(found)
    return so_far


def trust(found: Sequence[Outcome]) -> Scorer:
    evidence, measures, right = zip(*(row for each in found for row in each), strict=True)
    requests = np.repeat(np.arange(len(found)), [len(each) for each in found])

    def slope(scores: Matrix, at: object) -> Matrix:
        odds = np.exp(np.minimum(scores[:, 0], 30))
        chances = odds / (1 + np.bincount(requests, odds)[requests])
        return np.float32(chances - right)[:, None]

    return fitted(evidence, ["right"], slope, 3, np.array(measures, np.float32))
