"""Questions about real logs, against PyBigDFT's reading of them."""

import math
import re
from functools import partial

import pytest
from BigDFT.Logfiles import Logfile

from lara_tui.domain.units import PER_HARTREE
from lara_tui.results.diagnose import diagnose_log
from lara_tui.results.log_answer import answer_from_logs, is_log
from lara_tui.runtime.convergence import empty_orbitals_fell_short
from tests.results.logs import real_log

pytestmark = pytest.mark.xdist_group("log answers")

SMALL = {"ixc": "PBE", "hgrids": 0.55, "rmult": [3, 5], "gnrm_cv": 0.01}
HF = {"units": "angstroem", "positions": [{"F": [0, 0, 0]}, {"H": [0, 0, 0.92]}]}
INPUTS = {
    "plain": {"dft": SMALL},
    "virtual": {"dft": SMALL | {"norbv": 1, "nvirt": 1, "itermax_virt": 2}},
    "few": {"dft": SMALL | {"itermax": 2}},
    "moved": {"dft": SMALL, "geopt": {"method": "SQNM", "ncount_cluster_x": 2, "frac_fluct": 0}},
}


@pytest.fixture(scope="module")
def log(tmp_path_factory):
    return partial(real_log, tmp_path_factory.mktemp("logs"), HF, INPUTS)


def asked(question, file):
    answer = answer_from_logs(question, {"log.yaml": file})
    return {result.name: (result.value, result.unit) for result in answer.results}, answer.text


def as_of_version_1_7(file, folder):
    """Without the lines that it did not print yet."""
    text = re.sub(r"(Version Number *:).*", r"\1 1.7.5", file.read_text())
    text = re.sub(r"(?m)^ (Walltime since|BigDFT infocode|Energy \(Hartree\)).*\n", "", text)
    (folder / "old.out").write_text(text)
    return folder / "old.out"


def test_empty_orbitals_that_fell_short_are_told_from_an_scf_that_did(log):
    found = [empty_orbitals_fell_short(log(name).read_text()) for name in ("virtual", "few")]
    assert found == [True, False]


def test_values_are_those_that_pybigdft_reads(log):
    theirs = Logfile(str(log("virtual")))
    *_, homo, lumo = theirs.evals[0][0] * PER_HARTREE["eV"]
    found, text = asked("energy, dipole, forces, HOMO, gap and grid", log("virtual"))
    assert found["energy"] == (theirs.energy, "Ha")
    assert found["dipole"] == (pytest.approx(math.hypot(*theirs.dipole) * 2.5417, 1e-3), "D")
    assert found["force on H2"] == (theirs.forces[1]["H"], "Ha/bohr")
    assert (found["HOMO"][0], found["gap"][0]) == pytest.approx((homo, lumo - homo))
    assert found["hgrid"] == (0.55, "bohr")
    assert re.match(r"From log.yaml \((FH|HF), PBE\):", text)


@pytest.mark.parametrize(
    ("question", "name", "value", "unit"),
    [
        ("did it converge?", "converged", True, ""),
        ("was it run with LDA", "functional", "PBE", ""),
        ("how long is the H-F bond in bohr", "bond F1-H2", pytest.approx(1.73855, 1e-4), "bohr"),
        ("final geometry", "position of H2", pytest.approx([0, 0, 0.92], abs=1e-4), "angstrom"),
        ("how many atoms", "atoms", 2, ""),
    ],
)
def test_wordings(log, question, name, value, unit):
    assert asked(question, log("plain"))[0][name] == (value, unit)


@pytest.mark.parametrize(
    ("question", "words"),
    [
        ("what is the gap", "The log has no gap: that takes empty orbitals"),
        ("the pressure", "The log has no stress"),
        ("what is the atomization energy", "does not answer “atomization energy”"),
        ("is it converged with respect to hgrid", "that takes a study"),
        ("the bond angle", "no atom has two bonds"),
        ("what is the entropy", "“entropy”"),
    ],
)
def test_what_the_log_lacks_is_said_and_nothing_is_given_instead(log, question, words):
    found, text = asked(question, log("plain"))
    assert words in text and found == {}


def test_an_optimisation_gives_its_last_step_and_says_that_it_fell_short(log):
    found, text = asked("energy in eV and the geometry", log("moved"))
    last = Logfile(str(log("moved")))[-1]
    assert found["energy"] == (pytest.approx(last.energy * PER_HARTREE["eV"]), "eV")
    length = math.dist(*(next(iter(atom.values())) for atom in last.astruct["positions"]))
    ends = (found[f"position of {atom}"][0] for atom in ("F1", "H2"))
    assert math.dist(*ends) == pytest.approx(length, abs=2e-4)
    assert "not the values of a converged run" in text


def test_the_first_energy_and_that_per_atom_are_not_the_total(log):
    steps = Logfile(str(log("moved")))
    found, _ = asked("initial energy, and energy per atom", log("moved"))
    assert found["energy at step 1"][0] == steps[0].energy and "energy" not in found
    assert found["energy per atom"][0] == steps[-1].energy / 2


def test_two_logs_give_their_difference(log):
    *energies, difference = answer_from_logs("energy", {"a": log("plain"), "b": log("few")}).results
    assert difference.value == energies[1].value - energies[0].value != 0


def test_an_old_log_is_finished_without_a_walltime(log, tmp_path):
    old = as_of_version_1_7(log("plain"), tmp_path)
    assert is_log(old) and not is_log(log("plain").with_name("plain.yaml"))
    assert diagnose_log(old).text == diagnose_log(log("plain")).text
    found, _ = asked("energy and time", old)
    assert found["energy"] == asked("energy", log("plain"))[0]["energy"]
    assert found["elapsed time"][1] == "s"


def test_an_old_log_can_still_fall_short_or_break_off(log, tmp_path):
    old = as_of_version_1_7(log("few"), tmp_path)
    assert [cause.kind for cause in diagnose_log(old).causes] == ["scf-too-few-iterations"]
    old.write_text(old.read_text().partition(" Atomic Forces")[0])
    assert [cause.kind for cause in diagnose_log(old).causes] == ["interrupted"]
