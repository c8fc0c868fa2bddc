"""Replacements of pieces of source, which leave the rest as its author wrote it."""

import ast
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import accumulate
from typing import Self

Position = tuple[int, int]
"""A line, from 1, and a column in UTF-8 bytes, as `ast` counts them."""
Located = ast.expr | ast.stmt | ast.keyword | ast.alias


@dataclass(frozen=True, order=True)
class Edit:
    start: Position
    end: Position
    text: str
    summary: str

    @classmethod
    def of(cls, node: Located, text: str, summary: str) -> Self:
        return cls(start_of(node), end_of(node), text, summary)


def start_of(node: Located) -> Position:
    return node.lineno, node.col_offset


def end_of(node: Located) -> Position:
    return node.end_lineno or node.lineno, node.end_col_offset or 0


def apply_edits(code: str, edits: Iterable[Edit]) -> tuple[str, list[str]]:
    """The new code and what was done to it. Of two edits that overlap, the first is made."""
    source = code.removeprefix("\ufeff").encode()
    starts = [0, *accumulate(len(line) for line in source.splitlines(keepends=True))]
    pieces, summaries, done = [], [], 0
    for edit in sorted(set(edits)):
        start, end = (starts[line - 1] + column for line, column in (edit.start, edit.end))
        if start >= done:
            pieces += [source[done:start], edit.text.encode()]
            summaries.append(f"Line {edit.start[0]}: {edit.summary}")
            done = end
    return b"".join([*pieces, source[done:]]).decode(), summaries
