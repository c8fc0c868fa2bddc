"""History, diagnosis, plots, export, notes and the docs."""

from lara_tui.domain.errors import LaraError
from lara_tui.domain.text import plural
from lara_tui.service.library import answer_text
from lara_tui.tui.desk import Desk, flow
from lara_tui.tui.dialogs.history import HistoryDialog
from lara_tui.tui.dialogs.simple import Ask, ask_for_path, typed_path
from lara_tui.tui.replies import tell_plan

_PLOT_HEIGHT = 15


@flow
async def history(desk: Desk, words: str = "") -> None:
    if study_id := await desk.app.push_screen_wait(HistoryDialog(desk, words)):
        await resume(desk, study_id)


@flow
async def resume(desk: Desk, study_id: str | None = None) -> None:
    turns = await desk.work(lambda _: desk.service.records.conversation(study_id))
    if not turns:
        raise LaraError("There is no earlier conversation.")
    desk.panes.conversation.clear()
    desk.panes.log.clear()
    for plan in turns:
        desk.say(plan.request, "user")
        if plan is turns[-1] or not plan.holds_study:
            tell_plan(desk, plan)
        else:
            desk.say(f"Study {plan.id}: {plan.status.replace('_', ' ')}.", "quiet")
    desk.last_turn = turns[-1].id
    desk.hold(None)
    for plan in [turn for turn in turns if turn.holds_study][-2:]:  # the last two make the diff
        desk.hold(plan)
    desk.perform("reattach")
    if desk.plan and desk.plan.status != "running" and (attempt := desk.plan.attempt_id):
        logs = await desk.aside(lambda _: desk.service.jobs.logs(attempt))
        desk.panes.log.add_from(list(logs.items()))


@flow
async def diagnose(desk: Desk, log: str = "") -> None:
    records = desk.service.records
    if log:
        diagnosis = await desk.work(lambda _: records.diagnose_log(typed_path(log)))
    else:
        plan = desk.study()
        diagnosis = await desk.work(lambda _: records.diagnose(plan))
    desk.say(diagnosis.text)


@flow
async def plot(desk: Desk, name: str = "", only_first: bool = False) -> None:
    plan, records = desk.study(), desk.service.records
    if name:
        files = await desk.work(lambda _: records.save_plots(plan, typed_path(name)))
        desk.say(f"Saved {', '.join(map(str, files))}.")
        return
    desk.panes.reveal(desk.panes.conversation)
    width = max(40, desk.panes.conversation.size.width - 4)
    figures = await desk.aside(lambda _: records.plots_as_text(plan, width, _PLOT_HEIGHT))
    for figure in figures[:1] if only_first else figures:
        desk.say(figure, "figure")


@flow
async def export(desk: Desk, name: str = "") -> None:
    plan = desk.study()
    folder = await ask_for_path(desk.app, name, "The folder to export to", f"study-{plan.id}")
    files = await desk.work(lambda watch: desk.service.records.export(plan.id, folder, watch))
    desk.say(f"Exported {plural(len(files), 'file')} to {folder}.")


@flow
async def ask(desk: Desk, question: str = "") -> None:
    question = question or await Ask("A question for the docs").answer(desk.app)
    desk.say(question, "user")
    results = desk.plan.results if desk.plan else ()
    answer = await desk.work(lambda watch: desk.service.library.ask(question, watch, results))
    desk.say(answer_text(answer))


@flow
async def note(desk: Desk, text: str = "") -> None:
    plan = desk.plan
    if not text:
        label = "The lesson; leave it empty to keep this workflow"
        text = await Ask(label, plan.lesson if plan else "", optional=True).answer(desk.app)
    await desk.work(lambda watch: desk.service.library.save_note(text, plan, watch))
    desk.say("Saved as a note; searches of the docs will find it.")
