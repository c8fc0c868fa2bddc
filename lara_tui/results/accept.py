"""A completed job is not a result: every calculation is judged before a number is shown."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal

from pydantic import ValidationError

from lara_tui.domain.finding import Finding, errors_in
from lara_tui.domain.job import Attempt, CalculationRun
from lara_tui.domain.plan import Plan
from lara_tui.domain.result import Result
from lara_tui.domain.text import plural
from lara_tui.results.causes import attempt_causes, attempt_traces
from lara_tui.results.fidelity import infidelities
from lara_tui.results.geometries import resolved_if_own
from lara_tui.results.trace import Trace
from lara_tui.runtime.convergence import empty_orbitals_warning

# The infocode says whether these mattered: converged runs print them too.
_JUDGED_ELSEWHERE = re.compile(
    "No convergence within|not converged after cycle|did not meet convergence|residue is not "
    "consistent|energy value is growing|Occupation numbers do not fill|switching to SD|"
    "No orthogonalizing of the support|fake value for kappa|target function larger|"
    "support function optimization not converged|No increase of FOE cutoff|set to 1.d-20",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Acceptance:
    status: Literal["done", "failed", "cancelled"]
    results: tuple[Result, ...]
    """None of them has a value that rests on a failed calculation."""
    findings: tuple[Finding, ...]


def accept(plan: Plan, attempt: Attempt) -> Acceptance:
    traces = attempt_traces(attempt)
    findings = [cause.finding for cause in attempt_causes(attempt, traces)]
    if attempt.state == "cancelled":
        return Acceptance("cancelled", (), tuple(findings))
    for run, trace in traces:
        findings += infidelities(plan, run, trace)
    results = tuple(_results(attempt.returned, traces))
    findings += _new_warnings(plan, traces, results)
    findings += _work_saved(attempt)
    if attempt.state == "done" and plan.calculations and not traces:
        findings.append(_failure("no-calculation", "The workflow ended with no calculation run."))
    findings += [
        Finding(code=f"run.{each.code}", severity="warning", message=each.message, fix=each.fix)
        for each in dict.fromkeys(warning for result in results for warning in result.warnings)
    ]
    if not errors_in(findings):
        findings += [
            _failure("not-a-number", f"The workflow gave no finite number for {result.name}.")
            for result in results
            if not _is_finite(result.value)
        ]
        findings += _failed_members(plan, results)
    if errors_in(findings) or attempt.state != "done":
        returned = results if attempt.returned is not None else ()  # not the logs' last energies
        return Acceptance("failed", _what_stands(plan, returned, findings), tuple(findings))
    if any(result.name == "converged" and result.value is False for result in results):
        findings.append(
            Finding(
                code="run.tolerance-not-met",
                severity="warning",
                message="The approved points ran out before the answer settled.",
                fix="Recovering this study proposes further points.",
            )
        )
    return Acceptance("done", results, tuple(findings))


def _failed_members(plan: Plan, results: tuple[Result, ...]) -> list[Finding]:
    errors = dict.fromkeys(result.error for result in results if result.error)
    resolved = resolved_if_own(plan) if errors else None
    sets = resolved.left_out.values() if resolved else ()
    unplanned = {cause for causes in sets for cause in causes.values()}
    return [_failure("left-out" if e in unplanned else "member-failed", e) for e in errors]


def _what_stands(
    plan: Plan, results: tuple[Result, ...], findings: list[Finding]
) -> tuple[Result, ...]:
    """After a failure. Only a result that names its calculations can stand."""
    faults = {f.calculation: f.message for f in reversed(errors_in(findings)) if f.calculation}
    own_code = bool(plan.workflow and plan.workflow.author == "recipe" and plan.workflow.library)

    def judged(result: Result) -> Result:
        error = next((faults[name] for name in result.calculations if name in faults), "")
        if not _is_finite(result.value):
            error = "It is not a finite number."
        elif not (result.error or result.calculations or own_code):
            error = "A calculation failed, and the workflow does not say which this rests on."
        return result.replace(value=None, error=error) if error else result

    stands = tuple(map(judged, results))
    has_members = any(result.error and result.at for result in results)
    return stands if has_members or not all(result.error for result in stands) else ()


def _is_finite(value: Any) -> bool:
    if isinstance(value, list):
        return all(map(_is_finite, value))
    return not isinstance(value, float) or math.isfinite(value)


def _failure(code: str, message: str) -> Finding:
    return Finding(code=f"run.{code}", severity="error", message=message)


def _work_saved(attempt: Attempt) -> Iterator[Finding]:
    if studies := [run.reused_from for run in attempt.runs if run.reused_from]:
        yield Finding(
            code="run.reused",
            severity="note",
            message=f"Not run again, as the same input had converged on {attempt.machine}: "
            f"{len(studies)} of {plural(len(attempt.runs), 'calculation')}, from study "
            f"{', '.join(dict.fromkeys(studies))}.",
            fix="To compute everything afresh, set reuse = false in the machine's profile.",
        )
    for run in attempt.runs:
        if run.steps_before:
            message = (
                f"{run.label or run.name}: it went on after the {plural(run.steps_before, 'step')} "
                "of an interrupted attempt."
            )
            yield Finding(code="run.continued", severity="note", message=message)


def _new_warnings(
    plan: Plan, traces: list[tuple[CalculationRun, Trace]], results: tuple[Result, ...]
) -> Iterator[Finding]:
    """Those that neither the dry run nor the workflow has already given."""
    doubted = (r for r in results if any(each.code == "empty-orbitals" for each in r.warnings))
    warned = {name for result in doubted for name in result.calculations}
    probes = [calculation.probe for calculation in plan.calculations if calculation.probe]
    seen = {" ".join(warning.split()) for probe in probes for warning in probe.warnings}
    for run, trace in traces:
        if trace.empty_orbitals_fell_short and run.name not in warned:
            message, fix = empty_orbitals_warning(run.label or run.name)
            code = "run.empty-orbitals"
            yield Finding(
                code=code, severity="warning", message=message, fix=fix, calculation=run.name
            )
        for warning in trace.warnings:
            if warning not in seen and not _JUDGED_ELSEWHERE.search(warning):
                seen.add(warning)
                message = f"{run.label or run.name}: BigDFT warned: {warning}"
                yield Finding(code="run.bigdft-warning", severity="note", message=message)


def _results(returned: Any, traces: list[tuple[CalculationRun, Trace]]) -> list[Result]:
    """What the workflow returned. A script that does not name its results gets its energies too."""
    try:
        shaped = returned if isinstance(returned, list) else [returned]
        if shaped:
            return [Result.model_validate(each) for each in shaped]
    except ValidationError:
        pass
    energies = [
        Result(name=f"energy of {run.name}" if run.name else "energy", value=energy, unit="Ha")
        for run, trace in traces
        if trace.steps and (energy := trace.steps[-1].energy) is not None
    ]
    if returned is None:
        return energies
    named = returned if isinstance(returned, dict) else {"returned value": returned}
    own = [
        Result(name=name, value=value, unit="Ha" * any(value == e.value for e in energies))
        for name, value in named.items()
    ]
    return own + energies
