"""The symmetry of a crystal in its orthogonal cell, which may hold several primitive ones."""

from __future__ import annotations

from itertools import permutations, product
from typing import Any

import numpy as np

from lara_tui.runtime.system import System, nearest_image

SYMMETRY_TOLERANCE = 0.01  # angstrom


def possible_rotations() -> list[Any]:
    """Those of a cube, and of a hexagonal prism along each axis; the identity first."""
    orders = list(permutations(range(3)))
    signs = [np.diag(each) for each in product((1.0, -1.0), repeat=3)]
    found = [sign[list(order)] for order in orders for sign in signs]
    third = np.array([[-0.5, -(0.75**0.5), 0], [0.75**0.5, -0.5, 0], [0, 0, 1]])
    for axis in range(3):
        found += [np.roll(turn, axis, (0, 1)) @ s for turn in (third, third.T) for s in signs]
    return found


class Symmetry:
    """Each rotation and each pure translation, with the atom that it takes each atom to."""

    def __init__(self, system: System, tolerance: float = SYMMETRY_TOLERANCE) -> None:
        from scipy.spatial import cKDTree

        self.places, self.cell, self.tolerance = system.positions, system.cell, tolerance
        moments = system.moments or [0] * len(system.symbols)
        self.kinds = np.array([f"{s} {m:.1f}" for s, m in zip(system.symbols, moments)])
        self.edges = np.diag([length or 0.0 for length in system.cell])
        self.box = np.array([length or 1e4 for length in system.cell])
        self.tree = cKDTree(self.in_the_box(self.places), boxsize=self.box)
        self.translations = list(self.matches(self.places))
        self.rotations = [
            (rotation, match[1])
            for rotation in possible_rotations()
            if all(map(self.is_translation, self.edges @ rotation.T))
            for match in [next(self.matches(self.places @ rotation.T), None)]
            if match
        ]

    def distances(self, vectors: Any) -> Any:
        return np.linalg.norm(nearest_image(vectors, self.cell), axis=-1)

    def is_translation(self, vector: Any) -> bool:
        shifts = np.array([shift for shift, _ in self.translations])
        return bool(self.distances(shifts - vector).min() < self.tolerance)

    def matches(self, moved: Any) -> Any:
        """Each shift that lays the moved atoms on the crystal, and where each atom lands."""
        shifts = self.places[self.kinds == self.kinds[0]] - moved[0]
        for atom in range(0, len(moved), 1 + len(moved) // 8):  # a few atoms rule out most shifts
            apart, images = self.tree.query(self.in_the_box(moved[atom] + shifts))
            shifts = shifts[(apart < self.tolerance) & (self.kinds[images] == self.kinds[atom])]
        for shift in shifts:
            apart, images = self.tree.query(self.in_the_box(moved + shift))
            if apart.max() < self.tolerance and (self.kinds[images] == self.kinds).all():
                yield shift, images

    def in_the_box(self, places: Any) -> Any:
        return places % self.box % self.box  # a tiny negative number first becomes the edge itself

    def fractions(self) -> Any:
        """The pure translations, in exact fractions of the cell."""
        shifts = np.array([shift for shift, _ in self.translations])
        count = len(shifts)
        return np.round(shifts / [length or 1e9 for length in self.cell] * count) % count / count

    def lattice_vectors(self) -> Any:
        """The short vectors of the primitive lattice, the shortest first."""
        steps = np.array(list(product((0, 1, -1), repeat=3)))
        vectors = (steps[:, None] + self.fractions()).reshape(-1, 3) @ self.edges
        lengths = np.linalg.norm(vectors, axis=1).round(6)
        return vectors[np.argsort(lengths, kind="stable")][(lengths == 0).sum() :]

    def symmetric_tensor(self, tensor: Any) -> Any:
        return np.mean([rotation @ tensor @ rotation.T for rotation, _ in self.rotations], axis=0)

    def symmetric_moves(self, moves: Any) -> Any:
        """The part of the atoms' displacements that keeps the symmetry and the centroid."""
        moves = np.mean([moves[images] for _, images in self.translations], axis=0)
        moves = np.mean([moves[images] @ rotation for rotation, images in self.rotations], axis=0)
        return moves - moves.mean(axis=0)

    def has_free_atoms(self) -> bool:
        moves = np.random.RandomState(0).rand(*self.places.shape)
        return bool(abs(self.symmetric_moves(moves)).max() > 1e-9)

    def hexagonal_axis(self) -> int | None:
        """The axis of the cell that is a threefold one."""
        turns = (r for r, _ in self.rotations if np.isclose(np.trace(r) * np.linalg.det(r), 0))
        along = [axis for turn in turns for axis in range(3) if abs(turn[axis, axis]) > 0.9]
        return along[0] if along else None

    def cell_rotations(self) -> list[Any]:
        """Those that take the orthogonal cell into itself, and so act on reduced k-points."""
        lengths = self.edges.diagonal()
        return [
            rotation
            for rotation, _ in self.rotations
            if np.allclose(abs(rotation) @ lengths, lengths, rtol=0, atol=self.tolerance)
            and np.allclose(rotation, rotation.round())
        ]
