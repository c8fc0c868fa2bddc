"""Fits how far a reading can be trusted, on requests that the ranking has not seen."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace
from pathlib import Path

import numpy as np

from lara_tui.domain.chat import Embedder
from lara_tui.domain.errors import LaraError
from lara_tui.domain.event import Watch
from lara_tui.domain.study import Study
from lara_tui.evaluate.layers import Conversation
from lara_tui.interpret.by_rules import by_rules
from lara_tui.interpret.facts import tokens_of
from lara_tui.interpret.readings.candidate import Candidate
from lara_tui.interpret.readings.features import Features
from lara_tui.interpret.readings.ranking import Ranking
from lara_tui.interpret.readings.scorer import Scorer
from lara_tui.interpret.readings.search import Search
from lara_tui.interpret.turn import Turn
from lara_tui.interpret.words.positions import with_symbols
from lara_tui.interpret.words.tokens import clean
from lara_tui.study.compare import differences
from lara_tui.study.resolve import resolve
from lara_tui.study.resolved import Resolved
from training.examples import Example
from training.linear import each_by_itself, fitted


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


def outcomes(
    examples: Sequence[Example], folder: Path, embedder: Embedder
) -> Iterator[tuple[Candidate, bool]]:
    """Each reading, and whether it is right."""
    for example in examples:
        wanted = list(meant(example, folder))
        for found in readings(example, folder, embedder) if wanted or not example.scripts else ():
            yield found, any(not differences(each, found.study) for each in wanted)


def trust(found: Sequence[tuple[Candidate, bool]]) -> Scorer:
    slope = each_by_itself(np.array([[right] for _, right in found], np.float32))
    measures = np.array([each.measures for each, _ in found], np.float32)
    return fitted([each.evidence for each, _ in found], ["right"], slope, 3, measures)
