"""Approving, following and cancelling jobs."""

from datetime import UTC, datetime, timedelta

from lara_tui.domain.errors import LaraError
from lara_tui.service import machines
from lara_tui.service.as_text import running_line
from lara_tui.tui.desk import Desk, flow
from lara_tui.tui.dialogs.approval import ApprovalDialog
from lara_tui.tui.dialogs.jobs import JobsDialog
from lara_tui.tui.dialogs.simple import confirm
from lara_tui.tui.flows.looking_back import plot, resume
from lara_tui.tui.flows.studies import advance, run_in_terminal
from lara_tui.tui.replies import tell_outcome

_LITTLE_TO_LOSE = timedelta(minutes=2)


@flow
async def run(desk: Desk, _: str = "") -> None:
    plan, service = desk.study(), desk.service.jobs
    if desk.panes.code.editor:
        raise LaraError("The code is being edited.", "Check it with Ctrl+S, or discard with Esc.")
    submission = await desk.work(lambda _: service.submission(plan.id))
    plan = await desk.aside(lambda _: service.stored(plan.id))
    if not await desk.app.push_screen_wait(ApprovalDialog(submission, plan)):
        await desk.aside(lambda _: service.decline(plan.id))
        desk.say("Declined. Nothing was run.", "quiet")
        return
    desk.panes.reveal(desk.panes.conversation)
    desk.sending = True
    try:
        plan = await desk.work(lambda watch: service.approve_and_submit(submission, "app", watch))
    except LaraError as error:
        if error.code != "ssh.login-needed":
            raise
        await login(desk, submission.machine.name)
        plan = await desk.work(lambda watch: service.approve_and_submit(submission, "app", watch))
    finally:
        desk.sending = False
        desk.perform("reattach")  # an interrupted submission may still have reached the machine
    desk.hold(plan)
    tell_outcome(desk, plan)


@flow
async def reattach(desk: Desk) -> None:
    """Follow every job that is under way, whoever started it."""
    for attempt in await desk.aside(lambda _: desk.service.jobs.live()):
        if attempt.study_id not in desk.followed:
            desk.followed.add(attempt.study_id)
            desk.perform("follow", attempt.study_id)


@flow
async def follow(desk: Desk, study_id: str) -> None:
    service = desk.service.jobs
    try:
        plan = await desk.aside(lambda _: service.stored(study_id))
        if desk.plan is None and not desk.busy:
            desk.say(plan.story, "user")
            desk.last_turn = plan.id
        if attempt := await desk.aside(lambda _: service.attempt(study_id)):
            desk.say(f"Study {plan.id} is running on {attempt.machine}. {running_line(attempt)}")
        if not desk.busy and (desk.plan is None or desk.plan.id == study_id):
            desk.hold(plan)
        plan = await desk.aside(lambda watch: service.wait(study_id, watch), about=study_id)
    finally:
        desk.followed.discard(study_id)
    tell_outcome(desk, plan)
    if desk.plan and desk.plan.id == study_id:
        desk.hold(plan)
        if plan.status == "done" and plan.study and plan.study.scans:
            await plot(desk, only_first=True)


@flow
async def cancel(desk: Desk, _: str = "") -> None:
    """Escape undoes the nearest thing: work in progress, an edit, a pane's focus, then the job."""
    panes = desk.panes
    if desk.interrupt():
        panes.status.progress("Stopping…")
    elif editor := panes.code.editor:
        if editor.text == panes.code.code or await confirm(desk.app, "Discard your edits?"):
            panes.code.stop_editing()
            panes.back_to_prompt()
    elif not panes.prompt.has_focus or not desk.plan or desk.plan.status != "running":
        panes.back_to_prompt()
    else:
        await cancel_job(desk, desk.plan.id, always_ask=False)


async def cancel_job(desk: Desk, study_id: str, always_ask: bool = True) -> None:
    attempt = await desk.aside(lambda _: desk.service.jobs.attempt(study_id))
    if attempt is None:
        return
    fresh = attempt.machine == "local" and datetime.now(UTC) - attempt.created < _LITTLE_TO_LOSE
    question = f"Cancel the job of study {study_id} on {attempt.machine}?"
    if (fresh and not always_ask) or await confirm(desk.app, question):
        plan = await desk.work(lambda watch: desk.service.jobs.cancel(study_id, watch))
        if plan.status == "running":
            desk.say("The cancel is kept until the machine carries it out.", "quiet")


@flow
async def jobs(desk: Desk, _: str = "") -> None:
    desk.perform("reattach")
    match await desk.app.push_screen_wait(JobsDialog(desk)):
        case ("open", study_id):
            await resume(desk, study_id)
        case ("cancel", study_id):
            await cancel_job(desk, study_id)


@flow
async def requests(desk: Desk, _: str = "") -> None:
    waiting = await desk.aside(lambda _: desk.service.jobs.requested())
    if not waiting:
        desk.say("No run is waiting for approval.", "quiet")
        return
    await resume(desk, waiting[0])
    await run(desk)


@flow
async def recover(desk: Desk, _: str = "") -> None:
    plan = desk.study()
    desk.say("/recover", "user")
    await advance(desk, lambda watch: desk.service.studies.recover(plan.id, watch))


@flow
async def login(desk: Desk, name: str = "") -> None:
    name = name or desk.study().requested.machine_name
    if run_in_terminal(desk, await desk.aside(lambda _: machines.login_command(name))):
        raise LaraError(f"The login to {name} failed.")
    desk.say(f"Logged in to {name}.", "quiet")
