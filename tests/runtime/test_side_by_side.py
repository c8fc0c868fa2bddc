"""A job divides its cores among calculations, and takes those that other studies converged."""

import json
import re
from datetime import datetime, timedelta
from pathlib import Path

import pytest

from lara_tui.domain.event import Watch
from lara_tui.domain.machine import ResourceRequest
from lara_tui.hpc.execution.spending import spending
from lara_tui.hpc.profiles.machines import machine_named, save_machine
from lara_tui.runtime.job.converged import Converged
from lara_tui.runtime.job.memory import Memory
from lara_tui.runtime.job.pool import APPROVED, Pool, Task
from lara_tui.runtime.layout import Allocation
from tests.support import LONG, run_to_end

ROUGH = 'method(functional="LDA", hgrid=0.5, crmult=3, frmult=4)\n'


@pytest.fixture
def planned(service):
    save_machine(machine_named("local").replace(cores_per_node=2))
    two_cores = ResourceRequest(threads=2)
    return lambda script: service.studies.plan_script(ROUGH + script, Watch(), resources=two_cores)


def runs_of(service, plan):
    return json.loads(Path(service.jobs.attempt(plan.id).folder, "runs.json").read_text())["runs"]


def as_logged(service, plan, run):
    """Its threads, and when it began and ended, by BigDFT's own account."""
    text = Path(service.jobs.attempt(plan.id).folder, run["log"]).read_text()
    began = datetime.fromisoformat(re.search(r"Timestamp of this run *: *(.*)", text)[1])
    seconds = float(re.search(r"Walltime since initialization *: *\d+:\d+:(\S+)", text)[1])
    threads = int(re.search(r"Maximal OpenMP threads per MPI task *: *(\d+)", text)[1])
    return threads, began, began + timedelta(seconds=seconds)


def test_members_run_side_by_side_and_only_the_converged_serve_another_study(service, planned):
    script = 'report(energy(set_distance("H2", {}), gnrm_cv={}, itermax=6))'
    first = run_to_end(service, planned(script.format([0.7, 0.8], [1e-10, 0.01])))
    assert sorted(result.value is None for result in first.results) == [False, False, True, True]
    logged = [as_logged(service, first, run) for run in runs_of(service, first)]
    logged.sort(key=lambda each: each[1])
    assert [threads for threads, _, _ in logged] == [1] * 4
    assert any(a[1] < b[1] < a[2] for a in logged for b in logged)
    assert max(sum(a[1] <= b[1] < a[2] for a in logged) for b in logged) == 2

    second = run_to_end(service, planned(script.format([0.8, 0.9], 0.01)))
    assert second.status == "done"
    taken, alone = runs_of(service, second)
    assert (taken["reused_from"], alone["reused"]) == (first.id, False)
    assert second.results[0].value in [result.value for result in first.results]
    assert as_logged(service, second, alone)[0] == 2
    (note,) = [f.message for f in second.run_findings if f.code == "run.reused"]
    assert f"1 of 2 calculations, from study {first.id}" in note
    assert len(list(Path(service.jobs.attempt(first.id).folder).parent.glob(".conv*/*"))) == 3


@LONG
def test_the_displacements_from_a_relaxed_geometry_run_side_by_side(service, planned):
    done = run_to_end(service, planned('report(frequencies("H2", force_tolerance=0.004))'))
    assert done.status == "done"
    assert [run["threads"] for run in runs_of(service, done)][:3] == [2, 1, 1]


def test_only_what_the_workflow_is_sure_to_ask_for_is_run_ahead(service, planned):
    plan = planned('report(converge(energy("He", hgrid=[0.55, 0.5, 0.45]), tolerance="1 mHa"))')
    ahead = spending(service.jobs.submission(plan.id))["ahead"]
    assert [each["tag"]["member"] for each in ahead] == [{"hgrid": 0.55}, {"hgrid": 0.5}]


@pytest.mark.parametrize("change", ["", "log", "cube", "purge", "program", "input"])
def test_a_calculation_is_not_taken_once_anything_of_it_has_changed(tmp_path, change):
    log, cube, program = (tmp_path / name for name in ("log-a.yaml", "data-a/cube", "program"))
    cube.parent.mkdir()
    for file in (log, cube, program):
        file.write_text("first")
    run = {"key": "1", "name": "a", "input": {}}
    Converged(tmp_path / "index", program).add(run, log, "study")
    if changed := {"log": log, "cube": cube, "program": program}.get(change):
        changed.write_text("later" if changed == log else "cut")
    if change == "purge":
        cube.unlink()
    run |= {"input": {"dft": {"itermax": 2}}} if change == "input" else {}
    found = Converged(tmp_path / "index", program).find(run)
    assert bool(found) == (not change)


def test_no_node_is_given_more_than_it_has_and_a_large_calculation_gets_them_all(
    tmp_path, monkeypatch
):
    note = "note() {{ echo + $1 $2 $3 >>seen; sleep 0.1; echo - $1 $2 $3 >>seen; }}; note "
    monkeypatch.setitem(APPROVED, "BIGDFT_MPIRUN", note.format() + "0 3 2")
    part = note + "{first_node} {nodes} {ranks_per_node}"
    pool = Pool(Allocation(3, 2, 4, 8000, "ranks"), part, Memory(tmp_path, 0), 0)
    small = {"orbitals": 4, "cost": 1, "memory_mb": {str(n): 100 for n in range(1, 7)}}
    sizes = [small] * 9 + [{**small, "orbitals": 600, "cost": 1000}, None]
    tasks = [Task([], tmp_path, size, lambda _: None, lambda _: None) for size in sizes]
    for task in tasks:
        pool.add(task)
    for task in (tasks[9], *tasks):
        pool.finish(task)
    ranks, fullest, starts = [0, 0, 0], [], []
    for sign, first, count, each in map(str.split, (tmp_path / "seen").read_text().splitlines()):
        for node in range(int(first), int(first) + int(count)):
            ranks[node] += int(sign + each)
        fullest.append(max(ranks))
        starts += [(int(first), int(count) * int(each))] * (sign == "+")
    assert max(fullest) == 2 and len(starts) == 11
    assert starts[0] == starts[-1] == (0, 6)
    assert {first for first, count in starts if count == 1} == {0, 1, 2}
