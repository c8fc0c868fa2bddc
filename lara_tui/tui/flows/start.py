"""Opening the controller, once the first screen is painted."""

import asyncio
from contextlib import ExitStack

from textual.screen import Screen

from lara_tui.domain.event import Watch
from lara_tui.preferences import load_preferences, save_preferences
from lara_tui.service import machines
from lara_tui.service.api import Service
from lara_tui.service.library import WITHOUT_MODEL
from lara_tui.tui.actions import ACTIONS
from lara_tui.tui.controller import Controller, flow
from lara_tui.tui.flows import calibration, records, results, runs, setup, studies, view

__all__ = [
    "calibration",
    "open_workspace",
    "records",
    "results",
    "runs",
    "setup",
    "studies",
    "view",
]

EXAMPLES = (
    "Atomization energies of water, ammonia and methane in kcal/mol",
    "IR spectrum of water",
    "Scan the bond of H2 from 0.6 to 1.0 angstrom in 5 points",
    "Reaction energy of 2 H2 + O2 -> 2 H2O in kJ/mol",
    "Adsorption energy of CO at the top site of a 2x2x4 Al(100) slab",
    "Band structure of silicon",
)
_REQUEST_POLL_SECONDS = 5


async def open_workspace(
    screen: Screen[None], to_close: ExitStack, model: str | None, machine: str | None, resume: bool
) -> Controller:
    controller = Controller(screen, Service(model, machine))
    to_close.callback(controller.close)
    await controller.panes.mount()
    for step in ("apply_preferences", "welcome", "catch_up"):
        await controller.run_flow(step)
    if resume:
        await controller.run_flow("resume")
    controller.perform("reattach")
    controller.perform("announce_requests")
    return controller


@flow
async def apply_preferences(controller: Controller) -> None:
    preferences = await controller.in_background(lambda _: load_preferences())
    controller.app.set_keymap(preferences.keys)
    for pane in (controller.panes.results, controller.panes.structure):
        pane.name_entering_key(controller.key(str(pane.id)))
    if unknown := preferences.keys.keys() - {action.name for action in ACTIONS}:
        controller.say(
            f"settings.toml gives keys to no known action: {', '.join(unknown)}.", "warning"
        )
    if preferences.theme in controller.app.available_themes:
        controller.app.theme = preferences.theme
    controller.app.theme_changed_signal.subscribe(
        controller.screen, lambda _: controller.perform("keep_theme")
    )


@flow
async def keep_theme(controller: Controller) -> None:
    theme = controller.app.theme
    await controller.in_background(
        lambda _: save_preferences(load_preferences().replace(theme=theme))
    )


@flow
async def welcome(controller: Controller) -> None:
    def look_around(_: Watch) -> tuple[list[str], list[str]]:
        names = [machine.name for machine in machines.listed()]
        return names, controller.service.records.typed_requests()

    names, typed = await controller.in_background(look_around)
    controller.panes.conversation.offer(EXAMPLES)
    controller.panes.sizing.list_machines(names)
    controller.panes.prompt.remember(typed)
    if typed:
        controller.say("/resume reopens your last conversation.", "quiet")
    model = await controller.in_background(controller.service.library.model_name)
    controller.say(f"Model: {model}" if model else WITHOUT_MODEL, "quiet")
    if entry := await controller.in_background(controller.service.library.first_offer):
        controller.say(
            f"/pull downloads {entry.name} ({entry.size_mb:,} MB), which fits here.", "quiet"
        )


@flow
async def announce_requests(controller: Controller) -> None:
    announced: set[str] = set()
    while True:
        waiting = set(await controller.in_background(lambda _: controller.service.jobs.requested()))
        for study_id in sorted(waiting - announced):
            controller.say(
                f"An MCP client asks to run study {study_id}. /requests shows it.", "warning"
            )
        announced = waiting
        await asyncio.sleep(_REQUEST_POLL_SECONDS)
