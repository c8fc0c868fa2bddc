"""The phase indicator and the progress of the work in hand."""

from typing import get_args

from textual.content import Content
from textual.widgets import Static

from lara_tui.domain.event import Phase
from lara_tui.tui.text import MUTED, plain


class StatusBar(Static):
    def __init__(self) -> None:
        super().__init__()
        self._phase: Phase | None = None
        self._message = ""

    def on_resize(self) -> None:
        self.show(self._phase, self._message)

    def show(self, phase: Phase | None, message: str = "") -> None:
        self._phase, self._message = phase, message
        phases = [phase] if self.screen.has_class("compact") else get_args(Phase)
        steps = [
            plain(f"[{each}]", "bold $text-accent") if each == phase else plain(each, MUTED)
            for each in phases
            if each
        ]
        trail = Content.styled(" › ", MUTED).join(steps)
        self.update(Content.assemble(trail, "  " if steps else "", plain(message)), layout=False)

    def progress(self, message: str, fraction: float | None = None) -> None:
        share = f"{fraction:.0%} " if fraction is not None else ""
        self.show(self._phase, share + " ".join(message.split()))
