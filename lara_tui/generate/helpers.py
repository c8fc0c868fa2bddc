"""The helper functions that a recipe's workflow may define. It gets only those that it calls.

They run on clusters, so they keep to Python 3.8.
"""

import re
from collections.abc import Iterable

_SOURCE = r'''
def read_geometry(filename):
    """Read an XYZ file in angstrom."""
    with open(filename) as file:
        rows = [line.split() for line in file.readlines()[2:]]
    positions = [{row[0]: [float(x) for x in row[1:4]]} for row in rows if row]
    return {"units": "angstroem", "positions": positions}

def symbols(geometry):
    return [next(iter(atom)) for atom in geometry["positions"]]

def coordinates(geometry):
    return np.array([next(iter(atom.values())) for atom in geometry["positions"]], float)

def moved(geometry, xyz):
    """The same atoms and cell, at other coordinates."""
    rows = np.round(xyz, 10).tolist()
    return {**geometry, "positions": [{s: row} for s, row in zip(symbols(geometry), rows)]}

def part(geometry, atoms):
    """Some of the atoms, counted from 0, in the same cell."""
    return {**geometry, "positions": [geometry["positions"][i] for i in atoms]}

def scaled(geometry, factor):
    """The cell, and everything in it, stretched along each periodic axis."""
    cell = np.array(geometry["cell"])
    factors = np.where(np.isfinite(cell), factor, 1.0)
    stretched = {**geometry, "cell": np.round(cell * factors, 10).tolist()}
    return moved(stretched, coordinates(geometry) * factors)

def with_distance(geometry, length, between, moving):
    """Slide some atoms along the line between two, until these are `length` angstrom apart."""
    xyz = coordinates(geometry)
    line = xyz[between[1]] - xyz[between[0]]
    xyz[moving] += line * (length / np.linalg.norm(line) - 1)
    return moved(geometry, xyz)

def separation(geometry, first, second):
    """The shortest vector from one atom to another, or to one of its periodic images."""
    start, end = (np.array(*geometry["positions"][i].values(), float) for i in (first, second))
    vector = end - start
    for axis, length in enumerate(geometry.get("cell", [])):
        if np.isfinite(length):
            vector[axis] -= length * round(vector[axis] / length)
    return vector

def bond_length(geometry, first, second):
    return float(np.linalg.norm(separation(geometry, first, second)))

def bond_angle(geometry, first, apex, second):
    a, b = separation(geometry, apex, first), separation(geometry, apex, second)
    return float(np.degrees(np.arctan2(np.linalg.norm(np.cross(a, b)), a @ b)))

def centre_of_mass(geometry, masses):
    weights = [masses[symbol] for symbol in symbols(geometry)]
    return np.average(coordinates(geometry), axis=0, weights=weights)

def named(name, at):
    """A calculation's name at one point of a scan, safe as a file name."""
    return re.sub(r"[^A-Za-z0-9-]+", "_", f"{name} {list(at.values())}").strip("_")[:60]

def mixing_converged(log, inp):
    """BigDFT reports success also when density mixing runs out of steps."""
    last = str(log.log["Ground State Optimization"][-1])
    changes = re.findall(r"RhoPot delta per volume unit': '?([^,}']+)", last)
    return all(float(x) <= float(inp.get("mix", {}).get("rpnrm_cv", 1e-4)) for x in changes[-1:])

def run(name, geometry, inp):
    """Run BigDFT, or reuse the finished run of the same input. Returns the last step's log."""
    key = hashlib.sha256(json.dumps([inp, geometry], sort_keys=True).encode()).hexdigest()
    if key not in logs:
        folder = f"{name}-{key[:10]}"
        try:
            log = calculator.run(name=name, input=inp, posinp=geometry, run_dir=folder)
        except ValueError as error:  # it left no log that can be read
            raise RuntimeError(f"BigDFT failed on {name}: see the folder {folder}") from error
        if log is not None and len(log) > 0:
            log = log[-1]  # the log as a whole reports its lowest step, not its last
        if not hasattr(log, "energy") or "BigDFT infocode" not in log.log:
            raise RuntimeError(f"BigDFT failed on {name}: see the folder {folder}")
        if log.log["BigDFT infocode"] != 0:
            raise RuntimeError(f"The SCF of {name} did not converge: see the folder {folder}")
        logs[key] = log
    return logs[key]

def relax(name, geometry, inp):
    """Optimise a geometry. Returns the final one and its log."""
    log = run(name, geometry, inp)
    if log.forcemax > inp["geopt"]["forcemax"]:  # BigDFT calls running out of steps a success
        raise RuntimeError(f"{name} is not relaxed: a force of {log.forcemax} Ha/bohr is left")
    shift = np.array(log.astruct["Rigid Shift Applied (AU)"]) * 0.52917721092  # into its box
    return moved(geometry, coordinates(log.astruct) - shift), log

def forces(log):
    return np.array([next(iter(atom.values())) for atom in log.log["Atomic Forces (Ha/Bohr)"]])

def levels(log):
    """The occupied and the empty orbital energies in Ha, over both spins and all k-points."""
    electrons, unpaired = log.log["Total Number of Electrons"], log.total_magn_moment
    filled = round((electrons + unpaired) / 2), round((electrons - unpaired) / 2)
    occupied, empty = [], []
    for bands in log.evals:
        for count, row in zip(filled, bands.tolist()):
            energies = sorted(energy for energy in row if np.isfinite(energy))
            occupied += energies[:count]
            empty += energies[count:]
    return sorted(occupied), sorted(empty)

def density_of_states(log, per_hartree):
    """The computed levels, each broadened by a Gaussian with a deviation of 0.1 eV."""
    width = 0.1 / 27.211386245988 * per_hartree
    peaks = [
        (energy * per_hartree, bands.kwgt * 2 / len(bands))
        for bands in log.evals
        for energy in bands.ravel().tolist()
        if np.isfinite(energy)
    ]
    grid = np.arange(min(peaks)[0] - 5 * width, max(peaks)[0] + 5 * width, width / 2)
    states = sum(weight * np.exp(-0.5 * ((grid - e) / width) ** 2) for e, weight in peaks)
    states /= width * np.sqrt(2 * np.pi)
    return {"energies": grid.tolist(), "states": states.tolist()}

def vibrations(name, geometry, inp, masses, step, rigid):
    """Harmonic energies in Ha, from displacements of `step` bohr, less the rigid motions."""
    xyz = coordinates(geometry)
    hessian = np.zeros((xyz.size, xyz.size))
    for row, shift in enumerate(np.eye(xyz.size).reshape(-1, *xyz.shape)):
        for sign, side in ((1, "plus"), (-1, "minus")):
            displaced = moved(geometry, xyz + sign * step * 0.52917721092 * shift)
            log = run(f"{name}_{row // 3 + 1}{'xyz'[row % 3]}_{side}", displaced, inp)
            hessian[row] -= sign * forces(log).ravel() / (2 * step)
    weights = np.array([masses[symbol] for symbol in symbols(geometry)]) * 1822.888486
    roots = np.repeat(np.sqrt(weights), 3)
    arms = xyz - np.average(xyz, axis=0, weights=weights)
    motions = [np.tile(axis, len(xyz)) for axis in np.eye(3)]
    if rigid > 3:
        motions += [np.cross(axis, arms).ravel() for axis in np.eye(3)]
    internal = np.linalg.svd(np.array(motions) * roots)[2][rigid:]
    dynamical = (hessian + hessian.T) / 2 / np.outer(roots, roots)
    squares = np.linalg.eigvalsh(internal @ dynamical @ internal.T)
    return (np.sign(squares) * np.sqrt(np.abs(squares))).tolist()

def minimum(curve):
    """Where a cubic through the (x, energy) points is lowest, and its curvature there."""
    x, energy = np.array(curve, float).T
    fit = np.polynomial.Polynomial.fit(x, energy, min(3, len(x) - 1))
    for root in fit.deriv().roots():
        if root.imag == 0 and min(x) < root.real < max(x) and fit.deriv(2)(root.real) > 0:
            return float(root.real), float(fit.deriv(2)(root.real))
    return None

def around_lowest(curve):
    """The lowest point of a curve, with up to two on each side."""
    points = sorted(curve)
    lowest = points.index(min(points, key=lambda point: point[1]))
    return points[max(0, lowest - 2) : lowest + 3]

def birch_murnaghan(curve):
    """The equilibrium volume and bulk modulus, in the units of the (volume, energy) points."""
    found = minimum([(volume ** (-2 / 3), energy) for volume, energy in curve])
    return found and (found[0] ** -1.5, 4 / 9 * found[1] * found[0] ** 3.5)

def report(name, value, unit, **at):
    results.append({"name": name, "value": value, "unit": unit, **({"at": at} if at else {})})
'''

HELPERS = {
    match[1]: match[0].strip()
    for match in re.finditer(r"^def (\w+)\(.*?(?=^def |\Z)", _SOURCE, re.MULTILINE | re.DOTALL)
}


def helper_sources(called: Iterable[str], *, mixing: bool) -> list[str]:
    """The source of these helpers and of those that they call in turn."""
    sources = dict(HELPERS)
    if mixing:
        sources["run"] = sources["run"].replace("!= 0:", "!= 0 or not mixing_converged(log, inp):")
    needed = list(called)
    for name in needed:
        calls = re.findall(r"(?<![\w.])(\w+)\(", sources[name])
        needed += [call for call in dict.fromkeys(calls) if call in HELPERS and call not in needed]
    return [source for name, source in sources.items() if name in needed]
