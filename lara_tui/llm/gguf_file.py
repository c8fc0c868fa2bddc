"""What can be told about a GGUF file without loading it."""

import re
from pathlib import Path

from lara_tui.domain.errors import UsageError

_MB = 1024**2
_SHARD = re.compile(r"-\d{5}-of-(\d{5})\.gguf$")


def require_gguf(path: Path) -> None:
    try:
        with path.open("rb") as file:
            start = file.read(64)
    except OSError as error:
        raise UsageError(
            f"{path} cannot be read: {error.strerror}.",
            "Give the path of a .gguf file.",
            code="model.unreadable",
        ) from error
    if start.startswith(b"version https://git-lfs"):
        raise UsageError(
            f"{path} is a Git LFS pointer, not the model itself.",
            "Fetch it with git lfs pull.",
            code="model.not-gguf",
        )
    if not start.startswith(b"GGUF"):
        raise UsageError(
            f"{path} is not a GGUF model.",
            "Give a .gguf file, or see lara models for those that can be downloaded.",
            code="model.not-gguf",
        )


def shards(path: Path) -> list[Path]:
    """The files that make up a model: large ones come as name-00001-of-00003.gguf and so on."""
    if not (match := _SHARD.search(path.name)):
        return [path]
    stem, total = path.name[: match.start()], match[1]
    return [path.with_name(f"{stem}-{n:05}-of-{total}.gguf") for n in range(1, int(total) + 1)]


def size_mb(path: Path) -> int:
    return sum(shard.stat().st_size for shard in shards(path) if shard.exists()) // _MB


def memory_needed_mb(weights_mb: int) -> int:
    """The weights, the cache and work arrays of the context, and the process itself."""
    return weights_mb + min(2 * weights_mb, 1800) + 200
