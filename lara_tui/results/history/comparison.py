"""Two studies side by side: the settings that differ, and every result with its change."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict, dataclass
from typing import Any

from lara_tui.domain.plan import Plan
from lara_tui.domain.result import Result
from lara_tui.domain.text import cut, table, value_text
from lara_tui.domain.units import converted
from lara_tui.results.report import METHOD_CHOICES, amount, method_summary, point

_MOST_ROWS = 60
_WIDEST_CELL = 40
_ABSENT = "-"


@dataclass(frozen=True)
class Row:
    name: str
    first: Any
    second: Any
    """None where the study has no such setting or value."""
    unit: str = ""
    difference: float | None = None


@dataclass(frozen=True)
class Comparison:
    first: str
    second: str
    computes: list[str]
    settings: list[Row]
    """Only those that differ."""
    results: list[Row]
    notes: list[str]

    def as_json(self) -> dict[str, Any]:
        return asdict(self)

    @property
    def parts(self) -> list[str | list[list[str]]]:
        """Paragraphs, and tables as rows of which the first is the header."""
        ids = [self.first, self.second]
        results = [_result_cells(row) for row in self.results[:_MOST_ROWS]]
        settings = [_setting_cells(row) for row in self.settings[:_MOST_ROWS]]
        hidden = len(self.results[_MOST_ROWS:]) + len(self.settings[_MOST_ROWS:])
        parts: list[str | list[list[str]]] = [
            "\n".join(f"{each}: {what}" for each, what in zip(ids, self.computes, strict=True)),
            [["Result", *ids, "Change", "Unit"], *results] if results else "",
            [["Setting", *ids, ""], *settings] if settings else "No setting differs.",
            f"And {hidden:,} more rows: `lara compare {' '.join(ids)} --json`." if hidden else "",
            "\n".join(self.notes),
        ]
        return list(filter(None, parts))

    @property
    def text(self) -> str:
        return "\n\n".join(p if isinstance(p, str) else table(p[0], p[1:]) for p in self.parts)


def compare(first: Plan, second: Plan) -> Comparison:
    plans = (first, second)
    by_input = not all(plan.workflow and plan.workflow.author == "recipe" for plan in plans)
    by_input = by_input and all(plan.calculations for plan in plans)
    ours, theirs = (_input_keys(plan) if by_input else _settings(plan) for plan in plans)
    if ours.get("system") != theirs.get("system"):
        ours, theirs = _shared_by_systems(ours), _shared_by_systems(theirs)
    settings = [Row(name, ours.get(name), theirs.get(name)) for name in ours | theirs]
    notes = [f"Study {p.id} has no results: it is {p.status}." for p in plans if not p.results]
    notes += _geometry_notes(first, second)
    if all(p.calculations for p in plans) and method_summary(first) != method_summary(second):
        notes.append("The method differs, so their total energies must not be combined.")
    return Comparison(
        first=first.id,
        second=second.id,
        computes=[plan.reading or plan.story for plan in plans],
        settings=[row for row in settings if row.first != row.second],
        results=list(_paired(first, second)),
        notes=notes,
    )


def _settings(plan: Plan) -> dict[str, str]:
    pairs = [(s.name, f"{value_text(s.value)} {s.unit}".strip()) for s in plan.settings]
    return _gathered(pairs + ([("machine", plan.sizing.machine)] if plan.sizing else []))


def _shared_by_systems(settings: dict[str, str]) -> dict[str, str]:
    """ "charge of water" and "charge of methane" as one row, to set beside "charge"."""
    systems = settings.get("system", "").split("; ")
    parts = ((name, *name.partition(" of ")[::2], value) for name, value in settings.items())
    return _gathered([(plain if of in systems else name, v) for name, plain, of, v in parts])


def _input_keys(plan: Plan) -> dict[str, str]:
    """Free code has no settings to show, so what it gave BigDFT stands for them."""
    pairs = [("system", c.structure.formula) for c in plan.calculations if c.structure]
    for calculation in plan.calculations:
        pairs += _flattened({k: v for k, v in calculation.input.items() if k != "posinp"}, "")
    return _gathered(pairs)


def _flattened(section: dict[str, Any], prefix: str) -> Iterator[tuple[str, str]]:
    for key, value in section.items():
        if isinstance(value, dict):
            yield from _flattened(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", value_text(value)


def _gathered(pairs: list[tuple[str, str]]) -> dict[str, str]:
    values: dict[str, dict[str, None]] = {}
    for name, value in pairs:
        values.setdefault(name, {})[value] = None
    return {name: "; ".join(each) for name, each in values.items()}


def _geometry_notes(first: Plan, second: Plan) -> Iterator[str]:
    """A file can change while its name stays."""
    if not (first.study and second.study):
        return
    earlier = {each.label: each.structure for each in first.study.loaded}
    for each in second.study.loaded:
        if earlier.get(each.label, each.structure) != each.structure:
            yield f"The starting geometry of {each.label} differs."


def _paired(first: Plan, second: Plan) -> Iterator[Row]:
    listed = dict.fromkeys(name for p in (first, second) for r in p.results for name in r.at)
    ours, theirs = (_by_name(plan, list(listed)) for plan in (first, second))
    for name, either in (ours | theirs).items():
        before, after = ours.get(name), theirs.get(name)
        unit = (before or either).unit
        try:
            values = [None if r is None else _value_in(r, unit) for r in (before, after)]
        except ValueError:  # the same name for another kind of quantity
            yield Row(name, before and before.value, None, unit)
            yield Row(name, None, either.value, either.unit)
            continue
        yield from _rows(name, values[0], values[1], unit, (before, after))


def _by_name(plan: Plan, listed: list[str]) -> dict[str, Result]:
    """A study of one molecule is paired with that member of the other's list."""
    own = {name: [s.value for s in plan.settings if s.name == name] for name in listed}
    fixed = {name: values[0] for name, values in own.items() if len(values) == 1}
    fixed = {name: value for name, value in fixed.items() if not isinstance(value, list)}
    found: dict[str, Result] = {}
    for result in plan.results:
        known = fixed | result.at
        at = point(result.replace(at={name: known[name] for name in listed if name in known}))
        name = f"{result.name} ({at})" if at else result.name
        while name in found:
            name += "'"
        found[name] = result
    return found


def _value_in(result: Result, unit: str) -> Any:
    if result.value is None:
        return "failed"
    with suppress(TypeError):  # text
        return converted(result.value, result.unit, unit)
    return result.value


def _rows(
    name: str, before: Any, after: Any, unit: str, results: tuple[Result | None, ...]
) -> Iterator[Row]:
    """Two lists of numbers are compared item by item, if their items correspond."""
    labels = [each.labels for each in results if each]
    numbers = _are_numbers(before) and _are_numbers(after)
    if numbers and len(before) == len(after) and labels[0] == labels[1]:
        names = [" ".join(each) for each in zip(*labels[0].values(), strict=False)]
        for place, pair in enumerate(zip(before, after, strict=True)):
            item = names[place] if len(names) == len(before) else place + 1
            yield Row(f"{name} {item}", pair[0], pair[1], unit, pair[1] - pair[0])
        return
    change = after - before if _are_numbers([before, after]) else None
    yield Row(name, before, after, unit, change)


def _are_numbers(value: Any) -> bool:
    return isinstance(value, list) and bool(value) and all(type(v) in (int, float) for v in value)


def _result_cells(row: Row) -> list[str]:
    texts = (_ABSENT if v is None else amount(v, row.unit) for v in (row.first, row.second))
    pair = (cut(text, _WIDEST_CELL) for text in texts)
    change = "" if row.difference is None else amount(row.difference, row.unit)
    return [row.name, *pair, "+" * ((row.difference or 0) > 0) + change, row.unit]


def _setting_cells(row: Row) -> list[str]:
    mark = "method differs" if row.name in METHOD_CHOICES else ""
    return [row.name, *(cut(v or _ABSENT, _WIDEST_CELL) for v in (row.first, row.second)), mark]
