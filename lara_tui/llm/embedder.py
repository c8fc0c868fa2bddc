"""Sentence embeddings from a child process. One model gives the same vectors in two runtimes."""

from collections.abc import Sequence
from dataclasses import dataclass

from lara_tui import paths
from lara_tui.domain.errors import LaraError
from lara_tui.domain.event import Noted, Progressed, Watch
from lara_tui.llm import hub, resources
from lara_tui.llm.worker import Worker

_SIZE_MB = 87


@dataclass(frozen=True)
class Runtime:
    library: str
    repository: str
    folder: str
    files: tuple[str, ...]
    memory_mb: int
    purpose: str


ONNX = Runtime(
    library="onnxruntime",
    repository="Xenova/all-MiniLM-L6-v2",
    folder="all-MiniLM-L6-v2-onnx",
    files=("tokenizer.json", "onnx/model.onnx"),
    memory_mb=400,
    purpose="reading requests and questions",
)
TORCH = Runtime(
    library="sentence-transformers",
    repository="sentence-transformers/all-MiniLM-L6-v2",
    folder="all-MiniLM-L6-v2",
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
    name = TORCH.repository

    def __init__(self, runtime: Runtime = ONNX, spare: "LocalEmbedder | None" = None) -> None:
        """`spare` answers if this one cannot start and the spare's files are here."""
        self._runtime = runtime
        self._spare = spare
        self._folder = paths.cache() / "embedders" / runtime.folder
        self._loaded_in: int | None = None
        self._refusal: LaraError | None = None
        environment = {
            "HF_HUB_OFFLINE": "1",
            "HF_HUB_DISABLE_TELEMETRY": "1",
            "ORT_DISABLE_TELEMETRY": "1",  # onnxruntime reports its use by default
            "OMP_NUM_THREADS": str(resources.threads()),
            "TOKENIZERS_PARALLELISM": "false",
        }
        self._worker = Worker("lara_tui.llm.embed_worker", "The embedder", environment)

    @property
    def is_installed(self) -> bool:
        """Its library is here, or the spare's."""
        is_own = resources.has_library(self._runtime.library.replace("-", "_"))
        return is_own or bool(self._spare and self._spare.is_installed)

    @property
    def loaded(self) -> bool:
        return self._loaded_in is not None and self._loaded_in == self._worker.pid

    def embed(self, texts: Sequence[str], watch: Watch) -> list[list[float]]:
        library = self._runtime.library
        if self._worker.pid is None:
            try:
                resources.require_library(library.replace("-", "_"), library)
                resources.require_memory("The embedder", self._runtime.memory_mb)
                self._download(watch)
            except LaraError:
                if self._spare is None or self._spare._missing():
                    raise
                return self._spare.embed(texts, watch)
            watch.emit(Progressed("Loading the embedder"))
        request = {"library": library, "folder": str(self._folder), "texts": list(texts)}
        vectors: list[list[float]] = self._worker.ask(request, watch)
        self._loaded_in = self._worker.pid
        return vectors

    def close(self) -> None:
        self._worker.close()

    def _missing(self) -> list[str]:
        return [file for file in self._runtime.files if not (self._folder / file).exists()]

    def _download(self, watch: Watch) -> None:
        if not (missing := self._missing()):
            return
        if self._refusal:  # offline, each try would cost a time-out
            raise self._refusal
        repository, purpose = self._runtime.repository, self._runtime.purpose
        watch.emit(Noted(f"Downloading {repository} for {purpose} ({_SIZE_MB} MB, once)."))
        remedy = f"Connect to the network once, or copy its files to {self._folder}."
        try:
            hub.download(repository, missing, self._folder, _SIZE_MB, watch, remedy=remedy)
        except LaraError as error:
            self._refusal = error
            raise
