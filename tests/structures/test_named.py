import math
import subprocess
import sys

import pytest

from lara_tui.domain.errors import LaraError
from lara_tui.domain.structure import hill_formula
from lara_tui.structures.catalogue import entries
from lara_tui.structures.crystals import crystal
from lara_tui.structures.geometry import close_pairs, tightest_contact
from lara_tui.structures.named import AmbiguousName, is_known, known_names, molecule, usual_formula
from lara_tui.structures.smiles import from_smiles


def test_every_entry_has_its_formula_and_a_sane_geometry():
    for entry in entries():
        found = molecule(entry.names[0])
        assert (found.structure.formula, found.charge) == (entry.formula, entry.charge), entry
        assert tightest_contact(found.structure)[0] > 0.6, entry
    assert {"water", "atomic oxygen", "toluene"} <= set(known_names())


def test_no_name_or_spelling_is_claimed_twice():
    keys = [key for e in entries() for key in (*e.names, *((s, e.charge) for s in e.spellings))]
    assert len(keys) == len(set(keys))


def test_all_of_g2_and_s22_can_be_named():
    from ase.collections import g2, s22

    formulas = {entry.formula for entry in entries()}
    for atoms in (*g2, *s22):
        assert len(atoms) == 1 or hill_formula(atoms.symbols) in formulas, atoms
    assert {entry.key for entry in entries() if entry.collection == "s22"} == set(s22.names)


@pytest.mark.parametrize(
    ("texts", "formula", "charge"),
    [
        (["Water", "h2o", "H₂O", "OH2", "water molecule"], "H2O", 0),
        (["oxygen", "molecular oxygen", "o2", "oxygen gas"], "O2", 0),
        (["O", "oxygen atom", "atomic oxygen", "O atom"], "O", 0),
        (["CO", "co", "CO molecule"], "CO", 0),
        (["Co", "cobalt"], "Co", 0),
        (["OH-", "oh-", "hydroxide ion", "OH⁻", "hydroxyl anion"], "HO", -1),
        (["H2O+", "water cation"], "H2O", 1),
        (["SO4^2-", "SO42-", "SO4 2-", "SO₄²⁻", "sulphate", "[SO4]2-"], "O4S", -2),
        (["NH4+", "ammonium"], "H4N", 1),
        (["Mg2+", "Mg++", "Mg+2", "magnesium ion"], "Mg", 2),
        (["O2-", "superoxide"], "O2", -1),
        (["Cl-", "cl-", "chloride", "chlorine anion"], "Cl", -1),
        (["CH3COOH", "acetic acid"], "C2H4O2", 0),
        (["water dimer", "(H2O)2"], "H4O2", 0),
    ],
)
def test_names_as_people_write_them(texts, formula, charge):
    for text in texts:
        assert (molecule(text).structure.formula, molecule(text).charge) == (formula, charge), text


@pytest.mark.parametrize(
    ("text", "choice"),
    [
        ("C2H6O", "dimethyl ether"),
        ("c3h4", "allene"),
        ("xylene", "p-xylene"),
        ("C9H12", "mesitylene"),
        ("C2H3N", "acetonitrile"),
        ("benzene dimer", "T-shaped benzene dimer"),
    ],
)
def test_an_isomer_is_never_guessed(text, choice):
    with pytest.raises(AmbiguousName, match=choice) as caught:
        molecule(text)
    assert all(molecule(option) for option in caught.value.choices)


@pytest.mark.parametrize("text", ["", "the", "unobtainium", "Si4", "H2O)", "water ion", "+"])
def test_unknown_names(text):
    assert molecule(text) is None


@pytest.mark.parametrize(
    ("name", "formula", "charge"),
    [
        ("ibuprofen", "C13H18O2", 0), ("Anisole", "C7H8O", 0), ("1,2-dichloroethane", "C2H4Cl2", 0),
        ("GeH4", "GeH4", 0), ("AsH3", "AsH3", 0), ("anisole cation", "C7H8O", 1),
        ("TiCl4", "Cl4Ti", 0), ("benzoate", "C7H5O2", -1), ("serine", "C3H7NO3", 0),
    ],
)  # fmt: skip
def test_names_beyond_the_catalogue(name, formula, charge):
    found = molecule(name)
    assert (found.structure.formula, found.charge) == (formula, charge)
    assert "not relaxed" in found.source


def test_cis_and_trans_are_told_apart_and_never_guessed():
    def span(name):
        butene = molecule(name).structure
        carbons = butene.subset(i for i, symbol in enumerate(butene.symbols) if symbol == "C")
        return max(pair.distance for pair in close_pairs(carbons, 5))

    assert span("cis-2-butene") < 3.3 < 3.7 < span("trans-2-butene")
    with pytest.raises(AmbiguousName, match="cis-2-butene"):
        molecule("2-butene")


def test_a_hypervalent_halide_has_its_shape():
    assert {z for _, _, z in molecule("XeF4").structure.positions} == {0}


@pytest.mark.parametrize(
    "word", ["balance", "advantage", "ice", "energy", "maleate", "stop", "graphite", "alcohol"]
)
def test_a_trade_name_or_another_substances_name_is_not_a_molecule(word):
    assert not is_known(word)
    assert molecule(word) is None


def test_a_salt_is_known_but_has_no_geometry():
    assert all(map(is_known, ("sodium acetate", "Water", "ibuprofen")))
    with pytest.raises(LaraError, match="salt"):
        molecule("sodium acetate")


def test_the_source_says_where_the_geometry_came_from():
    assert molecule("water").structure.positions[1] == (0, 0.7572, -0.4692)
    assert "PyBigDFT" in molecule("water").source
    assert "ASE" in molecule("benzene").source
    assert "SMILES" in molecule("toluene").source
    assert "neutral" in molecule("H2O+").source


def test_pybigdfts_molecules_load_no_heavy_library():
    code = (
        "import sys; from lara_tui.structures.named import molecule; assert molecule('water'); "
        "assert not {'ase', 'BigDFT', 'numpy', 'rdkit'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


def test_a_symmetric_ion_has_its_shape():
    centre, *ligands = molecule("nitrate").structure.positions
    assert [math.dist(centre, atom) for atom in ligands] == pytest.approx([1.26] * 3, abs=1e-4)
    assert math.dist(*ligands[:2]) == pytest.approx(1.26 * 3**0.5, abs=1e-4)


def test_smiles_give_the_same_charged_molecule_every_time():
    acetate = from_smiles("CC(=O)[O-]")
    assert (acetate.structure.formula, acetate.charge) == ("C2H3O2", -1)
    assert acetate == from_smiles("CC(=O)[O-]")


@pytest.mark.parametrize("text", ["", "C1CC", "C(C)(C)(C)(C)C", "O.O", "C O", "*C", "C" * 200])
def test_unusable_smiles_are_refused_quietly(text, capfd):
    with pytest.raises(LaraError):
        from_smiles(text)
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize(
    ("arguments", "formula", "nearest"),
    [
        (["bulk silicon"], "Si8", 2.351),
        (["Si", 5.5], "Si8", 2.382),
        (["aluminum"], "Al4", 2.864),
        (["iron"], "Fe2", 2.485),
        (["fcc iron"], "Fe4", 2.557),
        (["Mg"], "Mg4", 3.198),
        (["NaCl"], "Cl4Na4", 2.82),
        (["KBr", 6.6, "rock salt"], "Br4K4", 3.3),
        (["graphene"], "C4", 1.423),
        (["MoS2"], "Mo2S4", 2.401),
        (["monolayer WSe2"], "Se4W2", 2.526),
        (["ZnO"], "O4Zn4", 1.952),
        (["TiO2", None, "anatase"], "O8Ti4", 1.934),
    ],
)
def test_crystals_have_their_known_bond_lengths(arguments, formula, nearest):
    structure = crystal(*arguments).structure
    assert structure.formula == formula
    assert min(p.distance for p in close_pairs(structure, 4)) == pytest.approx(nearest, abs=0.005)


def test_crystals_that_cannot_be_built():
    assert crystal("water") is crystal("CO") is crystal("manganese") is None
    for arguments in (
        ["KBr", None, "rocksalt"],
        ["NaCl", 5, "fcc"],
        ["Si", 5, "spinel"],
        ["bulk MoS2"],
    ):
        with pytest.raises(LaraError):
            crystal(*arguments)


@pytest.mark.parametrize(
    ("name", "formula"),
    [
        ("ammonia", "NH3"), ("methanol", "CH3OH"), ("sulfuric acid", "H2SO4"), ("hydroxide", "OH"),
        ("ethanol", "C2H5OH"), ("dimethyl ether", "CH3OCH3"), ("H2O+", "H2O"), ("MgO", "MgO"),
        ("caffeine", "C8H10N4O2"), ("Fe", "Fe"), ("HNC", "HNC"),
    ],
)  # fmt: skip
def test_a_listed_molecule_has_its_usual_formula(name, formula):
    found = molecule(name)
    assert usual_formula(found.structure, found.charge) == formula


@pytest.mark.parametrize(
    ("smiles", "formula"),
    [("C[N]", "CH3N"), ("O[Cl+3]([O-])([O-])[O-]", "HClO4"), ("[GeH4]", "GeH4"), ("[Na]O", "NaOH")],
)
def test_an_unlisted_molecule_does_not_take_an_isomers_formula(smiles, formula):
    assert usual_formula(from_smiles(smiles).structure) == formula


def test_a_solid_has_its_metal_first():
    assert usual_formula(crystal("anatase").structure) == "Ti4O8"
    assert usual_formula(crystal("SrTiO3").structure) == "SrTiO3"


@pytest.mark.parametrize(("name", "is_open"), [("GeH4", False), ("2-butanol", True)])
def test_only_a_true_stereocentre_gets_a_note(name, is_open):
    assert any("stereochemistry" in note for note in molecule(name).structure.notes) == is_open
