"""The one list of recipes, which feeds the model's schema, the help, MCP and the docs."""

import logging
from functools import cache
from importlib import import_module
from importlib.metadata import entry_points

from lara_tui.recipes.recipe import Recipe

ENTRY_POINT_GROUP = "lara_tui.recipes"
_BUILT_IN = (
    "single_point",
    "optimisation",
    "frequencies",
    "atomization",
    "binding",
    "reaction",
    "ionisation",
    "electron_affinity",
    "spin_gap",
    "solvation",
    "equation_of_state",
    "structure",
)

_log = logging.getLogger(__name__)


@cache
def recipes() -> dict[str, Recipe]:
    """LARA's own recipes, then those that installed packages add. None can replace another."""
    found: dict[str, Recipe] = {
        name: import_module(f"lara_tui.recipes.builtin.{name}").RECIPE for name in _BUILT_IN
    }
    for point in entry_points(group=ENTRY_POINT_GROUP):
        try:
            recipe = point.load()
        except Exception as error:  # another package's fault must not stop LARA
            _log.warning("The recipe %s could not be loaded: %s", point.value, error)
            continue
        if isinstance(recipe, Recipe) and recipe.name not in found:
            found[recipe.name] = recipe
        else:
            _log.warning("%s is not a Recipe with a name of its own.", point.value)
    return found
