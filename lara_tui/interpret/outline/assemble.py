"""Builds a study from a reading, on top of the study before it."""

from dataclasses import replace
from pathlib import Path

from lara_tui.domain.outline import Outline
from lara_tui.domain.parameters import OVERRIDE_PREFIX
from lara_tui.interpret.outline.removals import steps_kept
from lara_tui.interpret.outline.settings import (
    METHOD,
    SYSTEM,
    implied,
    with_fact,
    without,
)
from lara_tui.interpret.outline.step import REPORTING, step_from
from lara_tui.interpret.outline.tasks import Task, is_participle, split, task_of
from lara_tui.interpret.rules.orbitals import names_only_orbitals
from lara_tui.interpret.rules.reading import Doubt, Fact, Reading
from lara_tui.interpret.script.ranges import is_filled
from lara_tui.interpret.script.steps import (
    AT_MINIMUM,
    OF_THE_CHOSEN,
    ORDER,
    STATES,
    has_minimum,
    picks,
)
from lara_tui.interpret.script.translate import chained
from lara_tui.interpret.words.patterns import occurs
from lara_tui.operations.registry import tasks
from lara_tui.operations.settings import SETTINGS

EMPTY = Outline(recipe="", systems=())


def assemble(reading: Reading, base: Outline, folder: Path, slot: float | None = None) -> Outline:
    """The result may still lack a recipe or a system. With `slot`, named systems are added."""
    reading.facts += implied(reading)
    solids = [fact for fact in reading.wanted if fact.value == "equation_of_state"]
    if solids and len(reading.mentions) == 1:  # then its other steps are of the crystal too
        reading.hints.append(replace(solids[0], name="crystal"))
    if base.recipe and base.steps()[-1].recipe == "orbital_cube" and names_only_orbitals(reading):
        reading.wanted, reading.parts = [], None
    parts = split(reading)
    earlier = [_as_given(step) for step in steps_kept(reading, base.steps())]
    adding = reading.has("follow", "add") or (reading.tokens and "then" in reading.tokens[0])
    if reading.stated(AT_MINIMUM) and has_minimum(earlier[-1]) and not reading.mentions:
        start = earlier[-1].replace(recipe="", scans=())
        steps = earlier + [step_from(part, start, folder, slot) for part in parts]
    elif not reading.wanted:
        steps = [step_from(_copy(parts[0]), step, folder, slot) for step in earlier]
    elif reading.hinted(OF_THE_CHOSEN):
        steps = [*earlier[:-1], *_for_the_chosen(parts, earlier[-1], folder)]
    elif earlier[-1].recipe == "optimisation" and _at_its_geometry(reading):
        for part in parts:
            part.wanted = [fact for fact in part.wanted if not is_participle(fact)]
        start = Outline(recipe="", systems=earlier[-1].systems)
        steps = earlier + [step_from(part, start, folder, slot) for part in parts if part.wanted]
    elif (
        base.recipe
        and (adding or _goes_on_with_a_choice(reading, earlier[-1]))
        and not _joins(task_of(parts[0]), earlier[-1])
    ):
        steps = earlier + [
            step_from(part, _beside(earlier[-1], part), folder, slot) for part in parts
        ]
    else:
        for part in () if reading.is_guessed else parts:
            part.facts += _shared(part, parts)
        steps = [step_from(part, earlier[0], folder, slot) for part in parts]
    return chained(_with_minima(reading, steps))


def _beside(last: Outline, part: Reading) -> Outline:
    """What an added quantity starts from: the same methods, and the arguments that it too takes."""
    task = task_of(part)
    known = (tasks().get(recipe) for recipe in (last.recipe, task.recipe))
    old, new = ({*each.parameters} if each else set() for each in known)
    new |= old & {"temperature", "pressure"} if task.properties else set()  # a thermal function
    for name in old - new - {*SETTINGS, *SYSTEM, "relax"}:
        last = without(last, name)
    kept = (old & new - {*SYSTEM}) | {"functional", "solvent", "dispersion"}
    scans = () if picks(last) else tuple(scan for scan in last.scans if scan.parameter in kept)
    return last.replace(recipe="", scans=scans)


def _for_the_chosen(parts: list[Reading], last: Outline, folder: Path) -> list[Outline]:
    """ "Take the most polar, and give its gap": the order is of the step before."""
    start = last
    for name in (name for name in last.settings if name.startswith(ORDER)):
        start = without(start, name)
    for fact in (fact for fact in parts[0].facts if fact.name.startswith(ORDER)):
        last = with_fact(last, fact)
    had = {last.recipe, *last.value("properties", ())}
    parts = [part for part in parts if not {fact.value for fact in part.wanted} <= had] or parts
    for part in parts:
        part.facts = [fact for fact in part.facts if not fact.name.startswith(ORDER)]
    start = without(start, "properties")
    return [last, *(step_from(part, _beside(start, part), folder, None) for part in parts)]


def _goes_on_with_a_choice(reading: Reading, last: Outline) -> bool:
    return picks(last) and reading.has("follow", "it") and not reading.mentions


def _with_minima(reading: Reading, steps: list[Outline]) -> list[Outline]:
    """A step at "the equilibrium lattice constant" needs one before it that finds that."""
    whole: list[Outline] = []
    for step in steps:
        wanted = step.settings.get(AT_MINIMUM)
        if wanted and not (whole and has_minimum(whole[-1])):
            if wanted.value == "cell" and step.recipe != "equation_of_state":
                method = {name: s for name, s in step.settings.items() if name in METHOD}
                whole.append(
                    Outline(recipe="equation_of_state", systems=step.systems, settings=method)
                )
            else:
                step = without(step, AT_MINIMUM)
            if wanted.value == "minimum":
                text = f"“{wanted.words}” has no scan before it. Should the geometry be relaxed?"
                reading.doubts.append(Doubt(text=text, options=("relax first",), about="relax"))
        whole.append(step)
    return whole


def _at_its_geometry(reading: Reading) -> bool:
    """What follows an optimisation, and must not relax again, is a step after it."""
    held = any(fact.value is False for fact in reading.stated("relax"))
    pointed = held and not reading.has("negation") and not reading.has("word", "instead")
    pointed = pointed or any(map(is_participle, reading.wanted))
    asked = any(fact.value != "optimisation" for fact in reading.wanted)
    return pointed and asked and not reading.mentions


def _copy(part: Reading) -> Reading:
    return replace(part, facts=list(part.facts))


def _as_given(step: Outline) -> Outline:
    """Less what completing it will work out again. A scan that was asked for always stays."""
    given = {name: setting for name, setting in step.settings.items() if setting.is_given}
    scans = tuple(scan for scan in step.scans if scan.words or not is_filled(scan))
    return step.replace(settings=given, scans=scans, then=None)


def _joins(task: Task, step: Outline) -> bool:
    same = task.recipe == step.recipe or task.recipe == "optimisation"
    return same or (task.recipe in REPORTING and step.recipe in REPORTING)


def _shared(part: Reading, parts: list[Reading]) -> list[Fact]:
    """The method that another step states, where this one is silent; and the system's state."""
    recipe = tasks().get(task_of(part).recipe)
    method = METHOD if not recipe or recipe.calculates else ()
    facts: list[Fact] = []
    for other in parts:
        shared = {*method, *(SYSTEM if other.mentions == part.mentions else ())}
        if other.stated("tolerance") and other is not part:  # its scans end in one value
            shared -= {fact.name for fact in other.facts if fact.scan}
        if _follows(other, part):
            shared -= set(STATES)
        shared -= {fact.name for fact in (*part.facts, *facts)} | {"atoms"}
        facts += [
            fact
            for fact in other.facts
            if (fact.name in shared and not (fact.scan and fact.name in SYSTEM))
            or (method and other is not part and fact.name.startswith(f"{OVERRIDE_PREFIX}dft"))
        ]
    return facts


def _follows(later: Reading, earlier: Reading) -> bool:
    """With "then" between them, so that the later one's charge is not the earlier's."""
    if not (later.wanted and earlier.wanted):
        return False
    return occurs("then", later.between(earlier.wanted[0].start, later.wanted[0].start))
