"""One version of a study, from request to results. An amendment makes a new one."""

from datetime import datetime
from typing import Literal

from pydantic import model_validator

from lara_tui.domain.base import Frozen
from lara_tui.domain.cells import in_cells
from lara_tui.domain.chat import Passage
from lara_tui.domain.finding import Finding
from lara_tui.domain.machine import ResourceRequest
from lara_tui.domain.outline import Outline, outline_moved
from lara_tui.domain.output import ScriptOutput
from lara_tui.domain.question import Question
from lara_tui.domain.record import Calculation, Record, Validation
from lara_tui.domain.result import Result
from lara_tui.domain.setting import Setting
from lara_tui.domain.sizing import Sizing
from lara_tui.domain.study import Study
from lara_tui.domain.understanding import Understanding
from lara_tui.domain.workflow import Author, Workflow

Status = Literal[
    "ready", "needs_input", "declined", "invalid", "running", "done", "failed", "cancelled"
]
TURN_MARK = " › "


class Plan(Frozen):
    id: str
    parent_id: str | None = None
    created: datetime
    request: str
    earlier_requests: tuple[str, ...] = ()
    """What was said of this study before, oldest first."""
    folder: str
    """Where the user was; file names in the request are relative to it."""
    status: Status
    message: str = ""
    """An answer or explanation for the user, beyond the findings."""
    understanding: Understanding | None = None
    outline: Outline | None = None
    """What the rules wrote the study from. None once anyone else has edited its script."""
    study: Study | None = None
    reading: str = ""
    """One sentence that says what the study computes."""
    settings: tuple[Setting, ...] = ()
    """As shown: task, systems, scans and parameters in one list."""
    questions: tuple[Question, ...] = ()
    workflow: Workflow | None = None
    validation: Validation | None = None
    remarks: tuple[Finding, ...] = ()
    """From outside the ladder: errors before it, and the review after it."""
    verification: tuple[Finding, ...] = ()
    """From holding a study that came as text against its request."""
    critique: str = ""
    """A model's advice. It never blocks."""
    models: tuple[str, ...] = ()
    sources: tuple[Passage, ...] = ()
    requested: ResourceRequest = ResourceRequest()
    sizing: Sizing | None = None
    corrections: tuple[str, ...] = ()
    """The recovery handlers already applied along this line of studies."""
    lesson: str = ""
    """A note to offer once this recovery has succeeded."""
    attempt_id: str | None = None
    """The attempt that `status`, `results` and `run_findings` come from."""
    results: tuple[Result, ...] = ()
    run_findings: tuple[Finding, ...] = ()
    output: ScriptOutput = ScriptOutput()
    """Empty for code that LARA wrote, whose results say it all."""

    _from_format_1 = model_validator(mode="before")(outline_moved)

    @property
    def requests(self) -> tuple[str, ...]:
        return (*self.earlier_requests, self.request)

    @property
    def story(self) -> str:
        """All that was said of the study, on one line."""
        return TURN_MARK.join(" ".join(request.split()) for request in self.requests)

    @property
    def holds_study(self) -> bool:
        """False for an aside, such as a question to the docs or a declined request."""
        return bool(self.outline or self.study or self.workflow or self.questions)

    @property
    def author(self) -> Author | None:
        """Who wrote the workflow, or the script that LARA wrote it from."""
        if self.workflow and self.workflow.author == "recipe" and self.study:
            return "model" if self.study.origin == "model" else "recipe"
        return self.workflow.author if self.workflow else None

    @property
    def asks_for_a_size(self) -> bool:
        """Not if the turn only sets a resource, such as the threads, on the same machine."""
        if not (self.understanding and "size" in self.understanding.actions):
            return False
        stated = self.understanding.resources
        return bool(stated.machine or stated.node_counts) or stated == ResourceRequest()

    @property
    def runnable(self) -> bool:
        return self.status in ("ready", "failed", "cancelled")

    @property
    def record(self) -> Record:
        return self.validation.record if self.validation else Record()

    @property
    def calculations(self) -> tuple[Calculation, ...]:
        return self.record.calculations

    @property
    def findings(self) -> tuple[Finding, ...]:
        code = self.workflow.code if self.workflow else ""
        return (
            *self.verification,
            *in_cells(self.validation.findings if self.validation else (), code),
            *in_cells(self.remarks, code),
            *(self.sizing.findings if self.sizing else ()),
            *self.run_findings,
        )
