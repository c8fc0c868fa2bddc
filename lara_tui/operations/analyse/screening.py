"""Sorting and filtering a table. The members that are chosen can go on to later steps."""

from __future__ import annotations

from typing import Any

from lara_tui.domain.errors import ScriptError
from lara_tui.domain.graph import ARITHMETIC, CHOSEN, ITEM, Node
from lara_tui.domain.parameters import Parameter
from lara_tui.domain.units import unit_size
from lara_tui.operations.call import Call
from lara_tui.operations.operation import operation
from lara_tui.runtime.quantity import Failed, Quantity
from lara_tui.runtime.runner import Table

DESCENDING = Parameter(
    "descending", "flag", "start from the highest", words="descending, decreasing, highest first"
)
TOTALS = ("energy", "enthalpy", "Gibbs energy")
"""These hold the electronic energy, whose zero depends on the atoms and the method."""
SHIFT_THE_ZERO = ("functional", "pseudopotential", "dispersion")
_OF_A_TABLE = ("lowest ", "highest ", "final ")

Members = list[tuple[dict[str, Any], Quantity]]


def member_label(point: dict[str, Any]) -> str:
    named = ("system", "item")
    return ", ".join(f"{v}" if k.split()[0] in named else f"{k} {v}" for k, v in point.items())


def in_order(results: Table, descending: bool = False) -> tuple[Members, str]:
    """The members that have a number, sorted; and the names of those that have none."""
    sound, without = [], []
    for point, result in results.members():
        if isinstance(getattr(result, "value", None), (int, float)):
            sound.append((point, result))
        else:
            without.append(member_label(point))
    if not sound:
        results.check()
        raise Failed("No member has a number to rank.", results.points())
    unit, sign = sound[0][1].unit, -1 if descending else 1
    return sorted(sound, key=lambda pair: sign * float(pair[1].to(unit).value)), ", ".join(without)


def renamed_rows(rows: list[Quantity], old: str, new: str) -> list[Quantity]:
    """Arithmetic keeps the name of its first term, so the script's own name takes its place."""
    return [row.replace(name=new) if new and row.name == old else row for row in rows]


def extreme(results: Table, word: str, name: str) -> Quantity:
    order, without = in_order(results, word == "highest")
    point, first = order[0]
    rows = renamed_rows(results.points(), first.name, name)
    found = first.replace(name=f"{word} {name or first.name}", others=[], at=point)
    if without:
        cause = next((row.error for row in rows if row.error), f"{without} has no number")
        rest = found.replace(name=f"{found.name} of the rest")
        raise Failed(f"The {word} is not known without {without}. {cause}", [rest, *rows])
    return found.replace(others=rows, choice=results.choice([point], 1))


def selection(
    results: Table, order: Members, without: str, title: str, name: str, relative: str
) -> Quantity:
    """The whole table in this order, under an answer that is to name the members."""
    first = order[0][1]
    rows = renamed_rows(results.points([point for point, _ in order]), first.name, name)
    for point, result in order if relative else ():
        above = (result - first).to(relative)
        rows.append(above.replace(name=f"relative {name or first.name}", at=point))
    if without and results.study.used:
        message = f"The {title} leaves out what has no value: {without}."
        results.study.method().warn("not-ranked", message, "Recover the study to rank them too.")
    return Quantity(title, [], "", rows)


def naming(answer: Quantity, results: Table, chosen: Members, most: int | None = None) -> Quantity:
    points = [point for point, _ in chosen]
    labels = [member_label(point) for point in points]
    return answer.replace(value=labels, choice=results.choice(points, most))


def _operand(call: Call) -> Node:
    """What is compared, behind any filters."""
    node: Node = call.node.arguments["results"]
    while node.operation == CHOSEN:
        node = node.arguments["result"].arguments["results"]
    return node


def _is_combined(node: Node) -> bool:
    """Arithmetic between results, in which the zero of a total energy can cancel."""
    terms = [each for each in node.inputs() if each.operation != "quantity"]
    if node.operation in ARITHMETIC and len(terms) > 1:
        return True
    return not node.scope and any(_is_combined(each) for each in terms if each.type == "quantity")


def _is_total(call: Call) -> bool:
    name = _results(call)[0].name
    while name.startswith(_OF_A_TABLE):
        name = name.partition(" ")[2]
    return name in TOTALS and not _is_combined(_operand(call))


def _results(call: Call) -> list[Quantity]:
    return [result for _, result in call.value("results").whole()]


def _unlike(call: Call) -> str:
    """What gives the members' energies different zeros."""
    operand = _operand(call)
    items = operand.inputs() if operand.operation == ITEM else ()
    methods = [item.scope.settings for item in items if item.scope]
    for name in SHIFT_THE_ZERO:
        scanned = any(axis.parameter == name for axis in call.node.reduces)
        usual = "PBE" if name == "functional" else None
        if scanned or len({repr(each.get(name, usual)) for each in methods}) > 1:
            return name
    kinds = {(*sorted(r.system.symbols), r.system.charge) for r in _results(call) if r.system}
    return "atoms or charge" if len(kinds) > 1 else ""


def _prepare(call: Call) -> None:
    for result in _results(call):
        if isinstance(result.value, (list, str)):
            raise call.ask(
                f"Only single numbers can be ranked, and the {result.name} is not one. "
                "Which number do you mean?"
            )
    if _is_total(call) and (differ := _unlike(call)):
        cause = f"These total energies differ in their {differ}, so their order says nothing."
        remedy = (
            "Compare isomers or states with one method, or a difference such as the atomization "
            "energy. `over` names the list to search."
        )
        raise ScriptError(call.node.line, "value", cause, remedy)
    if (operand := _operand(call)).operation in ARITHMETIC:
        call.supply(name=operand.variable or operand.text)


def _prepare_order(call: Call) -> None:
    _prepare(call)
    first = _results(call)[0]
    is_energy = unit_size(first.unit)[0] == "energy" and first.name.endswith(TOTALS)
    if is_energy and not _unlike(call):
        call.supply(relative="kJ/mol" if first.unit == "Ha" else first.unit)


def _prepare_best(call: Call) -> None:
    call.default("count", 3, "A short list.")
    call.default("descending", False, "The best are taken to be the lowest, as for an energy.")
    _prepare_order(call)


def _prepare_within(call: Call) -> None:
    _prepare_order(call)
    first, line = _results(call)[0], call.node.line
    given = {name: call.value(name) for name in ("below", "above", "window") if call.value(name)}
    example = f'"1.5 {first.unit}"' if first.unit else "1.5"
    if not given:
        remedy = f"Write below={example}, above={example} or window={example}."
        raise ScriptError(line, "argument", "within needs a limit.", remedy)
    for name, limit in given.items():
        is_number = isinstance(limit.value, (int, float))
        if not is_number or unit_size(limit.unit)[0] != unit_size(first.unit)[0]:
            cause = f"The {first.name} is {_kind(first)}, and `{name}` is {_kind(limit)}."
            raise ScriptError(line, "dimension", cause, f"Write it like {name}={example}.")
    limits = {name: limit.to(first.unit).value for name, limit in given.items()}
    if limits.get("window", 0) < 0 or limits.get("above", -1e300) > limits.get("below", 1e300):
        remedy = "`below` is the upper limit, `above` the lower, and a `window` is positive."
        raise ScriptError(line, "value", "No value can lie within these limits.", remedy)
    if _is_total(call) and any(limits.get(name, -1) >= 0 for name in ("below", "above")):
        cause = f"A total {first.name} is negative, so this limit tells no members apart."
        remedy = 'For those near the lowest, write window="2 kcal/mol".'
        raise ScriptError(line, "value", cause, remedy)


def _kind(quantity: Quantity) -> str:
    if isinstance(quantity.value, (list, str)):
        return "no single number"
    return f"in {quantity.unit}" if quantity.unit else "a plain number"


@operation(
    example='report(dipole(lowest(energy(relax(molecule(["ethanol", "dimethyl ether"]))))))',
    words="lowest, smallest, least, most stable, most favourable, most negative",
    task="",
    picks="one",
    prepare=_prepare,
)
def lowest(results: Table, over: Any = None, *, name: str = "") -> Quantity:
    """The lowest of a table. Given where a system belongs, it is that member's system."""
    return extreme(results, "lowest", name)


@operation(
    example='report(highest(dipole(molecule(["water", "ammonia", "HF"]))))',
    words="highest, largest, greatest, biggest, widest, least stable, most positive",
    task="",
    picks="one",
    prepare=_prepare,
)
def highest(results: Table, over: Any = None, *, name: str = "") -> Quantity:
    """The highest of a table. Given where a system belongs, it is that member's system."""
    return extreme(results, "highest", name)


@operation(
    example='report(ranked(energy(relax(molecule(["ethanol", "dimethyl ether"])))))',
    arguments=[DESCENDING],
    words="rank, ranked, ranking, sort, sorted, order by, in order, relative energy",
    task="",
    picks="several",
    prepare=_prepare_order,
)
def ranked(
    results: Table,
    descending: bool = False,
    over: Any = None,
    *,
    name: str = "",
    relative: str = "",
) -> Quantity:
    """A table in order, from the lowest. Energies that compare are also given less the first."""
    order, without = in_order(results, descending)
    title = f"ranking by {name or order[0][1].name}{', highest first' * descending}"
    return naming(selection(results, order, without, title, name, relative), results, order)


@operation(
    example='report(homo(best(homo(molecule(["water", "HF", "NH3"])), count=2), hgrid=0.3))',
    arguments=[
        Parameter("count", "integer", "number of members to keep", "", (1, 1000)),
        DESCENDING,
    ],
    words="best, top, shortlist, short list, leading, most promising",
    task="",
    picks="several",
    prepare=_prepare_best,
)
def best(
    results: Table,
    count: int = 3,
    descending: bool = False,
    over: Any = None,
    *,
    name: str = "",
    relative: str = "",
) -> Quantity:
    """The lowest few of a table, or the highest. Where a system belongs, it is their systems."""
    order, without = in_order(results, descending)
    title = f"{'highest' if descending else 'lowest'} {count} by {name or order[0][1].name}"
    answer = selection(results, order, without, title, name, relative)
    return naming(answer, results, order[:count], count)


@operation(
    example='report(within(dipole(molecule(["water", "CO", "HF"])), above="1 Debye"))',
    words="within, filter, keep those, only those, select those",
    task="",
    picks="several",
    prepare=_prepare_within,
)
def within(
    results: Table,
    below: Quantity | None = None,
    above: Quantity | None = None,
    window: Quantity | None = None,
    over: Any = None,
    *,
    name: str = "",
    relative: str = "",
) -> Quantity:
    """The members of a table that are at most `below`, at least `above`, and within `window` of
    the lowest. A limit has a unit, as in "3 eV". Where a system belongs, it is their systems.
    """
    order, without = in_order(results)
    kept = [
        (point, result)
        for point, result in order
        if below is None or (result - below).value <= 0
        if above is None or (result - above).value >= 0
        if window is None or (result - order[0][1] - window).value <= 0
    ]
    title = f"selection by {name or order[0][1].name}"
    return naming(selection(results, order, without, title, name, relative), results, kept)
