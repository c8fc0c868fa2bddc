"""Sentence embeddings from a child process. One model gives the same vectors in two runtimes."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from lara_tui import paths
from lara_tui.domain.errors import LaraError
from lara_tui.domain.event import Noted, Progressed, Watch
from lara_tui.llm import hub, resources
from lara_tui.llm.worker import Worker

_REPOSITORY = "sentence-transformers/all-MiniLM-L6-v2"
_SIZE_MB = 87


@dataclass(frozen=True)
class Runtime:
    library: str
    files: tuple[str, ...]
    memory_mb: int
    purpose: str


NUMPY = Runtime(
    library="safetensors",
    files=("tokenizer.json", "model.safetensors"),
    memory_mb=400,
    purpose="reading requests and questions",
)
TORCH = Runtime(
    library="sentence-transformers",
    files=(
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
    ),
    memory_mb=900,
    purpose="indexing the docs",
)


class LocalEmbedder:
    name = _REPOSITORY

    def __init__(self, runtime: Runtime = NUMPY) -> None:
        self._runtime = runtime
        self.folder = paths.cache() / "embedders" / _REPOSITORY.partition("/")[2]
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
    def is_installed(self) -> bool:
        return resources.has_library(self._runtime.library.replace("-", "_"))

    @property
    def loaded(self) -> bool:
        return self._loaded_in is not None and self._loaded_in == self._worker.pid

    def embed(self, texts: Sequence[str], watch: Watch) -> list[list[float]]:
        return self._asked({"texts": list(texts)}, watch)

    def adapted(
        self, words: Sequence[str], added: list[list[float]], adapter: Path, watch: Watch
    ) -> list[list[float]]:
        return self._asked({"texts": list(words), "added": added, "adapter": str(adapter)}, watch)

    def close(self) -> None:
        self._worker.close()

    def _asked(self, request: dict[str, object], watch: Watch) -> list[list[float]]:
        library = self._runtime.library
        if self._worker.pid is None:
            resources.require_library(library.replace("-", "_"), library)
            resources.require_memory("The embedder", self._runtime.memory_mb)
            self._download(watch)
            watch.emit(Progressed("Loading the embedder"))
        request |= {"library": library, "folder": str(self.folder)}
        vectors: list[list[float]] = self._worker.ask(request, watch)
        self._loaded_in = self._worker.pid
        return vectors

    def _download(self, watch: Watch) -> None:
        missing = [file for file in self._runtime.files if not (self.folder / file).exists()]
        if not missing:
            return
        if self._refusal:  # offline, each try would cost a time-out
            raise self._refusal
        size_mb = _SIZE_MB if "model.safetensors" in missing else 1
        purpose = self._runtime.purpose
        watch.emit(Noted(f"Downloading {_REPOSITORY} for {purpose} ({size_mb} MB, once)."))
        remedy = f"Connect to the network once, or copy its files to {self.folder}."
        try:
            hub.download(_REPOSITORY, missing, self.folder, size_mb, watch, remedy=remedy)
        except LaraError as error:
            self._refusal = error
            raise
