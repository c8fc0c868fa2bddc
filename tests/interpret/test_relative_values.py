"""A follow-up may give a value by the one before. A step is never taken for the value."""

import pytest

from tests.interpret.talk import asked, read_back

HOT = "Gibbs energy of SO3 at 400 K"
MD = "MD of ammonia at 400 K, duration 50 fs"
SLAB = "work function of a 3-layer Ag(100) slab with 10 Å of vacuum"


@pytest.mark.parametrize(
    ("first", "relative", "absolute"),
    [
        (HOT, "Raise the temperature by 200 K.", "600 K"),
        (HOT, "go 150 K higher", "550 K"),
        (HOT, "50 °C cooler, and with PBE0", "350 K, and with PBE0"),
        (HOT, "ten times the pressure", "10 bar"),
        ("entropy of water at 300 and 400 K", "all 50 K higher", "350 and 450 K"),
        (MD, "Let it run three times as long", "duration 150 fs"),
        (MD, "halve the step", "timestep 0.25 fs"),
        (MD, "twice as hot", "800 K"),
        (SLAB, "make it twice as thick", "6 layers"),
        (SLAB, "one layer fewer", "2 layers"),
        (SLAB, "give it another 5 Å of vacuum", "15 Å of vacuum"),
        ("energy of N2, hgrid 0.4", "lower hgrid by 0.05", "hgrid 0.35"),
        ("energy of N2, hgrid 0.4", "make the spacing 25% smaller", "hgrid 0.3"),
        ("energy of N2 at 1.1 Å", "stretch it by 0.1 Å", "at 1.2 Å"),
        ("NEB from HCN to HNC with 5 images", "two more images", "7 images"),
    ],
)
def test_it_is_the_study_with_the_value_itself(say, first, relative, absolute):
    understood = say(first, relative)
    assert read_back(understood) == read_back(say(first, absolute))
    assert understood.study.script != say(first).study.script
    assert understood.notes[0].startswith("Read “")


@pytest.mark.parametrize(
    ("first", "relative"),
    [
        (MD, "double that"),
        (SLAB, "half as thick"),
        ("energy of silicon, hgrid 0.4", "double the cell"),
        ("energy of N2 at 1.1 Å, hgrid 0.4", "0.1 Å less"),
        (HOT, "500 K lower"),
        (HOT, "try it 3 times"),
        ("energy of O2 at 1.2 Å", "stretch the double bond"),
    ],
)
def test_a_change_with_no_one_result_is_a_question(say, first, relative):
    assert say(first, relative).questions


def test_a_step_that_is_asked_about_sets_nothing(say):
    turns = (HOT, "For SO2 raise the temperature by 200 K")
    assert "is a change" in asked(say(*turns))
    assert "200" not in say(*turns).study.script
    assert read_back(say(*turns, "600 K")) == read_back(say("Gibbs energy of SO2 at 600 K"))


def test_a_new_request_is_not_read_against_the_study_before(say):
    request = "DOS of benzene broadened by 0.2 eV"
    assert say("DOS of water, broadening 0.1 eV", request).study == say(request).study
