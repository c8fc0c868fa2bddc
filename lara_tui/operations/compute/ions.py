"""Ionisation energies and electron affinities."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import Any

from lara_tui.bigdft.input import BigDFTInput
from lara_tui.operations.call import Call
from lara_tui.operations.operation import operation
from lara_tui.operations.spin import spin_if_known, spin_name
from lara_tui.runtime.method import Method
from lara_tui.runtime.quantity import Quantity
from lara_tui.runtime.system import System


def _ion_multiplicity(call: Call, change: int) -> int:
    system = call.system
    if system.multiplicity == 1:
        return 2
    ion, _ = spin_if_known(system.structure, system.charge + change, system.label)
    if ion and abs(ion - system.multiplicity) == 1:
        return ion
    own = system.multiplicity
    raise call.ask(
        f"{system.label} is a {spin_name(own)}. Which spin state is its ion in?",
        *(f"multiplicities {own} and {own + step}" for step in (-1, 1)),
        about="multiplicities",
    )


def _prepare(call: Call, change: int) -> None:
    system = call.system
    if system.periodic:
        raise call.ask(
            "The energy of a charged periodic cell depends on its size, so it gives no ionisation "
            "energy or electron affinity. Do you mean the isolated system?",
            "free boundary conditions",
            about="boundary",
        )
    call.default("relax", False, "The ion keeps the geometry: a vertical value.")
    states, relax = call.value("multiplicities"), call.value("relax")
    if states and (len(states) != 2 or (system.spin_is_given and states[0] != system.multiplicity)):
        raise call.ask(
            "Which are the two multiplicities, of the system and then of its ion?",
            about="multiplicities",
        )
    parent = system.replace(multiplicity=states[0]) if states else system
    call.computes(parent, relax=relax, energy_only=True)
    if not states:
        states = [system.multiplicity, _ion_multiplicity(call, change)]
        call.derive("multiplicities", states, "The system's spin state, then its ion's lowest.")
    ion = system.replace(charge=system.charge + change, multiplicity=states[1])
    call.computes(ion, relax=relax, energy_only=True)


def _lacks(call: Call, inputs: Sequence[BigDFTInput]) -> str:
    found = {each.charge for each in inputs}
    wanted = (species.system for species in call.species)
    bare = call.method.extras.get("bare_ions", ())
    absent = [each.charge for each in wanted if each.charge not in found and each.name not in bare]
    return f"a calculation with charge {absent[0]}" if absent else ""


def energy_of_charging(
    system: System, method: Method, change: int, multiplicities: Any, relax: bool
) -> Any:
    """E(ion) - E(system), in Ha."""
    parent = method.energy(system.replace(multiplicity=multiplicities[0]), relax)
    ion = system.replace(charge=system.charge + change, multiplicity=multiplicities[1])
    return method.energy(ion, relax) - parent


@operation(
    title="Ionisation energy",
    example='report(ionisation_energy(molecule("water")))',
    results={"ionisation energy": "eV"},
    task="ionisation",
    words="""ionisation, ionisation energy, ionisation potential, ionise, ionising, ip, vip, ie,
    ies, remove an electron, removing an electron, remove one electron, removing one
    electron, take an electron, strip an electron, pull an electron, knock an electron,
    first ionisation energy, first ionisation potential, electron removal energy, first
    ip, eject an electron, vie, ionisation threshold, electron detachment energy,
    detachment energy, vde, outermost electron, outer electron, least bound electron""",
    requests=("Ionisation energy of water", "Adiabatic ionization potential of N2"),
    prepare=partial(_prepare, change=+1),
    lacks=_lacks,
)
def ionisation_energy(
    system: System, method: Method, multiplicities: Any = None, relax: bool = False
) -> Quantity:
    """E(one electron fewer) - E(system): vertical, or adiabatic if relaxed."""
    cost = energy_of_charging(system, method, +1, multiplicities, relax)
    return Quantity("ionisation energy", cost, "Ha").to("eV")


@operation(
    title="Electron affinity",
    example='report(electron_affinity(molecule("OH")))',
    results={"electron affinity": "eV"},
    words="""electron affinity, ea, vea, add an electron, adding an electron, attach
    an electron, attaching an electron, electron attachment energy, electron
    attachment, gain an electron, accept an electron, capture an electron, an extra
    electron bind, extra electron be bound, anion bound, anion stable against electron
    loss""",
    requests=("Electron affinity of the OH radical", "Electron affinity of the chlorine atom"),
    prepare=partial(_prepare, change=-1),
    lacks=_lacks,
)
def electron_affinity(
    system: System, method: Method, multiplicities: Any = None, relax: bool = False
) -> Quantity:
    """E(system) - E(one electron more), positive when bound: vertical unless relaxed."""
    cost = energy_of_charging(system, method, -1, multiplicities, relax)
    return Quantity("electron affinity", -cost, "Ha").to("eV")
