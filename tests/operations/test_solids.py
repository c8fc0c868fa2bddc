"""Cells on a model metal, against ASE, and bands of a model whose levels are known."""

from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
from ase import build
from ase.calculators.emt import EMT
from ase.filters import FrechetCellFilter
from ase.optimize import BFGS
from ase.units import GPa, Hartree
from BigDFT.BZ import BandArray

from lara_tui.domain.event import Watch
from lara_tui.domain.result import Result
from lara_tui.domain.study import Study
from lara_tui.operations.compute.solids.symmetry import Symmetry
from lara_tui.operations.compute.solids.zone import zone_path
from lara_tui.results.plots import plots
from lara_tui.study.resolve import resolve
from tests.operations.built import built
from tests.operations.model_metal import Metal
from tests.studies.outlines import resolved, values

CUBIC = 'crystal("Ne", "sc", a=3.5)'  # four filled bands


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def codes(row):
    return [warning["code"] for warning in row.get("warnings", ())]


def relaxed_by_ase(atoms, pressure=0):
    atoms.calc = EMT()
    BFGS(FrechetCellFilter(atoms, scalar_pressure=pressure * GPa), logfile=None).run(fmax=1e-4)
    return atoms.cell.lengths()


@pytest.mark.parametrize("pressure", [0, 20])
def test_a_hexagonal_cell_relaxes_to_ases_a_and_c(pressure):
    build.bulk("Cu", "hcp", a=2.6, c=4.0, orthorhombic=True).write("hcp.extxyz")
    model = Metal()
    rows = model.run(f'report(relax_cell(structure("hcp.extxyz"), external_pressure={pressure}))')
    a, _, c = relaxed_by_ase(build.bulk("Cu", "hcp", a=2.6, c=4.0), pressure)
    found = values(rows)
    assert (found["hexagonal a"], found["hexagonal c"]) == pytest.approx((a, c), rel=1e-3)
    assert found["cell length b"] == pytest.approx(3**0.5 * found["cell length a"])
    assert found["stress"] == pytest.approx([-pressure] * 3, abs=0.1)
    assert len(model.inputs) < 12


def test_atoms_that_symmetry_leaves_free_relax_with_the_cell():
    stack = build.bulk("Cu", a=3.8, cubic=True).repeat((1, 1, 2))
    stack.symbols[stack.positions[:, 2] < 3] = "Au"
    stack.write("stack.extxyz")
    found = values(Metal().run('report(relax_cell(structure("stack.extxyz")))'))
    lengths = [found[f"cell length {name}"] for name in "abc"]
    assert lengths == pytest.approx(relaxed_by_ase(stack), rel=2e-3)


@pytest.mark.parametrize(
    "result", ["vacancy_energy(c, relax=False)", "energy(vacancy(c)) - energy(c)"]
)
def test_a_relaxed_cell_and_its_defect_are_compared_on_one_grid(result):
    model = Metal()
    row, *_ = model.run(f'c = relax_cell(crystal("Cu", a=3.9))\nreport({result})')
    *cells, one, other = model.inputs
    assert all("cell" in label for label in cells) and "cell" not in one + other
    assert {one, other} <= set(row["calculations"])
    assert model.inputs[one]["dft"]["hgrids"] == model.inputs[other]["dft"]["hgrids"]


def test_a_cell_that_would_shear_is_doubted():
    cell = build.bulk("Cu", a=3.7, cubic=True).repeat((2, 2, 1))
    cell.symbols[np.isclose(*cell.positions.T[:2])] = "Au"  # a row along one diagonal
    cell.write("pair.extxyz")
    row, *_ = Metal().run('report(relax_cell(structure("pair.extxyz")))')
    assert codes(row) == ["cell-sheared"]


@pytest.mark.parametrize(
    ("name", "cells", "lattice", "free"),
    [
        ("Si", 4, "face-centred cubic", False),
        ("W", 2, "body-centred cubic", False),
        ("Mg", 2, "primitive hexagonal", False),
        ("rutile", 1, "primitive tetragonal", True),
        ("graphene", 2, "primitive hexagonal", False),
    ],
)
def test_the_primitive_lattice_is_found_in_the_orthogonal_cell(name, cells, lattice, free):
    system = built(f'crystal("{name}")')
    symmetry = Symmetry(system)
    assert (len(symmetry.translations), symmetry.has_free_atoms()) == (cells, free)
    assert zone_path(system, None).lattice == lattice


def test_the_symmetry_of_a_huge_cell_is_not_searched_for(monkeypatch):
    monkeypatch.setattr(Symmetry, "__init__", lambda *_: pytest.fail("It would take minutes."))
    study = resolve(Study(script='report(density_of_states(supercell(crystal("Si"), (6, 6, 6))))'))
    assert {call.method.values("empty_orbitals") for call in study.all_calls()} >= {(26,)}


def test_special_points_are_where_the_primitive_zone_has_them():
    (corners,) = zone_path(built('crystal("Si")'), "Gamma to X to W to L").corners
    found = {name: sorted(np.abs(point)) for name, point in corners}
    assert found == {"Γ": [0, 0, 0], "X": [0, 0, 1], "W": [0, 0.5, 1], "L": [0.5, 0.5, 0.5]}


class TightBinding(Metal):
    """The filled bands are highest at gamma, at 0. `lowest` gives the first empty one, in eV."""

    def __init__(self, lowest, drift=0.0, residue=1e-4):
        super().__init__()
        self.lowest, self.drift, self.residue = lowest, drift, residue

    def calculate(self, label, key, inp, posinp, flows):
        self.inputs[label], kpt = inp, inp["kpt"]
        evals, filled = [], 4 * len(posinp["positions"])
        for point, weight in zip(kpt["kpt"], kpt["wkpt"], strict=True):
            waves = np.sin(np.pi * np.array(point)) ** 2
            empty = self.lowest(waves) + np.arange(inp["mix"]["norbsempty"])
            levels = np.concatenate([np.arange(1 - filled, 1) - waves.sum(), empty])
            evals.append(BandArray(data=[levels / Hartree], kpt=point, kwgt=weight))
        cycles = [{"Orbitals": [{"e": e / Hartree}]} for e in (self.drift, 0.0)]
        log = {"Total Number of Electrons": 2 * filled, "Ground State Optimization": cycles}
        log |= {"Atomic System Properties": {"Number of Symmetries": 192}, "kpt": kpt}
        log["mix"] = {"tel": inp["mix"].get("tel", 0)}
        (file := Path("log.yaml")).write_text(f"gnrm0:  1.0E-01, gnrm0:  {self.residue:.1E}, D: 0")
        return label, SimpleNamespace(evals=evals, log=log, file=file, fermi_level=0.01)


@pytest.mark.parametrize(
    ("lowest", "gap", "kind"),
    [
        (lambda waves: 2 + waves.sum(), 2, "direct"),
        (lambda waves: 1.5 + 4 * (waves.sum() - 0.5) ** 2, 1.5, "indirect"),  # halfway to X
        (lambda waves: 1 - 2 * waves.sum(), 0, "none: a metal"),
    ],
)
def test_the_gap_is_that_of_the_path_and_not_of_the_mesh(lowest, gap, kind):
    model, call = TightBinding(lowest), f'({CUBIC}, path="GX", points=5, kpoints=2)'
    rows = model.run(f"report(band_gap{call})\nreport(band_structure{call})")
    found = values(rows)
    assert (found["band gap"], found["kind of gap"]) == (pytest.approx(gap), kind)
    assert found["gap on the path"] == pytest.approx(gap)
    assert codes(rows[0]) == ([] if gap else ["bands-touch"])
    (inp,) = model.inputs.values()
    assert inp["kpt"]["wkpt"] == [1 / 8, 0, 0, 0, 3 / 8, 3 / 8, 1 / 8]
    assert "norbv" not in inp["dft"]


def test_the_plot_names_its_points_and_says_that_it_is_folded():
    cell = f"supercell({CUBIC}, (2, 1, 1))"
    rows = TightBinding(lambda _: 2).run(f'report(band_structure({cell}, path="GXM,RG"))')
    results = [Result(**{key: row[key] for key in ("name", "value", "unit")}) for row in rows]
    (plot,) = plots(SimpleNamespace(results=results, sizing=None), None)
    assert plot.title == "Bands, folded: the orthogonal cell holds 2 primitive cells"
    assert [name for name, _ in plot.marks] == ["Γ", "X", "M|R", "Γ"]
    along = np.pi / 3.5 * np.array([0, 1, 2, 2 + 3**0.5])
    assert [x for _, x in plot.marks] == pytest.approx(along, abs=1e-4)
    assert len(plot.series) == 8 + 4


@pytest.mark.parametrize(
    ("smearing", "model", "is_doubted"),
    [(0, {"residue": 0.02}, True), (0.005, {"drift": -0.01}, True), (0.005, {}, False)],
)
def test_a_band_that_did_not_converge_is_doubted(smearing, model, is_doubted):
    script = f'report(band_gap({CUBIC}, path="GX", points=2, kpoints=1, smearing={smearing}))'
    row, _ = TightBinding(lambda _: 2, **model).run(script)
    assert (row["value"], codes(row)) == (pytest.approx(2), ["bands-not-converged"] * is_doubted)


def test_bands_of_a_relaxed_cell_plan_with_no_warning(service, tmp_path):
    path = tmp_path / "bands.study"
    path.write_text("""method(hgrid=0.55, kpoints=1, empty_orbitals=3)
cell = relax_cell(crystal("LiH"))
report(band_gap(cell, path="GX", points=3))
report(density_of_states(cell))""")
    plan = service.studies.plan(str(path), Watch())
    assert plan.status == "ready"
    assert {finding.severity for finding in plan.findings} <= {"note"}
    empty = [each.input.get("mix", {}).get("norbsempty") for each in plan.calculations]
    assert empty == [None] * 4 + [3] * 3
    assert any("folds 4 k-points" in setting.reason for setting in plan.settings)


def test_a_density_of_states_takes_a_denser_mesh():
    meshes = [
        call.method.value("kpoints")
        for name in ("energy", "density_of_states")
        for call in resolved(f'report({name}(crystal("Si")))').all_calls()
        if call.species
    ]
    assert meshes == [[2, 2, 2], [4, 4, 4]]


@pytest.mark.parametrize(
    ("call", "words"),
    [
        ('band_gap("water")', "levels and no bands"),
        ('band_structure(crystal("Si"), path="GM")', "which are Γ, K, L, U, W, X"),
        ('band_gap(crystal("Si"), functional="PBE0")', "cannot run PBE0"),
        ('band_gap(crystal("Si"), empty_orbitals=0)', "How many"),
        ('relax_cell("water")', "no cell to relax"),
        ('relax_cell(crystal("graphene"))', "has a vacuum"),
        ('relax_cell(crystal("Si", charge=2))', "charged cell"),
        ('relax_cell(fix_atoms(crystal("MgO"), element="O"))', "fixed ones"),
        ('relax_cell(supercell(crystal("Si"), (6, 6, 6)))', "up to 1,000 atoms"),
    ],
)
def test_what_does_not_suit_is_asked_about(call, words):
    assert words in resolve(Study(script=f"report({call})")).questions[0].text
