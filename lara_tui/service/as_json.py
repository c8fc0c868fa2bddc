"""The JSON that the command line, MCP and the Python API give. Keys are only ever added."""

import math
from datetime import UTC, datetime
from typing import Any

from lara_tui.domain.chat import Answer
from lara_tui.domain.errors import LaraError
from lara_tui.domain.finding import Finding
from lara_tui.domain.job import Attempt
from lara_tui.domain.plan import Plan
from lara_tui.domain.sizing import Sizing
from lara_tui.service.as_text import question_text


def plan_json(plan: Plan, attempt: Attempt | None = None) -> dict[str, Any]:
    memory = plan.sizing.calculations if plan.sizing else ()
    calculations = [
        {
            "name": calculation.name,
            "formula": calculation.structure.formula if calculation.structure else "",
            "atoms": len(calculation.structure.symbols) if calculation.structure else 0,
            "input": _strict(calculation.input),
            "estimate_mb": (calculation.probe.estimate_mb if calculation.probe else None)
            or (memory[index].estimate_mb if memory else None),
        }
        for index, calculation in enumerate(plan.calculations)
    ]
    return {
        "id": plan.id,
        "status": plan.status,
        "request": plan.request,
        "amends": plan.parent_id,
        "message": plan.message,
        "questions": [question_text(question) for question in plan.questions],
        "settings": [setting.model_dump() for setting in plan.settings],
        "findings": [_finding_json(finding) for finding in plan.findings],
        "stages": [s.model_dump() for s in plan.validation.stages] if plan.validation else [],
        "isolation": plan.validation.isolation if plan.validation else "",
        "code": plan.workflow.code if plan.workflow else "",
        "author": plan.workflow.author if plan.workflow else None,
        "critique": plan.critique,
        "calculations": calculations,
        "sizing": _sizing_json(plan.sizing),
        "results": [_strict(result.model_dump()) for result in plan.results],
        "job": attempt_json(attempt) if attempt else None,
    }


def error_json(error: LaraError) -> dict[str, Any]:
    """The same shape, for a failure that left no study."""
    blank = Plan(id="", created=datetime.now(UTC), request="", folder="", status="invalid")
    return plan_json(blank.replace(remarks=(Finding.of(error),)))


def attempt_json(attempt: Attempt) -> dict[str, Any]:
    shown = "id study_id machine state folder created started ended job_ids reason message progress"
    return attempt.model_dump(mode="json", include={*shown.split(), "resources", "versions"})


def answer_json(answer: Answer) -> dict[str, Any]:
    return answer.model_dump(mode="json")


def _finding_json(finding: Finding) -> dict[str, Any]:
    return finding.model_dump() | {"message": finding.in_full}


def _sizing_json(sizing: Sizing | None) -> dict[str, Any]:
    if sizing is None:
        return {"rows": [], "recommended_nodes": None}
    rows = [row.model_dump() | {"headroom_mb": row.headroom_mb} for row in sizing.rows]
    return sizing.model_dump(mode="json", exclude={"findings"}) | {"rows": rows}


def _strict(data: Any) -> Any:
    """JSON has no infinity, so a free axis is spelt as in BigDFT's input."""
    if isinstance(data, dict):
        return {key: _strict(value) for key, value in data.items()}
    if isinstance(data, list | tuple):
        return [_strict(value) for value in data]
    if isinstance(data, float) and not math.isfinite(data):
        return str(data).replace("inf", ".inf").replace("nan", ".nan")
    return data
