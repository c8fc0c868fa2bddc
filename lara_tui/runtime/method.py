"""Running BigDFT on a system with a set of settings."""

from __future__ import annotations

import hashlib
import json
import re
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from lara_tui.domain.units import BOHR_IN_ANGSTROM
from lara_tui.runtime.convergence import (
    empty_orbitals_fell_short,
    empty_orbitals_warning,
    shortfall,
    text_of,
)
from lara_tui.runtime.quantity import Computed, Failed
from lara_tui.runtime.symmetry import symmetry_is_unsafe
from lara_tui.runtime.system import System

if TYPE_CHECKING:
    from lara_tui.runtime.runner import Runner

SHORTFALLS = {
    "unfinished": "BigDFT failed on {}",
    "scf": "The SCF of {} did not converge",
    "geometry": "{} ended above its force tolerance",
}
# `repeats`: the calculation starts a search, of about so many. A dry run makes only that first one.
# `md_restart`: the text of the file from which BigDFT's dynamics takes its velocities.
EXTRAS = ["metals_only", "bare_ions", "elements", "repeats", "md_restart"]


class Method:
    """The settings of a study's calculations. Each distinct calculation runs once."""

    def __init__(self, study: Runner, settings: dict[str, Any]) -> None:
        unknown = settings.keys() - study.writers.keys() - {*EXTRAS}
        if unknown:
            raise ValueError(f"There is no setting {min(unknown)}")
        self.study, self.settings = study, settings

    def replace(self, **changes: Any) -> Method:
        return Method(self.study, {**self.settings, **changes})

    def energy(self, system: System, relax: bool = False, role: str = "") -> Any:
        """The total energy in Ha."""
        if system.name in self.settings.get("bare_ions", ()):
            return 0.0  # it has no electrons
        if relax and len(system.symbols) > 1:
            return self.relaxed(system, role).relaxation[1].energy
        return self.run(system, role).energy

    def warn(self, code: str, message: str, fix: str) -> None:
        """A doubt about every result that rests on the last calculation."""
        warning = {"code": code, "message": message, "fix": fix}
        self.study.warnings[message] = self.study.used[-1], warning

    def relaxed(self, system: System, role: str = "") -> System:
        log = self.run(system, f"{role} relaxation".strip(), relax=True)
        shift = np.array(log.astruct["Rigid Shift Applied (AU)"]) * BOHR_IN_ANGSTROM  # into its box
        atoms = zip(system.symbols, log.astruct["positions"])
        positions = np.array([atom[symbol] for symbol, atom in atoms], float) - shift
        return system.replace(positions=positions, computed=True, relaxation=(self.settings, log))

    def run(self, system: System, role: str = "", relax: bool = False, levels: bool = False) -> Any:
        """The Logfile of a converged calculation's last step. `levels` adds empty orbitals."""
        label, key, *given = self.calculation(system, role, relax, levels)
        if key not in self.study.finished:
            self.study.finished[key] = self.calculate(label, key, *given)
        name, log = self.study.finished[key]
        self.study.used.append(name)
        if isinstance(log, Failed):
            raise log.passed_on()
        if levels and empty_orbitals_fell_short(text_of(Path(getattr(log, "file", "")))):
            self.warn("empty-orbitals", *empty_orbitals_warning(label))
        return log

    def expect(self, system: System, role: str = "", relax: bool = False) -> None:
        """Says that `run` will be asked for this, so that a job can run several side by side."""
        from BigDFT.Calculators import SystemCalculator

        label, key, *given = self.calculation(system, role, relax, False)
        if key not in self.study.finished:
            self.study.batches[key] = len(self.study.finished) + 1
            if run_ahead := getattr(SystemCalculator, "run_ahead", None):
                run_ahead([self.announced(label, key, *given)])

    def calculation(self, system: System, role: str, relax: bool, levels: bool) -> Any:
        """Its label, key, input and positions, and whether it was made from a result."""
        from BigDFT.Inputfiles import Inputfile

        study, inp, posinp = self.study, Inputfile(), system.posinp()
        given = dict(self.settings)
        given.update({name: float(v) for name, v in given.items() if isinstance(v, Computed)})
        if given.get("metals_only") and not system.metal:
            given["smearing"] = 0  # atoms and molecules do not converge with a metal's mixing
        given.update(relax=relax, levels=levels)
        if system.charge:
            inp.charge(system.charge)
        if system.multiplicity > 1 or any(system.moments):
            inp.spin_polarize(mpol=system.multiplicity - 1)
        # BigDFT's symmetry would also share forces between held and free atoms.
        if any(system.fixed) or symmetry_is_unsafe(system.symbols, system.positions, system.cell):
            inp.setdefault("dft", {})["disablesym"] = True
        for name, write in study.writers.items():
            write(inp, given.get(name), given, system)
        key = hashlib.sha256(json.dumps([inp, posinp], sort_keys=True).encode()).hexdigest()
        scanned = {*given, *(f"input.{path}" for path in given.get("input", ()))}
        point = [f"{name} {v}" for name, v in study.at.items() if name.split()[0] in scanned]
        label = ", ".join([f"{system.name} {role}".strip(), *point])
        flows = any(isinstance(value, Computed) for value in self.settings.values())
        return label, key, inp, posinp, flows or system.computed

    def announced(self, label: str, key: str, inp: Any, posinp: Any, flows: bool) -> Any:
        """The calculator's options, and the calculation's place in the study."""
        study = self.study
        if key not in study.named:
            spelled = label.replace("+", " plus ").replace("-", " minus ")
            name = re.sub(r"[^A-Za-z0-9]+", "_", spelled).strip("_")[:60]
            study.names[name] = count = study.names.get(name, 0) + 1
            numbered = f"{name}__{count}", f"{label} ({count})"
            study.named[key] = numbered if count > 1 else (name, label)
        name, label = study.named[key]
        tag: dict[str, Any] = {"label": label, "node": study.node, "member": dict(study.at)}
        tag["after_results"] = flows or study.steered or bool(study.candidate)
        tag.update(needs=study.needs, optional=study.optional, batch=study.batches.get(key, 0))
        tag["repeats"] = self.settings.get("repeats", 1)
        options = {"name": name, "input": inp, "posinp": posinp, "run_dir": f"{name}-{key[:10]}"}
        return {"options": options, "tag": tag}

    def calculate(self, label: str, key: str, inp: Any, posinp: Any, flows: bool) -> Any:
        """In a folder named after the input, so that a second run of the workflow resumes."""
        from BigDFT.Calculators import SystemCalculator
        from yaml import YAMLError

        study, calculator = self.study, SystemCalculator(skip=True)
        options, calculator.tag = self.announced(label, key, inp, posinp, flows).values()
        name, folder, label = options["name"], options["run_dir"], calculator.tag["label"]
        file, restart = Path(folder, f"log-{name}.yaml"), Path(folder, f"data-{name}", "md.restart")
        if "md_restart" in self.settings and shortfall(text_of(file)):  # BigDFT writes over it
            restart.parent.mkdir(parents=True, exist_ok=True)
            restart.write_text(self.settings["md_restart"])
        try:
            log = calculator.run(**options)
        except (ValueError, YAMLError):  # it left no log, or error file, that can be read
            log = None
        if log is not None and len(log) > 0:
            log = log[-1]  # the log as a whole reports its lowest step, not its last
        if not hasattr(log, "energy"):
            fault = "unfinished"
        elif log.log.get("Version Number") == "stand-in":
            fault, study.dry_run = "", True
        else:
            fault = shortfall(text_of(file))
        if fault:
            return name, Failed(f"{SHORTFALLS[fault].format(label)}: see the folder {folder}")
        log.file, log.restart_file = file, restart
        return name, log
