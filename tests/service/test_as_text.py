"""What is said of a plan's cost and size."""

import pytest

from lara_tui.domain.machine import ResourceRequest
from lara_tui.domain.plan import Plan
from lara_tui.domain.record import Calculation, Record, Validation
from lara_tui.domain.result import Result
from lara_tui.domain.understanding import Understanding
from lara_tui.results.accept import _failed_members
from lara_tui.service.as_text import calculations_line, left_out_line
from lara_tui.structures.named import molecule
from lara_tui.study.resolve import resolve
from tests.support import NOON, unchecked_plan

PLAN = Plan(id="a0000000", created=NOON, request="", folder=".", status="ready")


def test_the_cost_line_tells_isomers_apart():
    names = ("HCN", "HNC", "HCN")
    work = [Calculation(name=n, input={}, structure=molecule(n).structure) for n in names]
    plan = PLAN.replace(validation=Validation(stages=(), record=Record(calculations=work)))
    assert calculations_line(plan) == "3 calculations (HCN, HNC)"


@pytest.mark.parametrize(
    ("stated", "is_asked"), [({}, True), ({"machine": "lumi"}, True), ({"threads": 1}, False)]
)
def test_setting_a_resource_does_not_ask_for_the_whole_sizing(stated, is_asked):
    understood = Understanding(actions=("size",), resources=ResourceRequest(**stated))
    assert PLAN.replace(understanding=understood).asks_for_a_size == is_asked


@pytest.mark.parametrize("other", ["", "He: it has no gap."])
def test_a_row_that_cannot_be_read_is_not_sent_to_recovery(service, tmp_path, other):
    (file := tmp_path / "two.smi").write_text("[He] helium\nC( broken\n")
    plan = unchecked_plan(service, f"report(energy(structures({str(file)!r})))")
    (causes,) = resolve(plan.study).left_out.values()
    errors = (causes["broken"], other)
    results = tuple(Result(name="energy", value=None, error=error) for error in errors)
    plan = plan.replace(run_findings=_failed_members(plan, results))
    assert bool(left_out_line(plan)) == (not other)
