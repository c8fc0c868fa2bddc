"""What is approved, and what became of it."""

from datetime import datetime
from typing import Any, Literal

from lara_tui.domain.base import Frozen
from lara_tui.domain.machine import Machine, Resources
from lara_tui.domain.record import Record
from lara_tui.domain.workflow import Workflow


class Submission(Frozen):
    """Everything that will run. An approval is bound to its hash."""

    study_id: str
    workflow: Workflow
    record: Record
    machine: Machine
    resources: Resources
    job_script: str


JobState = Literal["submitting", "queued", "running", "unknown", "done", "failed", "cancelled"]
EndReason = Literal["", "walltime", "memory", "cancelled", "rejected", "workflow", "lost", "other"]


class CalculationRun(Frozen):
    """One calculator call of a real run."""

    name: str
    input: dict[str, Any]
    log: str
    """Relative to the attempt's folder."""
    exit_code: int | None = None
    reused: bool = False


class Attempt(Frozen):
    """One approved run of a study."""

    id: str
    study_id: str
    machine: str
    resources: Resources
    state: JobState
    folder: str
    """On this computer; holds all that came back."""
    created: datetime
    started: datetime | None = None
    ended: datetime | None = None
    job_ids: tuple[str, ...] = ()
    reason: EndReason = ""
    message: str = ""
    progress: str = ""
    runs: tuple[CalculationRun, ...] = ()
    returned: Any = None
    """What the workflow returned, as plain data."""
    versions: dict[str, str] = {}

    @property
    def finished(self) -> bool:
        return self.state in ("done", "failed", "cancelled")
