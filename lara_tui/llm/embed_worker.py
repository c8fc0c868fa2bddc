"""The child process that holds the sentence embedder, in one of two runtimes."""

import functools
from pathlib import Path
from typing import Any

import numpy as np

from lara_tui.domain.errors import LaraError
from lara_tui.llm.encoder import Array, Encoder
from lara_tui.llm.serve import Task, serve

_BATCH = 16


def _sentence_transformers(folder: Path) -> Any:
    from sentence_transformers import SentenceTransformer

    return SentenceTransformer(str(folder), device="cpu", local_files_only=True)


@functools.cache
def _encoder(library: str, folder: str) -> Any:
    load = _sentence_transformers if library == "sentence-transformers" else Encoder
    try:
        return load(Path(folder))
    except Exception as error:  # the libraries' errors have no common base
        raise LaraError(
            f"The embedder cannot be loaded: {' '.join(str(error).split())[:300].rstrip('.')}.",
            f"Delete {folder}, and it is downloaded again.",
            code="model.unreadable",
        ) from error


@functools.cache
def _adapter(file: str) -> dict[str, Array]:
    with np.load(file) as arrays:
        return {n: arrays[n].astype(np.float32) for n in arrays if n.startswith("encoder.")}


def _answer(task: Task) -> Any:
    request = task.request
    encoder = _encoder(request["library"], request["folder"])
    texts = [text.encode(errors="replace").decode() for text in request["texts"]]
    if "adapter" in request:
        added = np.array(request["added"], np.float32)
        return encoder.adapted(texts, added, _adapter(request["adapter"])).tolist()
    order = sorted(range(len(texts)), key=lambda i: len(texts[i]))  # a batch pads to its longest
    vectors: dict[int, list[float]] = {}
    for start in range(0, len(order), _BATCH):
        task.check()
        batch = order[start : start + _BATCH]
        vectors.update(zip(batch, encoder.encode([texts[i] for i in batch]).tolist(), strict=True))
    return [vectors[i] for i in range(len(texts))]


if __name__ == "__main__":
    serve(_answer)
