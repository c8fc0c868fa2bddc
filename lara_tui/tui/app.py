"""The app: theme, palette and the main screen."""

from collections.abc import Iterable
from functools import partial

from textual.app import App, SystemCommand
from textual.screen import Screen

from lara_tui.tui.actions import ACTIONS
from lara_tui.tui.workspace import Workspace


class LaraApp(App[None]):
    TITLE = "LARA"
    CSS_PATH = "lara.tcss"

    def __init__(
        self, model: str | None = None, machine: str | None = None, resume: bool = False
    ) -> None:
        super().__init__()
        self.animation_level = "none"  # every frame of an animation crosses the SSH link
        self.workspace = Workspace(model, machine, resume)

    def get_default_screen(self) -> Screen[None]:
        return self.workspace

    async def action_quit(self) -> None:
        self.workspace.action_perform("quit")

    def get_system_commands(self, screen: Screen[object]) -> Iterable[SystemCommand]:
        if screen is self.workspace:
            for action in ACTIONS:
                perform = partial(self.workspace.action_perform, action.name)
                yield SystemCommand(action.title, f"{action.help}  /{action.name}", perform)
        yield SystemCommand("Theme", "Choose among all the themes", self.action_change_theme)
