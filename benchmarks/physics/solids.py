"""Cells, bands and densities of states with the real BigDFT, on coarse grids and meshes."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from ase import Atoms
from ase.collections import dcdft
from ase.units import Bohr, GPa, Hartree

from tests.studies.outlines import run, run_python, values

Rows = Iterator[tuple[str, float, str]]

PLAIN_HELIUM = """
from BigDFT.Calculators import SystemCalculator
answer = SystemCalculator(skip=True).run(
    input={{
        "dft": {{"ixc": "PBE", "hgrids": {hgrid}, "rmult": [5, 8]}},
        "kpt": {{"method": "mpgrid", "ngkpt": [3, 3, 2]}},
    }},
    posinp={{"units": "angstroem", "cell": {cell}, "positions": {atoms}}},
    run_dir="plain_{cell[0]:.4f}_{cell[2]:.4f}",
).energy
"""


def silicon_bands(folder: Path) -> Rows:
    """Against the PBE gaps in GPAW's tutorial on PBE0 for silicon, at a = 5.43 angstrom."""
    script = """
        method(hgrid=0.75, kpoints=2)
        silicon = crystal("Si", a=5.43)
        report(band_structure(silicon, path="GX", points=7))
        report(band_gap(silicon, path="GX", points=7))
    """
    found = values(run(script, folder))
    at_gamma = np.array(found["bands"])[:, 0]  # X is folded onto it, with six conduction bands
    yield "Si, gap from gamma to X, eV", at_gamma[16], "near 0.707"
    yield "Si, gap at gamma, eV", at_gamma[22], "near 2.559"
    yield f"Si, band gap ({found['kind of gap']}), eV", found["band gap"], "indirect, and below X"


def direct_gap(folder: Path) -> Rows:
    script = """
        method(functional="LDA", hgrid=0.58, kpoints=2, empty_orbitals=5)
        report(band_gap(crystal("LiH"), path="GX", points=2))
        report(density_of_states(crystal("LiH")))
    """
    found = values(run(script, folder))
    yield f"LiH, band gap ({found['kind of gap']}), eV", found["band gap"], "direct"
    energies, states = np.array(found["dos energies"]), np.array(found["density of states"])
    below = energies < found["band gap"] / 2
    yield "LiH, states below the gap", np.trapezoid(states[below], energies[below]), "8"


def silicon_cell(folder: Path) -> Rows:
    """Against the all-electron PBE volume in ASE's copy of the Delta project's data."""
    found = values(run('report(relax_cell(crystal("Si"), hgrid=0.75, kpoints=2))', folder))
    published = (8 * dcdft.data["Si"]["wien2k_volume"]) ** (1 / 3)
    yield "Si, relaxed a, angstrom", found["cell length a"], f"near {published:.3f}"


def helium(cell: Any) -> Atoms:
    return Atoms("He2", scaled_positions=[[0, 0, 0], [0.5, 0.5, 0.5]], cell=cell, pbc=True)


def plain_pressure(folder: Path, cell: Any, strain: Any) -> float:
    """In GPa, from two energies of helium. The grid is strained too, so it keeps its points."""
    energies, volumes = [], []
    for scales in (1 - np.array(strain), 1 + np.array(strain)):
        crystal = helium(lengths := (cell * scales).tolist())
        atoms = [{"He": at} for at in crystal.positions.tolist()]
        code = PLAIN_HELIUM.format(hgrid=(0.28 * scales).tolist(), cell=lengths, atoms=atoms)
        energies.append(run_python(code, folder) * Hartree)
        volumes.append(crystal.get_volume())
    return float(-(energies[1] - energies[0]) / (volumes[1] - volumes[0]) / GPa)


def tetragonal_cell(folder: Path) -> Rows:
    """In the relaxed cell, the energy's slopes in the volume and in c both give the pressure."""
    helium([2.0, 2.0, 3.05]).write(file := folder.resolve() / "helium.extxyz")
    script = f"""
        method(hgrid=0.28, kpoints=(3, 3, 2), gnrm_cv=1e-4)
        report(relax_cell(structure("{file}"), external_pressure=18))
    """
    found = values(run(script, folder))
    cell = np.array([found[f"cell length {axis}"] for axis in "abc"])
    yield "Tetragonal He at 18 GPa, c/a", cell[2] / cell[0], "1.414 if it were close-packed"
    yield "Its pressure by plain PyBigDFT, GPa", plain_pressure(folder, cell, [0.005] * 3), "18"
    yield "The same along c alone", plain_pressure(folder, cell, [0, 0, 0.005]), "18"


def metal_bands(folder: Path) -> Rows:
    """Against free electrons, which those of aluminium nearly are."""
    script = """
        method(hgrid=0.55, kpoints=1)
        report(band_structure(crystal("Al", a=4.05), path="GX", points=3))
        report(band_gap(crystal("Al", a=4.05), path="GX", points=3))
    """
    found = values(run(script, folder))
    bands, edge = np.array(found["bands"]), 4.05 / Bohr
    at_x = (2 * np.pi / edge) ** 2 / 2 * Hartree
    bottom = bands[0, 0]
    yield "Al, lowest band halfway to X, eV", bands[0, 1] - bottom, f"near {at_x / 4:.2f}"
    yield "The middle of its gap at X", bands[1:7, 0].mean() - bottom, f"near {at_x:.2f}"
    yield f"Its band gap ({found['kind of gap']})", found["band gap"], "0"


def measure(folder: Path) -> list[tuple[str, float, str]]:
    cases = (silicon_bands, direct_gap, silicon_cell, tetragonal_cell, metal_bands)
    return [row for case in cases for row in case(folder)]
