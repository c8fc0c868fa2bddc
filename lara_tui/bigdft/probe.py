"""Asking the real `bigdft` about an input, and stopping it before the first SCF step."""

import hashlib
import json
import math
import re
import signal
import tempfile
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import yaml
from pydantic import ValidationError

from lara_tui import host, paths
from lara_tui.bigdft.locate import bigdft_environment, bigdft_executable
from lara_tui.bigdft.log import GrowingLog, grid_steps, last_words, reported_error
from lara_tui.domain.base import Frozen
from lara_tui.domain.errors import LaraError
from lara_tui.domain.event import LogWritten, Watch
from lara_tui.domain.record import Probe
from lara_tui.sandbox.isolation import run_isolated
from lara_tui.sandbox.process import Finished, Limits, run_process

SECONDS = 300
MEMORY_MB = 3072
SMALL_WAVEFUNCTION_MB = 128
"""Between the two markers BigDFT fills and transposes two copies of the wavefunction."""
SMALL_ATOMS = 100
"""Between the two markers it also sets up every atom's projectors."""

_CACHE_FORMAT = 1
_NAME = "lara-probe"
_KERNEL = "Poisson Kernel Initialization"
_ORBITALS = "Total Number of Orbitals"
_ESTIMATE = "Estimated Memory Peak (MB)"
_LAST_KEYS = (
    _ESTIMATE,
    "Total No. Support Functions",  # linear scaling, which prints no estimate
    # Whatever the input, nothing goes on past these.
    "Ion-Ion interaction energy",
    "Input Hamiltonian",
    "Ground State Optimization",
    "Energy (Hartree)",
)
_REDIRECTIONS = ("logfile", "outdir", "run_from_files", "skip")  # they could hide the markers
_OUT_OF_MEMORY = re.compile(r"ERR_ALLOCATE|[Ee]rror allocating|Cannot allocate memory|bad_alloc")


class _Stored(Frozen):
    probe: Probe
    shown: str


def probe(
    input: dict[str, Any], watch: Watch, files: Mapping[str, bytes] = {}, *, fresh: bool = False
) -> Probe:
    """`files` are put beside the input file. `fresh` starts BigDFT even for a known input."""
    executable = bigdft_executable()
    given = {key: value for key, value in input.items() if key not in _REDIRECTIONS}
    staged = {**files, f"{_NAME}.yaml": _as_yaml(given)}
    memory_mb = min(MEMORY_MB, host.usable_memory_mb() * 3 // 4)
    entry = _cache_entry(executable, staged, memory_mb)
    if not fresh and (stored := _recalled(entry)):
        watch.emit(LogWritten("bigdft", f"# The same input was probed before:\n{stored.shown}"))
        return stored.probe
    stored, repeatable = _run(executable, staged, memory_mb, watch)
    if repeatable:
        with tempfile.NamedTemporaryFile(dir=entry.parent, delete=False) as draft:
            draft.write(stored.model_dump_json().encode())
        Path(draft.name).replace(entry)
    return stored.probe


def _recalled(entry: Path) -> _Stored | None:
    try:
        return _Stored.model_validate_json(entry.read_bytes())
    except (OSError, ValidationError):
        return None


class _Follower:
    """Reads the log as it comes, shows it, and says when to stop."""

    def __init__(self, watch: Watch, memory_mb: int) -> None:
        self._memory_mb = memory_mb
        self.kernel_too_large = False
        self.log = GrowingLog()
        self.shown: list[str] = []
        self._watch = watch

    def __call__(self, line: str) -> bool:
        kept = self.log.add(line)
        # The hundreds of lines before this key only echo the input and its defaults.
        if kept and (self.shown or self.log.key == "Atomic System Properties"):
            self.shown.append(line)
            self._watch.emit(LogWritten("bigdft", line))
        if line.startswith(f" {_KERNEL}"):
            self.kernel_too_large = _kernel_set_up_mb(self.log.parsed()) > self._memory_mb
            return self.kernel_too_large
        if line.startswith(f" {_ORBITALS}"):
            return not _is_small(self.log.parsed())
        return self.log.key in _LAST_KEYS


def _run(
    executable: Path, staged: Mapping[str, bytes], memory_mb: int, watch: Watch
) -> tuple[_Stored, bool]:
    """Also returns whether another try would end in the same way."""
    follower = _Follower(watch, memory_mb)
    with tempfile.TemporaryDirectory(prefix="lara-probe-") as name:
        folder = Path(name)
        for file, content in staged.items():
            (folder / Path(file).name).write_bytes(content)
        finished = run_isolated(
            [executable, "-n", _NAME, "-l", "no"],
            watch,
            folder=folder,
            limits=Limits(seconds=SECONDS, memory_mb=memory_mb, output_mb=64, file_mb=64),
            env=bigdft_environment(),
            readable=_installation(executable),
            on_line=follower,
        )
        debug = folder / "debug" / "bigdft-err-0.yaml"
        reported = reported_error(debug.read_text(errors="replace")) if debug.exists() else ""
    log = follower.log.parsed()
    limit = _limit_met(finished, reported, memory_mb, follower.kernel_too_large)
    failed = not limit and not finished.stopped and (finished.status != 0 or _ORBITALS not in log)
    error = (reported or last_words(finished.output) or "It gave no reason.") if failed else ""
    if (
        failed
        and not reported
        and not log
        and not re.search("MPI_ABORT|STOP|Fortran", finished.output)
    ):
        raise LaraError(
            f"{executable} does not start: {error}",
            "Check the installation with `lara doctor`.",
            code="bigdft.broken",
        )
    result = Probe(
        reached="estimate" if _ESTIMATE in log else "orbitals" if _ORBITALS in log else "nothing",
        log=log,
        error=error.replace(_NAME, "input"),
        limit=limit,
        warnings=tuple(follower.log.warnings),
        estimate_mb=log.get(_ESTIMATE),
    )
    if error:
        follower.shown.append(f"ERROR: {result.error}")
        watch.emit(LogWritten("bigdft", follower.shown[-1]))
    repeatable = finished.stopped == "asked" or bool(reported)
    return _Stored(probe=result, shown="\n".join(follower.shown)), repeatable


def _limit_met(finished: Finished, reported: str, memory_mb: int, foreseen: bool) -> str:
    if finished.stopped == "asked" and not foreseen:
        return ""
    if finished.stopped == "time":
        return f"its set-up takes more than {SECONDS} s"
    if finished.stopped == "output":
        return "its set-up prints too much"
    killed = finished.status in (-signal.SIGKILL, 128 + signal.SIGKILL)
    if foreseen or killed or _OUT_OF_MEMORY.search(reported + finished.output[-5000:]):
        return f"its set-up needs more than {memory_mb:,} MB"
    return ""


def _kernel_set_up_mb(log: dict[str, Any]) -> float:
    """About four arrays on the fine grid, which has a margin along each free axis."""
    points = math.prod(2 * n + (2 if periodic else 31) for n, periodic in grid_steps(log))
    return 4 * 8 * points / 1024**2


def _is_small(log: dict[str, Any]) -> bool:
    try:
        grid = log["Wavefunctions Descriptors, full simulation domain"]
        coarse, fine = (grid[f"{g} resolution grid"]["No. of points"] for g in ("Coarse", "Fine"))
        kpoints = len(log.get("K points") or [None])
        doubles = (coarse + 7 * fine) * log[_ORBITALS] * kpoints * (2 if kpoints > 1 else 1)
        atoms = log["Atomic System Properties"]["Number of atoms"]
        return bool(8 * doubles <= SMALL_WAVEFUNCTION_MB * 1024**2 and atoms <= SMALL_ATOMS)
    except (KeyError, TypeError):  # a figure too large for its field is printed as asterisks
        return False


def _as_yaml(input: dict[str, Any]) -> bytes:
    """Laid out as PyBigDFT does it."""
    return yaml.dump(input, Dumper=yaml.CSafeDumper, default_flow_style=None).encode()


def _cache_entry(executable: Path, staged: Mapping[str, bytes], memory_mb: int) -> Path:
    build = executable.stat()
    contents = {name: hashlib.sha256(content).hexdigest() for name, content in staged.items()}
    key = [str(executable.resolve()), build.st_size, build.st_mtime_ns, memory_mb, contents]
    folder = paths.cache() / "probes" / f"v{_CACHE_FORMAT}"
    folder.mkdir(parents=True, exist_ok=True)
    return folder / f"{hashlib.sha256(json.dumps(key, sort_keys=True).encode()).hexdigest()}.json"


@cache
def _installation(executable: Path) -> frozenset[Path]:
    """What the sandbox must show for it to run: a site's build has its libraries anywhere."""
    linked = run_process(["/bin/sh", "-c", 'ldd "$0"', executable], Watch()).output
    files = [executable, executable.resolve()]
    files += [Path(library).resolve() for library in re.findall(r"=> (/.+) \(0x", linked)]
    shared = [file.parent.parent / "share" for file in files if file.name.startswith("libmpi")]
    return frozenset([*files, *(file.parent for file in files), *shared])
