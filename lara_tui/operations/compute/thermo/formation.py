"""The formation of a gas from the elements in their standard states."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np

from lara_tui.domain.structure import Structure
from lara_tui.domain.units import converted
from lara_tui.operations.analyse.measures import atom_masses, element_masses
from lara_tui.operations.call import Call
from lara_tui.operations.compute.atomization import core_corrections, lacks_parts
from lara_tui.operations.compute.thermo.gas import (
    CONDITIONS,
    ROOM_TEMPERATURE,
    Gas,
    led_by,
    prepare_gases,
)
from lara_tui.operations.compute.vibrations import tight_scf
from lara_tui.operations.method_plan import MethodPlan
from lara_tui.operations.operation import operation
from lara_tui.operations.planned import PlannedSystem
from lara_tui.operations.spin import usual_multiplicity
from lara_tui.runtime.method import Method
from lara_tui.runtime.quantity import Quantity
from lara_tui.runtime.system import System
from lara_tui.structures.named import molecule

OF_FORMATION = {
    "formation enthalpy": "kJ/mol",
    "formation entropy": "J/mol/K",
    "formation Gibbs energy": "kJ/mol",
    "entropy": "J/mol/K",
}
DIATOMIC = ("H", "N", "O", "F", "Cl")
_MONATOMIC = ("He", "Ne", "Ar", "Kr", "Xe")
_CONDENSED = {
    "Li": ("lithium metal", 159.3, 29.1),
    "Be": ("beryllium metal", 324.0, 9.5),
    "B": ("solid boron", 565.0, 5.9),
    "C": ("graphite", 716.7, 5.7),
    "Na": ("sodium metal", 107.5, 51.3),
    "Mg": ("magnesium metal", 147.1, 32.7),
    "Al": ("aluminium metal", 330.0, 28.3),
    "Si": ("solid silicon", 450.0, 18.8),
    "P": ("white phosphorus", 316.5, 41.1),
    "S": ("rhombic sulfur", 277.2, 32.1),
    "Br": ("liquid bromine", 111.9, 76.1),
    "I": ("solid iodine", 106.8, 58.05),
}
"""Measured at 298.15 K, for a mole of atoms (CRC Handbook): the standard state, the enthalpy in
kJ/mol that makes free atoms of it, and its entropy in J/mol/K."""


def _element(call: Call, symbol: str) -> PlannedSystem:
    """What is computed for an element: its gas, or else its free atom."""
    if symbol in DIATOMIC and (named := molecule(f"{symbol}2")):
        structure = named.structure
    elif symbol in _MONATOMIC or symbol in _CONDENSED:
        structure = Structure(symbols=(symbol,), positions=((0.0, 0.0, 0.0),))
    else:
        raise call.ask(f"LARA has no standard state for {symbol}. Can you write the reaction?")
    spin, _ = usual_multiplicity(structure, 0, structure.formula)
    return PlannedSystem.of(structure, multiplicity=spin, label=structure.formula)


def _prepare(call: Call, results: dict[str, str]) -> None:
    whole = call.system
    usual = element_masses(whole)
    if whole.charge or not np.allclose(
        atom_masses(whole, usual), [usual[s] for s in whole.symbols]
    ):
        raise call.ask(
            f"{whole.label} is {'charged' if whole.charge else 'an isotopologue'}, so the elements "
            "alone do not form it. Can you write the reaction?"
        )
    counts = Counter(whole.symbols)
    elements = {symbol: _element(call, symbol) for symbol in sorted(counts)}
    prepare_gases(call, [whole, *elements.values()], results)
    condensed = [_CONDENSED[symbol][0] for symbol in elements if symbol in _CONDENSED]
    if condensed and abs(call.value("temperature") - ROOM_TEMPERATURE) > 0.5:
        text = f"LARA has the data of {condensed[0]} at 298.15 K only. Should that be used?"
        raise call.ask(text, "at 298.15 K", about="temperature")
    gases = [each.formula for symbol, each in elements.items() if symbol not in _CONDENSED]
    reason = "Gases are computed. A solid or liquid is its computed atom less measured values."
    call.show("reference states", ", ".join([*condensed, *gases]), "derived", reason)
    call.supply(
        references=[
            {
                "amount": counts[symbol] / len(each.symbols),
                "formula": each.formula,
                "atoms": [[symbol, *row] for row in each.positions.tolist()],
                "multiplicity": each.multiplicity,
                "measured": list(_CONDENSED.get(symbol, ())[1:]),
            }
            for symbol, each in elements.items()
        ]
    )


def _method_defaults(method: MethodPlan, calls: Sequence[Call]) -> None:
    if not _CONDENSED.keys().isdisjoint(method.elements):
        core_corrections(method, calls)
    tight_scf(method, calls)


def of_formation(gas: Gas, system: System, references: Any, answer: str) -> Quantity:
    own = gas.state(system)
    heat, disorder = own["enthalpy"], own["entropy"]
    for each in references:
        state = gas.state(System(each["formula"], each["atoms"], multiplicity=each["multiplicity"]))
        if each["measured"]:
            state["enthalpy"] -= converted(each["measured"][0], "kJ/mol", "Ha")
            state["entropy"] = converted(each["measured"][1], "J/mol/K", "Ha/K")
        heat -= each["amount"] * state["enthalpy"]
        disorder -= each["amount"] * state["entropy"]
    found = dict(zip(OF_FORMATION, (heat, disorder, heat - gas.temperature * disorder)))
    return gas.reported({**found, "entropy": own["entropy"]}, led_by(answer, OF_FORMATION))


def _declaration(answer: str) -> dict[str, Any]:
    results = led_by(answer, OF_FORMATION)
    return {
        "results": results,
        "arguments": CONDITIONS,
        "prepare": partial(_prepare, results=results),
        "method_defaults": _method_defaults,
        "lacks": lacks_parts,
    }


@operation(
    example='report(formation_enthalpy(molecule("ammonia")))',
    words="""formation enthalpy, enthalpy of formation, heat of formation, standard enthalpy of
    formation, δfh, δhf, dhf""",
    requests=(
        "Enthalpy of formation of ethane",
        "Heat of formation of ammonia in kcal/mol",
        "What is the standard enthalpy of formation of water vapour?",
        "Formation enthalpy of HCl at 500 K",
        "Heats of formation of methane, methanol and formaldehyde",
        "Estimate ΔHf of hydrogen peroxide with PBE0",
    ),
    **_declaration("formation enthalpy"),
)
def formation_enthalpy(
    system: System,
    method: Method,
    temperature: float = 298.15,
    pressure: float = 1.0,
    displacement: float = 0.02,
    mode_floor: float = 100.0,
    *,
    masses: dict[str, float],
    references: list[dict[str, Any]],
) -> Quantity:
    """H(gas) - H(elements in their standard states): negative when forming it gives off heat."""
    gas = Gas(method, masses, temperature, pressure, True, displacement, mode_floor)
    return of_formation(gas, system, references, "formation enthalpy")


@operation(
    title="Formation Gibbs energy",
    example='report(formation_gibbs_energy(molecule("ammonia"), temperature=700))',
    words="""formation gibbs energy, formation free energy, gibbs energy of formation, gibbs free
    energy of formation, free energy of formation, δfg, δgf, dgf""",
    requests=(
        "Gibbs energy of formation of ammonia at 700 K",
        "Standard free energy of formation of methane",
        "Formation free energy of NO in kcal/mol",
        "What is the Gibbs free energy of formation of CO2 at room temperature?",
        "ΔGf of HF at 300, 600 and 900 K",
        "Formation Gibbs energy of water with B3LYP",
    ),
    **_declaration("formation Gibbs energy"),
)
def formation_gibbs_energy(
    system: System,
    method: Method,
    temperature: float = 298.15,
    pressure: float = 1.0,
    displacement: float = 0.02,
    mode_floor: float = 100.0,
    *,
    masses: dict[str, float],
    references: list[dict[str, Any]],
) -> Quantity:
    """G(gas) - G(elements in their standard states): negative when it is the more stable."""
    gas = Gas(method, masses, temperature, pressure, True, displacement, mode_floor)
    return of_formation(gas, system, references, "formation Gibbs energy")
