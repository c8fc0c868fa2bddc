"""Follow-ups that point at a part of the study before: a member, a builder, a setting, an atom."""

import pytest

from tests.interpret.talk import asked, read_back

FOUR = "dipole of water, ammonia, HCl and CO"
SITES = "adsorption energy of CO at the top, bridge and fcc sites of a 2x2x3 Pt(111) slab"
SLAB = "work function of a 2x2x3 Al(111) slab"
VACANCY = "energy of a 2x2x2 supercell of Al with one vacancy"
HELD = "optimise formaldehyde with the carbon frozen"


@pytest.mark.parametrize(
    ("first", "pointing", "whole"),
    [
        (FOUR, "drop the last one", "dipole of water, ammonia and HCl"),
        (FOUR, "drop the first two", "dipole of HCl and CO"),
        (FOUR, "drop the first and the third", "dipole of ammonia and CO"),
        (FOUR, "drop the middle two", "dipole of water and CO"),
        (
            "lattice constant of Cu, Ag and Au",
            "skip the middle one",
            "lattice constant of Cu and Au",
        ),
        ("dipole of CO with LDA, PBE and BLYP", "drop the two ends", "dipole of CO with PBE"),
        (
            "dipole of CO and HCl with LDA and BLYP",
            "drop the second functional",
            "dipole of CO and HCl with LDA",
        ),
        (
            "entropy of N2 at 300, 500 and 700 K",
            "drop the last one",
            "entropy of N2 at 300 and 500 K",
        ),
        (
            "energy of ethane with a dihedral of 0, 30 and 60 degrees",
            "drop the first point",
            "energy of ethane with a dihedral of 30 and 60 degrees",
        ),
        (SITES, "only the last one", SITES.replace("top, bridge and fcc sites", "fcc site")),
    ],
)
def test_members_are_known_by_their_place(ranked, first, pointing, whole):
    understood = ranked(first, pointing)
    assert understood.notes[0].startswith("Read “the ")
    understood = ranked(first, pointing, "1") if understood.questions else understood
    assert read_back(understood) == read_back(ranked(whole))


@pytest.mark.parametrize(
    ("first", "then"),
    [
        (FOUR, "same as the last one but with PBE0"),
        (FOUR, "drop the fifth"),
        (FOUR, "drop the middle one"),
        (FOUR, "PBE0, for the first time"),
        ("dipole of CO and HCl with LDA and BLYP", "drop the second one"),
        ("rank water, ammonia and HF by dipole", "only the first two"),
        ("energy of singlet O2 and triplet O2", "drop the first one"),
    ],
)
def test_a_place_that_fits_no_one_list_is_not_replaced(ranked, first, then):
    assert not any(note.startswith("Read “the ") for note in ranked(first, then).notes)


@pytest.mark.parametrize(
    ("first", "then", "whole"),
    [
        (VACANCY, "now without the vacancy", "energy of a 2x2x2 supercell of Al"),
        (HELD, "remove the constraint", "optimise formaldehyde"),
        (HELD, "freeze the oxygen instead", HELD.replace("carbon", "oxygen")),
        ("frequencies of D2O", "without the deuterium", "frequencies of water"),
        ("gap of protonated pyridine", "now unprotonated", "gap of pyridine"),
        (
            "energy of formamide protonated on N",
            "protonate the oxygen instead",
            "energy of formamide protonated on O",
        ),
        (SITES, "drop the bridge site", SITES.replace(", bridge", "")),
        (SLAB, "add 2 layers", "work function of a 2x2x5 Al(111) slab"),
        (SLAB, "make it 5 layers, and also LDA", "work function of a 2x2x5 Al(111) slab with LDA"),
        ("energy of bulk Si strained by 2%", "undo the strain", "energy of bulk Si"),
        ("band gap of GaAs with a = 5.75 Å", "at its usual lattice constant", "band gap of GaAs"),
        (
            "entropy of N2 at 600 K and 10 bar",
            "put the pressure back to standard",
            "entropy of N2 at 600 K",
        ),
        ("NEB from HCN to HNC", "the other way round", "NEB from HNC to HCN"),
    ],
)
def test_it_is_the_study_as_if_said_whole(ranked, first, then, whole):
    assert read_back(ranked(first, then)) == read_back(ranked(whole))


@pytest.mark.parametrize(
    ("first", "then", "labels"),
    [
        (SLAB, "add the (100) face", ["2x2x3 Al(111) slab", "2x2x3 Al(100) slab"]),
        (SLAB, "also a 4x4 slab", ["2x2x3 Al(111) slab", "4x4x3 Al(111) slab"]),
        (SLAB, "5 layers too", ["2x2x3 Al(111) slab", "2x2x5 Al(111) slab"]),
        (SLAB, "now (100) and (110)", ["2x2x3 Al(100) slab", "2x2x3 Al(110) slab"]),
        (
            VACANCY,
            "and the perfect cell for comparison",
            ["2x2x2 supercell of fcc Al with one Al vacancy", "2x2x2 supercell of fcc Al"],
        ),
    ],
)
def test_another_shape_is_another_system(ranked, first, then, labels):
    understood = ranked(first, then)
    assert not understood.questions, asked(understood)
    assert [system.label for system in understood.outline.systems] == labels


def test_the_only_face_cannot_be_taken_out(ranked):
    assert "leaves nothing to compute" in asked(ranked(SLAB, "not the (111) face"))


def test_a_usual_solvent_is_not_taken_for_the_solute_unasked(ranked):
    turns = ("gap of water.xyz in ethanol", "acetonitrile instead")
    assert "the solute or the solvent" in asked(ranked(*turns))
    assert read_back(ranked(*turns, "1")) == read_back(ranked("gap of acetonitrile in ethanol"))
    assert read_back(ranked(*turns, "in water")) == read_back(ranked("gap of water.xyz in water"))


def test_the_molecules_of_a_file_stay_those_of_the_file(ranked):
    understood = ranked('fragment charges of "my dimer.xyz"', "fragment purity of the two waters")
    assert [system.label for system in understood.outline.systems] == ["my dimer.xyz"]


def test_a_scan_has_its_minimum_already(say):
    scan = "energy of H2 from 0.6 to 1.0 Å"
    understood = say(scan, "So where's the minimum of that curve?")
    assert understood.actions == ("plan",) and understood.study == say(scan).study
    assert "equilibrium_distance" in understood.study.script


@pytest.mark.parametrize(
    ("request_", "question", "answers", "operation"),
    [
        ("Water adsorption energy on NaCl(100)", "How many surface cells", 2, "adsorption_energy"),
        ("How strongly does water stick to MgO(100)?", "How many surface", 2, "adsorption_energy"),
        ("O vacancy formation energy in bulk MgO", "In which supercell", 2, "vacancy_energy"),
    ],
)
def test_a_reading_that_lacks_a_size_asks_for_that(ranked, request_, question, answers, operation):
    assert question in asked(ranked(request_))
    understood = ranked(request_, *["1"] * answers)
    assert not understood.questions and f"{operation}(" in understood.study.script


def test_an_impossible_method_comes_before_the_size(ranked):
    assert asked(ranked("Water adsorption energy on NaCl(100) with CCSD")).startswith("“CCSD”")
