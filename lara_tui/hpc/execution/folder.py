"""Reading what a job has written, once it is on this computer."""

import os
from collections.abc import Callable
from datetime import UTC, datetime
from itertools import islice
from pathlib import Path
from typing import Any, Self

from lara_tui.bigdft.scf import latest_progress
from lara_tui.domain.job import Attempt, CalculationRun, Job
from lara_tui.runtime.convergence import text_of
from lara_tui.runtime.job.files import read_json

_TAIL_BYTES = 2_000_000
_RUN_KEYS = {"name", "input", "log", "exit_code", "reused", "converged"}
_RANK_FILES = 8
_STAGED = {"job.sh", "workflow.py", "lara-run.py", "BigDFT_log.yaml"}
_STAGED |= {"lara-runtime.zip", "lara-convergence.py", "lara-viewers.py"}  # the last two, of 0.1
_FACTS = ("label", "node", "member", "reused_from", "steps_before")


class JobFolder:
    def __init__(self, path: Path, task_output: Path | None = None) -> None:
        self.path = path
        self._task_output = task_output
        self.damaged: list[str] = []
        """The files that are there and cannot be read."""
        self.outcome = self._read("outcome.json", lambda d: _is_timed(d) and "error" in d)
        self.start = self._read("started.json", _is_timed)
        record = self._read("runs.json", _lists_runs)
        self.runs: list[dict[str, Any]] = record.get("runs", [])
        self.ahead: list[dict[str, Any]] = record.get("ahead", [])
        """Started side by side with the others, and not yet asked for by the workflow."""

    @classmethod
    def of(cls, attempt: Attempt, job: Job) -> Self:
        output = Path(attempt.folder, job.launch_folder, f"task-{job.task}") if job.task else None
        return cls(Path(attempt.folder, job.folder), output)

    def _read(self, name: str, is_sound: Callable[[dict[str, Any]], bool]) -> dict[str, Any]:
        if not (self.path / name).exists():
            return {}
        if is_sound(content := read_json(self.path / name)):
            return content
        self.damaged.append(name)
        return {}

    @property
    def went_well(self) -> bool:
        """Whether the outcome can be trusted without hearing from the scheduler."""
        clean = all(run["exit_code"] == 0 for run in self.runs) and "runs.json" not in self.damaged
        return bool(self.outcome) and clean and not (self.outcome["error"] or self.disk_filled)

    @property
    def disk_filled(self) -> bool:
        return bool(self.outcome.get("disk_full"))

    @property
    def started(self) -> datetime | None:
        return datetime.fromtimestamp(self.start["time"], UTC) if self.start else None

    @property
    def ended(self) -> datetime | None:
        """Not the time at which LARA noticed, which may be days later."""
        if self.outcome:
            return datetime.fromtimestamp(self.outcome["time"], UTC)
        if not self.start:
            return None
        written = [file.stat().st_mtime for file in self.log_files()]
        return datetime.fromtimestamp(max(self.start["time"], *written, 0), UTC)

    def calculation_runs(self, attempt_folder: Path) -> list[CalculationRun]:
        return [
            CalculationRun(
                name=run["name"],
                input=run["input"],
                log=os.path.relpath(self.path / run["log"], attempt_folder),
                exit_code=run["exit_code"],
                reused=run["reused"],
                **{key: run[key] for key in _FACTS if key in run},
            )
            for run in self.runs
        ]

    def scf_progress(self) -> str:
        residues = latest_progress(text_of(self.path / self.runs[-1]["log"])) if self.runs else []
        return f"iteration {len(residues)}, residue {residues[-1]:.1e}" if residues else ""

    def console_files(self) -> list[Path]:
        """The workflow's output and the scheduler's, whose name the template chooses."""
        files = [*sorted(self.path.glob("[!.]*")), *filter(None, [self._task_output])]
        return self._rank_files() + [
            file
            for file in files
            if file.is_file()
            and file.name not in _STAGED
            and file.suffix not in (".json", ".draft")
        ]

    def _rank_files(self) -> list[Path]:
        """Fujitsu's mpiexec puts each rank's output in output.JOBID/, where it was started.

        There may be thousands, so these are the first few of the last calculation that failed.
        """
        failed = [run for run in self.runs if run["exit_code"] != 0] or self.runs
        places = [(self.path / run["log"]).parent for run in failed[-1:]]
        files = [
            file
            for place in dict.fromkeys([*places, self.path / "work", self.path])
            for file in place.glob("output.*/*/*/std*")
        ]
        files.sort(key=lambda file: (-_number(file.parent.name), _number(file.suffix[1:]), file))
        return list(islice((file for file in files if file.stat().st_size), _RANK_FILES))

    def console_text(self) -> str:
        return "".join(tail(file) for file in self.console_files() if file.name != "submit.txt")

    def log_files(self) -> list[Path]:
        logs = [self.path / run["log"] for run in self.runs]
        debug = [log.parent / "debug" / "bigdft-err-0.yaml" for log in logs]
        files = dict.fromkeys([*self.console_files(), *logs, *debug])
        return [file for file in files if file.is_file()]


def log_files(attempt_folder: Path) -> dict[str, Path]:
    """The logs of every job of an attempt, by their names relative to its folder."""
    folders = (*sorted(attempt_folder.glob("parts/*")), attempt_folder)
    files = sorted(attempt_folder.glob("array/task-*"))
    files += [file for folder in folders for file in JobFolder(folder).log_files()]
    return {os.path.relpath(file, attempt_folder): file for file in files}


def read_logs(attempt_folder: Path) -> dict[str, str]:
    return {name: text for name, file in log_files(attempt_folder).items() if (text := tail(file))}


def tail(file: Path, size: int = _TAIL_BYTES) -> str:
    if not file.is_file():
        return ""
    with file.open("rb") as stream:
        stream.seek(max(0, file.stat().st_size - size))
        return stream.read().decode(errors="replace")


def _is_timed(content: dict[str, Any]) -> bool:
    return isinstance(content.get("time"), int | float)


def _lists_runs(content: dict[str, Any]) -> bool:
    return all(
        isinstance(runs, list)
        and all(isinstance(run, dict) and run.keys() >= _RUN_KEYS for run in runs)
        for runs in (content.get("runs"), content.get("ahead", []))
    )


def _number(text: str) -> int:
    return int(text) if text.isdecimal() else 0
