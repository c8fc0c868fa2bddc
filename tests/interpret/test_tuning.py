from contextlib import closing
from itertools import islice

import numpy as np
import pytest

from lara_tui.domain.event import Watch
from lara_tui.interpret.facts import tokens_of
from lara_tui.interpret.readings import tuned
from lara_tui.interpret.readings.features import Features
from lara_tui.llm.embedder import TORCH, LocalEmbedder


@pytest.fixture(scope="module")
def embedder():
    with closing(LocalEmbedder()) as embedder:
        embedder.embed(["fetches its files"], Watch())
        yield embedder


def test_lara_scores_a_request_as_the_network_that_was_fitted(embedder, tmp_path, monkeypatch):
    from training.examples import requests
    from training.tuning import Tuning

    with closing(LocalEmbedder(TORCH)) as whole:
        whole._download(Watch())
    examples = list(islice(requests(), 8))
    tuning = Tuning(examples, embedder.folder)
    tuning.fit(range(len(examples)), passes=12, pace=3)
    tuning.store(tmp_path / "tuned.npz")
    monkeypatch.setattr(tuned, "TUNED", tmp_path / "tuned.npz")

    odds, roles = (each.detach().numpy() for each in tuning.network.eval()(tuning.batch([0, 1])))
    features, part = examples[0].features, examples[0].parts[0]
    found = tuned.Tuned(features, embedder, Watch())
    assert np.abs(odds[0] - odds[1]).max() > 1  # it has learnt to tell them apart
    assert np.allclose(list(found.odds.values()), odds[0], atol=0.15)
    assert np.allclose(list(found.roles(features.tokens[part.place]).values()), roles[0], atol=0.15)


def test_a_request_longer_than_the_model_takes_is_read_to_its_end(embedder):
    story = "We talked about it over lunch, and nobody was sure. " * 40
    for asked, other in (("dipole", "frequencies"), ("frequencies", "dipole")):
        features = Features(tokens_of(f"{story}Could you compute the {asked} of furan?"))
        found = tuned.Tuned(features, embedder, Watch())
        assert found.odds[asked] > 0 > found.odds[other]
