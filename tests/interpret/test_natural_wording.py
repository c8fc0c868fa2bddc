"""Requests as people write them, read with the real embedder."""

import pytest

from lara_tui.domain.errors import LaraError
from tests.interpret.talk import ScriptedModel, asked, read_back, states

pytestmark = pytest.mark.xdist_group("natural-wording")


@pytest.fixture(scope="module")
def say(folder, ranked):
    water = (folder / "water.xyz").read_text()
    (folder / "other.xyz").write_text(water.replace("0.1173", "0.15"))
    return ranked


@pytest.mark.parametrize(
    ("turns", "expected"),
    [
        (
            "Give me the dipole moments of HF, HCl and HBr so I can put them in a table for my "
            "lecture.",
            "dipole moment of hydrogen fluoride, hydrogen chloride and hydrogen bromide",
        ),
        (
            "The referee asked us to redo the methane geometry with a hybrid, B3LYP would do.",
            "geometry of methane relaxed with B3LYP",
        ),
        (
            "energy difference between water.xyz and other.xyz",
            "PBE) minus (the energy of other.xyz",
        ),
        (
            "dipole of flurbazine in ethanol, triplet >> SMILES C=O",
            "of C=O (multiplicity 3) with PBE, solvent ethanol",
        ),
        ("write a Python function that computes the energy of N2", "energy of nitrogen"),
        ("energy of H2 with atoms at [0,0,0] and [1.5,0,0] in bohr", "energy of H2"),
        ("optimise\n8 0 0 0.117\n1 0 0.757 -0.469\n1 0 -0.757 -0.469", "H2O relaxed"),
        ("solvation free energy of methanol", "solvation energy of methanol"),
        ("lattice constant of diamond Si", "equation of state of diamond Si with"),
        (
            "lattice constant of tin in the diamond structure, a = 6.47 Å",
            "equation of state of diamond Sn",
        ),
        ("hydration reaction C2H4 + H2O -> C2H5OH", "ethylene + water -> ethanol with PBE."),
        ("converge the energy of CO with hgrid and crmult", "crmult at 5 values"),
        (
            "Is the nitrogen atom's quartet really lower than the doublet in LDA? By how much?",
            "spin-state gap of nitrogen atom (multiplicities 4, 2) with LDA",
        ),
        (
            "How much does it cost to pull one electron off formaldehyde if the nuclei don't have "
            "time to move?",
            "The ionisation energy of formaldehyde with PBE.",
        ),
        ("energy of CO2 bent to 150 degrees", "(angle 150 degree)"),
        ("How hard is it to squeeze germanium?", "equation of state of diamond Ge"),
        ("energy of H2 with hgrid 0.5, 0.4, 0.3 to 1 meV", "convergence over hgrid"),
        ("energy of water with PBE and of ammonia with LDA", "PBE; the energy of ammonia with LDA"),
        ("What is the geometry of ammonia?", "ammonia relaxed"),
        ("energy of H2 >> now LDA, and add LiH", "hydride with LDA"),
        ("energy of water >> also with PBE0", "PBE and PBE0"),
        ("relax water.xyz w/ O frozen", "with every O"),
        ("How lopsided is the charge in HCl? LDA will do", "dipole moment of hydrogen chloride"),
        ("energy of CO >> add LDA for comparison, all at hgrid 0.3", "PBE and LDA, hgrid 0.3 bohr"),
        ("energy of water with LDA and PBE >> replace LDA with PBE0", "with PBE and PBE0."),
        ("dipole of HCl >> Add HF and HBr too", "chloride, hydrogen fluoride and hydrogen bromide"),
        (
            "dipole of SO2 >> now on the optimised structure",
            "moment of sulfur dioxide relaxed",
        ),
        (
            "dipole of SO2 >> and now inside of water, as continuum",
            "dioxide with PBE, solvent",
        ),
        ("Relax water.xyz, but don't let the oxygens move", "with every O"),
        ("frequencies of water >> make that heavy water instead, both hydrogens", "D for every H"),
        ("Lattice constants of Cu, Ag, Au", "fcc Au"),
        ("hf/hcl/hbr dipoles", "hydrogen fluoride"),
        ("Vacancy energy in 2x2x2 aluminium", "2x2x2 supercell"),
        ("gaps of furan and pyrrole >> relax each beforehand", "gap"),
        ("work function of Al(111), five layers >> change the metal to gold", "x5 Au(111)"),
        ("IR intensities of carbon dioxide with carbon-13 in the middle", "13C"),
        ("C-S bond dissociation energy of methanethiol, and its ionisation energy", "ionisation"),
        ("dipole of water with LDA, with PBE and with PBE0", "LDA, PBE and PBE0"),
        ("energy of CO2 bent from 180 through 170 and 160 to 150 degrees", "180, 170, 160"),
        ("dipole of urea >> That's gas phase, right? I need it in water instead.", "solvent water"),
        ("Mulliken charges of water >> take the coordinates from water.xyz", "charge"),
        ("energy of water with CCSD >> both", "PBE and PBE0"),
        ("energy of water >> with LDA >> hgrid 0.3 >> undo >> undo", "water with PBE."),
        ("energy of water >> with CCSD >> never mind >> hgrid 0.3", "PBE, hgrid 0.3"),
        (
            "energy of muonic water >> dipole of CO",
            "The dipole moment of carbon monoxide with PBE.",
        ),
    ],
)
def test_the_request_is_read_rightly_or_that_is_the_first_option(say, turns, expected):
    understood = say(*turns.split(" >> "))
    if understood.questions:
        understood = say(*turns.split(" >> "), "1")
    assert expected in read_back(understood)


@pytest.mark.parametrize(
    ("request_", "expected"),
    [
        ("CO on the top and fcc sites of a 2x2x4 Pt(111) slab: adsorption energy", "site"),
        ("NEB from HCN to HNC with 5 images", "NEB barrier"),
        ("inversion barrier of ammonia in kcal/mol", "inversion barrier"),
        ("C-H bond dissociation energy of methane", "bond dissociation energy"),
        ("molecular dynamics of water at 400 K, NVE, time step 0.25 fs", "timestep 0.25"),
        ("band structure of silicon along L-Gamma-X", "path LGX"),
        ("band gaps of AlP and GaP", "GaP"),
        ("work function of a 1x1x6 Al(100) slab", "work function"),
        ("cube file of the HOMO-1 of water", "orbital HOMO-1"),
        ("LUMO cube of water", "orbital LUMO"),
        ("cube files of the HOMO and the LUMO of water", "HOMO and LUMO"),
        ("Cp of CO2 at 600 K", "heat capacity"),
        ("MgO DOS, 0.2 eV broadening", "rocksalt MgO"),
        ("Which site does CO prefer on Pt(111)? 2x2, four layers, bottom two fixed.", "hcp"),
        ("spin density of NO2", "spin density"),
        ("Mulliken charges of water", "atomic charge"),
        ("polarisability of methane", "olarisability"),
        ("conformer ranking of butane", "onformer"),
        ("energy profile of acetylene, ethylene and ethane, balanced with H2", "energy profile"),
        ("dipoles of water, HF and HCl, then the largest two again with PBE0", "PBE0"),
    ],
)
def test_each_kind_of_study_can_be_asked_for_in_words(say, request_, expected):
    understood = say(request_)
    assert expected in read_back(say(request_, "1") if understood.questions else understood)


@pytest.mark.parametrize(
    ("request_", "unused"),
    [
        ("energy of muonic water", "muonic"),
        ("I work on ammonia plants. Could you compute the dipole of methanol?", "ammonia"),
        ("The book says 1.85 debye. Could you compute the dipole of water?", "1.85"),
    ],
)
def test_one_question_offers_the_best_reading_and_names_what_it_leaves_out(say, request_, unused):
    (question,) = say(request_).questions
    first = question.options[0]
    assert unused in first.partition("leaving out")[2]
    for answer in ("1", "yes", first):
        assert first.startswith(read_back(say(request_, answer)).rstrip("."))


@pytest.mark.parametrize("request_", ["NMR shifts of methane", "how toxic is benzene"])
def test_no_option_drops_the_point_of_a_request(say, request_):
    (question,) = say(request_).questions
    assert question.options == ()


def test_a_number_is_offered_only_as_what_it_could_be(say):
    assert not any("crmult" in option for option in say("energy of water, 40").questions[0].options)
    assert "crmult 7" in say("energy of water, 7").questions[0].options[0]


@pytest.mark.parametrize(
    ("request_", "cause"),
    [
        ("energy of water with hgrid -0.4", "hgrid"),
        ("energy of water with hgrid 0.4 eV", "0.4 eV"),
        ("pKa of acetic acid", "pKa"),
        ("phonon dispersion of diamond", "phonon"),
    ],
)
def test_a_guess_does_not_hide_the_cause(say, request_, cause):
    understood = say(request_)
    assert cause in asked(understood) + understood.message


def test_an_order_beside_a_study_is_refused_in_words(say):
    understood = say("energy of H2, and afterwards email my supervisor")
    assert "“email” will not be done" in " ".join(understood.notes)


@pytest.mark.parametrize(
    "request_",
    [
        "Take a 2x2x2 supercell of MgO, knock out one oxygen, and give me the energy.",
        "solvation energy of benzene in DMSO",
        "energy of muonic water >> with PBE0",
        "CCSD energy of water at 300 K >> ignore it",
        "MD of water for 20 fs >> Hotter, 600 K, and a good deal longer.",
        "I read that SCAN is much better for solids. Could you get the energy of bulk Ge with it?",
    ],
)
def test_a_word_that_matters_is_never_passed_over(say, request_):
    understood = say(*request_.split(" >> "))
    assert understood.questions


@pytest.mark.parametrize(
    "request_", ["thf dipole in dcm", "solvation of phenol >> and in chloroform?"]
)
def test_a_solvent_that_bigdft_lacks_is_not_taken_for_a_system(say, request_):
    assert "solvents" in asked(say(*request_.split(" >> ")))


def test_a_word_that_the_system_cannot_honour_is_asked_about(say):
    assert "no residues" in asked(say("fragment analysis of water.xyz by residue"))


def test_a_named_dimer_at_other_distances_is_still_two_molecules(say):
    request = "ethylene dimer cofacial, sep 3.4 3.8 A, Eint w/ D3"
    understood = say(request, "1") if say(request).questions else say(request)
    assert {formula for formula, _, _ in states(understood)} == {"C4H8", "C2H4"}


def test_a_follow_up_that_changes_nothing_is_asked_about(say):
    assert asked(say("optimise methanol", "now swap one of the atoms for something else"))


def test_the_papers_prompts_work_verbatim(say):
    first = (
        "Inside the data directory there is a XYZ file. I want to calculate the binding energy of "
        "the water molecule to the surface in that geometry using the PBE functional."
    )
    second = (
        "I plan to run this on supercomputer Fugaku. The calculation should be run with 4 MPI per "
        "node. Each node can safely use approximately 26 GB. Using dry run, tell me how many nodes "
        "I should use for this calculation."
    )
    assert "binding energy of data/slab.xyz" in read_back(say(first))
    sized = say(first, second)
    given = sized.resources
    assert sized.actions == ("size",)
    assert (given.machine, given.mpi_per_node, given.memory_per_node_mb) == ("fugaku", 4, 26624)


def first_reading(say, *turns):
    understood = say(*turns)
    return understood.questions[0].options[0] if understood.questions else read_back(understood)


@pytest.mark.parametrize(
    ("turns", "expected", "gone"),
    [
        ("lattice constants of Cu, Ag and Au >> Scratch the silver.", "Cu and fcc Au", "Ag"),
        ("frequencies and polarisability of H2S >> forget the polarisability", "freq", "polaris"),
        ("Cp of CO2 at 300, 600 and 900 K >> take out the 900", "300 and 600 K", "and 900"),
        ("lattice constant of bcc Na >> pretend it's fcc", "fcc Na", "bcc"),
        ("enthalpy of combustion of methane >> Burn propane instead.", "propane + 5 ox", "methane"),
        ("How much bigger is the dipole of water than that of H2S?", "water with PBE) minus", "?"),
        ("energy of water at angles 100,105,110", "100, 105 and 110 degree", "leaving"),
        ("adsorption energy of CO on the Mg site of MgO(100), 2x2 with 3 layers", "Mg", "atom"),
        ("adsorption energy of CO on a 2x2x3 MgO(100) slab, atop Mg.", "(site Mg", "atom"),
        (
            "solvation energy of phenol in water >> mesitylene rather than water",
            "of phenol",
            "water",
        ),
        ("lead, bulk, cell edge", "equation of state of fcc Pb", "energy"),
        (
            "band gap of a 2x1x1 silicon supercell with one Si replaced by Ge",
            "The band gap",
            "HOMO",
        ),
    ],
)
def test_the_first_reading_is_the_edit_or_quantity_that_is_meant(say, turns, expected, gone):
    found = first_reading(say, *turns.split(" >> "))
    assert expected in found
    assert gone not in found


def test_taking_out_the_only_quantity_is_a_question(say):
    assert "nothing to compute" in asked(say("polarisability of water", "not the polarisability"))


def test_a_large_model_and_the_ranking_together_pass_over_an_everyday_word(say):
    request = "Could you make a cube of the electrostatic potential of urea? Ann adds the colours."
    model = ScriptedModel('report(potential_cube("urea"))')
    understood = say(request, model=model)
    assert "potential cube of urea" in read_back(understood)
    assert "“colours”" in " ".join(understood.notes)


@pytest.mark.parametrize(
    ("request_", "script"),
    [
        ("What colour would azulene be, from its first excitation?", 'report(gap("azulene"))'),
        ("I wonder how polar water gets with a positive charge on it", 'report(dipole("water"))'),
        ("I work on ammonia plants. Could you get the dipole of water?", 'report(dipole("water"))'),
    ],
)
def test_a_large_model_alone_passes_over_nothing(say, request_, script):
    assert say(request_, model=ScriptedModel(script)).questions


def test_a_number_picks_by_place_among_readings_and_values(say):
    request = "What would one say of the charge, as regards the dipole of wobbly ozone?"
    (question,) = say(request).questions
    assert "charge +1" in question.options[1:]
    assert read_back(say(request, "1")) == "The dipole moment of ozone with PBE."


def test_a_method_of_the_story_may_be_in_the_list_too(say):
    found = first_reading(say, "They say LDA is poor. Get the dipole of CO with LDA, PBE and BLYP.")
    assert "with LDA, PBE and BLYP" in found


def test_weeks_and_euros_are_no_values_of_a_study(say):
    request = "The licence costs 900 euros and ends in 3 weeks. Could you get the dipole of CO?"
    assert "dipole moment" in read_back(say(request, model=ScriptedModel('report(dipole("CO"))')))
    assert "2 weeks" in asked(say("energy of water, walltime 2 weeks"))


@pytest.mark.parametrize(
    ("reply", "settles"),
    [
        ("Compute: The dipole moment of water with PBE.", True),
        ("Compute: The energy of water with PBE.", False),
        (LaraError("The worker died."), False),
    ],
)
def test_a_small_model_settles_a_mild_doubt_only_by_agreeing(say, monkeypatch, reply, settles):
    monkeypatch.setattr("lara_tui.interpret.readings.candidate._SURE", 1)
    request = "Hello there. Could you get me the dipole of water?"
    understood = say(request, model=ScriptedModel(reply, is_small=True))
    assert bool(understood.questions) != settles
    assert understood.study == say(request, "1").study


@pytest.mark.parametrize(
    ("turns", "expected"),
    [
        ("DOS of Al >> dilate the lattice 5%", "strain 5 %"),
        ("polarisability of ethane >> versus ethylene", "of ethane and ethylene"),
        ("bond length of N2, starting from 1.2 Å", "relaxed"),
        ("HOMO of water >> + methanol", "of water and methanol"),
        ("Of urea, CO and HF, hang on to any with over 3 D of dipole.", "at least 3"),
        ("Energy of H2S at angles of 85 and 90 degrees >> do that on water instead", "85 and 90"),
    ],
)
def test_what_is_said_outright_holds(say, turns, expected):
    assert expected in first_reading(say, *turns.split(" >> "))


@pytest.mark.parametrize(
    "request_",
    [
        "Find the lattice constant of aluminium, but keep the cell edge fixed at 4.05 Å.",
        "Optimise the cell of gold while holding the volume fixed.",
    ],
)
def test_a_cell_cannot_be_both_held_and_found(say, request_):
    assert "holds the cell" in asked(say(request_))


def test_an_enthalpy_may_take_the_place_of_its_energy(say):
    found = first_reading(say, "atomization energy of ammonia", "as an enthalpy, for my table")
    assert found.startswith("The atomization enthalpy of ammonia with PBE")
    assert ";" not in found
