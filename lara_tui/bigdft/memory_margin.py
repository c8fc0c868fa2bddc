"""The peak to expect of the real process: BigDFT's estimate, and what that leaves out.

The terms cover the runs in tests/data/sizing/calibration.jsonl; docs/benchmarks.md has the method.
"""

import math

from lara_tui.bigdft.memory import WORD_MB, Arrays, arrays, estimate_mb, orbital_copies, orbitals_mb
from lara_tui.bigdft.memory_shape import Shape

PROGRAM_MB = 80
"""The executable, its libraries and MPI's buffers."""
SPARE_ORBITAL_COPIES = 1.5
INPUT_GUESS_COPIES = 12
"""The atomic orbitals outnumber the occupied ones, which shows when the history is short."""
GRADIENT_SLICES = 11
"""For each spin: the density's gradients, and the pieces of the potential made from them."""
GRADIENT_OVERLAP_PLANES = 16
"""Finite differences reach this far beyond a rank's slice."""
SOLVENT_GRIDS = 8
EXCHANGE_GRIDS = 4
"""For each orbital of a rank; twice that when ranks must pass them to one another."""
DAVIDSON_COPIES = 7
LINEAR_MARGIN = 1.3
"""Support functions differ in size, and so do the shares of the ranks."""
SUBSPACE_MATRICES = 4
"""Every rank holds them whole, which matters from some thousands of orbitals on."""


def expected_mb(shape: Shape, ranks: int) -> int:
    one = arrays(shape, ranks)
    overlap = GRADIENT_OVERLAP_PLANES * one.plane if ranks > 1 else 0
    always = PROGRAM_MB + GRADIENT_SLICES * shape.spins * (one.density + overlap)
    always += SOLVENT_GRIDS * one.grid if shape.solvent else 0
    if shape.support:
        return math.ceil(always + LINEAR_MARGIN * estimate_mb(shape, ranks))
    copies = SPARE_ORBITAL_COPIES + max(0, INPUT_GUESS_COPIES - orbital_copies(shape, ranks))
    return math.ceil(
        estimate_mb(shape, ranks)
        + always
        + copies * one.orbitals
        + SUBSPACE_MATRICES * shape.orbitals * shape.bands * shape.components * WORD_MB
        + DAVIDSON_COPIES * orbitals_mb(shape, shape.virtual_orbitals * shape.kpoints, ranks)
        + (_exchange_mb(shape, one, ranks) if shape.exact_exchange else 0)
    )


def _exchange_mb(shape: Shape, one: Arrays, ranks: int) -> float:
    """Exact exchange holds a rank's orbitals uncompressed, on the whole grid."""
    bands = (shape.orbitals + shape.virtual_orbitals) * shape.kpoints
    return EXCHANGE_GRIDS * min(ranks, 2) * math.ceil(bands / ranks) * shape.components * one.grid
