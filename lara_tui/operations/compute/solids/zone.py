"""The standard path through a crystal's Brillouin zone, worked out while planning."""

import re
from typing import Any, NamedTuple

import numpy as np

from lara_tui.domain.question import Unanswered
from lara_tui.operations.compute.solids.symmetry import Symmetry
from lara_tui.operations.planned import PlannedSystem
from lara_tui.structures.geometry import VACUUM, vacuum_widths

MOST_SYMMETRY_ATOMS = 1000
"""The search for symmetry takes time and memory as the square of the atoms."""
_LATTICE_TOLERANCE = 1e-3


class ZonePath(NamedTuple):
    lattice: str
    text: str
    corners: list[list[list[Any]]]
    """For each unbroken part, each point's name and its reduced coordinates in the whole cell."""


def extended_axes(system: PlannedSystem) -> list[int]:
    """Those along which it is periodic and has no vacuum."""
    return [axis for axis, width in enumerate(vacuum_widths(system.structure)) if width < VACUUM]


def primitive_cells(system: PlannedSystem) -> int:
    return len(Symmetry(system).translations)


def zone_path(system: PlannedSystem, wanted: str | None) -> ZonePath:
    """ASE's path for the primitive lattice, or the points of that lattice which are named."""
    from ase.cell import Cell

    axes = extended_axes(system)
    cell = Cell(_primitive_vectors(system, axes))
    standard = cell.bandpath(npoints=0, eps=_LATTICE_TOLERANCE)
    lattice = cell.get_bravais_lattice(eps=_LATTICE_TOLERANCE).longname
    parts = _named_points(wanted or standard.path)
    names = {name for part in parts for name in part}
    if min(map(len, parts)) < 2 or not names <= standard.special_points.keys():
        known = ", ".join(map(_shown, sorted(standard.special_points)))
        raise Unanswered(
            f"{wanted!r} is not a path of two or more of the points of a {lattice} lattice, "
            f"which are {known}. Which path?",
            f"path {standard.path}",
            about="path",
        )

    def reduced(name: str) -> list[float]:
        point = np.zeros(3)
        vector = standard.special_points[name] @ cell.reciprocal()
        point[axes] = vector[: len(axes)] * [system.cell[axis] for axis in axes]
        return [round(float(x), 8) + 0.0 for x in point]

    text = ", ".join("-".join(map(_shown, part)) for part in parts)
    return ZonePath(lattice, text, [[[_shown(n), reduced(n)] for n in part] for part in parts])


def _primitive_vectors(system: PlannedSystem, axes: list[int]) -> Any:
    """As ASE wants them: the extended axes first, and zero along the others."""
    basis = np.zeros((3, 3))
    for vector in Symmetry(system).lattice_vectors():
        found = np.linalg.matrix_rank(basis, tol=1e-4)
        if found < len(axes) and not np.delete(vector, axes).any():
            basis[found, : len(axes)] = vector[axes]
    return basis


def _named_points(text: str) -> list[list[str]]:
    """A comma or a bar breaks the path, unless commas stand between all of its points."""
    plain = re.sub(r"(?i)\bto\b|[\s\-–—>→]", "", re.sub(r"(?i)gamma|Γ", "G", text)).upper()
    parts = [re.findall(r".\d*", part) for part in re.split(r"[,|]", plain)]
    return [[part[0] for part in parts]] if all(len(part) == 1 for part in parts) else parts


def _shown(name: str) -> str:
    return "Γ" if name == "G" else name
