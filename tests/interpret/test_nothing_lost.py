"""What a follow-up states reaches the study, whatever else its words could mean."""

import pytest

from lara_tui.domain.machine import ResourceRequest
from tests.interpret.talk import asked, stated

FIRST = "energy of NO2, LDA"


@pytest.mark.parametrize(
    ("text", "charge"),
    [("set the charge to -1", -1), ("change the charge to +2", 2), ("charge it to 1", 1)],
)
def test_a_charge_is_no_account(say, text, charge):
    understood = say(FIRST, text)
    assert understood.outline.systems[0].charge.value == charge
    assert (understood.resources, understood.questions) == (ResourceRequest(), ())


@pytest.mark.parametrize("noun", ["project", "account", "budget", "queue", "partition"])
@pytest.mark.parametrize("word", ["PBE0", "N2", "triplet", "D3", "0.3", "dipole", "CCSD"])
def test_science_names_no_resource(say, noun, word):
    for text in (f"{noun} {word}", f"in the {word} {noun}"):
        understood = say(FIRST, text)
        assert understood.resources == ResourceRequest()
        assert understood.actions == ("plan",)


@pytest.mark.parametrize(
    ("text", "resources"),
    [
        ("charge it to 12345", {"account": "12345"}),
        ("charge to hp2301", {"account": "hp2301"}),
        ("charge it to my project hp2301", {"account": "hp2301"}),
        ("account n02", {"account": "n02"}),
        ("use the gpu partition", {"queue": "gpu"}),
        ("debug queue", {"queue": "debug"}),
        ("1 node, debug queue", {"nodes": 1, "queue": "debug"}),
    ],
)
def test_accounts_and_queues(say, text, resources):
    understood = say(FIRST, text)
    assert (understood.actions, understood.resources) == (("size",), ResourceRequest(**resources))


@pytest.mark.parametrize(
    "text",
    [
        "why did it fail? use PBE0",
        "it failed, can you use PBE0?",
        "my last run used PBE0, do that",
        "same as my earlier calculations but with PBE0",
        "explain the result and redo with PBE0",
        "so far so good, now PBE0",
    ],
)
def test_an_order_beside_a_question_changes_the_study(say, text):
    assert stated(say(FIRST, text))["functional"] == "PBE0"


def test_trying_again_with_something_else_is_no_recovery(say):
    assert say(FIRST, "try again with N2").outline.systems[0].structure.formula == "N2"
    assert "CCSD" in asked(say(FIRST, "try again with CCSD"))
    assert "Broyden" in asked(say(FIRST, "retry with Broyden mixing"))


@pytest.mark.parametrize(
    "change",
    ["switch to ammonia", "replace one hydrogen with fluorine", "protonate it", "relax it"],
)
@pytest.mark.parametrize("retry", [" and try again", ", then retry", ". Try again."])
def test_a_change_before_trying_again_is_made(say, change, retry):
    first = "dipole of water"
    assert say(first, change + retry).study.script == say(first, change).study.script


@pytest.mark.parametrize(
    ("text", "action"),
    [
        ("try again", "recover"),
        ("use 4 nodes and try again", "recover"),
        ("take the water job and resubmit it", "recover"),
        ("the optimisation ran out of time, restart it", "recover"),
        ("resubmit with 4 nodes", "recover"),
        ("the optimisation failed", "diagnose"),
        ("show my PBE runs", "history"),
        ("how do I set hgrid to 0.3 and use PBE0?", "docs"),
    ],
)
def test_other_actions_remain(say, text, action):
    assert say(FIRST, text).actions == (action,)


def test_a_note_says_that_it_changes_nothing(say):
    assert "unchanged" in say(FIRST, "note: charge is -1").notes[0]


SLAB = "binding energy of water in data/slab.xyz"


@pytest.mark.parametrize(
    ("first", "text"),
    [
        ("optimise water", "only the hydrogens"),
        ("optimise water", "keep the oxygen in place"),
        ("optimise water", "forces on the oxygen"),
        ("optimise water", "add a hydrogen"),
        ("energy of the water dimer", "now the monomer"),
        ("energy of O2", "now the atom"),
        ("energy of O2", "run it for the isolated atoms"),
        (SLAB, "the energy of the surface alone"),
        (SLAB, "relax only the adsorbate"),
        (SLAB, "relax the adsorbate"),
        (FIRST, "submit the other one"),
        (FIRST, "same as the first one"),
    ],
)
def test_a_part_or_an_edit_of_the_system_is_asked_about(say, first, text):
    understood = say(first, text)
    assert understood.questions
    assert understood.outline.systems[0].structure == say(first).outline.systems[0].structure


def test_an_element_can_still_be_the_next_system(say):
    understood = say(FIRST, "same for the oxygen atom")
    assert (understood.outline.systems[0].structure.formula, understood.questions) == ("O", ())


def test_a_follow_up_that_changes_nothing_says_so(say):
    assert "unchanged" in say(SLAB, "move the water up").notes[0]


def test_one_functional_leaves_a_comparison(say):
    understood = say("energy of N2, LDA vs PBE", "add PBE0", "drop LDA")
    assert (understood.outline.values("functional"), understood.questions) == (("PBE", "PBE0"), ())


@pytest.mark.parametrize(
    "text",
    [
        "optimise water and keep the oxygen still",
        "relax the top of data/slab.xyz",
        "energy of one monomer of my dimer.xyz",
    ],
)
def test_a_first_request_about_a_part_is_asked_about(say, text):
    assert say(text).questions
