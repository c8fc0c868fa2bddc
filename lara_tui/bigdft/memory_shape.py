"""The sizes that decide a calculation's memory and time, read from the start of its log."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from lara_tui.structures.posinp import PERIODIC_AXES

Triple = tuple[int, int, int]

# Arrays of the density's size that each mixing scheme keeps, by the last digit of `iscf`.
_MIXING_ARRAYS = {1: 5, 2: 2, 3: 3, 4: 5, 5: 10, 6: 10, 7: 15}
_HARTREE_FOCK = 100
_LIBXC_HYBRIDS = range(400, 500)


@dataclass(frozen=True)
class Support:
    """The localised basis of linear scaling."""

    functions: int
    points: float
    """Of the coarse grid, in the mean function's sphere."""
    overlap: float
    """How many functions cover a point of that grid."""
    neighbours: float
    """Elements in a row of the density kernel."""


@dataclass(frozen=True)
class Shape:
    periodic: tuple[bool, bool, bool]
    coarse_box: Triple
    """Points along each axis."""
    fine_box: Triple
    fine_box_apart: bool
    coefficients: int
    """Of one real orbital."""
    orbitals: int
    """For each k-point, both spins and empty ones included."""
    kpoints: int
    components: int
    """1 for real orbitals, 2 for complex ones, 4 for spinors."""
    spins: int
    history: int
    mixing_arrays: int
    projector_values: int
    virtual_orbitals: int
    solvent: bool
    exact_exchange: bool
    support: Support | None = None

    @property
    def bands(self) -> int:
        """What is shared out among the ranks."""
        return self.support.functions if self.support else self.orbitals * self.kpoints


def is_linear_scaling(log: Mapping[str, Any]) -> bool:
    start = log.get("dft", {}).get("inputpsiid")
    return "linear" in str(start).lower() or start in (100, 101, 102)


def read_shape(log: Mapping[str, Any]) -> Shape | None:
    """None if the log stops short."""
    try:
        return _shape(log)
    except (ArithmeticError, LookupError, TypeError, ValueError):
        return None


def _shape(log: Mapping[str, Any]) -> Shape:
    dft, mix = log["dft"], log["mix"]
    domain = log["Sizes of the simulation domain"]
    fine = domain["High resolution region boundaries (GU)"]
    coarse_points, fine_points = _grid_points(log)
    kpoints = [point["Rc"] for point in log.get("K points") or ()]
    is_complex = any(any(point) for point in kpoints)
    spins = int(dft["nspin"])
    system = log.get("Poisson Kernel Creation") or log["Atomic System Properties"]
    each, total = projector_values(log)
    projectors = each if log["perf"]["psp_onfly"] else total
    return Shape(
        periodic=PERIODIC_AXES[str(system["Boundary Conditions"]).lower()],
        coarse_box=_box([0, 0, 0], domain["Grid Spacing Units"]),
        fine_box=_box(fine["From"], fine["To"]),
        fine_box_apart=bool(log["High Res. box is treated separately"]),
        coefficients=coarse_points + 7 * fine_points,
        orbitals=int(log.get("Total Number of Orbitals") or _counted_orbitals(log, spins)),
        kpoints=max(1, len(kpoints)),
        components=4 if spins == 4 else 1 + is_complex,
        spins=spins,
        history=int(log["Self-Consistent Cycle Parameters"]["Wavefunction"]["DIIS History length"]),
        mixing_arrays=_MIXING_ARRAYS.get(int(mix["iscf"]) % 10, 0) if mix["itrpmax"] != 1 else 0,
        projector_values=projectors * (1 + is_complex),
        virtual_orbitals=abs(int(dft["norbv"])) * (2 if spins == 2 else 1),
        solvent=str(log["psolver"]["environment"]["cavity"]).lower() != "none",
        exact_exchange=_has_exact_exchange(dft),
        support=_support(log, coarse_points, spins) if is_linear_scaling(log) else None,
    )


def _grid_points(log: Mapping[str, Any]) -> tuple[int, int]:
    grids = log["Wavefunctions Descriptors, full simulation domain"]
    coarse, fine = (
        grids[f"{kind} resolution grid"]["No. of points"] for kind in ("Coarse", "Fine")
    )
    return int(coarse), int(fine)


def support_radius(log: Mapping[str, Any], symbol: str, key: str) -> float:
    """In bohr. A profile may give one for low accuracy and one for high."""
    basis = log["lin_basis_params"]
    radius = (basis | basis.get(symbol, {}))[key]
    return max(map(float, radius if isinstance(radius, list) else [radius]))


def _support(log: Mapping[str, Any], coarse_points: int, spins: int) -> Support:
    """From the profile's radii, as if the atoms filled the coarse grid evenly."""
    basis, voxel = log["lin_basis_params"], math.prod(log["Box Grid spacings"])

    def points(symbol: str, key: str) -> float:
        volume = 4 / 3 * math.pi * support_radius(log, symbol, key) ** 3
        return float(min(volume / voxel, coarse_points))

    functions, own_points, kernel_points = 0, 0.0, 0.0
    for element in log["Properties of atoms in the system"]:
        given = basis | basis.get(element["Symbol"], {})
        count = int(given["nbasis"]) * element["No. of Atoms"]
        functions += count
        own_points += count * points(element["Symbol"], "rloc")
        kernel_points += count * points(element["Symbol"], "rloc_kernel_foe")
    return Support(
        functions * spins,
        own_points / functions,
        own_points / coarse_points,
        kernel_points / coarse_points,
    )


def _counted_orbitals(log: Mapping[str, Any], spins: int) -> int:
    """For a box so large that the probe stopped before the Poisson kernel.

    An upper bound: BigDFT drops the empty orbitals that its input guess cannot make.
    """
    elements = log["Properties of atoms in the system"]
    valence = sum(element["No. of Electrons"] * element["No. of Atoms"] for element in elements)
    electrons = float(valence) - float(log["dft"]["qcharge"])
    empty = int(log["mix"]["norbsempty"]) * (2 if spins == 2 else 1)
    return math.ceil(electrons / (2 if spins == 1 else 1)) + empty


def _box(first: list[int], last: list[int]) -> Triple:
    x, y, z = (end - start + 1 for start, end in zip(first, last, strict=True))
    return x, y, z


def projector_values(log: Mapping[str, Any]) -> tuple[int, int]:
    """Of the largest atom and of all. BigDFT counts them later, so these are spheres' volumes."""
    coarse_points, fine_points = _grid_points(log)
    multiplier = float(log["Basis set definition"]["Coarse and Fine Radii Multipliers"][1])
    voxel = math.prod(log["Box Grid spacings"])

    def points(radius: float, most: int) -> float:
        return float(min(4 / 3 * math.pi * (multiplier * radius) ** 3 / voxel, most))

    each, total = [], 0.0
    for element in log["Properties of atoms in the system"]:
        radii = element["Radii of active regions (AU)"]
        size = points(radii["Coarse PSP"], coarse_points) + 7 * points(radii["Fine"], fine_points)
        each.append(size * element["No. of projectors"])
        total += each[-1] * element["No. of Atoms"]
    return round(max(each)), round(total)


def _has_exact_exchange(dft: Mapping[str, Any]) -> bool:
    """A negative `ixc` packs two of libxc's numbers, three digits each."""
    code = int(dft["ixc"])
    is_hybrid = code < 0 and any(part in _LIBXC_HYBRIDS for part in divmod(-code, 1000))
    return is_hybrid or code == _HARTREE_FOCK or float(dft["alpha_hf"]) > 0
