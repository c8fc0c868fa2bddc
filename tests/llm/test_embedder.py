from contextlib import closing

import numpy as np

from lara_tui.domain.event import Watch
from lara_tui.llm.embedder import LocalEmbedder


def test_the_real_embedder_gives_unit_vectors_in_the_order_asked():
    texts = ["How fine should the grid of my calculation be?", "", "banana bread", "grid spacing"]
    with closing(LocalEmbedder()) as embedder:
        assert not embedder.loaded
        vectors = np.array(embedder.embed(texts * 5, Watch()))
        assert embedder.loaded
        assert embedder.embed([], Watch()) == []
    assert not embedder.loaded
    assert np.allclose(np.linalg.norm(vectors, axis=1), 1, atol=1e-4)
    assert np.allclose(vectors[:4], vectors[-4:], atol=1e-4)
    assert vectors[0] @ vectors[3] > vectors[0] @ vectors[2] + 0.2
