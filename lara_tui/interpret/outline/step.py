"""Makes one step of a study from one part of a reading, on top of an earlier step."""

from dataclasses import replace
from pathlib import Path

from lara_tui.domain.outline import Outline, System
from lara_tui.domain.setting import Setting
from lara_tui.interpret.outline.claims import atoms_of
from lara_tui.interpret.outline.removals import less_a_point, systems_kept
from lara_tui.interpret.outline.settings import (
    merged,
    resets,
    setting_of,
    with_fact,
    without,
)
from lara_tui.interpret.outline.systems import named_systems
from lara_tui.interpret.outline.tasks import Task, is_participle, task_of
from lara_tui.interpret.rules.building.systems import as_radicals, with_follow_up
from lara_tui.interpret.rules.orbitals import name_orbitals
from lara_tui.interpret.rules.parts import ask_about_edits, ask_about_solvents
from lara_tui.interpret.rules.reading import Doubt, Fact, Reading
from lara_tui.interpret.script.steps import (
    STATES,
)
from lara_tui.interpret.words.patterns import occurs
from lara_tui.operations.registry import tasks
from lara_tui.structures.geometry import components

_OF_THE_TASK = (
    "properties", "measures", "multiplicities", "fragment_charge", "displacement", "target",
)  # fmt: skip
_FREE_ENERGIES = {"entropy", "gibbs_energy"}
"""Of one bond, only a reaction has these as its answer."""
REPORTING = ("single_point", "optimisation", "structure")


def step_from(part: Reading, base: Outline, folder: Path, slot: float | None) -> Outline:
    task = task_of(part)
    study = _with_task(part, base, task)
    ask_about_edits(part, study.systems)
    ask_about_solvents(part, study)
    named = named_systems(part, study.recipe, folder, study.systems)
    if named is not None or systems_kept(part, study.systems):
        study = _with_systems(part, study, named or [], slot)
    elif dropped := next((fact for fact in part.excluded if fact.name == "system"), None):
        text = f"“{dropped.words}” leaves no system. Which one, or what is to be removed?"
        part.doubts.append(Doubt(text=text, quote=dropped.words, about="system"))
    study = _reversed(part, with_follow_up(part, study, folder))
    for name in resets(part):
        study = _cleared(study, name)
    for refused in part.excluded:
        study = less_a_point(part, study, refused)
    if not part.mentions and part.has("task", "optimisation"):  # "let the anion relax"
        made = ({"ionisation": 1, "electron_affinity": -1}.get(study.recipe),)
        part.facts = [f for f in part.facts if (f.name, f.values) != ("charge", made)]
    if study.recipe == "orbital_cube":
        name_orbitals(part)
    for name in dict.fromkeys(fact.name for fact in part.facts):
        if fact := merged(part, part.stated(name)):
            study = with_fact(_cleared(study, name), _for_study(part, study, base, fact))
    if any(hint.value == "au" for hint in part.hinted("fixed_unit")):
        geometric = study.recipe in ("structure", "optimisation")
        name, unit = ("length_unit", "bohr") if geometric else ("unit", "Ha")
        study = with_fact(study, replace(part.hinted("fixed_unit")[0], name=name, values=(unit,)))
    is_free = _FREE_ENERGIES & {*study.value("properties", ())}
    if study.recipe == "bond" and study.systems and is_free:
        study = as_radicals(part, study, folder) or study
    return _with_atoms(part, _with_recipe(part, study)) if study.systems else study


def _reversed(part: Reading, study: Outline) -> Outline:
    for hint in part.hinted("reverse")[:1]:
        if all(system.coefficient for system in study.systems):
            turned = (each.replace(coefficient=-each.coefficient) for each in study.systems)
            return study.replace(systems=tuple(sorted(turned, key=lambda s: s.coefficient > 0)))
        if study.recipe == "neb":
            return study.replace(systems=study.systems[::-1])
        text = f"“{hint.words}” needs a reaction, and the study has none. What is meant?"
        part.doubts.append(Doubt(text=text, about="any"))
    return study


def _cleared(study: Outline, name: str) -> Outline:
    empty = {"fragment": (), **dict.fromkeys(STATES)}
    if name in empty:
        systems = tuple(system.replace(**{name: empty[name]}) for system in study.systems)
        study = study.replace(systems=systems)
    return without(study, name)


def _for_study(part: Reading, study: Outline, base: Outline, fact: Fact) -> Fact:
    """What a statement means, given the system and the study before it."""
    solid = any(system.structure.boundary == "periodic" for system in study.systems)
    if fact.name == "distance" and solid and not fact.words[:1].isalpha():
        fact = replace(fact, name="lattice_constant")
    if fact.name == "cell" and solid and [len(each) for each in fact.values] == [1]:
        fact = replace(fact, name="lattice_constant", values=tuple(fact.value))
    if fact.name == "solvent" and study.recipe == "solvation" and len(fact.values) > 1:
        values = tuple(value for value in fact.values if value != "none")
        fact = replace(fact, values=values, scan=len(values) > 1)
    out = [each.value for each in part.excluded if each.name == fact.name]
    before = [v for v in part.before.get(fact.name, ()) if v not in (*fact.values, *out)]
    is_a_list = bool(base.scan(fact.name)) or (part.is_guessed and not part.mentions)
    is_a_list |= fact.name == "functional" and not part.has("word", "use")
    is_first = fact.name == min(part.facts, key=lambda each: each.start).name
    extends = _compares(part) and len(fact.values) == 1 and is_first
    extends |= is_a_list and (_is_added(part, fact) or bool(out and base.scan(fact.name)))
    if extends and before and "unit" not in fact.name:
        fact = replace(fact, values=(*before, *fact.values), scan=True)
    return fact


def _is_added(part: Reading, fact: Fact) -> bool:
    """In "now LDA, and add LiH" it is the system that is added."""
    cues = [t.start for t in part.tokens if t.senses.get("follow") == "add" and not t.background]
    return any(
        all(abs(cue - fact.start) < abs(cue - each.start) for each in part.mentions) for cue in cues
    )


def _compares(part: Reading) -> bool:
    """ "Both with B3LYP" only counts the systems."""
    cues = (token for token in part.tokens if token.senses.get("sweep") == "compare")
    return any(cue.text.lower() != "both" and not cue.background for cue in cues)


def _with_task(part: Reading, base: Outline, task: Task) -> Outline:
    study = base
    refused = {fact.value for fact in part.excluded if fact.name == "wanted"}
    if kept := [name for name in base.value("properties", ()) if name not in refused]:
        study = study.with_settings(base.settings["properties"].replace(value=kept))
    if not task.recipe:
        return _unrelaxed(study) if any(f.value is False for f in part.stated("relax")) else study
    task = task if part.mentions else _follow_up_task(base, task, part)
    if task.recipe != base.recipe:
        for name in _OF_THE_TASK:
            study = without(study, name)
        study = study.replace(
            scans=tuple(s for s in study.scans if s.words or s.origin == "stated")
        )
    if task.recipe not in (base.recipe, "binding", "structure", "bond"):
        study = _cleared(study, "fragment")
    if task.recipe == "optimisation":
        study = without(study, "relax")
    if task.properties or task.measures:
        study = _reporting(part, study, "properties", task.properties)
        study = _reporting(part, study, "measures", task.measures)
    if task.relax:
        study = study.with_settings(_flag(task.relax))
    return study.replace(recipe=task.recipe)


def _unrelaxed(study: Outline) -> Outline:
    """What was read after an optimisation is now read without it."""
    read = [name for name in study.value("properties", ()) if name != "geometry"]
    if study.recipe != "optimisation" or not read:
        return study
    study = without(study, "measures").replace(recipe="single_point")
    return study.with_settings(study.settings["properties"].replace(value=read))


def _follow_up_task(base: Outline, task: Task, part: Reading) -> Task:
    """ "Relax it first" keeps the recipe, and what follows an optimisation keeps its geometry."""
    said = part.wanted[0]
    only_relax = task == Task("optimisation") or (
        task.recipe in ("optimisation", "structure") and part.has("ordinal", "1")
    )
    only_geometry = all(fact.value == "geometry" for fact in task.properties)
    if is_participle(said) and only_geometry and base.recipe == "single_point":
        return Task(base.recipe, relax=said)  # "now on the relaxed structure"
    if only_relax and base.recipe not in ("", "structure", "optimisation"):
        is_energy = base.recipe == "single_point" and {*base.value("properties", ())} <= {"energy"}
        plain = is_energy and not part.has("ordinal", "1")
        return task if plain else Task(base.recipe, relax=said)
    held = any(fact.value is False for fact in part.stated("relax"))
    if base.recipe != "optimisation" or held or part.has("task", "single_point"):
        return task
    if task.recipe in REPORTING:
        return replace(task, recipe="optimisation")
    relax = task.relax or replace(said, words="optimise")
    return task if task.recipe == "equation_of_state" else replace(task, relax=relax)


def _reporting(part: Reading, study: Outline, name: str, facts: tuple[Fact, ...]) -> Outline:
    """What is asked for replaces what was, unless it is asked for as well."""
    earlier = part.before.get(name) if part.has("follow", "add") else None
    values = list(dict.fromkeys([*(earlier[0] if earlier else ()), *(f.value for f in facts)]))
    words = ", ".join(fact.words for fact in facts)
    setting = Setting(name=name, value=values, origin="stated", words=words)
    return study.with_settings(setting) if values else without(study, name)


def _flag(fact: Fact) -> Setting:
    return setting_of(replace(fact, name="relax", values=(True,)))


def _with_systems(
    part: Reading, study: Outline, named: list[System], slot: float | None
) -> Outline:
    earlier = study.systems
    if slot is not None:
        named = [system.replace(coefficient=system.coefficient or slot) for system in named]
        return study.replace(
            systems=(*earlier, *named) if study.recipe != "reaction" or slot else tuple(named)
        )
    if others := systems_kept(part, earlier):
        return study.replace(systems=(*others, *named))
    alongside = part.has("follow", "add") or (_compares(part) and len(named) == 1)
    # "And Cl2." adds a system, and "And Cl2?" asks the same of another.
    alongside |= occurs("^ joint:and used+ mark* $", part.tokens) and not (
        part.facts or "?" in part.text
    )
    labels = {system.label for system in earlier}
    if alongside and not part.wanted and (new := [s for s in named if s.label not in labels]):
        return study.replace(systems=(*earlier, *new))
    if len(earlier) == 1:
        named = [_inheriting(system, earlier[0]) for system in named]
    if named and earlier and named[0].structure.formula != earlier[0].structure.formula:
        study = without(study, "atoms")
    return study.replace(systems=tuple(named))


def _inheriting(system: System, earlier: System) -> System:
    """A stated charge or spin outlives a change of system, unless it was part of the name."""
    for name in STATES:
        state = getattr(earlier, name)
        if getattr(system, name) is None and state and state.is_given and not state.reason:
            system = system.replace(**{name: state})
    return system


def _with_recipe(part: Reading, study: Outline) -> Outline:
    if study.recipe != "bond":
        return study.replace(recipe=study.recipe or "single_point")
    system = study.systems[0]
    if system.fragment or len(components(system.structure)) > 1:
        return study.replace(recipe="binding")
    if study.scan("distance"):
        return study.replace(recipe="single_point")
    if any(len(other.structure.symbols) != 2 for other in study.systems):
        return study
    return study.replace(recipe="atomization")


def _with_atoms(part: Reading, study: Outline) -> Outline:
    """Atom numbers are the fragment of a binding energy, and otherwise what is measured."""
    system = study.systems[0]
    count = len(system.structure.symbols)
    for hint in part.hinted("last_atoms"):
        atoms = list(range(max(count - hint.value, 0) + 1, count + 1))
        study = with_fact(study, replace(hint, name="atoms", values=(atoms,)))
    if study.recipe == "binding":
        if "atoms" in study.settings and not (study.values("distance") and system.fragment):
            fragment = tuple(atom - 1 for atom in study.value("atoms"))
            systems = tuple(other.replace(fragment=fragment) for other in study.systems)
            study = without(study, "atoms").replace(systems=systems)
        elif count == 2 and len(components(system.structure)) == 1 and "dimer" not in system.label:
            part.notes.append(f"The binding energy of {system.label} is its atomization energy.")
            study = study.replace(
                recipe="single_point" if study.scan("distance") else "atomization"
            )
    hints = part.hinted("elements") if study.recipe != "reaction" else []
    if hints and "elements" in tasks()[study.recipe].parameters and "atoms" not in study.settings:
        said = (bond for fact in part.stated("elements") for bond in fact.values)
        bonds = tuple(dict.fromkeys([*said, *("-".join(hint.values) for hint in hints)]))
        return with_fact(study, replace(hints[0], values=bonds, scan=len(bonds) > 1))
    chosen = [atoms_of(part, other, hint) for hint in hints for other in study.systems]
    measured = study.scan("distance") or {"distance", "measures"} & study.settings.keys()
    if measured and len(chosen) == 1 and chosen[0] and count > 2:
        if len(study.value("measures", ())) < 2:
            study = with_fact(
                study, replace(hints[0], name="atoms", values=(chosen[0],), scan=False)
            )
    elif hints and count > 2 and study.recipe == "atomization":
        text = f"“{hints[0].words}” is one bond. To break it alone, write the reaction."
        part.doubts.append(Doubt(text=text, quote=hints[0].words, about="task"))
    return study
