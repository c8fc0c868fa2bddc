"""The child process that holds the sentence embedder."""

import functools
from typing import Any

from lara_tui.llm.serve import Task, serve

_BATCH = 16


@functools.cache
def _model(folder: str) -> Any:
    from sentence_transformers import SentenceTransformer

    return SentenceTransformer(folder, device="cpu", local_files_only=True)


def _embed(task: Task) -> list[list[float]]:
    model, texts = _model(task.request["folder"]), task.request["texts"]
    order = sorted(range(len(texts)), key=lambda i: len(texts[i]))  # a batch pads to its longest
    vectors: dict[int, list[float]] = {}
    for start in range(0, len(order), _BATCH):
        task.check()
        batch = order[start : start + _BATCH]
        clean = [texts[i].encode(errors="replace").decode() for i in batch]
        encoded = model.encode(clean, batch_size=_BATCH, normalize_embeddings=True)
        vectors.update(zip(batch, encoded.tolist(), strict=True))
    return [vectors[i] for i in range(len(texts))]


if __name__ == "__main__":
    serve(_embed)
