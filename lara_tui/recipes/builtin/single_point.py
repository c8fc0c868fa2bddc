from lara_tui.recipes.case import Case, Quantity
from lara_tui.recipes.draft import Draft
from lara_tui.recipes.evidence import lacks_properties
from lara_tui.recipes.measures import geometry_of
from lara_tui.recipes.properties import prepare_properties, properties_of
from lara_tui.recipes.recipe import COMMON, Output, Recipe


def prepare(draft: Draft) -> None:
    if not draft.has("measures"):
        draft.default("properties", ["energy"], "No other property was named.")
    prepare_properties(draft)


def write(case: Case) -> list[Quantity]:
    species = case.settled(case.species())
    wanted = case.value("properties", ["energy"])
    if case.study.scan("distance"):  # there, `geometry` asks for the minimum of the curve
        wanted = [name for name in wanted if name != "geometry"] or ["energy"]
    found = properties_of(case, species, wanted)
    if "geometry" not in wanted and case.study.value("measures"):
        found += geometry_of(case, species)
    return found


RECIPE = Recipe(
    name="single_point",
    title="Single point",
    summary="The energy and electronic properties at one geometry.",
    phrases=("single point", "total energy", "ground-state energy", "SCF"),
    examples=(
        "Energy of water with PBE, hgrid 0.4",
        "Dipole moment and HOMO-LUMO gap of ammonia",
        "Scan the bond of N2 from 1.0 to 1.3 angstrom in steps of 0.05",
    ),
    parameters=(*COMMON, "properties", "measures", "length_unit"),
    results=(
        Output("energy", "Ha"),
        Output("max force", "Ha/bohr"),
        Output("forces", "Ha/bohr"),
        Output("dipole", "Debye"),
        Output("dipole vector", "Debye"),
        Output("orbital energies", "eV"),
        Output("HOMO", "eV"),
        Output("LUMO", "eV"),
        Output("HOMO-LUMO gap", "eV"),
        Output("density of states", "states/eV"),
        Output("dos energies", "eV"),
    ),
    prepare=prepare,
    write=write,
    lacks=lacks_properties,
)
