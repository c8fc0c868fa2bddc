"""What is found in a request or in a model's code without a dry run."""

import ast
from pathlib import Path

import pytest
from scipy import constants

from lara_tui.authoring.critique import objections
from lara_tui.authoring.dimensions import in_unit
from lara_tui.authoring.extract import code_in
from lara_tui.authoring.freeform import _novelty
from lara_tui.authoring.guides import guides_for
from lara_tui.authoring.scaffold import Scaffold, science_in
from lara_tui.authoring.subjects import subjects_of
from lara_tui.authoring.units import check_further_units, check_labels
from lara_tui.authoring.vetting import Assignment
from lara_tui.domain.chat import Passage
from lara_tui.domain.event import Watch
from lara_tui.domain.record import Record, Returned
from lara_tui.domain.setting import Setting
from lara_tui.domain.units import converted
from lara_tui.interpret.request import understand
from lara_tui.rag.index import Index
from lara_tui.study.resolve import resolve
from tests.authoring.models import BLIND, fenced


def named(*requests, stated=(), folder=Path()):
    return [system.name for system in subjects_of(requests, None, stated, folder)]


@pytest.mark.parametrize(
    ("asked", "systems"),
    [
        ("Hardness of water, NH3 and helium", ["H2O", "NH3", "He"]),
        ("Fukui function on the oxygen of methanol, with HF", ["CH3OH"]),
        ("Polarisability of HF in water, which may lead to a paper", ["HF"]),
        ("Charges of the water cation and OH-, not ammonia", ["H2O+", "OH-"]),
        ("Hardness of NH₄⁺ and hydrogen flouride", ["NH4+", "HF"]),
        ("Hardness of the carbon atom, S=1", ["C"]),
        ("Many-body terms of the water dimer", ["(H2O)2"]),
        ("Hardness of water and oxygen", ["H2O", "O2"]),
        ("Spatial extent of He and Ne", ["He", "Ne"]),
        ("Stiffness of hydroxide in N/m", ["OH-"]),
        ("Born charges of C and O in formaldehyde", ["H2CO"]),
        ("Softness of ethylene rather than benzene", ["C2H4"]),
        ("Hardness of water, unlike benzene", ["H2O"]),
        ("Hardness of deprotonated methanol", ["CH3O-"]),
        ("I would like water and ammonia compared by hardness", ["H2O", "NH3"]),
    ],
)
def test_the_systems_are_those_that_the_request_names(asked, systems):
    assert named(asked) == systems


@pytest.mark.parametrize(
    ("asked", "expected"),
    [
        ("For water, compare the force on the oxygen with the energy's slope", ("H2O", 1)),
        ("Hyperpolarizability of HF along the bond", ("HF", 1)),
    ],
)
def test_the_nearest_study_gives_no_atom_as_a_system_and_no_unknown_spin(asked, expected):
    study = resolve(understand(asked, Watch(), folder=Path()).study)
    (system,) = subjects_of([asked], study, (), Path())
    assert (system.name, system.multiplicity) == expected


def test_a_follow_up_keeps_or_replaces_the_systems():
    assert named("Hardness of water", "with PBE0") == ["H2O"]
    assert named("Hardness of water", "do ammonia instead") == ["NH3"]


def test_a_file_takes_the_stated_charge(tmp_path):
    (tmp_path / "pair.xyz").write_text("2\n\nH 0 0 0\nH 0 0 1\n")
    charge = Setting(name="charge", value=1, origin="stated")
    assert named("Polarisability of pair.xyz", stated=[charge], folder=tmp_path) == ["H2+"]


@pytest.mark.parametrize(
    ("science", "expected"),
    [
        ("# polarisability", "model.unchanged"),
        ('report(study, energy(water, method), "energy", "Ha")', "model.off-topic"),
        ('report(study, energy(water, method), "polarisability", "Ha")', "model.relabelled"),
        ('a = quantity(9.8, "")\nreport(study, a, "polarisability", "")', "model.constant-result"),
        ("polarisability = energy(water, method)\nprint(polarisability)", "model.unchanged"),
    ],
)
def test_code_that_computes_nothing_new_is_refused(science, expected):
    scaffold = Scaffold(subjects_of(["water"], None, (), Path()), (), Path())
    workflow, request = scaffold.around(science), "polarisability"
    assignment = Assignment(request, request, scaffold.around("").science, True)
    assert science_in(workflow) == science + "\n"
    assert expected in [finding.code for finding in assignment.vet_code(workflow.science, ())]


def test_a_copy_of_a_retrieved_example_is_refused():
    code = "def workflow():\n    return calculator.run(field=0.002).dipole\n"
    example = Passage(title="Fields", text=fenced(code))
    found = Assignment("dipole", "", "", True).vet_code(code, [example])
    assert [finding.code for finding in found] == ["model.copied"]


@pytest.mark.parametrize(
    ("label", "is_wrong"),
    [
        *((label, False) for label in ("eV", "1/angstrom", "eV/angstrom^2", "eV/K")),
        *((label, True) for label in ("kcal/mol", "N/m", "a.u.", "GHz", "eV/bohr", "Ha/K")),
    ],
)
def test_a_number_keeps_the_unit_that_it_was_taken_in(label, is_wrong):
    code = 'y = number([energy(with_positions(water, each), method) for each in x], "eV")\n'
    code += f'a, b = np.polyfit(x, y, 1)\nquantity(a, "{label}")'
    assert any(check_labels(ast.parse(code))) == is_wrong


@pytest.mark.parametrize(
    ("asked", "right", "wrong"),
    [
        ("the stiffness in N/m.", "J/m^2", "eV/angstrom^2"),
        ("in cm-1 per MV/cm, please", "cm-1/(MV/cm)", "cm-1"),
        ("the slope in water, in Debye per angstrom", "Debye/angstrom", "e"),
        ("in atomic units?", "e bohr", "Debye"),
        ("in GHz and quickly", "GHz", "MHz"),
    ],
)
def test_a_unit_that_no_operation_has_is_still_held(asked, right, wrong):
    def faults(unit):
        record = Record(returned=(Returned(name="answer", unit=unit),))
        return len(list(check_further_units(record, [asked, "now with LDA, in N2"])))

    assert (faults(right), faults(wrong)) == (0, 1)


@pytest.mark.parametrize(
    ("unit", "target", "expected"),
    [
        ("eV/angstrom^2", "N/m", constants.e * 1e20),
        ("mdyn/Å", "N/m", 100),
        ("cm-1", "GHz", constants.c / 1e7),
        ("a.u.", "MV/cm", constants.value("atomic unit of electric field") / 1e8),
        ("Debye angstrom", "C m^2", 1e-31 / constants.c),
        ("amu angstrom^2", "kg m^2", constants.m_u * 1e-20),
        ("kg m/s^2", "N", 1),
        ("eV/angstrom^3", "GPa", constants.e * 1e21),
        ("e cm", "eV/(V/cm)", 1),
        ("degree", "radian", constants.degree),
    ],
)
def test_products_of_units_convert_as_scipys_constants_say(unit, target, expected):
    assert in_unit(1, unit, target) == pytest.approx(expected, rel=1e-7, abs=0)


@pytest.mark.parametrize("name", BLIND)
def test_a_wrong_label_is_found_in_a_recorded_reply_only_once_it_is_spoilt(name):
    code = code_in(BLIND[name]["replies"][-1])
    assert not any(check_labels(ast.parse(code)))
    for kind, old, new in BLIND[name].get("spoilings", ()):
        if kind == "unit":
            tree = ast.parse(code.replace(old, new))
            reports = [n for n in ast.walk(tree) if ast.unparse(n).startswith("report(study, ")]
            units = [each.args[3].value for each in reports if isinstance(each, ast.Call)]
            record = Record(returned=tuple(Returned(name="answer", unit=each) for each in units))
            assert [*check_labels(tree), *check_further_units(record, [BLIND[name]["request"]])]


def test_another_dimension_does_not_convert():
    with pytest.raises(ValueError, match="eV/angstrom cannot be converted to N/m"):
        in_unit(1, "eV/angstrom", "N/m")


def test_powers_of_a_unit_convert():
    assert converted(1, "bohr^3", "angstrom^3") == pytest.approx(0.148185, rel=1e-5)
    assert converted(1, "Ha/bohr^2", "eV/angstrom^2") == pytest.approx(97.1736, rel=1e-5)


def test_only_guides_that_fit_are_retrieved():
    index = Index(None)
    assert "electric field" in guides_for("Polarizability of water", index, Watch())[0].title
    assert not guides_for("Morse fit for ammonia", index, Watch())


@pytest.mark.parametrize(
    ("advice", "count"),
    [("**Objection:** wrong sign.", 1), ("Do not run it.", 1), ("No objection.", 0), ("Fine.", 0)],
)
def test_only_a_review_that_objects_is_a_warning(advice, count):
    assert len(objections(advice)) == count


def test_what_is_new_is_what_no_operation_covers_however_that_is_worded():
    request = "Hyperpolarizability of water with PBE"
    understood = understand(request, Watch(), folder=Path()).replace(message="")
    assert _novelty(request, understood) == "Hyperpolarizability"
