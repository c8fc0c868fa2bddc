"""The picture of a structure."""

import re

import numpy as np
import pytest

from lara_tui.domain.structure import Named, Structure
from lara_tui.results.geometries import to_compute
from lara_tui.results.picture import Picture, Viewpoint
from lara_tui.structures.named import molecule
from tests.support import SLAB, unchecked_plan


def drawn(picture, viewpoint=None, size=(70, 24)):
    rows = picture.draw(*size, viewpoint or picture.start)
    return ["".join(text for text, _ in row) for row in rows]


def test_a_slab_shows_its_cell_its_fixed_layer_and_the_adsorbate_on_top(service):
    picture = Picture(to_compute(unchecked_plan(service, SLAB))[0])
    lines = drawn(picture)
    heights = [next(n for n, line in enumerate(lines) if m in line) for m in ("O*", "C*", "[Al]")]
    assert heights == sorted(set(heights))
    assert picture.facts()[1:] == ["cell 5.73 × free × 5.73 Å", "[ ] or ■ 4 fixed", "* fragment CO"]
    assert any(role == "cell" for row in picture.draw(70, 24, picture.start) for _, role in row)


def test_an_adsorbate_at_the_edge_of_the_cell_is_drawn_over_its_site(service):
    slab = 'surface(crystal("Pt"), (1, 1, 1), (2, 2, 4))'
    plan = unchecked_plan(service, f'report(adsorption_energy({slab}, "CO", "top"))')
    lines = drawn(Picture(to_compute(plan)[0]), size=(60, 13))
    column = next(line.index("C*") for line in lines if "C*" in line)
    layers = [line for line in lines if "Pt" in line]
    assert len(layers) == 4 and "Pt" in layers[0][column - 1 : column + 3]


def test_it_is_of_what_is_computed_and_not_of_what_that_was_built_from(service):
    plan = unchecked_plan(service, 'report(energy(set_distance("H2", distance=[0.6, 0.9])))')
    found = to_compute(plan)
    assert [each.label.rpartition(", ")[2] for each in found] == ["distance 0.6", "distance 0.9"]


def test_turning_it_half_round_swaps_the_ends():
    picture = Picture(molecule("HCN"))
    front, back = ("".join(drawn(picture, Viewpoint(turn))) for turn in (0, 180))
    assert {"".join(filter(str.isalpha, side)) for side in (front, back)} == {"HCN", "NCH"}


def test_it_is_never_the_mirror_image():
    rng = np.random.default_rng(1)
    for points in rng.normal(size=(10, 4, 3)) * 3:
        structure = Structure(symbols=("C", "H", "F", "Cl"), positions=points.tolist())
        shown = Picture(Named(label="", structure=structure, source=""))._points
        assert np.linalg.det(shown[1:] - shown[0]) == pytest.approx(
            np.linalg.det(points[1:] - points[0])
        )


@pytest.mark.parametrize("size", [(1, 1), (3, 2), (60, 20)])
@pytest.mark.parametrize("side", [1, 11])
def test_any_structure_fills_exactly_the_room_given(side, size):
    points = 3.0 * np.indices((side,) * 3).reshape(3, -1).T
    structure = Structure(
        symbols=("Ar",) * len(points),
        positions=points.tolist(),
        cell=(3.0 * side,) * 3,
        fixed=[(y == 0,) * 3 for _, y, _ in points],
        fragments=[f"layer {y}" for _, y, _ in points],
    )
    picture = Picture(Named(label="", structure=structure, source=""))
    for zoom in (30, 1):
        lines = drawn(picture, Viewpoint(30, 20, zoom), size)
        assert list(map(len, lines)) == [size[0]] * size[1]
    assert size != (60, 20) or ("■" if side > 1 else "[Ar]") in "".join(lines)


@pytest.mark.parametrize("size", [(70, 24), (30, 6)])
@pytest.mark.parametrize("name", ["methanol", "isobutane", "SF6"])
def test_the_first_view_shows_every_atom_of_a_small_molecule(name, size):
    named = molecule(name)
    text = "\n".join(drawn(Picture(named), size=size))
    assert sorted(re.findall("[A-Z][a-z]?", text)) == sorted(named.structure.symbols)
