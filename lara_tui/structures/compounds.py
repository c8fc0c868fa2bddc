"""A geometry for a name or formula that only the compendium knows."""

from collections import Counter
from typing import Any

from lara_tui.domain.errors import LaraError
from lara_tui.domain.structure import Named
from lara_tui.structures import compendium
from lara_tui.structures.compendium import Compound
from lara_tui.structures.elements import METALS, composition
from lara_tui.structures.shapes import halide
from lara_tui.structures.smiles import from_smiles

_MOST_CHOICES = 8
_MOST_OPEN_CENTRES = 2
_HALOGENS = ("F", "Cl", "Br", "I")
_COVALENT_METALS = ("Al", "Ga", "Sn", "Pb", "Bi", "Hg", "Zn")


class AmbiguousName(LaraError):
    """A formula or name that fits several molecules."""

    def __init__(self, text: str, choices: list[str]) -> None:
        super().__init__(
            f"{text} can be more than one structure.",
            f"Name the one you mean ({', '.join(choices)}), or give a SMILES string or a file.",
            code="structure.ambiguous",
        )
        self.choices = tuple(choices)


def compound_named(name: str) -> Named | None:
    found = compendium.by_name(name)
    if len({compound.key[:14] for compound in found}) > 1:
        raise AmbiguousName(name, _choices(found))
    # Of a compound and its stereoisomers, a name that they share means the unspecified one.
    compound = min(found, key=lambda compound: compound.has_stereo, default=None)
    natural = [each for each in found if each.name.lower() == f"l-{name.lower()}"]
    if natural and name.lower().endswith(("ine", "an", "ic acid")):  # as for alanine
        compound = natural[0]
    elif compound and compound.has_stereo and len(found) > 1:
        raise AmbiguousName(name, _choices(found))
    return _built(name, compound) if compound else None


def compound_of_formula(formula: str) -> Named | None:
    atoms = composition(formula) or Counter()
    # Without hydrogen or a halogen it is most often a solid, and the tables hold it as O=[Ti]=O.
    if atoms.total() < 3 or (METALS & atoms.keys() and not atoms.keys() & {"H", *_HALOGENS}):
        return None
    found = compendium.by_formula(formula)
    if len(found) == 1 and compendium.has_one_isomer(formula):
        return _built(formula, found[0])
    if found:
        raise AmbiguousName(formula, _choices(found))
    return None


def _choices(compounds: tuple[Compound, ...]) -> list[str]:
    """By name where the name leads back to the compound, and else as SMILES."""
    return [
        compound.name
        if compendium.by_name(compound.name) == (compound,)
        else f"SMILES {compound.smiles}"
        for compound in compounds[:_MOST_CHOICES]
    ]


def _built(label: str, compound: Compound) -> Named:
    from rdkit import Chem, rdBase

    with rdBase.BlockLogs():
        graph = Chem.MolFromSmiles(compound.smiles, sanitize=False)
        if graph is not None and (shaped := _as_halide(label, graph)):
            return shaped
        graph = Chem.MolFromSmiles(compound.smiles)
    if "." in compound.smiles:
        raise _no_geometry(label, "is listed as a salt or a complex, with no place for each part")
    if graph is None or any(map(_defeats_force_fields, graph.GetAtoms())):
        raise _no_geometry(label, "has a shape that a force field cannot be trusted to find")
    open_stereo = _open_stereo(graph)
    is_open = Chem.StereoType.Bond_Double in open_stereo or len(open_stereo) > 1
    isomers = compendium.stereoisomers(compound) if is_open else ()
    if len(isomers) > 1:
        raise AmbiguousName(label, _choices(isomers))
    if len(open_stereo) > _MOST_OPEN_CENTRES:
        cause = f"{label} is listed without its stereochemistry."
        raise LaraError(cause, "Give its SMILES or a file.", code="structure.no-geometry")
    built = from_smiles(compound.smiles)
    note = f"The name {label} leaves its stereochemistry open, so one stereoisomer was built."
    return built.replace(
        label=label,
        structure=built.structure.noted(*[note][: len(open_stereo)]),
        source=f"{compound.name} in the chemicals package, {built.source}",
        charge_stated=False,
    )


def _open_stereo(graph: Any) -> list[Any]:
    """The kinds of its unspecified centres and bonds."""
    from rdkit import Chem

    return [
        each.type
        for each in Chem.FindPotentialStereo(graph)
        if not each.specified
        and (each.type == Chem.StereoType.Bond_Double or _has_a_choice(graph, each.centeredOn))
    ]


def _has_a_choice(graph: Any, atom: int) -> bool:
    """A cage leaves its corners none. RDKit also offers Si and Ge with several hydrogens."""
    hydrogens = graph.GetAtomWithIdx(atom).GetTotalNumHs()
    return bool(hydrogens < 2 and graph.GetRingInfo().NumAtomRings(atom) < 3)


def _as_halide(label: str, graph: Any) -> Named | None:
    atoms = Counter(atom.GetSymbol() for atom in graph.GetAtoms())
    if len(atoms) != 2 or any(atom.GetNumExplicitHs() for atom in graph.GetAtoms()):
        return None
    (halogen, count), (centre, centres) = atoms.most_common()
    charge = sum(atom.GetFormalCharge() for atom in graph.GetAtoms())
    graph.UpdatePropertyCache(strict=False)
    if halogen not in _HALOGENS or centres > 1 or any(a.GetTotalNumHs() for a in graph.GetAtoms()):
        return None
    if not (structure := halide(centre, halogen, count, charge)):
        return None
    source = "its VSEPR shape with bonds of covalent radii, and not relaxed with DFT"
    return Named(label=label, structure=structure, source=source, charge=charge)


def _defeats_force_fields(atom: Any) -> bool:
    """A metal, or a centre with more than four electron pairs."""
    if atom.GetSymbol() in METALS:
        is_solid = any(other.GetSymbol() not in ("C", *_HALOGENS) for other in atom.GetNeighbors())
        return bool(atom.GetTotalDegree()) and (
            is_solid or atom.GetSymbol() not in _COVALENT_METALS
        )
    from rdkit.Chem import GetPeriodicTable

    electrons = GetPeriodicTable().GetNOuterElecs(atom.GetAtomicNum()) - atom.GetFormalCharge()
    return bool(atom.GetTotalDegree() + (electrons - atom.GetTotalValence()) // 2 > 4)


def _no_geometry(label: str, reason: str) -> LaraError:
    return LaraError(f"{label} {reason}.", "Give a structure file.", code="structure.no-geometry")
