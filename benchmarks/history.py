"""Opening and searching history, with 10,000 studies against 100."""

import tempfile
import timeit
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from benchmarks.report import show
from lara_tui.domain.plan import Plan
from lara_tui.domain.workflow import Workflow
from lara_tui.store.database import Database
from lara_tui.store.history import History, HistoryQuery

_PAGE = 20  # both histories fill it, so both do the same work for the screen
QUERIES = {
    "open and list": HistoryQuery(limit=_PAGE),
    "search a common word": HistoryQuery(text="water", limit=_PAGE),
    "search by status and word": HistoryQuery(text="energy", status="failed", limit=_PAGE),
    "search a word that is absent": HistoryQuery(text="xenon", limit=_PAGE),
}


def _filled(file: Path, count: int) -> Path:
    names = ("water", "benzene", "ammonia", "water dimer")
    plans = (
        Plan(
            id=f"{number:08x}",
            created=datetime.now(UTC),
            request=f"energy of {names[number % 4]} with PBE, hgrid 0.{number % 97}",
            folder=".",
            status="failed" if number % 3 == 0 else "done",
            workflow=Workflow(code="pass\n" * 800, author="user"),
        )
        for number in range(count)
    )
    History(Database(file)).save(*plans)
    return file


def _search(file: Path, query: HistoryQuery) -> None:
    History(Database(file)).search(query)


def measure() -> list[tuple[str, float, str]]:
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        files = [_filled(Path(folder, f"{count}.sqlite"), count) for count in (100, 10_000)]
        for what, query in QUERIES.items():
            few, many = (min(timeit.repeat(partial(_search, f, query), number=20)) for f in files)
            rows.append((f"history, 10,000 studies / 100: {what}", many / few, "at most 2"))
    return rows


if __name__ == "__main__":
    show(measure)
