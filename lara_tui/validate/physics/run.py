"""One recorded calculation, read as BigDFT would read it."""

import math
from collections import Counter
from collections.abc import Mapping
from functools import cached_property
from typing import Any

from lara_tui.bigdft.pseudopotentials import fitted_functional
from lara_tui.domain.finding import Finding, Severity
from lara_tui.domain.record import Calculation
from lara_tui.domain.structure import Structure
from lara_tui.recipes.functionals import Functional, functional_of
from lara_tui.structures.elements import atomic_number, element_of
from lara_tui.structures.geometry import Pair, tightest_contact, vacuum_widths
from lara_tui.structures.posinp import as_number
from lara_tui.structures.spin import is_metal
from lara_tui.validate.physics.potential import Potential, potential_from

ISOLATING_VACUUM = 4.0
"""In angstrom: no chemical bond crosses this much vacuum."""

_PBE_PROFILES = ("linear_accurate", "linear_moderate", "linear_fast")  # they set hgrid too
_LINEAR_GUESSES = ("linear", "linear_restart", "100", "101", "102")


class Run:
    """A value that cannot be read is NaN, which no rule fires on: BigDFT itself refuses it."""

    def __init__(self, calculation: Calculation, structure: Structure) -> None:
        self.calculation = calculation
        self.structure = structure
        self.formula = structure.formula
        self.atoms = Counter(structure.symbols)
        self.profiles = str(calculation.input.get("import", ""))
        is_preset = any(name in self.profiles for name in _PBE_PROFILES)
        self.hgrids = self.numbers("dft.hgrids", 0.3 if is_preset else 0.45, 3)
        self.hgrid = max(self.hgrids)
        self.rmult = self.numbers("dft.rmult", [5, 8], 2)
        self.charge = self.number("dft.qcharge", 0)
        self.nspin = self.number("dft.nspin", 1)
        self.mpol = self.number("dft.mpol", 0)
        self.ixc = self.get("dft.ixc", "PBE" if is_preset else 1)
        self.is_linear = "linear" in self.profiles or (
            str(self.get("dft.inputpsiid")) in _LINEAR_GUESSES
        )
        self.smearing = self.number("mix.tel", 0.01 if "mixing" in self.profiles else 0)
        self.is_optimisation = str(self.get("geopt.method", "none")).lower() != "none"

    def get(self, path: str, default: Any = None) -> Any:
        return lookup(self.calculation.input, path, default)

    def number(self, path: str, default: float) -> float:
        return as_number(self.get(path, default))

    def numbers(self, path: str, default: Any, count: int) -> tuple[float, ...]:
        """BigDFT repeats a single value."""
        value = self.get(path, default)
        values = value if isinstance(value, list | tuple) else [value] * count
        return tuple(map(as_number, values)) if len(values) == count else (math.nan,) * count

    def finding(self, code: str, severity: Severity, message: str, fix: str = "") -> Finding:
        return Finding(
            code=code,
            severity=severity,
            message=message,
            fix=fix,
            line=self.calculation.line,
            calculation=self.calculation.name,
        )

    @property
    def label(self) -> str:
        if not self.charge or math.isnan(self.charge):
            return f"the {self.formula} atom" if self.atoms.total() == 1 else self.formula
        return f"{self.formula} with charge {self.charge:+g}"

    @property
    def was_accepted(self) -> bool:
        probe = self.calculation.probe
        return bool(probe and probe.reached != "nothing" and not probe.error)

    @cached_property
    def functional(self) -> Functional | None:
        return functional_of(self.ixc) or functional_of(fitted_functional(self.ixc))

    @property
    def functional_name(self) -> str:
        return self.functional.name if self.functional else str(self.ixc)

    @property
    def is_hybrid(self) -> bool:
        return bool(self.functional and self.functional.kind == "hybrid")

    @property
    def multiplicity(self) -> float:
        return abs(self.mpol) + 1 if self.nspin == 2 else 1

    @cached_property
    def potentials(self) -> dict[str, Potential]:
        """By element. A block is found under the atom's label, which may be `O1` or `Fe_sc`."""
        posinp = self.calculation.input.get("posinp")
        entries = posinp.get("positions", ()) if isinstance(posinp, Mapping) else ()
        keys = {str(key) for entry in entries if isinstance(entry, Mapping) for key in entry}
        labels = {element_of(key): key for key in sorted(keys, reverse=True)}
        given = {**self.calculation.files, **self.calculation.input}
        return {
            element: potential_from(
                element, given.get(f"psppar.{labels.get(element, element)}"), self.ixc
            )
            for element in self.atoms
        }

    @cached_property
    def electrons(self) -> float:
        """In the valence. A core has an even number, so an unknown one keeps the parity."""
        counts = (
            (self.potentials[element].electrons or atomic_number(element)) * count
            for element, count in self.atoms.items()
        )
        return sum(counts) - self.charge

    @cached_property
    def asked_mesh(self) -> tuple[float, ...]:
        return self.numbers("kpt.ngkpt", 1, 3)

    @property
    def sampling(self) -> str:
        """The k-points that take effect, in words."""
        if self.get("kpt.kptrlen") or self.get("kpt.kpt"):
            return str(self.get("kpt"))
        axes = zip(self.asked_mesh, self.structure.cell, strict=True)
        return "x".join(f"{points:g}" if length else "1" for points, length in axes)

    @property
    def solvent(self) -> str:
        environment = self.get("psolver.environment", {})
        if self.get("psolver.import"):
            return str(self.get("psolver.import"))
        if str(lookup(environment, "cavity", "none")).lower() in ("none", "vacuum"):
            return "none"
        return f"permittivity {lookup(environment, 'epsilon', 'of water')}"

    @cached_property
    def vacuum(self) -> tuple[float, ...]:
        return vacuum_widths(self.structure)

    @cached_property
    def is_metal(self) -> bool:
        return is_metal(self.structure)

    @cached_property
    def is_extended(self) -> bool:
        """A solid, slab or wire, as opposed to a molecule, whether or not that is in a box."""
        return min(self.vacuum) < ISOLATING_VACUUM or self.is_metal

    @cached_property
    def contact(self) -> tuple[float, Pair | None]:
        return tightest_contact(self.structure)


def lookup(data: Any, path: str, default: Any = None) -> Any:
    for key in path.split("."):
        if not isinstance(data, Mapping) or data.get(key) in (None, "default"):
            return default
        data = data[key]
    return data
