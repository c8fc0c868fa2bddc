"""One page of past studies."""

import textwrap
from dataclasses import dataclass
from datetime import datetime
from typing import ClassVar

from lara_tui.domain.result import Result
from lara_tui.domain.text import wrapped_table
from lara_tui.results.history.query import read_question
from lara_tui.results.report import amount
from lara_tui.store.history import History, Outcome, Summary

_WIDEST_RESULT = 22
_LONGEST_READING = 160


@dataclass(frozen=True)
class Page:
    columns: ClassVar = ["Study", "When", "Status", "Result", "Computes"]
    studies: list[Summary]
    rows: list[list[str]]
    more: bool
    period: str
    """How the words for a time were read."""

    def text(self, width: int | None = None) -> str:
        """With no width, two lines for each study, which can be wrapped to any."""
        period = f" {self.period}" if self.period else ""
        if not self.rows:
            return f"No study matches{period}."
        heading = f"Studies{period}:\n" * bool(period)
        if width:
            return heading + wrapped_table(self.columns, self.rows, width)
        studies = (f"{'  '.join(facts).strip()}\n{computes}" for *facts, computes in self.rows)
        return heading + "\n\n".join(studies)


def page_of(history: History, words: str, number: int, size: int, every_version: bool) -> Page:
    asked = read_question(words)
    every_version = every_version or asked.query.every_version
    found = history.search(
        asked.query.replace(limit=size + 1, offset=(number - 1) * size, every_version=every_version)
    )
    studies = found[:size]
    outcomes = history.outcomes([summary.id for summary in studies])
    rows = [_row(summary, outcomes[summary.id]) for summary in studies]
    return Page(studies, rows, len(found) > size, str(asked.period))


def when(moment: datetime) -> str:
    """In local time: the weekday and hour within a week, and else the date."""
    local = moment.astimezone()
    days = (datetime.now().date() - local.date()).days
    return f"{local:%a %H:%M}" if 0 <= days < 7 else f"{local:%Y-%m-%d}"


def _row(summary: Summary, outcome: Outcome) -> list[str]:
    status = "unanswered" if summary.status == "needs_input" else summary.status
    moment = when(summary.ran or summary.created)
    computes = textwrap.shorten(outcome.computes, _LONGEST_READING, placeholder=" ...")
    return [summary.id, moment, status, _answer(outcome.results), computes]


def _answer(results: tuple[Result, ...]) -> str:
    """One value cannot stand for the members of a list, so those are counted."""
    if not results:
        return ""
    first = results[0]
    alike = [each for each in results if each.name == first.name and each.value is not None]
    if len(alike) > 1 or (alike and any(r.at != first.at for r in results if r.name == first.name)):
        return f"{len(alike):,} value{'s' * (len(alike) > 1)}"
    if not alike:
        return ""
    text = f"{amount(first.value, first.unit)} {first.unit}".strip()
    if len(text) > _WIDEST_RESULT and isinstance(first.value, list):
        return f"{len(first.value):,} values"
    return textwrap.shorten(text, _WIDEST_RESULT, placeholder="...")
