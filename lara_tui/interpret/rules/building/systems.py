"""The built systems of an outline: made from a mention, or amended by a follow-up."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import product
from pathlib import Path

from lara_tui.domain.errors import LaraError
from lara_tui.domain.outline import Build, Outline, System
from lara_tui.domain.question import Unanswered
from lara_tui.domain.study import Study
from lara_tui.interpret.outline.settings import merged, setting_of
from lara_tui.interpret.outline.sources import is_users_own
from lara_tui.interpret.rules.building.rules import BUILD
from lara_tui.interpret.rules.building.undoing import UNDO, undone
from lara_tui.interpret.rules.reading import Doubt, Fact, Mention, Reading
from lara_tui.interpret.script.steps import STATES, is_an_angle_scan, relaxes
from lara_tui.interpret.script.systems import systems_code
from lara_tui.interpret.script.text import Script, Values
from lara_tui.interpret.words.patterns import occurs
from lara_tui.operations.planned import PlannedSystem
from lara_tui.operations.registry import operations
from lara_tui.study.resolve import resolve

_FIRST = ("surface", "supercell", "vacancy", "substitute", "add_adsorbate")
"""In this order, however the request puts them."""
_ONCE = ("surface", "supercell", "add_adsorbate", "dimer", "conformers")
_ON_ONE_ATOM = ("protonate", "deprotonate", "remove_atom", "add_atom", "vacancy", "fix_atoms")
_WHERE = {"element", "atom", "atoms"}
_LENGTHS = ("set_angle", "set_dihedral", "dimer")
_COMPARED = "sweep:compare follow:it? 'with|'to? 'the|'a|'an? $"
_ADDED = "follow:add 'with|'for|'try|'do|'the|'a? claim:built / claim:built follow:add (mark / $)"
_LISTABLE = ("site", "adsorbate", "angle", "dihedral", "distance", "height", "vacuum")
_OF_THE_SHAPE = {"miller", "size", "layers"}
"""With another value of one of these, it is another system."""


def built_from(
    part: Reading,
    mention: Mention,
    material: System,
    stated: list[Fact],
    earlier: Sequence[System],
    folder: Path,
) -> System:
    """`stated` are the product's charge and spin. "Now on Pd(111)" keeps the rest of a slab."""
    said = sorted(mention.builds, key=_rank)
    before = earlier[0].builds if len(earlier) == 1 else ()
    is_new_face = said[0].operation == "surface" and not any("size" in b.arguments for b in said)
    kept = before if is_new_face and before and before[0].operation == "surface" else ()
    if any(word in said[0].words.lower() for word in ("clean", "bare")):
        kept = tuple(build for build in kept if build.operation != "add_adsorbate")
    builds, unplaced = _amended(part, kept, said)
    _ask_about(part, unplaced, material.label)
    by_name = ([fact for fact in stated if fact.name == name] for name in STATES)
    facts = (merged(part, own) for own in by_name if own)
    states = {fact.name: setting_of(fact) for fact in facts if fact}
    return _product(material, builds, folder).replace(coefficient=mention.coefficient, **states)


def with_follow_up(part: Reading, study: Outline, folder: Path) -> Outline:
    """With the building phrases that name no system of their own."""
    said = sorted((hint.value for hint in part.hinted(BUILD)), key=_rank)
    if not said:
        return study
    faces = [build for build in said if "miller" in build.arguments]
    ways = [[b for b in said if b is face or b not in faces] for face in faces] or [said]
    systems: list[System] = []
    unplaced = said
    for way, system in product(ways, study.systems):
        builds, rest = _amended(part, system.builds, way)
        unplaced = [build for build in unplaced if build in rest or build not in way]
        made = system if builds == system.builds else _again(system, builds, folder)
        systems += [made] * (not faces or all(_differs(made, each) for each in systems))
    _ask_about(part, unplaced, study.systems[0].label if systems else "this study")
    lead = [token.unused() for token in part.between(0, part.hinted(BUILD)[0].start)]
    is_listed = any(name in _LISTABLE for build in said for name in build.arguments)
    is_added = occurs(_ADDED, [token.unused() for token in part.tokens])
    is_added |= part.is_guessed and part.has("follow", "add")
    undoes = any(build.operation == UNDO for build in said)
    is_added |= bool(faces or undoes) and part.has("sweep", "compare")
    is_beside = is_added and (undoes or _reshapes(said, study))
    if (is_beside or occurs(_COMPARED, lead)) and not is_listed:
        systems = [*study.systems, *(each for each in systems if each not in study.systems)]
    return study.replace(systems=tuple(systems))


def _differs(first: System, second: System) -> bool:
    return (first.material, first.label) != (second.material, second.label)


def _reshapes(said: Sequence[Build], study: Outline) -> bool:
    """It gives another value where the study has one."""
    before = {name for s in study.systems for build in s.builds for name in build.arguments}
    before |= {"layers"} if "size" in before else set()
    return any(build.arguments.keys() & before & _OF_THE_SHAPE for build in said)


def _again(system: System, builds: tuple[Build, ...], folder: Path) -> System:
    """A stated charge or spin stays with the atoms that it was stated for."""
    states = {name: getattr(system, name) for name in STATES}
    if [build.operation for build in builds] == [build.operation for build in system.builds]:
        assert system.material
        made = _product(system.material, builds, folder).replace(**states)
    elif system.material is None:
        made = _product(system.replace(coefficient=0, fragment=()), builds, folder)
    else:
        given = {name: state.value for name, state in states.items() if state and state.is_given}
        takers = [b for b in system.builds if b in builds and _takes(b, dict.fromkeys(STATES))]
        builds = tuple(_with(b, given) if b in takers[-1:] else b for b in builds)
        own = {name: states[name] for name in given if not _has_state(system.builds)}
        made = _product(system.material.replace(**own), builds, folder)
    return made.replace(coefficient=system.coefficient)


def _has_state(builds: Sequence[Build]) -> bool:
    return any(_takes(build, dict.fromkeys(STATES)) for build in builds)


def _rank(build: Build) -> int:
    order = (*_FIRST, "other", "dimer", "fix_atoms", "")
    return order.index(build.operation if build.operation in order else "other")


def _takes(build: Build, arguments: dict[str, object]) -> bool:
    return arguments.keys() <= operations()[build.operation].arguments.keys()


def _with(build: Build, arguments: dict[str, object]) -> Build:
    return build.replace(arguments=build.arguments | arguments)


def _amended(
    part: Reading, before: Sequence[Build], said: Sequence[Build]
) -> tuple[tuple[Build, ...], list[Build]]:
    """The builders with these phrases worked in, and the phrases that have no place."""
    builds, unplaced, seen = list(before), [], dict[tuple[int, str], object]()
    replacing = part.continuing and part.is_guessed and not part.has("follow", "add")
    if part.has("word", "instead"):  # on another atom, and not on both
        moved = {new.operation for new in said if new.arguments.keys() & _WHERE} & {*_ON_ONE_ATOM}
        builds = [build for build in builds if build.operation not in moved]
    for new in said:
        names = [build.operation for build in builds]
        if new.operation == "fix_atoms" and "layers" in new.arguments and "surface" in names:
            new = new.replace(operation="", arguments={"fixed_layers": new.arguments["layers"]})
        if new.operation == UNDO:
            is_fresh = any(build.operation == new.arguments[UNDO] for build in said)
            builds = builds if is_fresh else undone(builds, new.arguments[UNDO])
        elif (place := _place(builds, new, replacing=replacing)) is not None:
            twice = (
                seen.setdefault((place, name), value) != value
                for name, value in new.arguments.items()
            )
            if any(twice):
                unplaced.append(new)
            else:
                builds[place] = _changed(part, builds[place], new)
        elif new.operation:
            later = _FIRST[_FIRST.index(new.operation) + 1 :] if new.operation in _FIRST else ()
            place = next((n for n, name in enumerate(names) if name in later), len(builds))
            builds.insert(place, new)
            seen |= {(place, name): value for name, value in new.arguments.items()}
            if len(size := new.arguments.get("size", ())) == 3:
                seen[place, "layers"] = size[2]
        else:
            unplaced.append(new)
    return tuple(builds), unplaced


def _place(builds: list[Build], new: Build, *, replacing: bool) -> int | None:
    """Of the builder that the phrase amends. If `replacing`, a dopant takes another's place."""
    for place, old in reversed(list(enumerate(builds))):
        same_atoms = all(
            new.arguments.get(name) in (None, old.arguments.get(name))
            for name in ("elements", "atoms")
        )
        again = new.operation in _ONCE or (new.operation in _LENGTHS and same_atoms)
        again = again or (replacing and new.operation == "substitute")
        is_held = old.operation == "fix_atoms" and not new.operation
        if (again and old.operation == new.operation) or (
            not (new.operation or is_held) and _takes(old, new.arguments)
        ):
            return place
    return None


def _changed(part: Reading, old: Build, new: Build) -> Build:
    arguments = dict(old.arguments)
    size = arguments.get("size", ())
    if old.operation == "surface" and size[2:]:  # so that either can change alone
        arguments |= {"size": size[:2], "layers": size[2]}
    if len(new.arguments.get("size", ())) == 3:
        arguments.pop("layers", None)
    if new.arguments.get("element", "") == arguments.get("new"):  # "Al in place of the B"
        new = new.replace(arguments={n: v for n, v in new.arguments.items() if n != "element"})
    if "adsorbate" in new.arguments:
        arguments.pop("down", None)
    extends = part.continuing and (part.has("sweep", "compare") or part.has("follow", "add"))
    for name, value in new.arguments.items():
        both = [arguments.get(name, value), value]
        if extends and name in _LISTABLE and "all" not in both:
            items = (item for each in both for item in (each if isinstance(each, list) else [each]))
            first, *more = dict.fromkeys(items)
            value = [first, *more] if more else first
        arguments[name] = value
    return old.replace(arguments=arguments, words=f"{old.words}, {new.words}")


def _ask_about(part: Reading, unplaced: list[Build], label: str) -> None:
    for build in unplaced:
        text = f"“{build.words}” does not fit {label}, or what else is said of it. What is meant?"
        part.doubts.append(Doubt(text=text, quote=build.words, about="system"))


def _product(material: System, builds: tuple[Build, ...], folder: Path) -> System:
    """Of a list, the first member. If a builder has a question, what it was given."""
    if not builds:
        return material
    system = System(
        label=material.label, structure=material.structure, material=material, builds=builds
    )
    script = Script()
    with suppress(LaraError, Unanswered):  # planning the study says why
        code = systems_code(Values(script, Outline(recipe="", systems=())), (system,))
        text = "\n".join([*script.lines, f'report(measure({code}, "atom_count"))'])
        done = resolve(Study(script=text, folders=(str(folder),), structures=script.structures))
        for node in (node for node in done.graph.nodes if node.operation != "molecule"):
            made = next(iter(done.values.get(node, {}).values()), None)
            if isinstance(made, PlannedSystem):
                own = {"label": made.label, "structure": made.structure, "source": made.source}
                system = system.replace(**own)
    return system


def as_radicals(part: Reading, study: Outline, folder: Path) -> Outline | None:
    """The energy of one bond is that of the reaction that breaks it."""
    hints = part.hinted("elements")
    if len(hints) != 1 or len(hints[0].values) != 2 or study.systems[1:] or study.scans:
        return None
    (whole,), (hint,) = study.systems, hints
    if len(whole.structure.symbols) < 3:
        return None
    cut = Build(operation="break_bond", arguments={"elements": "-".join(hint.values)})
    sides = (_with(cut.replace(words=hint.words), {"side": side}) for side in (1, 2))
    pieces = (_product(whole, (side,), folder).replace(coefficient=1) for side in sides)
    relax = setting_of(replace(hint, name="relax", values=(True,)))
    relax = relax.replace(reason="A bond's energy is between relaxed radicals.")
    systems = (whole.replace(coefficient=-1), *pieces)
    settings = {"relax": relax} | study.settings
    return study.replace(recipe="reaction", systems=systems, settings=settings)


def check_builds(reading: Reading, before: Outline, study: Outline) -> None:
    """Asks where the study may not keep what was built."""
    is_new = reading.wanted or reading.hinted(BUILD) or reading.mentions
    for step in (s for s in study.steps() if is_new and relaxes(s) and "hold" not in s.settings):
        builds = (b for s in step.systems for b in s.builds if b.operation in _LENGTHS)
        for build in (each for each in builds if not is_an_angle_scan(each)):
            text = f"Relaxing will change “{build.words}”, unless it is held. What is meant?"
            options = ("hold it",) * (build.operation != "dimer")
            options += ("single point", "ignore it and relax from there")
            doubt = Doubt(text=text, quote=build.words, options=options, about="task")
            reading.doubts.append(doubt)
    for system in (system for system in study.systems if system.material and is_new):
        first, cell = system.builds[0], system.material
        is_stock = cell and cell.structure.boundary != "free" and not is_users_own(cell)
        if is_stock and first.operation in ("vacancy", "substitute"):
            text = "The defect would be in every unit cell. In which supercell is it?"
            size = "2x2x2" if system.structure.boundary == "periodic" else "4x4"
            options = (f"a {size} supercell", "ignore it and use the unit cell")
            reading.doubts.append(Doubt(text=text, options=options, about="size"))
    built = [system for system in before.systems if system.builds]
    plain = [mention for mention in reading.mentions if not mention.builds]
    if built and plain and not reading.has("sweep", "compare") and before.recipe != "reaction":
        text = (
            f"Is “{plain[0].words}” meant as it is, or built like the {built[0].label}? "
            "Describe it in full, or answer “ignore it” to take it as it is."
        )
        reading.doubts.append(Doubt(text=text, quote=plain[0].words, about="system"))
