"""Reads each setting back from a recorded calculation, with BigDFT's default where it is absent.

This shares nothing with the code that writes inputs, so that it can find that code's mistakes.
"""

from collections.abc import Callable
from math import isclose
from typing import Any

from lara_tui.domain.parameters import OVERRIDE_PREFIX
from lara_tui.domain.record import Calculation
from lara_tui.recipes.evidence import (
    charge_in,
    empty_orbitals_in,
    given,
    is_relaxation,
    is_solvated,
    multiplicity_in,
    number,
)
from lara_tui.recipes.functionals import functional_of
from lara_tui.recipes.values import override_path

_PERMITTIVITIES = {"water": 78.36, "ethanol": 24.852, "mesitylene": 2.265}


def _imports(calculation: Calculation, profile: str) -> bool:
    return profile in str(calculation.input.get("import", ""))


def _functional(calculation: Calculation) -> str:
    ixc = given(calculation, "dft", "ixc", default=1)
    functional = functional_of(ixc)
    return functional.name if functional else f"ixc {ixc}"


def _hgrid(calculation: Calculation) -> Any:
    spacings = given(calculation, "dft", "hgrids", default=0.45)
    uniform = isinstance(spacings, list) and len(set(map(str, spacings))) == 1
    return spacings[0] if uniform else spacings


def _radii(calculation: Calculation) -> list[Any]:
    radii = given(calculation, "dft", "rmult", default=[5.0, 8.0])
    return radii if isinstance(radii, list) and radii else [radii]


def _pseudopotential(calculation: Calculation) -> str:
    def family(block: Any) -> str:
        if not block or (isinstance(block, dict) and "No. of Electrons" not in block):
            return "built-in"
        return "nlcc" if "Saha" in str(block) or "Core Correction" in str(block) else "krack"

    symbols = calculation.structure.symbols if calculation.structure else ()
    families = {family(calculation.input.get(f"psppar.{symbol}")) for symbol in set(symbols)}
    return " and ".join(sorted(families))


def _mesh(calculation: Calculation) -> Any:
    method = str(given(calculation, "kpt", "method", default="manual")).lower()
    if method == "mpgrid":
        return given(calculation, "kpt", "ngkpt", default=[1, 1, 1])
    return [1, 1, 1] if method == "manual" and not given(calculation, "kpt", "kpt") else method


def _solvent(calculation: Calculation) -> str:
    if not is_solvated(calculation):
        return "none"
    epsilon = given(calculation, "psolver", "environment", "epsilon", default="water")
    named = (
        name
        for name, known in _PERMITTIVITIES.items()
        if epsilon == name or isclose(number(epsilon), known, rel_tol=0.03)
    )
    return next(named, f"permittivity {epsilon}")


def _dispersion(calculation: Calculation) -> str:
    code = number(given(calculation, "dft", "dispersion"))
    return {0.0: "none", 4.0: "d2", 5.0: "d3"}.get(code, f"dispersion {code:g}")


def _is_linear(calculation: Calculation) -> bool:
    guess = str(given(calculation, "dft", "inputpsiid"))
    return _imports(calculation, "linear") or "linear" in guess or number(guess) >= 100


def _iterations(calculation: Calculation) -> Any:
    if _imports(calculation, "mixing") or number(given(calculation, "mix", "iscf")) > 0:
        return given(calculation, "mix", "itrpmax", default=given(calculation, "dft", "itermax"))
    return given(calculation, "dft", "itermax", default=50)


_READERS: dict[str, Callable[[Calculation], Any]] = {
    "functional": _functional,
    "hgrid": _hgrid,
    "crmult": lambda c: _radii(c)[0],
    "frmult": lambda c: _radii(c)[-1],
    "pseudopotential": _pseudopotential,
    "kpoints": _mesh,
    "dispersion": _dispersion,
    "smearing": lambda c: given(c, "mix", "tel", default=0.01 if _imports(c, "mixing") else 0),
    "empty_orbitals": empty_orbitals_in,
    "solvent": _solvent,
    "linear_scaling": _is_linear,
    "gnrm_cv": lambda c: given(c, "dft", "gnrm_cv", default=1e-4),
    "itermax": _iterations,
    "charge": charge_in,
    "multiplicity": multiplicity_in,
    "boundary": lambda c: c.structure.boundary if c.structure else None,
    "relax": is_relaxation,
    "force_tolerance": lambda c: given(c, "geopt", "forcemax", default=0),
    "max_steps": lambda c: given(c, "geopt", "ncount_cluster_x", default=50),
}


def is_recorded(name: str) -> bool:
    return name in _READERS or name.startswith(OVERRIDE_PREFIX)


def recorded(calculation: Calculation, name: str) -> Any:
    if name.startswith(OVERRIDE_PREFIX):
        return given(calculation, *override_path(name))
    return _READERS[name](calculation)


def same(found: Any, wanted: Any) -> bool:
    if isinstance(wanted, list | tuple):
        listed = isinstance(found, list | tuple) and len(found) == len(wanted)
        return listed and all(map(same, found, wanted))
    if isinstance(wanted, int | float) and not isinstance(wanted, bool):
        return isclose(number(found, float("nan")), wanted, rel_tol=1e-4, abs_tol=1e-12)
    return bool(found == wanted)
