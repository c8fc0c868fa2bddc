"""Seeded BigDFT inputs that vary everything the memory model depends on."""

import math
import random

from ase import Atoms
from ase.build import bulk, graphene_nanoribbon, molecule

from lara_tui.domain.units import BOHR_IN_ANGSTROM

FEWEST_POINTS = 13.5  # along a periodic axis, or the preconditioner aborts
MOLECULES = ["H2O", "NH3", "CH4", "CO2", "C2H4", "HCl", "SiH4", "CH3OH", "SO2", "LiF", "NaCl", "N2"]
RADICALS = {"O2": 2, "OH": 1, "CH3": 1, "NO": 1, "CH2_s3B1d": 2}
PLAIN = ["molecule", "radical", "wire", "surface", "crystal", "metal", "boxed", "short history"]
COSTLY = [
    "solvent",
    "hybrid",
    "davidson",
    "davidson",
    "optimisation",
    "hybrid radical",
    "radical solvent",
]


def cases(seed, kinds):
    """An input for each kind, by name."""
    chance = random.Random(seed)
    return {f"{kind} {seed}.{i}": _input(kind, chance) for i, kind in enumerate(kinds)}


def _input(kind, chance):
    dft = {"ixc": chance.choice(["PBE", 1]), "hgrids": round(chance.uniform(0.38, 0.55), 2)}
    dft["rmult"] = [chance.choice([4, 5, 5, 6]), 8]
    sections = {"dft": dft}
    if "radical" in kind:
        name = chance.choice(list(RADICALS))
        atoms = molecule(name)
        dft.update(nspin=2, mpol=RADICALS[name])
    elif kind in ("wire", "surface", "crystal", "metal", "supercell"):
        atoms = _extended(kind, chance)
        coarsest = float(min(atoms.cell.lengths()[atoms.pbc])) / BOHR_IN_ANGSTROM / FEWEST_POINTS
        dft["hgrids"] = round(min(chance.uniform(0.48, 0.6), coarsest), 3)
        dft["disablesym"] = kind == "wire"  # BigDFT has no symmetries for wires
        mesh = chance.choice([1, 2, 2] if kind != "supercell" else [1])
        if mesh > 1:
            sections["kpt"] = {"method": "mpgrid", "ngkpt": [mesh if p else 1 for p in atoms.pbc]}
        if kind != "supercell" and chance.random() < 0.3:
            dft.update(nspin=2, mpol=0)
    else:
        atoms = molecule(chance.choice(["C6H6", "C5H5N"] if kind == "large" else MOLECULES))
    if kind == "boxed":
        atoms.pbc = True
        atoms.center(vacuum=chance.uniform(3, 4.5))
    if kind == "metal":
        sections["mix"] = {"iscf": chance.choice([17, 12, 7, 13]), "itrpmax": 30, "tel": 0.01}
        sections["mix"]["norbsempty"] = chance.randint(2, 6)
    if kind == "short history":
        dft["idsx"] = chance.choice([0, 2, 3])
    if "solvent" in kind:
        sections["psolver"] = {
            "environment": {"cavity": "soft-sphere", "itermax": 20, "minres": 1e-4}
        }
    if "hybrid" in kind:
        dft.update(ixc=chance.choice(["PBE0", "B3LYP"]), hgrids=0.55, rmult=[4, 8])
        sections |= {f"psppar.{s}": {"Pseudopotential XC": 11} for s in sorted(set(atoms.symbols))}
    if "davidson" in kind:
        count = chance.choice([4, 8, 16])
        dft.update(norbv=count, nvirt=count)
    if kind == "optimisation":
        sections["geopt"] = {"method": chance.choice(["SQNM", "FIRE"]), "ncount_cluster_x": 2}
    return sections | {"posinp": _posinp(atoms)}


def _extended(kind, chance):
    if kind == "wire":
        atoms = graphene_nanoribbon(1, chance.choice([2, 3]), "zigzag", saturated=True)
    elif kind == "surface":
        atoms = bulk(chance.choice(["Si", "Ge"]), orthorhombic=True)
        atoms.pbc = (True, False, True)
    elif kind == "metal":
        atoms = bulk(chance.choice(["Al", "Li", "Na"]), cubic=True)
    elif kind == "supercell":
        atoms = bulk(chance.choice(["Si", "C"]), cubic=True).repeat((2, 1, 1))
    else:
        atoms = chance.choice([bulk("C", cubic=True), bulk("Si", orthorhombic=True), _salt()])
    return atoms


def _salt():
    return bulk("NaCl", "cesiumchloride", 3.6)


def _posinp(atoms: Atoms):
    positions = [{atom.symbol: [round(float(x), 4) for x in atom.position]} for atom in atoms]
    posinp = {"units": "angstroem", "positions": positions}
    if atoms.pbc.any():
        sides = zip(atoms.cell.lengths(), atoms.pbc, strict=True)
        posinp["cell"] = [
            round(float(side), 4) if is_periodic else math.inf for side, is_periodic in sides
        ]
    return posinp
