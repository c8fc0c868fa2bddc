"""What recorded calculations show, for a recipe to say whether they can answer its question."""

from collections.abc import Iterable, Sequence
from typing import Any

from lara_tui.domain.record import Calculation
from lara_tui.domain.study import Study

NEEDS_EMPTY_LEVELS = frozenset({"lumo", "gap"})


def given(calculation: Calculation, *path: str, default: Any = None) -> Any:
    """The value at a path of the input, as the workflow gave it."""
    value: Any = calculation.input
    for key in path:
        if not isinstance(value, dict) or key not in value:
            return default
        value = value[key]
    return value


def number(value: Any, default: float = 0) -> float:
    """BigDFT also takes numbers written as text, and names such as `default`."""
    try:
        return float(value)
    except (TypeError, ValueError):
        return default


def charge_in(calculation: Calculation) -> float:
    return number(
        given(calculation, "dft", "qcharge", default=given(calculation, "dft", "ncharge"))
    )


def multiplicity_in(calculation: Calculation) -> int:
    polarised = number(given(calculation, "dft", "nspin")) == 2
    return 1 + round(abs(number(given(calculation, "dft", "mpol")))) if polarised else 1


def is_solvated(calculation: Calculation) -> bool:
    return str(given(calculation, "psolver", "environment", "cavity")).lower() != "none"


def is_relaxation(calculation: Calculation) -> bool:
    return str(given(calculation, "geopt", "method")).lower() != "none"


def empty_orbitals_in(calculation: Calculation) -> float:
    virtual = given(calculation, "dft", "nvirt", default=given(calculation, "dft", "norbv"))
    return abs(number(virtual)) or number(given(calculation, "mix", "norbsempty"))


def lacks_formulas(formulas: Iterable[str], calculations: Sequence[Calculation]) -> str:
    found = {c.structure.formula for c in calculations if c.structure}
    absent = [formula for formula in dict.fromkeys(formulas) if formula not in found]
    return f"a calculation of {', '.join(absent)} alone" if absent else ""


def lacks_relaxation(study: Study, calculations: Sequence[Calculation]) -> str:
    """Code may also move the atoms itself, from the forces of earlier calculations."""
    relaxes = any(is_relaxation(c) or c.after_results for c in calculations)
    return lacks_properties(study, calculations) if relaxes else "a geometry optimisation"


def lacks_properties(study: Study, calculations: Sequence[Calculation]) -> str:
    needed = not NEEDS_EMPTY_LEVELS.isdisjoint(study.value("properties", ()))
    return "unoccupied orbitals" if needed and not any(map(empty_orbitals_in, calculations)) else ""
