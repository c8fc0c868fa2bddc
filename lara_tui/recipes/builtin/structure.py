from lara_tui.domain.parameters import SYSTEM
from lara_tui.recipes.case import Case, Quantity
from lara_tui.recipes.draft import Draft
from lara_tui.recipes.measures import measures_of
from lara_tui.recipes.recipe import Output, Recipe
from lara_tui.recipes.shapes import in_state


def prepare(draft: Draft) -> None:
    draft.default("measures", ["atom_count", "centroid", "distances"], "No measure was named.")


def write(case: Case) -> list[Quantity]:
    any_spin = in_state(case.systems[0], {"multiplicity": 1})  # no measure depends on it
    return measures_of(case, case.species(any_spin), case.value("measures"))


RECIPE = Recipe(
    name="structure",
    title="Structure",
    summary="Measures the geometry as it is given. No calculation is run.",
    phrases=(
        "centroid",
        "centre of mass",
        "distance between",
        "how many electrons",
        "how many atoms",
    ),
    examples=("Centre of mass of water", "How many electrons does benzene have?"),
    parameters=(*SYSTEM, "measures", "length_unit", "pseudopotential", "functional"),
    results=(
        Output("centroid", "angstrom"),
        Output("centre of mass", "angstrom"),
        Output("distance", "angstrom"),
        Output("angle", "degree"),
        Output("electrons", ""),
        Output("valence electrons", ""),
        Output("atoms", ""),
    ),
    prepare=prepare,
    write=write,
    calculates=False,
)
