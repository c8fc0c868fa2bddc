"""What a workflow really did in the dry run. Physics, sizing and approval judge this."""

from typing import Any, Literal

from lara_tui.domain.base import Frozen
from lara_tui.domain.finding import Finding
from lara_tui.domain.structure import Structure


class Probe(Frozen):
    """What the real `bigdft` said before it was stopped."""

    reached: Literal["nothing", "orbitals", "estimate"]
    log: dict[str, Any] = {}
    """The log up to the marker, less the per-atom lists."""
    error: str = ""
    """BigDFT's own words, if it refused the input."""
    warnings: tuple[str, ...] = ()
    estimate_mb: float | None = None
    """BigDFT's printed estimate for one rank, if the probe got that far."""


class Calculation(Frozen):
    """One calculator call."""

    name: str
    input: dict[str, Any]
    """The dictionary given to BigDFT, `posinp` included."""
    structure: Structure | None = None
    """None when the positions are missing or unreadable."""
    run_dir: str = "."
    line: int | None = None
    options: dict[str, Any] = {}
    """The calculator's other options: `skip`, `dry_run`, `mpi_run`..."""
    after_results: bool = False
    """Its input was made from an earlier result, so the real one will differ."""
    probe: Probe | None = None


class Call(Frozen):
    """A call of a PyBigDFT function that can silently do something other than it seems to."""

    function: str
    arguments: dict[str, Any]
    """By parameter name, as plain data, and only those that the caller gave."""
    line: int | None = None
    changed_input: bool | None = None
    """For an action on an Inputfile: whether the dictionary differed afterwards."""


class Combination(Frozen):
    """A sum of total energies that the workflow worked out."""

    terms: dict[int, float]
    """The coefficient of each calculation, by its index in the record."""
    line: int | None = None


class Record(Frozen):
    calculations: tuple[Calculation, ...] = ()
    calls: tuple[Call, ...] = ()
    combinations: tuple[Combination, ...] = ()
    entry: str | None = None
    """The function that was called; None for top-level code."""


StageName = Literal["syntax", "policy", "api", "dry run", "physics", "conformance"]
StageStatus = Literal["passed", "failed", "partial", "not reached"]


class Stage(Frozen):
    name: StageName
    status: StageStatus


class Validation(Frozen):
    stages: tuple[Stage, ...]
    findings: tuple[Finding, ...] = ()
    record: Record = Record()
    isolation: str = ""
    """The isolation that was really in force, in words."""
    needs_consent: bool = False
    """Model-written code was not run, because there is no sandbox and the user was not asked."""
