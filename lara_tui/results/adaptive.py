"""Further points for a scan: until the answer settles, or where the curve is poorly resolved."""

from itertools import pairwise
from typing import Any

from lara_tui.domain.errors import LaraError
from lara_tui.domain.parameters import PARAMETERS
from lara_tui.domain.plan import Plan
from lara_tui.domain.study import Scan, Study
from lara_tui.domain.text import value_text
from lara_tui.recipes.scans import CONVERGED, adaptive_scans, walk_order
from lara_tui.results.plots import scan_curves
from lara_tui.results.proposal import Proposal

_BUDGET = 3
_HANDLER = "more points"
_FURTHER_POINTS = 2
_MOST_INSERTED = 4
_GOOD_ENOUGH = 0.02
"""The error of interpolation, as a share of the curve's height."""


def next_step(plan: Plan) -> Proposal:
    study = plan.study
    if not study or not study.scans or not plan.workflow or plan.workflow.author != "recipe":
        raise _nothing("It succeeded, and it is not a recipe's scan.")
    if plan.corrections.count(_HANDLER) >= _BUDGET:
        raise _nothing(f"Points have been added {_BUDGET} times already.")
    if any(result.name == "converged" and result.value is False for result in plan.results):
        added = {scan.parameter: _further(scan) for scan in adaptive_scans(study)}
        return _with_points(study, added, "The answer had not settled at the last point.")
    scan = study.scans[-1]
    if scan.parameter in CONVERGED or not all(isinstance(v, float) for v in scan.values):
        raise _nothing("It succeeded, and its scan is not a curve to refine.")
    curves = [
        sorted((result.at[scan.parameter], result.value) for result in curve)
        for curve in scan_curves(plan.results).values()
        if len(curve) > 2 and scan.parameter in curve[0].at
    ]
    middles = sorted({middle for curve in curves for middle in poorly_resolved(curve)})
    if not middles:
        raise _nothing("It succeeded, and its curve is resolved well enough.")
    evidence = f"Interpolation may be off by over {_GOOD_ENOUGH:.0%} of the curve's height there."
    return _with_points(study, {scan.parameter: middles}, evidence)


def poorly_resolved(curve: list[tuple[float, float]]) -> list[float]:
    """The middles of the intervals where a straight line and a nearby parabola disagree most."""
    heights = [y for _, y in curve]
    slopes = [(y2 - y1) / (x2 - x1) for (x1, y1), (x2, y2) in pairwise(curve)]
    bends = [
        abs(after - before) / (curve[i + 2][0] - curve[i][0])
        for i, (before, after) in enumerate(pairwise(slopes))
    ]
    errors = {
        round((left + right) / 2, 6): max(bends[max(0, i - 1) : i + 1]) * (right - left) ** 2 / 4
        for i, ((left, _), (right, _)) in enumerate(pairwise(curve))
    }
    worst = sorted(errors, key=errors.__getitem__, reverse=True)[:_MOST_INSERTED]
    return [x for x in worst if errors[x] > _GOOD_ENOUGH * (max(heights) - min(heights))]


def _further(scan: Scan) -> list[Any]:
    """The walk carried on by its last step, within the parameter's bounds."""
    *_, before, last = walk_order(scan)
    steps = range(1, _FURTHER_POINTS + 1)
    if scan.parameter == "kpoints":
        return [[b + n * (b - a) for a, b in zip(before, last, strict=True)] for n in steps]
    values = [round(last + n * (last - before), 6) for n in steps]
    if scan.parameter == "gnrm_cv":
        values = [last / 10**n for n in steps]
    low, high = PARAMETERS[scan.parameter].bounds or (last, last)
    return [value for value in values if low <= value <= high]


def _with_points(study: Study, added: dict[str, list[Any]], evidence: str) -> Proposal:
    added = {name: values for name, values in added.items() if values}
    if not added:
        raise _nothing("The scan has reached the limit of its parameter.")
    scans = tuple(
        scan.replace(
            values=tuple(sorted([*scan.values, *added[scan.parameter]])),
            reason=evidence,
        )
        if scan.parameter in added
        else scan
        for scan in study.scans
    )
    points = "; ".join(f"{name} {value_text(values)}" for name, values in added.items())
    return Proposal(
        f"Add {points}.", study.replace(scans=scans), handler=_HANDLER, evidence=evidence
    )


def _nothing(why: str) -> LaraError:
    return LaraError(f"There is nothing to add to this study. {why}", code="recover.none")
