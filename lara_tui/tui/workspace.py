"""The main screen. It paints the conversation and the prompt first, and loads the rest after."""

import asyncio
import importlib
from contextlib import ExitStack
from typing import TYPE_CHECKING

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.messages import Prune
from textual.screen import Screen

from lara_tui.tui.actions import ACTIONS
from lara_tui.tui.messages import ActionRequested
from lara_tui.tui.panes.conversation import Conversation
from lara_tui.tui.panes.prompt import Prompt
from lara_tui.tui.panes.status import StatusBar

if TYPE_CHECKING:
    from lara_tui.tui.controller import Controller

_ROOMY = (110, 30)  # columns and rows; anything smaller gets tabs


class Workspace(Screen[None]):
    AUTO_FOCUS = "Prompt"
    BINDINGS = [
        Binding(
            action.key or f"unbound_{action.name}",  # so that the user can give it a key
            f"perform('{action.name}')",
            action.title,
            show=action.in_footer,
            priority=True,
            id=action.name,
        )
        for action in ACTIONS
    ]

    def __init__(self, model: str | None, machine: str | None, resume: bool) -> None:
        super().__init__()
        self._options = (model, machine, resume)
        self._early: list[ActionRequested] = []
        self._to_close = ExitStack()
        self.controller: Controller | None = None

    def compose(self) -> ComposeResult:
        yield Horizontal(Vertical(Conversation(), id="main", classes="chosen"), id="panes")
        yield StatusBar()
        yield Prompt()

    def on_mount(self) -> None:
        self.call_after_refresh(self.run_worker, self._load)

    async def _load(self) -> None:
        await asyncio.to_thread(importlib.import_module, "lara_tui.tui.flows.start")
        from lara_tui.tui.flows.start import open_workspace

        self.controller = await open_workspace(self, self._to_close, *self._options)
        for message in self._early:
            self.post_message(ActionRequested(message.action, *message.arguments))

    def on_resize(self, event: events.Resize) -> None:
        self.set_class(event.size.width < _ROOMY[0] or event.size.height < _ROOMY[1], "compact")

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        if self.controller:
            self.controller.panes.follow_focus(event.widget)

    async def on_prune(self, event: Prune) -> None:
        self.stop_work()  # Textual unmounts the panes first, and cancels a screen's workers last

    def stop_work(self) -> None:
        self.workers.cancel_node(self)
        self._to_close.close()

    def action_perform(self, name: str) -> None:
        self.post_message(ActionRequested(name))

    @on(ActionRequested)
    def _perform(self, message: ActionRequested) -> None:
        if self.controller:
            self.controller.perform(message.action, *message.arguments)
        elif message.action == "quit":
            self.app.exit()
        else:
            self._early.append(message)
