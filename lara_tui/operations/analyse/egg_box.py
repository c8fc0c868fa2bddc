"""The forces that the grid exerts on atoms, which break a Hessian's translational invariance.

An atom's energy ripples as it moves between grid points. BigDFT logs only the sum of these forces,
and removes it and its torque by spreading them evenly over the atoms, hydrogens included.
"""

from __future__ import annotations

from typing import Any

import numpy as np

from lara_tui.domain.units import BOHR_IN_ANGSTROM
from lara_tui.runtime.system import System

RIPPLES = (1, 2)  # periods in a grid step: the wavelets' grid, and the density's
BOX = "Sizes of the simulation domain"


def net_force(log: Any, system: System) -> Any:
    noise = log.log["Average noise forces"]
    return np.array([noise[axis] for axis in "xyz"], float) * len(system.symbols) ** 0.5


def grid_phases(log: Any, system: System) -> Any:
    atoms = zip(system.symbols, log.astruct["positions"])
    positions = np.array([atom[symbol] for symbol, atom in atoms], float) / BOHR_IN_ANGSTROM
    return 2 * np.pi * positions / np.array(log.log["Box Grid spacings"], float)


def grid_forces(logs: Any, system: System, weights: Any) -> Any:
    """For each run, atom and axis. Each element's ripple is fitted to the net forces of all runs.

    The runs are pairs that are moved forwards and back.
    `weights` are the elements' masses: where the runs cannot tell, the heavier atom takes more.
    """
    nets = np.array([net_force(log, system) for log in logs])
    phases = np.array([grid_phases(log, system) for log in logs])
    elements = [weights * (np.array(system.symbols) == each) for each in sorted({*system.symbols})]
    shapes = np.array([np.sin(n * phases) * own[:, None] for own in elements for n in RIPPLES])
    sums = np.array([_changes(shape.sum(axis=1), logs) for shape in shapes])
    damping = (0.02 * weights.max()) ** 2 * np.eye(len(shapes))
    sizes = np.linalg.solve(sums @ sums.T + damping, sums @ _changes(nets, logs))
    fitted = np.tensordot(sizes, shapes, 1)
    return fitted + (nets - fitted.sum(axis=1))[:, None] * (weights / weights.sum())[:, None]


def _changes(nets: Any, logs: Any) -> Any:
    """Within each pair of runs in one box. Its edge adds a steady net force, which is no ripple."""
    boxes = np.array([log.log[BOX]["Grid Spacing Units"] for log in logs])
    same = (boxes[::2] == boxes[1::2]).all(axis=1)
    return (nets[::2] - nets[1::2])[same].ravel() / 2**0.5


def as_logged(forces: Any, positions: Any) -> Any:
    """Less their sum and torque, as BigDFT reports the forces on a free molecule."""
    arms = positions - positions.mean(axis=0)
    rigid = [np.tile(axis, len(arms)) for axis in np.eye(3)]
    rigid += [np.cross(axis, arms).ravel() for axis in np.eye(3)]
    basis = np.array(rigid).T
    return forces.ravel() - basis @ np.linalg.lstsq(basis, forces.ravel(), rcond=1e-6)[0]


def calm_direction(steps: float) -> Any:
    """Along it, the ripple adds least to the stiffness of a centred bond `steps` grid steps long.

    The density's ripple is the larger, and its parts along the three axes are made to cancel.
    """
    angles = np.linspace(0, np.pi / 2, 91)
    polar, around = (each.ravel() for each in np.meshgrid(angles, angles))
    ways = np.array([np.cos(around), np.sin(around), 0 * polar]).T * np.sin(polar)[:, None]
    ways[:, 2] = np.cos(polar)
    density = abs((ways**2 * np.cos(2 * np.pi * steps * ways)).sum(axis=1))
    wavelets = (ways**2 * abs(np.cos(np.pi * steps * ways))).sum(axis=1)  # of unknown signs
    return ways[(density + 0.1 * wavelets).argmin()]
