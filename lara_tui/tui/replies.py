"""A plan, told in the conversation."""

from lara_tui.domain.finding import Finding
from lara_tui.domain.plan import Plan
from lara_tui.service import as_text
from lara_tui.tui.desk import Desk
from lara_tui.tui.panes.conversation import Tone

_TONES: dict[str, Tone] = {"error": "error", "warning": "warning", "note": "quiet"}
_MOST_FINDINGS = 8


def tell_plan(desk: Desk, plan: Plan, before: Plan | None = None) -> None:
    """What was understood and checked, and what can be done next, less what `before` has said."""
    if not plan.questions:
        settings = as_text.settings_by_origin(plan)
        desk.say("\n".join(f"{origin}: {listed}." for origin, listed in settings.items()))
    if plan.validation:
        desk.say(f"Checks: {as_text.stages_line(plan)}.", "quiet")
        if not before or not before.validation:
            desk.say(f"Isolation: {plan.validation.isolation}.", "quiet")
    said = [f for f in before.findings if f.severity == "note"] if before else []
    _tell_findings(desk, [f for f in plan.findings if f not in (*said, *plan.run_findings)])
    desk.say(as_text.advice(plan), "quiet")
    desk.say(plan.message, "warning" if plan.status == "declined" else "reply")
    for question in plan.questions:
        desk.say(question.text, "warning")
        desk.panes.conversation.offer(question.options, numbered=True)
    if plan.sizing and not plan.sizing.nothing_fits:
        desk.say(plan.sizing.summary)
    if plan.attempt_id:
        tell_outcome(desk, plan)
    elif plan.workflow:
        _tell_verdict(desk, plan)


def tell_resized(desk: Desk, plan: Plan) -> None:
    if plan.sizing:
        _tell_findings(desk, list(plan.sizing.findings))
        desk.say("" if plan.sizing.findings else plan.sizing.summary, "quiet")
    if plan.status != "ready":
        _tell_verdict(desk, plan)


def tell_outcome(desk: Desk, plan: Plan) -> None:
    _tell_findings(desk, list(plan.run_findings))
    study = f"Study {plan.id}"
    if plan.status == "done":
        desk.say(f"{study} is done.\n{as_text.results_text(plan)}".strip(), "good")
        if plan.lesson:
            desk.say(f"Worth keeping? {plan.lesson} /note saves it for later searches.", "quiet")
    elif plan.status == "failed":
        desk.say(f"{study} failed. /diagnose says why; /recover proposes a change.", "error")
    elif plan.status == "cancelled":
        desk.say(f"{study} was cancelled. {desk.key('run')} resumes it.", "warning")


def _tell_verdict(desk: Desk, plan: Plan) -> None:
    work = as_text.calculations_line(plan)
    if plan.status == "invalid":
        in_code = f"{desk.key('edit')} edits the code; /fix tries to repair it."
        remedy = "Change the resources." if plan.sizing else in_code
        desk.say(f"Invalid, so it cannot run. {remedy}", "error")
    elif plan.sizing and plan.sizing.nothing_fits:
        desk.say(f"Checked: {work}. It is too large for {plan.sizing.machine}.", "warning")
    elif plan.status == "ready":
        onward = f"{desk.key('run')} shows what will run and asks for approval; or type a change."
        desk.say(f"Ready: {work}. {onward}", "good")


def _tell_findings(desk: Desk, findings: list[Finding]) -> None:
    for finding in findings[:_MOST_FINDINGS]:
        desk.say(as_text.finding_line(finding), _TONES[finding.severity])
    if len(findings) > _MOST_FINDINGS:
        desk.say(f"The other {len(findings) - _MOST_FINDINGS} are under /findings.", "quiet")
