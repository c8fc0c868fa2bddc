"""Expected against real time, for jobs on this computer after one calibration.

None of these systems was used to fit the model, and only the calibration informs the forecasts.
Each job is staged as LARA stages it and timed from its start to its end. It runs as a child of this
process, without a session of its own, so that it has the benchmark's share of a busy computer.
"""

import io
import os
import statistics
import subprocess
import tarfile
import tempfile
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

from benchmarks.report import show
from lara_tui.bigdft.locate import bigdft_environment
from lara_tui.domain.event import Watch
from lara_tui.domain.job import Job
from lara_tui.domain.machine import ResourceRequest
from lara_tui.domain.plan import Plan
from lara_tui.hpc.execution.bundle import pack
from lara_tui.hpc.execution.folder import JobFolder
from lara_tui.hpc.profiles.machines import machine_named
from lara_tui.hpc.sizing.size import size
from lara_tui.hpc.sizing.speed import Speed, read_timing
from lara_tui.service.api import Service

GAMMA = "kpoints=[1, 1, 1]"
# What is reported, the functional, hgrid, further settings, ranks and threads.
RUNS = [
    ('energy(molecule("Ne"))', "LDA", 0.55, "crmult=3, gnrm_cv=1e-2", 1, 1),
    ('energy(molecule("Ar"))', "LDA", 0.55, "crmult=3.5", 1, 1),
    ('energy(molecule("Mg"))', "LDA", 0.55, "crmult=4", 1, 1),
    ('energy(molecule("N"))', "PBE", 0.5, "crmult=4", 2, 1),
    ('energy(molecule("HCl"))', "LDA", 0.55, "crmult=4", 2, 1),
    ('energy(molecule("CH4"))', "PBE", 0.5, "crmult=4", 1, 1),
    ('energy(molecule("CO"))', "BLYP", 0.45, "crmult=4", 2, 1),
    ('energy(molecule("CO2"))', "LDA", 0.4, "crmult=4", 1, 2),
    ('energy(molecule("SiH4"))', "LDA", 0.55, "crmult=4, gnrm_cv=1e-6", 1, 1),
    ('energy(molecule("C2H4"))', "PBE", 0.45, "crmult=4", 2, 1),
    ('energy(molecule("CH3"))', "PBE", 0.5, "crmult=4", 2, 1),
    ('energy(molecule("F2"))', "LDA", 0.3, "crmult=5", 2, 1),
    ('energy(molecule("LiH"))', "LDA", 0.5, "crmult=4", 1, 1),
    ('energy(molecule("ethanol"))', "PBE", 0.45, "crmult=4", 2, 1),
    ('energy(molecule("H2S"))', "LDA", 0.55, 'crmult=3.5, solvent="water"', 2, 1),
    ('energy(molecule(["PH3", "Cl2", "HCN"]))', "LDA", 0.5, "crmult=4", 2, 1),
    ('energy(molecule("Ar"))', "PBE0", 0.55, "crmult=3.5", 1, 1),
    ('energy(molecule("HCl"))', "B3LYP", 0.55, "crmult=3.5", 2, 1),
    ('energy(molecule("CH4"))', "PBE0", 0.55, "crmult=3.5", 2, 1),
    ('energy(molecule("LiH"))', "HF", 0.55, "crmult=3.5", 1, 1),
    ('energy(molecule("C2H2"))', "B3LYP", 0.55, "crmult=3.5", 2, 1),
    ('energy(crystal("SiC"))', "LDA", 0.55, GAMMA, 1, 1),
    ('energy(crystal("MgO"))', "PBE", 0.45, GAMMA, 2, 1),
    ('energy(crystal("Ge"))', "LDA", 0.6, GAMMA, 2, 1),
    ('energy(crystal("AlP"))', "PBE", 0.6, GAMMA, 1, 2),
    ('energy(crystal("LiH"))', "LDA", 0.5, "kpoints=[2, 2, 2]", 2, 1),
    ('energy(crystal("Na"))', "LDA", 0.55, GAMMA, 2, 1),
    ('energy(supercell(crystal("SiC"), (2, 2, 1)))', "PBE", 0.36, GAMMA, 2, 1),
    ('energy(relax(molecule("HCl")))', "LDA", 0.45, "crmult=3.5", 2, 1),
    ('energy(relax(molecule("LiH")))', "LDA", 0.5, "crmult=3.5", 1, 1),
    ('energy(relax(molecule("H2S")))', "LDA", 0.5, "crmult=3.5", 2, 1),
    ('energy(relax(molecule("SiH4")))', "LDA", 0.55, "crmult=3.5", 2, 1),
]


def planned(service: Service, run: tuple[str, str, float, str, int, int]) -> Plan:
    quantity, functional, hgrid, more, ranks, threads = run
    script = f'method(functional="{functional}", hgrid={hgrid}, {more})\nreport({quantity})'
    resources = ResourceRequest(ranks=ranks, threads=threads)
    return service.studies.plan_script(script, Watch(), resources=resources, by_model=False)


def measure() -> list[tuple[str, float, str]]:
    with (
        tempfile.TemporaryDirectory() as home,
        patch.dict(os.environ, LARA_HOME=home),
        closing(Service("none")) as service,
    ):
        calibration = service.calibration.plan(ResourceRequest(), Watch())
        return compared(service, calibration, [planned(service, run) for run in RUNS])


def compared(
    service: Service, calibration: Plan, plans: list[Plan]
) -> list[tuple[str, float, str]]:
    with tempfile.TemporaryDirectory() as folder:
        job = _run(service, calibration, Path(folder, "calibration"))
        speed, ratios, costs = _speed(job), [], []
        for plan, run in zip(plans, RUNS, strict=True):
            sizing = size(plan.calculations, machine_named("local"), plan.requested, speed)
            expected = sizing.rows[0].expected_seconds
            job = _run(service, plan, Path(folder, plan.id))
            assert expected and job.started and job.ended
            seconds = (job.ended - job.started).total_seconds()
            print(f"{expected:6.1f} s expected, {seconds:6.2f} s taken: {run}", flush=True)
            ratios.append(expected / seconds)
            costs.append(seconds * sizing.resources.ranks * sizing.resources.threads)
    within = sum(1 / 2 <= ratio <= 2 for ratio in ratios) / len(ratios)
    return [
        ("Calibrated speed / the reference core's", speed.ratio, "none"),
        (f"Share of {len(ratios)} held-out jobs within a factor of 2", within, ">= 0.9"),
        ("Expected / real time, least", min(ratios), "none"),
        ("Expected / real time, median", statistics.median(ratios), "none"),
        ("Expected / real time, most", max(ratios), "none"),
        ("Core-seconds, dearest job / cheapest", max(costs) / min(costs), ">= 100"),
    ]


def _speed(job: JobFolder) -> Speed:
    timings = (read_timing((job.path / run["log"]).read_text(), run["input"]) for run in job.runs)
    return Speed.of(list(filter(None, timings)))


def _run(service: Service, plan: Plan, folder: Path) -> JobFolder:
    afresh = {"earlier": [], "parts": {}, "index": str(folder / "converged")}
    bundle = pack(service.jobs.submission_of(plan), [Job()], afresh, {})
    (folder / "work").mkdir(parents=True)
    with tarfile.open(fileobj=io.BytesIO(bundle)) as files:
        files.extractall(folder, filter="data")
    subprocess.run(["bash", "job.sh"], cwd=folder, env=os.environ | bigdft_environment())
    job = JobFolder(folder)
    ran = job.runs and all(run["exit_code"] == 0 and not run["reused"] for run in job.runs)
    assert ran, job.console_text()
    return job


if __name__ == "__main__":
    show(measure)
