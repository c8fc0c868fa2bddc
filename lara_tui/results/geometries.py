"""The geometries that a study built or computed, each with its charge and spin."""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from lara_tui.bigdft.input import BigDFTInput
from lara_tui.domain.errors import LaraError
from lara_tui.domain.job import Attempt, CalculationRun
from lara_tui.domain.plan import Plan
from lara_tui.domain.structure import Named, Structure
from lara_tui.domain.text import value_text
from lara_tui.operations.compute.paths.dynamics import TRAJECTORY
from lara_tui.operations.compute.paths.held import HELD
from lara_tui.operations.compute.paths.neb import PATH_POSITIONS
from lara_tui.operations.compute.paths.saddle import SADDLE_POSITIONS
from lara_tui.operations.compute.solids.cell_relaxation import CELL_RELAXATION
from lara_tui.operations.method_plan import Species
from lara_tui.results.log_values import Lacking, LogValues
from lara_tui.structures.files import with_distinct_labels
from lara_tui.structures.posinp import from_posinp
from lara_tui.study.resolve import resolve
from lara_tui.study.resolved import Resolved

THE_FRAGMENT = "the fragment"


def built(plan: Plan) -> list[Named]:
    """Those that are known before anything runs."""
    source, found = f"study {plan.id}, as built", []
    if resolved := resolved_if_own(plan):
        nodes = (node for node in resolved.graph.nodes if node.type == "system")
        subjects = resolved.subjects()
        for node in (each for each in nodes if each in subjects or each not in resolved.known):
            for each in (s for s in resolved.values[node].values() if not s.computed):
                label = f"{each.label} {each.remark}".strip()
                state = each.charge, each.multiplicity or None
                found.append(_named(label, each.structure, source, *state))
    for calculation in plan.calculations if not resolved else ():
        if calculation.structure and not calculation.after_results:
            own = BigDFTInput(calculation.input)
            state = round(own.charge), own.multiplicity
            found.append(_named(calculation.name, calculation.structure, source, *state))
    return _distinct(found)


def to_compute(plan: Plan) -> list[Named]:
    """What the calculations start from, less free atoms that are only references.

    An adsorbate, or the part that is bound, has the label `THE_FRAGMENT`. Those systems lead.
    """
    resolved, found = resolved_if_own(plan), []
    for call in resolved.all_calls() if resolved else ():
        for species in call.species:
            system = species.system
            if len(system.symbols) == 1 and not system.periodic and system not in call.systems:
                continue
            given = call.value("fragment") if system in call.systems[:1] else ()
            structure = _marked(system.structure, [n - 1 for n in given or ()] or system.fragment)
            marks = [species.role] * (system not in call.systems) + member_marks(call.member)
            marks += ["before the run moves it"] * system.computed
            label = ", ".join(filter(None, [system.label, *marks]))
            state = system.charge, system.multiplicity or None
            found.append(_named(label, structure, f"study {plan.id}, as built", *state))
    found.sort(key=lambda each: THE_FRAGMENT not in each.structure.fragments)
    return _distinct(found) or built(plan)


def member_marks(member: Mapping[str, object]) -> list[str]:
    """What a label says of a point in the study's lists. The system's name leads it already."""
    return [f"{k} {value_text(v)}" for k, v in member.items() if not k.startswith("system")]


def _marked(structure: Structure, fragment: Sequence[int]) -> Structure:
    chosen = set(fragment)
    labels = tuple(THE_FRAGMENT * (atom in chosen) for atom in range(len(structure.symbols)))
    return structure.replace(fragments=labels) if chosen else structure


def computed(plan: Plan, attempt: Attempt | None) -> list[Named]:
    """The end of each relaxation that converged, and each geometry that came from a result."""
    resolved, found = resolved_if_own(plan), []
    relaxed: set[tuple[float, ...]] = set()
    used = {name for result in plan.results for name in result.calculations}
    last_runs = {(run.node, repr(run.member)): run for run in (attempt.runs if attempt else ())}
    for run in attempt.runs if attempt else ():
        own = BigDFTInput(run.input)
        species = _species(resolved, run)
        stepped = any(s.role in (HELD, CELL_RELAXATION) for s in species)
        if stepped and (run is not last_runs[run.node, repr(run.member)] or run.name not in used):
            continue
        if not (stepped or own.relax or any(s.system.computed and s.count == 1 for s in species)):
            continue
        if not (attempt and (last := _last_geometry(Path(attempt.folder, run.log)))):
            continue
        if not own.relax and _place(last) in relaxed:
            continue
        relaxed.add(_place(last))
        label = run.name
        if planned := next(
            (s.system for s in species if s.system.symbols == [*last.symbols]), None
        ):
            last = _moved(planned.structure, last)
            label = f"{planned.label} {planned.remark}".strip()
            label += f", charge {own.charge:+g}" * (own.charge != species[0].system.charge)
        how = "relaxed" if own.relax or stepped else "computed"
        source = f"study {plan.id}, {how} with {own.functional} and hgrid {value_text(own.hgrid)}"
        label = ", ".join([f"{label} {how}", *member_marks(run.member)])
        found.append(_named(label, last, source, round(own.charge), own.multiplicity))
    saddles = (frames[0] for frames in _among_results(plan, attempt, resolved, SADDLE_POSITIONS))
    return _distinct([*found, *saddles])


def trajectories(plan: Plan, attempt: Attempt | None) -> list[list[Named]]:
    """The frames of each path and each run of dynamics."""
    names = (PATH_POSITIONS, TRAJECTORY)
    if not any(result.name.startswith(names) for result in plan.results):
        return []
    return list(_among_results(plan, attempt, resolved_if_own(plan), *names))


def _among_results(
    plan: Plan, attempt: Attempt | None, resolved: Resolved | None, *names: str
) -> Iterator[list[Named]]:
    """Positions that an operation gave as a result, on the atoms of its last calculation."""
    for result in plan.results if attempt else ():
        name = next((name for name in names if result.name.startswith(name)), "")
        if not (attempt and name and isinstance(result.value, list)):
            continue
        runs = [run for run in attempt.runs if run.name in result.calculations]
        if not (runs and (species := _species(resolved, runs[-1]))):
            continue
        system, own = species[0].system, BigDFTInput(runs[-1].input)
        start = system.structure.replace(cell=from_posinp(runs[-1].input["posinp"]).cell, notes=())
        label = f"{system.label} {name.removesuffix(' positions')}"
        label = ", ".join([label, *member_marks(result.at)])
        source = f"study {plan.id}, with {own.functional} and hgrid {value_text(own.hgrid)}"
        frames = [result.value] if name == SADDLE_POSITIONS else result.value
        moved = (start.replace(positions=tuple(map(tuple, frame))) for frame in frames)
        yield [_named(label, each, source, round(own.charge), own.multiplicity) for each in moved]


def resolved_if_own(plan: Plan) -> Resolved | None:
    """None once the code may differ from the study, or if the study can no longer be planned."""
    if plan.study and plan.workflow and plan.workflow.author == "recipe":
        with suppress(LaraError):  # its plug-in may be gone
            resolved = resolve(plan.study)
            return None if resolved.questions else resolved
    return None


def _species(resolved: Resolved | None, run: CalculationRun) -> list[Species]:
    calls = resolved.calls.items() if resolved else ()
    return [
        species
        for node, members in calls
        if node.id == run.node
        for call in members.values()
        if all(json.dumps(run.member.get(k, v)) == json.dumps(v) for k, v in call.member.items())
        for species in call.species
    ]


def _last_geometry(log: Path) -> Structure | None:
    with suppress(LaraError, Lacking):
        values = LogValues(log)
        return None if values.trace.shortfall else values.structure
    return None


def _moved(start: Structure, last: Structure) -> Structure:
    """BigDFT wraps atoms into the cell. Each is put back in the image nearest to its start."""
    positions = tuple(
        tuple(
            x - size * round((x - was) / size) if size else x
            for x, was, size in zip(after, before, last.cell, strict=True)
        )
        for after, before in zip(last.positions, start.positions, strict=True)
    )
    return start.replace(positions=positions, cell=last.cell, notes=())


def _place(structure: Structure) -> tuple[float, ...]:
    """The same for a geometry that BigDFT has printed twice."""
    return tuple(round(x, 3) + 0.0 for point in structure.positions for x in point)


def _named(
    label: str, structure: Structure, source: str, charge: int, multiplicity: int | None
) -> Named:
    return Named(
        label=label,
        structure=structure,
        source=source,
        charge=charge,
        charge_stated=True,
        multiplicity=multiplicity,
    )


def _distinct(found: list[Named]) -> list[Named]:
    once = {(each.structure, each.charge, each.multiplicity): each for each in reversed(found)}
    return with_distinct_labels(list(once.values())[::-1])
