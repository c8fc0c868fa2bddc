"""Barriers, relaxed scans and dynamics with the real BigDFT, against independent values."""

from pathlib import Path
from typing import Any

import numpy as np
from ase import Atoms

from lara_tui.domain.units import PER_HARTREE
from lara_tui.structures.named import molecule
from tests.operations.exchange import EXCHANGE, direct_saddle, plain_energies
from tests.studies.outlines import run, values

COARSE = "method(hgrid=0.45, crmult=4, frmult=6, gnrm_cv=1e-4)\n"
GRID = {"hgrids": 0.45, "rmult": [4, 6]}
Rows = list[tuple[str, float, str]]


def _measured(script: str, folder: Path) -> tuple[dict[str, Any], int]:
    """The values, and how many findings they have."""
    rows = run(script, folder)
    return values(rows), len(rows[0].get("warnings", ()))


def ammonia(folder: Path) -> Rows:
    found, doubts = _measured('report(inversion_barrier("ammonia"), unit="kcal/mol")', folder)
    return [
        ("Inversion barrier of ammonia, kcal/mol", found["inversion barrier"], "within 1 of 5"),
        ("Its imaginary mode, cm-1", found["imaginary mode"], "negative"),
        ("Its findings", doubts, "1, of the grid's ripple in that mode"),
    ]


def exchange(folder: Path) -> Rows:
    call = f"neb({EXCHANGE}, 3, confirm=False)"  # this grid is too coarse for the Hessian
    found, doubts = _measured(f'{COARSE}report({call}, unit="kcal/mol")', folder)
    bond, height = direct_saddle(folder, GRID, found["path positions"][0])
    direct = f"{height * PER_HARTREE['kcal/mol']:.3f}, from plain PyBigDFT"
    return [
        ("NEB barrier of H + H2, kcal/mol", found["barrier"], direct),
        ("A bond of its saddle, angstrom", found["saddle distance H1-H2"], f"{bond:.3f}"),
        ("The other", found["saddle distance H2-H3"], f"{bond:.3f}"),
        ("Its findings", doubts, "0"),
    ]


def ethane(folder: Path) -> Rows:
    rigid, relaxed = (
        run(f'{COARSE}report(rotation_barrier("ethane", relax={relax}), unit="kcal/mol")', folder)[
            0
        ]
        for relax in (False, True)
    )
    return [
        ("Rigid rotation barrier of ethane, kcal/mol", rigid["value"], "near 2.875"),
        ("Relaxed", relaxed["value"], "lower, and near 2.875"),
        ("Its findings", len(relaxed.get("warnings", ())), "0"),
    ]


def held_distance(folder: Path) -> Rows:
    """BigDFT's optimiser holds a distance too, if both of its atoms are fixed."""
    script = """start = coordinates("H 0 0 0\\nH 0.9 0 0\\nH 0.45 1.1 0", charge=1, multiplicity=1)
ion = set_distance(start, 1.0, atoms=(1, 2))
report(energy(relax(ion, hold=True)) - energy(ion), name="held", unit="meV")
report(energy(relax(fix_atoms(ion, atoms=(1, 2)))) - energy(ion), name="fixed", unit="meV")"""
    found = values(run(COARSE + script, folder))
    target = f"{found['fixed']:.1f}, from BigDFT's optimiser"
    return [("Relaxing H3+ with a bond held at 1 angstrom, meV", found["held"], target)]


def rigid_scans(folder: Path) -> Rows:
    """A bent chain of H4 2+, against the geometries that ASE makes of it."""
    chain = Atoms("H4", [(-0.2, 0.8, 0), (0, 0, 0), (0.85, 0, 0), (1.05, 0.8, 0)])
    scans = {"distance": ((1, 2), 1.0), "angle": ((0, 1, 2), 130), "dihedral": ((0, 1, 2, 3), 70)}
    typed = "\\n".join("H {} {} {}".format(*place) for place in chain.positions)
    script = f'{COARSE}chain = coordinates("{typed}", charge=2, multiplicity=1)\n'
    geometries = [chain]
    for name, (atoms, value) in scans.items():
        moved = f"set_{name}(chain, {value}, atoms={tuple(atom + 1 for atom in atoms)})"
        script += f'report(energy({moved}) - energy(chain), name="{name}", unit="eV")\n'
        geometries.append(chain.copy())
        first_stays = {"fix": 0} if name == "distance" else {}
        getattr(geometries[-1], f"set_{name}")(*atoms, value, indices=[2, 3], **first_stays)
    found, ion = values(run(script, folder)), {**GRID, "qcharge": 2}
    start, *plain = plain_energies(folder, ion, [("HHHH", each.positions) for each in geometries])
    changes = (np.array(plain) - start) * PER_HARTREE["eV"]
    return [
        (f"Setting one {name} of H4 2+, eV", found[name], f"{change:.3f}, from ASE and PyBigDFT")
        for name, change in zip(scans, changes, strict=True)
    ]


def held_angle(folder: Path) -> Rows:
    """With its angle held, H3+ has one length left to relax, which a parabola finds."""
    script = """start = coordinates("H 0.85 0 0\\nH 0 0 0\\nH 0 0.95 0", charge=1, multiplicity=1)
ion = set_angle(start, 100, atoms=(1, 2, 3))
report(energy(relax(ion, hold=True)))"""
    own = run(COARSE + script, folder)[0]["value"]
    bonds, turn = [0.79, 0.82, 0.85], np.radians(100)
    shape = np.array([[1, 0, 0], [0, 0, 0], [np.cos(turn), np.sin(turn), 0]])
    plain = plain_energies(folder, {**GRID, "qcharge": 1}, [("HHH", b * shape) for b in bonds])
    parabola = np.poly1d(np.polyfit(bonds, plain, 2))
    lowest = f"{parabola(parabola.deriv().roots[0]):.5f}, from plain PyBigDFT"
    return [("Energy of H3+ relaxed with an angle held at 100 degrees, Ha", own, lowest)]


def hydrogenation(folder: Path) -> Rows:
    names = ["ethyne", "ethylene", "H2"]
    script = f'report(energy_profile({names[:2]}, references=["H2"]))'
    own = values(run(COARSE + script, folder))["energy profile"][1]
    structures = [found.structure for found in map(molecule, names) if found]
    plain = plain_energies(folder, GRID, [(s.symbols, s.positions) for s in structures])
    target = f"{np.dot(plain, [-1, 1, -1]) * PER_HARTREE['eV']:.3f}, from plain PyBigDFT"
    return [("Energy profile from ethyne to ethylene, eV", own, target)]


def dynamics(folder: Path) -> Rows:
    """H2 swings at its harmonic frequency, and keeps its energy."""
    script = 'h2 = relax("H2")\nreport(frequencies(h2))\n'
    script += 'report(molecular_dynamics(h2, 300, 24, timestep=0.25, thermostat="none"))'
    found = values(run(COARSE + script, folder))
    bonds = np.linalg.norm(np.diff(found["trajectory"], axis=1)[:, 0], axis=1)
    fit = np.polyfit(bonds[1:-1], np.diff(bonds, 2) / 0.25**2, 1)
    wavenumber = np.sqrt(-fit[0]) / (2 * np.pi * 2.99792458e-5)
    potential, conserved = (
        1000 * np.ptp(found[f"{e} energies"]) for e in ("potential", "conserved")
    )
    return [
        ("Frequency of H2 in dynamics, cm-1", wavenumber, f"near {found['frequencies'][0]:.0f}"),
        ("Range of its conserved energy, meV", conserved, f"well below {potential:.1f}"),
    ]


BARRIERS = (exchange, ammonia, ethane)
CASES = (*BARRIERS, rigid_scans, held_distance, held_angle, hydrogenation, dynamics)


def measure(folder: Path) -> Rows:
    return [row for case in CASES for row in case(folder)]
