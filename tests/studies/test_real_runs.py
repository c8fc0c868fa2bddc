"""Every task's workflow, run by the real BigDFT in a Python that cannot import LARA."""

import numpy as np
import pytest
from pytest import approx

from lara_tui.bigdft.functionals import FUNCTIONALS
from lara_tui.domain.result import Result
from lara_tui.domain.units import BOHR_IN_ANGSTROM, PER_HARTREE
from tests.studies.outlines import COARSE, H2_DISTANCE, bulk, run, run_python, study, system, values
from tests.support import LONG

EV = PER_HARTREE["eV"]
TINY = {"hgrid": 0.5, "crmult": 3, "frmult": 5}

PLAIN = """
from BigDFT.Calculators import SystemCalculator

def energy(name, distance=None, **dft):
    atoms = [{"H": [0, 0, 0]}] + ([{"H": [0, 0, distance]}] if distance else [])
    inp = {"dft": {"ixc": "PBE", "hgrids": 0.45, "rmult": [4, 6], **dft}}
    posinp = {"units": "bohr", "positions": atoms}
    return SystemCalculator().run(name=name, input=inp, posinp=posinp).energy
"""


@pytest.fixture
def plain(tmp_path_factory):
    """Energies of H and H2 from a separate script, which uses nothing that LARA writes."""
    return lambda code: run_python(f"{PLAIN}\nanswer = {code}", tmp_path_factory.mktemp("plain"))


def test_h2_with_bigdft_defaults_and_a_rerun_that_resumes(tmp_path, reference):
    h2 = study("single_point", "H2", distance=1.5 * BOHR_IN_ANGSTROM, functional="LDA", hgrid=0.45)
    expected = [
        {
            "name": "energy",
            "value": approx(reference["energy_h2_lda_default"], abs=1e-7),
            "unit": "Ha",
            "calculations": ["H2_at_0_7938"],
        }
    ]
    assert run(h2, tmp_path) == expected
    (log,) = tmp_path.glob("H2*/log-H2*.yaml")
    written = log.stat().st_mtime_ns
    assert run(h2, tmp_path) == expected
    assert log.stat().st_mtime_ns == written


@LONG
def test_properties_of_water(tmp_path, reference):
    wanted = ["gap", "energy", "dipole", "forces", "homo", "orbitals", "dos"]
    results = run(study("single_point", "water", properties=wanted, crmult=5), tmp_path)
    found = values(results)
    first = Result(**results[0])
    assert (first.name, first.unit, first.calculations) == ("HOMO-LUMO gap", "eV", ("H2O",))
    assert first.warnings == ()
    assert found["HOMO-LUMO gap"] == approx(reference["gap_h2o_virt"], abs=2e-3)
    assert found["energy"] == approx(reference["energy_h2o"], abs=1e-8)
    assert found["dipole"] == approx(reference["h2o_dipole"], abs=1e-3)
    assert found["max force"] == approx(reference["h2o_fmax"], abs=1e-6)
    assert found["forces"][0] == approx(reference["h2o_forces"][0]["O"], abs=1e-6)
    assert found["HOMO"] == approx(reference["h2o_homo"], abs=2e-3)
    assert len(found["orbital energies"]) == 6
    step = found["dos energies"][1] - found["dos energies"][0]
    assert sum(found["density of states"]) * step == approx(12, abs=0.01)


@LONG
def test_a_gap_whose_empty_orbitals_did_not_converge_has_a_warning(tmp_path):
    method = 'method(hgrid=0.55, crmult=3.5, gnrm_cv=1e-3, input={"dft.itermax_virt": 2})'
    gap, energy = run(f'{method}\nreport(gap("HF"), energy("HF"))', tmp_path)
    assert [each["code"] for each in gap["warnings"]] == ["empty-orbitals"]
    assert "warnings" not in energy


@LONG
def test_a_crash_whose_error_file_is_no_yaml_names_its_folder(tmp_path):
    """BigDFT stops on a periodic axis with so few grid points."""
    cell = 'coordinates("He 0 0 0", boundary="periodic", cell=2.0)'
    with pytest.raises(RuntimeError, match="BigDFT failed on He"):
        run(f"report(energy({cell}, hgrid=0.35, kpoints=2))", tmp_path)


def test_gap_of_h2_although_the_virtual_solver_cannot_do_it(tmp_path):
    h2 = study("single_point", "H2", properties=["gap"], distance=0.74, hgrid=0.5, crmult=5)
    assert 10 < run(h2, tmp_path)[0]["value"] < 12.5


@LONG
def test_atomization_of_water(tmp_path, reference):
    (result,) = run(study("atomization", "water", hgrid=0.4, unit="kcal/mol"), tmp_path)
    assert result["value"] == approx(reference["atomization_h2o_nlcc"], abs=0.01)
    assert sorted(log.stem for log in tmp_path.glob("*/log-*.yaml")) == [
        "log-H",
        "log-H2O",
        "log-O",
    ]


@LONG
def test_binding_of_the_water_dimer(tmp_path, reference):
    (result,) = run(study("binding", "water dimer", unit="kcal/mol"), tmp_path)
    assert result["value"] == approx(reference["dimer_binding"], abs=0.005)


@LONG
def test_solvation_of_water(tmp_path, reference):
    (result,) = run(study("solvation", "water", unit="kcal/mol"), tmp_path)
    assert result["value"] == approx(reference["h2o_solvation"], abs=0.005)


def test_ionisation_of_h2(tmp_path, reference):
    (result,) = run(study("ionisation", "H2", distance=H2_DISTANCE, **COARSE), tmp_path)
    difference = reference["energy_t_odd_ok"] - reference["energy_t_base"]
    assert (result["value"], result["unit"]) == (approx(difference * EV, abs=1e-4), "eV")


@LONG
def test_electron_affinity_of_h(tmp_path, plain):
    (result,) = run(study("electron_affinity", "H", unit="Ha", **COARSE), tmp_path)
    expected = plain('energy("atom", nspin=2, mpol=1) - energy("anion", qcharge=-1)')
    assert result["value"] == approx(expected, abs=1e-6)


def test_spin_gap_of_h2(tmp_path, plain, reference):
    (result,) = run(study("spin_gap", "H2", distance=H2_DISTANCE, unit="Ha", **COARSE), tmp_path)
    expected = plain('energy("triplet", 1.4, nspin=2, mpol=2)') - reference["energy_t_base"]
    assert result == {
        "name": "spin gap (triplet - singlet)",
        "value": approx(expected, abs=1e-6),
        "unit": "Ha",
        "calculations": ["H2_at_0_7408_singlet", "H2_at_0_7408_triplet"],
    }


@LONG
def test_reaction_is_balanced_before_it_is_run(tmp_path, plain):
    atom, molecule = system("H", coefficient=-1), system("H2", coefficient=1)
    (result,) = run(study("reaction", atom, molecule, unit="Ha", **COARSE), tmp_path)
    bond = np.linalg.norm(np.subtract(*molecule.structure.positions)) / BOHR_IN_ANGSTROM
    expected = plain(f'energy("h2", {bond}) - 2 * energy("h", nspin=2, mpol=1)')
    assert result["value"] == approx(expected, abs=1e-6)


@LONG
def test_optimisation_then_frequencies_of_h2(tmp_path, plain):
    then = study("frequencies", "H2")
    results = run(study("optimisation", "H2", length_unit="bohr", then=then, **COARSE), tmp_path)
    bond = values(results)["distance H1-H2"]
    shifts = [-0.04, 0, 0.04]
    energies = plain(
        f"[energy(f'p{{i}}', {bond} + x, gnrm_cv=1e-6) for i, x in enumerate({shifts})]"
    )
    half_curvature, slope, _ = np.polyfit(shifts, energies, 2)
    assert slope == approx(0, abs=1e-3)
    expected = (2 * half_curvature / (1.008 / 2 * 1822.888)) ** 0.5 * PER_HARTREE["cm-1"]
    assert (results[0]["name"], results[0]["unit"]) == ("frequencies", "cm-1")
    assert results[0]["value"] == [approx(expected, rel=0.02)]


def test_bond_scan_gives_the_equilibrium_distance_first(tmp_path):
    scan = {"distance": [0.70, 0.75, 0.80, 0.85]}
    first, *points = run(
        study("single_point", "H2", properties=["geometry"], scans=scan, **COARSE), tmp_path
    )
    assert (first["name"], first["value"]) == ("equilibrium distance", approx(0.75, abs=0.01))
    assert [point["at"]["distance"] for point in points] == scan["distance"]


@LONG
def test_equation_of_state_of_silicon(tmp_path, reference):
    from ase.eos import EquationOfState
    from ase.units import GPa

    constants = [5.431, 5.53, 5.63, 5.7]
    scan = {"lattice_constant": constants}
    silicon = study("equation_of_state", bulk("Si", 5.431), hgrid=0.45, kpoints=[1], scans=scan)
    size, modulus, _, *points = run(silicon, tmp_path)
    assert points[0]["value"] == approx(reference["energy_si8_gamma"], abs=1e-5)
    energies = [point["value"] * EV for point in points]
    volume, _, stiffness = EquationOfState(np.power(constants, 3), energies, "birchmurnaghan").fit()
    assert (size["name"], size["value"]) == (
        "lattice constant",
        approx(volume ** (1 / 3), abs=1e-3),
    )
    assert (modulus["value"], modulus["unit"]) == (approx(stiffness / GPa, rel=0.01), "GPa")


def test_a_metal_converges_with_its_derived_smearing(tmp_path):
    aluminium = study("single_point", bulk("Al", 4.05), hgrid=0.55, kpoints=[1])
    assert run(aluminium, tmp_path)[0]["value"] == approx(-8.0596, abs=2e-3)


def test_structure_questions_run_no_calculation(tmp_path):
    measures = ["centre_of_mass", "centroid", "distances", "angles", "electron_count"]
    found = values(run(study("structure", "water", measures=measures), tmp_path))
    assert found["centre of mass"] == approx([0, 0, 0.05167], abs=1e-4)
    assert found["centroid"] == approx([0, 0, -0.2737], abs=1e-4)
    assert found["distance O1-H2"] == approx(0.9578, abs=1e-4)
    assert found["angle H2-O1-H3"] == approx(104.48, abs=0.01)
    assert (found["electrons"], found["valence electrons"]) == (10, 8)
    assert not list(tmp_path.glob("*/log-*"))


@LONG
def test_adaptive_scan_stops_at_a_value_that_a_finer_grid_confirms(tmp_path, plain):
    settings = {"distance": H2_DISTANCE, "crmult": 4, "frmult": 6, "tolerance": 5e-4}
    scan = {"hgrid": [0.25, 0.3, 0.35, 0.4, 0.45, 0.55]}
    final, converged, hgrid, *points = run(
        study("single_point", "H2", scans=scan, **settings), tmp_path
    )
    assert converged["value"] is True
    assert points[0]["at"] == {"hgrid": 0.55}
    assert points[-1]["at"]["hgrid"] == hgrid["value"] > 0.25
    assert final["value"] == approx(plain('energy("fine", 1.4, hgrids=0.25)'), abs=5e-4)


@LONG
def test_every_offered_functional_runs_and_is_its_own(tmp_path):
    scan = {"functional": [functional.name for functional in FUNCTIONALS]}
    energies = [
        point["value"] for point in run(study("single_point", "H2", scans=scan, **TINY), tmp_path)
    ]
    assert len({round(energy, 6) for energy in energies}) == len(FUNCTIONALS)
    assert all(-1.19 < energy < -1.10 for energy in energies)


def test_hybrid_matches_the_reference(tmp_path, reference):
    h2 = study("single_point", "H2", functional="PBE0", distance=H2_DISTANCE, **COARSE)
    assert run(h2, tmp_path)[0]["value"] == approx(reference["energy_t_PBE0_pspxc"], abs=1e-6)


def test_dispersion_takes_effect(tmp_path):
    scan = {"dispersion": ["none", "d2", "d3"]}
    none, d2, d3 = run(study("single_point", "H2", distance=3.0, scans=scan, **TINY), tmp_path)
    # Grimme's D2 for two H atoms with PBE: s6 0.75, C6 2.428 au, R0 2.002 angstrom.
    expected = -0.75 * 2.428 / (3.0 / BOHR_IN_ANGSTROM) ** 6 / (1 + np.exp(-20 * (3.0 / 2.002 - 1)))
    assert d2["value"] - none["value"] == approx(expected, rel=0.01)
    assert d3["value"] - none["value"] < -1e-5


def test_linear_scaling_takes_effect(tmp_path, reference):
    h2 = study("single_point", "H2", linear_scaling=True, distance=H2_DISTANCE, **COARSE)
    assert run(h2, tmp_path)[0]["value"] == approx(reference["energy_t_base"], abs=5e-3)
    (log,) = tmp_path.glob("*/log-*.yaml")
    assert "support function optimization" in log.read_text()


@pytest.mark.parametrize(
    ("recipe", "settings", "message"),
    [
        ("single_point", {"itermax": 2}, "The SCF of H2 did not converge"),
        ("single_point", {"itermax": 3, "smearing": 0.001}, "The SCF of H2 did not converge"),
        ("optimisation", {"max_steps": 2, "distance": 1.0}, "ended above its force tolerance"),
        ("single_point", {"input.dft.no_such_key": 1}, "BigDFT failed on H2"),
    ],
)
def test_a_bad_calculation_stops_the_workflow(tmp_path, recipe, settings, message):
    with pytest.raises(RuntimeError, match=message):
        run(study(recipe, "H2", **settings, **TINY), tmp_path)


@LONG
def test_a_molecule_with_smearing_ends_when_its_density_is_steady(tmp_path):
    smeared = run('report(energy("H2", hgrid=0.55, smearing=0.01))', tmp_path)[0]["value"]
    assert smeared == pytest.approx(
        run('report(energy("H2", hgrid=0.55))', tmp_path)[0]["value"], abs=1e-4
    )
