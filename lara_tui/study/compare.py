"""Whether two studies do the same work, however their scripts are written."""

import math
import re
from collections.abc import Collection, Hashable, Iterator
from dataclasses import dataclass, field, replace
from itertools import combinations
from typing import Any, Literal, NamedTuple

from lara_tui.domain.graph import ARITHMETIC, upstream
from lara_tui.domain.text import listed, value_text
from lara_tui.operations.call import Call
from lara_tui.operations.method_plan import Species
from lara_tui.operations.planned import PlannedSystem
from lara_tui.structures.geometry import bonding_pattern
from lara_tui.study.resolved import Resolved

_MOST_COMPARED = 40
"""Atoms. A larger system is known by its formula and cell."""
_OF_A_BREAKING = ["bond dissociation energy", "atomization energy"]
"""The reaction of one molecule into its pieces gives these too."""
_PLAIN = (str, int, float, list, tuple)
_PICKING = ("lowest", "highest", "best", "within")
_RELAXED = "relaxed"
_SHOWN_BY_THE_WORK = {
    "charge", "multiplicity", "multiplicities", "relax", "fragment", "fragment_charge", "atoms",
    "atom", "element", "elements", "new", "isotope", "every", "side", "name", "size", "layers",
    "distance", "angle", "dihedral", "strain", "strains", "lattice", "lattice_constant",
    "lattice_constants", "properties", "measures", "coefficients", "with_energy", "over",
    "text", "value", "unit", "boundary", "cell", "frame", "file", "files", "column", "origin",
}  # fmt: skip
_RESHAPING = {"distance", "strain", "lattice_constant", "strains", "lattice_constants"}


@dataclass(frozen=True)
class Work:
    """One quantity of one species."""

    quantity: str
    state: tuple[str, int, int]
    geometry: str
    shape: Hashable
    settings: tuple[tuple[str, str], ...]
    name: str = field(compare=False)

    def __str__(self) -> str:
        given = ", ".join(" ".join(pair) for pair in self.settings)
        return f"{self.name} {self.geometry}".strip() + (f" with {given}" if given else "")


class Difference(NamedTuple):
    kind: Literal["missing", "differs", "invented"]
    text: str


def differences(wanted: Resolved, found: Resolved) -> list[Difference]:
    """Empty if `found` runs the calculations of `wanted`, no others, and gives its results."""
    free = open_ranges(wanted) | open_ranges(found)
    names = (given_names(wanted) | given_names(found)) - free
    asked = set(work(wanted, names, answers_only=True, shapes=not free & _RESHAPING))
    done = set(work(found, names, answers_only=False, shapes=not free & _RESHAPING))
    said = [Difference("differs", f"lacks {each}") for each in _runs(asked) - _runs(done)]
    said += [Difference("invented", f"adds {each}") for each in _runs(done) - _runs(asked)]
    if not (combines(wanted) or combines(found)):
        absent = {each.quantity for each in asked} - {each.quantity for each in done}
        unpaired = [] if said else [f"{each.quantity} of {each}" for each in asked - done]
        said += [Difference("missing", f"lacks the {each}") for each in absent or unpaired]
    said += _other_arguments(wanted, found, free)
    own, other = _picked_by(wanted), _picked_by(found)
    if own and other and own != other:
        said.append(Difference("differs", f"picks by {listed(other)}, not by {listed(own)}"))
    if not wanted.calculates and not _measured(wanted) <= _measured(found):
        said.append(Difference("differs", "measures another system"))
    of_a_known_value = any(node.operation == "quantity" for node in wanted.graph.nodes)
    subtracts = combines(found) if of_a_known_value else _takes_a_difference(found)
    if combines(wanted) and not subtracts:
        said.append(Difference("missing", "takes no difference"))
    units = _stated_units(wanted) - units_of(found)
    return sorted({*said, *(Difference("differs", f"gives nothing in {unit}") for unit in units)})


def _picked_by(study: Resolved) -> list[str]:
    """The quantities that choose the members of a later step."""
    later = (node for call in study.all_calls() for node in upstream(call.node)[:-1])
    tables = (node.arguments["results"] for node in later if node.operation in _PICKING)
    return sorted({each.name for table in tables for each in study.values[table].values()})


def _other_arguments(wanted: Resolved, found: Resolved, free: set[str]) -> Iterator[Difference]:
    """Those that no geometry or setting shows, such as a temperature, a site or a count."""
    given = {name for s in (wanted, found) for call in s.all_calls() for name in call.arguments}
    for name in sorted((given | {"descending"}) - _SHOWN_BY_THE_WORK - free):
        own, other = _values_of(name, wanted), _values_of(name, found)
        if own and other and own != other:
            yield Difference("differs", f"has {name} {listed(other)}, not {listed(own)}")


def _values_of(name: str, study: Resolved) -> list[str]:
    calls = list(study.all_calls())
    values = [call.value(name) for call in calls if name in call.operation.parameters]
    if name == "descending":
        names = {call.operation.name for call in calls}
        values += [each == "highest" for each in names & {"lowest", "highest"}]
    if name == "site":  # "Mg" is "Mg top"
        values = [re.sub(r"^([A-Z][a-z]?) top$", r"\1", str(each)) for each in filter(None, values)]
    if name == "target":  # fragment 1 may be "H2O 1"
        values = [[*call.value("chosen")] for call in calls if name in call.operation.parameters]
    if name == "miller":  # the third of four indices follows from the first two
        values = [[*each[:2], each[-1]] for each in filter(None, values)]
    return sorted({_text(v) for v in values if isinstance(v, _PLAIN)})


def is_same(first: Resolved, second: Resolved) -> bool:
    return not (differences(first, second) or differences(second, first))


def combines(study: Resolved) -> bool:
    return any(node.operation in ARITHMETIC for node in study.graph.nodes)


def given_names(study: Resolved) -> set[str]:
    """The settings that the script gives, but for those that the run finds."""
    given = (n for call in study.all_calls() for n in call.settings if n not in call.method.flowing)
    return {"functional", *given}


def open_ranges(study: Resolved) -> set[str]:
    """The parameters that are scanned over a range that nobody stated."""
    chosen = (row for row in study.study.origins if row.origin == "default")
    return {row.name for row in chosen if isinstance(row.value, list)}


def work(
    study: Resolved, names: Collection[str], *, answers_only: bool, shapes: bool = True
) -> Iterator[Work]:
    """`names` are the settings that tell one calculation from another."""
    relaxing = {node for node in study.graph.nodes if node.operation == "relax"}
    for call in study.all_calls():
        follows = not relaxing.isdisjoint(upstream(call.node))
        values = {name: each.value for name, each in call.method.settings.items()} | call.settings
        settings = tuple((n, _text(values[n])) for n in sorted(names) if _is_set(values.get(n)))
        for species in _species(call):
            system = species.system
            state = _state(system)
            if len(system.symbols) == 1:
                geometry = ""
            elif species.relax or (follows and state in map(_state, call.systems)):
                geometry = _RELAXED
            else:
                geometry = "at its parent's relaxed geometry" if follows else "unrelaxed"
            is_its_own = system.is_reshaped or system.is_users_own
            shape = _shape(system, exact=shapes and is_its_own and geometry != _RELAXED)
            name = system.replace(remark="").name
            for quantity in _quantities(call, answer_only=answers_only):
                yield Work(
                    quantity.partition(" (")[0]
                    + _reaction(call) * (quantity not in _OF_A_BREAKING),
                    state,
                    geometry,
                    shape,
                    settings,
                    name,
                )


def _species(call: Call) -> list[Species]:
    """Less the bulk that LARA picks for a slab, whose cell depends on how the slab was given."""
    if call.operation.name == "surface_energy" and not call.value("bulk"):
        return [each for each in call.species if each.role == "slab"]
    return call.species


def reported(study: Resolved) -> set[str]:
    answers = (a for report in study.graph.reports for a in study.values[report.node].values())
    return {each.name for answer in answers for each in (answer, *answer.others)}


def _reaction(call: Call) -> str:
    """Its direction and coefficients, whatever the order on each side."""
    equation = next((row.value for row in call.shown if row.name == "reaction"), "")
    sides = (" + ".join(sorted(side.split(" + "))) for side in equation.split(" -> "))
    return f" of {' -> '.join(sides)}" if equation else ""


def _runs(works: set[Work]) -> set[Work]:
    return {replace(each, quantity="") for each in works}


def _takes_a_difference(study: Resolved) -> bool:
    return combines(study) or any(len(call.species) > 1 for call in study.all_calls())


def _measured(study: Resolved) -> set[str]:
    return {s.structure.formula for node in study.subjects() for s in study.values[node].values()}


def _stated_units(study: Resolved) -> set[str]:
    return {unit for report in study.graph.reports for unit in report.units.values()}


def units_of(study: Resolved) -> set[str]:
    planned = {unit for each in study.reports for unit in (each.unit, *each.other_units)}
    declared = (unit for call in study.all_calls() for unit in call.operation.results.values())
    fixed = {unit for unit in declared if unit in ("GPa", "Debye")}
    return planned | fixed | _stated_units(study)


def _is_set(value: Any) -> bool:
    return value not in (None, False, "none")


def _text(value: Any) -> str:
    return f"{value:.3g}" if type(value) in (float, int) else value_text(value)


def _state(system: PlannedSystem) -> tuple[str, int, int]:
    return system.structure.formula, system.charge, system.multiplicity


def _shape(system: PlannedSystem, *, exact: bool) -> Hashable:
    """A stored or relaxed molecule is known by its bonds, and the rest by its distances."""
    structure = system.structure
    marks = sum(map(any, structure.fixed)), tuple(sorted(round(m) for m in structure.masses))
    if len(structure.symbols) > _MOST_COMPARED or (system.periodic and not exact):
        return structure.boundary, marks
    if not exact:
        return str(bonding_pattern(structure)) if len(structure.symbols) > 2 else "", marks
    distances = (math.dist(*pair) for pair in combinations(structure.positions, 2))
    return structure.boundary, round(sum(distances), 2), marks


def _quantities(call: Call, *, answer_only: bool) -> list[str]:
    if call.operation.returns == "system":
        return ["geometry"] if answer_only else ["geometry", "energy"]
    if call.operation.name == "conformer_ranking":  # relaxed conformers, by another name
        return ["energy"] if answer_only else ["geometry", "energy", *call.operation.results]
    names = list(call.results or call.operation.results)
    reactants = _reaction(call).partition("->")[0]
    if call.operation.name == "reaction_energy" and " + " not in reactants:
        names += _OF_A_BREAKING
    return names[:1] if answer_only and call.operation.name != "single_point" else names
