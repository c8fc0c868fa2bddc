"""Moving around, and taking text out of the app."""

import asyncio

from lara_tui.domain.errors import LaraError
from lara_tui.service.vocabulary import recipe_guide
from lara_tui.tui.actions import ACTIONS
from lara_tui.tui.desk import Desk, flow
from lara_tui.tui.dialogs.help import HelpDialog
from lara_tui.tui.dialogs.simple import Ask, Choose, ask_for_path, confirm

_FILE_NAMES = {"code": "workflow.py", "conversation": "conversation.txt", "log": "bigdft.log"}


@flow
async def help(desk: Desk, _: str = "") -> None:
    keys = {action.name: desk.key(action.name) for action in ACTIONS}
    desk.app.push_screen(HelpDialog(keys, await desk.aside(lambda _: recipe_guide())))


@flow
async def pane(desk: Desk, _: str = "") -> None:
    desk.panes.next()


@flow
async def page(desk: Desk, down: bool) -> None:
    conversation = desk.panes.conversation
    (conversation.action_page_down if down else conversation.action_page_up)()


@flow
async def zoom(desk: Desk, _: str = "") -> None:
    desk.panes.toggle_zoom()


@flow
async def settings(desk: Desk, _: str = "") -> None:
    desk.panes.reveal(desk.panes.code)
    desk.panes.code.open_tab("settings")


@flow
async def findings(desk: Desk, _: str = "") -> None:
    desk.panes.reveal(desk.panes.code)
    desk.panes.code.open_tab("findings")


@flow
async def diff(desk: Desk, _: str = "") -> None:
    desk.panes.code.toggle_diff()


@flow
async def find(desk: Desk, sought: str = "") -> None:
    log = desk.panes.log
    sought = sought or await Ask("Find in the log", log.sought).answer(desk.app)
    desk.panes.reveal(log)
    if not log.find(sought):
        desk.app.notify("The log does not hold that.")


@flow
async def copy(desk: Desk, what: str = "") -> None:
    what = what or await Choose("Copy", list(_FILE_NAMES)).answer(desk.app)
    desk.app.copy_to_clipboard(_text_of(desk, what))
    desk.app.notify(f"Copied the {what}. If your terminal ignores OSC 52, use /save.")


@flow
async def save(desk: Desk, name: str = "") -> None:
    what = await Choose("Save", list(_FILE_NAMES)).answer(desk.app)
    text = _text_of(desk, what)
    file = await ask_for_path(desk.app, name, "The file to write", _FILE_NAMES[what])
    if not file.exists() or await confirm(desk.app, f"Replace {file}?"):
        await desk.aside(lambda _: file.write_text(text, encoding="utf-8"))
        desk.say(f"Saved {file}.", "quiet")


def _text_of(desk: Desk, what: str) -> str:
    panes = desk.panes
    texts = {
        "code": panes.code.code,
        "conversation": panes.conversation.text,
        "log": panes.log.text,
    }
    if what not in texts:
        raise LaraError(f"Choose one of: {', '.join(texts)}.")
    return texts[what]


@flow
async def theme(desk: Desk, _: str = "") -> None:
    desk.app.action_toggle_dark()


@flow
async def quit(desk: Desk, _: str = "") -> None:
    if desk.panes.code.editor and not await confirm(desk.app, "Quit, and discard your edits?"):
        return
    while desk.sending:
        desk.panes.status.progress("Quitting once the job is sent; Esc cancels the job")
        await asyncio.sleep(0.1)
    live = ", ".join(sorted(desk.followed))
    desk.app.exit(message=live and f"Still running: {live}. `lara jobs` follows it.")
