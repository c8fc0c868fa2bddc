"""From a study's flat list of results to its answer and its tables."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from lara_tui.domain.result import Result
from lara_tui.domain.text import listed
from lara_tui.domain.units import converted
from lara_tui.operations.registry import operations, parameters
from lara_tui.results.experiment import Measured
from lara_tui.results.report import (
    MOST_ITEMS,
    column_groups,
    is_column,
    is_one_of_many,
    plot_axes,
    point,
)
from lara_tui.results.tables.table import Answer, Column, Table, is_number

Experiment = Callable[[Result], Measured | None]
Key = tuple[str, str]
"""A name and a unit."""

_OF_EACH_ATOM = ("positions", "forces")
_OF_ATOMS = re.compile(r"\w+ [A-Z][a-z]?\d+(-[A-Z][a-z]?\d+)+")


def headline(results: Sequence[Result], experiment: Experiment) -> Answer | None:
    """The first result. If that is only a table's first row, what was made of the table, if any."""
    if not results:
        return None
    first = results[0]
    is_row = is_one_of_many(first, results) or (first.at and _named_after_atoms([first]))
    found = next((each for each in results if not each.at), None) if is_row else first
    if found is None or is_column(found) or is_curve(found):
        return None
    return Answer(found, experiment(found))


def tables(results: Sequence[Result], experiment: Experiment) -> list[Table]:
    """The one nearest to the answer first."""
    plain = [each for each in results if not is_column(each)]
    axes = plot_axes(results)
    by_lists: dict[frozenset[str], list[Result]] = {}
    for each in (each for each in plain if each.name not in axes or each.error):
        by_lists.setdefault(frozenset(each.at), []).append(each)
    singles = [each for each in by_lists.pop(frozenset(), []) if _fits_a_cell(each)]
    members, details = [], []
    for group in by_lists.values():
        table, rest = _by_member(group, experiment)
        members += [table] if table else []
        details += rest
    summary = [_one_by_one("Summary", singles, experiment)] if singles else []
    labelled = [_labelled(group) for group in column_groups(results)]
    lists = list(_lists(plain, axes))
    first = results[0] if results else None
    if first and is_column(first):
        ordered = [*labelled, *members, *summary, *lists]
    elif first and (
        (_is_numbers(first.value) and not (first.at and _fits_a_cell(first)))
        or (_is_matrix(first.value) and axes)
    ):
        ordered = [*lists, *members, *summary, *labelled]
    else:
        ordered = [*members, *summary, *labelled, *lists]
    return ordered + ([_one_by_one("Details", details, experiment)] if details else [])


def is_curve(result: Result) -> bool:
    """Too many numbers to read, with no names beside them."""
    return isinstance(result.value, list) and not (is_column(result) or _fits_a_cell(result))


def _is_numbers(value: Any) -> bool:
    return isinstance(value, list) and bool(value) and all(map(is_number, value))


def _is_matrix(value: Any) -> bool:
    return isinstance(value, list) and bool(value) and all(map(_is_numbers, value))


def _fits_a_cell(result: Result) -> bool:
    value = result.value
    if not isinstance(value, list) or all(isinstance(item, str) for item in value):
        return True
    return len(value) <= MOST_ITEMS and not any(isinstance(item, list) for item in value)


def _point_columns(points: Sequence[dict[str, Any]]) -> list[Column]:
    known = parameters()
    return [
        Column(
            name, [at.get(name) for at in points], known[name].unit if name in known else "", None
        )
        for name in dict.fromkeys(name for at in points for name in at)
    ]


def _by_member(group: list[Result], experiment: Experiment) -> tuple[Table | None, list[Result]]:
    """A row for each point. What few of them have, such as one molecule's bond, is left over."""
    rows: dict[str, list[Result]] = {}
    for each in group:
        rows.setdefault(_point_key(each), []).append(each)
    headings, rest = _headings([each for each in group if not each.error and _fits_a_cell(each)])
    failures = [next((each for each in row if each.error), None) for row in rows.values()]
    if not headings and not any(failures):
        return None, rest
    cells: dict[Key, list[list[Result]]] = {key: [[] for _ in rows] for key in headings.values()}
    for place, row in enumerate(rows.values()):
        for each in row:
            if (heading := headings.get((each.name, each.unit))) and not each.error:
                cells[heading][place].append(each)
    columns = _point_columns([row[0].at for row in rows.values()])
    title = f"By {listed(column.name for column in columns)}"
    answers = [Answer(failure) if failure else None for failure in failures]
    sources = [""] * len(rows)
    for (name, unit), own in cells.items():
        leads = [cell[0] if cell else None for cell in own]
        values = [lead.value if lead else None for lead in leads]
        if any(cell[1:] for cell in own):
            values = [[each.value for each in cell] or None for cell in own]
        measured = [experiment(lead) if lead else None for lead in leads]
        columns += [Column(name, values, unit), *_beside_experiment(leads, measured)]
        for place, (lead, found) in enumerate(zip(leads, measured, strict=True)):
            answers[place] = answers[place] or (Answer(lead, found) if lead else None)
            sources[place] = sources[place] or (found.source if found else "")
    return Table(title, [*columns, *_causes(failures)], answers, sources), rest


def _point_key(result: Result) -> str:
    return repr(sorted(result.at.items()))


def _headings(results: list[Result]) -> tuple[dict[Key, Key], list[Result]]:
    """The column that each kind of result goes in, and the results too rare for their own."""
    counts = Counter((each.name, each.unit) for each in results)
    points, of_atoms = len(set(map(_point_key, results))), _named_after_atoms(results)
    enough = min(points, max(2, (max(counts.values(), default=0) + 1) // 2))
    rare = {key for key, count in counts.items() if count < enough}
    if rare & of_atoms:
        rare |= of_atoms
    headings = {
        (name, unit): (name.split()[0] if (name, unit) in rare else name, unit)
        for name, unit in counts
        if (name, unit) not in rare or (name, unit) in of_atoms
    }
    return headings, [each for each in results if (each.name, each.unit) in rare]


def _named_after_atoms(results: Sequence[Result]) -> set[Key]:
    """The names and units of numbers such as `distance O1-H2`. Those of a kind share a column."""
    return {(r.name, r.unit) for r in results if is_number(r.value) and _OF_ATOMS.fullmatch(r.name)}


def _one_by_one(title: str, results: list[Result], experiment: Experiment) -> Table:
    measured = [experiment(each) for each in results]
    columns = [
        *_point_columns([each.at for each in results]),
        Column("quantity", [each.name for each in results]),
        Column("value", [each.value for each in results], [each.unit for each in results]),
        *_beside_experiment(results, measured),
        *_causes(results),
    ]
    sources = [each.source if each else "" for each in measured]
    return Table(title, columns, list(map(Answer, results, measured)), sources)


def _beside_experiment(
    results: Sequence[Result | None], measured: Sequence[Measured | None]
) -> list[Column]:
    if not any(measured):
        return []
    pairs = list(zip(results, measured, strict=True))
    values = [converted(m.value, m.unit, r.unit) if r and m else None for r, m in pairs]
    errors = [r.value - v if r and m else None for (r, m), v in zip(pairs, values, strict=True)]
    units = [each.unit if each else "" for each in results]
    return [Column("experiment", values, units), Column("difference", errors, units)]


def _causes(results: Sequence[Result | None]) -> list[Column]:
    causes = [each.error if each and each.error else None for each in results]
    return [Column("failed because", causes)] if any(causes) else []


def _labelled(group: list[Result]) -> Table:
    first = group[0]
    names = [Column(heading, labels) for heading, labels in first.labels.items()]
    values = [Column(each.name, each.value, each.unit, 4) for each in group]
    return Table(", ".join(filter(None, [first.name, point(first)])), [*names, *values])


def _lists(results: list[Result], axes: set[str]) -> Iterator[Table]:
    """A row for each item. A curve's x stands beside its y."""
    abscissas = {curve.y: curve.x for each in operations().values() for curve in each.curves}
    named: dict[str, list[Result]] = {}
    for each in results:
        if _is_numbers(each.value) or _is_matrix(each.value):
            named.setdefault(each.name, []).append(each)
    found = {(each.name, repr(each.at)): each for each in results if isinstance(each.value, list)}
    beside = {abscissas[name] for name in named if name in abscissas} | axes
    for name in (each for each in named if each not in beside):
        points: list[dict[str, Any]] = []
        items: list[list[Any]] = []
        x_values: list[Any] = []
        x_unit = ""
        for each in named[name]:
            x = found.get((abscissas.get(name, ""), repr(each.at)))
            own = each.value if _is_matrix(each.value) else [[item] for item in each.value]
            if x and _is_matrix(each.value):  # a list for each line of the plot
                own = [list(item) for item in zip(*own, strict=False)]
            points += [each.at | {"#": number} for number in range(1, len(own) + 1)]
            items += own
            x_values += x.value if x and len(x.value) == len(own) else [None] * len(own)
            x_unit = x.unit if x else x_unit
        columns = _point_columns(points)
        if any(value is not None for value in x_values):
            columns.append(Column(abscissas[name], x_values, x_unit))
        width = max(map(len, items))
        for place in range(width):
            heading = name if width == 1 else f"{name} {place + 1}"
            heading = "xyz"[place] if width == 3 and name.startswith(_OF_EACH_ATOM) else heading
            values = [item[place] if place < len(item) else None for item in items]
            columns.append(Column(heading, values, named[name][0].unit))
        yield Table(name, columns)
