"""Files from the Hugging Face Hub, with progress. An interrupted download resumes."""

from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from lara_tui.domain.errors import LaraError
from lara_tui.domain.event import Progressed, Watch
from lara_tui.llm.worker import Worker

_ENVIRONMENT = {
    "HF_HUB_DISABLE_TELEMETRY": "1",
    "HF_HUB_DISABLE_PROGRESS_BARS": "1",
    "HF_HUB_DISABLE_XET": "1",  # a plain download resumes, and its file shows how far it is
}


def download(
    repository: str, files: Sequence[str], folder: Path, size_mb: int, watch: Watch, *, remedy: str
) -> None:
    """Put the files in the folder. Each appears under its name only once it is whole."""

    def report(received: int) -> None:
        done_mb = received // 1024**2
        message = f"Downloading {repository}: {done_mb} of {size_mb} MB"
        watch.emit(Progressed(message, min(done_mb / size_mb, 1)))

    report(0)
    request = {"repository": repository, "files": list(files), "folder": str(folder)}
    with closing(Worker("lara_tui.llm.hub_worker", "the download", _ENVIRONMENT)) as worker:
        try:
            worker.ask(request, watch, report)
        except LaraError as error:
            cause = f"{repository} could not be downloaded: {error.cause.rstrip('.')}."
            raise LaraError(cause, remedy, code="model.download") from error
