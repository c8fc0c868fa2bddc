"""How much of a machine a study needs. Memory is in MB for each MPI rank."""

from lara_tui.domain.base import Frozen
from lara_tui.domain.finding import Finding
from lara_tui.domain.machine import Resources


class CalculationMemory(Frozen):
    """On one rank. None where no estimate exists."""

    name: str
    wavefunction_mb: float | None
    estimate_mb: float | None
    bottleneck: bool = False


class SizingRow(Frozen):
    nodes: int
    ranks: int
    estimate_mb: float
    expected_mb: float
    limit_mb: float
    fits: bool
    queue: str = ""
    remark: str = ""

    @property
    def headroom_mb(self) -> float:
        return self.limit_mb - self.expected_mb


class Sizing(Frozen):
    machine: str
    calculations: tuple[CalculationMemory, ...]
    """In the order of the record."""
    rows: tuple[SizingRow, ...]
    recommended_nodes: int | None
    """The smallest count that fits."""
    comfortable_nodes: int | None
    resources: Resources
    """What a run would be given."""
    summary: str
    findings: tuple[Finding, ...] = ()

    @property
    def nothing_fits(self) -> bool:
        return bool(self.rows) and self.recommended_nodes is None
