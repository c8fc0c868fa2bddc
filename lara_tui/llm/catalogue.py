"""The models that can be downloaded, and those that are here."""

import tomllib
from pathlib import Path

from lara_tui import host, paths
from lara_tui.domain.base import Frozen
from lara_tui.llm import gguf_file

_MEMORY_SHARE = 0.6  # the rest is for BigDFT's dry runs, the embedder and the user


class Entry(Frozen):
    name: str
    summary: str
    repository: str = ""
    """On the Hugging Face Hub; empty for an imported file."""
    file: str
    size_mb: int
    licence: str = "unknown"
    context: int = 8192
    """The tokens that it is run with."""
    memory_mb: int
    offered: bool = True

    @property
    def path(self) -> Path:
        return models_folder() / self.file

    @property
    def installed(self) -> bool:
        return self.path.exists()


def models_folder() -> Path:
    return paths.cache() / "models"


def catalogue() -> list[Entry]:
    """The shipped entries, then the imported files."""
    text = (paths.shipped("models") / "catalogue.toml").read_text(encoding="utf-8")
    shipped = [Entry(**fields) for fields in tomllib.loads(text)["model"]]
    known = {entry.file for entry in shipped}
    files = sorted(models_folder().glob("*.gguf"))
    imported = [f for f in files if f.name not in known and f == gguf_file.shards(f)[0]]
    return shipped + [entry_for(file) for file in imported]


def entry_for(file: Path) -> Entry:
    size_mb = gguf_file.size_mb(file)
    return Entry(
        name=file.name.removesuffix(".gguf"),
        summary="Imported from disk",
        file=file.name,
        size_mb=size_mb,
        memory_mb=gguf_file.memory_needed_mb(size_mb),
        offered=False,
    )


def find_entry(name: str) -> Entry | None:
    return next((entry for entry in catalogue() if entry.name.lower() == name.lower()), None)


def best_default() -> Entry | None:
    """The most capable model that leaves this machine room to work."""
    room_mb = _MEMORY_SHARE * host.usable_memory_mb()
    fitting = [entry for entry in catalogue() if entry.offered and entry.memory_mb <= room_mb]
    return max(fitting, key=lambda entry: entry.size_mb, default=None)
