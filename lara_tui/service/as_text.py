"""A plan in plain words and tables, for the command line and the app."""

import re
from collections import Counter
from collections.abc import Sequence
from datetime import UTC, datetime
from itertools import chain, groupby

from lara_tui.domain.check import Check
from lara_tui.domain.finding import Finding, errors_in
from lara_tui.domain.job import Attempt, Submission
from lara_tui.domain.plan import Plan
from lara_tui.domain.question import Question
from lara_tui.domain.record import Calculation, at_most
from lara_tui.domain.setting import Setting
from lara_tui.domain.sizing import Forecast, Sizing, SizingRow
from lara_tui.domain.structure import Structure
from lara_tui.domain.text import plural, value_text
from lara_tui.domain.time_text import (
    about,
    most_node_hours,
    node_hours_text,
    time_left_text,
    time_text,
)
from lara_tui.domain.units import clock_time
from lara_tui.domain.workflow import Workflow

SETTING_COLUMNS = ["Setting", "Value", "Origin", "Why"]
MEMORY_COLUMNS = ["Calculation", "Wavefunctions", "Peak on 1 rank", ""]
NODE_COLUMNS = ["Nodes", "Ranks", "Fits", "Time", "Node-h"]
NODE_COLUMNS += ["Estimate", "Expected", "Limit", "Headroom", "Queue", ""]
JOB_COLUMNS = ["Study", "Machine", "Job", "State", "Elapsed", "Left", "Progress"]

_MOST_FORMULAS = 12

AUTHORS = {"recipe": "built from the study", "model": "written by a model", "user": "your own code"}


def setting_row(setting: Setting) -> list[str]:
    why = f'"{setting.words}"' if setting.words else setting.reason
    value = f"{value_text(setting.value)} {setting.unit}".strip()
    return [setting.name, value, setting.origin, why]


def settings_by_origin(plan: Plan) -> dict[str, str]:
    """The systems of a list are named together, and so is a value that all of them share."""
    rows = [setting_row(setting)[:3] for setting in plan.settings]
    systems = Counter(name for name, _, _ in rows if name.endswith("system"))
    shared = Counter((name.partition(" of ")[0], value, origin) for name, value, origin in rows)
    grouped: dict[str, dict[str, list[str]]] = {}
    for name, value, origin in rows:
        plain = name.partition(" of ")[0]
        step = "".join(re.findall(r"^step \d+ ", name))
        of_all = shared[plain, value, origin] == systems[f"{step}system"]
        values = grouped.setdefault(origin.title(), {}).setdefault(plain if of_all else name, [])
        values += [value] * (value not in values)
    return {
        origin: "; ".join(f"{name} {', '.join(values)}" for name, values in named.items())
        for origin, named in grouped.items()
    }


def running_line(attempt: Attempt) -> str:
    """What the user can count on, now that LARA may be closed."""
    if attempt.state in ("unknown", "submitting"):
        return f"Its state is {attempt.state}. {attempt.message}".strip()
    if attempt.jobs_to_send:
        return "Further jobs are sent only while the app is open, or when you run `lara jobs`."
    return "It goes on if you quit."


def finding_line(finding: Finding) -> str:
    place = f" line {finding.line}" if finding.line else ""
    if finding.cell:
        place = f" cell {finding.cell}, line {finding.cell_line}"
    return f"{finding.severity}{place}: {finding.in_full} [{finding.code}]"


def question_text(question: Question) -> str:
    options = [f"  {number}. {option}" for number, option in enumerate(question.options, 1)]
    place = f"Line {question.line}: " if question.line else ""
    return "\n".join([place + question.text, *options])


def stages_line(plan: Plan) -> str:
    stages = plan.validation.stages if plan.validation else ()
    alike = groupby(stages, lambda stage: stage.status)
    return "; ".join(f"{', '.join(s.name for s in run)} {status}" for status, run in alike)


def megabytes(amount: float | None) -> str:
    if amount is None:
        return "none"
    return f"{amount:,.1f} MB" if abs(amount) < 10 else f"{amount:,.0f} MB"


def memory_rows(sizing: Sizing) -> list[list[str]]:
    return [
        [
            each.name,
            megabytes(each.wavefunction_mb),
            megabytes(each.estimate_mb),
            "bottleneck" if each.bottleneck else "",
        ]
        for each in sizing.calculations
    ]


def node_columns(sizing: Sizing) -> list[str]:
    is_rough = any(row.rough_seconds for row in sizing.rows)
    return ["Rough time" if is_rough and name == "Time" else name for name in NODE_COLUMNS]


def node_row(row: SizingRow, sizing: Sizing) -> list[str]:
    is_choice = len(sizing.rows) > 1
    marks = [
        "recommended" if row.nodes == sizing.recommended_nodes else "",
        "comfortable" if sizing.recommended_nodes != row.nodes == sizing.comfortable_nodes else "",
        "cheapest" if is_choice and row.nodes == sizing.cheapest_nodes else "",
        "fastest" if is_choice and row.nodes == sizing.fastest_nodes else "",
        row.remark,
    ]
    rough, seconds, hours = bool(row.rough_seconds), row.expected_seconds, row.node_hours
    amounts = (row.estimate_mb, row.expected_mb, row.limit_mb, row.headroom_mb)
    return [
        str(row.nodes),
        str(row.ranks),
        value_text(row.fits),
        "" if seconds is None else time_text(seconds, rough),
        "" if hours is None else node_hours_text(hours, rough),
        *(f"{amount:,.0f}" for amount in amounts),
        row.queue,
        "; ".join(filter(None, marks)),
    ]


def _formulas(calculations: Sequence[Calculation]) -> list[str]:
    """Isomers are told apart, by the geometries that the study starts from."""
    from lara_tui.structures.named import usual_formula

    isomers: dict[str, list[Structure]] = {}
    for each in calculations:
        if each.structure:
            alike = isomers.setdefault(each.structure.formula, [])
            is_wanted = len(alike) <= _MOST_FORMULAS and not (alike and each.after_results)
            alike += [each.structure] * (is_wanted and each.structure not in alike)
    shown = chain.from_iterable(list(isomers.values())[: _MOST_FORMULAS + 1])
    names = list(dict.fromkeys(map(usual_formula, shown)))
    return names[:_MOST_FORMULAS] + ["..."] * (len(names) > _MOST_FORMULAS)


def calculations_line(plan: Plan) -> str:
    listed = ", ".join(_formulas(plan.calculations))
    count = plural(int(at_most(plan.calculations)), "calculation")
    if any(calculation.repeats > 1 for calculation in plan.calculations):
        count = f"about {count}"
    elif any(calculation.needed_by for calculation in plan.calculations):
        count = f"at most {count} of the {len(plan.calculations):,} checked"
    return count + (f" ({listed})" if listed else "")


def results_text(plan: Plan) -> str:
    from lara_tui.results.report import result_table

    return result_table(plan)


def output_text(plan: Plan) -> str:
    """What the script printed, and the files that it wrote."""
    output, parts = plan.output, []
    if output.printed:
        parts.append(f"The script printed:\n{output.printed}")
    if output.files:
        folder = output.files[0].path.removesuffix(output.files[0].name)
        rows = [f"  {file.name} ({plural(file.bytes, 'byte')})" for file in output.files]
        rows += [f"  and {output.more_files:,} more"] if output.more_files else []
        parts.append("\n".join([f"It wrote, in {folder}:", *rows]))
    return "\n\n".join(parts)


def stopped_early(plan: Plan) -> bool:
    return any(finding.code == "dry-run.needs-real-results" for finding in plan.findings)


def left_out_line(plan: Plan) -> str:
    """For a study that failed only in members that were never planned. No recovery mends those."""
    errors = errors_in(plan.run_findings)
    if {error.code for error in errors} != {"run.left-out"}:
        return ""
    return "computed all that was not left out. Correct the rest, and plan it again."


def expected_text(forecast: Forecast | None, *, is_charged: bool) -> str:
    if not forecast:
        return ""
    text = about(forecast.seconds, forecast.rough)
    hours = node_hours_text(forecast.node_hours, forecast.rough)
    return f"{text}, {hours} node-hours" if is_charged else text


def cost_line(sizing: Sizing) -> str:
    place = f"on {plural(sizing.resources.nodes, 'node')} of {sizing.machine}"
    time = expected_text(sizing.forecast, is_charged=sizing.machine != "local")
    line = f"{time} {place}".strip()
    return f"{line[0].upper()}{line[1:]}."


def allocation_line(sizing: Sizing) -> str:
    if sizing.nothing_fits:
        return ""
    given = sizing.resources
    row = next((row for row in sizing.rows if row.nodes == given.nodes), None)
    parts: list[str | None] = [
        plural(given.nodes, "node"),
        f"{plural(given.ranks, 'rank')} of {plural(given.threads, 'thread')}",
        f"{row.expected_mb:,.0f} of {row.limit_mb:,.0f} MB a rank" if row else None,
        given.queue and f"queue {given.queue}",
    ]
    if seconds := given.walltime_s:
        most = most_node_hours(given.nodes, seconds)
        parts.append(f"walltime {clock_time(seconds)} ({given.walltime_origin}; {most})")
    return f"{sizing.machine}: {', '.join(part for part in parts if part)}"


def submission_facts(submission: Submission, plan: Plan) -> list[tuple[str, str]]:
    """What a person approves, beside the code and the job script."""
    machine, given = submission.machine, submission.resources
    walltime = "no limit"
    if given.walltime_s:
        walltime = f"{clock_time(given.walltime_s)} ({given.walltime_origin})"
        walltime += f", {most_node_hours(given.nodes, given.walltime_s)}"
    facts = {
        "Study": f"{plan.id}: {plan.story}",
        "Computes": plan.reading,
        "Note": " ".join(plan.message.split()),
        **settings_by_origin(plan),
        "Work": f"{calculations_line(plan)}, {AUTHORS[plan.author or submission.workflow.author]}",
        "Machine": f"{machine.name} ({machine.host or 'this computer'})",
        "Resources": f"{plural(given.nodes, 'node')}, {plural(given.mpi_per_node, 'MPI rank')} "
        f"per node, {plural(given.threads, 'thread')} per rank",
        "Time": expected_text(submission.forecast, is_charged=machine.scheduler != "none"),
        "Walltime": walltime,
        "Queue": given.queue,
        "Account": given.account,
        "Jobs": given.separate_jobs
        and f"one for each calculation, {given.separate_jobs} at a time",
        "Files": ", ".join(submission.workflow.files),
    }
    return [(label, fact) for label, fact in facts.items() if fact]


def advice(plan: Plan) -> str:
    return plan.critique and f"A model's advice, unchecked: {plan.critique}"


def review_lines(plan: Plan) -> list[str]:
    return list(filter(None, [*map(finding_line, plan.findings), advice(plan)]))


def workflow_text(workflow: Workflow) -> str:
    """Less the operations' source, which is the same in every study unless it was edited."""
    if not (left_out := workflow.code.count("\n") - workflow.science.count("\n")):
        return workflow.code
    return f"{workflow.science}\n# {left_out} lines of operations follow: `lara show --code`.\n"


def submission_text(submission: Submission, plan: Plan, *, whole_code: bool = False) -> str:
    facts = [f"{label + ':':<11}{fact}" for label, fact in submission_facts(submission, plan)]
    code = [
        "--- workflow.py",
        submission.workflow.code if whole_code else workflow_text(submission.workflow),
        "--- job script",
        submission.job_script,
    ]
    if plan.study and submission.workflow.author == "recipe":
        code += ["--- study", plan.study.script]
    return "\n".join([*code, *facts, *review_lines(plan)])


def job_row(attempt: Attempt) -> list[str]:
    ids = attempt.job_ids
    elapsed = (attempt.ended or datetime.now(UTC)) - (attempt.started or attempt.created)
    return [
        attempt.study_id,
        attempt.machine,
        ", ".join(ids) if len(ids) <= 4 else f"{ids[0]} to {ids[-1]} ({len(ids)})",
        attempt.state,
        clock_time(max(0, elapsed.total_seconds())),
        time_left_text(attempt).removesuffix(" left"),
        attempt.message if attempt.finished else attempt.progress or attempt.message,
    ]


def checks_text(checks: list[Check]) -> str:
    lines = []
    for check in checks:
        lines.append(f"{'ok   ' if check.ok else 'FAULT'} {check.name}: {check.detail}")
        if check.remedy:
            lines.append(f"      {check.remedy}")
    return "\n".join(lines)
