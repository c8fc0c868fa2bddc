"""The child process that downloads from the Hugging Face Hub, whose client cannot be cancelled."""

from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from pathlib import Path

from huggingface_hub import hf_hub_download

from lara_tui.domain.errors import LaraError
from lara_tui.llm.serve import Task, serve


def _download(task: Task) -> None:
    repository, folder = task.request["repository"], Path(task.request["folder"])
    with ThreadPoolExecutor() as pool:
        for file in task.request["files"]:
            download = pool.submit(hf_hub_download, repository, file, local_dir=folder)
            while wait([download], timeout=0.2).not_done:
                with suppress(FileNotFoundError):  # renamed as it was measured
                    task.send(part=sum(f.stat().st_size for f in folder.rglob("*.incomplete")))
            if error := download.exception():
                raise LaraError(_reason(error))


def _reason(error: BaseException) -> str:
    for cause in (error, error.__cause__):
        if (response := getattr(cause, "response", None)) is not None:
            return f"the Hub refused it (HTTP {response.status_code})"
    if isinstance(error, OSError) and error.strerror:
        return error.strerror
    return f"the Hub cannot be reached ({type(error.__cause__ or error).__name__})"


if __name__ == "__main__":
    serve(_download)
