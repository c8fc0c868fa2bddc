"""The part that each chemical, number and method of a request plays in a study.

A role is the name of the argument that the value is given to, or one of those below. The ranking
learns roles from requests with their scripts, and scores any reading by the roles that it implies.
"""

import math
import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import cache, lru_cache
from typing import Any

from lara_tui.domain.errors import LaraError
from lara_tui.domain.graph import ITEM, Axis, Graph, Node, nodes_in, upstream
from lara_tui.domain.parameters import Parameter
from lara_tui.interpret.contents import numbers_in, substance_name
from lara_tui.interpret.facts import is_of_no_study, setting_in
from lara_tui.interpret.outline.settings import USUAL, same_value
from lara_tui.interpret.readings.labels import follows_a_choice, labels_for
from lara_tui.interpret.script.absorbing import BUILDER_OF
from lara_tui.interpret.script.tables import LIMITS
from lara_tui.interpret.words.quantities import Amount, convert
from lara_tui.interpret.words.thermal import THERMAL_TASKS
from lara_tui.interpret.words.tokens import Token
from lara_tui.operations.registry import operations, parameters
from lara_tui.operations.settings import SETTINGS
from lara_tui.structures.crystals import crystal
from lara_tui.structures.elements import SYMBOL_BY_NAME, SYMBOLS, hill_spelling
from lara_tui.structures.named import molecule

NONE = "none"
DROPPED = "dropped"
"""A follow-up takes it out of the study."""
SYSTEM, CRYSTAL, ATOM, PAIR = "system", "crystal", "atom", "pair"
REACTANT, PRODUCT = "reactant", "product"
REFERENCE = "references"
OF_A_SYSTEM = (SYSTEM, CRYSTAL, ATOM, PAIR, REACTANT, PRODUCT)
FIRST, LATER, ALWAYS = "first", "later", "always"
"""For which of two steps a setting holds."""

_SIDES = {"reactants": REACTANT, "initial": REACTANT, "products": PRODUCT, "final": PRODUCT}
_SAME = {"fragment": "atoms", "strains": "strain", "lattice_constants": "lattice_constant"}
_CHOICES = (
    "functional", "charge", "multiplicity", "solvent", "dispersion", "boundary", "temperature",
)  # fmt: skip
_DEFAULTS = {
    "functional": "PBE", "charge": 0, "solvent": "none", "boundary": "free", "temperature": 298.15,
}  # fmt: skip
_FOLLOWS = "coefficients"
"""From the balance of a reaction, so a script may leave it out."""
_IN_ANY_STUDY = (
    "crystal", "surface", "set_distance", "strained", "converge", "best", "geometry",
)  # fmt: skip
_GUESTS = ("adsorbate", "other", REFERENCE)
_WITH_SIDES = {"reaction_energy", "neb"}
_OF_ATOMS = {"adsorbate", "other", "element", "elements", "new", "down", "isotope", "site"}
COUNTED = ("steps", "points", "atoms", "degrees", "percent")


def kind_of(token: Token) -> str:
    """Empty for a word that has no role."""
    if token.senses.keys() & {"path", "smiles", "coordinates"}:
        return "file"
    if substance_name(token) or "element" in token:
        return "substance"
    if "amount" in token:
        return "" if is_of_no_study(token) else "number"
    name, value = setting_in(token)
    is_choice = name in _CHOICES and "task" not in token and (value is not None or name in USUAL)
    return "setting" if is_choice else "unit" if "unit" in token else ""


def possible_roles(token: Token, labels: Collection[str]) -> set[str]:
    """In a study with these labels, by the token's kind and dimension alone."""
    kind, name = kind_of(token), setting_in(token)[0]
    if kind == "setting":
        return {NONE, name, *["multiplicities"] * (name == "multiplicity" and "spin_gap" in labels)}
    if kind == "unit":
        name = "length_unit" if token["measures"] == "length" else "unit"
        return {NONE, *[name] * (token["unit"] in parameters()[name].choices)}
    taken = _arguments(frozenset(labels))
    if kind == "number":
        if "one" in token:  # "the O-H one" is no temperature
            taken = {role: each for role, each in taken.items() if each and "integer" in each.kind}
        return {NONE} | {role for role, given in taken.items() if _fits(token["amount"], given)}
    roles = {NONE, SYSTEM, *((REACTANT, PRODUCT) if {*labels} & _WITH_SIDES else ())}
    if kind == "file":
        return roles
    roles |= {CRYSTAL, PAIR, *[ATOM] * bool(element_of(token)), *(taken.keys() & _OF_ATOMS)}
    roles |= {REFERENCE} if "energy_profile" in labels else set()
    return roles | (token.senses.keys() & {"solvent", "functional"}) | ({name} & {"dispersion"})


@cache
def _arguments(labels: frozenset[str]) -> dict[str, Parameter | None]:
    names = {*labels, *(BUILDER_OF.get(label, "") for label in labels), *_IN_ANY_STUDY}
    names |= {task for task in THERMAL_TASKS if labels_for({task}) <= labels}
    found: dict[str, Parameter | None] = dict.fromkeys(("value", *LIMITS))
    for each in (operations()[name] for name in sorted(names) if name in operations()):
        for name, kind in each.arguments.items():
            if isinstance(kind, Parameter) or name in _OF_ATOMS:
                found[_SAME.get(name, name)] = kind if isinstance(kind, Parameter) else None
    if "add_adsorbate" in labels:
        del found["distance"]  # its height
    found.pop(_FOLLOWS, None)
    return found | SETTINGS


def _fits(amount: Amount, parameter: Parameter | None) -> bool:
    if parameter is None:
        return amount.dimension != "mesh"
    if not parameter.bounds and not parameter.kind.startswith(("number", "integer")):
        return parameter.name == "target" and amount.dimension == "none"  # a fragment's number
    if amount.dimension == "mesh":
        return parameter.name in ("kpoints", "size", "cell")
    if parameter.name == "miller":
        return not amount.unit
    low, high = parameter.bounds or (-math.inf, math.inf)
    own = "" if amount.unit in COUNTED else amount.unit
    with suppress(ValueError, KeyError):
        values = [convert(value, own, parameter.unit) for value in amount.values]
        is_whole = all(value % 1 == 0 for value in values) or parameter.kind.startswith("number")
        return is_whole and all(low <= value <= high for value in values)
    return False


def element_of(token: Token) -> str:
    name = substance_name(token).removesuffix(" atom")
    return str(token.senses.get("element") or SYMBOL_BY_NAME.get(name, ""))


class Roles:
    def __init__(self, graph: Graph) -> None:
        self._values: dict[str, list[Any]] = defaultdict(list)
        self._units: dict[str, str] = {}
        self._steps: dict[str, list[Any]] = {FIRST: [], LATER: []}
        for node in graph.nodes:
            self._add_arguments(node)
            self._add_settings(node, graph)
        self._add_systems(graph)
        for report in graph.reports:
            for name, unit in report.units.items():
                self._values[name].append(unit)

    def of(self, token: Token, earlier: "Roles | None" = None) -> set[str]:
        """Several, where the study has its value in several places."""
        finders = {"substance": self._of_a_substance, "file": self._of_a_file}
        finders |= {"number": self._of_a_number, "unit": self._of_a_unit}
        found = set(finders.get(kind_of(token), self._of_a_setting)(token))
        is_a_setting_too = "functional" in token or "set" in token  # HF, D2
        found |= set(self._of_a_setting(token) if is_a_setting_too else ())
        return found or {DROPPED if earlier and earlier.of(token) != {NONE} else NONE}

    def like(self, token: Token) -> Iterator[str]:
        """The roles in which the study has values of the token's kind and size."""
        said = list(numbers_in(list(token["amount"].values))) if "amount" in token else []
        for role, values in self._values.items():
            held = numbers_in([each for each in values if not isinstance(each, str)])
            is_near = any(abs(a) / 2 <= abs(b) <= 2 * abs(a) for a in held for b in said)
            if is_near if said else any(isinstance(each, str) for each in values):
                yield role

    def lists(self) -> set[str]:
        """The roles that several values have."""
        return {role for role, values in self._values.items() if len({*map(str, values)}) > 1}

    def step_of(self, token: Token) -> str:
        """Empty unless the study has two steps, and the token is one of their settings."""
        said = token["amount"].values if "amount" in token else [setting_in(token)[1]]
        steps = [
            step
            for step, values in self._steps.items()
            if any(same_value(value, own) for value in said for own in values)
        ]
        return "" if not steps else ALWAYS if steps[1:] else steps[0]

    def _add_arguments(self, node: Node) -> None:
        operation = operations().get(node.operation)
        for name, parameter in list(operation.parameters.items() if operation else ()):
            if operation and operation.loads and name == next(iter(operation.arguments)):
                continue
            if name == _FOLLOWS:
                continue
            role = "fixed_layers" if (node.operation, name) == ("fix_atoms", "layers") else name
            role = _SAME.get(role, role)
            self._units[role] = parameter.unit
            values = _plain(node.arguments.get(name))
            self._values[role] += [int(v) if str(v).isdigit() else v for v in values]
        if node.operation == "quantity":
            self._units["value"] = node.arguments["unit"]
        for name in LIMITS:
            for limit in nodes_in(node.arguments.get(name)):
                self._values[name].append(
                    self._values["value"].pop() if self._values["value"] else 0
                )
                self._units[name] = limit.arguments.get("unit", "")
        for size in _plain(node.arguments.get("size")) if "miller" in node.arguments else ():
            self._values["layers"] += size[2:]

    def _add_settings(self, node: Node, graph: Graph) -> None:
        settings = node.scope.settings if node.scope else {}
        after = [each for each in graph.nodes if each.scope and node in upstream(each)[:-1]]
        before = [each for each in upstream(node)[:-1] if each.scope]
        has_choice = any(map(follows_a_choice, filter(lambda each: each.scope, graph.nodes)))
        is_later = follows_a_choice(node) if has_choice else bool(before)
        for name, given in settings.items():
            self._values[name] += _plain(given)
            self._units[name] = SETTINGS[name].unit if name in SETTINGS else ""
        if node.scope and (before or after):
            own = {"functional": "PBE"} | settings
            self._steps[LATER if is_later else FIRST] += [
                v for g in own.values() for v in _plain(g)
            ]

    def _add_systems(self, graph: Graph) -> None:
        roles: dict[Node, set[str]] = defaultdict(set)
        for node in reversed(graph.nodes):
            for name, given in node.arguments.items():
                is_passed_on = node.operation == ITEM or name == "system"
                own = _SIDES.get(name) or name * (name in _GUESTS)
                for each in nodes_in(given):
                    roles[each] |= {own} if own else roles[node] if is_passed_on else set()
            operation = operations().get(node.operation)
            if operation and operation.loads:
                plain = CRYSTAL if node.operation == "crystal" else SYSTEM
                for role in roles[node] or [plain]:
                    self._values[role] += _plain(next(iter(node.arguments.values())))

    def _of_a_substance(self, token: Token) -> Iterator[str]:
        name, element = substance_name(token) or token.text, element_of(token)
        for role, values in self._values.items():
            for value in (each for each in values if isinstance(each, str)):
                if role in (*OF_A_SYSTEM, *_GUESTS, "solvent"):
                    yield from _as_a_system(role, value, name, element)
                elif role == "elements":
                    bond = value.replace("-", "")
                    is_part = element in value.split("-") or token.text.replace("-", "") in (
                        bond,
                        bond[::-1],
                    )
                    yield from [role] * is_part
                elif element and value.lstrip("0123456789") == element:
                    yield role

    def _of_a_file(self, token: Token) -> Iterator[str]:
        for role in OF_A_SYSTEM:
            names = (each for each in self._values[role] if isinstance(each, str))
            if any("coordinates" in token or each in token.text for each in names):
                yield role

    def _of_a_number(self, token: Token) -> Iterator[str]:
        amount: Amount = token["amount"]
        digits = "".join(re.findall(r"\d", token.text))
        for role, values in self._values.items():
            if role == "miller":
                faces = ("".join(str(abs(index)) for index in each) for each in values)
                yield from [role] * (digits in faces)
            elif _holds(values, amount, self._units.get(role, "")):
                is_a_layer = role == "size" and amount.dimension != "mesh" and not amount.values[1:]
                yield from [role] * (not is_a_layer)

    def _of_a_unit(self, token: Token) -> Iterator[str]:
        yield from (name for name in ("unit", "length_unit") if token["unit"] in self._values[name])

    def _of_a_setting(self, token: Token) -> Iterator[str]:
        name, value = setting_in(token)
        held = self._values[name]
        if value in held or (value is None and held):
            yield name
        elif name == "multiplicity" and any(value in e for e in self._values["multiplicities"]):
            yield "multiplicities"
        elif may_go_unsaid(token):
            is_displaced = held and name == "solvent"  # a study in water is not in the gas phase
            yield from [NONE] if is_displaced else (name, NONE)


def may_go_unsaid(token: Token) -> bool:
    """A script need not say what holds anyway."""
    name, value = setting_in(token)
    return name == "multiplicity" or (name in _DEFAULTS and _DEFAULTS[name] == value)


def _plain(given: Any) -> list[Any]:
    values = given.values if isinstance(given, Axis) else [given]
    return [each for each in values if each is not None and not nodes_in(each)]


def _holds(values: list[Any], amount: Amount, unit: str) -> bool:
    held = list(numbers_in([each for each in values if not isinstance(each, str)]))
    own = "" if amount.unit in COUNTED else amount.unit
    with suppress(ValueError, KeyError):
        said = [convert(value, own, unit) for value in numbers_in(list(amount.values))]
        return all(any(same_value(abs(each), abs(value)) for each in held) for value in said)
    return False


def _as_a_system(role: str, value: str, name: str, element: str) -> Iterator[str]:
    if identity(value) == identity(name) or (role == CRYSTAL and _solid(value) == _solid(name)):
        yield role
    elif element in _symbols(value):
        yield ATOM if role == SYSTEM else role
    elif role == SYSTEM and value.endswith(" dimer") and identity(value[:-6]) == identity(name):
        yield PAIR


@lru_cache(maxsize=256)
def _solid(name: str) -> str:
    """The formula of a crystal, since a script may add its lattice: Pt for "fcc Pt"."""
    with suppress(LaraError):
        if solid := crystal(name):
            return solid.label.split()[-1]
    return SYMBOL_BY_NAME.get(name, name.split()[-1])


def _symbols(value: str) -> set[str]:
    name = value.removesuffix(" atom")
    return {SYMBOL_BY_NAME.get(name, name)} & set(SYMBOLS)


@lru_cache(maxsize=2048)
def identity(name: str) -> str:
    """One text for all the names of a substance."""
    with suppress(LaraError):
        if found := molecule(name):
            return found.label
    with suppress(LaraError):
        if solid := crystal(name):
            return solid.label
    return hill_spelling(name) or name.lower()
