"""What a study asks for, in the labels that `ranking` scores.

Operations that differ only in the kind of system share a label, and a thermochemical one is its
process and its function.
"""

from collections.abc import Collection, Iterable
from typing import Any

from lara_tui.domain.graph import ARITHMETIC, Axis, Graph, Node, nodes_in, upstream
from lara_tui.interpret.script.absorbing import BUILDER_OF
from lara_tui.interpret.words.thermal import THERMAL_TASKS
from lara_tui.interpret.words.tokens import Token
from lara_tui.operations.registry import operations
from lara_tui.study.resolved import Resolved

RELAXED = "relaxed"
UNRELAXED = "unrelaxed"
"""Of an operation that relaxes unless it is told not to."""
ASCENDING, DESCENDING = "ascending", "descending"
CHOSEN = "chosen"
"""More is computed for the members that a table picks."""
DIFFERENCE = "difference"
ALSO = "also"
"""A follow-up adds to the study, and does not replace."""
LESS = "less"
"""A follow-up names what it takes out: a member of a list, or a quantity."""
HELD = "held"
"""A relaxation holds the distance or angle that was set."""
SHRUNK = "shrunk"
"""Every strain is negative, as in "squeezed by 3%"."""
OTHER = "other"
"""What no operation computes."""
UNCLEAR = "unclear"
"""It should be asked about, for that or any other reason."""
ASIDE = "aside"
"""It asks the docs or the history, or is no matter for LARA."""
NARROWS, REPLACES = "narrows a list", "replaces a list"
PROCESSES = {
    "reaction": "reaction_energy",
    "atomization": "atomization_energy",
    "bond": "bond_dissociation_energy",
    "formation": "formation",
}
_SAME = {
    "lattice_constant": ("equation_of_state",),
    "vacancy": ("remove_atom",),
    "band_gap": ("gap",),
    "adsorption_energy": ("binding_energy", "add_adsorbate"),
    **{
        task: tuple(filter(None, (PROCESSES.get(process), function)))
        for task, (process, function) in THERMAL_TASKS.items()
    },
}
_DONE_BY = BUILDER_OF | {
    "proton_affinity": "protonate",
    "gas_phase_acidity": "deprotonate",
    "bond_dissociation_energy": "break_bond",
}
"""Builders whose work the operation does itself."""
_UNLABELLED = (
    "single_point", "geometry", "relax", "converge", "pick", "quantity", "surface", "supercell",
    "equilibrium_distance", "birch_murnaghan", "strained", "set_lattice_constant", "set_distance",
    "set_state", "within",
)  # fmt: skip
VARIANTS: dict[str, tuple[str, Any]] = {
    f"{name}={value}": (name, value)
    for name, value in (
        ("spin_density", True), ("orbital", "LUMO"), ("thermostat", "none"), ("confirm", False),
        ("confirm", True), ("half_molecule", True), ("by", "atom"), ("spin_channel", "down"),
        ("orbital", "HOMO-1"),
    )
}  # fmt: skip
"""Arguments that are said with no chemical or number."""
_SORTING = ("lowest", "highest", "ranked", "best")


def is_builder(label: str) -> bool:
    operation = operations().get(label)
    return bool(operation and operation.returns == "system" and not operation.calculates)


def is_quantity(label: str) -> bool:
    return label == "formation" or (label in operations() and not is_builder(label))


def labels_for(names: set[str]) -> set[str]:
    """`names` are those of operations, or labels already."""
    labels = {label for name in names for label in _SAME.get(name, (name,))}
    if "orbital_cube" in labels:
        labels = {"orbital=LUMO" if each == "lumo" else each for each in labels} - {"homo"}
    quantities = set(filter(is_quantity, labels))
    labels -= {_DONE_BY[name] for name in labels & {*_DONE_BY}}
    if RELAXED in labels and quantities <= {"energy", "relax", "measure"}:
        return labels - {RELAXED, "energy", "measure"} | {"relax"}
    if "relax" in labels and quantities - {"energy", "relax", "measure", "equation_of_state"}:
        return labels - {"relax"} | {RELAXED}
    return labels - {"energy", "measure"} if "relax" in labels else labels


def as_ranked(labels: Collection[str]) -> dict[str, bool | None]:
    """Relaxing is asked for in the same words, whether or not more is computed after it.

    It gives an energy and a geometry, so those are neither asked for nor not.
    """
    ranked: dict[str, bool | None] = {RELAXED if each == "relax" else each: True for each in labels}
    return ranked | dict.fromkeys(("energy", "measure") if "relax" in labels else ())


def named_in(tokens: Iterable[Token]) -> set[str]:
    """The operations whose own words stand there."""
    wanted = {token.senses.get("task") or token.senses.get("property") for token in tokens}
    return {each.name for each in operations().values() if (each.reports or each.task) in wanted}


def labels_of(graph: Graph) -> set[str]:
    names = {name for node in graph.nodes for name in _names(node)}
    if any(node.operation == "relax" for node in graph.nodes):
        names.add(RELAXED)
    elif not any(map(is_quantity, names)):
        names.add("measure")
    return labels_for(names)


def labels_asked(before: Graph | None, after: Graph) -> set[str]:
    """Those of a new study, or of a follow-up that turns the one before into it."""
    if before is None:
        return labels_of(after)
    old, new = labels_of(before), labels_of(after)
    added = new - old
    if {"relax", RELAXED} & old and not {"relax", RELAXED} & new and not added:
        added.add(UNRELAXED)
    has_both = any(map(is_quantity, added)) and set(filter(is_quantity, old)) <= new
    # A reaction's enthalpy has the label of its energy too, and may yet replace it.
    had, has = ({node.operation for node in each.nodes} for each in (before, after))
    has_both &= not (had - has) & {*PROCESSES.values(), *THERMAL_TASKS}
    earlier, later = _values(before), _values(after)
    has_more = any(set() < values < later.get(name, set()) for name, values in earlier.items())
    return added | {ALSO} if has_both or has_more else added


def ways_to_ask(asked: set[str], study: Resolved) -> list[set[str]]:
    """Some studies go by two names."""
    found = [asked]
    sizes = {len(system.symbols) for call in study.all_calls() for system in call.systems}
    if "atomization_energy" in asked and sizes == {2}:
        found.append(asked - {"atomization_energy"} | {"bond_dissociation_energy"})
    if any(operations()[each].defaults.get("relax") for each in asked & operations().keys()):
        found.append(asked - {RELAXED})  # what follows the frequencies has their geometry
    if any(node.operation == "birch_murnaghan" for node in study.graph.nodes):
        found.append(asked - {"energy"} | {"equation_of_state"})
    return found


def losses(before: Graph, after: Graph) -> set[str]:
    """Ways in which a follow-up is easily taken for its opposite: "scratch the silver"."""
    earlier, later = _values(before), _values(after)
    earlier[""], later[""] = ({*filter(is_quantity, labels_of(each))} for each in (before, after))
    lists = [
        (old, new) for name, old in earlier.items() if len(old) > 1 if (new := later.get(name))
    ]
    found = {NARROWS for old, new in lists if new < old}
    return found | {REPLACES for old, new in lists if len(new) <= len(old) and not new & old}


def _values(graph: Graph) -> dict[str, set[str]]:
    found: dict[str, set[str]] = {}
    for node in graph.nodes:
        settings = {"functional": "PBE"} | node.scope.settings if node.scope else {}
        for name, given in (settings | node.arguments).items():
            values = given.values if isinstance(given, Axis) else [given]
            found.setdefault(name, set()).update(str(v).lower() for v in values if not nodes_in(v))
    return found


def _names(node: Node) -> set[str]:
    operation, given = operations().get(node.operation), node.arguments
    if operation is None or operation.loads:
        return {DIFFERENCE} if node.operation in ARITHMETIC else set()
    if operation.name in _SORTING:
        return {DESCENDING if operation.name == "highest" or given.get("descending") else ASCENDING}
    names = set() if operation.name in _UNLABELLED else {operation.name}
    if operation.name == "single_point":
        wanted = given.get("properties", ["energy"])
        names |= {each.name for each in operations().values() if each.reports in wanted}
    if given.get("relax", by_default := operation.defaults.get("relax")) != by_default:
        names.add(UNRELAXED if by_default else RELAXED)
    stated = (f"{name}={given[name]}" for name in operation.parameters if name in given)
    names |= {each for each in stated if each in VARIANTS}
    names |= {HELD} if given.get("hold") else set()
    strain = given.get("strain")
    strains = strain.values if isinstance(strain, Axis) else [strain]
    names |= {SHRUNK} if all(isinstance(s, int | float) and s < 0 for s in strains) else set()
    if operation.calculates and follows_a_choice(node):
        names.add(CHOSEN)
    return names


def follows_a_choice(node: Node) -> bool:
    return any(each.operation in (*_SORTING, "within") for each in upstream(node)[:-1])
