"""The time that a calculation takes on any number of ranks and threads.

Times are seconds on the reference core; docs/benchmarks.md says how they were measured.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from lara_tui.bigdft.functionals import functional_of
from lara_tui.bigdft.iterations import Iterations, decades, logged_iterations, usual_iterations
from lara_tui.bigdft.memory import real_grid
from lara_tui.bigdft.memory_shape import Shape, Support, projector_values, read_shape

# Nanoseconds for each point of the real-space grid. A pair is (isolated, with a periodic axis).
_POISSON = (95, 65, 45, 30)  # by the number of periodic axes: a free one is doubled
_LOCAL_XC = (38, 33)
_GRADIENT_XC = (145, 250)
_SPIN_XC = 1.6
_SOLVES_PER_DECADE = 1.8  # of the implicit solvent's residue
# The same, for each real orbital. Isolated orbitals are convolved only where they are not zero.
_DENSITY = (6, 27)
_HAMILTONIAN = (11, 80)
_PRECONDITIONER = (0, 140)
# Nanoseconds for each coefficient of a real orbital.
_PRECONDITIONER_COEFFICIENT = (270, 130)
_HISTORY = 25
_PROJECTOR = 1.5
_OVERLAP = 0.6  # for each other orbital
_DIAGONALISATION = 1.0  # for each orbital cubed
# Linear scaling: nanoseconds for each coarse point of a support function, and each that covers it.
_SUPPORT_HAMILTONIAN = 3800
_WHOLE_REGIONS = 6  # with less overlap the system is small, and its box cuts the regions short
_SUPPORT_OVERLAPS = 450
_SUPPORT_DENSITY = 1100
_KERNEL = 1000  # for each support function and pair of its neighbours

_AWAY_FROM_GAMMA = 1.5
"""There the kinetic operator couples an orbital's real and imaginary parts."""
_SET_UP, _FORCES = 2.0, 1.3
"""In iterations: once, and for each geometry."""
_BOOKKEEPING = 1.06

_UNSHARED = 0.02
"""Of the work on the grid, what every rank repeats."""
_UNTHREADED = 0.08
_MESSAGE_NS = 8  # for a number that goes to another rank
_TRANSPOSITIONS = 3
_LATENCY_NS = 150_000  # for each rank and iteration, over all its collective calls


@dataclass(frozen=True)
class Work:
    """Seconds on one core, by the way in which ranks share them."""

    bands: int
    planes: int
    by_band: float
    by_plane: float
    even: float
    unshared: float
    transposing: float
    gathering: float
    latency: float

    def seconds(self, ranks: int, threads: int) -> float:
        """The fullest rank sets the pace."""
        fullest = math.ceil(self.bands / ranks) / self.bands
        computing = (
            self.by_band * fullest
            + self.by_plane * math.ceil(self.planes / ranks) / self.planes
            + self.even / ranks
            + self.unshared
        )
        messages = (self.transposing * fullest + self.gathering) * (1 - 1 / ranks)
        threaded = _UNTHREADED + (1 - _UNTHREADED) / threads
        return computing * threaded + messages + self.latency * (ranks - 1)


def read_work(log: Mapping[str, Any], text: str = "") -> Work | None:
    """With the usual iterations, or those in the whole log's `text`. None if `log` is short."""
    if (shape := read_shape(log)) is None:
        return None
    try:
        counts = logged_iterations(text, shape) if text else usual_iterations(log, shape)
        work = _work(log, shape, counts)
    except (ArithmeticError, LookupError, TypeError, ValueError):
        return None
    return work if work.bands > 0 and 0 < work.seconds(1, 1) < math.inf else None


def _work(log: Mapping[str, Any], shape: Shape, counts: Iterations) -> Work:
    axes = real_grid(shape)
    extra = _SET_UP + _FORCES * counts.geometries
    densities, hamiltonians = counts.densities + extra, counts.hamiltonians + extra
    potential = densities * math.prod(axes) * _potential_ns(log, shape)
    if shape.support:
        by_band, even, unshared, numbers = _linear_ns(shape.support, densities, hamiltonians)
    else:
        by_band, even, unshared, numbers = _cubic_ns(log, shape, densities, hamiltonians, counts)
    second = _BOOKKEEPING * 1e-9
    return Work(
        bands=shape.bands,
        planes=axes[2],
        by_band=by_band * second,
        by_plane=(1 - _UNSHARED) * potential * second,
        even=even * second,
        unshared=(unshared + _UNSHARED * potential) * second,
        transposing=hamiltonians * _TRANSPOSITIONS * numbers * _MESSAGE_NS * second,
        # With linear scaling a rank gets only the part of the potential that it needs.
        gathering=(not shape.support) * densities * 2 * math.prod(axes) * _MESSAGE_NS * second,
        latency=hamiltonians * _LATENCY_NS * second,
    )


def _potential_ns(log: Mapping[str, Any], shape: Shape) -> float:
    """For each point of the grid."""
    poisson: float = _POISSON[sum(shape.periodic)]
    if shape.solvent:
        loop = log["psolver"]["environment"]
        poisson *= 1 + min(int(loop["itermax"]), _SOLVES_PER_DECADE * decades(loop["minres"]))
    functional = functional_of(log["dft"]["ixc"])
    is_local = functional is not None and functional.kind == "LDA"
    xc = (_LOCAL_XC if is_local else _GRADIENT_XC)[any(shape.periodic)]
    return poisson + xc * (_SPIN_XC if shape.spins > 1 else 1)


def _cubic_ns(
    log: Mapping[str, Any], shape: Shape, densities: float, hamiltonians: float, counts: Iterations
) -> tuple[float, float, float, float]:
    """Shared by band, shared evenly and unshared; and the numbers in all the orbitals."""
    kind, grid = any(shape.periodic), math.prod(real_grid(shape))
    applying = grid * _HAMILTONIAN[kind] + _PROJECTOR * projector_values(log)[1]
    smoothing: float = (
        grid * _PRECONDITIONER[kind] + shape.coefficients * _PRECONDITIONER_COEFFICIENT[kind]
    )
    smoothing *= (1 + int(log["dft"]["ncong"])) / 7
    if shape.components > 1:
        applying, smoothing = applying * _AWAY_FROM_GAMMA, smoothing * _AWAY_FROM_GAMMA
    same_spin = shape.orbitals / min(shape.spins, 2)
    if shape.exact_exchange:  # one Poisson solve for each pair of orbitals
        applying += (same_spin * shape.kpoints + 1) / 2 * grid * _POISSON[sum(shape.periodic)]
    real_orbitals = shape.bands * shape.components
    virtual = shape.virtual_orbitals * shape.kpoints * shape.components
    davidson = counts.davidson + _SET_UP
    by_band = real_orbitals * (
        hamiltonians * (applying + smoothing) + densities * grid * _DENSITY[kind]
    ) + virtual * davidson * (2 * applying + smoothing)
    numbers = real_orbitals * shape.coefficients
    overlaps = _OVERLAP * same_spin * shape.components
    even = hamiltonians * numbers * (_HISTORY + overlaps)
    even += davidson * virtual * shape.coefficients * overlaps
    return by_band, even, hamiltonians * shape.orbitals * same_spin**2 * _DIAGONALISATION, numbers


def _linear_ns(
    support: Support, densities: float, hamiltonians: float
) -> tuple[float, float, float, float]:
    numbers = support.functions * support.points
    kernel = support.functions * support.neighbours**2 * _KERNEL
    even = densities * (numbers * support.overlap * _SUPPORT_DENSITY + kernel)
    even += hamiltonians * numbers * support.overlap * _SUPPORT_OVERLAPS
    applying = numbers * min(support.overlap, _WHOLE_REGIONS) * _SUPPORT_HAMILTONIAN
    return hamiltonians * applying, even, 0, numbers
