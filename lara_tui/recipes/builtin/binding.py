from collections.abc import Sequence

from lara_tui.domain.record import Calculation
from lara_tui.domain.study import Study, System
from lara_tui.recipes import shapes
from lara_tui.recipes.case import Case, Quantity, Species
from lara_tui.recipes.draft import Draft, Unanswered
from lara_tui.recipes.electrons import electron_count, usual_multiplicity
from lara_tui.recipes.evidence import lacks_formulas
from lara_tui.recipes.recipe import COMMON, Output, Recipe
from lara_tui.structures.geometry import components


def _with_fragment(system: System) -> System:
    if system.fragment:
        return system
    pieces = components(system.structure)
    if len(pieces) == 2:
        return system.replace(fragment=min(reversed(pieces), key=len))
    formulas = dict.fromkeys(system.structure.subset(piece).formula for piece in pieces)
    raise Unanswered(
        f"{system.label} is not two separate molecules. Which atoms are to be taken away?",
        *(f"the {formula} fragment" for formula in formulas if len(pieces) > 1),
        about="fragment",
    )


def prepare(draft: Draft) -> None:
    systems = [_with_fragment(system) for system in draft.study.systems]
    draft.set_systems(systems)
    draft.default("relax", False, "The parts keep the geometry that they have in the whole.")


def _fragment_charge(case: Case, whole: Species, fragment: tuple[int, ...]) -> int:
    """The charge stays on one part: the one that leaves both with paired electrons."""
    if (stated := case.value("fragment_charge")) is not None or not whole.charge:
        return stated or 0
    part = whole.structure.subset(fragment)
    paired = [q for q in (0, whole.charge) if (electron_count(part) - q) % 2 == 0]
    if len(paired) == 1 and whole.multiplicity == 1:
        return paired[0]
    raise Unanswered(
        f"{whole.name} has charge {whole.charge:+d}. How much of it leaves with {part.formula}?",
        *(f"fragment charge {charge}" for charge in (0, whole.charge)),
        about="fragment_charge",
    )


def _part(case: Case, whole: Species, role: str, atoms: tuple[int, ...], charge: int) -> Species:
    structure = whole.structure.subset(atoms)
    multiplicity, _ = usual_multiplicity(structure, charge, f"the {structure.formula} {role}")
    code = case.script.call("part", whole.geometry, shapes.indices_code(atoms))
    name = f"{structure.formula}_{role}"
    return Species(name, case.assign(role, code), structure, charge, multiplicity)


def write(case: Case) -> list[Quantity]:
    system = case.systems[0]
    case.used.add("fragment")
    start = case.species(stretched=False)
    whole = case.stretch(start, system)
    pair = [atom - 1 in system.fragment for atom in case.study.value("atoms", ())]
    source = whole if len(set(pair)) == 1 else start  # a rigid move leaves the parts as they were
    charge = _fragment_charge(case, whole, system.fragment)
    host = _part(case, source, "host", shapes.others(system), whole.charge - charge)
    fragment = _part(case, source, "fragment", system.fragment, charge)
    energies = [case.energy(species) for species in (whole, host, fragment)]
    return [case.in_energy_unit("binding energy", " - ".join(energies))]


def lacks(study: Study, calculations: Sequence[Calculation]) -> str:
    parts = [
        system.structure.subset(atoms).formula
        for system in study.systems
        for atoms in (system.fragment, shapes.others(system))
        if system.fragment
    ]
    return lacks_formulas(parts, calculations)


RECIPE = Recipe(
    name="binding",
    title="Binding energy",
    summary="E(whole) - E(host) - E(fragment), all in the same cell: negative when bound.",
    phrases=("binding energy", "adsorption energy", "interaction energy", "how strongly binds"),
    examples=(
        "Binding energy of the water dimer in kcal/mol",
        "How strongly does the water bind to the surface in slab.xyz, with PBE?",
    ),
    parameters=(*COMMON, "fragment_charge"),
    results=(Output("binding energy", "eV"),),
    prepare=prepare,
    write=write,
    lacks=lacks,
)
