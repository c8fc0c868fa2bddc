"""Relaxing with some distances, angles or dihedrals held, which BigDFT's optimiser cannot do."""

from __future__ import annotations

from typing import Any

import numpy as np

from lara_tui.domain.units import BOHR_IN_ANGSTROM, PER_HARTREE
from lara_tui.operations.compute.paths.forces import smooth_forces
from lara_tui.operations.compute.paths.internal import (
    held_changes,
    model_hessian,
    newton_step,
    updated_hessian,
)
from lara_tui.operations.compute.vibrations import free_coordinates
from lara_tui.runtime.method import Method
from lara_tui.runtime.quantity import Failed
from lara_tui.runtime.system import System

HELD = "held relaxation"
LONGEST_MOVE = 0.3  # bohr, of any coordinate in one step
SHORTEST_STRIDE = 0.005  # bohr
NEAR_ENOUGH = 2e-5  # Ha from a top or a bottom
PATIENCE = 4  # steps with no progress
DOUBTFUL = 2e-4  # Ha of doubt in the energy of a stalled relaxation, which gives a warning
UNSETTLED = 1e-3  # Ha of that doubt, which gives no answer


def expected_steps(system: System) -> int:
    return 1 if len(system.symbols) == 2 else 3 + len(free_coordinates(system)) // 9


def moved_by(system: System, step: Any) -> System:
    """By a step in bohr of its free coordinates."""
    positions = system.positions.flatten()
    positions[free_coordinates(system)] += step * BOHR_IN_ANGSTROM
    return system.replace(positions=positions.reshape(-1, 3), computed=True)


def put_back(start: System, system: System, held: Any, shift: float, hessian: Any) -> System:
    """With the held coordinates at their start plus `shift`, by the softest motion."""
    free = free_coordinates(system)
    for _ in range(50):
        changes, normals = held_changes(start, system, held)
        if abs(shift - changes).max() < 1e-8:
            return system
        moves = np.clip(shift - changes, -0.05, 0.05)
        system = moved_by(system, newton_step(hessian, 0 * hessian[0], normals[:, free], moves)[0])
    raise Failed(f"{system.name} cannot keep all that is held.")


class HeldPoint:
    """One calculation of a held relaxation, in bohr and Ha."""

    def __init__(self, start: System, system: System, log: Any, held: Any) -> None:
        free = free_coordinates(system)
        self.system, self.log, self.energy = system, log, float(log.energy)
        self.place = system.positions.ravel()[free] / BOHR_IN_ANGSTROM
        self.forces = smooth_forces(log, system).ravel()[free]
        self.normals = held_changes(start, system, held)[1][:, free]
        self.slopes = -np.linalg.lstsq(self.normals.T, self.forces, rcond=1e-8)[0]
        self.left = self.forces + self.slopes @ self.normals  # what holding does not balance
        self.force = float(abs(self.left).max())

    def newton(self, hessian: Any) -> tuple[Any, Any]:
        return newton_step(hessian, self.forces, self.normals, np.zeros(len(self.normals)))

    def gain(self, *hessians: Any) -> float:
        """The most that any of them expects the energy still to fall."""
        return max(float(self.left @ self.newton(each)[0]) / 2 for each in hessians)


def has_stalled(points: list[HeldPoint]) -> bool:
    """Whether the last steps have lowered neither the force nor the energy."""
    early, late = points[:-PATIENCE], points[-PATIENCE:]
    return bool(early) and (
        min(each.force for each in late) > 0.8 * min(each.force for each in early)
        and min(each.energy for each in late) > min(each.energy for each in early) - NEAR_ENOUGH
    )


def settled_point(
    points: list[HeldPoint], method: Method, tolerance: float, *hessians: Any
) -> HeldPoint | None:
    """The best of a stalled relaxation, if its energy is known well enough.

    BigDFT fits a new box to each geometry, and the forces jump when the box gains a grid point.
    A minimum at such a jump has no geometry without a force.
    """
    best = min(points[-PATIENCE - 1 :], key=lambda each: each.gain(*hessians))
    scatter = np.ptp([each.energy for each in (best, *points[-PATIENCE:])])
    doubt = max(best.gain(*hessians), scatter)
    if doubt > UNSETTLED:
        return None
    if doubt > DOUBTFUL or best.force > 2 * tolerance:
        method.warn(
            "relaxation-stalled",
            f"The held relaxation of {best.system.name} stalled at a force of {best.force:.2g} "
            f"Ha/bohr, above the tolerance of {tolerance:.2g}. Its energy is uncertain by "
            f"{doubt * PER_HARTREE['eV']:.1g} eV, or more if the noise hides a soft motion such as "
            "a torsion.",
            "The grid's noise does that: use a smaller hgrid or a larger crmult.",
        )
    return best


def relaxed_holding(
    start: System, method: Method, held: Any, reach: Any, role: str = "", shift: float = 0.0
) -> tuple[System, float]:
    """The relaxed system, and the energy's slope along the first held coordinate."""
    tolerance = method.settings.get("force_tolerance", 5e-4)
    most, free = int(method.settings.get("max_steps", 50)), free_coordinates(start)
    hessian = model = model_hessian(start, reach)[np.ix_(free, free)]
    system = put_back(start, start.replace(computed=True), held, shift, hessian)
    points: list[HeldPoint] = []
    base, stride = None, LONGEST_MOVE
    for number in range(1, most + 1):
        own = method.replace(repeats=min(most, expected_steps(start)) if number == 1 else 1)
        point = HeldPoint(start, system, own.run(system, f"{role or HELD} step {number}"), held)
        points.append(point)
        rise = 0.0
        if base:
            step = point.place - base.place
            change = base.forces + point.slopes @ base.normals - point.left
            hessian = updated_hessian(hessian, step, change)
            rise = -(base.left + point.left) @ step / 2  # the energy itself jumps with the box
            stride = max(abs(step).max() / 2, SHORTEST_STRIDE) if rise > 0 else 2 * stride
            stride = min(stride, LONGEST_MOVE)
        found = point if method.study.dry_run or point.force <= tolerance else None
        if not found and has_stalled(points):
            found = settled_point(points, method, tolerance, model, hessian)
        if found:
            relaxed = found.system.replace(relaxation=(method.settings, found.log))
            return relaxed, float(found.newton(hessian)[1][0])
        base = base if base and rise > NEAR_ENOUGH else point
        step = base.newton(hessian)[0]
        step *= min(1, stride / abs(step).max())
        system = put_back(start, moved_by(base.system, step), held, shift, hessian)
    raise Failed(
        f"{start.name} still had a force of {point.force:.2g} Ha/bohr after {most} steps of "
        "its held relaxation. Raise max_steps or force_tolerance, or use a smaller hgrid."
    )


def stationary_along(
    system: System, slope: float, curvature: float, method: Method, held: Any, reach: Any, role: str
) -> tuple[System, float]:
    """From a held relaxation to the nearest top, or with a positive curvature the nearest bottom.

    Also gives how far the coordinate moved.
    """
    moved, tolerance = 0.0, method.settings.get("force_tolerance", 5e-4)
    for number in range(1, 7):
        is_near = abs(slope) < tolerance or slope**2 / abs(2 * curvature) < NEAR_ENOUGH
        if method.study.dry_run or is_near:
            break
        shift = float(np.clip(-slope / curvature, -0.25, 0.25))
        system, new = relaxed_holding(system, method, held, reach, f"{role} {number}", shift)
        secant = (new - slope) / shift
        slope, moved = new, moved + shift
        curvature = secant if secant * curvature > 0 else curvature
    else:
        method.warn(
            "not-stationary",
            f"The energy of {system.name} still has a slope at its {role}, so the barrier is "
            "uncertain. The path may jump there from one shape to another.",
            "Follow the path with neb.",
        )
    return system, moved
