"""The four panes: side by side, as tabs on a small terminal, or one zoomed."""

from textual.containers import Vertical
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Footer, Tab, Tabs

from lara_tui.tui.panes.code import CodePane
from lara_tui.tui.panes.conversation import Conversation
from lara_tui.tui.panes.log import LogPane
from lara_tui.tui.panes.prompt import Prompt
from lara_tui.tui.panes.sizing import SizingPane
from lara_tui.tui.panes.status import StatusBar


class PaneTabs(Tabs, can_focus=False):
    def __init__(self, panes: "Panes") -> None:
        names = ("Conversation", "Code", "Log", "Sizing")
        super().__init__(*(Tab(name, id=f"tab-{name.lower()}") for name in names))
        self._panes = panes

    def on_tabs_tab_activated(self, event: Tabs.TabActivated) -> None:
        if event.tab.id == self.active:  # not one that a later choice has overtaken
            self._panes.reveal(self.screen.query_one(f"#{self.active.removeprefix('tab-')}"))


class Panes:
    def __init__(self, screen: Screen[None]) -> None:
        self._screen = screen
        self.conversation = screen.query_one(Conversation)
        self.prompt = screen.query_one(Prompt)
        self.status = screen.query_one(StatusBar)
        self.code = CodePane()
        self.log = LogPane()
        self.sizing = SizingPane()
        self._all: list[Widget] = [self.conversation, self.code, self.log, self.sizing]
        self._tabs = PaneTabs(self)
        self._side = Vertical(self.code, self.log, self.sizing, id="side")
        self._chosen: Widget = self.conversation

    async def mount(self) -> None:
        with self._screen.app.batch_update():
            await self._screen.query_one("#panes").mount(self._side)
            await self._screen.mount(self._tabs, Footer(compact=True), before=0)
        self._screen.call_after_refresh(self._screen.refresh_bindings)  # fills the new footer

    def reveal(self, pane: Widget) -> None:
        """Make it the one that is visible when only one is."""
        self._chosen = pane
        for each in self._all:
            each.set_class(each is pane, "chosen")
        self._side.set_class(pane is not self.conversation, "chosen")
        self._tabs.active = f"tab-{pane.id}"

    def follow_focus(self, widget: Widget) -> None:
        for pane in self._all:
            if pane in widget.ancestors_with_self and pane.display and self._side.display:
                self.reveal(pane)

    def next(self) -> None:
        pane = self._all[(self._all.index(self._chosen) + 1) % len(self._all)]
        self.reveal(pane)
        targets: list[Widget] = [self.prompt, self.code, self.log, self.sizing.nodes]
        targets[self._all.index(pane)].focus()

    def back_to_prompt(self) -> None:
        self._screen.remove_class("zoomed")
        self.reveal(self.conversation)
        self.prompt.focus()

    def toggle_zoom(self) -> None:
        self._screen.toggle_class("zoomed")
