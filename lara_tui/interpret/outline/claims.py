"""What a request says in passing about its system must be true of that system."""

import math
import re
from collections.abc import Callable
from itertools import permutations

from lara_tui.domain.outline import Outline, System
from lara_tui.domain.question import Question
from lara_tui.interpret.outline.sources import is_users_own
from lara_tui.interpret.rules.reading import Doubt, Fact, Reading
from lara_tui.operations.spin import spin_if_known
from lara_tui.structures.geometry import bonds, components

_LARGEST_SEARCH = 60
_CELL = r"(?:cell|lattice|volume)\b(?! shape)"
_CELL_HELD = (
    rf"(?i)\b(?:keep|hold|fix|freez)\w* (?:the|its) (?:unit )?{_CELL}(?! (?:cubic|ortho|tetra))"
    rf"|\b{_CELL}(?: \w+)? (?:fixed|frozen|held|unchanged)\b"
)


def _spin(system: System) -> int:
    charge = system.charge.value if system.charge else 0
    usual, _ = spin_if_known(system.structure, charge, system.label)
    return int(system.multiplicity.value) if system.multiplicity else usual


def _makes_an_ion(system: System, study: Outline) -> bool:
    by_proton = any(build.operation in ("protonate", "deprotonate") for build in system.builds)
    return by_proton or study.recipe in ("ionisation", "electron_affinity")


def _has_cell(system: System, study: Outline) -> bool:
    return system.structure.boundary != "free" or "cell" in study.settings


_NEEDS_FILE = "Name a surface as in “a 2x2x4 Pt(111) slab”, or give the structure as a file."
_CLAIMS: dict[str, tuple[Callable[[System, Outline], bool], str, str, tuple[str, ...]]] = {
    "open_shell": (
        lambda s, _: _spin(s) != 1,
        "multiplicity",
        "Which state?",
        ("triplet", "singlet"),
    ),
    "polarised": (
        lambda s, study: _spin(s) != 1 or study.recipe not in ("single_point", "optimisation"),
        "multiplicity",
        "It is a closed shell. Which spin state?",
        ("triplet", "singlet"),
    ),
    "extended": (
        lambda s, _: s.structure.boundary == "surface" or is_users_own(s),
        "system",
        _NEEDS_FILE,
        (),
    ),
    "crystal": (_has_cell, "system", "It has no cell. Which crystal or file?", ()),
    "cell": (_has_cell, "cell", "It has no cell. How large is it?", ("in a 10 Å box",)),
    "dimer": (lambda s, _: len(components(s.structure)) == 2, "system", _NEEDS_FILE, ()),
    "complex": (
        lambda s, study: len(study.systems) == 1 or len(components(s.structure)) > 1,
        "system",
        _NEEDS_FILE,
        (),
    ),
    "process": (
        lambda _, study: study.recipe != "single_point" or bool(study.scan("distance")),
        "task",
        "Of which process?",
        ("atomization energy", "ionisation energy", "electron affinity", "total energy"),
    ),
    "ion": (
        lambda s, study: bool(s.charge and s.charge.value) or _makes_an_ion(s, study),
        "charge",
        "Which charge?",
        ("charge +1", "charge -1"),
    ),
}
_FIXED_UNITS = {
    "Debye": lambda study: "dipole" in study.value("properties", ()),
    "GPa": lambda study: study.recipe == "equation_of_state",
    "Ha/bohr": lambda study: "forces" in study.value("properties", ()),
    "au": lambda study: "dipole" not in study.value("properties", ()),
}


def check_claims(reading: Reading, study: Outline) -> None:
    steps = study.steps()
    pairs = [(system, step) for step in steps for system in step.systems]
    label = study.systems[0].label
    for hint in reading.hinted("claim"):
        holds, about, remedy, options = _CLAIMS[hint.value]
        if not any(holds(*pair) or pair[1].scan(about) for pair in pairs):
            text = f"“{hint.words}” does not fit {label}. {remedy}"
            reading.doubts.append(Doubt(text=text, quote=hint.words, about=about, options=options))
    for hint in reading.hinted("atom_count"):
        counts = {len(group) for s, _ in pairs for group in (s.structure.symbols, s.fragment)}
        hosts = {len(s.structure.symbols) - len(s.fragment) for s, _ in pairs}
        if hint.value not in counts | hosts:
            text = f"“{hint.words}”: {label} has {len(pairs[0][0].structure.symbols)} atoms here."
            reading.doubts.append(Doubt(text=text, quote=hint.words, about="system"))
    sizes_the_cell = any(step.recipe in ("equation_of_state", "relax_cell") for step in steps)
    if sizes_the_cell and (held := re.search(_CELL_HELD, reading.text)):
        text = f"“{held[0]}” holds the cell, and this study would change it. Which is meant?"
        reading.doubts.append(Doubt(text=text, options=("total energy",), about="task"))
    is_bare = not (reading.wanted or reading.continuing or study.scans)
    formulas = {system.structure.formula for system in study.systems}
    if is_bare and reading.has("sweep", "compare") and len(formulas) > 1:
        text = "The total energies of different compounds do not compare. What should be computed?"
        options = ("dipole moment", "atomization energy", "total energy")
        reading.doubts.append(Doubt(text=text, options=options, about="task"))
    for hint in reading.hinted("fixed_unit"):
        if not any(map(_FIXED_UNITS[hint.value], steps)):
            text = f"No result of this study can be given in “{hint.words}”. Which unit?"
            reading.doubts.append(Doubt(text=text, quote=hint.words, about="unit"))


def solvent_questions(study: Outline) -> tuple[Question, ...]:
    """A file with a cell may hold a molecule in a box, so only stored crystals are asked about."""
    crystals = [
        system.label
        for step in study.steps()
        for system in step.systems
        if step.recipe == "solvation" or set(step.values("solvent")) - {"none"}
        if system.structure.boundary == "periodic" and not is_users_own(system)
    ]
    if not crystals:
        return ()
    text = (
        f"{crystals[0]} is a bulk crystal, which leaves no room for a solvent. "
        "Name a molecule, an ion or a slab's file, or leave the solvent out."
    )
    return (Question(text=text, options=("total energy without solvent",), about="system"),)


def atoms_of(reading: Reading, system: System, hint: Fact) -> list[int] | None:
    """The nearest atoms of these elements, as in "the O-H bond", counted from 1."""
    structure, wanted = system.structure, list(hint.values)
    symbols = structure.symbols
    chains: list[tuple[int, ...]] = [
        chain for i, j, _ in bonds(structure) for chain in ((i, j), (j, i)) if i != j
    ]
    if len(wanted) == 3:
        chains = [(a, b, d) for a, b in chains for c, d in chains if b == c and a != d]
    found = [chain for chain in chains if [symbols[i] for i in chain] == wanted]
    apart = len(components(structure)) == 2 and len(wanted) == 2
    if not found and len(wanted) == 2 and (len(symbols) <= _LARGEST_SEARCH or apart):
        every = permutations(range(len(symbols)), 2)
        found = [pair for pair in every if [symbols[i] for i in pair] == wanted]
        found.sort(key=lambda pair: math.dist(*(structure.positions[i] for i in pair)))
    if not found:
        text = f"{system.label} has no “{hint.words}” bond or angle. Which atoms, by number?"
        reading.doubts.append(Doubt(text=text, quote=hint.words, about="atoms"))
        return None
    return [atom + 1 for atom in found[0]]
