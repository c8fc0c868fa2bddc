"""The settings that a study can hold: their names, types, units and possible values."""

from dataclasses import dataclass
from typing import Literal

from lara_tui.domain.units import PER_ANGSTROM, PER_HARTREE

OVERRIDE_PREFIX = "input."
"""`input.dft.ncong` sets that key of BigDFT's input. BigDFT itself judges the value."""

Kind = Literal["number", "integer", "flag", "choice", "choices", "text", "numbers", "integers"]


@dataclass(frozen=True)
class Parameter:
    name: str
    kind: Kind
    about: str
    unit: str = ""
    bounds: tuple[float, float] | None = None
    """Outside these a value is impossible, not just unwise. For a list, of each item."""
    choices: tuple[str, ...] = ()


PROPERTIES = ("energy", "forces", "dipole", "orbitals", "homo", "lumo", "gap", "dos", "geometry")
MEASURES = (
    "centroid",
    "centre_of_mass",
    "distances",
    "angles",
    "electron_count",
    "valence_electron_count",
    "atom_count",
)

_METHOD = (
    Parameter("functional", "text", "exchange-correlation functional"),
    Parameter("hgrid", "number", "grid spacing", "bohr", (0.1, 0.9)),
    Parameter("crmult", "number", "radius multiplier of the coarse grid", "", (2, 20)),
    Parameter("frmult", "number", "radius multiplier of the fine grid", "", (2, 20)),
    Parameter(
        "pseudopotential", "choice", "pseudopotentials", choices=("nlcc", "krack", "built-in")
    ),
    Parameter("kpoints", "integers", "k-point mesh, along the user's axes", "", (1, 32)),
    Parameter("dispersion", "choice", "dispersion correction", choices=("none", "d2", "d3")),
    Parameter("smearing", "number", "electronic smearing width", "Ha", (0, 0.1)),
    Parameter("empty_orbitals", "integer", "unoccupied orbitals", "", (0, 2000)),
    Parameter(
        "solvent", "choice", "implicit solvent", choices=("none", "water", "ethanol", "mesitylene")
    ),
    Parameter("linear_scaling", "flag", "linear-scaling mode"),
    Parameter("gnrm_cv", "number", "SCF convergence threshold", "", (1e-10, 0.1)),
    Parameter("itermax", "integer", "most SCF iterations", "", (1, 10000)),
)
_SYSTEM = (
    Parameter("charge", "integer", "net charge", "e", (-10, 10)),
    Parameter("multiplicity", "integer", "spin multiplicity, 2S + 1", "", (1, 41)),
    Parameter("boundary", "choice", "boundary conditions", choices=("free", "surface", "periodic")),
    Parameter("cell", "numbers", "box lengths: one for a cube, or three", "angstrom", (1, 500)),
    Parameter("distance", "number", "bond length, or a fragment's distance", "angstrom", (0.3, 50)),
    Parameter("atoms", "integers", "the atoms concerned, counted from 1", "", (1, 1e6)),
    Parameter("lattice_constant", "number", "cubic lattice constant", "angstrom", (1.5, 50)),
    Parameter("strain", "number", "change of every cell length", "%", (-30, 30)),
)
_TASK = (
    Parameter("properties", "choices", "what to report, in the order asked", choices=PROPERTIES),
    Parameter("measures", "choices", "what to measure, in the order asked", choices=MEASURES),
    Parameter("relax", "flag", "optimise each geometry first"),
    Parameter("force_tolerance", "number", "largest force when relaxed", "Ha/bohr", (1e-6, 0.1)),
    Parameter("max_steps", "integer", "most geometry steps", "", (1, 5000)),
    Parameter("displacement", "number", "finite-difference step", "bohr", (0.001, 0.2)),
    Parameter("multiplicities", "integers", "the two spin states, from and to", "", (1, 41)),
    Parameter("fragment_charge", "integer", "charge that leaves with the fragment", "e", (-10, 10)),
    Parameter("tolerance", "number", "stop a scan once the answer moves less", "Ha", (1e-9, 1)),
    Parameter("unit", "choice", "unit of energies", choices=tuple(PER_HARTREE)),
    Parameter("length_unit", "choice", "unit of lengths", choices=tuple(PER_ANGSTROM)),
)

PARAMETERS = {parameter.name: parameter for parameter in (*_METHOD, *_SYSTEM, *_TASK)}
METHOD = tuple(parameter.name for parameter in _METHOD)
SYSTEM = tuple(parameter.name for parameter in _SYSTEM)
