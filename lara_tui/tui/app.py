"""The app: theme, palette and the main screen."""

import codecs
import sys
from collections.abc import Iterable
from functools import partial

from rich.console import RenderableType
from textual import events
from textual.app import App, SystemCommand
from textual.drivers import linux_driver
from textual.screen import Screen

from lara_tui.tui.actions import ACTIONS
from lara_tui.tui.keys import KeyQueue
from lara_tui.tui.workspace import Workspace


def read_keys_in_the_locale() -> None:
    """Textual takes every key for UTF-8, and stops at the first byte that is not."""
    decoder = partial(codecs.getincrementaldecoder(sys.stdin.encoding), errors="replace")
    vars(linux_driver)["getincrementaldecoder"] = lambda _: decoder


class LaraApp(App[None]):
    TITLE = "LARA"
    CSS_PATH = "lara.tcss"

    def __init__(
        self, model: str | None = None, machine: str | None = None, resume: bool = False
    ) -> None:
        super().__init__()
        self.animation_level = "none"  # every frame of an animation crosses the SSH link
        self.workspace = Workspace(model, machine, resume)
        self._keys = KeyQueue(self)

    def on_mount(self) -> None:
        self.run_worker(self._keys.release, "keys")

    async def on_event(self, event: events.Event) -> None:
        if not self._keys.holds(event):
            await super().on_event(event)

    def get_default_screen(self) -> Screen[None]:
        return self.workspace

    async def action_quit(self) -> None:
        self.workspace.action_perform("quit")

    def exit(
        self, result: None = None, return_code: int = 0, message: RenderableType | None = None
    ) -> None:
        self.workspace.stop_work()  # from here on, Textual refuses to mount anything
        super().exit(result, return_code, message)

    def get_system_commands(self, screen: Screen[object]) -> Iterable[SystemCommand]:
        if screen is self.workspace:
            for action in ACTIONS:
                perform = partial(self.workspace.action_perform, action.name)
                yield SystemCommand(action.title, f"{action.help}  /{action.name}", perform)
        yield SystemCommand("Theme", "Choose among all the themes", self.action_change_theme)
