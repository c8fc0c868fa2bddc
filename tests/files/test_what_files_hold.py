"""From a request about a file to the input that BigDFT would get, or to the question."""

import shutil
from math import dist

import ase.io
import pytest
from rdkit import Chem
from rdkit.Chem import AllChem

from lara_tui.bigdft.input import BigDFTInput
from lara_tui.domain.event import Watch
from lara_tui.structures.files import read_file
from tests.support import LONG, run_to_end

WATER = "O 0 0 0.117\nH 0 0.757 -0.469\nH 0 -0.757 -0.469\n"


@pytest.fixture
def folder(tmp_path, data):
    return shutil.copytree(data / "cases", tmp_path / "cases")


def inputs(plan):
    assert plan.status == "ready", (plan.questions, plan.findings)
    return [BigDFTInput(each.input, each.structure) for each in plan.calculations]


def states(plan):
    return [(i.structure.formula, i.charge, i.multiplicity) for i in inputs(plan)]


def row(plan, name):
    return next(setting for setting in plan.settings if setting.name == name)


def notes(plan, code):
    return " ".join(finding.message for finding in plan.findings if finding.code == code)


@pytest.mark.parametrize(
    ("file", "expected"),
    [
        ("nh4_comment.xyz", [("H4N", 1, 1)]),
        ("nh4_charge.pdb", [("H4N", 1, 1)]),
        ("carbonate.xyz", [("CO3", -2, 1)]),
        ("si_o2.cif", [("Si8", 0, 1)]),
        ("si_originZ.cif", [("Si8", 0, 1)]),
        ("al_hall.cif", [("Al4", 0, 1)]),
        ("chloro.pdb", [("CH3Cl", 0, 1)]),
        ("vmd_end.pdb", [("H2O", 0, 1)] * 2),
        ("noelem.pdb", [("C2H6O", 0, 1)]),
        ("mg_333.cif", [("Mg4", 0, 1)]),  # the orthogonal cell holds two hexagonal ones
        ("rutile_opsonly.cif", [("O4Ti2", 0, 1)]),
        ("trailer.xyz", [("H2O", 0, 1)]),
        ("labels.xyz", [("H2O", 0, 1)]),
        ("orca.inp", [("H2O", 0, 1)]),
        ("lonepairs.pdb", [("H2S", 0, 1)]),
        ("h2.ascii", [("H2", 0, 1)]),
    ],
)
def test_a_file_is_computed_as_what_it_holds(say, file, expected):
    assert states(say(f"energy of {file}")) == expected


@pytest.mark.parametrize(
    ("file", "about", "answer", "expected", "argument"),
    [
        ("formate.pdb", "charge", "-1", ("CHO2", -1, 1), "charge=-1"),
        ("cl_gmx.pdb", "charge", "charge -1", ("ClH2O", -1, 1), "charge=-1"),
        ("nohydrogens.pdb", "hydrogens", "add", ("C2H5NO2", 0, 1), 'hydrogens="add"'),
        ("gauss_freeze0.xyz", "coordinates", "1", ("H2O", 0, 1), 'coordinates="last"'),
        ("mgo_fullname.cif", "symmetry", "name", ("Mg4O4", 0, 1), 'symmetry="name"'),
        ("lammps_types.xyz", "elements", "elements S H", ("H2S", 0, 1), 'elements=("S", "H")'),
    ],
)
@pytest.mark.parametrize("form", ["energy of {}", 'report(energy(structure("{}")))'])
def test_a_files_question_is_asked_and_its_answer_stored(
    say, form, file, about, answer, expected, argument
):
    asked = say(form.format(file))
    assert (asked.status, asked.questions[0].about) == ("needs_input", about)
    assert file in asked.questions[0].text
    assert not asked.calculations
    plan = say(answer, on=asked)
    assert states(plan) == [expected]
    assert argument in plan.study.script
    if form.startswith("energy"):
        assert say(plan.study.script).calculations[0].input == plan.calculations[0].input


def test_an_answer_can_come_with_the_request(say):
    plan = say("energy of nohydrogens.pdb, adding the missing hydrogens")
    assert states(plan) == [("C2H5NO2", 0, 1)]
    assert states(say("energy of formate.pdb as a doublet")) == [("CHO2", 0, 2)]


def test_a_charge_answers_only_the_file_that_asked(say):
    plan = say("charge -1", on=say("energy of trailer.xyz and formate.pdb"))
    assert states(plan) == [("H2O", 0, 1), ("CHO2", -1, 1)]


def test_a_files_value_names_the_file_and_a_stated_one_wins(say):
    plan = say("energy of nh4_comment.xyz")
    assert row(plan, "charge").origin == "file"
    assert "nh4_comment.xyz" in row(plan, "charge").reason
    neutral = say("charge 0, doublet", on=plan)
    assert states(neutral) == [("H4N", 0, 2)]
    assert row(neutral, "charge").origin == "stated"
    assert "in place of 1" in notes(neutral, "file.overruled")


def test_site_moments_reach_bigdft_unless_another_spin_is_stated(say):
    def moments(plan):
        return [atom.get("IGSpin") for atom in inputs(plan)[0].input["posinp"]["positions"]]

    plan = say("energy of afm.xyz")
    assert moments(plan) == [2, -2]
    assert inputs(plan)[0].get("dft.nspin") == 2
    stated = say("multiplicity 5", on=plan)
    assert moments(stated) == [None, None]
    assert "site moments" in notes(stated, "file.overruled")


def test_an_input_file_runs_with_its_own_settings_and_is_amended(say):
    plan = say("energy of cation_input.yaml")
    (own,) = inputs(plan)
    assert (own.charge, own.multiplicity, own.functional, own.hgrid) == (1, 2, "LDA", 0.3)
    assert {row(plan, name).origin for name in ("functional", "hgrid", "multiplicity")} == {"file"}
    amended = say("use PBE, on LUMI", on=plan)
    assert (inputs(amended)[0].functional, inputs(amended)[0].hgrid) == ("PBE", 0.3)
    assert "functional LDA" in notes(amended, "file.overruled")
    assert amended.sizing.machine == "lumi"


def test_an_input_files_other_keys_and_bigdfts_defaults_hold(say, folder):
    (folder / "own.yaml").write_text(
        "dft: {ixc: 11, ncong: 9}\n"
        "geopt: {method: FIRE, forcemax: 0.002}\n"
        "posinp: {units: angstroem, positions: [{H: [0, 0, 0]}, {H: [0, 0, 0.8]}]}\n"
    )
    (own,) = inputs(say("run own.yaml"))
    assert (own.given("dft.ixc"), own.hgrid, own.get("dft.ncong")) == (11, 0.45, 9)
    assert (own.get("geopt.method"), own.force_tolerance) == ("FIRE", 0.002)
    single = say("single point of own.yaml with hgrid 0.3")
    assert (inputs(single)[0].relax, inputs(single)[0].hgrid) == (False, 0.3)
    assert "geopt.method" in notes(single, "file.unused")
    assert "differ in" in say("energy of own.yaml and h2_bs.yaml").questions[0].text


def test_a_broken_symmetry_input_gives_bigdfts_own_energy(say, service):
    done = run_to_end(service, say("energy of h2_bs.yaml"))
    assert done.results[0].value == pytest.approx(-0.963639, abs=2e-6)


def test_fixed_atoms_turn_with_the_slab(say):
    (own,) = inputs(say("relax frozen.vasp"))
    heights = [y for _, y, _ in own.structure.positions]
    held = [all(axes) for axes in own.structure.fixed]
    assert held == [y == min(heights) for y in heights]
    assert sum(held) == 4


@LONG
def test_fixed_atoms_stay_in_a_real_relaxation(say, service, folder):
    (folder / "small.vasp").write_text(
        "LiH\n1.0\n2.9 0 0\n0 2.9 0\n0 0 16\nLi H\n2 2\nSelective dynamics\nCartesian\n"
        "0 0 6 F F F\n1.45 1.45 8.2 T T T\n1.45 1.45 6 F F F\n0 0 8.2 T T T\n"
    )
    plan = say("relax small.vasp with LDA, crmult 4, gamma point, fmax 0.005")
    done = run_to_end(service, plan)
    assert done.status == "done", done.findings
    (saved,) = service.records.export(done.id, folder / "relaxed.xyz", Watch())
    start, end = (ase.io.read(file).positions for file in (folder / "small.vasp", saved))
    moved = [dist(before, after) for before, after in zip(start, end, strict=True)]
    assert max(moved[0], moved[2]) < 1e-4  # the log rounds the shift into its box
    assert max(moved[1], moved[3]) > 0.05


def test_isotopes_give_their_masses(say, folder):
    (folder / "heavy.xyz").write_text("3\n\n" + WATER.replace("H", "D"))
    for request in ("frequencies of heavy.xyz", "frequencies of D 0 0 0; D 0 0 0.74"):
        plan = say(request)
        assert plan.status == "ready"
        assert plan.workflow.code.partition(plan.workflow.library)[0].count("2.014") >= 2


def test_fragment_labels_say_what_is_bound(say, folder):
    (folder / "adduct.xyz").write_text(
        "4 angstroem\nfree\nLi 0 0 0 {frag: [LIH, 1]}\nH 0 0 1.6 {frag: [LIH, 1]}\n"
        "Li 1.7 0 1.6 {frag: [LIH, 2]}\nH 1.7 0 0 {frag: [LIH, 2]}\n"
    )
    assert row(say("binding energy of adduct.xyz"), "fragment").reason == "Atoms 3, 4."


def test_a_mol_file_keeps_its_charge(say, folder):
    acetate = Chem.AddHs(Chem.MolFromSmiles("CC(=O)[O-]"))
    AllChem.EmbedMolecule(acetate, randomSeed=1)
    Chem.MolToMolFile(acetate, str(folder / "acetate.mol"))
    assert states(say("energy of acetate.mol")) == [("C2H3O2", -1, 1)]


@pytest.mark.parametrize(("on_disk", "typed"), [("it's", "it's"), ("cafe\u0301", "caf\u00e9")])
def test_a_name_is_found_as_it_is_typed(say, folder, on_disk, typed):
    (folder / f"{on_disk}.xyz").write_text(f"3\n\n{WATER}")
    assert states(say(f"energy of {typed}.xyz")) == [("H2O", 0, 1)]


@pytest.mark.parametrize("unit", ["", " in angstrom"])
def test_pasted_coordinates_keep_their_charge(say, unit):
    plan = say(f"energy of this{unit}:\n2\ncharge=-1\nO 0 0 0\nH 0 0 0.97")
    assert states(plan) == [("HO", -1, 1)]


@pytest.mark.parametrize("name", ["hydroperoxyl", "sulfur monofluoride"])
def test_the_ion_of_a_radical_is_its_lower_triplet(say, name):
    assert [state[1:] for state in states(say(f"Ionisation energy of {name}"))] == [(0, 2), (1, 3)]


def test_a_species_that_may_be_open_shell_is_asked_about(say):
    asked = say("energy of SMILES C[N]")
    assert asked.questions[0].about == "multiplicity"
    assert states(say("triplet", on=asked)) == [("CH3N", 0, 3)]
    assert say("ionisation energy of ethyl radical").questions[0].about == "multiplicities"


def test_a_label_that_spells_a_heavy_element_is_asked_about(say, folder):
    (folder / "ketone.xyz").write_text("4\n\nC 0 0 0\nOs 0 0 1.21\nH 0 .94 -.59\nH 0 -.94 -.59\n")
    asked = say("energy of ketone.xyz")
    assert asked.questions[0].options == ("symbols correct", "symbols keep")
    assert states(say("symbols correct", on=asked)) == [("CH2O", 0, 1)]
    assert read_file(folder / "ketone.xyz", symbols="keep")[0].structure.formula == "CH2Os"


def test_a_cell_that_fills_its_columns(folder):
    (folder / "wide.pdb").write_text(
        "CRYST1   20.00012000.00013000.000  90.00  90.00  90.00 P 1\n"
        "HETATM    1 HE    HE     1       0.000   0.000   0.000  1.00  0.00          He\n"
    )
    assert read_file(folder / "wide.pdb")[0].structure.cell == (20, 12000, 13000)
