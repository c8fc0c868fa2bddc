"""A model writes the study script. A large one counts; a small one is harmless."""

import subprocess
import sys
from contextlib import closing
from functools import partial

import pytest

from lara_tui.domain.errors import LaraError
from lara_tui.domain.event import Watch
from lara_tui.interpret.contents import Contents
from lara_tui.interpret.facts import hard_facts, tokens_of
from lara_tui.interpret.model.grammar import grammar
from lara_tui.interpret.model.picking import picks_the_first
from lara_tui.llm.pool import Models
from lara_tui.study.compare import is_same
from lara_tui.study.parse import parse
from tests.interpret.talk import ScriptedModel, asked, read_back
from tests.llm.small_model import small_gguf
from tests.studies.outlines import resolved

ODD = "How unwilling is H2S to be robbed of a negative particle? PBE0, thanks"
RIGHT = 'method(functional="PBE0")\nreport(ionisation_energy(molecule("H2S")))'


def test_a_plain_request_does_not_wait_for_the_model(say):
    model = ScriptedModel()
    assert say("dipole of water with LDA", model=model) == say("dipole of water with LDA")
    assert model.prompts == []


def test_a_large_model_reads_what_the_rules_cannot(say):
    assert say(ODD).questions
    understood = say(ODD, model=ScriptedModel(f"```python\n{RIGHT}\n```"))
    assert read_back(understood) == "The ionisation energy of hydrogen sulfide with PBE0."
    origins = {row.name: row.origin for row in understood.settings}
    assert (origins["task"], origins["functional"]) == ("model", "stated")


def test_a_small_model_is_not_taken_at_its_word(say):
    assert say(ODD, model=ScriptedModel(RIGHT, is_small=True)).questions


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ('"PBE0"', '"PBE0", hgrid=0.3', "hgrid 0.3"),
        ('"H2S"', '["H2S", "water"]', "water"),
        ('method(functional="PBE0")\n', "", "PBE0"),
        ("ionisation_energy", "ionisaton_energy", "Did you mean ionisation_energy"),
    ],
)
def test_a_faulty_script_goes_back_and_is_never_ready(say, old, new, told):
    wrong = RIGHT.replace(old, new)
    model = ScriptedModel(wrong, RIGHT)
    assert "ionisation" in read_back(say(ODD, model=model))
    assert told in model.prompts[1][-1]["content"]
    assert say(ODD, model=ScriptedModel(wrong)).questions


def test_the_user_picks_between_two_sound_readings(say):
    request = "Thanks for yesterday. Could you get me the dipole of water?"
    script = 'report(dipole(relax(molecule("water"))))'
    (question,) = say(request, model=ScriptedModel(script)).questions
    assert ["relaxed" in option for option in question.options] == [True, False]
    for answer, relaxes in (("1", True), ("2", False), (question.options[1], False)):
        assert (
            "relaxed" in read_back(say(request, answer, model=ScriptedModel(script)))
        ) == relaxes
    both = read_back(say(request, "both", model=ScriptedModel(script)))
    assert both.count("dipole moment") == 2


def test_a_model_amends_the_study(say):
    model = ScriptedModel('report(dipole(molecule(["water", "ammonia"])))')
    understood = say("dipole of water", "chuck ammonia into the bargain", model=model)
    assert "water and ammonia" in read_back(understood)
    assert 'report(dipole(molecule("water")))' in model.prompts[0][1]["content"]


def test_a_model_cannot_drop_a_method_that_bigdft_lacks(say):
    understood = say("energy of N2 with CCSD", model=ScriptedModel('report(energy("N2"))'))
    assert "CCSD" in asked(understood)
    assert "CCSD" in asked(say("energy of N2 with CCSD", model=ScriptedModel("python()")))


def test_a_model_may_choose_python_or_ask(say):
    request = "How much does the umbrella of ammonia cost to flip?"
    assert say(request, model=ScriptedModel("python()")).actions == ("write",)
    chatty = "Hello there. Could you get me the dipole of water?"
    assert "Which phase?" in asked(say(chatty, model=ScriptedModel('ask("Which phase?")')))


@pytest.mark.parametrize("reply", ["report(", "import os", "", LaraError("The worker died.")])
def test_a_failing_model_is_a_note(say, reply):
    request = "Hello there. Could you get me the dipole of water?"
    understood = say(request, model=ScriptedModel(reply))
    assert understood.outline == say(request).outline
    assert "scripted" in understood.notes[-1]


@pytest.mark.xdist_group("understand-models")
@pytest.mark.parametrize("is_small", [True, False])
def test_the_real_model_can_write_only_the_requests_own_facts(is_small):
    request = "How polar is ozone? B3LYP, hgrid 0.35, in my.xyz too, 4x4x4"
    models = Models(str(small_gguf()))
    limits = grammar(tokens_of(request), is_small=is_small)
    try:
        prompt = [{"role": "user", "content": 'Repeat: report(energy(molecule("water")))'}]
        model = models.chat("understand", Watch())
        reply = model.complete(prompt, Watch(), max_tokens=200, grammar=limits)
    finally:
        models.close()
    assert "water" not in reply
    assert parse(reply).reports


def test_a_plain_request_loads_nothing_heavy(folder):
    code = (
        "import sys, pathlib; from lara_tui.domain.event import Watch;"
        "from lara_tui.interpret.request import understand;"
        "understand('energy of water, PBE', Watch(), folder=pathlib.Path(), embedder=object());"
        "print(*{'ase', 'rdkit', 'scipy', 'torch', 'BigDFT'} & sys.modules.keys())"
    )
    ran = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert ran.stdout.strip() == ""


def test_a_model_cannot_add_a_charge(say):
    request = "How lopsided and wonky is ozone?"
    model = ScriptedModel('report(dipole(molecule("ozone", charge=1)))')
    understood = say(request, model=model)
    assert "charge 1" in model.prompts[1][-1]["content"]
    assert "charge" not in understood.study.script


def test_a_model_cannot_lose_a_stated_setting_in_a_follow_up(say):
    model = ScriptedModel('report(dipole(molecule(["water", "ammonia"])))')
    understood = say("dipole of water, hgrid 0.3", "chuck ammonia into the bargain", model=model)
    assert understood.questions
    assert "drops hgrid" in model.prompts[1][-1]["content"]


def test_an_operations_question_about_a_models_script_goes_to_the_user(say):
    slab = 'report(vacancy_energy(surface(crystal("Al"), (1, 0, 0){})))'
    model = ScriptedModel(slab.format(""), slab.format(", size=(2, 2, 3)"))
    request = "vacancy energy of the squarish facet of bulk Al"
    assert "How many surface cells" in asked(say(request, model=ScriptedModel(slab.format(""))))
    assert "2x2x3 Al(100)" in read_back(say(request, "a 2x2x3 slab", model=model))


def test_a_model_is_shown_the_option_that_was_picked_and_not_its_number(say):
    model = ScriptedModel('ask("Which?")')
    say("How unwilling is H2S to be robbed of a negative particle, with CCSD?", "1", model=model)
    assert "Request: use PBE" in model.prompts[-1][1]["content"]


def test_two_names_of_a_site_or_a_face_are_one_reading():
    def on(slab, site):
        return resolved(
            f'report(adsorption_energy(surface({slab}, (2, 2, 2)), "CO", site="{site}"))'
        )

    oxide = 'crystal("MgO"), (1, 0, 0)'
    assert is_same(on(oxide, "Mg"), on(oxide, "Mg top"))
    assert not is_same(on(oxide, "Mg"), on(oxide, "O top"))
    assert is_same(*(on(f'crystal("Mg"), {face}', "top") for face in ((0, 0, 1), (0, 0, 0, 1))))


def test_a_slab_is_one_reading_however_its_bulk_is_found():
    cut = resolved('report(surface_energy(crystal("Al"), miller=(1, 1, 1), layers=7))')
    given = 'report(surface_energy(surface(crystal("Al"), (1, 1, 1), layers={}){}))'
    assert is_same(cut, resolved(given.format(7, "")))
    assert not is_same(cut, resolved(given.format(6, "")))
    assert not is_same(cut, resolved(given.format(7, ', bulk=crystal("Al", a=4.1)')))


def test_each_face_of_a_list_is_a_number_of_the_request():
    faces = resolved('report(surface_energy(crystal("Al"), miller=[(1, 0, 0), (1, 1, 0)]))')
    lacked = Contents(faces).lacks(hard_facts(tokens_of("(100), then (110), then (111)")))
    assert [fact.words for fact in lacked] == ["111"]


@pytest.mark.xdist_group("understand-models")
def test_the_real_model_picks_one_reading_whatever_their_order():
    studies = [resolved(f'report({name}("ozone"))') for name in ("dipole", "frequencies")]
    with closing(Models(str(small_gguf()))) as models:
        ask = partial(
            picks_the_first, models.chat("understand", Watch()), Watch(), ["Polar?"], None
        )
        assert sorted(map(ask, (studies, studies[::-1]))) == [False, True]
        assert not ask(studies[:1])
