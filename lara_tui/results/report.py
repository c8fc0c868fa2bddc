"""Results as a table, and the method as a paragraph."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from lara_tui.bigdft.input import BigDFTInput
from lara_tui.domain.plan import Plan
from lara_tui.domain.result import Result
from lara_tui.domain.text import cut, printable, table, value_text
from lara_tui.operations.analyse.screening import SHIFT_THE_ZERO
from lara_tui.operations.registry import operations, parameters

_DECIMALS = {"Ha": 6, "Ry": 6, "mHa": 3, "eV": 4, "meV": 1, "kcal/mol": 2, "kJ/mol": 2, "cm-1": 1}
_DECIMALS |= {"J/mol/K": 2, "cal/mol/K": 2, "km/mol": 2}
MOST_ITEMS = 36
_VECTOR = 3
_TOO_MANY = " (plot or export them)"
_MOST_ROWS = 500
_WIDEST_CELL = 60
_FAMILY_NAMES = {"nlcc": "NLCC", "krack": "supplied"}
METHOD_CHOICES = (*SHIFT_THE_ZERO, "solvent", "smearing")
"""Total energies are not comparable across a change of one of these."""


def amount(value: Any, unit: str, decimals: int = 6) -> str:
    if value is None:
        return "failed"
    if isinstance(value, float):
        return f"{value:z.{_DECIMALS.get(unit, decimals)}f}"
    if not isinstance(value, list):
        return value_text(value)
    if count := _count_if_too_many(value):
        return count + _TOO_MANY
    items = (f"({amount(v, unit)})" if isinstance(v, list) else amount(v, unit) for v in value)
    return ", ".join(items) or "none"


def _count_if_too_many(value: Any) -> str:
    if not isinstance(value, list):
        return ""
    width = len(value[0]) if value and isinstance(value[0], list) else 1
    is_short = len(value) * (width if width > _VECTOR else 1) <= MOST_ITEMS
    return "" if is_short else f"{len(value)}{f' × {width}' * (width > 1)} values"


def spreadsheet_cell(value: Any) -> Any:
    """A spreadsheet would take text that starts like a formula for one."""
    if isinstance(value, int | float):
        return value
    text = printable(value_text(value))
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text


def point(result: Result) -> str:
    units = {name: parameter.unit for name, parameter in parameters().items()}
    parts = (
        f"{name * (name != 'system')} {value_text(value)} {units.get(name, '')}"
        for name, value in result.at.items()
    )
    return ", ".join(map(str.strip, parts))


def is_column(result: Result) -> bool:
    """Of a table: a list of numbers, each with its labels."""
    sizes = {len(names) for names in result.labels.values()}
    is_list = isinstance(result.value, list) and sizes == {len(result.value)}
    return is_list and all(isinstance(item, int | float) for item in result.value)


def column_groups(results: Iterable[Result]) -> list[list[Result]]:
    """The columns that have the same labels and point make one table."""
    tables: dict[str, list[Result]] = {}
    for result in filter(is_column, results):
        tables.setdefault(repr((result.at, result.labels)), []).append(result)
    return list(tables.values())


def labelled_tables(every: Iterable[Result]) -> Iterator[tuple[str, list[str], list[list[str]]]]:
    """The title, header and rows of each group of columns."""
    for results in column_groups(every):
        first, headings = (
            results[0],
            [f"{r.name} ({r.unit})" if r.unit else r.name for r in results],
        )
        columns = list(first.labels.values())
        for heading, result in zip(headings, results, strict=True):
            cells = [amount(float(item), result.unit, 4) for item in result.value]
            width = max(map(len, [heading, *cells]))
            columns.append([cell.rjust(width) for cell in cells])
        rows = [list(row) for row in zip(*columns, strict=True)]
        yield (
            point(first),
            [*first.labels, *headings],
            rows or [["none", *[""] * (len(columns) - 1)]],
        )


def is_one_of_many(result: Result, results: Iterable[Result]) -> bool:
    return bool(result.at) and sum(each.name == result.name for each in results) > 1


def plot_axes(results: Sequence[Result]) -> set[str]:
    """The names of the lists that only say where along x a curve's points and marks are."""
    names = {result.name for result in results}
    curves = [c for each in operations().values() for c in each.curves if c.y in names]
    axes = {name for curve in curves if not curve.sticks for name in (curve.x, *curve.marks)}
    return axes - {first.name for first in results[:1]}


def _with_unit(result: Result) -> str:
    if count := _count_if_too_many(result.value):
        return count + f" in {result.unit}" * bool(result.unit) + _TOO_MANY
    return f"{amount(result.value, result.unit)} {result.unit}"


def result_table(plan: Plan) -> str:
    """What was made of a list, such as a scan's minimum, comes before the list."""
    axes = plot_axes(plan.results)
    results = sorted(plan.results, key=lambda each: each.name in axes)
    if results and is_one_of_many(results[0], results):
        results.sort(key=lambda each: bool(each.at))
    lines = [
        f"{result.name}{f' ({point(result)})' if result.at else ''}: "
        + (f"failed. {result.error}" if result.error else _with_unit(result)).rstrip()
        for result in results
        if not is_column(result)
    ]
    for title, header, rows in labelled_tables(plan.results):
        shown = [[cut(cell, _WIDEST_CELL) for cell in row] for row in rows[:_MOST_ROWS]]
        more = [f"and {len(rows) - _MOST_ROWS:,} more rows (export them)"] * (
            len(rows) > _MOST_ROWS
        )
        lines += [*[""] * bool(lines), *filter(None, [title]), table(header, shown), *more]
    if plan.calculations and lines:
        lines.append(f"With {method_summary(plan)}.")
    return "\n".join([*lines, *method_changes(plan)])


def method_changes(plan: Plan) -> list[str]:
    varied = [name for name in METHOD_CHOICES if any(name in r.at for r in plan.results)]
    marks = [f"* The {name} changes between these results." for name in varied]
    if plan.corrections:
        marks.append(f"* Changed after a failed or unfinished run: {', '.join(plan.corrections)}.")
    return marks


def method_summary(plan: Plan) -> str:
    """From the inputs themselves, so it holds for any script."""
    inputs = [BigDFTInput(c.input, c.structure) for c in plan.calculations]
    functionals = _each(input.functional for input in inputs)
    grids = _each(input.hgrid for input in inputs)
    radii = _each([input.crmult, input.frmult] for input in inputs)
    families = _each(
        _FAMILY_NAMES.get(family, family)
        for input in inputs
        for family in input.pseudopotential.split(" and ")
    )
    return f"{functionals}, hgrid {grids} bohr, rmult {radii} and {families} pseudopotentials"


def methods_paragraph(plan: Plan, versions: dict[str, str]) -> str:
    if not plan.calculations:
        return "No electronic structure was computed; the figures come from the geometry alone."
    program = " ".join(filter(None, ["BigDFT", versions.get("BigDFT")]))
    boundaries = _each(c.structure.boundary for c in plan.calculations if c.structure)
    sentences = [
        f"Kohn-Sham calculations were done with {program} in a Daubechies wavelet basis, with "
        f"{method_summary(plan)}, under {boundaries or 'free'} boundary conditions."
    ]
    told = {"task", "system", "functional", "hgrid", "crmult", "frmult", "pseudopotential", "unit"}
    if others := [setting for setting in plan.settings if setting.name not in told]:
        listed = (f"{s.name} {value_text(s.value)} {s.unit}".strip() for s in others)
        sentences.append(f"The other settings were: {'; '.join(listed)}.")
    if plan.study:
        sources = (f"{each.label} ({each.source})" for each in plan.study.loaded if each.source)
        sentences.append(f"Starting geometries: {_each(sources) or 'as given'}.")
    return " ".join(sentences)


def _each(values: Iterable[Any]) -> str:
    texts = (f"[{value_text(v)}]" if isinstance(v, list) else value_text(v) for v in values)
    return " / ".join(dict.fromkeys(texts))
