"""A structure drawn in characters: bonds and cell in Braille dots, and atoms as their symbols."""

from dataclasses import dataclass
from itertools import compress, groupby, product
from math import cos, radians, sin

import numpy as np
from numpy.typing import NDArray

from lara_tui.domain.structure import Named, Structure
from lara_tui.domain.text import plural
from lara_tui.results.geometries import THE_FRAGMENT
from lara_tui.structures.elements import METALS, conventional_formula
from lara_tui.structures.geometry import bonds

Points = NDArray[np.float64]
Span = tuple[str, str]
"""Text, and what it shows: `cell`, `bond`, an element's symbol, or `fragment N`."""

_DOTS = np.array([[1, 8], [2, 16], [4, 32], [64, 128]])  # a character is 4 dots high and 2 wide
_BRAILLE = 0x2800
_LARGEST_SCALE = 18.0  # all scales are in dots for each angstrom
_SCALE_FOR_SYMBOLS = 3.0
_SCALE_FOR_BONDS = 1.5
_MOST_SYMBOLS = 400
_MOST_NAMED = 3
_SMALL_MOLECULE = 40  # atoms
_SMALL_PANE = (40, 10)  # columns and rows
_ROOM_OF_A_SYMBOL = (5, 4)  # dots across and up
_NUDGES = sorted(product(range(-1, 2), range(-3, 4)), key=lambda n: (2 * n[0]) ** 2 + n[1] ** 2)
"""In rows and columns, the nearest first."""


@dataclass(frozen=True)
class Viewpoint:
    turn: float = 0
    """In degrees about the vertical."""
    tilt: float = 0
    zoom: float = 1


class Picture:
    """Making one finds the bonds, which is the slow part. Drawing it is quick from any side."""

    def __init__(self, named: Named) -> None:
        self.named = named
        structure = named.structure
        points = _around_the_fragment(structure)
        pairs = np.array(bonds(structure), dtype=float).reshape(-1, 3)
        ends = pairs[:, :2].astype(int)
        direct = np.linalg.norm(points[ends[:, 0]] - points[ends[:, 1]], axis=1)
        ends = ends[np.isclose(direct, pairs[:, 2])]  # not those through the cell's faces
        in_solid = structure.boundary != "free"  # where twelve bonds an atom would hide the layers
        is_metal = np.array([in_solid and symbol in METALS for symbol in structure.symbols])
        self._bonds = ends[~is_metal[ends].all(axis=1)]
        self._edges = _cell_edges(points, structure.cell)
        if structure.boundary == "free":
            points = points - points.mean(axis=0)
            axes = np.linalg.eigh(points.T @ points)[1][:, ::-1]  # the longest lies across
            axes *= np.where((points @ axes)[0] > 1e-6, -1, 1)
            axes[:, 2] *= np.sign(np.linalg.det(axes))  # a mirror image is another molecule
            points = points @ axes
        self._points = points
        self._is_small_molecule = structure.boundary == "free" and len(points) <= _SMALL_MOLECULE
        self.start = Viewpoint() if structure.boundary == "free" else Viewpoint(15, 8)
        if self._is_small_molecule:
            self.start = _clearest_view(points)
        if structure.boundary == "surface":  # seen from above, a layer would look like two
            self.start = Viewpoint(15, 0)

        count = len(points)
        self._fixed = np.array([any(each) for each in structure.fixed] or [False] * count)
        labels = structure.fragments or ("",) * count
        self._groups = [label for label in dict.fromkeys(labels) if label]
        numbers = {label: number for number, label in enumerate(self._groups)}
        starred = self._groups[-1:] if len(set(labels)) == 2 else []
        self._starred = np.array([label in starred for label in labels])
        by_fragment = len(set(labels)) > 2
        roles = [
            f"fragment {numbers[label]}" if label and by_fragment else symbol
            for symbol, label in zip(structure.symbols, labels, strict=True)
        ]
        self._role_names = list(dict.fromkeys(["bond", "cell", *roles]))
        places = {name: place for place, name in enumerate(self._role_names)}
        self._roles = np.array([places[role] for role in roles])

    def facts(self) -> list[str]:
        """What it is, and what the marks mean."""
        structure, named = self.named.structure, self.named
        facts = [
            f"{conventional_formula(structure.symbols)}, {plural(len(structure.symbols), 'atom')}"
        ]
        facts += [f"charge {named.charge:+d}"] * bool(named.charge)
        facts += [f"multiplicity {named.multiplicity}"] * ((named.multiplicity or 1) > 1)
        if structure.boundary != "free":
            lengths = (f"{size:.2f}" if size else "free" for size in structure.cell)
            facts.append(f"cell {' × '.join(lengths)} Å")
        if fixed := int(self._fixed.sum()):
            facts.append(f"[ ] or ■ {fixed:,} fixed")
        if self._starred.any():
            part = conventional_formula(list(compress(structure.symbols, self._starred)))
            label = self._groups[-1]
            facts.append(f"* fragment {part if label == THE_FRAGMENT else label}")
        elif len(self._groups) > 1:
            listed = ", ".join(self._groups[:_MOST_NAMED]) + ", …" * bool(
                self._groups[_MOST_NAMED:]
            )
            facts.append(f"{plural(len(self._groups), 'fragment')} by colour: {listed}")
        return facts

    def draw(self, width: int, height: int, viewpoint: Viewpoint) -> list[list[Span]]:
        if width < 1 or height < 1:
            return []
        rotation = _rotation(viewpoint)
        points, edges = self._points @ rotation, self._edges @ rotation
        every = np.vstack([points, edges.reshape(-1, 3)])[:, :2]
        low, high = every.min(axis=0), every.max(axis=0)
        size = np.array([2 * width, 4 * height])
        scale = _scale_to_fit(high - low, width, height) * viewpoint.zoom

        def on_screen(places: Points) -> Points:
            return np.asarray((places[..., :2] - (low + high) / 2) * scale * (1, -1) + size / 2)

        spots, canvas = on_screen(points), _Canvas(width, height)
        canvas.lines(on_screen(edges), np.full(len(edges), self._role_names.index("cell")), 2)
        order = np.argsort(points[:, 2], kind="stable")  # from the back
        order = order[((spots[order] >= 0) & (spots[order] < size)).all(axis=1)]
        with_symbols = scale >= _SCALE_FOR_SYMBOLS and len(order) <= _MOST_SYMBOLS
        if scale >= _SCALE_FOR_BONDS:
            seen = self._bonds[np.isin(self._bonds, order).any(axis=1)]
            canvas.lines(spots[seen], self._roles[seen[:, 0]] * (not with_symbols), 1)
        if with_symbols:
            hidden = []
            for atom in order[::-1].tolist():
                text = self.named.structure.symbols[atom] + "*" * bool(self._starred[atom])
                text = f"[{text}]" if self._fixed[atom] else text
                if not canvas.write(spots[atom], text, self._roles[atom]):
                    hidden.append((spots[atom], text, self._roles[atom]))
            for symbol in hidden if self._is_small_molecule else ():
                any(canvas.write(*symbol, nudge) for nudge in _NUDGES)
        else:
            canvas.dots(spots[order], self._roles[order])
            for mark, chosen in (("■", self._fixed), ("*", self._starred)):
                atoms = order[chosen[order]]
                canvas.stamp(spots[atoms], mark, self._roles[atoms])
        return canvas.spans(self._role_names)


def _scale_to_fit(extent: Points, width: int, height: int) -> float:
    room = np.maximum((2 * width - 10, 4 * height - 4), 1)  # the outermost symbols need a margin
    return float(min(_LARGEST_SCALE, *(room / np.maximum(extent, 1e-6))))


def _clearest_view(points: Points) -> Viewpoint:
    """That in which symbols crowd each other least, and of equal ones the least turned."""
    first, second = np.triu_indices(len(points), 1)

    def crowding(view: Viewpoint) -> tuple[float, float]:
        flat = (points @ _rotation(view))[:, :2]
        flat *= _scale_to_fit(np.ptp(flat, axis=0), *_SMALL_PANE) / np.array(_ROOM_OF_A_SYMBOL)
        gaps = np.linalg.norm(flat[first] - flat[second], axis=1)
        overlap = float((np.maximum(2 - gaps, 0) ** 4).sum())  # a bond needs room too
        return round(overlap, 1), abs(view.turn) + abs(view.tilt)

    views = product(range(-45, 46, 15), range(-75, 91, 15))
    return min((Viewpoint(turn, tilt) for turn, tilt in views), key=crowding)


def _around_the_fragment(structure: Structure) -> Points:
    """With an adsorbate in the middle of the cell. At an edge, its site may be across the cell."""
    points = np.array(structure.positions, dtype=float)
    own = np.array([label == THE_FRAGMENT for label in structure.fragments], dtype=bool)
    for axis, size in enumerate(structure.cell):
        if size and own.any():
            anchor = points[own][points[own, 1].argmin(), axis]
            points[:, axis] = (points[:, axis] - anchor + size / 2 + 1e-6) % size
    return points


def _rotation(viewpoint: Viewpoint) -> Points:
    """For rows of coordinates. x goes right, y up and z towards the eye."""
    a, b = radians(viewpoint.turn), radians(viewpoint.tilt)
    turn = np.array([[cos(a), 0, -sin(a)], [0, 1, 0], [sin(a), 0, cos(a)]])
    return np.asarray(turn @ np.array([[1, 0, 0], [0, cos(b), sin(b)], [0, -sin(b), cos(b)]]))


def _cell_edges(points: Points, cell: tuple[float | None, ...]) -> Points:
    """Only those along periodic axes. Along a free one, they lie just outside the atoms."""
    ends = [
        (0, size) if size else (points[:, axis].min() - 1, points[:, axis].max() + 1)
        for axis, size in enumerate(cell)
    ]
    edges = [
        (corner, (*corner[:axis], size, *corner[axis + 1 :]))
        for corner in product(*ends)
        for axis, size in enumerate(cell)
        if size and corner[axis] == 0
    ]
    return np.array(edges, dtype=float).reshape(-1, 2, 3)


class _Canvas:
    def __init__(self, width: int, height: int) -> None:
        self._dots = np.zeros((height, width), dtype=int)
        self._letters = np.zeros((height, width), dtype=int)
        self._roles = np.zeros((height, width), dtype=int)

    def dots(self, spots: Points, roles: NDArray[np.int_]) -> None:
        x, y = np.floor(spots).astype(int).T
        height, width = self._dots.shape
        inside = (x >= 0) & (x < 2 * width) & (y >= 0) & (y < 4 * height)
        x, y = x[inside], y[inside]
        np.bitwise_or.at(self._dots, (y // 4, x // 2), _DOTS[y % 4, x % 2])
        self._roles[y // 4, x // 2] = roles[inside]

    def lines(self, ends: Points, roles: NDArray[np.int_], spacing: int) -> None:
        steps = ends[:, 1] - ends[:, 0]
        counts = np.ceil(np.abs(steps).max(axis=1, initial=0) / spacing).astype(int) + 1
        line = np.repeat(np.arange(len(ends)), counts)
        along = np.arange(len(line)) - (np.cumsum(counts) - counts)[line]
        shares = along / np.maximum(counts - 1, 1)[line]
        self.dots(ends[line, 0] + steps[line] * shares[:, None], roles[line])

    def stamp(self, spots: Points, mark: str, roles: NDArray[np.int_]) -> None:
        x, y = (spots // (2, 4)).astype(int).T
        self._letters[y, x], self._roles[y, x] = ord(mark), roles

    def write(self, spot: Points, text: str, role: int, nudge: tuple[int, int] = (0, 0)) -> bool:
        """Not over what is written already, where half of one symbol would read as another."""
        height, width = self._dots.shape
        row, column = int(spot[1] // 4) + nudge[0], int(spot[0] // 2) + nudge[1]
        start = max(0, min(column - (len(text) - 1) // 2, width - len(text)))
        end = start + len(text)
        fits = 0 <= row < height and end <= width
        if not fits or self._letters[row, max(0, start - 1) : end + 1].any():
            return False
        self._letters[row, start:end] = [ord(letter) for letter in text]
        self._roles[row, start:end] = role
        return True

    def spans(self, names: list[str]) -> list[list[Span]]:
        drawn = np.where(self._dots > 0, self._dots + _BRAILLE, ord(" "))
        codes = np.where(self._letters > 0, self._letters, drawn)
        return [
            [
                ("".join(chr(code) for code, _ in run), names[role])
                for role, run in groupby(zip(row, roles, strict=True), lambda pair: pair[1])
            ]
            for row, roles in zip(codes.tolist(), self._roles.tolist(), strict=True)
        ]
