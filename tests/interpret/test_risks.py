"""Requests whose likeliest misreading would run, and answer a different question."""

import pytest

from lara_tui.domain.study import Study
from lara_tui.interpret.contents import Contents
from lara_tui.interpret.facts import hard_facts, tokens_of
from lara_tui.interpret.readings.candidate import Candidate
from lara_tui.interpret.readings.features import Features
from lara_tui.interpret.readings.labels import LESS, losses
from lara_tui.interpret.readings.risks import risks
from lara_tui.study.compare import differences
from lara_tui.study.parse import parse
from lara_tui.study.resolve import resolve
from tests.interpret.talk import asked, read_back

pytestmark = pytest.mark.xdist_group("natural-wording")


def first_study(say, turns):
    """With the first option of each question."""
    said = []
    for turn in turns.split(" >> "):
        said += [turn, *["1"] * len(say(*said, turn).questions)]
    understood = say(*said)
    assert not understood.questions, asked(understood)
    return resolve(understood.study)


@pytest.mark.parametrize(
    ("turns", "script"),
    [
        (
            "Cp of CO2 at 400 and 600 K >> Give me the entropy at those temperatures as well.",
            'report(heat_capacity("CO2", temperature=[400, 600]));'
            'report(entropy("CO2", temperature=[400, 600]))',
        ),
        (
            "dipole of CO with LDA and PBE0 >> also the polarisability",
            'method(functional=["LDA", "PBE0"]);report(dipole("CO")); report(polarizability("CO"))',
        ),
        (
            "HOMO of benzene as a cube file >> I also need the total electron density as a cube.",
            'report(orbital_cube("benzene", orbital="HOMO")); report(density_cube("benzene"))',
        ),
        (
            "LUMO cube for pyridine >> Sorry, I meant the HOMO.",
            'report(orbital_cube("pyridine", orbital="HOMO"))',
        ),
        (
            "Generate the conformers of 1-propanol, optimise them, and give me the dipole moment "
            "of the lowest-energy one.",
            'report(dipole(lowest(energy(relax(conformers("1-propanol"))))))',
        ),
        (
            "dipoles of CO, HCN and HCl >> Take the most polar one and tell me its polarisability.",
            'report(polarizability(highest(dipole(molecule(["CO", "HCN", "HCl"])))))',
        ),
        (
            "vacancy formation energy in a 2x2x2 copper supercell >> Do silver rather than copper.",
            'report(vacancy_energy(supercell(crystal("Ag"), (2, 2, 2))))',
        ),
        (
            "acidity of formic, acetic and trifluoroacetic acid",
            'report(gas_phase_acidity(["formic acid", "acetic acid", "trifluoroacetic acid"]))',
        ),
        ("Esolv phenol / mesitylene", 'report(solvation_energy("phenol", solvent="mesitylene"))'),
        ("dipole of CO >> and use pbe zero", 'method(functional="PBE0"); report(dipole("CO"))'),
        ("H2S angle scan 85, 90 deg, energies", 'report(energy(set_angle("H2S", [85, 90])))'),
        ("opt CC(=O)Nc1ccccc1", 'report(relax(smiles("CC(=O)Nc1ccccc1")))'),
        ("Cell optimisation of beryllium", 'report(relax_cell(crystal("Be")))'),
        ("What is azulene's dipole?", 'report(dipole("azulene"))'),
    ],
)
def test_the_first_reading_is_the_study(ranked, turns, script):
    assert differences(resolve(Study(script=script)), first_study(ranked, turns)) == []


@pytest.mark.parametrize(
    "request_",
    [
        "What's the affinity of ammonia?",
        "Compare water with ammonia.",
        "Frequencies for the nitrogen oxide please",
        "Acetone's solvation energy, with DMSO as the solvent.",
        "CO/Ir(111) 2x2x4 fix2 atop RPBE Eads",
    ],
)
def test_it_is_asked_about(ranked, request_):
    assert ranked(request_).questions


@pytest.mark.parametrize("word", ["photon", "crack", "quarter", "unrelated", "remote", "loser"])
def test_an_everyday_word_is_no_misspelt_word_of_science(word):
    (token,) = tokens_of(word)
    assert token.senses.keys() <= {"unknown", "word", "harmless"}


def test_right_is_no_order_to_run_in_the_middle_of_a_sentence(say):
    assert "run" not in say("HOMO of water", "And the level right above it.").actions
    assert say("HOMO of water", "right").actions == ("run",)


@pytest.mark.parametrize("words", ["cancel that last change", "one step back", "put it back"])
def test_other_words_for_undo(say, words):
    assert "LDA" not in read_back(say("dipole of CO", "now LDA", words))


@pytest.mark.parametrize("words", ["cancel", "cancel it"])
def test_cancelling_is_no_undo(say, words):
    assert "undo" not in say("dipole of CO", words).actions


_TWO = 'report(dipole(["CO", "HCN"]))'


@pytest.mark.parametrize(
    ("before", "said", "after", "risk"),
    [
        (_TWO, "CO is enough", 'report(dipole("HCN"))', "takes out, and no word says so"),
        (_TWO, "drop the CO", 'report(dipole("HCN"))', None),
        (_TWO, "I can look CO up", 'report(dipole("CO"))', "narrows, and no word says how"),
        (_TWO, "also the gap", 'report(gap(["CO", "HCN"]))', "says also, and replaces"),
        (None, "dipole of either CO or HCN", _TWO, "either"),
        (None, "dipole of CO and HCN", _TWO, None),
        (
            None,
            "We used to argue about CO over lunch. Could you get the dipole of HCN?",
            _TWO,
            "a list has a member from the story",
        ),
    ],
)
def test_the_risks_of_a_reading(say, before, said, after, risk):
    earlier, study = before and parse(before), resolve(Study(script=after))
    features = Features(tokens_of(said), earlier, continuing=bool(before))
    evidence = features.asks_for(study.graph) & {LESS}
    evidence |= losses(earlier, study.graph) if earlier else set()
    candidate = Candidate(say("energy of H2"), study, evidence=evidence)
    assert risks(candidate, features) == {risk} - {None}


def test_a_heat_of_formation_holds_the_elements_that_it_starts_from():
    facts = hard_facts(tokens_of("from graphite, hydrogen and chlorine"))
    study = resolve(Study(script='report(formation_enthalpy("acetylene"))'))
    assert [fact.words for fact in Contents(study).lacks(facts)] == ["chlorine"]


def test_two_studies_differ_by_what_picks_their_members():
    both = 'molecule(["CO", "HCN"])'
    one = resolve(Study(script=f"report(gap(lowest(dipole({both}))))"))
    other = resolve(Study(script=f"report(dipole(lowest(gap({both}))))"))
    assert any("picks by" in each.text for each in differences(one, other))
