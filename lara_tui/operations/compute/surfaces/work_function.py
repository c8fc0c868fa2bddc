"""The energy that takes an electron from a slab into the vacuum above it."""

from __future__ import annotations

from collections.abc import Sequence
from math import ceil
from pathlib import Path
from typing import Any

import numpy as np

from lara_tui.bigdft.input import BigDFTInput
from lara_tui.domain.units import BOHR_IN_ANGSTROM, PER_HARTREE
from lara_tui.operations.build.choice import is_slab
from lara_tui.operations.call import Call
from lara_tui.operations.compute.properties import occupied_and_empty
from lara_tui.operations.compute.surfaces.checks import check_thickness, warn_of_doubts
from lara_tui.operations.compute.surfaces.references import announce, settled
from lara_tui.operations.operation import Curve, operation
from lara_tui.runtime.method import Method
from lara_tui.runtime.quantity import Failed, Quantity
from lara_tui.runtime.system import System

PLATEAU_WIDTH = 1.0  # angstrom
PLATEAU_SPREAD = 0.05  # eV
_THICKEST_SHEET = 4.0  # angstrom; MoTe2 is 3.6


def _prepare(call: Call) -> None:
    slab = call.system
    if not is_slab(slab):
        raise call.ask(
            f"A work function belongs to a surface, and {slab.label} is not a slab. Which face, "
            "such as Al(111)? For a molecule, ask for its ionisation energy."
        )
    if slab.charge:
        text = f"{slab.label} is charged, so the potential above it never levels off."
        raise call.ask(f"{text} Should it be neutral?", "charge 0", about="charge")
    if call.settings.get("linear_scaling"):
        text = "Linear scaling gives no orbital energies for a work function. Go without?"
        raise call.ask(text, "without linear scaling", about="linear_scaling")
    if slab.is_guess and not slab.relaxation:
        call.derive("relax", True, "The adsorbate starts at a guessed height.")
    call.default("relax", False, "The slab is taken as it is.")
    if not (slab.metal or slab.layer_tops) and np.ptp(slab.positions[:, 1]) < _THICKEST_SHEET:
        # A hexagonal sheet has its highest level at K, a third of the way across the zone.
        thirds = [3 * ceil(n / 3) if length else 1 for n, length in zip(slab.mesh, slab.cell)]
        slab = slab.replace(mesh=thirds, relaxation=slab.relaxation)
    if call.value("relax"):
        announce(call, slab)
    call.computes(slab.replace(computed=slab.computed or call.value("relax")), "potential")
    call.supply(mesh=slab.mesh)
    check_thickness(call, slab)


def _lacks(call: Call, inputs: Sequence[BigDFTInput]) -> str:
    writes = any(each.number("dft.output_denspot") % 10 == 2 for each in inputs)
    return "" if writes else "a calculation that writes its potential (dft.output_denspot: 22)"


def planar_potential(log: Any) -> tuple[Any, Any]:
    """Heights in angstrom, and the electrostatic energy of an electron there in eV.

    The exchange-correlation potential is left out: it vanishes too slowly to show a plateau.
    """
    folder, parts = Path(log.srcdir, log.data_directory), []
    for name in ("hartree", "external"):
        file = folder / f"{name}_potential_avg_y.dat"
        if not file.is_file():
            raise Failed(f"BigDFT did not write the potential {file}")
        parts.append(np.loadtxt(file))
    return parts[0][:, 1] * BOHR_IN_ANGSTROM, (parts[0][:, 2] + parts[1][:, 2]) * PER_HARTREE["eV"]


def from_below(heights: Any, potential: Any, atoms: Any, period: Any) -> tuple[Any, Any]:
    """Above the lowest atom. A periodic cell is cut in the middle of its vacuum."""
    heights = heights - atoms.min()
    if period:
        below = (period - np.ptp(atoms)) / 2
        heights = (heights + below) % period - below
    order = np.argsort(heights)
    return heights[order], potential[order]


def vacuum_levels(heights: Any, potential: Any, method: Method, slab: System) -> list[float]:
    """Above the slab, and below it."""
    ends = heights > heights[-1] - PLATEAU_WIDTH, heights < heights[0] + PLATEAU_WIDTH
    spread = max(float(np.ptp(potential[end])) for end in ends)
    if spread > PLATEAU_SPREAD:
        method.warn(
            "no-plateau",
            f"The potential outside {slab.name} has no plateau: it changes by {spread:.2f} eV "
            f"over the last {PLATEAU_WIDTH:g} Å, so the vacuum level is uncertain.",
            "Leave out `vacuum`: a free boundary has no field from the slab's images."
            if slab.cell[1]
            else "Raise crmult, which widens the vacuum.",
        )
    return [float(potential[-1]), float(potential[0])]


@operation(
    example='report(work_function(surface(crystal("Al"), (1, 0, 0), (1, 1, 6))))',
    results={
        "work function": "eV",
        "work function of the bottom face": "eV",
        "planar potential": ["eV"],
        "height along the normal": ["angstrom"],
    },
    words="""work function, workfunction, wf, vacuum level, planar potential, planar averaged
    potential, plane averaged potential, photoelectric threshold""",
    curves=[
        Curve("Potential above the Fermi level", "height along the normal", "planar potential")
    ],
    prepare=_prepare,
    lacks=_lacks,
)
def work_function(
    system: System, method: Method, relax: bool = False, *, mesh: list[int], doubts: Any = ()
) -> Quantity:
    """The vacuum level above the top face less the Fermi level, or a non-metal's highest level."""
    slab = system.replace(mesh=mesh, relaxation=system.relaxation)
    if relax:
        slab = settled(slab, method, relax)[0]
    keys = {**method.settings.get("input", {}), "dft.output_denspot": 22}
    log = method.replace(input=keys).run(slab, "potential")
    warn_of_doubts(method, doubts)
    if float(log.log["mix"]["tel"]):
        fermi = log.fermi_level * PER_HARTREE["eV"]
    else:  # PyBigDFT's level would be that of the last k-point alone
        fermi = occupied_and_empty(log)[0][-1] * PER_HARTREE["eV"]
    if method.study.dry_run:  # it writes no files
        heights, potential = np.array([0.0, 1.0]), np.zeros(2)
    else:
        shift = log.astruct["Rigid Shift Applied (AU)"][1] * BOHR_IN_ANGSTROM
        heights, potential = planar_potential(log)
        heights, potential = from_below(
            heights - shift, potential, slab.positions[:, 1], slab.cell[1]
        )
    top, bottom = vacuum_levels(heights, potential, method, slab)
    others = [
        Quantity("work function of the bottom face", bottom - fermi, "eV"),
        Quantity("planar potential", (potential - fermi).round(4).tolist(), "eV"),
        Quantity("height along the normal", heights.round(4).tolist(), "angstrom"),
    ]
    return Quantity("work function", top - fermi, "eV", others).replace(system=slab)
