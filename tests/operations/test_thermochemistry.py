"""Thermochemistry against ASE's, and the checks of a Hessian."""

import ase.build
import ase.units
import numpy as np
import pytest
from ase.thermochemistry import IdealGasThermo
from pytest import approx

from lara_tui.domain.event import Watch
from lara_tui.domain.study import Study
from lara_tui.domain.units import PER_HARTREE, converted
from lara_tui.operations.analyse.ideal_gas import gas_functions, rotational_symmetry
from lara_tui.results.plots import plots
from lara_tui.runtime.system import System
from lara_tui.study.resolve import resolve
from tests.operations.model_bigdft import Springs
from tests.studies.outlines import resolved, run, values
from tests.support import run_to_end

EV, KJ = PER_HARTREE["eV"], PER_HARTREE["kJ/mol"]
R = 8.314462618


@pytest.fixture(autouse=True)
def _in_own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def system_of(atoms, **facts):
    return System("", [(atom.symbol, *atom.position) for atom in atoms], **facts)


def codes(rows):
    return {warning["code"] for row in rows for warning in row.get("warnings", ())}


@pytest.mark.parametrize(("temperature", "pressure"), [(50, 1e-3), (298.15, 1), (2000, 200)])
@pytest.mark.parametrize(
    ("name", "shape", "symmetry", "multiplicity", "modes"),
    [
        ("N", "monatomic", 1, 4, []),
        ("O2", "linear", 2, 3, [1580]),
        ("HCN", "linear", 1, 1, [712, 712, 2097, 3311]),
        ("NH3", "nonlinear", 3, 1, [150, 1627, 1627, 3337, 3444, 3444]),
    ],
)
def test_the_functions_are_ases(name, shape, symmetry, multiplicity, modes, temperature, pressure):
    atoms = ase.build.molecule(name)
    theirs = IdealGasThermo(
        vib_energies=np.array(modes) * ase.units.invcm,
        geometry=shape,
        atoms=atoms,
        symmetrynumber=symmetry,
        spin=(multiplicity - 1) / 2,
    )
    system = system_of(atoms, multiplicity=multiplicity)
    ours = gas_functions(system, atoms.get_masses(), modes, symmetry, temperature, pressure)
    below, at, above = (theirs.get_enthalpy(temperature + d, False) for d in (-0.01, 0, 0.01))
    assert ours["heat"] * EV == approx(at - theirs.get_ZPE_correction(), rel=1e-5)
    assert ours["entropy"] * EV == approx(
        theirs.get_entropy(temperature, pressure * 1e5, False), rel=1e-5
    )
    assert ours["heat capacity"] * EV == approx((above - below) / 0.02, rel=1e-5)


# Entropy and heat capacity at 298.15 K and 1 bar, in J/mol/K (CRC Handbook).
OPEN_SHELLS = {"B": (2, 153.4, 20.8), "C": (3, 158.1, 20.8), "O": (3, 161.1, 21.9)}
OPEN_SHELLS |= {"F": (2, 158.8, 22.7), "Al": (2, 164.6, 21.4), "Si": (3, 168.0, 22.3)}
OPEN_SHELLS |= {"S": (3, 167.8, 23.7), "Cl": (2, 165.2, 21.8), "Br": (2, 175.0, 20.8)}
OPEN_SHELLS |= {"I": (2, 180.8, 20.8), "NO": (2, 210.8, 29.9), "OH": (2, 183.7, 29.9)}
OPEN_SHELLS |= {"CH": (2, 183.0, 29.2), "SH": (2, 195.7, 32.3)}


@pytest.mark.parametrize("name", OPEN_SHELLS)
def test_orbital_degeneracy_gives_the_measured_entropy(name):
    multiplicity, *measured = OPEN_SHELLS[name]
    bonds = {"NO": (1.151, 1904), "OH": (0.970, 3738), "CH": (1.120, 2859), "SH": (1.341, 2696)}
    length, *modes = bonds.get(name, (0,))
    atoms = ase.Atoms(name, [(0, 0, 0), (0, 0, length)][: 1 + len(modes)])
    system = system_of(atoms, multiplicity=multiplicity)
    found = gas_functions(system, atoms.get_masses(), modes, 1, 298.15, 1)
    ours = [converted(found[key], "Ha/K", "J/mol/K") for key in ("entropy", "heat capacity")]
    assert ours == approx(measured, abs=0.4)


SYMMETRY_NUMBERS = {"CO": 1, "CO2": 2, "H2O": 2, "CH3OH": 1, "NH3": 3, "C2H4": 4, "BF3": 6}
SYMMETRY_NUMBERS |= {"C2H6": 6, "C3H4_D2d": 4, "H2O2": 2, "CH4": 12, "C6H6": 12, "C60": 60}


@pytest.mark.parametrize(("name", "expected"), SYMMETRY_NUMBERS.items())
def test_the_symmetry_number_of_an_imperfect_geometry(name, expected):
    atoms = ase.build.molecule(name)
    atoms.rotate(37, (1, 2, 3))
    atoms.rattle(0.005, seed=1)
    assert rotational_symmetry(system_of(atoms), atoms.get_masses()) == expected


def test_an_isotope_lowers_the_symmetry_and_the_zero_point_energy():
    light = values(Springs().run('report(entropy("methane"))'))
    heavy = values(Springs().run('report(entropy(set_isotope("methane", "D", every=False)))'))
    assert (light["symmetry number"], heavy["symmetry number"]) == (12, 3)
    assert heavy["zero-point energy"] < light["zero-point energy"]


def test_temperatures_and_pressures_share_one_hessian():
    model = Springs()
    rows = model.run('report(entropy("water", temperature=[300, 600], pressure=[1, "10 atm"]))')
    low, squeezed, hot, _ = (row["value"] for row in rows if row["name"] == "entropy")
    assert len(model.labels) == 1 + 12
    assert low - squeezed == approx(R * np.log(10.1325))
    assert hot > low


def test_a_reaction_is_the_sum_of_its_species():
    model = Springs(energies={"N2": -19.9, "H2": -1.17, "NH3": -11.73})
    at = "temperature=500, pressure=200"
    n2, h2, nh3 = (
        model.run(f'report(gibbs_energy("{name}", {at}))')[0]["value"]
        for name in ("N2", "H2", "NH3")
    )
    found = values(model.run(f'report(reaction_gibbs_energy(["N2", "H2"], ["NH3"], {at}))'))
    assert found["reaction Gibbs energy"] == approx((2 * nh3 - n2 - 3 * h2) * KJ)
    assert found["reaction energy"] == approx(-0.05 * KJ)
    formed = values(model.run(f'report(formation_gibbs_energy("NH3", {at}))'))
    assert formed["formation Gibbs energy"] == approx(found["reaction Gibbs energy"] / 2)


def test_formation_from_graphite_goes_through_the_free_atom():
    model = Springs(energies={"CH4": -8.07, "C": -5.4, "H2": -1.17})
    step = values(model.run('report(reaction_enthalpy(["C atom", "H2"], ["CH4"]))'))
    formed = values(model.run('report(formation_enthalpy("methane"))'))
    h2 = values(model.run('report(entropy("H2"))'))["entropy"]
    assert formed["formation enthalpy"] == approx(step["reaction enthalpy"] + 716.7)
    assert formed["formation entropy"] == approx(formed["entropy"] - 2 * h2 - 5.7)


def test_a_bond_at_0_k_costs_its_depth_less_the_zero_point_energy():
    model = Springs(energies={"H2": -1.17, "H": -0.5})
    depth = values(model.run('report(bond_dissociation_energy("H2"))'))["bond dissociation energy"]
    zero_point = model.run('report(zero_point_energy("H2"))')[0]["value"]
    assert depth == approx(0.17 * EV)
    for name in ("atomization_enthalpy", "bond_dissociation_enthalpy"):
        rows = model.run(f'report({name}("H2", temperature=0), unit="eV")')
        assert rows[0]["value"] == approx(depth - zero_point)
        assert not any("entropy" in row["name"] for row in rows)


def test_an_acid_and_its_base_agree_and_the_proton_is_an_ideal_gas():
    model = Springs(energies={"HCl": -15.5, "Cl-": -15.0})
    acid = values(model.run('report(gas_phase_acidity("HCl"))'))
    model.rest.clear()
    base = values(model.run('report(proton_affinity("Cl-"))'))
    assert acid["deprotonation energy"] == approx(0.5 * KJ)
    assert base["proton affinity"] == approx(acid["deprotonation enthalpy"])
    assert base["gas-phase basicity"] == approx(acid["gas-phase acidity"], abs=0.5)
    proton = values(model.run('report(entropy("H+"))'))
    assert proton["entropy"] == approx(108.95, abs=0.02)
    assert converted(proton["enthalpy"], "Ha", "kJ/mol") == approx(2.5 * R * 0.29815)


@pytest.mark.parametrize("name", ["water", "formaldehyde"])
def test_the_grids_ripple_is_taken_out(name):
    script = f'report(frequencies("{name}"))'
    smooth, rippled = Springs().run(script), Springs(ripple=0.002).run(script)
    assert rippled[0]["value"][-3:] == approx(smooth[0]["value"][-3:], abs=5)


@pytest.mark.parametrize("name", ["ammonia", "water", "HCN"])
def test_a_steady_net_force_is_not_taken_for_ripple(name):
    script = f'report(frequencies("{name}"))'
    pulled = Springs(ripple=0.002, net=lambda _: np.array([1, -3, -6]) * 1e-4).run(script)
    assert pulled[0]["value"][-2:] == approx(Springs().run(script)[0]["value"][-2:], abs=5)


def test_a_box_that_grows_within_a_pair_of_runs_does_not_mislead_the_fit():
    class Growing(Springs):
        def calculate(self, label, *given):
            label, log = super().calculate(label, *given)
            if label.endswith("O1 moved +z"):
                log.log["Sizes of the simulation domain"]["Grid Spacing Units"][2] += 1
                log.log["Average noise forces"]["y"] += 0.002
                log.astruct["positions"][0]["O"][1] += 0.05
            return label, log

    script = 'report(frequencies("water"))'
    grown = Growing(ripple=0.002).run(script)
    assert grown[0]["value"] == approx(Springs().run(script)[0]["value"], abs=5)


def test_a_correction_that_spoils_the_hessian_is_left_out_with_a_warning():
    script = 'report(ir_intensities("ammonia"))'
    misled = Springs(net=lambda places: 0.02 * (places[0] - places.mean(axis=0))).run(script)
    for name, true in values(Springs().run(script)).items():
        assert values(misled)[name] == approx(true, abs=0.01)
    assert "hessian-not-invariant" in codes(misled)


def test_the_ir_intensity_of_two_opposite_charges():
    reduced_mass = 1.008 * 18.998 / 20.006
    debye_per_angstrom = 0.3 * ase.units.Angstrom / ase.units.Debye
    found = values(Springs().run('report(ir_intensities("HF"))'))
    assert found["IR intensities"] == [
        approx(42.255 * debye_per_angstrom**2 / reduced_mass, rel=1e-3)
    ]


WHOLE = 'method(input={"dft.disablesym": True})\n'


def turned(name):
    atoms = ase.build.molecule(name)
    atoms.rotate(37, (1, 2, 3))
    rows = "\\n".join(f"{atom.symbol} {atom.x:.6f} {atom.y:.6f} {atom.z:.6f}" for atom in atoms)
    return f'coordinates("{rows}")'


@pytest.mark.parametrize(
    ("system", "runs"),
    [
        ('"ammonia"', 8),
        ('"methane"', 4),
        ('"CO2"', 8),
        ('set_isotope("methane", "D", every=False)', 4),
        (turned("C6H6"), 4),
        (turned("CH3OH"), 22),
        (turned("HCN"), 6),
        (turned("C3H4_D2d"), 8),
        ('set_distance("ammonia", 1.022, atoms=(1, 2))', 18),
        ('molecule("CH3")', 24),
    ],
    ids=lambda given: str(given)[:24],
)
def test_symmetry_saves_runs_and_changes_no_mode_or_intensity(system, runs):
    script, few, every = f"report(ir_intensities({system}))", Springs(), Springs()
    found, whole = values(few.run(script)), values(every.run(WHOLE + script))
    assert len(few.labels) == 1 + runs
    assert set(few.labels) <= set(every.labels)
    (call,) = (c for c in resolved(script).all_calls() if c.species)
    assert call.species[0].count == 1 + runs
    stiff = np.array(whole["frequencies"]) > 300  # springs alone do not resist some bends
    for name, tolerance in (("frequencies", 1), ("IR intensities", 0.05)):
        assert np.array(found[name])[stiff] == approx(np.array(whole[name])[stiff], abs=tolerance)


def test_a_field_leaves_no_displacement_out():
    model = Springs()
    model.run('report(frequencies("methane", input={"dft.elecfield": (0, 0, 0.01)}))')
    assert len(model.labels) == 1 + 30


def test_forces_that_lack_the_symmetry_of_the_atoms_are_a_warning():
    stiffness = np.full((5, 5, 1), 0.3)
    assert codes(Springs(stiffness).run('report(frequencies("methane"))')) == set()
    stiffness[0, 2] = stiffness[2, 0] = 0.6
    assert codes(Springs(stiffness).run('report(frequencies("methane"))')) == {
        "hessian-not-symmetric"
    }


@pytest.mark.parametrize("length", [1.06, 1.16, 1.27])
def test_the_ripple_of_two_like_atoms_is_found_though_it_has_no_net_force(length):
    script = f'report(frequencies(set_distance("O2", {length})))'
    weak, strong = (Springs(ripple=size, periods=2).run(script) for size in (0.0003, 0.005))
    assert "hessian-not-invariant" in codes(strong) - codes(weak)


def test_a_spectrum_has_a_band_of_the_right_place_width_and_area():
    found = values(Springs().run('report(ir_spectrum("HF", line_width=12))'))
    x, y = np.array(found["wavenumbers"]), np.array(found["IR spectrum"])
    assert x[y.argmax()] == approx(found["frequencies"][0], abs=1)
    assert np.ptp(x[y > y.max() / 2]) == approx(12, abs=2.1)
    assert np.trapezoid(y, x) == approx(found["IR intensities"][0], rel=0.01)


def test_a_strong_ripple_is_a_warning_on_all_that_rests_on_it():
    script = 'report(2 * pick(frequencies("water"), "zero-point energy"), energy("N2"))'
    assert codes(Springs(ripple=0.002).run(script)) == set()
    doubled, energy = Springs(ripple=0.1).run(script)
    assert "hessian-not-invariant" in codes([doubled])
    assert codes([energy]) == set()


def test_a_saddle_point_has_frequencies_but_no_thermochemistry():
    assert codes(Springs(stiffness=-0.3).run('report(frequencies("H2"))')) == {"imaginary-mode"}
    assert codes(Springs(stiffness=-0.3).run('report(frequencies("H2", relax=False))')) == set()
    failed, modes = Springs(stiffness=-0.3).run('report(entropy("H2"))')
    assert failed["value"] is None and "not at a minimum" in failed["error"]
    assert modes["value"][0] < 0
    assert codes(Springs(stiffness=-1e-5).run('report(entropy("H2"))')) == {"imaginary-mode"}


@pytest.mark.parametrize(
    ("call", "asked"),
    [
        ('entropy("water", temperature=0)', "at 0 K"),
        ('gibbs_energy(crystal("Si"))', "has a cell"),
        ('formation_enthalpy("methane", temperature=500)', "graphite"),
        ('formation_enthalpy("OH-")', "charged"),
        ('reaction_enthalpy(["water"], [set_isotope("water", "18O")])', "isotopes"),
        ('proton_affinity("CO")', "Which atom"),
        ('gas_phase_acidity("water", solvent="water")', "gas phase only"),
        ('bond_dissociation_energy("methanol")', "Which bond"),
    ],
)
def test_what_has_no_answer_is_asked_about(call, asked):
    (question,) = resolve(Study(script=f"report({call})", folders=(".",))).questions
    assert asked in question.text


def test_h2_with_the_real_bigdft_and_a_warning_that_becomes_a_finding(service):
    script = """
        method(functional="LDA", hgrid=0.5, crmult=3, frmult=5)
        short = set_distance("H2", 0.7)
        report(entropy(short, relax=False, temperature=[298.15, 500]))
        report(ir_spectrum(short, relax=False))
    """
    done = run_to_end(service, service.studies.plan(script, Watch()))
    warned = [finding.code for finding in done.findings if finding.severity != "note"]
    assert (done.status, warned) == ("done", ["run.not-stationary"])
    measured = 130.68 + 2 * R * np.log(0.7 / 0.751)  # for the shorter bond
    assert done.results[0].value == approx(measured, abs=0.2)
    assert [plot.title for plot in plots(done, None)][:2] == ["IR intensities", "IR spectrum"]


def test_each_change_among_the_species_of_hydrogen_with_the_real_bigdft(tmp_path):
    """They share the runs of H and H2. The values are measured ones, in kJ/mol or J/mol/K."""
    per_kelvin = {
        'heat_capacity("H2")': approx(28.8, abs=0.5),
        'reaction_entropy(["H"], ["H2"])': approx(130.7 - 2 * 114.7, abs=0.6),
    }
    measured = {
        **per_kelvin,
        'zero_point_energy("H2")': approx(26.1, abs=2),
        'zero_point_energy(set_isotope("H2", "D", every=True))': approx(18.5, abs=2),
        'enthalpy("H2") - gibbs_energy("H2")': approx(0.29815 * 130.7, abs=0.2),
        'atomization_enthalpy("H2")': approx(436.0, abs=30),
        'atomization_gibbs_energy("H2")': approx(406.6, abs=30),
        'bond_dissociation_energy("H2")': approx(458.0, abs=30),
        'bond_dissociation_enthalpy("H2")': approx(436.0, abs=30),
        'reaction_enthalpy(["H"], ["H2"])': approx(-436.0, abs=30),
        'reaction_gibbs_energy(["H"], ["H2"])': approx(-406.6, abs=30),
        'formation_enthalpy("H")': approx(218.0, abs=15),
        'formation_gibbs_energy("H")': approx(203.3, abs=15),
        'proton_affinity("He")': approx(177.8, abs=25),
        'gas_phase_acidity("H2")': approx(1649, abs=60),
    }
    script = """method(pseudopotential="built-in", hgrid=0.5, crmult=4.5, frmult=4)
method(gnrm_cv=1e-4, force_tolerance=0.005)
"""
    for number, call in enumerate(measured):
        unit = "J/mol/K" if call in per_kelvin else "kJ/mol"
        script += f'report({call}, name="{number}", unit="{unit}")\n'
    found = {row["name"].split()[0]: row["value"] for row in run(script, tmp_path)}
    assert {call: found[str(number)] for number, call in enumerate(measured)} == measured
