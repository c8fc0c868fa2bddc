"""Outside text, made safe to show."""

import re
import textwrap
from collections.abc import Iterable

_NARROWEST = 30
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """Without the characters that a terminal would obey instead of showing."""
    return _CONTROL.sub("\ufffd", text.replace("\r\n", "\n"))


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def listed(words: Iterable[str]) -> str:
    """As in "LDA, PBE and PBE0"."""
    items = list(words)
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def cut(cell: str, width: int) -> str:
    """The spaces that align a cell do not count."""
    return cell if len(cell.strip()) <= width else f"{cell[: width - 3]}..."


def value_text(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        return f"{value:.8g}"
    if isinstance(value, list | tuple):
        return ", ".join(
            f"({value_text(item)})" if isinstance(item, list | tuple) else value_text(item)
            for item in value
        )
    return str(value)


def table(header: list[str], rows: list[list[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(header, *rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in [header, *rows])


def wrapped_table(header: list[str], rows: list[list[str]], width: int) -> str:
    """The last column takes what room is left."""
    others = sum(max(map(len, column)) + 2 for column in [*zip(header, *rows, strict=True)][:-1])
    lines = []
    for *cells, last in rows:
        room = max(width - others, _NARROWEST)
        first, *rest = textwrap.wrap(last, room) or [""]
        lines += [[*cells, first], *([*[""] * len(cells), line] for line in rest)]
    return table(header, lines)
