"""Puts each step of an outline in order, and says what it takes from the step before."""

from collections.abc import Iterator
from typing import Any

from lara_tui.domain.outline import Build, Outline, Scan, System
from lara_tui.domain.parameters import OVERRIDE_PREFIX
from lara_tui.domain.question import Unanswered
from lara_tui.domain.setting import Setting
from lara_tui.interpret.script.ranges import adaptive_scans, with_ranges
from lara_tui.interpret.words.thermal import THERMAL_FUNCTIONS, THERMAL_TASK_OF, THERMAL_TASKS
from lara_tui.operations.analyse.curves import FEWEST_DISTANCES, FEWEST_VOLUMES
from lara_tui.operations.analyse.tables import CONVERGED_UNITS, from_the_cheapest
from lara_tui.operations.registry import parameters, tasks
from lara_tui.operations.values import checked, checked_override

AT_MINIMUM = "at_minimum"
"""A step with this setting is at the lattice constant or distance that the one before finds."""
ORDER = "order"
"""A setting: `ascending` or `descending`. "order count" and the like say which members stay."""
OF_THE_CHOSEN = "of the chosen"
"""A hint: what a follow-up asks for is of the members that the study before picks."""
STATES = ("charge", "multiplicity")
PLACING = ("boundary", "cell", "lattice_constant")
SCALES = ("lattice_constant", "strain")

_METHOD = (
    *("functional", "hgrid", "crmult", "frmult"),
    *("pseudopotential", "dispersion", "solvent", "linear_scaling"),
)
_OF_THE_SAME_SYSTEMS = ("kpoints", "smearing", *PLACING)
_LENGTHS = ("distance", "strain")
_AS_BEFORE = "As in the step before."


def tidied(step: Outline, before: Outline | None) -> Outline:
    """With only what was given, each value checked, and each system in its own state."""
    step = _for_its_systems(_as_thermal(step))
    if step.recipe not in tasks():
        titles = (known.title.lower() for known in tasks().values())
        raise Unanswered("What should be computed?", *titles, about="task")
    systems = step.systems
    if before and not systems:
        same_task = step.recipe == before.recipe
        systems = tuple(
            s if same_task else s.replace(coefficient=0, fragment=()) for s in before.systems
        )
    if not systems:
        raise Unanswered("Which molecule, crystal or structure file?", about="system")
    step = step.replace(
        settings={name: _checked(s, step) for name, s in step.settings.items() if s.is_given},
        scans=tuple(_checked_scan(scan, step) for scan in step.scans),
        systems=tuple(_checked_system(system, step) for system in systems),
    )
    for name in STATES:
        step = _moved_to_systems(step, name)
    return with_ranges(step)


def _as_thermal(step: Outline) -> Outline:
    """A reaction with the property "enthalpy" is the task of that name."""
    process, function = THERMAL_TASKS.get(step.recipe, (step.recipe, ""))
    asked = step.value("properties")
    if isinstance(asked, list) and asked and asked[-1] in THERMAL_FUNCTIONS:
        function = asked[-1]
        step = step.replace(settings={n: s for n, s in step.settings.items() if n != "properties"})
    if function in ("", "zero_point_energy"):
        return step
    if any(system.coefficient for system in step.systems):
        process = "reaction"
    elif process in ("single_point", "optimisation", "structure", "frequencies"):
        process = ""
    if not (task := THERMAL_TASK_OF.get((process, function))):
        text = f"LARA has no {function} for this {process}. Can you write it as A + B -> C?"
        raise Unanswered(text.replace("_", " "), about="task")
    return step.replace(recipe=task)


def _for_its_systems(step: Outline) -> Outline:
    """The same words ask for another operation of a crystal, or of a slab that LARA builds."""
    in_bulk = step.systems and all(_is_a_crystal(system) for system in step.systems)
    adsorbed = (any(b.operation == "add_adsorbate" for b in s.builds) for s in step.systems)
    if step.recipe == "binding" and step.systems and all(adsorbed) and not step.values("distance"):
        return step.replace(recipe="adsorption_energy")
    if step.recipe == "band_gap" and step.systems and not in_bulk:
        gap = Setting(name="properties", value=["gap"], origin="stated")
        return step.replace(recipe="single_point").with_settings(gap)
    return step


def with_band_gaps(steps: list[Outline]) -> Iterator[Outline]:
    """A crystal's gap is a step of its own: from the bands along a path, and not from the mesh."""
    for step in steps:
        asked = step.settings.get("properties") if step.recipe == "single_point" else None
        in_bulk = step.systems and all(map(_is_a_crystal, step.systems))
        if not (in_bulk and asked and "gap" in asked.value) or "homo" in asked.words.lower():
            yield step
            continue
        left = {"properties"}
        if others := [name for name in asked.value if name != "gap"]:
            yield step.with_settings(asked.replace(value=others))
            left.add("broadening")  # of the density of states
        own = {name: setting for name, setting in step.settings.items() if name not in left}
        yield step.replace(recipe="band_gap", settings=own)


def _is_a_crystal(system: System) -> bool:
    """A file with a cell may hold a molecule in a box."""
    boundary = system.structure.boundary
    return not system.loading and (boundary == "periodic" if system.builds else boundary != "free")


def picks(step: Outline) -> bool:
    return any(name.startswith(ORDER) for name in step.settings)


def hands_on_answer(step: Outline) -> bool:
    """The next step is of the members that it picks, or of the crystal that it relaxes."""
    return picks(step) or step.recipe == "relax_cell"


def _canonical(name: str, value: Any, step: Outline) -> Any:
    if name.startswith(OVERRIDE_PREFIX):
        return checked_override(name, value)
    if name == "properties" and isinstance(value, list):  # the geometry is an operation of its own
        return [
            each if each == "geometry" else checked(parameters()[name], each)[0] for each in value
        ]
    parameter = (parameters() | tasks()[step.recipe].parameters).get(name)
    return checked(parameter, value) if parameter else value


def _checked(setting: Setting, step: Outline) -> Setting:
    return setting.replace(value=_canonical(setting.name, setting.value, step))


def _checked_scan(scan: Scan, step: Outline) -> Scan:
    values = (_canonical(scan.parameter, value, step) for value in scan.values)
    return scan.replace(values=tuple({repr(value): value for value in values}.values()))


def _checked_system(system: System, step: Outline) -> System:
    atoms = set(system.fragment)
    if atoms and not atoms < set(range(len(system.structure.symbols))):
        raise Unanswered(f"Which part of {system.label} is the fragment?", about="fragment")
    states = {name: getattr(system, name) for name in STATES}
    given = {name: _checked(s, step) if s and s.is_given else None for name, s in states.items()}
    return system.replace(fragment=tuple(sorted(atoms)), **given)


def is_joint(step: Outline) -> bool:
    """Its systems make one answer together, instead of being compared."""
    arguments = tasks()[step.recipe].arguments
    return "systems" in arguments.values() or "final" in arguments


def _moved_to_systems(step: Outline, name: str) -> Outline:
    """A charge or spin that was stated for the whole step holds for each of its systems."""
    if not (name in step.settings or step.scan(name)):
        return step
    if is_joint(step):
        raise Unanswered(f"Which species of the reaction has that {name}?", about=name)
    for own in (getattr(system, name) for system in step.systems):
        if own and step.values(name) != (own.value,):
            raise Unanswered(f"Two values of the {name} are given. Which is meant?", about=name)
    if step.scan(name):
        return step
    systems = tuple(system.replace(**{name: step.settings[name]}) for system in step.systems)
    rest = {key: setting for key, setting in step.settings.items() if key != name}
    return step.replace(systems=systems, settings=rest)


def relaxes(step: Outline) -> bool:
    by_default = tasks()[step.recipe].defaults.get("relax") or step.recipe == "optimisation"
    return bool(step.value("relax", by_default))


def curve_of(step: Outline) -> Scan | None:
    """The scan along which the energy has a minimum worth locating."""
    bulk = all(system.structure.boundary == "periodic" for system in step.systems)
    for scan in step.scans if not adaptive_scans(step) else ():
        if scan.parameter == "distance" and len(scan.values) >= FEWEST_DISTANCES:
            return scan
        if scan.parameter in SCALES and bulk and len(scan.values) >= FEWEST_VOLUMES:
            return scan
    return None


def is_an_angle_scan(build: Build) -> bool:
    return any(isinstance(build.arguments.get(name), list) for name in ("angle", "dihedral"))


def has_minimum(step: Outline) -> bool:
    return step.recipe == "equation_of_state" or any(map(step.scan, ("distance", *SCALES)))


def hands_on_geometry(before: Outline, after: Outline) -> bool:
    """The later step starts from the one geometry to which the earlier relaxed each system."""
    shared = {s.structure for s in before.systems} & {s.structure for s in after.systems}
    alike = all(before.values(name) == after.values(name) for name in PLACING)
    return bool(relaxes(before) and not before.scans and shared and alike)


def converged_before(step: Outline, before: Outline) -> list[str]:
    """The settings that take the value at which the step before stops."""
    only_converges = len(before.systems) == 1 and len(adaptive_scans(before)) == len(before.scans)
    names = [scan.parameter for scan in before.scans if scan.parameter != "kpoints"]
    return [name for name in names if only_converges and not step.values(name)]


def inheriting(step: Outline, before: Outline | None) -> Outline:
    """With what it takes from the step before, which has been through this too."""
    if step.values("distance") and tasks()[step.recipe].defaults.get("relax"):
        step = _derive(step, "relax", False, "The distance is given, and relaxing would change it.")
    if before is None:
        return step
    same = {s.structure for s in step.systems} <= {s.structure for s in before.systems}
    flowing = converged_before(step, before)
    step = _copy(step, before, (*_METHOD, *(_OF_THE_SAME_SYSTEMS if same else ())))
    for scan in before.scans:
        name = scan.parameter
        if name in CONVERGED_UNITS and name not in flowing and (same or name != "kpoints"):
            finest = from_the_cheapest(name, list(scan.values))[-1]
            step = _derive(step, name, finest, "The finest of the step before.")
    if same and not hands_on_answer(before):
        step = _with_earlier_geometry(step, before)
    if any(map(step.scan, STATES)):
        return step
    return step.replace(systems=tuple(_in_earlier_state(s, before) for s in step.systems))


def _derive(step: Outline, name: str, value: Any, reason: str) -> Outline:
    if step.values(name):
        return step
    return step.with_settings(Setting(name=name, value=value, origin="derived", reason=reason))


def _copy(step: Outline, before: Outline, names: tuple[str, ...]) -> Outline:
    for name in names:
        if name in before.settings:
            step = _derive(step, name, before.value(name), _AS_BEFORE)
    return step


def _with_earlier_geometry(step: Outline, before: Outline) -> Outline:
    if hands_on_geometry(before, step):
        return step
    if relaxes(before):
        step = _derive(step, "relax", True, "The step before gives several geometries.")
    constant = step.settings.get("lattice_constant")
    own = (constant and constant.is_given) or any(map(step.values, _LENGTHS))
    own = bool(own or step.scan("lattice_constant") or step.recipe == "equation_of_state")
    finds_its_own = before.scan("distance") and relaxes(step)
    if AT_MINIMUM in step.settings or (has_minimum(before) and not own and not finds_its_own):
        kept = {n: s for n, s in step.settings.items() if n not in (*_LENGTHS, "lattice_constant")}
        return _derive(step.replace(settings=kept), AT_MINIMUM, "earlier", _AS_BEFORE)
    if own:
        return step
    return _copy(step, before, (*_LENGTHS, *(("atoms",) if "distance" in before.settings else ())))


def _in_earlier_state(system: System, before: Outline) -> System:
    """A system keeps its charge and spin, unless this step has chosen its own."""
    earlier = [s for s in before.systems if s.structure == system.structure]
    if len(earlier) != 1 or system.charge or system.multiplicity:
        return system
    return system.replace(charge=earlier[0].charge, multiplicity=earlier[0].multiplicity)
