"""Planning the 291-atom slab against BigDFT's bare probes, and a slab ten times its size."""

import json
import os
import shutil
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Any

import yaml

from benchmarks.report import show
from lara_tui.bigdft.locate import bigdft_environment, bigdft_executable
from lara_tui.domain.event import Watch
from lara_tui.domain.structure import Structure
from lara_tui.sandbox.process import NO_LIMITS, Limits, run_process
from lara_tui.structures.files import read_structure, to_xyz

SLAB = Path(__file__).parents[1] / "tests" / "data" / "anatase_water.xyz"
REQUEST = (
    "There's an XYZ file in the data directory. How strongly does the water bind to the surface "
    "in that geometry, with PBE, hgrid 0.37?"
)
WATER_ATOMS = 3


def measure() -> list[tuple[str, float, str]]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "data").mkdir()
        file = shutil.copyfile(SLAB, folder / "data" / SLAB.name)
        plan, peak_mb = _plan_and_peak(folder, NO_LIMITS)
        assert plan["status"] == "ready" and len(plan["calculations"]) == 3, plan["findings"]

        shutil.rmtree(folder / "cache" / "probes")
        start = time.perf_counter()
        _plan(folder, NO_LIMITS)
        planned = time.perf_counter()
        for calculation in plan["calculations"]:
            _bare_probe(calculation["input"], folder)
        ratio = (planned - start) / (time.perf_counter() - planned)

        file.write_text(to_xyz(_tenfold(read_structure(SLAB))))
        large, large_mb = _plan_and_peak(folder, Limits(memory_mb=4096))
    estimates = [calculation["estimate_mb"] for calculation in large["calculations"]]
    is_sized = len(estimates) == 3 and all(estimates)
    is_explained = bool(large["findings"] or large["questions"])
    outcome = "sized" if is_sized else "refused"
    return [
        ("slab plan / the bare probes of its three calculations", ratio, "<= 3"),
        ("slab plan, peak MB of all its processes together", peak_mb, "< 500"),
        (f"tenfold slab {outcome} cleanly under a 4 GB cap", is_sized or is_explained, "1"),
        ("tenfold slab, peak MB of all its processes together", large_mb, "< 4096"),
    ]


def _plan(folder: Path, limits: Limits) -> dict[str, Any]:
    command = ["plan", REQUEST, "--json", "--machine", "fugaku", "--model", "none"]
    scratch = {"LARA_HOME": str(folder / "home"), "LARA_CACHE": str(folder / "cache")}
    output = run_process(
        [sys.executable, "-m", "lara_tui", *command],
        Watch(),
        cwd=folder,
        env=os.environ | scratch,
        limits=limits,
    ).output
    assert "Traceback" not in output, output
    plan: dict[str, Any] = json.JSONDecoder().raw_decode(output, output.index("{"))[0]
    return plan


def _plan_and_peak(folder: Path, limits: Limits) -> tuple[dict[str, Any], float]:
    with ThreadPoolExecutor(1) as pool:
        planning, peak_mb = pool.submit(_plan, folder, limits), 0.0
        while not planning.done():
            peak_mb = max(peak_mb, _descendants_mb(os.getpid()))
            time.sleep(0.02)
        return planning.result(), peak_mb


def _descendants_mb(pid: int) -> float:
    total = 0.0
    with suppress(OSError):  # a process may end while it is read
        for children in Path(f"/proc/{pid}/task").glob("*/children"):
            for child in children.read_text().split():
                pages = int(Path(f"/proc/{child}/statm").read_text().split()[1])
                total += pages * os.sysconf("SC_PAGE_SIZE") / 1024**2 + _descendants_mb(int(child))
    return total


def _bare_probe(input: dict[str, Any], folder: Path) -> None:
    (folder / "bare.yaml").write_text(yaml.dump(input, Dumper=yaml.CSafeDumper))
    finished = run_process(
        [bigdft_executable(), "-n", "bare", "-l", "no"],
        Watch(),
        cwd=folder,
        env=os.environ | bigdft_environment() | {"OMP_NUM_THREADS": "1"},
        on_line=lambda line: "Total Number of Orbitals" in line,
    )
    assert finished.stopped == "asked", finished.output[-2000:]


def _tenfold(slab: Structure) -> Structure:
    """The surface twice along x and five times along z, with the one water molecule."""
    width, _, depth = slab.cell
    assert width and depth
    atoms = list(zip(slab.symbols, slab.positions, strict=True))
    tiled = [
        (symbol, (x + i * width, y, z + k * depth))
        for i in range(2)
        for k in range(5)
        for symbol, (x, y, z) in atoms[:-WATER_ATOMS]
    ]
    symbols, positions = zip(*tiled, *atoms[-WATER_ATOMS:], strict=True)
    return slab.replace(symbols=symbols, positions=positions, cell=(2 * width, None, 5 * depth))


if __name__ == "__main__":
    show(measure)
