"""Atoms in space."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal

from lara_tui.domain.base import Frozen

Vector = tuple[float, float, float]
Cell = tuple[float | None, float | None, float | None]
Boundary = Literal["free", "wire", "surface", "periodic"]

_BOUNDARIES: tuple[Boundary, ...] = ("free", "wire", "surface", "periodic")


class Structure(Frozen):
    """In angstrom and in BigDFT's frame: an orthogonal cell, with a slab's vacuum along y."""

    symbols: tuple[str, ...]
    positions: tuple[Vector, ...]
    cell: Cell = (None, None, None)
    """The length of each periodic axis; None along a free one."""
    source_axes: tuple[int, int, int] = (0, 1, 2)
    """For each of BigDFT's axes, the axis of the user's file that it came from."""
    notes: tuple[str, ...] = ()
    """What was done to the user's file, or assumed about it, in sentences for the user."""

    @property
    def boundary(self) -> Boundary:
        return _BOUNDARIES[sum(length is not None for length in self.cell)]

    @property
    def formula(self) -> str:
        return hill_formula(self.symbols)

    def noted(self, *notes: str) -> "Structure":
        return self.replace(notes=(*self.notes, *notes))

    def subset(self, indices: Iterable[int]) -> "Structure":
        chosen = list(indices)
        return self.replace(
            symbols=tuple(self.symbols[i] for i in chosen),
            positions=tuple(self.positions[i] for i in chosen),
        )


class Named(Frozen):
    """A structure that was asked for by name, formula or SMILES."""

    label: str
    structure: Structure
    source: str
    """Where the geometry came from, in words for the user."""
    charge: int = 0
    multiplicity: int | None = None
    """Only when the name itself says it: `singlet oxygen`."""


def hill_formula(symbols: Iterable[str]) -> str:
    counts = Counter(symbols)
    first = [s for s in ("C", "H") if s in counts] if "C" in counts else []
    order = first + sorted(counts.keys() - set(first))
    return "".join(f"{s}{counts[s] if counts[s] > 1 else ''}" for s in order)
