"""Packages from conda-forge, installed into a folder by a child process."""

import asyncio
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from lara_tui.domain.errors import LaraError
from lara_tui.domain.event import Watch
from lara_tui.llm.serve import Task, serve
from lara_tui.llm.worker import Worker


def install(specs: Sequence[str], prefix: Path, watch: Watch) -> None:
    with closing(Worker("lara_tui.llm.conda", "The installer", {})) as worker:
        worker.ask({"specs": list(specs), "prefix": str(prefix)}, watch)


async def _install(task: Task) -> None:
    import rattler

    specs = task.request["specs"]
    try:
        virtual = rattler.VirtualPackage.detect()
        packages = await rattler.solve(["conda-forge"], specs, virtual_packages=virtual)
        await rattler.install(packages, task.request["prefix"], show_progress=False)
    except Exception as error:  # rattler's errors have no common base
        reason = " ".join(str(error).split())[:200].rstrip(".")
        raise LaraError(f"conda-forge did not supply {', '.join(specs)}: {reason}.") from error


if __name__ == "__main__":
    serve(lambda task: asyncio.run(_install(task)))
