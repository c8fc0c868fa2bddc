"""Runs a study's workflow on an ASE calculator, in place of BigDFT."""

from types import SimpleNamespace

import numpy as np
from ase import Atoms
from ase.calculators.calculator import Calculator
from ase.constraints import FixAtoms
from ase.optimize import BFGS
from ase.units import Bohr, Hartree

from lara_tui.operations.analyse.egg_box import as_logged
from tests.operations.model_bigdft import HGRID, Springs


class Formula(Calculator):
    """An energy in eV, as a function of the atoms."""

    implemented_properties = ("energy", "forces")

    def __init__(self, energy):
        super().__init__()
        self.energy = energy

    def calculate(self, atoms, *_):
        super().calculate(atoms)

        def at(shift):
            moved = Atoms(atoms.numbers, atoms.positions + shift.reshape(-1, 3))
            return self.energy(moved)

        steps = np.eye(3 * len(atoms)) * 1e-5
        forces = np.array([(at(-step) - at(step)) / 2e-5 for step in steps]).reshape(-1, 3)
        self.results = {"energy": at(0 * steps[0]), "forces": forces}


def by_atom(atoms, values):
    return [{symbol: row} for symbol, row in zip(atoms.symbols, values.tolist(), strict=True)]


class Surface(Springs):
    def __init__(self, calculator):
        self.calculator, self.labels, self.visited = calculator, [], []

    def calculate(self, label, key, inp, posinp, flows):
        rows = posinp["positions"]
        symbols = [next(iter(atom)) for atom in rows]
        cell = [length if length < np.inf else 0 for length in posinp.get("cell", [0] * 3)]
        places = [atom[symbol] for symbol, atom in zip(symbols, rows, strict=True)]
        atoms = Atoms(symbols, places, cell=cell, pbc=[bool(length) for length in cell])
        atoms.set_constraint(FixAtoms(mask=["Frozen" in atom for atom in rows]))
        atoms.calc = self.calculator()
        if "geopt" in inp:
            BFGS(atoms, logfile=None).run(fmax=0.003, steps=300)
        self.labels.append(label)
        self.visited.append(atoms)
        return label, SimpleNamespace(
            energy=float(atoms.get_potential_energy()) / Hartree,
            astruct={
                "positions": by_atom(atoms, atoms.positions),
                "Rigid Shift Applied (AU)": [0] * 3,
            },
            log={
                "Atomic Forces (Ha/Bohr)": by_atom(atoms, atoms.get_forces() * Bohr / Hartree),
                "Average noise forces": dict.fromkeys("xyz", 0.0),
                "Box Grid spacings": [HGRID] * 3,
                "Sizes of the simulation domain": {"Grid Spacing Units": [40] * 3},
            },
        )


class Gridded(Surface):
    """A molecule in the middle of a box of whole grid steps, as BigDFT puts it.

    Its heavy atoms feel the grid's ripple and a steady net force, both in Ha/bohr.
    """

    def __init__(self, calculator, ripple, net, margin=0.0):
        super().__init__(calculator)
        self.ripple, self.net, self.margin = ripple, np.array(net), margin

    def calculate(self, *given):
        label, log = super().calculate(*given)
        atoms = self.visited[-1]
        places, heavy = atoms.positions / Bohr, (atoms.numbers > 1)[:, None]
        steps = np.ceil(np.ptp(places, axis=0) / HGRID + self.margin)
        places += (steps * HGRID - places.max(axis=0) - places.min(axis=0)) / 2
        phases = 2 * np.pi * places / HGRID
        grid = heavy * (self.ripple * np.sin(phases) + self.net / heavy.sum())
        forces = atoms.get_forces() * Bohr / Hartree + as_logged(grid, places).reshape(-1, 3)
        log.energy += float((heavy * np.cos(phases)).sum() * self.ripple * HGRID / (2 * np.pi))
        log.astruct["positions"] = by_atom(atoms, places * Bohr)
        log.astruct["Rigid Shift Applied (AU)"] = places[0] - atoms.positions[0] / Bohr
        log.log["Atomic Forces (Ha/Bohr)"] = by_atom(atoms, forces)
        noise = grid.sum(axis=0) / len(atoms) ** 0.5
        log.log["Average noise forces"] = dict(zip("xyz", noise, strict=True))
        return label, log
