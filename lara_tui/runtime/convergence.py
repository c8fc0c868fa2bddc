"""Whether a calculation converged, from the text of its log. Needs only the standard library."""

from __future__ import annotations

import re
from pathlib import Path

USUAL_GRADIENT = 1e-4


def shortfall(log: str) -> str:
    """What the run fell short in: "unfinished", "scf", "geometry", or "" if it converged."""
    step = last_ionic_step(log)
    if not has_ended(step, log):
        return "unfinished"
    if scf_fell_short(step, log):
        return "scf"
    # BigDFT reports success also when an optimisation runs out of steps.
    force = last_logged_number(step, r"Clean forces norm \(Ha/Bohr\):\s*\{\s*maxval")
    return "" if force <= force_goal(log) else "geometry"


def has_ended(step: str, log: str) -> bool:
    if re.search(r"Version Number *: *1\.[0-8](?!\d)", log):  # these may lack the lines below
        ending = r"\n (Memory Consumption Report|End of minimization|Walltime since init)"
        last = force_goal(log) == float("inf") and re.search(r"(?s)Atomic Forces.*Elapsed", step)
        return step != log and bool(last or re.search(ending, step))
    endings = ("BigDFT infocode", r"Energy \(Hartree\)", "Walltime since initialization")
    return all(re.search(rf"(?m)^ {label} *: *(-?\d|NaN)", step) for label in endings)


def scf_fell_short(step: str, log: str) -> bool:
    """For the text of one ionic step. Mixing that runs out of cycles still gives infocode 0."""
    residue = last_logged_number(step, "RhoPot delta per volume unit")
    goal = last_logged_number(echoed_section(log, "mix") or log, "(?:rpnrm_cv|Rp norm)")
    if "BigDFT infocode" not in step and not residue:
        residue = last_logged_number(step, "gnrm")
        goal = last_logged_number(log, "Gradient Norm Threshold")
    infocode = last_logged_number(step, "BigDFT infocode")
    if infocode == 1 and residue and last_logged_number(step, "gnrm") <= USUAL_GRADIENT:
        infocode = 0  # with a steady density, the orbitals only missed the last cycle's own goal
    return infocode != 0 or not residue <= goal


def empty_orbitals_fell_short(log: str) -> bool:
    """Davidson's solver runs after the SCF, and leaves the infocode at 0."""
    solver = last_ionic_step(log).partition("diagonalization of virtual orbitals")[2]
    return "#WARNING: No convergence" in solver


def empty_orbitals_warning(label: str) -> tuple[str, str]:
    message = f"{label}: the empty orbitals did not converge, so a gap is too large."
    return message, "Raise dft.itermax_virt."


def force_goal(log: str) -> float:
    """Infinite unless the run is an optimisation, which also stops at the forces' own noise."""
    geopt = echoed_section(log, "geopt") or echoed_section(log, "Geometry Optimization Parameters")
    has_no_goal = re.search(r"(?i) (method|Algorithm) *: *(none|MD|AB6MD|LOOP|SOCK)\b", geopt)
    if has_no_goal or last_logged_number(geopt, "(?:ncount_cluster_x|Maximum steps)") <= 1:
        return float("inf")
    share = last_logged_number(geopt, "(?:frac_fluct|Fluctuation in forces)")
    noise = last_logged_number(last_ionic_step(log), "fluct")
    return max(last_logged_number(geopt, "(?:forcemax|Maximum in forces)"), share * noise)


def last_ionic_step(log: str) -> str:
    return log.rpartition("\n Ground State Optimization:")[2]


def echoed_section(log: str, name: str) -> str:
    found = re.search(rf"(?m)^ {name}:.*\n(?:  .*\n)*", log)
    return found[0] if found else ""


def last_logged_number(text: str, label: str) -> float:
    """0 if there is none. Fortran may write an exponent with a d."""
    found = re.findall(rf"\b{label} *:\s*(?:&\w+\s+)?(NaN|-?\.?\d[\d.]*(?:[EeDd][-+]?\d+)?)", text)
    return float(found[-1].lower().replace("d", "e")) if found else 0.0


def text_of(file: Path) -> str:
    return file.read_text(encoding="utf-8", errors="replace") if file.is_file() else ""
