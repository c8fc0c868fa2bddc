"""The finer points of the physics rules, on records made by hand. Whole scripts are in the set."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lara_tui.domain.record import Calculation, Call, Combination, Probe, Record
from lara_tui.domain.setting import Setting
from lara_tui.domain.structure import Structure
from lara_tui.structures.catalogue import entries
from lara_tui.structures.crystals import crystal
from lara_tui.structures.files import read_structure
from lara_tui.structures.named import molecule
from lara_tui.validate.physics.rules import check_physics
from tests.support import to_posinp

BOHR = 0.529177


def run(system, mpol=0, more=None, **dft):
    structure = molecule(system).structure if isinstance(system, str) else system
    dft = {"ixc": "PBE", "hgrids": 0.4, **({"nspin": 2, "mpol": mpol} if mpol else {}), **dft}
    input = {"dft": dft, "posinp": to_posinp(structure), **(more or {})}
    return Calculation(name=structure.formula, input=input, structure=structure, line=1)


def alarms(*calculations, weights=(), calls=(), **stated):
    sums = [Combination(terms=dict(enumerate(weights)))] if weights else []
    settings = [Setting(name=name, value=value, origin="stated") for name, value in stated.items()]
    record = Record(calculations=calculations, combinations=sums, calls=calls)
    return {
        finding.code for finding in check_physics(record, settings) if finding.severity != "note"
    }


def scaled(structure, factor):
    return structure.replace(
        positions=tuple(tuple(x * factor for x in p) for p in structure.positions),
        cell=tuple(size and size * factor for size in structure.cell),
    )


def mesh(*points):
    return {"kpt": {"method": "mpgrid", "ngkpt": list(points)}}


def test_no_stored_geometry_is_called_wrong():
    stored = [entry.names[0] for entry in entries() if entry.collection != "smiles"]
    solids = [crystal(name).structure for name in ("Si", "Na", "NaCl", "rutile", "graphite", "Ar")]
    for system in (*stored, *solids):
        assert not {code for code in alarms(run(system)) if code.startswith("geometry")}, system


@pytest.mark.parametrize("factor", [BOHR, 1 / BOHR])
@pytest.mark.parametrize(
    "name", ["H2", "N2", "F2", "HCl", "LiH", "water", "CO2", "benzene", "water dimer", "Si", "MgO"]
)
def test_wrong_units_are_named_in_both_directions(name, factor):
    found = crystal(name) if name in ("Si", "MgO") else molecule(name)
    assert "geometry.units" in alarms(run(scaled(found.structure, factor)))


def test_a_scan_that_never_reaches_a_bond_is_in_the_wrong_units():
    curve = [scaled(molecule("N2").structure, factor) for factor in (0.9, 1, 1.1)]
    assert alarms(*map(run, curve)) == set()
    assert "geometry.units" in alarms(*(run(scaled(point, BOHR)) for point in curve))


def test_a_stated_distance_is_deliberate_until_the_atoms_overlap():
    hydrogen = molecule("H2").structure
    assert alarms(run(scaled(hydrogen, 0.55)), distance=0.41) == set()
    assert alarms(run(scaled(hydrogen, 0.1)), distance=0.07) == {"geometry.too-close"}


def test_one_clash_is_found_among_ten_thousand_atoms():
    grid = [(1.5 * x, 1.5 * y, 1.5 * z) for x in range(22) for y in range(22) for z in range(22)]
    block = Structure(symbols=("C",) * (len(grid) + 1), positions=(*grid, (32.9, 0, 0)))
    assert alarms(run(block)) == set()
    assert alarms(run(block.replace(cell=(33, 33, 33)))) == {"geometry.too-close"}


def test_a_stated_spin_state_covers_the_molecule_but_not_its_atoms():
    assert alarms(run("O2"), multiplicity=1) == set()
    assert alarms(run("O2"), multiplicity=3) == {"spin.open-shell"}
    assert alarms(run("O2"), run("O"), weights=(-1, 2), multiplicity=1) == {"spin.open-shell"}
    assert alarms(run("O2"), run("O", 2), weights=(-1, 2), multiplicity=1) == set()


def test_a_molecule_in_a_box_keeps_its_spin_and_a_smeared_metal_needs_none():
    assert alarms(run(molecule("O2").structure.replace(cell=(9, 9, 9)))) == {"spin.open-shell"}
    aluminium = molecule("Al").structure.replace(cell=(2.7, 2.7, 2.7))
    assert alarms(run(aluminium, more={"import": "mixing"})) == set()
    assert alarms(run(aluminium)) == {"scf.metal-without-smearing"}


def test_an_atom_that_only_lends_its_support_functions_needs_no_spin():
    assert alarms(run("C", more={"import": "linear"})) == {"spin.open-shell"}
    assert alarms(run("C", more={"import": "linear", "lin_general": {"output_wf": 1}})) == set()


def test_the_name_of_a_refused_calculation_can_be_used_again():
    first, second = (run("H2", hgrids=h).replace(options={"skip": True}) for h in (0.4, 0.45))
    assert alarms(first, second) == {"calculator.name-reused"}
    assert alarms(first.replace(probe=Probe(reached="nothing", error="No.")), second) == set()


def test_separate_sums_may_have_separate_settings():
    runs = (run("N2"), run("N", 3), run("N2", hgrids=0.45), run("N2", 1, hgrids=0.45, qcharge=1))
    sums = [Combination(terms={0: -1, 1: 2}), Combination(terms={2: -1, 3: 1})]
    assert check_physics(Record(calculations=runs, combinations=sums)) == []


def test_binding_to_a_slab(data):
    whole = read_structure(data / "anatase_water.xyz")
    slab, water = whole.subset(range(288)), whole.subset(range(288, 291))
    sampled, weights = mesh(1, 1, 2), (1, -1, -1)
    bound = run(whole, more=sampled)
    assert alarms(bound, run(slab, more=sampled), run(water), weights=weights) == set()
    assert alarms(bound, run(slab), run(water), weights=weights) == {"energies.kpoints"}
    assert alarms(bound, run(slab, more=sampled), weights=(1, -1)) == {"energies.stoichiometry"}
    cluster = run(slab.replace(cell=(None,) * 3), more=sampled)
    assert alarms(bound, cluster, run(water), weights=weights) == {"energies.boundary"}
    assert alarms(bound, cluster, run(water)) == {"energies.boundary"}
    free = run(water.replace(cell=(None,) * 3), more=sampled, dispersion=0)
    assert alarms(bound, run(slab, more=sampled), free, weights=weights) == set()


def test_a_mesh_across_the_vacuum_of_a_periodic_box():
    sheet = crystal("graphene").structure
    boxed = sheet.replace(cell=(sheet.cell[0], 15, sheet.cell[2]))
    assert alarms(run(boxed, more=mesh(4, 4, 1))) == {"kpoints.vacuum-axis"}
    assert alarms(run(boxed, more=mesh(4, 1, 4))) == alarms(run(sheet, more=mesh(2, 2, 2))) == set()


def test_cohesive_energy_in_any_unit():
    solid, atom = run(crystal("Si").structure, more=mesh(4, 4, 4)), run("Si", 2)
    assert alarms(solid, atom, weights=(27.2 / 8, -27.2)) == set()
    assert alarms(solid, atom, weights=(27.2 / 2, -27.2)) == {"energies.stoichiometry"}


def test_a_lone_atom_needs_no_dispersion_but_a_monomer_does():
    assert alarms(run("H2", dispersion=5), run("H", 1), weights=(1, -2)) == set()
    dimer = run("water dimer", dispersion=5)
    assert alarms(dimer, run("water"), weights=(1, -2)) == {"energies.dispersion"}


def test_spellings_of_one_setting_agree():
    whole = run("H2", ixc=11, hgrids=[0.4] * 3, rmult=[5.0, 8.0])
    assert alarms(whole, run("H", 1), weights=(1, -2)) == set()


def test_a_functional_comparison_may_not_borrow_atoms_from_the_other_functional():
    runs = (run("H2"), run("H", 1), run("H2", ixc="LDA"), run("H", 1, ixc="LDA"))
    assert alarms(*runs, weights=(1, -2, -1, 2)) == set()
    assert alarms(runs[2], runs[1], weights=(1, -2)) == {"energies.functional"}


@pytest.mark.parametrize(
    ("more", "code"),
    [
        ({"psppar.h": {"Pseudopotential XC": 11}}, "psp.ignored"),
        ({"psppar.H": "title\n1 1 0\n10 1 0 0 2001 0\n"}, "psp.functional-mismatch"),
        ({"mix": {"tel": 0.01}}, "scf.smearing-ignored"),
        ({"dft": {"gnrm_cv": 0.1}}, "scf.loose-threshold"),
        ({"dft": {"qcharge": 2}}, "spin.no-electrons"),
        ({"dft": {"nspin": 2, "mpol": 4}}, "spin.impossible"),
        ({"dft": {"nspin": 2, "mpol": 2}}, "spin.excited-state"),
        ({"dft": {"rmult": [8, 5]}}, "grid.small-radius"),
    ],
)
def test_other_slips(more, code):
    assert alarms(run("H2", more=more)) == {code}


def test_slips_in_a_solid():
    silicon = crystal("Si").structure
    hybrid = mesh(2, 2, 2) | {"psppar.Si": {"Pseudopotential XC": 11}}
    assert alarms(run(silicon, more=hybrid, ixc="PBE0")) == {"xc.hybrid-kpoints"}
    assert alarms(run(silicon, more={"kpt": {"method": "mpgrid"}})) == {"kpoints.no-mesh"}
    skewed = Call(function="UnitCell.get_posinp", arguments={}, facts={"orthogonal": False})
    assert alarms(run(silicon), calls=[skewed]) == {"call.cell-skewed"}


def test_positions_that_cannot_be_judged_do_not_pass():
    posinp = {"abc": [[5, 0, 0], [2, 5, 0], [0, 0, 5]], "positions": [{"He": [0, 0, 0]}]}
    assert alarms(Calculation(name="", input={"posinp": posinp})) == {"structure.non-orthogonal"}


def test_a_slip_in_a_long_loop_is_reported_briefly():
    scan = [run("H2", hgrids=1 + step / 100) for step in range(50)]
    findings = check_physics(Record(calculations=scan))
    assert len(findings) == 3
    assert "47 more" in findings[-1].message


JUNK = st.recursive(
    st.none() | st.booleans() | st.integers(-3, 3) | st.floats() | st.sampled_from(["", "fast"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.just("x"), inner),
    max_leaves=4,
)
KEYS = {
    "dft": ("hgrids", "rmult", "ixc", "nspin", "mpol", "qcharge", "itermax", "elecfield"),
    "kpt": ("method", "ngkpt"),
    "mix": ("iscf", "tel"),
    "psolver": ("environment",),
    "psppar.H": ("Pseudopotential XC", "No. of Electrons"),
}
SECTIONS = {
    name: JUNK | st.dictionaries(st.sampled_from(keys), JUNK) for name, keys in KEYS.items()
}


@given(st.fixed_dictionaries({}, optional=SECTIONS), st.sampled_from([None, 8.0]))
def test_nonsense_in_an_input_is_left_for_bigdft_to_refuse(junk, side):
    hydrogen = molecule("H2").structure.replace(cell=(side,) * 3)
    found = alarms(run(hydrogen, more=junk), run("H", 1), weights=(1, -2))
    assert all(code.count(".") == 1 for code in found)
