from functools import partial

from lara_tui.recipes.case import Case, Quantity
from lara_tui.recipes.ions import energies_with_ion, lacks_ion, prepare_ion
from lara_tui.recipes.recipe import COMMON, Output, Recipe


def write(case: Case) -> list[Quantity]:
    parent, anion = energies_with_ion(case, -1)
    return [case.in_energy_unit("electron affinity", f"{parent} - {anion}")]


RECIPE = Recipe(
    name="electron_affinity",
    title="Electron affinity",
    summary="E(system) - E(one electron more), positive when bound: vertical unless relaxed.",
    phrases=("electron affinity", "electron attachment", "EA"),
    examples=("Electron affinity of the OH radical", "Electron affinity of the chlorine atom"),
    parameters=(*COMMON, "multiplicities"),
    results=(Output("electron affinity", "eV"),),
    prepare=partial(prepare_ion, change=-1),
    write=write,
    lacks=partial(lacks_ion, change=-1),
)
