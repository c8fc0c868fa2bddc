"""What no operation covers, a model writes: the science in a scaffold, or an edit of a script."""

import ast
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from lara_tui.authoring import answers, calculations, units
from lara_tui.authoring.attempts import Attempts, Checked, Checker
from lara_tui.authoring.repair import WRITING_FAILED, Written
from lara_tui.authoring.scaffold import Scaffold, science_in
from lara_tui.authoring.subjects import locked_settings, subjects_of
from lara_tui.authoring.vetting import Assignment, refusal
from lara_tui.domain.chat import ChatModel
from lara_tui.domain.event import Watch
from lara_tui.domain.finding import Finding
from lara_tui.domain.record import Record, Validation
from lara_tui.domain.setting import Setting
from lara_tui.domain.understanding import Understanding
from lara_tui.domain.workflow import Workflow
from lara_tui.interpret.dialogue import Memory
from lara_tui.operations.planned import PlannedSystem
from lara_tui.rag.index import Index
from lara_tui.sandbox.isolation import isolation_in_force
from lara_tui.structures.named import known_names
from lara_tui.study.resolve import resolve
from lara_tui.validate.dry_run import record_workflow
from lara_tui.validate.policy.rules import check_policy
from lara_tui.validate.syntax import parse


def write(
    request: str,
    understanding: Understanding,
    start: Workflow | None,
    model: ChatModel,
    index: Index,
    watch: Watch,
    *,
    consent: bool = False,
    folder: Path = Path(),
    earlier: Sequence[str] = (),
    objection: Finding | None = None,
) -> Written:
    """`earlier` is what was said of the study before. `objection` is a review's, to `start`."""
    if start is None or start.author == "recipe":
        start = Workflow(code="", author="model")
    study = resolve(understanding.study) if understanding.study else None
    is_edit = bool(start.code) and science_in(start) is None
    said = [request] if is_edit else list(dict.fromkeys([*earlier, request]))
    stated = locked_settings(understanding, study)
    subjects = subjects_of(said, study, stated, folder)
    asked = _Asked(said, subjects, stated)
    if is_edit:
        asked = replace(asked, before=_record(start, consent, watch))
        task = f"Change the code so that it answers this request: {request}"
    else:
        asked = replace(asked, scaffold=Scaffold(subjects, stated, folder))
        task = "Answer this request: " + "\nThen: ".join(said)
    baseline = asked.scaffold.around("") if asked.scaffold else start
    is_new = "write" in understanding.actions or not is_edit
    calculates = not is_edit or bool(asked.before.calculations) or ".run(" in start.science
    novelty = _novelty(asked.request, understanding) if is_new else ""
    assignment = Assignment(asked.request, novelty, baseline.science, calculates)
    attempts = Attempts(
        task,
        asked.request,
        model,
        index,
        Checker(study if is_edit else None, understanding.stated if is_edit else stated, consent),
        lambda checked, examples: assignment.vet_code(checked.workflow.science, examples),
        lambda checked: asked.vet(checked.workflow, checked.validation.record, calculates),
        asked.scaffold,
    )
    unchecked = Checked(start, Validation(stages=()))
    doubted = [objection.replace(severity="error")] if objection else []
    result = attempts.run(unchecked.with_findings(*doubted), watch)
    if not attempts.failure:
        message = f"{model.name} wrote this code; no operation covers it."
    else:
        message = f"{model.name} could not write a workflow for this request. {attempts.failure}"
        if start.code:  # earlier work is not replaced by a failure
            message += "".join(f" {error.message}" for error in result.errors[:1])
            result = unchecked
        fix = "Reword the request, choose a larger model, or edit the code yourself."
        failure = Finding(code=WRITING_FAILED, severity="error", message=message, fix=fix)
        result = result.with_findings(failure)
    written = Written.of(result, message, attempts)
    if is_edit:
        return written
    systems = [
        Setting(name="system", value=s.label, origin="stated", reason=s.source) for s in subjects
    ]
    chosen = asked.choices(result.workflow, result.validation.record)
    return replace(written, stated=stated, settings=(*systems, *stated, *chosen))


def vet_outside_code(
    code: str, request: str, understood: Understanding, record: Record, folder: Path
) -> list[Finding]:
    """For code that an agent wrote by itself, which may print its results."""
    study = resolve(understood.study) if understood.study else None
    subjects = subjects_of([request], study, understood.stated, folder)
    found = Assignment(request, "", "", True).vet_code(code, ())
    written_in = [finding for finding in found if finding.code == "model.constant-result"]
    asked = _Asked([request], subjects, understood.stated)
    return [*written_in, *asked.vet(Workflow(code=code, author="model"), record, True)]


@dataclass(frozen=True)
class _Asked:
    """What the record of a dry run is held against."""

    requests: Sequence[str]
    subjects: Sequence[PlannedSystem]
    stated: Sequence[Setting]
    scaffold: Scaffold | None = None
    before: Record = Record()  # noqa: RUF009
    """Of the code that is being edited."""

    @property
    def request(self) -> str:
        return " ".join(self.requests)

    def choices(self, workflow: Workflow, record: Record) -> list[Setting]:
        locked = {setting.name for setting in self.stated} - {"charge", "multiplicity"}
        found = calculations.choices_in(_tree(workflow), record)
        return [setting for setting in found if setting.name not in locked]

    def vet(self, workflow: Workflow, record: Record, must_calculate: bool) -> list[Finding]:
        if not record.calculations:
            none = refusal("no-calculation", "The code runs no calculation.", "Run BigDFT.")
            return [none] * must_calculate
        request, code = self.request, science_in(workflow) or workflow.science
        chosen = self.choices(workflow, record)
        # Only a scaffold has a way to give a reason, so other code may take further charges.
        reasoned = not self.scaffold or any(setting.name == "charge" for setting in chosen)
        minima = [s.structure for s in self.subjects if not (s.is_users_own or s.is_reshaped)]
        found = [
            *calculations.check_systems(request, self.subjects, record, reasoned),
            *answers.check_results(record, minima, code),
            *units.check_stated_unit(record, self.stated),
        ]
        if self.scaffold:
            found += calculations.check_defaults(
                self.scaffold.method, [*chosen, *self.stated], record
            )
            found += calculations.check_lengths(self.requests, self.stated, code, record)
            found += units.check_labels(_tree(workflow))
            found += units.check_further_units(record, self.requests)
            found += answers.check_net_force(record, _tree(workflow))
            found += answers.check_translation(record)
            found += calculations.check_all_reported(self.subjects, record)
            if not record.returned:
                message = "The dry run ended with no result reported."
                fix = "Call report. Put what needs real results under `if not study.dry_run`."
                found.append(refusal("no-result", message, fix))
        else:
            earlier = [c.structure for c in self.before.calculations if c.structure]
            found += calculations.check_elements(
                [*(s.structure for s in self.subjects), *earlier], record
            )
            said = " ".join([request, *(setting.name for setting in self.stated)])
            found += calculations.check_edit(said, self.before, record)
        return list(dict.fromkeys(found))


def _tree(workflow: Workflow) -> ast.Module:
    return parse(workflow.science) or ast.Module([], [])


def _record(start: Workflow, consent: bool, watch: Watch) -> Record:
    """What the starting code computes, if it may be run to find out."""
    allowed = start.author != "model" or consent or isolation_in_force()[0]
    if not allowed or check_policy(start.code):
        return Record()
    return record_workflow(start, watch)[0]


def _novelty(request: str, understanding: Understanding) -> str:
    doubts = Memory.model_validate(understanding.memory).doubts
    if uncovered := [doubt.quote for doubt in doubts if doubt.kind == "unwritten" and doubt.quote]:
        return " ".join(uncovered)
    shown = understanding.settings
    settled = [s.words for s in (*shown, *understanding.stated) if s.words and s.name != "task"]
    for words in sorted((*settled, *known_names()), key=len, reverse=True):
        if words.lower() in request.lower():
            request = re.sub(rf"\b{re.escape(words)}\b", " ", request, flags=re.IGNORECASE)
    return request
