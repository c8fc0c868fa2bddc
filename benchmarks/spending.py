"""Ammonia's frequencies and a screening as LARA runs them, against plain PyBigDFT loops.

Both sides have the same inputs, for ammonia on LARA's default grid, and the same two cores. The
loops use them as two threads or as two ranks, whichever is quicker in a trial. LARA's job script
runs as a child of this process, like the loops, so that both have the same priority. The
`submission` benchmark times sending it.
"""

import io
import json
import os
import subprocess
import sys
import tarfile
import tempfile
import time
from contextlib import closing
from pathlib import Path
from typing import Any
from unittest.mock import patch

import numpy as np
from BigDFT.Logfiles import Logfile

from benchmarks.report import show
from lara_tui.bigdft.locate import BRIEF_SPIN, bigdft_environment
from lara_tui.domain.event import Watch
from lara_tui.domain.job import Job
from lara_tui.domain.machine import ResourceRequest
from lara_tui.hpc.execution.bundle import pack
from lara_tui.operations.analyse.egg_box import as_logged, grid_forces
from lara_tui.operations.compute.properties import force_array
from lara_tui.operations.compute.vibrations import hessian_of, normal_modes
from lara_tui.runtime.system import System
from lara_tui.service.api import Service

FREQUENCIES = 'report(frequencies("ammonia", pseudopotential="nlcc"))'
"""With the built-in pseudopotential, the grid's ripple puts the loop's own modes 88 cm-1 off."""
MOLECULES = ["H2", "LiH", "CH4", "NH3", "H2O", "HF", "N2", "CO", "HCN", "C2H2", "HCl", "H2S"]
SCREENING = f"report(energy({MOLECULES}, hgrid=0.45, crmult=3.5, frmult=6), unit='Ha')"
MASSES = {"N": 14.007, "H": 1.008}
USES = {
    "2 threads": {"OMP_NUM_THREADS": "2", "BIGDFT_MPIRUN": ""},
    "2 ranks": {
        "OMP_NUM_THREADS": "1",
        "BIGDFT_MPIRUN": "mpirun --allow-run-as-root --oversubscribe --bind-to none -np 2",
    },
}
LOOP = """
import json
from BigDFT.Calculators import SystemCalculator
calc, inputs = SystemCalculator(verbose=False), json.load(open("inputs.json"))
"""
ENERGIES = "answer = [calc.run(name=f'm{n}', input=inp).energy for n, inp in enumerate(inputs)]"
HESSIAN = """
inp = inputs[0]
relaxed = calc.run(name="relax", input=inp)[-1].astruct
del inp["geopt"]
answer = []
for atom in range(4):
    for axis in range(3):
        for sign in (1, -1):
            atoms = [{s: list(x) for s, x in each.items()} for each in relaxed["positions"]]
            next(iter(atoms[atom].values()))[axis] += sign * 0.02 * 0.529177211
            inp["posinp"] = {"units": "angstroem", "positions": atoms}
            calc.run(name=f"d{len(answer)}", input=inp)
            answer.append([[s, *x] for each in atoms for s, x in each.items()])
"""


def measure() -> list[tuple[str, float, str]]:
    os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:2])
    with (
        tempfile.TemporaryDirectory() as scratch,
        patch.dict(os.environ, LARA_HOME=f"{scratch}/home"),
        closing(Service(model="none")) as service,
    ):
        folder = Path(scratch)
        inputs, values, planning, ours = _lara(service, SCREENING, folder / "screening job")
        trial = {use: _loop(ENERGIES, inputs[3:4], use, folder / use)[1] for use in USES}
        best = min(trial, key=trial.__getitem__)
        found = [(f"Trial of the loop with {use} (s)", trial[use], "none") for use in USES]

        energies, theirs = _loop(ENERGIES, inputs, best, folder / "screening")
        found += _times("Screening of 12 molecules", ours, theirs, planning, "<= 0.9")
        found.append(("Largest difference in energy (uHa)", 1e6 * _gap(values, energies), "< 1"))

        inputs, values, planning, ours = _lara(service, FREQUENCIES, folder / "modes job")
        geometries, theirs = _loop(HESSIAN, inputs[:1], best, folder / "modes")
        found += _times("Frequencies of ammonia", ours, theirs, planning, "<= 0.5")
        found += _differences(values[0], *_modes(geometries, folder / "modes"))
    return found


def _lara(service: Service, script: str, folder: Path) -> tuple[list[Any], list[Any], float, float]:
    """The inputs, the values, and the seconds of planning and of the job."""
    began = time.perf_counter()
    plan = service.studies.plan_script(script, Watch(), resources=ResourceRequest(threads=2))
    planned = time.perf_counter()
    nothing_earlier = {"earlier": [], "parts": {}, "index": str(folder / "index")}
    bundle = pack(service.jobs.submission(plan.id), [Job()], nothing_earlier, {})
    (folder / "work").mkdir(parents=True)
    with tarfile.open(fileobj=io.BytesIO(bundle)) as files:
        files.extractall(folder, filter="data")
    subprocess.run(
        ["bash", "job.sh"], cwd=folder, env=os.environ | bigdft_environment(), check=True
    )
    seconds = time.perf_counter() - planned
    values = [row["value"] for row in json.loads((folder / "outcome.json").read_text())["returned"]]
    return [each.input for each in plan.calculations], values, planned - began, seconds


def _loop(code: str, inputs: list[Any], use: str, folder: Path) -> tuple[Any, float]:
    folder.mkdir()
    (folder / "inputs.json").write_text(json.dumps(inputs))
    script = f"{LOOP}{code}\njson.dump(answer, open('answer.json', 'w'))"
    environment = os.environ | bigdft_environment() | USES[use]
    for name in BRIEF_SPIN:  # with the cores to itself, the default is no slower
        del environment[name]
    began = time.perf_counter()
    subprocess.run([sys.executable, "-c", script], cwd=folder, env=environment, check=True)
    return json.loads((folder / "answer.json").read_text()), time.perf_counter() - began


def _modes(geometries: list[Any], folder: Path) -> list[Any]:
    """From the loop's 24 logs: as they are, and less the grid's ripple as LARA takes it out."""
    systems = [System("NH3", atoms) for atoms in geometries]
    centre = systems[0].replace(positions=np.mean([each.positions for each in systems], axis=0))
    logs = [Logfile(str(folder / f"log-d{number}.yaml")) for number in range(len(systems))]
    forces = np.array([force_array(log, centre).ravel() for log in logs], float)
    ripples = grid_forces(logs, centre, np.array([MASSES[each] for each in centre.symbols]))
    ripple = [as_logged(own, each.positions) for own, each in zip(ripples, systems, strict=True)]
    return [normal_modes(centre, hessian_of(f, 0.02), MASSES)[0] for f in (forces, forces - ripple)]


def _differences(ours: Any, logged: Any, smooth: Any) -> list[Any]:
    """Ammonia's bend and upper stretch are degenerate, so their splitting is the loop's noise."""
    found = []
    for what, modes, target in (("taken out of", smooth, "<= 10"), ("left in", logged, "<= 10")):
        name = f"Largest difference in a mode, ripple {what} the loop (cm-1)"
        split = _gap(modes[[1, 4]], modes[[2, 5]])
        found.append((name, _gap(ours, modes), target))
        found.append(("    The loop's own splitting of degenerate modes (cm-1)", split, "none"))
    return found


def _times(what: str, ours: float, theirs: float, planning: float, target: str) -> list[Any]:
    return [
        (f"{what}, LARA / the loop", ours / theirs, target),
        ("    LARA (s)", ours, "none"),
        ("    The loop (s)", theirs, "none"),
        ("    LARA's planning and checks before it (s)", planning, "none"),
    ]


def _gap(first: Any, second: Any) -> float:
    return float(abs(np.array(first) - second).max())


if __name__ == "__main__":
    show(measure)
