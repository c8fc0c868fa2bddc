"""Making and changing the study in hand."""

import os
import shlex
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path

from lara_tui.domain.errors import Cancelled, LaraError
from lara_tui.domain.event import Watch
from lara_tui.domain.machine import ResourceRequest
from lara_tui.domain.plan import Plan
from lara_tui.domain.setting import Setting
from lara_tui.domain.text import value_text
from lara_tui.domain.units import parse_megabytes, parse_seconds
from lara_tui.service.vocabulary import completions
from lara_tui.tui.actions import ACTIONS
from lara_tui.tui.desk import Desk, flow
from lara_tui.tui.dialogs.simple import Ask, ask_for_path
from lara_tui.tui.replies import tell_plan, tell_resized

_COMMANDS = [f"/{action.name}" for action in ACTIONS]
_READERS: dict[str, Callable[[str], object]] = {
    "machine": str,
    "memory_per_node_mb": parse_megabytes,
    "walltime_s": parse_seconds,
}


async def advance(desk: Desk, step: Callable[[Watch], Plan]) -> Plan:
    """Do one turn of the conversation and show what came of it."""
    before, plan = desk.plan, await desk.work(step)
    desk.last_turn = plan.id
    if plan.holds_study:
        desk.hold(plan)
    tell_plan(desk, plan, before if plan.earlier_requests else None)
    desk.panes.reveal(desk.panes.conversation)
    return plan


@flow
async def typed(desk: Desk, text: str) -> None:
    command, *argument = text.split(maxsplit=1)
    desk.panes.conversation.anchor()
    desk.rest()
    if command in _COMMANDS:
        desk.perform(command[1:], *argument)
    elif command.startswith("/") and "/" not in command[1:]:
        desk.panes.prompt.put(text)
        raise LaraError(f"There is no command {command}.", f"{desk.key('help')} lists them.")
    else:
        async with desk.in_turn():
            desk.say(text, "user")
            on, studies = desk.last_turn, desk.service.studies
            plan = await advance(desk, lambda watch: studies.plan(text, watch, on=on))
        if plan.runnable and plan.understanding and "run" in plan.understanding.actions:
            desk.perform("run")


@flow
async def suggest(desk: Desk, text: str) -> None:
    desk.panes.prompt.put(text)
    desk.panes.prompt.focus()


@flow
async def complete(desk: Desk, start: str) -> None:
    is_first_word = desk.panes.prompt.text == start
    candidates = [name for name in _COMMANDS if is_first_word and name.startswith(start)]
    candidates = candidates or await desk.aside(lambda _: completions(start))
    desk.panes.prompt.complete(start, candidates)
    desk.panes.status.progress("  ".join(candidates) or "Nothing starts like that.")


@flow
async def new(desk: Desk, request: str = "") -> None:
    desk.last_turn = None
    desk.hold(None)
    desk.say("New study.", "quiet")
    desk.panes.back_to_prompt()
    if request:
        await typed(desk, request)


@flow
async def check(desk: Desk, name: str = "") -> None:
    script = await ask_for_path(desk.app, name, "The script to check")
    desk.say(f"/check {script}", "user")
    await advance(desk, lambda watch: desk.service.studies.check(script, watch))


@flow
async def edit(desk: Desk, _: str = "") -> None:
    """Opens the editor; when it is open, checks what it holds."""
    pane, plan = desk.panes.code, desk.study()
    if pane.editor:
        await _recheck(desk, plan, pane.editor.text)
        pane.stop_editing()
        desk.panes.back_to_prompt()
    elif _code_of(plan):
        desk.panes.reveal(pane)
        await pane.start_editing(pane.code)


@flow
async def editor(desk: Desk, _: str = "") -> None:
    plan = desk.study()
    command = shlex.split(os.environ.get("VISUAL") or os.environ.get("EDITOR") or "vi")
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "workflow.py")
        file.write_text(_code_of(plan), encoding="utf-8")
        if status := run_in_terminal(desk, [*command, str(file)]):
            raise LaraError(f"{command[0]} ended with status {status}, so nothing was changed.")
        code = file.read_text(encoding="utf-8-sig")
    try:
        await _recheck(desk, plan, code)
    except (Cancelled, LaraError):
        desk.panes.reveal(desk.panes.code)
        await desk.panes.code.start_editing(code)  # so that the edit is not lost
        raise


def run_in_terminal(desk: Desk, command: list[str]) -> int:
    """With the screen suspended, so that the command has the terminal."""
    with desk.app.suspend():
        try:
            return subprocess.run(command).returncode
        except OSError as error:  # raised inside, it would leave the screen suspended
            reason = error.strerror
    raise LaraError(f"{command[0]} could not be started: {reason}.")


def _code_of(plan: Plan) -> str:
    if plan.workflow is None:
        raise LaraError("This study has no code yet.", "Answer its question first.")
    return plan.workflow.code


async def _recheck(desk: Desk, plan: Plan, code: str) -> None:
    if code != _code_of(plan):
        desk.say("(edited the code)", "user")
        await advance(desk, lambda watch: desk.service.studies.edit_code(plan.id, code, watch))


@flow
async def restate(desk: Desk, setting: Setting) -> None:
    plan = desk.study()
    label = f"{setting.name} ({setting.unit})" if setting.unit else setting.name
    text = await Ask(label, value_text(setting.value)).answer(desk.app)
    desk.say(f"(set {setting.name} to {text})", "user")
    studies = desk.service.studies
    await advance(desk, lambda watch: studies.edit_setting(plan.id, setting.name, text, watch))


@flow
async def fix(desk: Desk, _: str = "") -> None:
    plan = desk.study()
    desk.say("/fix", "user")
    await advance(desk, lambda watch: desk.service.studies.fix(plan.id, watch))


@flow
async def allow(desk: Desk, _: str = "") -> None:
    plan = desk.study()
    await advance(desk, lambda watch: desk.service.studies.allow_unsandboxed(plan.id, watch))


@flow
async def resize(desk: Desk, field: str, text: str) -> None:
    plan = desk.study()
    read = _READERS.get(field, _count)
    change = ResourceRequest.model_validate({field: read(text)})
    resized = await desk.work(lambda _: desk.service.studies.set_resources(plan.id, change))
    desk.last_turn = resized.id
    desk.hold(resized)
    tell_resized(desk, resized)


def _count(text: str) -> int:
    if not text.strip().isdecimal() or not int(text):
        raise LaraError(f"{text!r} is not a whole number above 0.")
    return int(text)
