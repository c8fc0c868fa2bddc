"""Which fragments are meant, and whether linear scaling can treat the system."""

import re
from collections.abc import Sequence

import numpy as np

from lara_tui.bigdft.functionals import functionals_in
from lara_tui.bigdft.input import BigDFTInput
from lara_tui.bigdft.linear_basis import has_basis
from lara_tui.domain.parameters import OVERRIDE_PREFIX, Parameter
from lara_tui.domain.question import Unanswered
from lara_tui.operations.call import Call
from lara_tui.operations.compute.fragments.groups import (
    Groups,
    each_atom,
    heavy_atoms,
    is_ligand,
    is_standard,
    molecules,
    residues,
)
from lara_tui.operations.geometry import check_atoms
from lara_tui.operations.method_plan import MethodPlan
from lara_tui.structures.elements import conventional_formula
from lara_tui.structures.geometry import bonds

BY = Parameter(
    "by",
    "choice",
    "what a fragment is",
    choices=("molecule", "residue", "auto", "atom"),
    words="fragment by, fragmented by, fragmentation, split by, divided by, grouped by",
)
TARGET = Parameter(
    "target",
    "text",
    'the fragment of interest, as "LIG", "ALA 12" or its number',
    bounds=(-9999, 1e6),
    words="target fragment, target residue, ligand",
)

_SHORTEST_CELL = 8.0  # angstrom; twice the reach of a support function at the usual spacing
_MOST_MERGED = 2000  # PyBigDFT's merging holds a number for each pair
_MOST_OFFERED = 6
_NEEDED_KEYS = {"lin_general.charge_multipoles": 11, "lin_general.output_mat": 1}
_WHY_LINEAR = "Only this mode divides the electrons among the atoms."


def prepare_system(call: Call) -> None:
    """Refuses what linear scaling cannot compute, or computes as something else."""
    system, label = call.system, call.system.label
    if system.metal:
        raise call.ask(
            f"{label} is a metal, and charges and fragments by linear scaling need a gap. "
            "Can you study another system?",
            about="system",
        )
    if (shortest := min(filter(None, system.cell), default=np.inf)) < _SHORTEST_CELL:
        raise call.ask(
            f"The cell of {label} is {shortest:.1f} Å across. Linear scaling has no k-points, and "
            "its support functions need 11 Å or more. Can you give a supercell?",
            about="system",
        )
    structure = system.structure
    found = residues(structure) if any(structure.fragments) else {}
    for name, atoms in found.items():
        if is_standard(structure, name, atoms) and all(system.symbols[a] != "H" for a in atoms):
            raise call.ask(
                f"{name} in {label} has no hydrogen atoms, so its charges and bonds would not be "
                'those of the real molecule. Can you give a complete file, or hydrogens="add"?',
                about="hydrogens",
            )
    call.computes(system)
    if system.multiplicity > 1 or any(system.moments):
        raise call.ask(
            f"{label} has unpaired electrons. Linear scaling does not keep to a spin state, so "
            "charges and fragments are for closed shells. Is another charge or system meant?",
            about="multiplicity",
        )


def prepare_fragments(call: Call, alone: str = "auto") -> None:
    """`alone` is how a single molecule without residues is divided."""
    prepare_system(call)
    structure, label = call.system.structure, call.system.label
    labelled = residues(structure) if any(structure.fragments) else {}
    separate = molecules(structure)
    if len(labelled) > 1:
        call.derive("by", "residue", f"The file labels {len(labelled):,} residues or fragments.")
    elif len(separate) > 1:
        call.derive("by", "molecule", f"It has {len(separate):,} separate molecules.")
    call.derive("by", alone, "It is one molecule, with no residues.")
    by = call.value("by")
    if by == "residue" and not labelled:
        text = f"{label} has no residues; a PDB, mmCIF or MOL2 file gives them. Which fragments?"
        raise call.ask(text, "by molecule", "by auto", about="by")
    if by == "auto":
        groups = labelled if len(labelled) > 1 else heavy_atoms(structure)
        _check_merging(call, groups)
    else:
        groups = {"residue": labelled, "molecule": separate}.get(by) or each_atom(structure.symbols)
    call.supply(groups=groups)


def _check_merging(call: Call, groups: Groups) -> None:
    system = call.system
    if len(groups) > _MOST_MERGED:
        cause = (
            f"starts from at most {_MOST_MERGED:,} parts, and {system.label} has {len(groups):,}"
        )
    elif system.periodic and any(
        np.linalg.norm(system.positions[first] - system.positions[second]) > length + 0.01
        for first, second, length in bonds(system.structure)
    ):
        cause = f"cannot follow the bonds that cross the cell of {system.label}"
    else:
        return
    raise call.ask(f"Merging until pure {cause}. Which fragments?", "by molecule", about="by")


def prepare_bonds(call: Call) -> None:
    prepare_fragments(call, alone="atom")
    if len(call.value("groups")) < 2:
        text = f"{call.system.label} is a single fragment. Between which parts are the bonds?"
        raise call.ask(text, *["by atom"] * (len(call.system.symbols) > 1), about="by")


def prepare_interactions(call: Call) -> None:
    prepare_fragments(call)
    name, atoms = _target(call)
    if len(atoms) == len(call.system.symbols):
        text = f"{name} is all of {call.system.label}. Which atoms are the target?"
        raise call.ask(text, about="target")
    call.supply(chosen={name: atoms})


def _target(call: Call) -> tuple[str, list[int]]:
    structure, target = call.system.structure, call.value("target")
    if target is not None and call.value("atoms"):
        raise call.ask("Both a target and atoms are given. Which holds?", about="target")
    whole = residues(structure) if any(structure.fragments) else {}
    whole = whole if len(whole) > 1 else molecules(structure)
    groups = whole if call.value("by") == "auto" else call.value("groups")
    if numbers := call.value("atoms") or _listed_atoms(target or ""):
        atoms = sorted(set(check_atoms(structure, list(dict.fromkeys(numbers)))))
        formula = conventional_formula(structure.symbols[atom] for atom in atoms)
        same = (name for name, own in groups.items() if own == atoms)
        return next(same, f"{formula} (target)"), atoms
    if target is None:
        groups = whole if call.value("by") == "atom" else groups
        names = [name for name, own in groups.items() if is_ligand(structure, name, own)]
        reason = "The only fragment that is not water, an ion or a standard residue."
        if len(groups) == 2 and len(names) != 1:
            names, reason = list(groups)[:1], "There are only two fragments."
        if len(names) == 1:
            call.derive("target", names[0], reason)
        problem = f"{call.system.label} has {len(names) or 'no'} possible ligands."
    else:
        names = _matching(target, groups) or _matching(target, whole)
        groups = whole | groups
        problem = f"{call.system.label} has {len(names) or 'no'} fragments called {target!r}."
    if len(names) != 1:
        offered = [f"target {name}" for name in (names or groups)][:_MOST_OFFERED]
        raise call.ask(f"{problem} Which is the target?", *offered, about="target")
    return names[0], groups[names[0]]


def _listed_atoms(target: str) -> list[int]:
    """Reads `atoms 1-3, 7`."""
    if not re.fullmatch(
        r"(?i)atoms? +\d{1,6}(-\d{1,6})?([, ]+\d{1,6}(-\d{1,6})?)*", target.strip()
    ):
        return []
    spans = (sorted(map(int, span.split("-"))) for span in re.findall(r"[\d-]+", target))
    return [number for span in spans for number in range(span[0], span[-1] + 1)]


def _matching(target: str, groups: Groups) -> list[str]:
    """The whole name, with or without its spaces and chain; or its kind or number alone."""

    def plain(text: str) -> str:
        return re.sub(r"[\s:()]", "", text).casefold()

    wanted = {re.sub("^water", kind, plain(target)) for kind in ("h2o", "hoh", "wat", "sol")}
    words = {name: name.split() for name in groups}
    for readings in (
        lambda name: [name],
        lambda name: ["".join(words[name][:2]), *words[name][:2]],
    ):
        if found := [name for name in groups if any(plain(r) in wanted for r in readings(name))]:
            return found
    return []


def linear_method(method: MethodPlan, calls: Sequence[Call]) -> None:
    """Other operations of the same step keep the usual mode, unless linear scaling is stated."""
    if False in method.values("linear_scaling"):
        text = "Charges and fragments come only from linear scaling. Should it be used?"
        raise Unanswered(text, "with linear scaling", about="linear_scaling")
    for functional in functionals_in(method.values("functional")):
        if functional.kind == "hybrid":
            text = (
                f"Charges and fragments need linear scaling, which crashes with {functional.name}."
            )
            raise Unanswered(f"{text} Which functional?", "PBE", "LDA", about="functional")
    periodic = any(call.system.periodic for call in calls)
    if periodic and any(max(mesh) > 1 for mesh in method.values("kpoints")):
        text = "Charges and fragments need linear scaling, which has no k-points. Go without?"
        raise Unanswered(text, "1x1x1 k-points", about="kpoints")
    if any(method.values("smearing")):
        text = "Charges and fragments need linear scaling, which has no smearing. Go without?"
        raise Unanswered(text, "without smearing", about="smearing")
    if {*method.values("solvent")} - {"none"}:
        text = "Charges and fragments need linear scaling, which is wrong in a solvent. Go without?"
        raise Unanswered(text, "without solvent", about="solvent")
    for key, needed in _NEEDED_KEYS.items():
        if any(value != needed for value in method.values(OVERRIDE_PREFIX + key)):
            text = f"Charges and fragments need {key} to be {needed}. Can you leave it out?"
            raise Unanswered(text, about=OVERRIDE_PREFIX + key)
    _check_basis(method, {symbol for call in calls for symbol in call.system.symbols})
    if len(method.species) == sum(len(call.species) for call in calls):
        method.derive("linear_scaling", True, _WHY_LINEAR)
    elif not method.has("linear_scaling"):
        for call in calls:
            reason = f"For the {call.operation.title.lower()} alone. {_WHY_LINEAR}"
            call.show("linear_scaling", True, "derived", reason)


def _check_basis(method: MethodPlan, elements: set[str]) -> None:
    own = {s for s in elements if method.has(f"{OVERRIDE_PREFIX}lin_basis_params.{s}.nbasis")}
    for chosen in method.pseudopotential_sets():
        if absent := sorted(s for s in elements - own if not has_basis(s, *chosen)):
            with_pbe = all(has_basis(s, "built-in", "PBE") for s in absent)
            raise Unanswered(
                f"Linear scaling has no basis for {', '.join(absent)} with the {' '.join(chosen)} "
                f"pseudopotentials. Can you give lin_basis_params.{absent[0]}.nbasis, equal to the "
                "atom's orbitals in the input guess, or change the method?",
                *["built-in pseudopotentials with PBE"] * with_pbe,
                about="pseudopotential",
            )


def lacks_linear_scaling(call: Call, inputs: Sequence[BigDFTInput]) -> str:
    def has_charges(each: BigDFTInput) -> bool:
        return each.linear_scaling and each.get("lin_general.charge_multipoles") != 0

    return "" if any(map(has_charges, inputs)) else "a linear-scaling calculation with multipoles"
