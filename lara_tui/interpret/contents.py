"""Which hard facts of a request a study leaves out, and what it holds that none supports."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any

from lara_tui.domain.errors import LaraError
from lara_tui.domain.graph import Axis
from lara_tui.domain.text import value_text
from lara_tui.interpret.facts import HardFact, setting_in
from lara_tui.interpret.outline.settings import USUAL, same_value
from lara_tui.interpret.script.absorbing import BUILDER_OF
from lara_tui.interpret.words.patterns import occurs
from lara_tui.interpret.words.quantities import Amount, convert
from lara_tui.interpret.words.tokens import Token
from lara_tui.operations.planned import PlannedSystem
from lara_tui.operations.registry import operations, parameters
from lara_tui.operations.settings import SETTINGS
from lara_tui.operations.spin import spin_if_known
from lara_tui.structures.crystals import crystal
from lara_tui.structures.elements import composition, hill_spelling
from lara_tui.structures.geometry import bonding_pattern
from lara_tui.structures.named import is_known, molecule
from lara_tui.study.compare import combines, open_ranges, units_of
from lara_tui.study.resolved import Resolved

_SPEAK_OF_ATOMS = {
    "atomization_energy", "atomization_enthalpy", "atomization_gibbs_energy", "measure", "forces",
    "atomic_charges", "bond_orders", "bond_dissociation_energy", "bond_dissociation_enthalpy",
    "rotation_barrier", "inversion_barrier",
}  # fmt: skip
_OF_THE_WHOLE = (
    "supercell",
    "surface",
    "strained",
    "set_lattice_constant",
    "conformers",
    "set_state",
)
_SUPPORT = {
    "charge": "sets:charge|param:charge|noun:electron|form:ion|'hole|'electron|'proton",
    "multiplicity": "sets:multiplicity|param:multiplicity|param:spin|param:unpaired|'paired",
}
_REAGENTS = ("O2", "CO2", "H2O", "N2", "H2")
"""What a combustion or a hydrogenation need not name."""
_ALWAYS_FITS = ("au", "percent")


class Contents:
    def __init__(self, study: Resolved) -> None:
        self._study = study
        self._calls = list(study.all_calls())
        self._operations = {node.operation for node in study.graph.nodes}
        self._computed = [species.system for call in self._calls for species in call.species]
        self._made: list[PlannedSystem] = [
            system for node in study.known for system in study.values[node].values()
        ]

    def lacks(self, facts: Sequence[HardFact]) -> list[HardFact]:
        return [fact for fact in facts if not (fact.negated or self.holds(fact))]

    def ruled_out(self, facts: Sequence[HardFact]) -> list[HardFact]:
        """Settings and solvents that the request only ever denies, and the study has."""
        settings = [fact for fact in facts if fact.kind == "setting"]
        wanted = {fact.setting[0] for fact in settings if not fact.negated}
        denied = (f for f in settings if f.negated and f.setting[0] not in wanted)
        media = [fact for fact in facts if fact.kind == "substance" and "solvent" in fact.token]
        has_a_vacuum_run = "solvation_energy" in self._operations
        kept = {fact.token["solvent"] for fact in media if not fact.negated}
        return [fact for fact in denied if self._has_setting(*fact.setting, always=True)] + [
            fact
            for fact in media
            if fact.token["solvent"] not in kept and not self._is_system(fact.token)
            if self._has_setting("solvent", fact.token["solvent"], always=not has_a_vacuum_run)
        ]

    def holds(self, fact: HardFact) -> bool:
        token = fact.token
        if fact.kind == "substance":
            return self._has_substance(fact)
        if fact.kind == "file":
            name = Path(token.text.strip("\"'`")).name
            return (
                name in self._study.study.script
                if occurs("path|study", [token])
                else bool(self._own)
            )
        if fact.kind == "number":
            return self._has_amount(token["amount"])
        if fact.kind == "setting":
            return self._has_setting(*fact.setting)
        if fact.kind == "unit":
            of_the_input = token["measures"] == "length" and "coordinates" in self._operations
            fits = {unit.lower() for unit in (*units_of(self._study), *_ALWAYS_FITS)}
            return of_the_input or token["unit"].lower() in fits
        is_in_joules = any(unit.startswith("J/") for unit in units_of(self._study))
        return is_in_joules and token.senses.get("word") == "joule"

    def invented(self, said: Sequence[Token], before: "Contents | None" = None) -> list[str]:
        """Systems and settings that neither the request nor the study before it has."""
        systems = [
            system.label
            for system in self._loaded
            if not self._is_supported(system, said)
            and not (before and any(_alike(system, each) for each in before._made))
        ]
        settings = [
            f"{name} {value_text(value)}"
            for name, values in self._given.items()
            for value in values
            if not _is_stated(name, value, said) and name not in open_ranges(self._study)
            if not (before and before._has_setting(name, value))
        ]
        has_an_ion = any(each.text[-1] in "+-" and each.text[1:] for each in said)
        states = [
            f"{name} {state.value}"
            for system in self._made
            for name, state in system.state.items()
            if state.origin == "model" and not _is_usual(system, name)
            if not (has_an_ion or occurs(_SUPPORT[name], list(said)))
        ]
        return list(dict.fromkeys([*systems, *settings, *states]))

    def dropped(self, before: "Contents", facts: Sequence[HardFact]) -> list[str]:
        """The settings of the study before that this one lacks, though none was spoken of."""
        spoken = {fact.setting[0] for fact in facts if fact.kind == "setting"}
        kept = self._given.keys() | spoken
        given = (name for name, values in before._given.items() if values and name not in kept)
        return [name for name in given if before._given[name] != ["PBE"]]

    @cached_property
    def _loaded(self) -> list[PlannedSystem]:
        nodes = (n for n in self._study.known if getattr(operations().get(n.operation), "loads", 0))
        return [system for node in nodes for system in self._study.values[node].values()]

    @cached_property
    def _is_built(self) -> bool:
        """By a builder that adds, moves or marks some atoms."""
        names = {BUILDER_OF.get(name, name) for name in self._operations} - set(_OF_THE_WHOLE)
        used = filter(None, map(operations().get, names))
        return any(
            each.returns == "system" and not (each.loads or each.calculates) for each in used
        )

    @cached_property
    def _own(self) -> list[PlannedSystem]:
        by_smiles = "smiles" in self._operations
        return [system for system in self._loaded if system.is_users_own or by_smiles]

    @cached_property
    def _given(self) -> dict[str, list[Any]]:
        """The settings that the script gives, less those of a file or of the run."""
        given: dict[str, list[Any]] = {}
        for call in self._calls:
            for name, value in call.settings.items():
                known = name not in call.method.flowing and not any(s.input for s in call.systems)
                given.setdefault(name, []).extend([value] * known)
        return given

    @cached_property
    def _numbers(self) -> list[float]:
        """Those that the script gives, or that an operation shows."""
        given: list[Any] = [list(node.arguments.values()) for node in self._study.graph.nodes]
        for miller in (node.arguments.get("miller", ()) for node in self._study.graph.nodes):
            faces = miller.values if isinstance(miller, Axis) else [miller]
            given += ["".join(map(str, each)) for each in faces]
        for call in self._calls:
            given += [list(call.settings.values()), [row.value for row in call.shown]]
        return [abs(number) for number in numbers_in([given, self._study.study.script])]

    @cached_property
    def _counts(self) -> list[float]:
        """What a bare number can also mean: a charge, a spin, or how many there are."""
        counts: list[float] = [len(call.species) for call in self._calls]
        counts += [0.5] * any(call.arguments.get("half_molecule") for call in self._calls)
        for system in (*self._made, *self._computed):
            unpaired = system.multiplicity - 1
            counts += [abs(system.charge), len(system.symbols), unpaired + 1, unpaired]
            counts.append(unpaired / 2)
        return counts

    def _has_amount(self, amount: Amount) -> bool:
        is_bare = amount.dimension in ("none", "atoms", "mesh")
        known = self._numbers + self._counts * is_bare
        return any(
            all(any(same_value(own, abs(value)) for own in known) for value in way)
            for way in _in_any_unit(list(numbers_in(list(amount.values))), amount.unit)
        )

    def _has_setting(self, name: str, value: Any, *, always: bool = False) -> bool:
        found: list[Any]
        if name in ("charge", "multiplicity"):
            found = [getattr(system, name) for system in self._computed or self._made]
        elif name == "relax":
            relaxes = "relax" in self._operations
            found = [relaxes, *(each.relax for call in self._calls for each in call.species)]
            found = found if any(found) and relaxes else found[1:] or found
        elif name == "lattice":  # or the site of that name
            said = f"{self._study.study.script} {' '.join(s.source for s in self._made)}"
            found = re.findall(r"\w+", said) + [value] * bool(self._own)
        elif name == "boundary":
            found = [system.structure.boundary for system in self._made]
        elif name not in SETTINGS:
            found = [call.value(name) for call in self._calls if name in call.operation.parameters]
            found += [each for values in found if isinstance(values, list) for each in values]
            found = found or [0.0] * (name == "temperature")  # of an electronic result
        else:
            found = [each for call in self._calls for each in call.method.values(name) or ["none"]]
            found += ["none" for call in self._calls if name in call.varies]
        fits = [each != "none" if value is None else same_value(each, value) for each in found]
        return bool(fits) and all(fits) if always else any(fits)

    def _has_substance(self, fact: HardFact) -> bool:
        token = fact.token
        if self._is_system(token) or ("functional" in token and self._has_setting(*fact.setting)):
            return True
        if "solvent" in token and self._has_setting("solvent", token["solvent"]):
            return True
        if any(name.startswith("formation_") for name in self._operations):
            elements = {symbol for each in _meanings(token) for symbol in each.symbols}
            elements = {"C"} if substance_name(token) == "graphite" else elements
            if len(elements) == 1 and any(elements <= {*each.symbols} for each in self._made):
                return True  # "from graphite and hydrogen"
        if any(map(self._is_system, fact.listed_with)) and not self._own:
            return False
        is_an_atom = fact.is_pointed_at and "element" in token  # "the carbon's lone pair"
        if is_an_atom and any(token["element"] in each.symbols for each in self._made):
            return True
        return self._is_part(token)

    def _is_system(self, token: Token) -> bool:
        systems = (*self._made, *self._computed)
        named = list(_meanings(token))
        if "dimer" in self._operations:
            named += _named(substance_name(token).removesuffix(" dimer"))
        if any(_alike(each, system) for each in named for system in systems):
            return True
        # A formula names any isomer; a name that LARA cannot place names none.
        spelt = hill_spelling(substance_name(token))
        return bool(spelt) and any(system.structure.formula == spelt for system in systems)

    def _is_part(self, token: Token) -> bool:
        """An atom or a group of a system, in a study that has something to say of atoms."""
        built = self._is_built
        measures = any(call.arguments.keys() & {"measures", "atoms"} for call in self._calls)
        if not (built or measures or self._own or self._operations & _SPEAK_OF_ATOMS):
            return False
        atoms = Counter([token["element"]]) if "element" in token else _atoms(token)
        is_a_group = "element" in token or token.text.lower().endswith("yl")
        small = bool(self._own) or built or is_a_group or atoms.total() <= 2
        return bool(atoms) and small and any(atoms <= Counter(s.symbols) for s in self._made)

    def _is_supported(self, system: PlannedSystem, said: Sequence[Token]) -> bool:
        if system in self._own:
            return True  # it was read from the user's own text or file
        named = [each for token in said if substance_name(token) for each in _meanings(token)]
        spelt = {hill_spelling(substance_name(token)) for token in said}
        if any(_alike(each, system) for each in named) or system.structure.formula in spelt:
            return True
        is_reaction = any(row.name == "reaction" for call in self._calls for row in call.shown)
        if is_reaction and system.structure.formula in _REAGENTS:
            return True
        elements = {symbol for each in named for symbol in each.symbols}
        is_reference = combines(self._study) or is_reaction or self._is_built
        return is_reference and elements.issuperset(system.symbols)


def substance_name(token: Token) -> str:
    if "limit" in token and token["limit"].about == "functional":
        return ""  # CCSD
    return str(token.senses.get("chem") or token.senses.get("symbol") or _undeuterated(token.text))


def _undeuterated(text: str) -> str:
    light = re.sub("D(?![a-z])", "H", "H2O" if text.lower() == "heavy water" else text)
    return light if light != text and text[1:] and light != "H3" and composition(light) else ""


def _meanings(token: Token) -> list[PlannedSystem]:
    return _named(substance_name(token))


@lru_cache(maxsize=256)
def _named(name: str) -> list[PlannedSystem]:
    """ "Carbon" is an atom or a crystal, and "water" may be the one of "water dimer"."""
    systems = []
    for text in (name, f"{name} atom", f"{name} molecule", f"{name} dimer", ""):
        with suppress(LaraError):
            if found := molecule(text) if text else crystal(name):
                systems.append(PlannedSystem.of(found.structure, label=found.label))
    return systems


def _atoms(token: Token) -> Counter[str]:
    first = next(iter(_meanings(token)), None)
    return Counter(first.symbols) if first else composition(substance_name(token)) or Counter()


def _alike(first: PlannedSystem, second: PlannedSystem) -> bool:
    one, other = first.structure, second.structure
    if first.periodic and second.periodic:
        return set(one.symbols) == set(other.symbols)
    if one.formula != other.formula:
        return False
    same_name = first.label == second.label or len(one.symbols) < 3
    return same_name or bonding_pattern(one) == bonding_pattern(other)


def _is_usual(system: PlannedSystem, name: str) -> bool:
    if name == "charge":
        own = molecule(system.label) if is_known(system.label) else None
        return system.charge == (own.charge if own else 0)
    return spin_if_known(system.structure, system.charge, system.label)[0] == system.multiplicity


def _is_stated(name: str, value: Any, said: Sequence[Token]) -> bool:
    if value in ("none", False) or (name, value) == ("functional", "PBE"):
        return True
    for token in said:
        named, stated = setting_in(token)
        if name == "solvent" and token.senses.get("solvent") == value:
            return True
        if named == name and same_value(value, USUAL.get(name) if stated is None else stated):
            return True
    amounts = [token["amount"] for token in said if "amount" in token]
    said_numbers = [
        number
        for amount in amounts
        for way in _in_any_unit(list(numbers_in(_every_value(amount))), amount.unit)
        for number in way
    ]
    numbers = [] if isinstance(value, str) else list(numbers_in(value))
    return bool(numbers) and all(any(same_value(n, m) for m in said_numbers) for n in numbers)


def _every_value(amount: Amount) -> list[Any]:
    try:
        return [*amount.expanded(), *amount.expanded(whole=amount.dimension in ("none", "mesh"))]
    except ValueError:
        return list(amount.values)


@cache
def _argument_units() -> list[str]:
    return sorted({each.unit for each in parameters().values()})


def _in_any_unit(values: list[float], unit: str) -> Iterator[list[float]]:
    yield values
    for target in _argument_units():
        with suppress(ValueError, KeyError):
            yield [convert(value, unit, target) for value in values]


def numbers_in(value: Any) -> Iterator[float]:
    if isinstance(value, Axis | dict):
        value = value.values if isinstance(value, Axis) else list(value.values())
    if isinstance(value, list | tuple):
        for item in value:
            yield from numbers_in(item)
    elif isinstance(value, str):
        body = value.partition("format 1")[2] or value
        yield from map(float, re.findall(r"(?<![\w.])\d+(?:\.\d+)?(?:e-?\d+)?", body))
    elif isinstance(value, int | float) and not isinstance(value, bool):
        yield float(value)
