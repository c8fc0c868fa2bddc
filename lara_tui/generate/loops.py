"""Wraps the code of one case in its scans, and adds what follows from a whole curve."""

from dataclasses import dataclass, field
from math import prod

from lara_tui.domain.parameters import PARAMETERS
from lara_tui.domain.study import Scan
from lara_tui.domain.units import PER_HARTREE
from lara_tui.recipes import scans, shapes
from lara_tui.recipes.case import STATES, Case, Quantity
from lara_tui.recipes.script import indented, literal, variable_name

_GPA_PER_HARTREE_PER_CUBIC_ANGSTROM = 4359.7447222
_NO_MINIMUM = '"outside the scanned range"'


@dataclass
class Loops:
    case: Case
    quantities: list[Quantity]
    suffix: str = ""
    """Tells this step's results from another's of the same name."""
    leading: list[str] = field(default_factory=list)
    """The results that come before those of the single points."""
    trailing: list[str] = field(default_factory=list)

    def names(self) -> list[str]:
        """Of the results, the answer first."""
        return [*self.leading, *(q.name + self.suffix for q in self.quantities), *self.trailing]

    def lines(self) -> list[str]:
        study = self.case.study
        looped = [scan for scan in study.scans if scan.parameter not in STATES]
        curve = self._curve_scan()
        inner = scans.adaptive_scans(study) or ([curve] if curve else [])
        outer = [scan for scan in looped if scan not in inner]
        if scans.adaptive_scans(study):
            lines = self._converge(inner, outer)
        else:
            lines = self._fit(curve, outer) if curve else self._point(outer)
        for scan in reversed(outer):
            lines = self._loop(scan, lines)
        return lines

    def _loop(self, scan: Scan, body: list[str], values: list[object] | None = None) -> list[str]:
        values = values or list(scan.values)
        unit = PARAMETERS[scan.parameter].unit if scan.parameter in PARAMETERS else ""
        header = f"for {variable_name(scan.parameter)} in {literal(values)}:"
        if scan.parameter == "kpoints":
            meshes = scans.scanned_meshes(self.case.study, values)
            pairs = literal(list(zip(values, meshes, strict=True)))
            header = f"for kpoints, mesh in {pairs}:  # along your axes, and along BigDFT's"
            if meshes == values:
                header, body = f"for kpoints in {literal(values)}:", ["mesh = kpoints", *body]
        return [header + (f"  # {unit}" if unit else ""), *indented(body)]

    def _report(self, name: str, code: str, unit: str, *at: str) -> str:
        labels = (f"{key}={literal(value)}" for key, value in self.case.at.items())
        return self.case.script.call("report", literal(name), code, literal(unit), *labels, *at)

    def _derived(self, quantity: Quantity, outer: list[Scan], *, first: bool = True) -> str:
        name = quantity.name + self.suffix
        (self.leading if first else self.trailing).append(name)
        at = [f"**{_point_code(outer)}"] if outer else []
        return self._report(name, quantity.code, quantity.unit, *at)

    def _point(self, looped: list[Scan]) -> list[str]:
        at = ["**at"] if looped else []
        return [
            *([f"at = {_point_code(looped)}"] if looped else []),
            *self.case.lines,
            *(self._report(q.name + self.suffix, q.code, q.unit, *at) for q in self.quantities),
        ]

    def _converge(self, walked: list[Scan], outer: list[Scan]) -> list[str]:
        """Each parameter in turn, keeping the value at which the one before settled."""
        answer = self.quantities[0]
        tolerance = float(f"{self.case.value('tolerance') * PER_HARTREE[answer.unit]:.9g}")
        lines = ["converged = True"]
        for scan in walked[1:]:
            lines += self._start(scan)
        for scan in walked:
            body = [
                *self._point([*outer, *walked]),
                f"answers.append({answer.code})",
                f"if len(answers) > 1 and abs(answers[-1] - answers[-2]) < {tolerance}:"
                f"  # {answer.unit}",
                "    break",
            ]
            lines += ["answers = []", *self._loop(scan, body, scans.walk_order(scan))]
            lines += ["else:", "    converged = False"]
        reached = [
            Quantity(f"final {answer.name}", "answers[-1]", answer.unit),
            Quantity("converged", "converged"),
            *(Quantity(s.parameter, s.parameter, PARAMETERS[s.parameter].unit) for s in walked),
        ]
        return lines + [self._derived(quantity, outer) for quantity in reached]

    def _start(self, scan: Scan) -> list[str]:
        first = scans.walk_order(scan)[0]
        lines = [f"{scan.parameter} = {literal(first)}"]
        if scan.parameter == "kpoints":
            lines.append(f"mesh = {scans.scanned_meshes(self.case.study, [first])[0]}")
        return lines

    def _energy(self) -> Quantity | None:
        return next((q for q in self.quantities if q.name in ("energy", "binding energy")), None)

    def _curve_scan(self) -> Scan | None:
        """The scan along which the energy has a minimum worth locating."""
        study = self.case.study
        bulk = shapes.boxed(study, self.case.systems[0]).boundary == "periodic"
        for scan in study.scans if self._energy() else ():
            if scan.parameter == "distance" and len(scan.values) >= 3:
                return scan
            if scan.parameter in shapes.SCALES and bulk and len(scan.values) >= 4:
                return scan
        return None

    def _fit(self, scan: Scan, outer: list[Scan]) -> list[str]:
        case, energy = self.case, self._energy()
        assert energy
        asked = case.study.recipe == "equation_of_state" or "geometry" in case.value(
            "properties", ()
        )
        if scan.parameter == "distance":
            x = "distance"
            fit = case.script.call("minimum", case.script.call("around_lowest", "curve"))
            found = [case.in_length_unit("equilibrium distance", "fit[0]")]
        else:
            x, found = self._volume_fit(scan, energy.unit)
            fit = case.script.call("birch_murnaghan", "curve")
        body = [*self._point([*outer, scan]), f"curve.append(({x}, {energy.code}))"]
        missing = Quantity(found[0].name, _NO_MINIMUM)
        return [
            "curve = []",
            *self._loop(scan, body),
            f"if fit := {fit}:",
            *indented(self._derived(quantity, outer, first=asked) for quantity in found),
            "else:",
            *indented([self._derived(missing, outer, first=asked)]),
        ]

    def _volume_fit(self, scan: Scan, unit: str) -> tuple[str, list[Quantity]]:
        """The code for a point's volume, and what the fit gives."""
        structure = shapes.boxed(self.case.study, self.case.systems[0])
        volume = round(prod(filter(None, structure.cell)), 6)
        gpa = self.case.constant(
            f"gpa_per_{unit}_per_angstrom3", _GPA_PER_HARTREE_PER_CUBIC_ANGSTROM / PER_HARTREE[unit]
        )
        if shapes.is_cubic(structure):
            size = self.case.in_length_unit("lattice constant", "fit[0] ** (1 / 3)")
        else:
            size = Quantity(
                "equilibrium strain", f"100 * ((fit[0] / {volume}) ** (1 / 3) - 1)", "%"
            )
        found = [
            size,
            Quantity("bulk modulus", f"fit[1] * {gpa}", "GPa"),
            Quantity("equilibrium volume", "fit[0]", "angstrom^3"),
        ]
        by_strain = scan.parameter == "strain"
        return f"{volume} * (1 + strain / 100) ** 3" if by_strain else "lattice_constant**3", found


def _point_code(looped: list[Scan]) -> str:
    pairs = (f"{literal(scan.parameter)}: {variable_name(scan.parameter)}" for scan in looped)
    return f"{{{', '.join(pairs)}}}"
