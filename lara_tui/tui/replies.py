"""A plan, told in the conversation."""

from lara_tui.domain.plan import Plan
from lara_tui.service import as_text
from lara_tui.tui.desk import Desk
from lara_tui.tui.panes.conversation import Tone

_TONES: dict[str, Tone] = {"error": "error", "warning": "warning", "note": "quiet"}
_MOST_FINDINGS = 8


def tell_plan(desk: Desk, plan: Plan) -> None:
    """What was understood and checked, and what can be done next."""
    if not plan.questions:
        desk.say(_settings(plan))
    if plan.validation:
        checks = f"Checks: {as_text.stages_line(plan)}.\nIsolation: {plan.validation.isolation}."
        desk.say(checks, "quiet")
    shown = [finding for finding in plan.findings if finding not in plan.run_findings]
    for finding in shown[:_MOST_FINDINGS]:
        desk.say(as_text.finding_line(finding), _TONES[finding.severity])
    if len(shown) > _MOST_FINDINGS:
        desk.say(f"The other {len(shown) - _MOST_FINDINGS} are under /findings.", "quiet")
    desk.say(as_text.advice(plan), "quiet")
    desk.say(plan.message, "warning" if plan.status == "declined" else "reply")
    for question in plan.questions:
        desk.say(question.text, "warning")
        desk.panes.conversation.offer(question.options, numbered=True)
    if plan.sizing:
        desk.say(plan.sizing.summary)
    if plan.attempt_id:
        tell_outcome(desk, plan)
    elif plan.status == "ready":
        desk.say(
            f"Ready: {as_text.calculations_line(plan)}. {desk.key('run')} shows what will run and "
            "asks for approval; or type a change.",
            "good",
        )
    elif plan.status == "invalid" and plan.workflow:
        desk.say(
            f"Invalid, so it cannot run. {desk.key('edit')} edits it; /fix repairs it.", "error"
        )


def tell_outcome(desk: Desk, plan: Plan) -> None:
    for finding in plan.run_findings:
        desk.say(as_text.finding_line(finding), _TONES[finding.severity])
    if plan.status == "done":
        desk.say(f"Study {plan.id} is done.\n{as_text.results_text(plan)}".strip(), "good")
        if plan.lesson:
            desk.say(f"Worth keeping? {plan.lesson} /note saves it for later searches.", "quiet")
    elif plan.status == "failed":
        desk.say(
            f"Study {plan.id} failed. /diagnose says why; /recover proposes a change.", "error"
        )
    elif plan.status == "cancelled":
        desk.say(f"Study {plan.id} was cancelled. {desk.key('run')} resumes it.", "warning")
    else:
        desk.say(f"Study {plan.id} is running. It goes on if you quit.")


def _settings(plan: Plan) -> str:
    by_origin: dict[str, list[str]] = {}
    for setting in plan.settings:
        name, value, origin, _ = as_text.setting_row(setting)
        by_origin.setdefault(origin, []).append(f"{name} {value}")
    return "\n".join(f"{origin.title()}: {'; '.join(each)}." for origin, each in by_origin.items())
