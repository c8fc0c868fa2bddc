"""The Kohn-Sham levels of a crystal: computing them, judging them, and finding the band edges."""

from __future__ import annotations

from collections.abc import Sequence
from math import ceil
from typing import Any

import numpy as np

from lara_tui.domain.units import PER_HARTREE
from lara_tui.operations.call import Call
from lara_tui.operations.compute.solids.zone import MOST_SYMMETRY_ATOMS, primitive_cells
from lara_tui.operations.method_plan import MethodPlan
from lara_tui.runtime.convergence import last_logged_number
from lara_tui.runtime.method import Method
from lara_tui.runtime.system import System
from lara_tui.structures.elements import METALS, NOBLE_GASES

SPARE_BANDS = 2  # the highest converge slowly, so they are computed and not reported
LARGEST_RESIDUE = 0.005  # of the empty orbitals, which are then within about 10 meV
LARGEST_DRIFT = 1e-4  # Ha, in the last mixing step
SMALLEST_GAP = 4e-4  # Ha; bands that are closer touch
_MOST_EMPTY_BANDS = 24
_S_METALS = ("Li", "Na", "K", "Rb", "Cs", "Be", "Mg", "Ca", "Sr", "Ba")
_P_METALS = ("Al", "Ga", "In", "Tl", "Sn", "Pb", "Bi", "Po")


def empty_shells(system: System) -> dict[str, list[str]]:
    """BigDFT starts from atomic orbitals, and misses the bands whose symmetry those lack."""

    def shells(symbol: str) -> list[str]:
        if symbol in _S_METALS:
            return ["p"] if symbol in ("Li", "Be") else ["p", "d"]
        if symbol in ("H", "He"):
            return ["s", "p"] if {"H", "He"}.issuperset(system.symbols) else []
        if symbol in METALS and symbol not in _P_METALS:
            return ["p"]
        if symbol in NOBLE_GASES:
            return ["s", "d"]
        return [] if symbol in ("B", "C", "N", "O", "F") else ["d"]

    return {symbol: shells(symbol) for symbol in sorted(set(system.symbols)) if shells(symbol)}


def default_empty_bands(method: MethodPlan, calls: Sequence[Call]) -> None:
    method.levels = True
    if 0 in method.values("empty_orbitals"):
        method.ask("Conduction bands are unoccupied orbitals. How many?", "8 empty orbitals")
    systems = [call.system for call in calls]
    count = _MOST_EMPTY_BANDS
    if all(len(system.symbols) <= MOST_SYMMETRY_ATOMS for system in systems):
        count = min(max(4, *(2 * primitive_cells(system) for system in systems)), count)
    if any(method.values("smearing")) or any(system.metal for system in method.systems):
        electrons = max(map(method.valence_electrons, method.systems))
        count = max(count, ceil(electrons / 10))
    reason = "Two conduction bands for each primitive cell, and two that are not reported."
    method.derive("empty_orbitals", count + SPARE_BANDS, reason)


def is_smeared(system: System, method: Method) -> bool:
    settings = method.settings
    return bool(settings.get("smearing")) and (system.metal or not settings.get("metals_only"))


def with_empty_bands(
    system: System, method: Method, shells: dict[str, list[str]], keys: Any = None
) -> Method:
    """The keys of the input that the user gave hold over these.

    The SCF itself minimises the empty bands. Davidson's solver, which a molecule's LUMO takes,
    starts from an undefined pointer in 1.9.6 and stops on some runs of a crystal.
    """
    own: dict[str, Any] = {f"ig_occupation.{s}.empty_shells": each for s, each in shells.items()}
    if not is_smeared(system, method):
        own["mix.norbsempty"] = method.settings.get("empty_orbitals", 0)
        method = method.replace(empty_orbitals=0)
    return method.replace(input={**own, **(keys or {}), **method.settings.get("input", {})})


class Bands:
    """Energies in Ha, for each spin by k-point and band. `filled` is None for a metal."""

    def __init__(self, log: Any, spare: int = 0) -> None:
        self.weights = np.array([point.kwgt for point in log.evals], float)
        self.weights /= self.weights.sum()  # the log rounds them
        self.energies = []
        for spin in range(len(log.evals[0])):
            rows = [[e for e in point.tolist()[spin] if np.isfinite(e)] for point in log.evals]
            count = min(map(len, rows))
            self.energies.append(np.array([sorted(row)[:count] for row in rows]))
        self.filled = self.filled_bands(log)
        self.zero = self.edges()[0].max() if self.filled else log.fermi_level
        if self.filled and self.edges()[1].min() - self.zero < SMALLEST_GAP:
            self.filled = None
            self.zero = log.fermi_level if log.log["mix"]["tel"] else self.zero
        lowest_empty = [(e[self.weights > 0] <= self.zero).sum(axis=1).max() for e in self.energies]
        self.energies = [
            e[:, : max(e.shape[1] - spare, empty + 1)]
            for e, empty in zip(self.energies, lowest_empty)
        ]

    def filled_bands(self, log: Any) -> list[int] | None:
        electrons, spins = log.log["Total Number of Electrons"], len(self.energies)
        moment = log.total_magn_moment if spins == 2 else 0
        filled = [(electrons + moment) / 2, (electrons - moment) / 2][:spins]
        if spins == 2 and log.log["mix"]["tel"]:  # with smearing, the moment is free
            filled = [self.weights @ (e < log.fermi_level).sum(axis=1) for e in self.energies]
        whole = [round(float(count)) for count in filled]
        fits = abs(sum(whole) * 2 / spins - electrons) < 1e-6
        return whole if fits and np.allclose(whole, filled) else None

    def edges(self) -> tuple[Any, Any]:
        """The highest filled and the lowest empty level, by spin and k-point."""
        padded = [np.pad(e, ((0, 0), (1, 1)), constant_values=(-9e9, 9e9)) for e in self.energies]
        pairs = np.array([e[:, n : n + 2] for e, n in zip(padded, self.filled or [])])
        return pairs[..., 0], pairs[..., 1]

    def gap(self) -> float:
        return float(self.edges()[1].min() - self.zero) if self.filled else 0.0

    def in_ev(self) -> list[Any]:
        return [(each - self.zero) * PER_HARTREE["eV"] for each in self.energies]


def unsettled_band(log: Any, bands: Bands) -> str:
    """What shows that a reported band has not converged, or nothing."""
    if log.log["mix"]["tel"]:
        cycles = [c["Orbitals"] for c in log.log["Ground State Optimization"] if "Orbitals" in c]
        ceilings = np.max([each.max(axis=1, initial=-9e9) for each in bands.energies], axis=0)
        pairs = zip(cycles[-1], cycles[-2]) if len(cycles) > 1 else zip()
        drifts = [abs(a["e"] - b["e"]) for a, b in pairs if a["e"] <= ceilings[a.get("k", 1) - 1]]
        if (drift := max(drifts, default=0.0)) > LARGEST_DRIFT:
            return f"one moved by {drift * PER_HARTREE['meV']:.0f} meV in the last SCF step"
        return ""
    last = last_logged_number(log.file.read_text(errors="replace"), "gnrm0")
    return f"the empty ones have a residue of {last:.2g}" if last > LARGEST_RESIDUE else ""


def checked_bands(system: System, method: Method, log: Any) -> Bands:
    """Of a run with `with_empty_bands`, with a warning for each reason to doubt them."""
    bands = Bands(log, SPARE_BANDS)
    smeared = is_smeared(system, method)
    if sign := unsettled_band(log, bands):
        setting = 'input={"mix.rpnrm_cv": 1e-14}' if smeared else "a smaller gnrm_cv"
        method.warn(
            "bands-not-converged",
            f"Not all bands of {system.name} converged: {sign}. Such a band lies too high.",
            f"Add empty orbitals, or set {setting}.",
        )
    if not (bands.filled or smeared):
        method.warn(
            "bands-touch",
            f"The filled and empty bands of {system.name} touch or overlap, but its occupations "
            "were fixed as an insulator's.",
            "Set a smearing, such as 0.005 Ha.",
        )
    return bands


def broadened(levels: Any, weights: Any, grid: Any, width: float) -> Any:
    """A Gaussian for each level, by k-point and band."""
    states = np.zeros(len(grid))
    for row, weight in zip(levels, weights):
        states += weight * np.exp(-0.5 * ((grid[:, None] - row) / width) ** 2).sum(axis=1)
    return states / (width * np.sqrt(2 * np.pi))
