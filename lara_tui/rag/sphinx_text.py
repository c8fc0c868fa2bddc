"""Building a Sphinx project as text, in a child process."""

import os
import sys
import tempfile
from pathlib import Path

from lara_tui.domain.chat import Passage
from lara_tui.domain.errors import LaraError
from lara_tui.domain.event import Progressed, Watch
from lara_tui.rag.chunks import from_sphinx
from lara_tui.sandbox.process import Limits, run_process

_LIMITS = Limits(seconds=1800, output_mb=64)


def build_passages(project: Path, name: str, watch: Watch) -> list[Passage]:
    """Nothing is written inside the project, unless its own conf.py does so."""

    def show(line: str) -> None:
        if line.startswith(("reading sources", "writing output")):
            watch.emit(Progressed(f"Building {name}: {line.strip()}"))

    watch.emit(Progressed(f"Building {name}"))
    with tempfile.TemporaryDirectory(prefix="lara-sphinx-") as scratch:
        output = Path(scratch, "text")
        finished = run_process(
            [sys.executable, "-Bu", "-m", "sphinx", "--no-color", "-b", "text", project, output],
            watch,
            cwd=Path(scratch),
            env={**os.environ, "MPLBACKEND": "agg"},
            limits=_LIMITS,
            on_line=show,
        )
        if finished.status:
            errors = [line.strip() for line in finished.output.splitlines() if "Error" in line]
            cause = errors[-1] if errors else f"it ended with status {finished.status}"
            raise LaraError(f"Sphinx could not build {name}: {cause}.", code="index.sphinx")
        return [
            passage
            for page in sorted(output.rglob("*.txt"))
            for passage in from_sphinx(
                page.read_text(encoding="utf-8"), page.stem, f"{name}, {page.stem}"
            )
        ]
