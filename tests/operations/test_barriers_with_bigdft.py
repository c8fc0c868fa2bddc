"""One coarse case of each kind of barrier with the real BigDFT."""

import numpy as np
import pytest
from ase.io import read
from pytest import approx

from lara_tui.domain.event import Watch
from lara_tui.results.plots import plots
from tests.operations.exchange import EXCHANGE
from tests.studies.outlines import run, run_python, values
from tests.support import LONG, lara, lara_json, run_to_end

METHOD = "method(hgrid=0.5, crmult=4, frmult=4, gnrm_cv=1e-3)\n"
BAND = f"neb({EXCHANGE}, 1, relax=False, confirm=False, band_tolerance=0.015)"


@pytest.fixture
def finished(service, tmp_path):
    """Its results, the titles of its plots, and the folder of its export."""

    def finish(script):
        done = run_to_end(service, service.studies.plan(METHOD + script, Watch()))
        assert (done.status, [f for f in done.findings if f.severity != "note"]) == ("done", [])
        service.records.export(done.id, tmp_path / "out", Watch())
        titles = [plot.title for plot in plots(done, None)]
        return {result.name: result.value for result in done.results}, titles, tmp_path / "out"

    return finish


def test_a_band_finds_the_symmetric_saddle_and_its_path_is_exported(finished):
    found, titles, export = finished(f"report({BAND})")
    assert 0.1 < found["barrier"] < 0.25 and titles[0] == "Minimum energy path"
    bonds = found["saddle distance H1-H2"], found["saddle distance H2-H3"]
    assert bonds == approx((0.94, 0.94), abs=0.1)  # the top is flat, and the tolerance loose
    (path,), (saddle,) = (export.rglob(f"*{name}*.xyz") for name in ("path", "saddle"))
    assert read(path, ":")[1].positions == approx(read(saddle).positions)


def test_a_profile_through_a_relaxation_with_a_distance_held(finished):
    script = """ion = coordinates("H 0 0 0\\nH 0.9 0 0\\nH 0.45 1.1 0", charge=1, multiplicity=1)
pulled = set_distance(ion, 1.0, atoms=(1, 2))
held = relax(pulled, hold=True, force_tolerance=0.005, max_steps=10)
report(energy_profile([ion, pulled, held]))"""
    found, titles, export = finished(script)
    _, rigid, relaxed = found["energy profile"]
    assert relaxed < rigid - 0.02 and titles[0] == "Energy profile"
    (file,) = export.rglob("*relaxed*.xyz")
    held, free = read(file).get_distances(0, [1, 2])
    assert held == approx(1.0, abs=1e-4) and free == approx(0.88, abs=0.05)


def test_ammonia_inverts(tmp_path):
    """On so coarse a grid the forces are noisy, so the flat geometry is taken as it starts."""
    call = 'inversion_barrier("ammonia", hgrid=0.45, confirm=False, force_tolerance=0.1)'
    assert 0.1 < run(f"{METHOD}report({call})", tmp_path)[0]["value"] < 0.35


def test_a_rigid_turn_passes_through_both_flat_shapes(tmp_path):
    script = """method(crmult=3.5)
atoms = coordinates("H -0.2 0.8 0\\nH 0 0 0\\nH 0.85 0 0\\nH 1.05 0.8 0", charge=2, multiplicity=1)
report(rotation_barrier(atoms, relax=False, angle_step=60), name="turn")
report(abs(energy(set_dihedral(atoms, 180)) - energy(atoms)), name="flat", unit="eV")
report(energy(set_angle(atoms, 130, atoms=(1, 2, 3))) - energy(atoms), name="opened", unit="eV")"""
    found = values(run(METHOD + script, tmp_path))
    cis, _, _, trans, *_ = found["torsion energies"]
    assert cis - trans == approx(found["flat"], abs=1e-3) and found["turn"] > 0.05
    assert found["opened"] == approx(0.096, abs=0.04)  # by ASE and PyBigDFT, on a finer grid


@LONG
@pytest.mark.parametrize("call", ['gibbs_energy("H2", gnrm_cv=1e-5)', BAND], ids=["gas", "band"])
def test_an_exported_workflow_gives_the_same_results_without_lara(call, tmp_path):
    (tmp_path / "mine.study").write_text(f"{METHOD}report({call})")
    done = lara_json("run", tmp_path / "mine.study", "--yes")
    assert lara("export", done["id"], tmp_path / "out").returncode == 0
    again = run_python("from workflow import workflow\nanswer = workflow()", tmp_path / "out")
    assert len(list((tmp_path / "out").glob("*/log-*.yaml"))) > 2  # they ran afresh
    for first, second in zip(done["results"], again, strict=True):
        assert first["name"] == second["name"]
        assert np.array(second["value"]) == approx(np.array(first["value"]), abs=1e-5)
