"""Machines, models and the health of the installation."""

from lara_tui.service import machines
from lara_tui.service.as_text import checks_text
from lara_tui.service.doctor import examine
from lara_tui.tui.desk import Desk, flow
from lara_tui.tui.dialogs.machine_form import MachineForm


@flow
async def machine(desk: Desk, name: str = "") -> None:
    known = await desk.aside(lambda _: machines.listed())
    existing = next((each for each in known if each.name == name), None)
    if file := await desk.app.push_screen_wait(MachineForm(desk, name, existing)):
        known = await desk.aside(lambda _: machines.listed())
        desk.panes.sizing.list_machines([each.name for each in known])
        desk.say(f"Saved {file}. `lara machines test {file.stem}` tries it.")


@flow
async def pull(desk: Desk, name: str | None = None) -> None:
    file = await desk.work(lambda watch: desk.service.library.pull_model(name, watch))
    desk.say(f"Downloaded {file.name}.")


@flow
async def doctor(desk: Desk, _: str = "") -> None:
    desk.say("/doctor", "user")
    desk.say(checks_text(await desk.work(lambda watch: examine(desk.service.context, watch))))
