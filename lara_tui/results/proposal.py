"""A change that a recovery proposes. It is validated and approved like any other study."""

from dataclasses import dataclass, field
from typing import Any

from lara_tui.domain.job import Attempt
from lara_tui.domain.machine import ResourceRequest
from lara_tui.domain.plan import Plan
from lara_tui.domain.setting import Setting
from lara_tui.domain.study import Study
from lara_tui.domain.workflow import Workflow
from lara_tui.results.causes import Cause
from lara_tui.results.trace import Trace


@dataclass(frozen=True)
class Failure:
    plan: Plan
    attempt: Attempt
    cause: Cause
    trace: Trace
    """Of the calculation that broke; empty if the job itself did."""
    requested: ResourceRequest
    """What the user asks for now."""

    @property
    def recipe_study(self) -> Study | None:
        """The study, if its code can be built again without losing anything."""
        built = self.plan.workflow and self.plan.workflow.author == "recipe"
        return self.plan.study if built else None


@dataclass(frozen=True)
class Proposal:
    change: str
    study: Study | None = None
    workflow: Workflow | None = None
    resources: ResourceRequest = field(default_factory=ResourceRequest)
    handler: str = ""
    evidence: str = ""


def corrected(study: Study, name: str, value: Any, reason: str) -> Study:
    """In every step of the study."""
    setting = Setting(name=name, value=value, origin="derived", reason=reason, corrected=True)
    then = corrected(study.then, name, value, reason) if study.then else None
    return study.with_settings(setting).replace(then=then)
