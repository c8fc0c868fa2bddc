"""The peak to expect of the real process, which is well above BigDFT's estimate."""

from lara_tui.bigdft.memory import arrays, estimate_mb
from lara_tui.bigdft.memory_shape import Shape


def expected_mb(shape: Shape, ranks: int) -> float:
    one = arrays(shape, ranks)
    return estimate_mb(shape, ranks) + 100 + one.orbitals + 4 * one.grid + 20 * one.density
