import math

import pytest

from lara_tui.domain.event import Watch
from lara_tui.domain.result import Result
from lara_tui.results.adaptive import next_step, poorly_resolved
from tests.support import LONG, run_to_end


@LONG
def test_an_adaptive_study_stops_at_a_value_that_a_finer_run_confirms(service, tmp_path):
    request = "converge the energy of H2 in hgrid to 0.2 kcal/mol with LDA, crmult 4, in kcal/mol"
    plan = service.studies.plan(request, Watch())
    done = run_to_end(service, plan)
    points = [result for result in done.results if "hgrid" in result.at]
    finest = min(point.at["hgrid"] for point in points)
    assert len(service.jobs.attempt(done.id).runs) < len(plan.calculations)

    finer = f"energy of H2 with LDA, crmult 4, hgrid {finest - 0.08:.2f}, in kcal/mol"
    confirmed = run_to_end(service, service.studies.plan(finer, Watch()))
    assert done.results[0].value == pytest.approx(confirmed.results[0].value, abs=0.2)

    scan, scf = service.records.plots_as_text(done, 60, 14)
    assert "against hgrid" in scan and "SCF" in scf and "\x1b" not in scan
    assert service.records.save_plots(done, tmp_path / "a.png")[0].read_bytes()[1:4] == b"PNG"
    assert "<svg" in service.records.save_plots(done, tmp_path / "a.svg")[1].read_text()


def test_a_spent_budget_gets_further_points(service):
    request = "converge the energy of H2 to 0.001 kcal/mol, hgrid from 0.45 to 0.4 in steps of 0.05"
    plan = service.studies.plan(request, Watch())
    unsettled = plan.replace(results=(Result(name="converged", value=False),))
    assert next_step(unsettled).study.outline.scans[0].values == (0.3, 0.35, 0.4, 0.45)


def test_a_curve_is_refined_where_it_bends():
    morse = [(r / 2, (1 - math.exp(-2 * (r / 2 - 1))) ** 2) for r in range(1, 10)]
    assert 0.75 in poorly_resolved(morse) and max(poorly_resolved(morse)) < 2
    assert poorly_resolved([(x, 3.0 * x) for x in range(5)]) == []
