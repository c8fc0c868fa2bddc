"""What a recipe declares."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from lara_tui.domain.parameters import METHOD, SYSTEM
from lara_tui.domain.record import Calculation
from lara_tui.domain.study import Study
from lara_tui.recipes.case import Case, Quantity
from lara_tui.recipes.draft import Draft

COMMON = (*METHOD, *SYSTEM, "relax", "force_tolerance", "max_steps", "tolerance", "unit")
"""The parameters of every recipe that runs BigDFT."""


@dataclass(frozen=True)
class Output:
    """A result that a recipe can return."""

    name: str
    unit: str
    """Unless the request names another."""


@dataclass(frozen=True)
class Recipe:
    name: str
    title: str
    summary: str
    """What it computes, with the sign convention. It goes into the workflow's docstring."""
    phrases: tuple[str, ...]
    examples: tuple[str, ...]
    results: tuple[Output, ...]
    write: Callable[[Case], list[Quantity]]
    """Writes the code for one system at one point; returns what to report, the answer first."""
    parameters: tuple[str, ...] = COMMON
    prepare: Callable[[Draft], None] | None = None
    """Adds the recipe's own defaults, and asks where one of its conditions is not met."""
    lacks: Callable[[Study, Sequence[Calculation]], str] | None = None
    """What these calculations lack to answer the study; empty if nothing."""
    joint: bool = False
    """The systems make one answer together, instead of being compared."""
    calculates: bool = True
    """It runs BigDFT, so it needs a method and a spin state."""
