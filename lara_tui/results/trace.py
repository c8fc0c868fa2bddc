"""The course of a calculation, read from its log line by line so that a cut log reads too."""

import math
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from lara_tui.bigdft.log import GrowingLog, reported_error
from lara_tui.bigdft.scf import STEP_STARTS, Step, steps_in
from lara_tui.domain.errors import LaraError
from lara_tui.runtime.convergence import (
    empty_orbitals_fell_short,
    force_goal,
    last_logged_number,
    scf_fell_short,
    shortfall,
)

__all__ = ["Step", "Trace", "log_text", "read_trace", "trace_of"]

_WARNING = re.compile(r"#\s*WARNING:\s*(.+)")
_HEADER_ENDS = (" Input Hamiltonian:", *STEP_STARTS)
_LONGEST_ERROR = 40


@dataclass
class Trace:
    header: dict[str, Any] = field(default_factory=dict)
    steps: list[Step] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    error: str = ""
    shortfall: str = "unfinished"
    """The verdict of `runtime.convergence`, which the rest explains."""
    force_goal: float = math.inf
    empty_orbitals_fell_short: bool = False

    def parameter(self, section: str, key: str, default: Any = None) -> Any:
        values = self.header.get(section)
        return values.get(key, default) if isinstance(values, dict) else default

    @property
    def moves_atoms(self) -> bool:
        method = str(self.parameter("geopt", "method", "none")).lower()
        steps = self.parameter("geopt", "ncount_cluster_x", 1)
        return self.force_goal < math.inf or (method != "none" and steps > 1)


def read_trace(log: Path) -> Trace:
    return trace_of(log_text(log))


def log_text(log: Path) -> str:
    try:
        return log.read_text(encoding="utf-8-sig", errors="replace")
    except OSError as error:
        raise LaraError(f"{log} cannot be read: {error.strerror}.", code="log.unreadable") from None


def trace_of(text: str) -> Trace:
    reader = _Reader()
    for line in text.split("\n"):
        reader.add(line.rstrip())
    return reader.finish(text)


class _Reader:
    def __init__(self) -> None:
        self._trace = Trace()
        self._header = GrowingLog()
        self._in_header = True
        self._error: list[str] | None = None

    def add(self, line: str) -> None:
        trace = self._trace
        self._in_header &= not line.startswith(_HEADER_ENDS)
        if self._in_header:
            self._header.add(line)
        if "Error raised!" in line:
            trace.error = trace.error or reported_error("\n".join(self._error or ()))
        if self._error is None and ("Exiting..." in line or re.match(r" [A-Z_]{12,}:$", line)):
            self._error = []
        if self._error is not None and len(self._error) < _LONGEST_ERROR:
            self._error.append(line)
        if warning := _WARNING.search(line):
            trace.warnings.append(" ".join(warning[1].split()))

    def finish(self, text: str) -> Trace:
        trace = self._trace
        trace.header = self._header.parsed()
        trace.warnings = list(dict.fromkeys(trace.warnings))
        trace.shortfall, trace.force_goal = shortfall(text), force_goal(text)
        trace.empty_orbitals_fell_short = empty_orbitals_fell_short(text)
        for step, lines in steps_in(text):
            trace.steps.append(step)
            part = "\n".join(lines)
            # BigDFT 1.7 may print neither an infocode nor a final energy.
            ended = step.infocode is not None or trace.shortfall != "unfinished"
            step.fell_short = ended and scf_fell_short(part, text)
            if ended and step.energy is None:
                step.energy = last_logged_number(part, "(?:EKS|FKS|energy)") or None
        return trace
