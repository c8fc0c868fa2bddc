"""Charges and fragments with the real BigDFT, against a plain PyBigDFT script and sum rules."""

import os
from pathlib import Path
from typing import Any

import numpy as np
from BigDFT.Atoms import Atom
from BigDFT.Calculators import SystemCalculator
from BigDFT.Fragments import Fragment
from BigDFT.Inputfiles import Inputfile
from BigDFT.IO import read_pdb
from BigDFT.Logfiles import Logfile
from BigDFT.PointParticles import PointParticles
from BigDFT.PostProcessing import BigDFTool
from BigDFT.Systems import FragmentView, System

from lara_tui.bigdft.locate import bigdft_environment
from lara_tui.domain.units import PER_HARTREE
from lara_tui.structures.named import molecule
from tests.operations.built import pdb_text
from tests.studies.outlines import run, values

HGRID = 0.5
METHOD = f"method(hgrid={HGRID})\n"
KCAL = PER_HARTREE["kcal/mol"]
# The first two residues are the halves of one molecule.
RESIDUES = {
    "OXH": [("O", 0, 0, 0), ("H", 0.59, 0.76, 0)],
    "PRT": [("H", 0.59, -0.76, 0)],
    "DIH": [("H", -2.4, 0, 0), ("H", -3.14, 0, 0)],
}
Figures = list[tuple[str, float, str]]


def plain_dimer(folder: Path) -> dict[str, Any]:
    """Its own calculation, with nothing of LARA's but the geometry."""
    dimer = molecule("water dimer").structure
    atoms = [
        Atom({symbol: list(place), "units": "angstroem"})
        for symbol, place in zip(dimer.symbols, dimer.positions, strict=True)
    ]
    system = System({"W:1": Fragment(atoms[:3]), "W:2": Fragment(atoms[3:])})
    inp = Inputfile()
    inp.set_xc("PBE")
    inp.set_hgrid(HGRID)
    inp.load("linear")
    os.environ.update(bigdft_environment())
    os.chdir(folder)
    calculator = SystemCalculator(omp=1, skip=True, verbose=False)
    log, tool = calculator.run(sys=system, input=inp, name="plain", run_dir="plain"), BigDFTool()
    system.set_atom_multipoles(log)
    atoms = list(system.get_atoms())
    places = np.array([atom.get_position("bohr") for atom in atoms])
    charges, dipoles = np.array([[a.q0] for a in atoms]), np.array([a.q1 for a in atoms])
    points = PointParticles(places, Z=0 * charges, Q=charges, P=dipoles)
    pair = system, ["W:1"], ["W:2"], log
    return {
        "atomic charge": charges[0, 0],
        "purity": tool.run_compute_purity(system, log)["W:1"],
        "fragment charge": tool.fragment_population(system, log)["W:1"],
        "Mayer bond order": 4 * tool.fragment_bond_order(*pair)["W:1"]["W:2"],
        "interaction energy": KCAL * tool.fragment_interaction_energy(*pair)["W:1"]["W:2"],
        "Coulomb energy": KCAL * 2 * points.Eel[:3, 3:].sum(),
        "atomic dipoles": dipoles.sum(axis=0),
        "places": places,
        "dipole": np.linalg.norm(log.dipole),
    }


def dimer(folder: Path) -> Figures:
    calls = "atomic_charges(w), fragment_analysis(w), fragment_interactions(w)"
    ours = values(run(f'{METHOD}w = molecule("water dimer")\nreport({calls})', folder))
    plain = plain_dimer(folder)
    found = [
        (f"Water dimer: first {name}", column[0], f"PyBigDFT's {plain[name]:.4f}")
        for name, column in ours.items()
    ]
    dipole = np.linalg.norm(ours["atomic charge"] @ plain["places"] + plain["atomic dipoles"])
    return [
        *found,
        ("Its dipole from the atoms, e bohr", dipole, f"the density's {plain['dipole']:.3f}"),
        ("The sum of its charges", sum(ours["atomic charge"]), "0"),
    ]


def residues(folder: Path) -> Figures:
    """Against PyBigDFT's own reading of the file, and its analysis of the same calculation."""
    (folder := folder / "residues").mkdir(exist_ok=True)
    (file := folder / "cut.pdb").write_text(pdb_text(RESIDUES))
    script = f"""{METHOD}cut = structure("{file}", charge=0)
report(fragment_analysis(cut))
report(fragment_purity(cut, by="auto"), name="merged")"""
    purity, charge, merged = run(script, folder)
    with file.open() as stream:
        system = read_pdb(stream)
    log, tool = Logfile(str(next(folder.glob("*/log-*.yaml")))), BigDFTool()
    system.set_atom_multipoles(log)
    purities, charges = tool.run_compute_purity(system, log), tool.fragment_population(system, log)
    orders = tool.fragment_bond_order(system, list(system), list(system), log)
    electrons = {name: sum(atom.nel for atom in own) for name, own in system.items()}
    view = FragmentView(purities, orders, electrons)
    joined = view.refragment(tool.auto_fragment(system, view, 0.05)).purities
    found = []
    for row, plain in ((purity, purities), (charge, charges), (merged, joined)):
        by_parts = {frozenset(key.replace(":", " ").split("+")): own for key, own in plain.items()}
        for name, value in zip(row["labels"]["fragment"], row["value"], strict=True):
            theirs = by_parts[frozenset(name.split(" + "))]
            found.append((f"{row['name']}: {name}", value, f"PyBigDFT's {theirs:.4f}"))
    return found


def measure(folder: Path) -> Figures:
    folder = folder.resolve()
    found = dimer(folder) + residues(folder)
    calls = 'bond_orders("formaldehyde"), fragment_purity("formaldehyde")'
    orders, purity = run(f"{METHOD}report({calls})", folder)
    (boxed,) = run(f'{METHOD}report(atomic_charges(molecule("water", cell=13.5)))', folder)
    return [
        *found,
        ("Charge of water's O in a 13.5 Å cell", min(boxed["value"]), "-0.62, as if isolated"),
        ("Bond order of C=O in formaldehyde", orders["value"][0], "near 2"),
        ("Of its C-H", orders["value"][1], "near 1"),
        ("Its fragments, merged until pure", len(purity["value"]), "1"),
    ]
