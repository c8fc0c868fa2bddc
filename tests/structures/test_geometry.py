import math
from itertools import combinations_with_replacement, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lara_tui.domain.structure import Structure
from lara_tui.structures.crystals import crystal
from lara_tui.structures.files import read_structure
from lara_tui.structures.geometry import close_pairs, components, find_fragments, tightest_contact
from lara_tui.structures.named import molecule

POINTS = st.lists(
    st.tuples(*[st.integers(-60, 60).map(lambda n: n / 10)] * 3), min_size=1, max_size=6
)
CELLS = st.tuples(*[st.sampled_from([None, 2.53, 7.01])] * 3)


@given(POINTS, CELLS)
def test_close_pairs_agree_with_trying_every_image(points, cell):
    shifts = list(product(*([n * size for n in range(-5, 6)] if size else [0] for size in cell)))
    expected = {}
    for i, j in combinations_with_replacement(range(len(points)), 2):
        gap = [a - b for a, b in zip(points[i], points[j], strict=True)]
        nearest = min((math.dist(gap, s) for s in shifts if i != j or any(s)), default=math.inf)
        if nearest < 3.00001:
            expected[i, j] = nearest
    structure = Structure(symbols=("C",) * len(points), positions=points, cell=cell)
    assert {(i, j): d for i, j, d in close_pairs(structure, 3.00001)} == pytest.approx(expected)


def test_the_work_grows_linearly_even_when_all_atoms_coincide(monkeypatch):
    def distances_taken(side, spacing):
        points = list(product([spacing * n for n in range(side)], repeat=3))
        taken, dist = [], math.dist
        with monkeypatch.context() as patch:
            patch.setattr(math, "dist", lambda p, q: taken.append(1) or dist(p, q))
            tightest_contact(Structure(symbols=("C",) * len(points), positions=points))
        return len(taken) / len(points)

    assert distances_taken(22, 1.5) < 1.3 * distances_taken(11, 1.5)
    assert distances_taken(22, 0) <= 1


def joined(first, second, shift):
    moved = [tuple(x + dx for x, dx in zip(p, shift, strict=True)) for p in second.positions]
    return first.replace(
        symbols=first.symbols + second.symbols, positions=(*first.positions, *moved)
    )


def test_molecules_are_told_apart():
    assert components(molecule("water dimer").structure) == [(0, 1, 2), (3, 4, 5)]
    assert components(molecule("F2").structure) == [(0, 1)]
    assert len(find_fragments(molecule("benzene-water").structure, "H2O")) == 1


def test_water_bound_to_an_oxide_is_found(data):
    slab = read_structure(data / "anatase_water.xyz")
    assert len(components(slab)) == 1
    assert find_fragments(slab, "H2O") == [(288, 289, 290)]


def test_a_group_bound_to_its_own_element_is_found():
    methyl = molecule("methyl").structure
    upright = methyl.replace(positions=tuple((x, z, y) for x, y, z in methyl.positions))
    sheet = crystal("graphene").structure
    assert find_fragments(joined(sheet, upright, (0, 1.6, 0)), "CH3") == [(4, 5, 6, 7)]


def test_part_of_another_molecule_is_not_a_fragment():
    assert find_fragments(molecule("methanol").structure, "CO") == []
    assert find_fragments(molecule("water").structure, "OH") == []
