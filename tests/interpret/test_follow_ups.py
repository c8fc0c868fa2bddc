"""A follow-up changes what it names, and nothing else."""

import pytest

from lara_tui.domain.outline import Scan
from lara_tui.domain.setting import Setting
from lara_tui.evaluate.case import case_sets
from lara_tui.interpret.restate import restate
from lara_tui.study.compare import is_same
from lara_tui.study.resolve import resolve
from tests.interpret.talk import asked, planned

STUDIES = [case.say for case in case_sets()["development"] if case.expect == "plan"]
OPEN_SCANS = [
    ("bond scan of H2",),
    ("hgrid convergence of water",),
    ("k-point convergence of silicon",),
    ("converge the atomization energy of N2 to 1 kcal/mol",),
]
KEY = "input.dft.idsx"


def less_the_key(study):
    return [
        (
            step.recipe,
            step.systems,
            {name: s.value for name, s in step.settings.items() if name != KEY},
            [(scan.parameter, scan.values) for scan in step.scans],
        )
        for step in study.steps()
    ]


@pytest.mark.parametrize("turns", STUDIES + OPEN_SCANS, ids=lambda turns: " >> ".join(turns)[:60])
def test_one_more_key_leaves_the_rest(say, turns):
    before, after = say(*turns).outline, say(*turns, "set idsx to 4").outline
    assert after.value(KEY) == 4
    assert less_the_key(after) == less_the_key(before)


@pytest.mark.parametrize("turns", OPEN_SCANS, ids=" >> ".join)
def test_an_edit_in_the_table_keeps_an_open_scan(say, turns):
    before = planned(say(*turns))
    after = restate(before, "functional", "LDA")
    assert (after.outline.value("functional"), after.questions) == ("LDA", ())
    assert after.outline.scans == before.outline.scans != ()


def test_what_a_recovery_changed_is_kept(say):
    plan = planned(say("equation of state of silicon"))
    wider = Scan(parameter="strain", values=(-4, -2, 0, 2, 4, 6), origin="derived", reason="Wider.")
    finer = Setting(name="hgrid", value=0.3, origin="derived", corrected=True)
    corrected = plan.outline.replace(scans=(wider,)).with_settings(finer)
    after = restate(plan.replace(outline=corrected), "functional", "LDA").outline
    assert (after.values("strain"), after.value("hgrid")) == (wider.values, 0.3)


def test_a_recipes_own_scan_goes_with_the_recipe(say):
    assert say("equation of state of silicon", "now just the total energy").outline.scans == ()


@pytest.mark.parametrize(
    ("first", "then", "whole"),
    [
        ("N2 + 3 H2 -> 2 NH3", "the other direction", "2 NH3 -> N2 + 3 H2"),
        ("NEB from HNC to HCN", "now in reverse", "NEB from HCN to HNC"),
        ("lattice constant and band gap of AlP", "never mind the gap", "lattice constant of AlP"),
        ("dipole of CO in implicit water", "take the solvent away", "dipole of CO in vacuum"),
    ],
)
def test_it_is_the_study_that_one_request_would_give(say, first, then, whole):
    assert is_same(resolve(say(first, then).study), resolve(say(whole).study))
    assert not say(first, then).questions


@pytest.mark.parametrize(
    ("then", "cause"),
    [
        ("now dissolve it in DMSO", "not one of BigDFT's implicit solvents"),
        ("in reverse", "needs a reaction"),
        ("go atom by atom instead", "no change"),
    ],
)
def test_what_cannot_be_done_to_the_study_is_asked(say, then, cause):
    assert cause in asked(say("gap of pyridine", then))
