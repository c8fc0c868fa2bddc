"""Folders, globs, lists and trajectories as one study."""

import pytest
from rdkit import Chem
from rdkit.Chem import AllChem

from lara_tui.domain.study import Study
from lara_tui.service.as_json import plan_json
from lara_tui.study.resolve import resolve
from tests.support import run_to_end, unchecked_plan


def h2(length, comment=""):
    return f"2\n{comment}\nH 0 0 0\nH 0 0 {length}\n"


def lengths(plan):
    assert plan.status == "ready", (plan.questions, plan.findings)
    return [each.structure.positions[1][2] for each in plan.calculations]


def left_out(plan):
    return [f.message.partition(" is left out")[0] for f in plan.findings if "left-out" in f.code]


@pytest.fixture(autouse=True)
def files(folder):
    (folder / "frames.xyz").write_text(h2(0.7) + h2(0.8) + h2(0.9))
    (folder / "results").mkdir()
    (folder / "results/a.xyz").write_text(h2(0.7))
    (folder / "results/b.xyz").write_text("2\n\nH 0 0 0\n")
    (folder / "results/c.xyz").write_text(h2(1.05, "charge=1"))
    (folder / "results/notes.txt").write_text("to do\n")


@pytest.mark.parametrize(
    ("request_", "expected"),
    [
        ("dipole of each structure in frames.xyz", [0.7, 0.8, 0.9]),
        ("energy of the last frame of frames.xyz", [0.9]),
        ("energy of frame 2 of frames.xyz and frame 1 of frames.xyz", [0.8, 0.7]),
        ("energy of results/", [0.7, 1.05]),
        ("energy of results/*.xyz", [0.7, 1.05]),
        ("energy of every xyz file in the folder results", [0.7, 1.05]),
        ("energy of frames.xyz and results/c.xyz", [0.7, 0.8, 0.9, 1.05]),
    ],
)
def test_words_for_a_set(say, request_, expected):
    assert lengths(say(request_)) == expected


def test_a_follow_up_picks_frames(say):
    plan = say("energy of frames.xyz")
    assert "each is taken" in plan.message
    first = say("only the first frame", on=plan)
    assert lengths(first) == [0.7]
    assert lengths(say("every frame", on=first)) == [0.7, 0.8, 0.9]


def test_one_structure_of_several_is_asked_for_in_a_script(say):
    asked = say('report(energy(structure("frames.xyz")))')
    assert asked.questions[0].options == ("frame 3", "frame 1")
    assert lengths(say("frame 2", on=asked)) == [0.8]
    assert say('report(energy(structure("frames.xyz", frame=4)))').status == "invalid"


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("list.smi", "O water\nC( broken\n[NH4+] ammonium\nC[N] nitrene\n"),
        ("list.csv", "name,smiles\nwater,O\nbroken,C(\nammonium,[NH4+]\nnitrene,C[N]\n"),
    ],
)
def test_a_list_goes_on_without_its_bad_members(say, folder, name, text):
    (folder / name).write_text(text)
    plan = say(f"energy of the molecules in {name}")
    assert [each.member["system"] for each in plan.calculations] == ["water", "ammonium"]
    assert plan.calculations[1].input["dft"]["qcharge"] == 1
    assert left_out(plan) == ["broken", "nitrene"]


def test_a_question_of_every_member_is_asked_once(say, folder):
    (folder / "oh.xyz").write_text("2\n\nO 0 0 0\nH 0 0 0.96\n2\n\nO 0 0 0\nH 0 0 0.99\n")
    asked = say("energy of every frame of oh.xyz")
    assert [question.about for question in asked.questions] == ["charge"]
    plan = say("charge -1", on=asked)
    assert [each.input["dft"]["qcharge"] for each in plan.calculations] == [-1, -1]


def test_a_later_question_about_one_member_leaves_it_out(say, folder):
    (folder / "some.smi").write_text("O water\nOO peroxide\nNO hydroxylamine\n")
    plan = say('report(energy(deprotonate(structures("some.smi"))))')
    assert [each.structure.formula for each in plan.calculations] == ["HO", "HO2"]
    assert left_out(plan) == ["hydroxylamine"]
    script = 'report(energy(remove_atom(structures("some.smi"), element="C")))'
    assert resolve(Study(script=script, folders=(str(folder),))).questions[0].about == "element"


@pytest.mark.parametrize(
    "request_",
    [
        "energy of frames.xyz and water",
        "energy of each molecule in results/a.xyz",
        "O-H bond length of each structure in mixed.smi",
    ],
)
def test_what_cannot_hold_for_a_set_is_asked_about(say, folder, request_):
    (folder / "mixed.smi").write_text("O water\nCO methanol\n")
    assert say(request_).status == "needs_input"


def test_a_bad_member_is_named_in_the_results_of_the_rest(say, service):
    plan = say("energy of results/*.xyz with LDA, hgrid 0.5, crmult 4")
    assert left_out(plan) == ["results/b.xyz"]
    shown = plan_json(run_to_end(service, plan))
    results = {each["at"]["system"]: each for each in shown["results"]}
    assert shown["status"] == "failed"
    assert results["results/a.xyz"]["value"] == pytest.approx(-1.13, abs=0.02)
    assert results["results/c.xyz"]["value"] == pytest.approx(-0.58, abs=0.02)
    assert results["results/b.xyz"]["value"] is None
    assert "announces 2 atoms" in results["results/b.xyz"]["error"]


def test_every_molecule_of_a_long_sdf_is_a_member(folder):
    with Chem.SDWriter(str(folder / "many.sdf")) as writer:
        for seed in range(50):
            molecule = Chem.AddHs(Chem.MolFromSmiles("CCO"))
            AllChem.EmbedMolecule(molecule, randomSeed=seed + 1)
            writer.write(molecule)
    study = Study(script='report(dipole(structures("many.sdf")))', folders=(str(folder),))
    assert len(list(resolve(study).all_calls())) == 50


def test_the_note_on_built_geometries_is_said_once(service, tmp_path):
    (file := tmp_path / "three.smi").write_text("O water\nN ammonia\nC methane\n")
    plan = unchecked_plan(service, f"report(energy(structures({str(file)!r})))")
    assert plan.message.count("RDKit") == 1
