from functools import partial

from lara_tui.recipes.case import Case, Quantity
from lara_tui.recipes.ions import energies_with_ion, lacks_ion, prepare_ion
from lara_tui.recipes.recipe import COMMON, Output, Recipe


def write(case: Case) -> list[Quantity]:
    parent, cation = energies_with_ion(case, +1)
    return [case.in_energy_unit("ionisation energy", f"{cation} - {parent}")]


RECIPE = Recipe(
    name="ionisation",
    title="Ionisation energy",
    summary="E(one electron fewer) - E(system): vertical, or adiabatic if relaxed.",
    phrases=("ionisation energy", "ionization energy", "ionization potential", "IP"),
    examples=("Ionisation energy of water", "Adiabatic ionization potential of N2"),
    parameters=(*COMMON, "multiplicities"),
    results=(Output("ionisation energy", "eV"),),
    prepare=partial(prepare_ion, change=+1),
    write=write,
    lacks=partial(lacks_ion, change=+1),
)
