"""What is left of a study when a follow-up takes out a step, a system or a value."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from lara_tui.domain.errors import LaraError
from lara_tui.domain.outline import Outline, System
from lara_tui.interpret.outline.settings import with_fact
from lara_tui.interpret.outline.sources import formula_of
from lara_tui.interpret.rules.reading import Doubt, Fact, Reading
from lara_tui.structures.crystals import crystal


def steps_kept(reading: Reading, steps: Sequence[Outline]) -> Sequence[Outline]:
    """Less those whose whole answer the request takes out."""
    refused = {fact.value for fact in reading.excluded if fact.name == "wanted"}
    refused |= {"band_gap"} if "gap" in refused else set()
    kept = [step for step in steps if not {*step.value("properties", [step.recipe])} <= refused]
    if not (kept or reading.wanted):
        text = "That leaves nothing to compute. What should be computed in its place?"
        reading.doubts.append(Doubt(text=text, about="task"))
    return kept or steps


def less_a_point(part: Reading, study: Outline, fact: Fact) -> Outline:
    """ "Drop LDA" leaves the rest of a comparison."""
    others = [each for each in study.systems if not _is_built_with(each, fact)]
    if study.systems and not others:
        text = f"“{fact.words}” leaves nothing to compute. What should be in its place?"
        part.doubts.append(Doubt(text=text, about="any"))
    study = study.replace(systems=tuple(_less_a_value(s, fact) for s in others or study.systems))
    scan = study.scan(fact.name)
    if not scan or fact.value not in scan.values or len(scan.values) < 2 or part.stated(fact.name):
        return study
    rest = tuple(value for value in scan.values if value != fact.value)
    return with_fact(study, replace(fact, values=rest, scan=len(rest) > 1))


def _is_built_with(system: System, fact: Fact) -> bool:
    return any(build.arguments.get(fact.name) == fact.value for build in system.builds)


def _less_a_value(system: System, fact: Fact) -> System:
    """Of a builder's list, such as the angles of a scan."""
    builds = []
    for build in system.builds:
        given = build.arguments.get(fact.name)
        rest = [each for each in given if not _is(each, fact)] if isinstance(given, list) else []
        changed = {fact.name: rest if rest[1:] else rest[0]} if rest else {}
        builds.append(build.replace(arguments=build.arguments | changed))
    return system.replace(builds=tuple(builds))


def _is(value: Any, fact: Fact) -> bool:
    if fact.name == "adsorbate":
        return formula_of(value) == formula_of(fact.value)
    return bool(value == fact.value)


def systems_kept(part: Reading, earlier: tuple[System, ...]) -> list[System]:
    """The rest of a comparison, when the request takes one system out of it."""
    out = [fact.value for fact in part.excluded if fact.name == "system"]
    rest = [system for system in earlier if not any(_is_called(system, name) for name in out)]
    return rest if len(rest) < len(earlier) else []


def _is_called(system: System, name: str) -> bool:
    """A crystal by its elements, since its formula is that of its cell or slab."""
    with suppress(LaraError):
        if system.structure.boundary != "free" and (solid := crystal(name)):
            return {*solid.structure.symbols} == {*(system.material or system).structure.symbols}
    return system.structure.formula == formula_of(name)
