"""Cells that ASE builds, compared with ASE's own distances."""

import io

import numpy as np
import pytest
from ase import Atoms, build
from ase.io import write
from ase.neighborlist import neighbor_list

from lara_tui.structures.files import parse_structure, read_structure
from lara_tui.structures.frame import in_bigdft_frame


def through_file(atoms, format):
    if format == "cif":
        write(buffer := io.BytesIO(), atoms, format=format)
        return parse_structure(buffer.getvalue().decode())
    write(buffer := io.StringIO(), atoms, format=format)
    return parse_structure(buffer.getvalue())


def as_ase(structure):
    cell = [length or 50 for length in structure.cell]
    return Atoms(
        structure.symbols, structure.positions, cell=cell, pbc=list(map(bool, structure.cell))
    )


def assert_same_material(structure, atoms):
    copies = len(structure.symbols) // len(atoms)
    expected = np.repeat(np.sort(neighbor_list("d", atoms, 4.9)), copies)
    assert np.sort(neighbor_list("d", as_ase(structure), 4.9)) == pytest.approx(expected, abs=1e-4)


@pytest.mark.parametrize("format", ["vasp", "cif", "extxyz"])
@pytest.mark.parametrize(
    ("atoms", "count", "boundary"),
    [
        (build.bulk("Si"), 8, "periodic"),
        (build.bulk("Fe"), 2, "periodic"),
        (build.bulk("Mg"), 4, "periodic"),
        (build.bulk("Cu", cubic=True), 4, "periodic"),
        (build.graphene(a=2.44, vacuum=8), 4, "surface"),
        (build.fcc111("Pt", (2, 2, 3), vacuum=6), 24, "surface"),
    ],
)
def test_any_usual_cell_becomes_an_orthogonal_one_of_the_same_material(
    atoms, count, boundary, format
):
    structure = through_file(
        Atoms(atoms.symbols, atoms.positions, cell=atoms.cell, pbc=True), format
    )
    assert (len(structure.symbols), structure.boundary) == (count, boundary)
    assert_same_material(structure, atoms)
    assert any("not orthogonal" in note for note in structure.notes) == (count > len(atoms))


def test_a_slab_with_vacuum_along_z_is_turned_to_y(data):
    turned = read_structure(data / "anatase_water.extxyz")
    native = read_structure(data / "anatase_water.xyz")
    assert turned.cell == pytest.approx(native.cell)
    assert (turned.source_axes, native.source_axes) == ((0, 2, 1), (0, 1, 2))
    assert "rotated" in turned.notes[0]
    assert np.ptp(turned.positions, axis=0)[1] == pytest.approx(np.ptp(native.positions, axis=0)[1])


@pytest.mark.parametrize(
    "periodic", [(1, 1, 0), (0, 1, 1), (1, 0, 1), (1, 0, 0), (0, 1, 0), (1, 1, 1)]
)
@pytest.mark.parametrize("hand", [1, -1])
def test_turning_never_mirrors(periodic, hand):
    corner = np.array([[1, 1, 1], [2, 1, 1], [1, 2, 1], [1, 1, 2]])
    structure = in_bigdft_frame(["C", "H", "F", "Cl"], corner, np.diag([4, 5, 6 * hand]), periodic)
    points = np.array(structure.positions)
    assert np.linalg.det(points[1:] - points[0]) == pytest.approx(1)
    assert [bool(size) for size in structure.cell] == [periodic[a] for a in structure.source_axes]
    assert structure.cell[2] and (structure.cell[0] or not structure.cell[1])


def test_a_slab_that_straddles_the_cells_edge_is_gathered():
    slab = build.fcc100("Al", (1, 1, 3), vacuum=8, periodic=True)
    thickness = np.ptp(slab.positions[:, 2])
    slab.translate([0, 0, 10])
    slab.wrap()
    assert np.ptp(through_file(slab, "vasp").positions, axis=0)[1] == pytest.approx(thickness)


def test_a_molecule_in_a_box_is_not_taken_for_a_slab():
    benzene = build.molecule("C6H6", cell=[10, 10, 10], pbc=True)
    assert through_file(benzene, "vasp").boundary == "periodic"
