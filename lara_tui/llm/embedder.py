"""Sentence embeddings from a child process, so that importing torch never holds up LARA."""

from collections.abc import Sequence

from lara_tui import paths
from lara_tui.domain.errors import LaraError
from lara_tui.domain.event import Noted, Progressed, Watch
from lara_tui.llm import hub, resources
from lara_tui.llm.worker import Worker

_SIZE_MB = 87
_MEMORY_MB = 900
_FILES = (
    "1_Pooling/config.json",
    "config.json",
    "config_sentence_transformers.json",
    "modules.json",
    "sentence_bert_config.json",
    "special_tokens_map.json",
    "tokenizer.json",
    "tokenizer_config.json",
    "vocab.txt",
    "model.safetensors",
)


class LocalEmbedder:
    name = "sentence-transformers/all-MiniLM-L6-v2"

    def __init__(self) -> None:
        self._folder = paths.cache() / "embedders" / self.name.split("/")[1]
        self._loaded_in: int | None = None
        self._refusal: LaraError | None = None
        environment = {
            "HF_HUB_OFFLINE": "1",
            "HF_HUB_DISABLE_TELEMETRY": "1",
            "OMP_NUM_THREADS": str(resources.threads()),
            "TOKENIZERS_PARALLELISM": "false",
        }
        self._worker = Worker("lara_tui.llm.embed_worker", "The embedder", environment)

    @property
    def loaded(self) -> bool:
        return self._loaded_in is not None and self._loaded_in == self._worker.pid

    def embed(self, texts: Sequence[str], watch: Watch) -> list[list[float]]:
        if self._worker.pid is None:
            resources.require_library("sentence_transformers", "sentence-transformers")
            resources.require_memory("The embedder", _MEMORY_MB)
            self._download(watch)
            watch.emit(Progressed("Loading the embedder"))
        request = {"folder": str(self._folder), "texts": list(texts)}
        vectors: list[list[float]] = self._worker.ask(request, watch)
        self._loaded_in = self._worker.pid
        return vectors

    def close(self) -> None:
        self._worker.close()

    def _download(self, watch: Watch) -> None:
        missing = [file for file in _FILES if not (self._folder / file).exists()]
        if not missing:
            return
        if self._refusal:  # offline, each try would cost a time-out
            raise self._refusal
        watch.emit(Noted(f"Downloading {self.name} for searching the docs ({_SIZE_MB} MB, once)."))
        remedy = f"Connect to the network once, or copy its files to {self._folder}."
        try:
            hub.download(self.name, missing, self._folder, _SIZE_MB, watch, remedy=remedy)
        except LaraError as error:
            self._refusal = error
            raise
