"""Opening the desk, once the first screen is painted."""

import asyncio

from textual.screen import Screen

from lara_tui.domain.event import Watch
from lara_tui.preferences import load_preferences, save_preferences
from lara_tui.service import machines
from lara_tui.service.api import Service
from lara_tui.service.library import WITHOUT_MODEL
from lara_tui.service.vocabulary import recipe_guide
from lara_tui.tui.actions import ACTIONS
from lara_tui.tui.desk import Desk, flow
from lara_tui.tui.flows import looking_back, runs, setup, studies, view

__all__ = ["looking_back", "open_desk", "runs", "setup", "studies", "view"]

_EXAMPLES = 6
_REQUEST_POLL_SECONDS = 5


async def open_desk(
    screen: Screen[None], model: str | None, machine: str | None, resume: bool
) -> Desk:
    desk = Desk(screen, Service(model, machine))
    await desk.panes.mount()
    for step in ("apply_preferences", "welcome"):
        await desk.carry_out(step)
    if resume:
        await desk.carry_out("resume")
    desk.perform("reattach")
    desk.perform("announce_requests")
    return desk


@flow
async def apply_preferences(desk: Desk) -> None:
    preferences = await desk.aside(lambda _: load_preferences())
    desk.app.set_keymap(preferences.keys)
    if unknown := preferences.keys.keys() - {action.name for action in ACTIONS}:
        desk.say(f"settings.toml gives keys to no known action: {', '.join(unknown)}.", "warning")
    if preferences.theme in desk.app.available_themes:
        desk.app.theme = preferences.theme
    desk.app.theme_changed_signal.subscribe(desk.screen, lambda _: desk.perform("keep_theme"))


@flow
async def keep_theme(desk: Desk) -> None:
    theme = desk.app.theme
    await desk.aside(lambda _: save_preferences(load_preferences().replace(theme=theme)))


@flow
async def welcome(desk: Desk) -> None:
    def look_around(_: Watch) -> tuple[list[str], list[str], list[str]]:
        examples = [example for *_, example in recipe_guide() if example][:_EXAMPLES]
        names = [machine.name for machine in machines.listed()]
        return examples, names, desk.service.records.typed_requests()

    examples, names, typed = await desk.aside(look_around)
    desk.panes.conversation.offer(examples)
    desk.panes.sizing.list_machines(names)
    desk.panes.prompt.remember(typed)
    if typed:
        desk.say("/resume reopens your last conversation.", "quiet")
    model = await desk.aside(desk.service.library.model_name)
    desk.say(f"Model: {model}" if model else WITHOUT_MODEL, "quiet")
    if entry := await desk.aside(desk.service.library.first_offer):
        desk.say(f"/pull downloads {entry.name} ({entry.size_mb:,} MB), which fits here.", "quiet")


@flow
async def announce_requests(desk: Desk) -> None:
    announced: set[str] = set()
    while True:
        waiting = set(await desk.aside(lambda _: desk.service.jobs.requested()))
        for study_id in sorted(waiting - announced):
            desk.say(f"An MCP client asks to run study {study_id}. /requests shows it.", "warning")
        announced = waiting
        await asyncio.sleep(_REQUEST_POLL_SECONDS)
