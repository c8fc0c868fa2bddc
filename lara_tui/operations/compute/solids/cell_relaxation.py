"""Relaxes a crystal's cell from its stress, which BigDFT computes but cannot follow itself."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

from lara_tui.bigdft.functionals import functionals_in
from lara_tui.bigdft.input import BigDFTInput
from lara_tui.domain.parameters import Parameter
from lara_tui.domain.units import BOHR_IN_ANGSTROM, GPA_PER_HARTREE_PER_CUBIC_ANGSTROM
from lara_tui.operations.analyse.curves import BETWEEN_POINTS, cell_volume
from lara_tui.operations.call import Call
from lara_tui.operations.compute.solids.symmetry import Symmetry
from lara_tui.operations.compute.solids.zone import MOST_SYMMETRY_ATOMS, extended_axes
from lara_tui.operations.method_plan import MethodPlan
from lara_tui.operations.operation import operation
from lara_tui.runtime.method import Method
from lara_tui.runtime.quantity import Failed, Quantity
from lara_tui.runtime.system import System, nearest_image

CELL_RELAXATION = "cell relaxation"
USUAL_CELLS = 4  # as many as the dry run checks
MOST_CELLS = 25
FIRST_STRAIN = 0.004
LARGEST_STRAIN = 0.03  # in one step
SETTLED_STRAIN = 0.001
FURTHEST_STRAIN = 0.25  # in all
LARGEST_SHEAR = 0.5  # GPa


def stress_of(log: Any) -> Any:
    """dE/d(strain) over the volume, in GPa: positive where the cell would shrink."""
    matrix = np.array(log.log["Stress Tensor"]["Total stress tensor matrix (Ha/Bohr^3)"], float)
    return matrix * GPA_PER_HARTREE_PER_CUBIC_ANGSTROM / BOHR_IN_ANGSTROM**3


def stretched_cell(system: System, strain: Any) -> System:
    factors = np.exp(strain)
    cell = (np.array(system.cell, float) * factors).round(10).tolist()
    return system.replace(positions=system.positions * factors, cell=cell, computed=True)


def grid_counts(system: System, log: Any) -> Any:
    return np.round(np.array(system.cell) / BOHR_IN_ANGSTROM / log.log["Box Grid spacings"])


def with_grid(system: System, method: Method, counts: Any) -> Method:
    """No fewer grid points than before: the stress jumps whenever their number changes."""
    if counts is None or not method.settings.get("hgrid"):
        return method
    spacings = np.array(system.cell) / BOHR_IN_ANGSTROM / (counts - 0.5)
    return method.replace(hgrid=np.minimum(spacings, method.settings["hgrid"]).round(6).tolist())


def settled_atoms(system: System, method: Method, symmetry: Symmetry, role: str) -> Any:
    """The system with its atoms relaxed as far as its symmetry lets them, and the last log."""
    if not symmetry.has_free_atoms():
        return system, method.run(system, role)
    relaxed = method.relaxed(system, role)
    moves = symmetry.symmetric_moves(
        nearest_image(relaxed.positions - system.positions, system.cell)
    )
    return system.replace(positions=system.positions + moves), relaxed.relaxation[1]


def updated_stiffness(stiffness: Any, strain: Any, change: Any) -> Any:
    """By BFGS. Where the cell is unstable, it is taken as softer, so that the steps grow."""
    if change @ strain <= 0:
        return stiffness / 2
    expected = stiffness @ strain
    learnt = np.outer(change, change) / (change @ strain)
    return stiffness + learnt - np.outer(expected, expected) / (expected @ strain)


def lattice_results(system: System, stress: Any) -> list[Quantity]:
    """Along the axes of the user's file."""
    order = [system.axes.index(axis) for axis in range(3)]
    found = [
        Quantity(f"cell length {name}", system.cell[axis], "angstrom")
        for name, axis in zip("abc", order)
    ]
    symmetry = Symmetry(system)
    if (axis := symmetry.hexagonal_axis()) is not None:
        vectors = symmetry.lattice_vectors()
        a = float(np.linalg.norm(vectors[abs(vectors[:, axis]) < 1e-6][0]))
        c = float(np.linalg.norm(vectors[~np.delete(vectors, axis, axis=1).any(axis=1)][0]))
        found += [Quantity("hexagonal a", a, "angstrom"), Quantity("hexagonal c", c, "angstrom")]
        found.append(Quantity("c/a", c / a))
    found.append(Quantity("cell volume", cell_volume(system), "angstrom^3"))
    return [*found, Quantity("stress", stress.diagonal()[order].tolist(), "GPa")]


def _prepare(call: Call) -> None:
    system = call.system
    if len(extended_axes(system)) < 3:
        text = f"{system.label} is not a bulk crystal, so it has no cell to relax."
        if extended_axes(system):
            text = (
                f"BigDFT gives the stress of bulk crystals only, and {system.label} has a vacuum. "
                "The lowest energy of a scan of strains gives its lattice constant."
            )
        raise call.ask(f"{text} Should the atoms alone be relaxed?", "optimise the geometry")
    if len(system.symbols) > MOST_SYMMETRY_ATOMS:
        raise call.ask(
            f"LARA relaxes cells of up to {MOST_SYMMETRY_ATOMS:,} atoms. Can you give a smaller "
            "one, or should the atoms alone be relaxed?",
            "optimise the geometry",
        )
    if any(system.fixed):
        raise call.ask(f"A cell's relaxation moves every atom, and {system.label} has fixed ones.")
    if system.charge:
        raise call.ask(
            "The stress of a charged cell has no meaning. Use the neutral one?", "neutral"
        )
    call.default("stress_tolerance", 0.1, "Gives the lengths to about 0.1%.")
    call.varies.add("hgrid")
    moves = Symmetry(system).has_free_atoms()
    call.computes(system, CELL_RELAXATION, relax=moves, count=USUAL_CELLS)


def _method_defaults(method: MethodPlan, calls: Sequence[Call]) -> None:
    if hybrids := [f for f in functionals_in(method.values("functional")) if f.kind == "hybrid"]:
        text = (
            f"LARA relaxes a cell without exact exchange, so not with {hybrids[0].name}. Use PBE?"
        )
        method.ask(text, "PBE", about="functional")
    if True in method.values("linear_scaling"):
        text = "LARA takes no stress from linear-scaling runs. Should the usual mode be used?"
        method.ask(text, "without linear scaling", about="linear_scaling")
    if not (method.has("smearing") or any(system.metal for system in method.systems)):
        method.derive("gnrm_cv", 1e-5, "The stress needs a tighter SCF than the energy.")


def _lacks(call: Call, inputs: Sequence[BigDFTInput]) -> str:
    cells = {each.structure.cell for each in inputs if each.structure}
    return "" if len(cells) > 1 else "calculations in more than one cell"


@operation(
    title="Cell relaxation",
    example='report(relax_cell(crystal("Mg")))',
    arguments=[
        Parameter(
            "external_pressure",
            "number",
            "hydrostatic pressure on the crystal",
            "GPa",
            (-10, 500),
            words="external pressure, applied pressure, hydrostatic pressure",
        ),
        Parameter(
            "stress_tolerance",
            "number",
            "largest stress when relaxed",
            "GPa",
            (0.005, 5),
            words="stress tolerance, stress threshold, stress criterion",
        ),
    ],
    words="""relax the cell, relax the unit cell, relax the lattice, optimise the cell, optimise the
    unit cell, cell relaxation, lattice relaxation, variable cell, variable cell relaxation, vc
    relax, relax cell, full relaxation of the cell, cell and atom, c / a, c / a ratio, axial
    ratio, cell optimisation""",
    prepare=_prepare,
    method_defaults=_method_defaults,
    lacks=_lacks,
)
def relax_cell(
    system: System, method: Method, external_pressure: float = 0.0, stress_tolerance: float = 0.1
) -> System:
    """Relaxes the lengths a, b and c and the atoms, keeping the symmetry and the right angles."""
    symmetry, start = Symmetry(system), np.array(system.cell)
    stiffness = 100.0 * np.eye(3) + 50.0  # GPa, a middling solid's
    counts: Any = None
    step = before = np.zeros(3)
    for number in range(1, MOST_CELLS + 1):
        own = with_grid(system, method, counts)
        system, log = settled_atoms(system, own, symmetry, f"cell {number}")
        stress = symmetry.symmetric_tensor(stress_of(log))
        if method.study.dry_run:
            if number == USUAL_CELLS:
                break
            system = stretched_cell(system, np.full(3, np.log(BETWEEN_POINTS)))
            continue
        excess = stress.diagonal() + external_pressure
        earlier, counts = counts, grid_counts(system, log)
        if earlier is not None and (earlier == counts).all():
            stiffness = updated_stiffness(stiffness, step, excess - before)
        wanted = -np.linalg.solve(stiffness, excess) + 1e-12
        wanted = symmetry.symmetric_tensor(np.diag(wanted)).diagonal()
        size = abs(wanted).max()
        if number > 1 and abs(excess).max() < stress_tolerance and size < SETTLED_STRAIN:
            break
        # A small stress proves nothing in a soft crystal, so the first step measures the stiffness.
        step = wanted / size * np.clip(size, FIRST_STRAIN * (number == 1), LARGEST_STRAIN)
        if number == MOST_CELLS or abs(np.log(system.cell / start)).max() > FURTHEST_STRAIN:
            lengths = " x ".join(f"{length:.3f}" for length in np.array(system.cell))
            raise Failed(
                f"The cell of {system.name} did not settle: after {number} cells it is {lengths} "
                f"angstrom, with a stress of {abs(excess).max():.2g} GPa left. Start nearer to "
                "the minimum, or use a finer grid and more k-points."
            )
        system, before = stretched_cell(system, step), excess
    if (shear := abs(stress - np.diag(stress.diagonal())).max()) > LARGEST_SHEAR:
        method.warn(
            "cell-sheared",
            f"{system.name} has a shear stress of {shear:.2g} GPa, so its relaxed cell would not "
            "have right angles.",
            "BigDFT's cell is orthogonal: take these lengths as those of a constrained crystal.",
        )
    # No settings: its grid may be finer than the method's, so other steps cannot take its energy.
    relaxation = None, log, lattice_results(system, stress)
    return system.replace(computed=True, relaxation=relaxation)
