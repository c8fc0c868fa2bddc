"""Outside text is shown as text: never as markup, never as escape codes."""

from rich.text import Text
from textual.content import Content

from lara_tui.domain.text import printable

MUTED = "$foreground 60%"


def plain(text: str, style: str = "") -> Content:
    return Content.styled(printable(text).expandtabs(), style)


def cells(row: list[str]) -> list[Text]:
    return [Text(" ".join(printable(cell).split())) for cell in row]
