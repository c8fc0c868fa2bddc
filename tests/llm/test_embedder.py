from contextlib import closing
from pathlib import Path

import numpy as np
import pytest

from lara_tui.domain.errors import LaraError
from lara_tui.domain.event import Watch
from lara_tui.llm.embedder import NUMPY, LocalEmbedder
from lara_tui.llm.pool import Models


def test_the_real_embedder_gives_unit_vectors_in_the_order_asked():
    texts = ["How fine should the grid of my calculation be?", "", "banana bread", "grid spacing"]
    with closing(LocalEmbedder()) as embedder:
        assert not embedder.loaded
        vectors = np.array(embedder.embed(texts * 5, Watch()))
        assert embedder.loaded
        assert embedder.embed([], Watch()) == []
        process = Path(f"/proc/{embedder._worker.pid}")
        assert "libtorch" not in (process / "maps").read_text()
    assert not embedder.loaded
    assert np.allclose(np.linalg.norm(vectors, axis=1), 1, atol=1e-4)
    assert np.allclose(vectors[:4], vectors[-4:], atol=1e-4)
    assert vectors[0] @ vectors[3] > vectors[0] @ vectors[2] + 0.2


def test_both_runtimes_give_the_same_vectors():
    texts = [
        "",
        " ΔE of H₂O at 0.35 Å, s'il vous plaît\n",
        "水 \ud800",
        "grid " * 200 + "spin " * 200,
    ]
    with closing(Models("none")) as models:
        indexed = models.index_embedder().embed(texts, Watch())
        assert np.allclose(models.embedder().embed(texts, Watch()), indexed, atol=1e-3)


def test_damaged_files_are_explained(cache):
    folder = LocalEmbedder().folder
    folder.mkdir(parents=True)
    for file in NUMPY.files:
        (folder / file).write_text("damaged")
    with closing(LocalEmbedder()) as embedder, pytest.raises(LaraError) as raised:
        embedder.embed(["water"], Watch())
    assert f"Delete {folder}" in raised.value.remedy
