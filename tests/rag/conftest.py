import re
import zlib

import numpy as np
import pytest

from lara_tui.domain.chat import Passage
from lara_tui.rag import index

PASSAGES = [
    Passage(title="Grid", text="The grid spacing hgrid is 0.45 bohr by default."),
    Passage(title="Spin", text="Triplet oxygen needs spin_polarize(2)."),
    Passage(title="Relaxing", text="Optimise the geometry with SQNM."),
]


class WordCounts:
    """A stand-in embedder for testing the index's plumbing. test_quality.py uses the real one."""

    loaded = True

    def __init__(self, name="word counts"):
        self.name = name
        self.embedded = []

    def embed(self, texts, watch):
        self.embedded += texts
        vectors = np.full((len(texts), 512), 1e-6)
        for vector, text in zip(vectors, texts, strict=True):
            for word in re.findall(r"\w+", text.lower()):
                vector[zlib.crc32(word.encode()) % 512] += 1
        return (vectors / np.linalg.norm(vectors, axis=1, keepdims=True)).tolist()


@pytest.fixture
def embedder():
    return WordCounts()


@pytest.fixture
def small_corpus(tmp_path, monkeypatch):
    """Three passages in place of the corpus, and an empty cache. Gives the index's folder."""
    monkeypatch.setenv("LARA_CACHE", str(tmp_path / "cache #1?"))
    monkeypatch.setattr(index, "corpus_passages", lambda watch: PASSAGES)
    monkeypatch.setattr(index, "corpus_version", lambda: "1")
    return tmp_path / "cache #1?" / "index"
