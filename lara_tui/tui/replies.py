"""A plan, told in the conversation: what it computes, what needs attention, and what it costs."""

from collections.abc import Sequence

from lara_tui.domain.finding import Finding
from lara_tui.domain.plan import Plan
from lara_tui.domain.text import plural
from lara_tui.service import as_text
from lara_tui.service.vocabulary import takes_a_number
from lara_tui.tui.assumed import assumed
from lara_tui.tui.changes import changes
from lara_tui.tui.controller import Controller

_MOST_FINDINGS = 3
_MOST_RESULT_LINES = 4


def tell_plan(controller: Controller, plan: Plan, before: Plan | None = None) -> None:
    """Of a follow-up, only what differs from `before`. The rest is folded away."""
    actions = plan.understanding.actions if plan.understanding else ()
    before = before if before and before.workflow and plan.workflow else None
    has_both = before and before.reading and plan.reading
    controller.say(changes(before, plan) if before and has_both else plan.reading)
    if actions == ("docs",):
        controller.panes.conversation.say_markdown(plan.message)
    else:
        controller.say(plan.message, "warning" if plan.status == "declined" else "reply")
    known = {f.in_full for f in before.findings if f.severity != "error"} if before else set()
    own = [finding for finding in plan.findings if finding not in plan.run_findings]
    told = _tell_findings(controller, [f for f in own if f.in_full not in known])
    controller.say(as_text.advice(plan), "quiet")
    if plan.validation and not plan.questions:
        _fold_details(controller, plan, [f for f in own if f not in told], is_first=not before)
    _ask(controller, plan)
    if plan.sizing and _is_about_size(plan):
        controller.say(plan.sizing.summary)
    elif plan.sizing and "size" in actions and (line := as_text.allocation_line(plan.sizing)):
        controller.say(f"Runs on {line}.")
    if plan.attempt_id:
        tell_outcome(controller, plan)
    elif plan.workflow or (plan.study and not plan.questions):
        _tell_verdict(controller, plan, is_first=not before, with_cost=not _is_about_size(plan))


def _is_about_size(plan: Plan) -> bool:
    """Then the sizing's summary is the reply, and it holds the cost."""
    return plan.asks_for_a_size and bool(plan.sizing and not plan.sizing.nothing_fits)


def tell_resized(controller: Controller, plan: Plan) -> None:
    if plan.sizing:
        findings = plan.sizing.findings
        _fold_findings(controller, findings, _tell_findings(controller, findings))
    _tell_verdict(controller, plan, is_first=False)


def tell_outcome(controller: Controller, plan: Plan) -> None:
    _fold_findings(controller, plan.run_findings, _tell_findings(controller, plan.run_findings))
    controller.say(as_text.output_text(plan))
    study = f"Study {plan.id}"
    if plan.status == "done":
        _tell_results(controller, plan, f"{study} is done.")
        if plan.lesson:
            controller.say(
                f"Worth keeping? {plan.lesson} /note saves it for later searches.", "quiet"
            )
    elif plan.status == "failed":
        _tell_results(controller, plan, "")
        line = as_text.left_out_line(plan)
        line = line or "failed. /diagnose says why; /recover proposes a change."
        controller.say(f"{study} {line}", "error")
    elif plan.status == "cancelled":
        controller.say(f"{study} was cancelled. {controller.key('run')} resumes it.", "warning")


def _tell_results(controller: Controller, plan: Plan, heading: str) -> None:
    """The Results pane has them all. The first stay here, since it moves on with the study."""
    lines = as_text.results_text(plan).splitlines()
    count = len(lines) if len(lines) <= _MOST_RESULT_LINES else _MOST_RESULT_LINES - 1
    controller.say("\n".join([heading, *lines[:count]]).strip(), "good" if heading else "reply")
    if lines[count:]:
        summary = f"{plural(len(lines) - count, 'more line')} · {controller.key('details')} details"
        controller.panes.conversation.fold(summary, "\n".join(lines[count:]))


def _ask(controller: Controller, plan: Plan) -> None:
    """A number answers the first question, so only its options have one."""
    for question in plan.questions:
        is_first = question is plan.questions[0]
        controller.say(question.text, "warning")
        controller.panes.conversation.offer(question.options, numbered=is_first)
        if is_first and question.options:
            if takes_a_number(question):  # a digit may be the start of that number
                controller.say("Type an option's number or your own answer, and Enter.", "quiet")
            else:
                controller.panes.prompt.options = question.options
                controller.say("Press an option's number, or type your own answer.", "quiet")


def _fold_details(controller: Controller, plan: Plan, rest: list[Finding], is_first: bool) -> None:
    assert plan.validation
    details = [f"{name}: {text}." for name, text in as_text.settings_by_origin(plan).items()]
    details += [f"Checks: {as_text.stages_line(plan)}.", f"Isolation: {plan.validation.isolation}."]
    details += map(as_text.finding_line, rest)
    if plan.sizing and not (plan.sizing.nothing_fits or _is_about_size(plan)):
        details.append(plan.sizing.summary)
    statuses = {stage.status for stage in plan.validation.stages}
    verdict = "failed" if "failed" in statuses else "passed" + " in part" * (statuses != {"passed"})
    parts = [f"Checks {verdict}", *_counts(rest), f"{controller.key('details')} details"]
    lines = [f"Assumed: {text}"] if is_first and (text := assumed(plan)) else []
    controller.panes.conversation.fold("\n".join([*lines, " · ".join(parts)]), "\n".join(details))


def _counts(findings: Sequence[Finding]) -> list[str]:
    kinds = [finding.severity for finding in findings]
    return [plural(kinds.count(k), k) for k in ("error", "warning", "note") if k in kinds]


def _fold_findings(controller: Controller, every: Sequence[Finding], told: list[Finding]) -> None:
    if rest := [finding for finding in every if finding not in told]:
        summary = " · ".join([*_counts(rest), f"{controller.key('details')} details"])
        is_urgent = any(finding.severity != "note" for finding in rest)
        lines = map(as_text.finding_line, rest)
        controller.panes.conversation.fold(summary * is_urgent, "\n".join(lines))


def _tell_findings(controller: Controller, findings: Sequence[Finding]) -> list[Finding]:
    """The first errors and warnings. Returns those that it told."""
    urgent = [finding for finding in findings if finding.severity != "note"]
    told = sorted(urgent, key=lambda finding: finding.severity != "error")[:_MOST_FINDINGS]
    for finding in told:
        is_error = finding.severity == "error"
        controller.say(as_text.finding_line(finding), "error" if is_error else "warning")
    return told


def _tell_verdict(
    controller: Controller, plan: Plan, is_first: bool, with_cost: bool = True
) -> None:
    work = as_text.calculations_line(plan)
    if plan.status == "invalid":
        in_code = f"{controller.key('edit')} edits the code; /fix tries to repair it."
        in_script = f"{controller.key('edit')} edits the study."
        remedy = "Change the resources." if plan.sizing else in_code if plan.workflow else in_script
        controller.say(f"Invalid, so it cannot run. {remedy}", "error")
    elif plan.sizing and plan.sizing.nothing_fits:
        controller.say(
            f"Checked: {work}. It is too large for {plan.sizing.machine}.\n"
            "Name a larger machine (“run it on lumi”; /machine adds yours), or make it smaller.",
            "warning",
        )
    elif plan.status == "ready":
        onward = f"\n{as_text.cost_line(plan.sizing)}" if plan.sizing and with_cost else ""
        onward += f"\n{controller.key('run')} shows what will run; or type a change." * is_first
        if as_text.stopped_early(plan):
            controller.say(f"Ready, but checked only in part: {work}.{onward}", "warning")
        else:
            controller.say(f"Ready: {work}.{onward}", "good")
