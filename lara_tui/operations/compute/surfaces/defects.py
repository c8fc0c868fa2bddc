"""Formation energies of neutral point defects."""

from __future__ import annotations

from typing import Any

import numpy as np

from lara_tui.operations.build.atoms import NEW, substitute, vacancy
from lara_tui.operations.build.choice import ATOM, ELEMENT, is_slab
from lara_tui.operations.build.product import built_by, show_product
from lara_tui.operations.call import Call
from lara_tui.operations.compute.atomization import lacks_parts
from lara_tui.operations.compute.surfaces.checks import check_thickness, doubt, warn_of_doubts
from lara_tui.operations.compute.surfaces.references import (
    announce,
    announce_reference,
    as_keywords,
    settled,
    settled_reference,
    standard_state,
)
from lara_tui.operations.operation import operation
from lara_tui.operations.planned import PlannedSystem
from lara_tui.runtime.method import Method
from lara_tui.runtime.quantity import Quantity
from lara_tui.runtime.system import System
from lara_tui.structures.geometry import neighbours_of

_CLOSEST_IMAGE = 7.0  # angstrom; just under the usual 32-atom cell of copper
_THICKEST_SHEET = 1.0  # angstrom; silicene is buckled by less


def _is_own_reservoir(host: PlannedSystem) -> bool:
    """A perfect crystal or sheet of one element, where the removed atom finds a place again."""
    if is_slab(host) and (host.layer_tops or np.ptp(host.positions[:, 1]) > _THICKEST_SHEET):
        return False
    counts = {len(bonded) for bonded in neighbours_of(host.structure)}
    return len(set(host.symbols)) == len(counts) == 1


def _reservoir(call: Call, symbol: str, argument: str) -> dict[str, Any]:
    """Where one atom goes to or comes from."""
    host, given = call.system, call.value(argument)
    if given and (set(given.symbols) != {symbol} or given.charge):
        text = f"The reference state of {symbol} must be neutral and of {symbol} alone."
        raise call.ask(f"{text} {given.label} is not. Which is meant?", about=argument)
    if not given and symbol in host.symbols and _is_own_reservoir(host):
        return {"label": f"{symbol} in the perfect cell"}
    state = given or standard_state(symbol)
    found = {"label": f"{symbol} as {state.label}", "mesh": announce_reference(call, state)}
    return found if given else found | {"system": as_keywords(state)}


def _check_host(call: Call) -> None:
    host = call.system
    if not host.periodic:
        raise call.ask(
            f"{host.label} has no cell, and a formation energy is of a defect in a crystal or a "
            "slab. Which crystal do you mean? For a molecule, write the reaction."
        )
    if host.charge:
        raise call.ask(
            f"{host.label} is charged. A charged defect's energy depends on the Fermi level and on "
            "a correction for its images, which LARA does not have. Should the cell be neutral?",
            "charge 0",
            about="charge",
        )


def _prepare_defect(call: Call, defect: PlannedSystem, symbols: dict[str, str]) -> None:
    host = call.system
    call.default("relax", True, "The atoms move around the defect; the cell keeps its size.")
    show_product(call, defect)
    defect = defect.replace(mesh=host.mesh, computed=host.computed or call.value("relax"))
    announce(call, defect, "defect")
    announce(call, host, "perfect")
    reservoirs = [_reservoir(call, symbol, argument) for argument, symbol in symbols.items()]
    reason = "The perfect cell of an element; else its gas or crystal, or failing those its atom."
    call.show("reference states", ", ".join(r["label"] for r in reservoirs), "derived", reason)
    call.supply(reservoirs=reservoirs)
    if (shortest := min(filter(None, host.cell))) < _CLOSEST_IMAGE:
        doubt(
            call,
            "cell-too-small",
            f"In {defect.label}, the defect is {shortest:.1f} Å from its own image, so this is "
            "the energy of a dense array of defects, and not of one alone.",
            f"Use a supercell that is at least {_CLOSEST_IMAGE:g} Å long each way.",
        )
    if is_slab(host):
        check_thickness(call, host)
    call.arguments["system"] = defect  # what `lowest` passes on


def _prepare_vacancy(call: Call) -> None:
    _check_host(call)
    defect, built = built_by(call, vacancy)
    call.supply(built=built)
    _prepare_defect(call, defect, {"reference": call.system.symbols[built["gone"]]})


def _prepare_substitution(call: Call) -> None:
    _check_host(call)
    defect, built = built_by(call, substitute)
    call.supply(built=built)
    old = call.system.symbols[built["change"]["atom"]]
    _prepare_defect(call, defect, {"reference": old, "new_reference": call.value("new")})


def defect_energy(
    name: str, system: System, build: Any, method: Method, relax: bool, states: Any, doubts: Any
) -> Quantity:
    """`states` has the reservoir of the atom that leaves, then of any that comes."""
    host, perfect = settled(system, method, relax, "perfect")
    exchanged, labels = 0.0, []
    for sign, (given, reservoir) in zip((1, -1), states):
        state, energy = host, perfect
        if "mesh" in reservoir:
            state = given or System(**reservoir["system"])
            energy = settled_reference(state, host, method, relax, reservoir["mesh"])[1]
        exchanged = exchanged + sign * energy / len(state.symbols)
        labels.append(reservoir["label"])
    defect = build(host).replace(mesh=host.mesh)
    has_a_hole = len(defect.symbols) < len(host.symbols) or defect.multiplicity > 1
    if has_a_hole and not method.settings.get("smearing"):
        # Partly filled levels gain energy by splitting, which BigDFT's symmetry would forbid.
        method = method.replace(input={"dft.disablesym": True, **method.settings.get("input", {})})
    defect, total = settled(defect, method, relax, "defect")
    warn_of_doubts(method, doubts)
    found = Quantity(name, total - perfect + exchanged, "Ha").to("eV")
    return found.replace(system=defect, others=[Quantity("reference states", ", ".join(labels))])


@operation(
    title="Vacancy formation energy",
    example='report(vacancy_energy(supercell(crystal("Al"), (2, 2, 2))))',
    results={"vacancy formation energy": "eV", "reference states": ""},
    arguments=[ELEMENT, ATOM],
    words="""vacancy energy, vacancy formation energy, vacancy formation, monovacancy energy,
    energy of vacancy formation, vacancy creation energy""",
    prepare=_prepare_vacancy,
    lacks=lacks_parts,
)
def vacancy_energy(
    system: System,
    method: Method,
    element: str | None = None,
    atom: int | None = None,
    relax: bool = True,
    reference: System | None = None,
    multiplicity: int | None = None,
    *,
    built: dict[str, Any],
    reservoirs: list[dict[str, Any]],
    doubts: Any = (),
) -> Quantity:
    """E(with vacancy) + E(the atom in its reference state) - E(perfect): positive is a cost."""

    def build(host: System) -> System:
        return vacancy(host, **built)

    states = zip([reference], reservoirs)
    return defect_energy("vacancy formation energy", system, build, method, relax, states, doubts)


@operation(
    example='report(substitution_energy(supercell(crystal("Al"), (2, 2, 2)), "Mg"))',
    results={"substitution energy": "eV", "reference states": ""},
    arguments=[NEW, ELEMENT, ATOM],
    words="""substitution energy, substitutional energy, dopant formation energy, doping energy,
    impurity formation energy, substitutional formation energy, dopant energy, impurity energy,
    dopant incorporation energy, subst energy, subst . energy""",
    prepare=_prepare_substitution,
    lacks=lacks_parts,
)
def substitution_energy(
    system: System,
    new: str,
    method: Method,
    element: str | None = None,
    atom: int | None = None,
    relax: bool = True,
    reference: System | None = None,
    new_reference: System | None = None,
    multiplicity: int | None = None,
    *,
    built: dict[str, Any],
    reservoirs: list[dict[str, Any]],
    doubts: Any = (),
) -> Quantity:
    """E(doped) - E(perfect) + E(old atom) - E(new atom), each in its reference state: positive
    is a cost."""

    def build(host: System) -> System:
        return substitute(host, new, **built)

    states = zip([reference, new_reference], reservoirs)
    return defect_energy("substitution energy", system, build, method, relax, states, doubts)
