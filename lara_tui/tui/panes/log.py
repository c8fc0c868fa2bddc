"""BigDFT's output, from dry runs and jobs."""

import re
from itertools import chain

from rich.highlighter import Highlighter
from rich.text import Text
from textual.widgets import Log

from lara_tui.domain.text import printable

_MOST_LINES = 200_000


class _Matches(Highlighter):
    def __init__(self, sought: str) -> None:
        self._sought = sought

    def highlight(self, text: Text) -> None:
        text.highlight_regex(f"(?i){re.escape(self._sought)}", "reverse")


class SearchableLog(Log):
    """Follows new output only while it is scrolled to the end."""

    def __init__(self, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(max_lines=_MOST_LINES, auto_scroll=False, id=id, classes=classes)
        self.sought = ""
        self._found = -1

    def on_mount(self) -> None:
        self.anchor()

    @property
    def text(self) -> str:
        return "\n".join(self.lines) + "\n"

    def add(self, text: str) -> None:
        self.write_lines([printable(text)])

    def find(self, sought: str) -> bool:
        """Go to the next line that holds the text, in either case."""
        start = min(self._found + 1, len(self.lines)) if sought == self.sought else 0
        self.sought, self.highlighter, self.highlight = sought, _Matches(sought), True
        self.notify_style_update()
        self.refresh()
        lowered = sought.lower()
        for number in chain(range(start, len(self.lines)), range(start)):
            if lowered in self.lines[number].lower():
                self._found = number
                self.call_after_refresh(self.scroll_to, 0, max(0, number - 1), animate=False)
                return True
        return False


class LogPane(SearchableLog):
    BORDER_TITLE = "BigDFT log"

    def __init__(self) -> None:
        super().__init__(id="log", classes="pane")
        self._source = ""

    def add_from(self, outputs: list[tuple[str, str]]) -> None:
        """Text by source, with a heading wherever the source changes."""
        lines = []
        for source, text in outputs:
            if source != self._source:
                lines.append(f"── {source} ──")
                self._source = source
            lines.append(text.rstrip("\n"))
        self.add("\n".join(lines))
