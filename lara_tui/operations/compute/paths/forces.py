"""The forces for code that moves the atoms itself."""

from __future__ import annotations

from typing import Any

import numpy as np

from lara_tui.operations.analyse.egg_box import as_logged, net_force
from lara_tui.operations.compute.properties import force_array
from lara_tui.operations.compute.vibrations import is_free
from lara_tui.runtime.system import System


def smooth_forces(log: Any, system: System) -> Any:
    """In Ha/bohr. On a free molecule, less the grid's net force, which BigDFT spreads evenly.

    The heavy atoms share it. One run's net force cannot tell each atom's ripple, as a Hessian's
    many runs do: a fit to it gives forces that are wrong by ten times the ripple.
    """
    forces = force_array(log, system)
    if not is_free(system) or log.log.get("Version Number") == "stand-in":
        return forces
    weights = np.where(np.array(system.symbols) == "H", 1.0, 14.0)  # hydrogen hardly ripples
    ripple = np.outer(weights / weights.sum(), net_force(log, system))
    return forces - as_logged(ripple, system.positions).reshape(-1, 3)
