"""Writes a complete study as one Python function that needs only PyBigDFT."""

import math
import re
from dataclasses import dataclass
from textwrap import wrap

from lara_tui.domain.errors import LaraError
from lara_tui.domain.structure import Structure
from lara_tui.domain.study import Study
from lara_tui.domain.workflow import Workflow
from lara_tui.generate.helpers import HELPERS, helper_sources
from lara_tui.generate.inputs import input_function
from lara_tui.generate.loops import Loops
from lara_tui.recipes.case import cases
from lara_tui.recipes.complete import complete
from lara_tui.recipes.registry import recipes
from lara_tui.recipes.script import Script, indented, literal
from lara_tui.recipes.steps import carried, hands_on_geometry
from lara_tui.structures.files import to_xyz

MOST_ATOMS_INLINE = 24
_LINE_LENGTH = 100
_TEXT_WIDTH = 92
_LOCALS = ("answers", "at", "calculator", "curve", "fit", "logs", "mesh", "order", "results")


@dataclass
class _Step:
    study: Study
    inputs: str
    loops: list[Loops]


def build(study: Study) -> Workflow:
    study, questions = complete(study)
    if questions:
        raise LaraError("The study is not complete.", questions[0].text, code="study.incomplete")
    script = Script(reserved=(*HELPERS, *_LOCALS))
    steps = _write_steps(script, study.steps())
    ranked = _by_importance(steps)
    bodies = [_body(step, number, len(steps)) for number, step in enumerate(steps, 1)]
    geometries, files = _geometries(script)
    inputs = [_input_function(step) for step in steps]
    mixing = any('"mix"' in line for function in inputs for line in function)
    helpers = [source.splitlines() for source in helper_sources(script.helpers, mixing=mixing)]
    runs = any(helper[0].startswith("def run(") for helper in helpers)
    blocks = [
        _docstring(steps),
        *_imports("\n".join(line for helper in helpers for line in helper), runs=runs),
        *inputs,
        [
            *(["calculator = SystemCalculator(skip=True)", "logs = {}"] if runs else []),
            "results = []",
        ],
        *helpers,
        *geometries,
        [f"{name} = {value!r}" for name, value in script.constants.items()],
        *(block for body in bodies for block in body),
        _ending(steps, ranked),
    ]
    text = "\n\n".join("\n".join(map(_folded, indented(block))) for block in blocks if block)
    return Workflow(code=f"def workflow():\n{text}\n", author="recipe", files=files)


def _folded(line: str) -> str:
    """A call that is too long for one line gets its arguments on a line of their own."""
    call = re.fullmatch(r"( *)((?:[\w, ]+ = )?[\w.]+\()(.*)(\)(?:\.energy)?)", line)
    if len(line) <= _LINE_LENGTH or not call:
        return line
    indent, opening, arguments, closing = call.groups()
    return f"{indent}{opening}\n{indent}    {arguments}\n{indent}{closing}"


def _write_steps(script: Script, studies: list[Study]) -> list[_Step]:
    steps: list[_Step] = []
    for number, study in enumerate(studies, 1):
        if steps and hands_on_geometry(steps[-1].study, study):
            for loops in steps[-1].loops:
                script.relaxed |= loops.case.relaxed
        recipe = recipes()[study.recipe]
        step = _Step(study, "inputs" if len(studies) == 1 else f"inputs_{number}", [])
        for case in cases(script, study, joint=recipe.joint):
            case.inputs, case.carried = step.inputs, carried(study)
            step.loops.append(Loops(case, recipe.write(case)))
        steps.append(step)
    return steps


def _by_importance(steps: list[_Step]) -> list[_Step]:
    """The steps in the order of their results: one that only prepares the next comes after it."""
    ranked: list[_Step] = []
    for before, step in zip([None, *steps], steps, strict=False):
        prepared = before and (hands_on_geometry(before.study, step.study) or carried(step.study))
        ranked.insert(ranked.index(before) if before and prepared else len(ranked), step)
    taken: set[str] = set()
    for step in ranked:
        names = {quantity.name for loops in step.loops for quantity in loops.quantities}
        for loops in step.loops if names & taken else ():
            loops.suffix = f" (step {steps.index(step) + 1})"
        taken |= names
    return ranked


def _body(step: _Step, number: int, count: int) -> list[list[str]]:
    blocks = [loops.lines() for loops in step.loops]
    if count > 1:
        blocks[0].insert(0, f"# Step {number}: {recipes()[step.study.recipe].title.lower()}")
    return blocks


def _input_function(step: _Step) -> list[str]:
    if not recipes()[step.study.recipe].calculates:
        return []
    passed = {name for loops in step.loops for name in loops.case.arguments}
    return input_function(step.inputs, step.study, passed, carried(step.study))


def _docstring(steps: list[_Step]) -> list[str]:
    """It names systems by formula: the user's own words stay out of it."""
    titles, summaries = [], []
    for step in steps:
        study, recipe = step.study, recipes()[step.study.recipe]
        title = f"{recipe.title} of {', '.join(s.structure.formula for s in study.systems)}"
        if "functional" in study.settings:
            title += f" with {study.value('functional')}"
        if study.scans:
            title += f", against {' and '.join(scan.parameter for scan in study.scans)}"
        titles.append(title)
        summaries += wrap(recipe.summary, _TEXT_WIDTH)
    lines = [*wrap(f"{'. Then: '.join(titles)}.", _TEXT_WIDTH), "", *summaries]
    lines.append("Returns a list of results, each with its name, value and unit.")
    escaped = [line.replace("\\", "\\\\").replace('"', "'") for line in lines]
    return [f'"""{escaped[0]}', *escaped[1:], '"""']


def _imports(helpers: str, *, runs: bool) -> list[list[str]]:
    def uses(module: str) -> bool:
        return bool(re.search(rf"\b{module}\.\w", helpers))

    packages = ["import numpy as np"] if uses("np") else []
    if runs:
        packages.append("from BigDFT.Calculators import SystemCalculator")
        packages.append("from BigDFT.Inputfiles import Inputfile")
    return [[f"import {module}" for module in ("hashlib", "json", "re") if uses(module)], packages]


def _geometries(script: Script) -> tuple[list[list[str]], dict[str, bytes]]:
    blocks, files = [], {}
    for name, structure in script.geometries.items():
        if len(structure.symbols) <= MOST_ATOMS_INLINE:
            blocks.append(_inline(name, structure))
            continue
        files[f"{name}.xyz"] = to_xyz(structure).encode()
        block = [f"{name} = {script.call('read_geometry', literal(f'{name}.xyz'))}"]
        if structure.boundary != "free":
            block.append(f'{name}["cell"] = {_cell(structure)}')
        blocks.append(block)
    return blocks, files


def _cell(structure: Structure) -> str:
    return literal([length or math.inf for length in structure.cell])


def _inline(name: str, structure: Structure) -> list[str]:
    atoms = [
        literal({symbol: [round(x, 10) + 0.0 for x in position]})
        for symbol, position in zip(structure.symbols, structure.positions, strict=True)
    ]
    cell = [] if structure.boundary == "free" else [f'"cell": {_cell(structure)},']
    if len(atoms) == 1 and not cell:
        return [f'{name} = {{"units": "angstroem", "positions": [{atoms[0]}]}}']
    positions = ['"positions": [', *indented(f"{atom}," for atom in atoms), "],"]
    return [f"{name} = {{", *indented(['"units": "angstroem",', *cell, *positions]), "}"]


def _ending(steps: list[_Step], ranked: list[_Step]) -> list[str]:
    """Sort the results, unless they are already reported in the order in which they are wanted."""
    written = [name for step in steps for loops in step.loops for name in loops.names()]
    order = list(dict.fromkeys(n for step in ranked for loops in step.loops for n in loops.names()))
    scanned = any(step.study.scans for step in steps)
    if len(order) == 1 or (written == order and not scanned):
        return ["return results"]
    listed = [f"order = {literal(order)}"]
    if len(listed[0]) > _TEXT_WIDTH:
        listed = ["order = [", *indented(f"{literal(name)}," for name in order), "]"]
    return [
        *listed,
        'return sorted(results, key=lambda result: order.index(result["name"]))',
    ]
