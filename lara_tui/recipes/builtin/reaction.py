from lara_tui.recipes.balance import balanced
from lara_tui.recipes.case import Case, Quantity
from lara_tui.recipes.draft import Draft
from lara_tui.recipes.recipe import Output, Recipe


def prepare(draft: Draft) -> None:
    draft.set_systems(balanced(draft.study.systems))


def write(case: Case) -> list[Quantity]:
    terms = []
    for system in sorted(case.systems, key=lambda system: system.coefficient < 0):
        size = abs(system.coefficient)
        amount = "" if size == 1 else f"{size:.12g} * "
        sign = "-" if system.coefficient < 0 else "+"
        terms.append(f"{sign} {amount}{case.energy(case.species(system))}")
    return [case.in_energy_unit("reaction energy", " ".join(terms).removeprefix("+ "))]


RECIPE = Recipe(
    name="reaction",
    title="Reaction energy",
    summary="E(products) - E(reactants) of the balanced equation: negative when exothermic.",
    phrases=("reaction energy", "energy of the reaction", "isomerisation energy", "combustion"),
    examples=("Reaction energy of 2 H2 + O2 -> 2 H2O in kJ/mol",),
    results=(Output("reaction energy", "eV"),),
    prepare=prepare,
    write=write,
    joint=True,
)
