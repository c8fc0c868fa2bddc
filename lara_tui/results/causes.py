"""What went wrong in a calculation or a job, by rule."""

from itertools import pairwise
from pathlib import Path
from typing import Literal

from lara_tui.bigdft.log import reported_error
from lara_tui.domain.base import Frozen
from lara_tui.domain.finding import Finding, Severity
from lara_tui.domain.job import Attempt, CalculationRun
from lara_tui.domain.text import plural
from lara_tui.results.trace import Step, Trace, read_trace

Kind = Literal[
    "scf-too-few-iterations",
    "scf-oscillation",
    "scf-stalled",
    "geometry-too-few-steps",
    "input-error",
    "interrupted",
    "walltime",
    "memory",
    "disk",
    "purged",
    "cancelled",
    "rejected",
    "workflow",
]

_REMEDIES: dict[Kind, str] = {
    "scf-too-few-iterations": "Allow more SCF iterations.",
    "scf-oscillation": "More iterations will not help: damp the SCF, and check the spin state "
    "and, for a metal, the smearing.",
    "scf-stalled": "Check the spin state and the grid, or loosen the threshold.",
    "geometry-too-few-steps": "Go on from the last geometry with more steps.",
    "input-error": "Correct the input.",
    "interrupted": "Run it again; finished calculations are kept.",
    "walltime": "Ask for a longer walltime; finished calculations are kept.",
    "memory": "Give each rank more memory: more nodes, or fewer ranks on each.",
    "disk": "Free space there, or set another remote_dir, and run it again; finished calculations "
    "are kept.",
    "purged": "Run it again. Next time, fetch the files with `lara jobs` before they are purged.",
    "cancelled": "Run it again to resume.",
    "rejected": "Correct the account, queue or resources.",
    "workflow": "Correct the code.",
}
_SHORTEST_TREND = 8
_SETTLED = 1e-4  # Ha; an energy that falls by less over several steps is at the grid's noise


class Cause(Frozen):
    kind: Kind
    evidence: str
    calculation: str = ""
    label: str = ""
    step: int | None = None
    """The ionic step, from 1, in an optimisation."""
    severity: Severity = "error"
    remedy: str = ""
    """In place of the usual one of its kind."""

    @property
    def finding(self) -> Finding:
        step = f"ionic step {self.step}" if self.step else ""
        place = ", ".join(filter(None, [self.label or self.calculation, step]))
        return Finding(
            code=f"run.{self.kind}",
            severity=self.severity,
            message=f"{place}: {self.evidence}" if place else self.evidence,
            fix=(self.remedy or _REMEDIES[self.kind]) if self.severity == "error" else "",
            calculation=self.calculation,
        )


def attempt_traces(attempt: Attempt) -> list[tuple[CalculationRun, Trace]]:
    """A calculation that left no log has an empty trace."""
    found = []
    for run in attempt.runs:
        log = Path(attempt.folder, run.log)
        trace = read_trace(log) if log.is_file() else Trace()
        debug = log.parent / "debug" / "bigdft-err-0.yaml"
        if run.exit_code and not trace.error and not trace.steps and debug.is_file():
            trace.error = reported_error(debug.read_text(errors="replace"))
        found.append((run, trace))
    return found


def attempt_causes(attempt: Attempt, traces: list[tuple[CalculationRun, Trace]]) -> list[Cause]:
    """The deepest cause first."""
    causes = [
        cause.replace(calculation=run.name, label=run.label)
        for run, trace in traces
        for cause in _missing_log(attempt, run) or trace_causes(trace, run.exit_code)
    ]
    if attempt.reason in ("walltime", "memory", "disk", "purged", "cancelled", "rejected"):
        cut = [cause.replace(severity="note") for cause in causes if cause.kind == "interrupted"]
        severity: Severity = "note" if attempt.reason == "cancelled" else "error"
        ending = Cause(kind=attempt.reason, evidence=attempt.message, severity=severity)
        return [ending, *cut, *(cause for cause in causes if cause.kind != "interrupted")]
    if attempt.reason in ("lost", "other"):
        return [*causes, Cause(kind="interrupted", evidence=attempt.message)]
    if attempt.reason and not any(cause.severity == "error" for cause in causes):
        return [Cause(kind="workflow", evidence=attempt.message), *causes]
    return causes


def _missing_log(attempt: Attempt, run: CalculationRun) -> list[Cause]:
    """A calculation that was killed early has no log either, but its folder is whole."""
    if Path(attempt.folder, run.log).is_file():
        return []
    if run.exit_code != 0 and Path(attempt.folder, "job.sh").is_file():
        return []
    evidence = "Its log has been deleted from the job's folder, or was too large to fetch."
    return [Cause(kind="purged", evidence=evidence)]


def trace_causes(trace: Trace, exit_code: int | None = 0) -> list[Cause]:
    if trace.error:
        kind: Kind = (
            "memory" if "MALLOC" in trace.error or "ALLOC" in trace.error else "input-error"
        )
        return [Cause(kind=kind, evidence=f"BigDFT stopped: {trace.error}.")]
    causes = []
    for number, step in enumerate(trace.steps, 1):
        if step.fell_short:
            last = step is trace.steps[-1]  # an optimisation can outlive one poor step
            causes.append(
                _unconverged(step).replace(
                    step=number if trace.moves_atoms else None,
                    severity="error" if last else "warning",
                )
            )
    if trace.shortfall == "unfinished" or exit_code:
        causes.append(_interruption(trace, exit_code))
    elif trace.shortfall == "geometry":
        causes.append(_unrelaxed(trace))
    return sorted(causes, key=lambda cause: cause.severity != "error")


def _unrelaxed(trace: Trace) -> Cause:
    force = trace.steps[-1].force
    evidence = (
        f"The optimisation stopped after {plural(len(trace.steps), 'force evaluation')} with "
        f"a force of {force:.2g} Ha/bohr, above the goal of {trace.force_goal:.2g}; it began "
        f"at {trace.steps[0].force or force:.2g}. The geometry is not converged."
    )
    cause = Cause(kind="geometry-too-few-steps", evidence=evidence)
    course = [(step.force, step.energy) for step in trace.steps if step.force and step.energy]
    if len(course) < _SHORTEST_TREND:
        return cause
    late = len(course) // 3
    forces, energies = zip(*course, strict=True)
    gained = min(energies[:-late]) - min(energies[-late:])
    if forces[-1] < 0.7 * min(forces[:-late]) or gained > _SETTLED:
        return cause
    narrow = [trace.parameter(f"psppar.{each}", "Pseudopotential type") for each in "NOF"]
    nlcc = any(kind and "NLCC" not in kind for kind in narrow)
    return cause.replace(
        evidence=f"{evidence} It stalled: over the last {late}, force and energy hardly fell.",
        remedy="More steps seldom help, as the grid's noise does that. Use a smaller hgrid"
        f"{', NLCC pseudopotentials with PBE,' if nlcc else ''} or a larger force tolerance.",
    )


def _unconverged(step: Step) -> Cause:
    history = step.progress
    name = "the density residue" if step.residues else "the gradient"
    opening = f"The SCF did not converge in {plural(len(history), 'iteration')}"
    if not history:
        return Cause(kind="scf-stalled", evidence=f"BigDFT ended with infocode {step.infocode}.")
    course = f"{name} went from {history[0]:.1e} to {history[-1]:.1e}"
    early, late = history[: -(len(history) // 3)], history[-(len(history) // 3) :]
    if len(history) < _SHORTEST_TREND or (min(late) < 0.7 * min(early) and late[-1] < min(early)):
        evidence = f"{opening}: too few, for {course} and was not stuck."
        return Cause(kind="scf-too-few-iterations", evidence=evidence)
    if step.residues:  # it measures the change between cycles, so a plateau is a steady swing
        evidence = f"{opening}: it oscillates; {course} and stopped falling."
        return Cause(kind="scf-oscillation", evidence=evidence)
    rises = sum(after > 1.05 * before for before, after in pairwise(late))
    if rises >= max(1, len(late) // 5):
        evidence = f"{opening}: it oscillates, {name} rising {rises} times in the last {len(late)}."
        return Cause(kind="scf-oscillation", evidence=evidence)
    return Cause(kind="scf-stalled", evidence=f"{opening}: {course} and stopped falling.")


def _interruption(trace: Trace, exit_code: int | None) -> Cause:
    if not trace.steps:
        where = "before the SCF began"
    elif trace.steps[-1].infocode is None:
        where = f"after {plural(len(trace.steps[-1].progress), 'SCF iteration')}"
    else:
        where = "after the SCF"
    how = ""
    if exit_code:
        killed = exit_code > 128
        how = f" by signal {exit_code - 128}" if killed else f" with exit code {exit_code}"
    return Cause(
        kind="interrupted",
        evidence=f"The log breaks off {where}: the run was killed or interrupted{how}.",
        step=len(trace.steps) if trace.moves_atoms and trace.steps else None,
    )
