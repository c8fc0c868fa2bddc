"""Bands, inversions, rotations and relaxed scans on surfaces whose barriers are known."""

import re
from pathlib import Path

import numpy as np
import pytest
from ase import Atoms
from ase.build import add_adsorbate, fcc100
from ase.calculators.emt import EMT
from ase.constraints import FixAtoms
from ase.io import write
from ase.optimize import BFGS
from pytest import approx
from scipy.optimize import minimize_scalar

from lara_tui.domain.study import Study
from lara_tui.study.resolve import resolve
from tests.conftest import DATA
from tests.operations import model_molecules as model
from tests.operations.model_bigdft import Springs
from tests.operations.model_surface import Formula, Gridded, Surface
from tests.studies.outlines import resolved, values

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")


@pytest.fixture(autouse=True)
def _in_own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def on(energy):
    return Surface(lambda: Formula(energy))


def codes(rows):
    return {warning["code"] for row in rows for warning in row.get("warnings", ())}


def in_line(*places, multiplicity=2):
    atoms = "\\n".join(f"H 0 0 {z}" for z in places)
    return f'coordinates("{atoms}", multiplicity={multiplicity})'


EXCHANGE = f"{in_line(0, 0.742, 3.5)}, {in_line(0, 2.758, 3.5)}"


def line(*places):
    return model.leps(Atoms("H3", [(0, 0, z) for z in places]))


@pytest.mark.parametrize("images", [3, 4])
def test_a_band_climbs_to_the_symmetric_saddle(images):
    rows = on(model.leps).run(f"report(neb({EXCHANGE}, {images}, relax=False))")
    found, top = values(rows), minimize_scalar(lambda r: line(-r, 0, r), (0.8, 1.1))
    assert found["barrier"] == approx(top.fun - line(0, 0.742, 3.5), abs=0.003)
    assert found["saddle distance H1-H2"] == approx(top.x, abs=0.02)
    assert found["saddle distance H2-H3"] == approx(top.x, abs=0.02)
    assert found["imaginary mode"] < -500 and min(found["saddle frequencies"][1:]) > 0
    assert (len(found["path energies"]), codes(rows)) == (images + 2, set())


def test_a_band_that_runs_out_of_steps_says_so_and_has_no_saddle():
    rows = on(model.leps).run(f"report(neb({EXCHANGE}, 2, relax=False, max_steps=1))")
    assert codes(rows) == {"band-not-converged"}
    assert not {"imaginary mode", "saddle positions"} & values(rows).keys()


def stretch(energy, start, end, more):
    """A band along the bond of H2."""
    ends = f"{in_line(0, start, multiplicity=1)}, {in_line(0, end, multiplicity=1)}"
    return on(lambda atoms: energy(atoms.get_distance(0, 1))).run(f"report(neb({ends}, {more}))")


def test_the_barriers_of_an_uneven_path_differ_by_its_reaction_energy():
    def energy(bond):
        return model.double_well(bond - 1.1, tilt=0.2)

    found = values(stretch(energy, 0.75, 1.4, "3"))
    bonds = np.linspace(0.6, 1.6, 3001)
    left, middle, right = np.split(energy(bonds), [1000, 2000])
    first, top, last = left.min(), middle.max(), right.min()
    assert found["barrier"] == approx(top - first, abs=1e-3)
    assert found["reverse barrier"] == approx(top - last, abs=1e-3)
    assert found["reaction energy"] == approx(last - first, abs=1e-3) and last > first


@pytest.mark.parametrize(
    ("energy", "end", "more", "code"),
    [
        (lambda r: (r - 0.7) ** 2, 1.5, "2, relax=False", "top-at-end"),
        (lambda r: -0.2 * np.cos((r - 0.7) * 2 * np.pi / 0.6), 1.9, "7", "intermediate"),
        (lambda r: model.double_well((r - 1.55) * 0.4), 2.5, "3", None),
        (lambda r: model.double_well((r - 2.1) * 0.6), 2.7, "3", "bonds-changed"),
    ],
)
def test_a_path_that_is_not_one_step_between_its_ends_is_a_warning(energy, end, more, code):
    assert codes(stretch(energy, 0.7, end, more)) == {code} - {None}


def test_two_ends_that_relax_to_one_structure_have_no_barrier():
    with pytest.raises(RuntimeError, match="relax to one structure"):
        stretch(lambda r: 10 * (r - 0.75) ** 2, 0.6, 0.9, "3")


def test_an_adatom_hops_across_the_cells_edge_over_the_bridge():
    def relaxed(site, offset=None):
        slab = fcc100("Al", (2, 2, 2), vacuum=5)
        add_adsorbate(slab, "Au", 1.7 if site == "hollow" else 2.1, site, offset)
        slab.set_constraint(FixAtoms(range(4)))
        start, slab.calc = slab.copy(), EMT()
        BFGS(slab, logfile=None).run(0.003)
        return start, slab.get_potential_energy()

    (first, low), (last, _) = relaxed("hollow"), relaxed("hollow", (-1, 0))
    last.wrap()
    for name, atoms in (("first", first), ("last", last)):
        atoms.info.clear()
        write(f"{name}.xyz", atoms)
    ends = ", ".join(f'structure("{Path(name).resolve()}.xyz")' for name in ("first", "last"))
    surface = Surface(EMT)
    rows = surface.run(f"report(neb({ends}, 3, confirm=False))")
    assert values(rows)["barrier"] == approx(relaxed("bridge")[1] - low, abs=0.005)
    assert np.ptp([atoms.positions[:4] for atoms in surface.visited], axis=0).max() < 1e-6
    assert codes(rows) == set()


def test_like_atoms_are_matched_so_that_the_fewest_bonds_change():
    (call,) = [
        c for c in resolved('report(neb("ethanol", "dimethyl ether"))').all_calls() if c.species
    ]
    changed = next(each.value for each in call.shown if each.name == "bonds that change")
    kinds = sorted("".join(sorted(filter(str.isalpha, bond))) for bond in changed.split(", "))
    assert kinds == ["CC", "CH", "CO", "HO"]


def test_ammonia_inverts_through_a_flat_saddle_with_one_imaginary_mode():
    rows = on(model.umbrella()).run('report(inversion_barrier("ammonia"))')
    found = values(rows)
    assert found["inversion barrier"] == approx(model.INVERSION, abs=1e-3)
    assert found["imaginary mode"] < -300 and min(found["saddle frequencies"][1:]) > 0
    assert codes(rows) == set()


def test_unlike_sides_put_the_top_of_an_inversion_beside_the_plane():
    script = 'report(inversion_barrier("ammonia", confirm=False))'
    found = sorted(on(model.umbrella(tilt)).run(script)[0]["value"] for tilt in (0.3, -0.3))
    left, middle, right = np.split(model.double_well(np.linspace(-0.6, 0.6, 3000), 0.3), 3)
    assert found == approx([middle.max() - right.min(), middle.max() - left.min()], abs=1e-3)


def test_a_saddle_with_a_second_way_down_is_a_warning():
    def energy(atoms):  # the flat molecule would rather be a T
        sides = atoms.get_all_distances()[[1, 2, 3], [2, 3, 1]]
        return model.umbrella()(atoms) - 20 * sides.var() * np.exp(
            -((sides.mean() - 1.767) ** 2) / 0.003
        )

    rows = on(energy).run('report(inversion_barrier("ammonia"))')
    assert codes(rows) == {"several-imaginary-modes"}


@pytest.mark.parametrize(
    ("start", "relaxations"),
    [
        ('relax("ammonia")', 1),
        ('relax("ammonia", functional="LDA")', 2),
        ('relax(set_distance("ammonia", 1.1, atoms=(1, 2)), hold=True)', 1),
    ],
)
def test_a_barrier_starts_from_a_free_minimum_of_its_own_method(start, relaxations):
    surface = on(model.umbrella())
    rows = surface.run(f"report(inversion_barrier({start}, confirm=False))")
    assert rows[0]["value"] == approx(model.INVERSION, abs=1e-3)
    assert sum(label.endswith("relaxation") for label in surface.labels) == relaxations


def test_a_methyl_group_is_turned_through_a_sixth_of_a_circle_only():
    surface = on(model.ethane)
    rows = surface.run('report(rotation_barrier("ethane", confirm=True))')
    found = values(rows)
    assert found["rotation barrier"] == approx(model.METHYL, abs=1e-3)
    assert np.cos(3 * np.radians(found["dihedrals of the tops"])) == approx([1], abs=1e-3)
    assert len({label.split(" step")[0] for label in surface.labels if "degrees" in label}) == 2
    assert found["imaginary mode"] < -100 and codes(rows) == set()


def uneven(angle):
    """No top or bottom is at a point of the scan."""
    return 0.2 + 0.12 * np.cos(angle - 0.25) + 0.08 * np.cos(2 * angle)


@pytest.mark.parametrize("relax", [True, False])
def test_the_top_of_a_rotation_is_found_between_the_points_of_its_scan(relax):
    start = 'set_distance("H2O2", 1.47, atoms=(1, 2))'
    rows = on(model.peroxide(uneven)).run(f"report(rotation_barrier({start}, relax={relax}))")
    turn = uneven(np.radians(np.arange(3600) / 10))
    bonds = np.linspace(0, 0.1, 201) if relax else [0]
    low, high = (min(model.bond_and_turn(b, t) for b in bonds) for t in (turn.min(), turn.max()))
    found = values(rows)
    assert found["rotation barrier"] == approx(high - low, abs=1e-3)
    assert len(found["heights of the tops"]) == 2
    assert found["dihedrals of the tops"][np.argmax(found["heights of the tops"])] == approx(
        turn.argmax() / 10, abs=2
    )


def test_a_turn_that_its_steps_do_not_resolve_is_a_warning():
    surface = on(model.peroxide(lambda angle: 0.1 * np.cos(angle) + 0.1 * np.sin(12 * angle)))
    start = 'set_dihedral("H2O2", 60)'
    rows = surface.run(f"report(rotation_barrier({start}, relax=False, angle_step=60))")
    assert codes(rows) == {"rough-scan"}
    assert rows[0]["value"] >= np.ptp(values(rows)["torsion energies"]) - 1e-9


def test_a_relaxed_scan_holds_its_distance_and_relaxes_the_rest():
    script = """bent = relax(set_distance("water", [1.0, 1.2], atoms=(1, 2)), hold=True)
report(energy(bent), unit="eV")"""
    surface = on(model.water)
    energies = [row["value"] for row in surface.run(script)]
    assert energies == approx([20 * 0.04**2, 20 * 0.24**2], abs=1e-3)
    last = surface.visited[-1]
    assert last.get_distances(0, [1, 2]) == approx([1.2, 0.96], abs=2e-3)
    assert last.get_angle(1, 0, 2) == approx(104 - np.degrees(0.24), abs=0.5)


def test_an_angle_and_a_dihedral_are_held_together():
    surface = on(model.peroxide(uneven))
    start = 'set_angle(set_dihedral("H2O2", 40), 115, atoms=(3, 1, 2))'
    surface.run(f"report(energy(relax({start}, hold=True)))")
    last = surface.visited[-1]
    assert (last.get_dihedral(2, 0, 1, 3), last.get_angle(2, 0, 1)) == approx((40, 115), abs=1e-3)
    assert last.get_angle(0, 1, 3) == approx(100, abs=0.5)


def test_the_grids_net_force_does_not_upset_a_held_relaxation():
    """A steady net force, as the box's edge gives, must not be taken for the atoms' ripple."""
    surface = Gridded(lambda: Formula(model.peroxide(uneven)), 5e-4, (1e-3, 4e-3, 3e-4))
    rows = surface.run('report(energy(relax(set_dihedral("H2O2", 40), hold=True)))')
    turn = uneven(np.radians(40))
    bond = 1.47 + minimize_scalar(model.bond_and_turn, args=(turn,), bounds=(0, 1)).x
    assert surface.visited[-1].get_distances(0, [1, 2]) == approx([bond, 0.97], abs=3e-3)
    assert len(surface.labels) <= 6 and codes(rows) == set()


def kinked(slope):
    """Water whose force jumps at the minimum, as when BigDFT's box gains a grid point there."""
    surface = on(lambda atoms: model.water(atoms) + slope * abs(atoms.get_distance(0, 2) - 0.96))
    bent = 'relax(set_distance("water", 1.2, atoms=(1, 2)), hold=True, max_steps=15)'
    return surface.run(f'report(energy({bent}), unit="eV")')


@pytest.mark.parametrize(("slope", "found"), [(0.04, set()), (0.3, {"relaxation-stalled"})])
def test_a_held_relaxation_ends_where_the_force_jumps(slope, found):
    rows = kinked(slope)
    assert rows[0]["value"] == approx(20 * 0.24**2, abs=1e-3) and codes(rows) == found


def test_a_stalled_relaxation_whose_energy_is_in_doubt_has_no_value():
    with pytest.raises(RuntimeError, match="still had a force"):
        kinked(3)


def test_a_held_relaxation_that_runs_out_of_steps_has_no_value():
    script = 'report(energy(relax(set_angle("water", 150), hold=True, max_steps=1)))'
    with pytest.raises(RuntimeError, match="Raise max_steps"):
        on(model.water).run(script)


def test_references_make_up_the_atoms_of_a_profile():
    energies = {"C2H2": -12.0, "C2H4": -13.3, "C2H6": -14.5, "H2": -1.1}
    script = (
        'report(energy_profile(["ethyne", "ethylene", "ethane"], references=["H2"]), unit="Ha")'
    )
    found = values(Springs(energies=energies).run(script))
    assert found["energy profile"] == approx([0, -0.2, -0.3])
    assert found["step energies"] == approx([-0.2, -0.1])
    assert found["intermediates"] == ["acetylene", "ethylene - H2", "ethane - 2 H2"]


@pytest.mark.parametrize(
    ("call", "asked"),
    [
        ('neb("water", "ammonia")', "A path keeps its atoms"),
        ('neb("water", "water")', "the same structure"),
        ('neb(molecule("HCN", charge=1), "HNC")', "keeps its charge"),
        ('neb(molecule("HCN", multiplicity=3), "HNC")', "keeps its multiplicity"),
        ('neb(molecule("HCN", cell=9), "HNC")', "keeps its cell"),
        ('neb(fix_atoms("HCN", atoms=(1,)), "HNC")', "fix the same atoms"),
        ('inversion_barrier("BF3")', "no pyramidal atom"),
        ('inversion_barrier("ammonia", relax=False)', "two relaxed geometries"),
        ('inversion_barrier(smiles("C1CN2CCC1CC2"), atom=3)', "Rings hold"),
        ('rotation_barrier("ethylene")', "is double"),
        ('rotation_barrier("benzene")', "finds no bond"),
        ('rotation_barrier("ethanol")', "About which bond"),
        ('rotation_barrier("ethane", atoms=(1, 3))', "Nothing turns"),
        ('relax("water", hold=True)', "none to hold"),
        ('energy(relax(set_angle("water", [100, 110])))', "Should it be held"),
        ('energy_profile(["ethyne", "ethane"])', "differs from acetylene in H"),
        ('energy_profile(["HCN", "HNC"], references=["H2"])', "No step takes"),
        ('energy_profile(["ethyne", "ethane"], references=["H2", "H"])', "none to spare"),
    ],
)
def test_what_has_no_answer_is_asked_about(call, asked):
    assert asked in resolve(Study(script=f"report({call})")).questions[0].text


def test_the_manuals_scripts_raise_no_question():
    page = (DATA.parents[1] / "docs" / "barriers.md").read_text(encoding="utf-8")
    scripts = re.findall(r"```python\n(.*?)```", page, re.S)
    assert scripts and all(resolved(script).calculates for script in scripts)
