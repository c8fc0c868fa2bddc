"""The course of the SCF at each geometry, read line by line so that a cut log reads too."""

import re
from dataclasses import dataclass, field

_NUMBER = r"(-?\d+\.\d*(?:E[-+]?\d+)?|NaN)"
_ITERATION = re.compile(rf"\biter:\s*\d+, (?:EKS|FKS|tr\(H\)):\s*{_NUMBER}, gnrm:\s*{_NUMBER}")
_RESIDUE = re.compile(rf"RhoPot delta per volume unit:\s*(?:&\w+)?\s*{_NUMBER}")
_FORCE = re.compile(rf"Clean forces norm \(Ha/Bohr\):\s*\{{\s*maxval:\s*{_NUMBER}")
_ENERGY = re.compile(rf"^ Energy \(Hartree\)\s*:\s*{_NUMBER}")
_INFOCODE = re.compile(r"^ BigDFT infocode\s*:\s*(\d+)")
STEP_STARTS = (" Ground State Optimization:", " support function optimization:")


@dataclass
class Step:
    """The SCF at one geometry."""

    gradients: list[float] = field(default_factory=list)
    residues: list[float] = field(default_factory=list)
    """One for each cycle of density mixing."""
    infocode: int | None = None
    energy: float | None = None
    force: float | None = None
    fell_short: bool = False

    @property
    def progress(self) -> list[float]:
        """The figure that must fall for the SCF to stop."""
        return self.residues or self.gradients


def steps_in(log: str) -> list[tuple[Step, list[str]]]:
    """Each with its lines."""
    steps: list[tuple[Step, list[str]]] = []
    for line in map(str.rstrip, log.split("\n")):
        if line.startswith(STEP_STARTS) or (not steps and _INFOCODE.match(line)):
            steps.append((Step(), []))
        if steps:
            _add_to_step(steps[-1][0], line)
            steps[-1][1].append(line)
    return steps


def latest_progress(log: str) -> list[float]:
    """Of the last step alone, which is quick to find in the log of a long relaxation."""
    start = max(log.rfind(f"\n{line}") for line in STEP_STARTS)
    return steps_in(log[start:])[-1][0].progress if start >= 0 else []


def _add_to_step(step: Step, line: str) -> None:
    if found := _ITERATION.search(line):
        step.gradients.append(float(found[2]))
    elif found := _RESIDUE.search(line):
        step.residues.append(float(found[1]))
    elif found := _FORCE.search(line):
        step.force = float(found[1])
    elif found := _ENERGY.match(line):
        step.energy = float(found[1])
    elif found := _INFOCODE.match(line):
        step.infocode = int(found[1])
