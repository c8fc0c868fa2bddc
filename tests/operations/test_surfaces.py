"""Slabs, supercells and adsorbates, against ASE's own builders."""

import numpy as np
import pytest
from ase import build
from ase.constraints import FixAtoms, FixCartesian
from ase.neighborlist import neighbor_list

from lara_tui.domain.errors import ScriptError
from lara_tui.operations.build.surfaces import surface
from lara_tui.study.readback import reading
from tests.operations.built import PT, all_built, as_atoms, asked, built, distances, planned
from tests.studies.outlines import build as workflow_of
from tests.studies.outlines import record_of, resolved, run
from tests.support import LONG

RECTANGULAR = {"orthogonal": True}


@pytest.mark.parametrize(
    ("element", "miller", "size", "reference"),
    [
        ("Pt", (1, 1, 1), (2, 2, 4), lambda: build.fcc111("Pt", (2, 2, 4), **RECTANGULAR)),
        ("Cu", (1, 1, 1), (3, 4, 3), lambda: build.fcc111("Cu", (3, 4, 3), **RECTANGULAR)),
        ("Al", (0, 0, 1), (3, 2, 3), lambda: build.fcc100("Al", (3, 2, 3))),
        ("Ag", (1, 1, 0), (3, 2, 5), lambda: build.fcc110("Ag", (2, 3, 5))),
        ("W", (1, 0, 0), (2, 2, 4), lambda: build.bcc100("W", (2, 2, 4))),
        ("W", (1, 1, 0), (2, 2, 3), lambda: build.bcc110("W", (2, 2, 3), **RECTANGULAR)),
        ("Ru", (0, 0, 0, 1), (2, 2, 3), lambda: build.hcp0001("Ru", (2, 2, 3), **RECTANGULAR)),
        ("Au", (2, 1, 1), (2, 1, 9), lambda: build.fcc211("Au", (3, 2, 3))),
    ],
)
def test_a_slab_is_the_one_that_ase_builds(element, miller, size, reference):
    slab = built(f'surface(crystal("{element}"), {miller}, {size})')
    assert (slab.cell[1], slab.axes) == (None, [0, 2, 1])
    assert distances(as_atoms(slab)) == pytest.approx(distances(reference()), abs=1e-4)


@pytest.mark.parametrize(
    ("crystal", "miller", "reach", "fewest"),
    [("Si", (1, 1, 1), 2.5, {"Si": 3}), ("rutile", (1, 1, 0), 2.1, {"Ti": 5, "O": 2}),
     ("anatase", (1, 0, 1), 2.1, {"Ti": 5, "O": 2})],
)  # fmt: skip
def test_the_cut_breaks_the_fewest_bonds(crystal, miller, reach, fewest):
    atoms = as_atoms(built(f'surface(crystal("{crystal}"), {miller}, (2, 2, 4))'))
    counts = np.bincount(neighbor_list("i", atoms, reach))
    assert {s: counts[atoms.symbols == s].min() for s in fewest} == fewest


@pytest.mark.parametrize("miller", [(0, 0, 0, 1), (1, 0, -1, 0), (1, 1, 0)])
def test_a_hexagonal_file_has_the_faces_of_the_crystal(tmp_path, miller):
    build.bulk("Mg").write(tmp_path / "mg.cif")
    bulks = (f'structure("{(tmp_path / "mg.cif").as_posix()}")', 'crystal("Mg")')
    ours, stock = (as_atoms(built(f"surface({bulk}, {miller}, (2, 2, 4))")) for bulk in bulks)
    assert distances(ours) == pytest.approx(distances(stock), abs=1e-3)


def test_the_fixed_layers_are_the_lowest_after_the_turn():
    slab = built(PT)
    held = np.array(slab.fixed) == "xyz"
    assert held.sum() == 8
    assert slab.positions[held, 1].max() < slab.positions[~held, 1].min()


def test_a_compounds_layer_is_its_repeating_unit():
    plain = 'surface(crystal("rutile"), (1, 1, 0), (2, 1, 3))'
    fixed = built(f"fix_atoms({plain}, layers=1)").fixed
    assert fixed == built(f"{plain[:-1]}, fixed_layers=1)").fixed
    assert fixed.count("xyz") == 12


def test_a_vacuum_keeps_its_width_above_an_adsorbate():
    slab = 'surface(crystal("Cu"), (1, 0, 0), (2, 2, 3), vacuum=12)'
    whole = built(f'add_adsorbate({slab}, "CO", site="top")')
    assert whole.cell[1] - np.ptp(whole.positions[:, 1]) == pytest.approx(12)
    assert whole.mesh[1] == 1


@pytest.mark.parametrize(
    ("site", "theirs"), [("top", "ontop"), ("bridge", "bridge"), ("fcc", "fcc"), ("hcp", "hcp")]
)
def test_a_site_is_the_one_of_that_name_in_ase(site, theirs):
    reference = build.fcc111("Pt", (2, 2, 4), **RECTANGULAR)
    build.add_adsorbate(reference, "O", 1.5, theirs)
    whole = as_atoms(built(f'add_adsorbate({PT}, "O", site="{site}", height=1.5)'))
    found, wanted = (
        np.sort(neighbor_list("d", each, 7.0)[neighbor_list("i", each, 7.0) == 16])
        for each in (whole, reference)
    )
    assert found == pytest.approx(wanted, abs=1e-4)


@pytest.mark.parametrize(
    ("slab", "sites"),
    [
        (PT, "top, bridge, fcc, hcp"),
        ('surface(crystal("Cu"), (1, 0, 0), (2, 2, 3))', "top, bridge, hollow"),
        ('surface(crystal("Cu"), (1, 1, 0), (2, 2, 4))', "top, short bridge, long bridge, hollow"),
        ('surface(crystal("MgO"), (1, 0, 0), (2, 2, 2))', "Mg top, O top, bridge, hollow"),
        ('supercell(crystal("graphene"), (4, 4))', "top, bridge, hollow"),
    ],
)
def test_every_distinct_site_is_a_named_member(slab, sites):
    done = resolved(f'report(energy(add_adsorbate({slab}, "CO", site="all")))')
    (axis,) = done.reports[0].report.node.axes
    assert sorted(axis.labels) == sorted(f"CO at the {site} site" for site in sites.split(", "))


@pytest.mark.parametrize(
    ("adsorbate", "lowest"),
    [('"CO"', "C"), ('"NO"', "N"), ('"water"', "O"), ('"ammonia"', "N"), ('"OH"', "O"),
     ('"CO", down="O"', "O")],
)  # fmt: skip
def test_the_right_atom_is_down(adsorbate, lowest):
    whole = built(f'add_adsorbate({PT}, {adsorbate}, site="top")')
    assert whole.symbols[16 + whole.positions[16:, 1].argmin()] == lowest
    assert whole.fixed[16:] == [""] * (len(whole.symbols) - 16)


def test_an_adsorption_energy_relaxes_all_three_and_holds_the_bottom():
    script = f'report(binding_energy(add_adsorbate({PT}, "O", site="fcc")))'
    calls = [call for call in resolved(script).all_calls() if call.species]
    found = [(s.system.structure.formula, s.system.multiplicity, s.relax) for s in calls[0].species]
    assert found == [("OPt16", 1, True), ("Pt16", 1, True), ("O", 3, False)]
    held = [sum(map(all, c.structure.fixed)) for c in record_of(workflow_of(script)).calculations]
    assert held == [8, 8, 0]


def test_a_given_height_is_not_relaxed_away():
    script = f'report(binding_energy(add_adsorbate({PT}, "CO", "top", height=[2, 3])))'
    assert not any(s.relax for call in resolved(script).all_calls() for s in call.species)


def test_a_slab_follows_a_lattice_constant_and_a_relaxation_of_the_run():
    script = """
        bulk = set_lattice_constant(crystal("Al"), quantity(4.2, "angstrom"))
        slab = relax(surface(bulk, (1, 0, 0), (2, 2, 2)))
        report(energy(add_adsorbate(slab, relax("CO"), site="all")))
    """
    made = [each.structure for each in record_of(workflow_of(script)).calculations]
    assert sorted(each.formula for each in made) == ["Al8", *["CAl8O"] * 3, "CO"]
    assert made[-1].cell[0] == pytest.approx(4.2 * 2**0.5, abs=1e-4)


def test_the_read_back_names_the_product():
    done = resolved(f'report(energy(add_adsorbate({PT}, "CO", site="fcc")))')
    assert "CO at the fcc site of the 2x2x4 Pt(111) slab with the bottom 2" in reading(done)


def test_a_supercell_is_counted_along_the_users_axes():
    assert built(f"supercell({PT}, (2, 1, 1))").cell[0] == pytest.approx(2 * built(PT).cell[0])
    assert built(f"supercell({PT}, (1, 3, 1))").cell[2] == pytest.approx(3 * built(PT).cell[2])
    assert len(built('supercell(crystal("graphene"), (3, 4))').symbols) == 24
    cube = as_atoms(built('supercell(crystal("Si"), (2, 1, 1))'))
    assert distances(cube) == pytest.approx(distances(build.bulk("Si", cubic=True) * (2, 1, 1)))


def test_a_vacancy_may_break_the_symmetry_of_its_cell():
    script = 'report(vacancy_energy(crystal("diamond"), multiplicity=5, relax=False))'
    perfect, defect = record_of(workflow_of(script)).calculations
    assert "disablesym" not in perfect.input["dft"]
    assert defect.input["dft"]["disablesym"]


def test_a_vacancy_in_a_slab_is_in_its_top_layer():
    (slab,) = all_built(f"vacancy({PT})")
    assert (slab.positions[:, 1] > slab.positions[:, 1].max() - 0.1).sum() == 3
    assert slab.fixed.count("xyz") == 8


@pytest.mark.parametrize(
    ("expression", "words"),
    [
        ('surface(crystal("Pt"), (1, 1, 1), (3, 3, 4))', "rectangular"),
        ('add_adsorbate(surface(crystal("Pt"), (1, 1, 1)), "CO")', "How many surface cells"),
        ('vacancy(surface(crystal("Pt"), (1, 1, 1), layers=4))', "How many surface cells"),
        ('surface(crystal("Pt"), (0, 0, 0), (2, 2, 2))', "not Miller indices"),
        ('surface(crystal("MgO"), (1, 1, 1), (2, 2, 4))', "polar"),
        ('surface("water", (1, 1, 1), (2, 2, 4))', "not a bulk crystal"),
        ('surface(crystal("Pt"), (1, 0, 0), (2, 2, 2), fixed_layers=3)', "cannot be fixed"),
        ('surface(crystal("Pt"), (1, 0, 0), (200, 200, 200))', "limit"),
        ('surface(crystal("Ni"), (1, 0, 0), (2, 2, 2))', "spin state"),
        (f'add_adsorbate({PT}, "CO", site="hollow")', "several such sites"),
        (f'add_adsorbate({PT}, "CO", site="step")', "no step site"),
        (f'add_adsorbate({PT}, "CO2", site="top")', "points at the surface"),
        (f'add_adsorbate({PT}, "benzene", site="top", down="flat")', "its own images"),
        (f'add_adsorbate({PT}, "O", site="top", height=0.3)', "apart"),
        ('add_adsorbate(crystal("Pt"), "CO", site="top")', "not a slab"),
        (f"supercell({PT}, (2, 2, 2))", "periodic along 2"),
        ('supercell(crystal("graphene"), (3, 3))', "must be even"),
        ('supercell(crystal("Si", charge=1), 2)', "Which charge"),
    ],
)
def test_what_cannot_be_built_is_asked_about(expression, words):
    assert words in asked(expression).text


def test_an_index_past_the_limit_is_an_error():
    with pytest.raises(ScriptError, match="Miller indices"):
        built('surface(crystal("Pt"), (99, 1, 1), (2, 2, 2))')


@LONG
def test_a_fixed_layer_stays_although_symmetry_maps_it_onto_a_free_one(tmp_path):
    slab = 'surface(crystal("LiH"), (1, 0, 0), (1, 1, 2), fixed_layers=1)'
    script = f"""
        method(functional="LDA", hgrid=0.4, crmult=4, frmult=6, kpoints=1, force_tolerance=2e-3)
        report(relax({slab}))
    """
    (after,) = (r["value"] for r in run(script, tmp_path) if r["name"].startswith("positions"))
    before = built(slab)
    moves = np.abs(np.array(after) - before.positions)[:, 1]
    assert moves[:2].max() < 1e-4  # the log rounds its shift into the box
    assert moves[2:].max() > 0.01


def test_the_second_part_keeps_its_moments_and_fixed_atoms(tmp_path):
    oxygen = build.molecule("O2")
    oxygen.set_constraint(FixAtoms([1]))
    oxygen.write(tmp_path / "o2.extxyz")
    part = f'structure("{tmp_path}/o2.extxyz")'
    for whole in (
        built(f'dimer("water", 3.5, {part})'),
        built(f'add_adsorbate({PT}, {part}, "top")'),
    ):
        assert (whole.moments[-3:], whole.fixed[-3:]) == ([0, 1, 1], ["", "", "xyz"])
        assert len(whole.moments) == len(whole.fixed) == len(whole.symbols)
    oxygen.set_constraint(FixCartesian([1], (False, False, True)))
    oxygen.write(tmp_path / "o2.extxyz")
    assert "along some axes only" in asked(f'dimer("water", 3.5, {part})').text


@pytest.mark.parametrize(
    ("call", "moments"),
    [
        ('dimer({}, 3.5, "OH")', [2, -2, 0, 1]),
        ('dimer("O2", 3.5, {})', [1, 1, 2, -2]),
        ("dimer({}, 3.5)", [2, -2, 2, -2]),
        ('dimer("H", 3.5, OXYGEN, multiplicity=2)', [-1, 1, 1]),
        ("dimer(OXYGEN, 3.5, multiplicity=1)", [1, 1, -1, -1]),
        ('dimer({}, 3.5, "NO")', [0, 0, 0, 0]),
        ('add_atom({}, "H", atom=1, multiplicity=2)', [0, 0, 0]),
    ],
)
def test_site_moments_reach_bigdft_through_a_builder_or_are_said_not_to(call, moments, tmp_path):
    build.molecule("O2").write(tmp_path / "o2.extxyz")
    call = call.replace("OXYGEN", f'structure("{tmp_path}/o2.extxyz")')
    (tmp_path / "cr2.xyz").write_text("2 angstroem\nfree\nCr 0 0 0 2\nCr 0 0 2.4 -2\n")
    call = call.format(f'structure("{tmp_path}/cr2.xyz")')
    assert [atom.get("IGSpin", 0) for atom in built(call).posinp()["positions"]] == moments
    said = [remark for remark in planned(call).remarks if "site moments" in remark.message]
    assert bool(said) != any(moments)


def test_a_slab_follows_a_crystal_that_changed_its_shape():
    bulk = built('crystal("rutile")')
    (call,) = (c for c in planned('surface(crystal("rutile"), (1, 0, 1), (1, 1, 2))').all_calls()
               if c.operation.name == "surface")  # fmt: skip
    stretch = np.array([1.02, 1.02, 0.97])
    cell = (bulk.cell * stretch).tolist()
    wrapped = (bulk.positions * stretch - 1e-9) % cell
    slab = surface(bulk.replace(positions=wrapped, cell=cell), [], **call.filled)
    crystal = as_atoms(bulk.replace(positions=wrapped, cell=cell))
    assert sorted(slab.cell[::2]) == pytest.approx([cell[1], np.hypot(cell[0], cell[2])])
    bonds = [d[(d > 0) & (d < 2.2)] for d in (distances(as_atoms(slab)), distances(crystal))]
    assert set(bonds[0].round(4)) == set(bonds[1].round(4))
