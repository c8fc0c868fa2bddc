import pytest
from ase.collections import g2
from ase.data import ground_state_magnetic_moments

from lara_tui.domain.structure import Structure
from lara_tui.structures.crystals import crystal
from lara_tui.structures.elements import SYMBOLS
from lara_tui.structures.named import molecule
from lara_tui.structures.spin import ground_state_multiplicity, is_metal


def test_atoms_agree_with_ase():
    for number, symbol in enumerate(SYMBOLS[:86], 1):
        if symbol != "Ce":  # its ground term is a singlet, against Hund's rule
            found = ground_state_multiplicity(molecule(symbol).structure)
            assert found == ground_state_magnetic_moments[number] + 1, symbol


def test_molecules_agree_with_the_g2_set():
    for name in sorted(set(g2.names) - {"CH2_s1A1d", "SiH2_s3B1d"}):  # the two excited states
        atoms = g2[name]
        structure = Structure(symbols=list(atoms.symbols), positions=atoms.positions.tolist())
        unpaired = round(atoms.get_initial_magnetic_moments().sum())
        assert ground_state_multiplicity(structure) == unpaired + 1, name


@pytest.mark.parametrize(
    ("name", "multiplicity"),
    [
        ("O+", 4), ("N+", 3), ("C-", 4), ("Na+", 1), ("Ca+", 2), ("Ga+", 1), ("Cl-", 1),
        ("Fe2+", 5), ("Fe3+", 6), ("OH-", 1), ("OH+", 3), ("O2-", 2), ("H2O+", 2), ("NH4+", 1),
    ],
)  # fmt: skip
def test_ions(name, multiplicity):
    ion = molecule(name)
    assert ground_state_multiplicity(ion.structure, ion.charge) == multiplicity


def test_what_is_not_known_is_not_guessed():
    iron_sulfide = Structure(symbols=("Fe", "S"), positions=((0, 0, 0), (0, 0, 2)))
    assert ground_state_multiplicity(iron_sulfide) is None
    assert ground_state_multiplicity(crystal("Si").structure) is None


def test_metals():
    assert all(is_metal(crystal(name).structure) for name in ("Al", "Na", "Fe", "Mg", "Ca", "Pb"))
    assert not any(is_metal(crystal(name).structure) for name in ("Si", "MgO", "rutile"))
    assert not is_metal(molecule("Li2").structure.replace(cell=(10, 10, 10)))
    assert not is_metal(molecule("Na").structure.replace(cell=(10, 10, 10)))
