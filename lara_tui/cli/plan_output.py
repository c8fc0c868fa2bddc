"""How a plan is printed, answer first and each thing once, and the exit code that goes with it."""

import sys
import textwrap
from collections.abc import Iterable, Iterator
from typing import NoReturn

from lara_tui.cli.console import Session, show, show_json
from lara_tui.domain.finding import Finding
from lara_tui.domain.job import Attempt, Submission
from lara_tui.domain.plan import Plan
from lara_tui.domain.sizing import Sizing
from lara_tui.domain.text import table
from lara_tui.domain.time_text import about, node_hours_text, time_left_text
from lara_tui.service import as_text
from lara_tui.service.as_json import plan_json
from lara_tui.tui.assumed import assumed

_EXIT_CODES = {"invalid": 1, "failed": 1, "cancelled": 1, "needs_input": 3, "declined": 3}
_SEVERITIES = ("error", "warning", "note")
_MOST_ALIKE = 3
_LONGEST_FACT = 300
_NEXT = {
    "ready": "ready. Run it with: lara run {id}",
    "needs_input": 'needs an answer. Give it with: lara plan --on {id} "ANSWER"',
    "declined": "declined. Nothing was run.",
    "invalid": "invalid. Nothing was run.",
    "running": "running. Follow it with: lara show {id} --wait",
    "done": "done.",
    "failed": "failed. See: lara diagnose {id}, then lara recover {id}",
    "cancelled": "cancelled. Resume it with: lara run {id}",
}


def finish(
    cli: Session,
    plan: Plan,
    as_json: bool,
    *,
    details: bool = False,
    code: bool = False,
    proposed: bool = False,
) -> NoReturn:
    """`proposed`: its `proposal` has been printed, so only what came of it is new."""
    attempt = cli.service.jobs.attempt(plan.id) if plan.attempt_id else None
    if as_json:
        show_json(plan_json(plan, attempt))
    elif proposed and plan.status == "declined":
        show(_next_step(plan))
    else:
        parts = [*_outcome(plan, details)]
        parts += [] if proposed else _study(plan, details, code, ran=bool(attempt))
        show(_joined([*parts, _job(attempt) if attempt else "", _next_step(plan)]))
    sys.exit(_EXIT_CODES.get(plan.status, 0))


def finish_sizing(plan: Plan) -> NoReturn:
    faults = [f for f in plan.findings if f.severity == "error" or f.code.startswith("sizing.")]
    parts = [_summary(plan), *_sizing_tables(plan), _findings(faults, details=True)]
    show(_joined([*parts, *map(as_text.question_text, plan.questions)]) or _next_step(plan))
    sys.exit(_EXIT_CODES.get(plan.status, 0))


def proposal(submission: Submission, plan: Plan, *, details: bool, asking: bool) -> str:
    """What is about to run. Whoever is asked sees the code too, above what they decide on."""
    code = [
        f"--- workflow.py\n{as_text.workflow_text(submission.workflow).rstrip()}",
        f"--- job script\n{submission.job_script.rstrip()}",
    ]
    facts = dict(as_text.submission_facts(submission, plan))
    labels = ("Machine",) * bool(submission.machine.host) + ("Account", "Jobs", "Files")
    more = {label: facts.get(label, "") for label in labels}
    parts = [
        *(code if asking or details else []),
        plan.reading or plan.story,
        *_attention(plan, details),
        *(_details(plan) if details else []),
        _labelled({**_facts(plan, details), **more, "Study": plan.id}),
    ]
    return _joined(parts) + "\n"


def _outcome(plan: Plan, details: bool) -> Iterator[str]:
    if plan.results and plan.workflow:  # those read from a log are in the message
        yield as_text.results_text(plan)
    yield _findings(plan.run_findings, details)
    yield as_text.output_text(plan) if plan.attempt_id else ""


def _study(plan: Plan, details: bool, code: bool, ran: bool) -> Iterator[str]:
    is_sized = not ran and plan.asks_for_a_size
    yield plan.reading
    yield _summary(plan) if is_sized else ""
    yield from _attention(plan, details)
    workflow = plan.workflow
    if workflow and code:
        yield workflow.code.rstrip()
    elif workflow and workflow.author != "recipe" and (details or _is_unread(plan)):
        yield as_text.workflow_text(workflow).rstrip()
    if details:
        yield from _details(plan)
    elif is_sized:
        yield from _sizing_tables(plan)
    if details or not ran:
        yield _labelled(_facts(plan, details) | ({"Cost": "", "Runs on": ""} if is_sized else {}))


def _is_unread(plan: Plan) -> bool:
    """A model's Python has no read-back, so the code is the only account of it."""
    return bool(plan.workflow and plan.workflow.author == "model" and not plan.attempt_id)


def _attention(plan: Plan, details: bool) -> Iterator[str]:
    yield plan.message
    yield _findings([f for f in plan.findings if f not in plan.run_findings], details)
    yield as_text.advice(plan)
    yield from map(as_text.question_text, plan.questions)


def _findings(findings: Iterable[Finding], details: bool) -> str:
    """The gravest first. A list of molecules can repeat one finding hundreds of times."""
    alike: dict[tuple[str, str], dict[str, None]] = {}
    for finding in sorted(findings, key=lambda each: _SEVERITIES.index(each.severity)):
        alike.setdefault((finding.severity, finding.code), {})[as_text.finding_line(finding)] = None
    lines = []
    for (severity, code), said in alike.items():
        most = len(said) if details or len(said) == _MOST_ALIKE + 1 else _MOST_ALIKE
        lines += list(said)[:most]
        if len(said) > most:
            lines.append(f"{severity}: {len(said) - most:,} more, under --details. [{code}]")
    return "\n".join(lines)


def _facts(plan: Plan, details: bool) -> dict[str, str]:
    facts = {} if details else _settings(plan)
    if validation := plan.validation:
        passed = all(stage.status == "passed" for stage in validation.stages)
        stages = "all passed" if passed and not details else as_text.stages_line(plan)
        isolation = validation.isolation if details else validation.isolation.partition(":")[0]
        facts["Checks"] = f"{stages} ({isolation})" if isolation else stages
    if plan.sizing:
        facts["Cost"] = _cost(plan, plan.sizing)
        facts["Runs on"] = as_text.allocation_line(plan.sizing)
    return facts


def _cost(plan: Plan, sizing: Sizing) -> str:
    parts = [as_text.calculations_line(plan)]
    if plan.author and plan.author != "recipe":
        parts.append(as_text.AUTHORS[plan.author])
    if (forecast := sizing.forecast) and not sizing.nothing_fits:
        parts.append(about(forecast.seconds, forecast.rough))
        if sizing.resources.queue or sizing.resources.nodes > 1 or sizing.resources.walltime_s:
            parts.append(f"{node_hours_text(forecast.node_hours, forecast.rough)} node-hours")
    is_part = as_text.stopped_early(plan) or any(
        f.code == "sizing.no-estimate" for f in sizing.findings
    )
    is_part = is_part and bool(forecast)
    return ", ".join(parts) + ", for the part that could be sized" * is_part


def _settings(plan: Plan) -> dict[str, str]:
    """Those that the read-back does not say."""
    if plan.questions:
        return {}
    found = as_text.settings_by_origin(plan)
    for origin in ("Derived", "Default", *["Stated"] * bool(plan.reading)):
        found.pop(origin, None)
    return {
        label: textwrap.shorten(text, _LONGEST_FACT, placeholder=" ... (--details)")
        for label, text in {**found, "Assumed": assumed(plan)}.items()
    }


def _summary(plan: Plan) -> str:
    """If nothing fits, a finding says so."""
    return plan.sizing.summary if plan.sizing and not plan.sizing.nothing_fits else ""


def _details(plan: Plan) -> Iterator[str]:
    if plan.study and (not plan.workflow or plan.workflow.author == "recipe"):
        yield plan.study.script.rstrip()
    if plan.settings:
        yield table(as_text.SETTING_COLUMNS, [as_text.setting_row(s) for s in plan.settings])
    yield from _sizing_tables(plan)


def _sizing_tables(plan: Plan) -> Iterator[str]:
    if (sizing := plan.sizing) and sizing.calculations:
        if rows := [as_text.node_row(row, sizing) for row in sizing.rows]:
            nodes = table(as_text.node_columns(sizing), rows)
            yield f"Time, and MB per MPI rank on {sizing.machine}\n{nodes}"
        yield table(as_text.MEMORY_COLUMNS, as_text.memory_rows(sizing))


def _job(attempt: Attempt) -> str:
    job = dict(zip(as_text.JOB_COLUMNS, as_text.job_row(attempt), strict=True))
    line = f"{job['Job']} on {attempt.machine}, {attempt.state} after {job['Elapsed']}"
    line += f"; {left}." if (left := time_left_text(attempt)) else "."
    onward = "" if attempt.finished else as_text.running_line(attempt)
    news = "" if job["Progress"] in onward else f" {job['Progress']}"
    return _labelled({"Job": f"{line}{news} {onward}", "Files": attempt.folder})


def _next_step(plan: Plan) -> str:
    if plan.status == "ready" and plan.sizing and plan.sizing.nothing_fits:
        return f"Study {plan.id}: needs a larger machine. Try: lara size {plan.id} --machine NAME"
    if plan.status == "ready" and as_text.stopped_early(plan):
        return f"Study {plan.id}: ready, but checked only in part. Run it with: lara run {plan.id}"
    if plan.status == "failed" and (line := as_text.left_out_line(plan)):
        return f"Study {plan.id}: {line}"
    return f"Study {plan.id}: {_NEXT[plan.status].format(id=plan.id)}" if plan.holds_study else ""


def _labelled(facts: dict[str, str]) -> str:
    return "\n".join(f"{label + ':':<9}{fact.strip()}" for label, fact in facts.items() if fact)


def _joined(parts: Iterable[str]) -> str:
    return "\n\n".join(filter(None, parts))
