"""What a model needs of this machine."""

import os
from importlib.util import find_spec
from pathlib import Path

from lara_tui import host
from lara_tui.domain.errors import LaraError

_MOST_THREADS = 16  # beyond this, memory bandwidth is the limit


def threads() -> int:
    """One a physical core that this process may use, and no more than OMP_NUM_THREADS."""
    siblings = (
        Path(f"/sys/devices/system/cpu/cpu{cpu}/topology/thread_siblings_list")
        for cpu in os.sched_getaffinity(0)
    )
    physical = len({file.read_text() if file.exists() else file for file in siblings})
    return min(host.usable_cores(), physical, host.thread_limit() or _MOST_THREADS)


def require_memory(name: str, needed_mb: int) -> None:
    free_mb = host.free_memory_mb()
    if needed_mb > free_mb:
        raise LaraError(
            f"{name} needs about {needed_mb} MB of memory, and {free_mb} MB are free.",
            "Free some, or choose a smaller model or an endpoint.",
            code="model.memory",
        )


def has_library(module: str) -> bool:
    return find_spec(module) is not None


def require_library(module: str, package: str) -> None:
    if not has_library(module):
        raise LaraError(
            f"{package} is not installed.",
            f"Install it with: pip install {package}",
            code="model.library-missing",
        )
