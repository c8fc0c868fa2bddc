"""The equilibrium size and stiffness of a crystal."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from lara_tui.bigdft.input import BigDFTInput
from lara_tui.domain.parameters import Parameter
from lara_tui.operations.analyse.curves import (
    BETWEEN_POINTS,
    FEWEST_VOLUMES,
    birch_murnaghan,
    cell_volume,
    equilibrium_cell,
)
from lara_tui.operations.build.edit import set_lattice_constant, strained
from lara_tui.operations.call import Call
from lara_tui.operations.cell import cubic_length
from lara_tui.operations.compute.solids import USUAL_STRAINS
from lara_tui.operations.operation import operation
from lara_tui.runtime.method import Method
from lara_tui.runtime.quantity import Quantity
from lara_tui.runtime.runner import Table
from lara_tui.runtime.system import System


def _prepare(call: Call) -> None:
    system = call.system
    if not all(system.cell):
        raise call.ask(
            f"An equation of state needs a bulk crystal, and {system.label} is not periodic "
            "along all three axes. Which crystal do you mean?"
        )
    constants = call.value("lattice_constants")
    if constants and call.value("strains"):
        raise call.ask("Both a lattice constant and a strain are given. Which?", about="strain")
    if constants or call.operation.name == "lattice_constant":
        cubic_length(system.structure, constants or ())
    if not constants:
        call.default("strains", USUAL_STRAINS, "No range was given.")
    if len(set(sizes := constants or call.value("strains"))) < FEWEST_VOLUMES:
        raise call.ask(
            f"The fit needs at least {FEWEST_VOLUMES} volumes. Which range do you want?",
            "strain from -4 to 4 % in steps of 2",
            about="strain",
        )
    call.computes(system, "volumes", relax=call.value("relax"), count=len(set(sizes)))


def _lacks(call: Call, inputs: Sequence[BigDFTInput]) -> str:
    cells = {each.structure.cell for each in inputs if each.structure}
    return "" if len(cells) >= 3 else "calculations at three or more volumes"


def volume_table(system: System, method: Method, strains: Any, constants: Any, relax: Any) -> Table:
    def total_energy(cell: System) -> Quantity:
        return Quantity("energy", method.energy(cell, relax), "Ha")

    def energy_at(size: float) -> Any:
        cell = set_lattice_constant(system, size) if constants else strained(system, size)
        return method.study.step(method.study.node, total_energy, cell)

    lists = {"lattice_constant": constants} if constants else {"strain": strains}
    return method.study.table(energy_at, lists)


def as_given(
    system: System, method: Method, strains: Any = None, lattice_constants: Any = None, **_: Any
) -> Quantity:
    """For the dry run: the middle of the range."""
    if lattice_constants:
        system = set_lattice_constant(
            system, sorted(lattice_constants)[len(lattice_constants) // 2]
        )
    found = equilibrium_cell(system, 0, cell_volume(system) * BETWEEN_POINTS, 0)
    return found.replace(
        others=[*found.others, Quantity("energy", 0.0, "Ha").replace(at={"strain": 0})]
    )


_SHARED: dict[str, Any] = {
    "arguments": [
        Parameter("strains", "numbers", "changes of every cell length", "%", (-30, 30)),
        Parameter("lattice_constants", "numbers", "edges of a cubic cell", "angstrom", (1.5, 50)),
    ],
    "results": {"lattice constant": "angstrom", "bulk modulus": "GPa", "energy": "Ha"},
    "prepare": _prepare,
    "stand_in": as_given,
    "lacks": _lacks,
}


@operation(
    title="Equation of state",
    example='report(equation_of_state(crystal("Si")))',
    words="""equation of state, eos, bulk modulus, birch murnaghan, murnaghan, energy volume
    curve, e v curve, energy versus volume, energy vs volume, equilibrium volume,
    equilibrium lattice constant, equilibrium lattice parameter, volume scan, energy as
    a function of volume, energy against volume, optimal lattice constant, optimise the
    lattice constant, optimise the lattice parameter, how stiff, stiffness,
    compressibility, e ( v ), e v, volume optimisation, lattice
    optimisation, birch, b0, what volume, which volume""",
    requests=("Equation of state of bulk silicon", "Lattice constant and bulk modulus of diamond"),
    **_SHARED,
)
def equation_of_state(
    system: System,
    method: Method,
    strains: Any = None,
    lattice_constants: Any = None,
    relax: bool = False,
) -> Quantity:
    """A Birch-Murnaghan fit of the energy against the volume; the cell keeps its shape."""
    return birch_murnaghan(volume_table(system, method, strains, lattice_constants, relax))


@operation(
    example='report(energy(crystal("Al", a=lattice_constant(crystal("Al")))))',
    task="equation_of_state",
    **_SHARED,
)
def lattice_constant(
    system: System,
    method: Method,
    strains: Any = None,
    lattice_constants: Any = None,
    relax: bool = False,
) -> Quantity:
    """The edge of a cubic crystal at the minimum of its equation of state."""
    return equation_of_state(system, method, strains, lattice_constants, relax)
