"""Distances, and the wrong units that they give away."""

from collections.abc import Iterator

from lara_tui.domain.errors import LaraError
from lara_tui.domain.finding import Finding
from lara_tui.domain.structure import Structure
from lara_tui.domain.units import BOHR_IN_ANGSTROM
from lara_tui.structures.elements import METALS, NOBLE_GASES
from lara_tui.structures.geometry import (
    BOND_FACTOR,
    OVERLAP,
    bonds,
    tightest_contact,
    vacuum_widths,
)
from lara_tui.structures.named import molecule
from lara_tui.structures.posinp import from_posinp
from lara_tui.validate.physics.run import Run
from lara_tui.validate.physics.survey import Survey

# Over the sum of covalent radii. The tightest real bonds are N2's, 0.77, and Cr2's, 0.60.
_TIGHTEST = 0.68
_TIGHTEST_WITH_A_METAL = 0.58
_USUAL = 0.75
_SAY_UNITS = "State the units with every Atom or posinp: 'units': 'angstroem', or 'bohr'."


def check_geometry(run: Run, survey: Survey) -> Iterator[Finding]:
    if run.calculation.after_results:
        return  # made from stand-in numbers
    ratio, pair = run.contact
    if _TIGHTEST <= ratio <= BOND_FACTOR:
        return
    deliberate = _is_scan(run, survey) or survey.stated("distance", "lattice_constant", "strain")
    if pair is None:
        yield from () if deliberate else _too_far(run)
        return
    first, second = (run.structure.symbols[index] for index in pair[:2])
    tightest = _TIGHTEST_WITH_A_METAL if METALS & {first, second} else _TIGHTEST
    if ratio >= (OVERLAP if deliberate else tightest):
        return
    other = "its periodic image" if pair.first == pair.second else f"{second} {pair.second + 1}"
    apart = (
        f"In {run.formula}, {first} {pair.first + 1} and {other} are {pair.distance:.2f} Å apart"
    )
    if _is_molecular(_scaled(run.structure, 1 / BOHR_IN_ANGSTROM)):
        message = f"{apart}: it looks as if ångström were read as bohr, which is the default."
        yield run.finding("geometry.units", "error", message, _SAY_UNITS)
    else:
        fix = "Correct the positions; check their units, the cell, and for repeated atoms."
        yield run.finding("geometry.too-close", "error", f"{apart}, closer than any bond.", fix)


def check_unreadable(survey: Survey) -> Iterator[Finding]:
    """Positions that no rule could judge, unless BigDFT has refused them already."""
    for calculation in survey.record.calculations:
        if not calculation.structure and not (calculation.probe and calculation.probe.error):
            try:
                from_posinp(calculation.input.get("posinp", {}))
            except LaraError as error:
                yield Finding.of(error).replace(line=calculation.line, calculation=calculation.name)


def _is_scan(run: Run, survey: Survey) -> bool:
    """A curve that passes through a real bond length may also go far from it."""
    family = survey.by_formula[run.formula]
    is_curve = len({other.contact[0] for other in family}) > 2
    is_dissociation = run.contact[1] is None
    return (is_curve or is_dissociation) and any(
        _USUAL <= other.contact[0] <= BOND_FACTOR for other in family
    )


def _too_far(run: Run) -> Iterator[Finding]:
    """No two atoms are bonded."""
    atoms = run.atoms.total()
    if atoms == 1 or NOBLE_GASES & run.atoms.keys():
        return
    shrunk = _scaled(run.structure, BOHR_IN_ANGSTROM)
    if not _is_molecular(shrunk):
        return
    # Two atoms, or a chain of hydrogens, are often pulled apart on purpose.
    is_pair = atoms == 2 and min(vacuum_widths(shrunk)) > 2
    if is_pair and abs(tightest_contact(shrunk)[0] / _usual_contact(run.formula) - 1) > 0.08:
        return
    yield run.finding(
        "geometry.units",
        "warning" if is_pair or run.atoms.keys() == {"H"} else "error",
        f"No two atoms of {run.formula} are bonded: it looks as if bohr were read as ångström.",
        _SAY_UNITS,
    )


def _usual_contact(formula: str) -> float:
    try:
        known = molecule(formula)
    except LaraError:
        known = None
    return tightest_contact(known.structure)[0] if known else 1


def _is_molecular(structure: Structure) -> bool:
    """Whether nearly every atom has a bond, and none is too short."""
    if tightest_contact(structure)[0] < _TIGHTEST:
        return False
    bonded = {index for pair in bonds(structure) for index in pair[:2]}
    return len(bonded) > 0.9 * len(structure.symbols)


def _scaled(structure: Structure, factor: float) -> Structure:
    return structure.replace(
        positions=tuple(tuple(x * factor for x in p) for p in structure.positions),
        cell=tuple(length and length * factor for length in structure.cell),
    )
