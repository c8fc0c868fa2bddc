"""Which build of llama.cpp runs the models."""

from pathlib import Path

from lara_tui.domain.event import Watch
from lara_tui.llm.worker import Worker


def optimise_for(model: Path, watch: Watch) -> None:
    pass


def llama_worker(title: str) -> Worker:
    return Worker("lara_tui.llm.gguf_worker", title, {})
