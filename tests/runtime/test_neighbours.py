"""A calculation starts from a neighbour's orbitals only where that gives the same answer."""

import json
from pathlib import Path

import pytest
import yaml

from lara_tui.domain.event import Watch
from lara_tui.domain.machine import ResourceRequest
from lara_tui.hpc.execution.closing import block_start
from lara_tui.hpc.execution.spending import spending
from lara_tui.hpc.profiles.machines import machine_named, save_machine
from lara_tui.runtime.job import neighbours
from lara_tui.runtime.job.neighbours import Neighbours, family_of
from tests.hpc.execution.jobs import h2
from tests.support import LONG, run_to_end

ROUGH = 'method(functional="LDA", hgrid=0.5, crmult=3, frmult=4)\n'
SCAN = 'report(energy(set_distance("H2", [0.74, 0.76, 0.78]), gnrm_cv=1e-5))'
CLOSE_ENDS = 'set_distance("H2", 0.7), set_distance("H2", 0.9)'
# In front of bigdft: cuts short the orbitals that it is about to read.
SPOILER = 'for file in data-*/wavefunction*; do truncate -cs 100 "$file"; done; exec "$@"'


def planned(service, script, ranks=1):
    cores = ResourceRequest(mpi_per_node=ranks, threads=1)
    return service.studies.plan_script(ROUGH + script, Watch(), resources=cores)


def scan(service, ranks=1, **profile):
    """The energies, which runs started from a neighbour, and their iterations."""
    save_machine(machine_named("local").replace(**profile))
    done = run_to_end(service, planned(service, SCAN, ranks))
    assert done.status == "done"
    assert not [f for f in done.run_findings if f.severity != "note"]
    folder = Path(service.jobs.attempt(done.id).folder)
    runs = json.loads((folder / "runs.json").read_text())["runs"]
    logs = [folder / run["log"] for run in runs]
    assert not [*folder.rglob("wavefunction*"), *folder.rglob("data-*"), *folder.rglob("debug")]
    for run, log in zip(runs, logs, strict=True):
        assert yaml.safe_load(log.with_name(f"{run['name']}.yaml").read_text()) == run["input"]
    warm = [run.get("from_neighbour", False) for run in runs]
    energies = [result.value for result in done.results if result.name == "energy"]
    return energies, warm, [log.read_text().count("-- iter: ") for log in logs]


def forget(lara_home):
    for entry in lara_home.glob("jobs/.converged-*/*"):
        entry.unlink()


@LONG
def test_a_scan_takes_fewer_iterations_to_the_same_energies(service, lara_home, tmp_path):
    fresh, warm, counts = scan(service, reuse=False)
    assert not any(warm)
    forget(lara_home)
    energies, warm, fewer = scan(service, reuse=True)
    assert warm == [False, True, True] and sum(fewer) < sum(counts)
    assert energies == pytest.approx(fresh, abs=1e-7)

    forget(lara_home)
    (tmp_path / "spoil").write_text(SPOILER)
    spoilt = scan(service, 2, cores_per_node=2, launcher=f"bash {tmp_path}/spoil")
    assert spoilt == (pytest.approx(fresh, abs=1e-9), [False] * 3, counts)


@pytest.mark.parametrize(
    ("script", "shares"),
    [
        ('report(frequencies("HF", relax=False))', True),
        ('report(frequencies("HF", relax=False, gnrm_cv=1e-4))', False),
        ('report(energy(set_distance("H2", [0.6, 1.6])))', False),
        ('report(energy(set_distance("H2", [0.74, 0.75])))', True),
        (f"report(neb({CLOSE_ENDS}, 3, relax=False, confirm=False, gnrm_cv=1e-5))", False),
        ('report(energy("H2", hgrid=[0.5, 0.45]))', False),
    ],
)
def test_orbitals_are_kept_only_where_they_can_serve(service, script, shares):
    submission = service.jobs.submission(planned(service, script).id)
    assert bool(spending(submission)["families"]) == shares


def changed(**posinp):
    return {**h2(), "posinp": h2()["posinp"] | posinp}


@pytest.mark.parametrize(
    "other",
    [
        h2(hgrids=0.5),
        h2(rmult=[4, 4]),
        h2(qcharge=-2),
        h2(ixc=11),
        h2() | {"psppar.H": {"Pseudopotential XC": 11}},
        changed(cell=[9, 9, 9]),
        changed(positions=[{"H": [0, 0, 0]}, {"Li": [0, 0, 1.5]}]),
    ],
)
def test_only_the_positions_may_differ(other):
    assert family_of(h2(1.4)) == family_of(h2(1.6)) != family_of(other) != ""


@pytest.mark.parametrize(
    "given",
    [
        h2(nspin=2, mpol=0),
        h2(norbv=2),
        h2(inputpsiid="linear"),
        *(h2() | {name: {"a": 1}} for name in ("mix", "kpt", "geopt", "md", "output")),
    ],
)
def test_what_may_find_another_state_or_writes_files_starts_afresh(given):
    assert not family_of(given)


def calculate(store, bond, gap=1.0, fault="", ends=True):
    """Stands in for BigDFT. Returns whether it started warm, and whether it is to run again."""
    run = {"name": "a", "label": "a", "input": h2(bond)}
    folder = store.folder.parent / "work" / str(bond)
    folder.mkdir(parents=True)
    log, given = folder / "log-a.yaml", folder / "a.yaml"
    given.write_text(yaml.safe_dump(run["input"]))
    store.lend(run, log, given)
    seen = yaml.safe_load(given.read_text())
    if "output" in seen:
        (folder / "data-a" / "wavefunction").write_text(str(bond))
    log.write_text(f"Input Guess Overlap Matrices {{e: 0, f: 2.0}}, {{e: {gap}, f: 0.0}}")
    return "inputpsiid" in seen["dft"], ends and store.take_back(run, log, given, fault)


@pytest.mark.parametrize(
    ("gap", "warm"),
    [(1, [0, 1, 1, 1, 0]), (0.2, [0, 1, 1, 0, 0]), (0.03, [0, 0, 0, 0, 0])],
)
def test_a_chain_of_starts_ends_before_levels_could_cross(tmp_path, gap, warm):
    store = Neighbours(tmp_path, {family_of(h2()): 1})
    assert [calculate(store, bond, gap)[0] for bond in (1.4, 1.48, 1.56, 1.64, 1.8)] == warm


def test_only_a_warm_start_that_does_not_converge_is_tried_again(tmp_path):
    store = Neighbours(tmp_path, {family_of(h2()): 1})
    assert calculate(store, 1.4, fault="scf") == (False, False)
    assert calculate(store, 1.5) == (False, False)
    assert calculate(store, 1.58, fault="scf") == (True, True)
    assert calculate(store, 1.55) == (False, False)


@pytest.mark.parametrize(("mb", "sets"), [(0.1, 16), (3, 3), (11, 0)])
def test_the_orbitals_kept_are_bounded(tmp_path, monkeypatch, mb, sets):
    monkeypatch.setattr(neighbours, "MOST_MB", 10)
    store = Neighbours(tmp_path, {family_of(h2()): mb})
    for step in range(20):
        calculate(store, 1 + step * 0.08)
    assert len(list(tmp_path.rglob("wavefunction"))) == sets


def test_the_orbitals_of_a_job_that_was_killed_are_deleted(tmp_path):
    calculate(Neighbours(tmp_path, {family_of(h2()): 1}), 1.4, ends=False)
    assert list(tmp_path.rglob("wavefunction"))
    block_start(machine_named("local"), str(tmp_path), [str(tmp_path)], Watch())
    assert {file.name for file in tmp_path.rglob("*")} == {
        *(".stop", "work", "1.4", "a.yaml", "log-a.yaml")
    }
