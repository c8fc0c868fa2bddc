"""Which model plays each role. Nothing is loaded until it is asked something."""

import os
import threading
from typing import TYPE_CHECKING

from lara_tui.domain.chat import ChatModel, Embedder, Role
from lara_tui.domain.errors import LaraError, UsageError
from lara_tui.domain.event import Noted, Watch
from lara_tui.llm.catalogue import catalogue, entry_for, find_entry
from lara_tui.llm.embedder import TORCH, LocalEmbedder
from lara_tui.llm.gguf_file import require_gguf
from lara_tui.llm.local import LocalModel
from lara_tui.paths import expanded
from lara_tui.preferences import load_preferences, preferences_file

if TYPE_CHECKING:
    from lara_tui.llm.endpoint import EndpointModel

type _Model = LocalModel | EndpointModel


class Models:
    def __init__(self, choice: str | None) -> None:
        """`choice` is a catalogue name, a path, a URL or "none"; None follows the preferences."""
        self._choice = choice
        self._opened: dict[str, _Model | None] = {}
        self._complaints: set[str] = set()
        self._index_embedder = LocalEmbedder(TORCH)
        self._embedder = LocalEmbedder()
        self._lock = threading.Lock()
        if choice is not None:
            self._open(choice)

    def chat(self, role: Role, watch: Watch) -> ChatModel | None:
        if self._choice is not None:
            return self._open(self._choice)
        preferred = load_preferences().models
        try:
            return self._open(preferred.get(role) or preferred.get("default") or _best_installed())
        except LaraError as error:  # a stale preference must not stop what needs no model
            if error.cause not in self._complaints:
                self._complaints.add(error.cause)
                watch.emit(Noted(f"Ignoring the model set in {preferences_file()}. {error}"))
            return None

    def embedder(self) -> Embedder:
        """For requests and questions: it starts without importing torch."""
        return self._embedder

    def unload_embedder(self) -> None:
        """It starts again when it is next asked."""
        self._embedder.close()

    def installed_embedder(self) -> Embedder | None:
        return self._embedder if self._embedder.is_installed else None

    def index_embedder(self) -> Embedder:
        """The same model in sentence-transformers, which builds the index."""
        return self._index_embedder

    def close(self) -> None:
        self._embedder.close()
        self._index_embedder.close()
        for model in list(self._opened.values()):
            if model:
                model.close()

    def _open(self, choice: str) -> "_Model | None":
        with self._lock:
            if choice not in self._opened:
                self._opened[choice] = _model_for(choice.strip())
            return self._opened[choice]


def _best_installed() -> str:
    installed = [entry for entry in catalogue() if entry.repository and entry.installed]
    return max(installed, key=lambda entry: entry.size_mb).name if installed else "none"


def _model_for(choice: str) -> "_Model | None":
    if choice.lower() == "none":
        return None
    if choice.lower().startswith(("http://", "https://")):
        from lara_tui.llm.endpoint import EndpointModel

        return EndpointModel(choice)
    if entry := find_entry(choice):
        if not entry.installed:
            raise UsageError(
                f"The model {entry.name} has not been downloaded.",
                f"Get it with: lara models pull {entry.name}",
                code="model.missing",
            )
        return LocalModel(entry.path, entry)
    path = expanded(choice).absolute()
    if not choice or not (os.path.lexists(path) or "/" in choice or path.suffix == ".gguf"):
        names = ", ".join(entry.name for entry in catalogue())
        raise UsageError(
            f"There is no model named {choice!r}.",
            f"Give one of {names}, the path of a GGUF file, a server's URL, or none.",
            code="model.unknown",
        )
    require_gguf(path)
    return LocalModel(path, entry_for(path))
