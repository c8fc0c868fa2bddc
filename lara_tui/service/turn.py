"""One turn of a conversation: what each kind of request leads to."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from lara_tui.authoring.critique import OBJECTION
from lara_tui.authoring.merge import merged
from lara_tui.domain.chat import ChatModel
from lara_tui.domain.errors import LaraError
from lara_tui.domain.event import PhaseStarted, Watch
from lara_tui.domain.finding import errors_in
from lara_tui.domain.machine import ResourceRequest
from lara_tui.domain.plan import Plan
from lara_tui.domain.question import Question
from lara_tui.domain.understanding import Understanding
from lara_tui.domain.workflow import Workflow
from lara_tui.hpc.profiles.machines import load_machines
from lara_tui.interpret.request import understand
from lara_tui.service.context import Context
from lara_tui.service.earlier import Earlier
from lara_tui.service.library import Library, answer_text
from lara_tui.service.log_question import answered_from_logs, logs_named
from lara_tui.service.pipeline import (
    Pipeline,
    inheriting,
    model_refusals,
    resolved_study,
    stated_in,
    with_study,
)
from lara_tui.service.records import Records
from lara_tui.service.subject import current_study, run_referred_to, undone

if TYPE_CHECKING:
    from lara_tui.authoring.repair import Written

_NEEDS_MODEL = (
    "A model could write this from the docs, but none is loaded: see `lara models`. "
    "You can also write the code yourself and have it checked."
)
_CANNOT_EDIT = (
    "That would change lines that LARA did not write, which takes a model, and none is loaded. "
    "The study stays as it was: edit its code yourself, or start a new one."
)

_MANY_ATOMS = 200


def _against_the_model(plan: Plan) -> tuple[str, str] | None:
    """The script that a model has just written, and what checks or the review hold against it."""
    is_its_own = plan.understanding and plan.understanding.by_model
    against = [f for f in plan.findings if f.code == OBJECTION]
    against += errors_in(plan.validation.findings) if plan.validation else []
    if not (is_its_own and plan.study and against):
        return None
    return plan.study.script, " ".join(finding.in_full for finding in against)


class Turn:
    def __init__(self, context: Context, draft: Plan, flags: ResourceRequest, watch: Watch) -> None:
        self._context = context
        self._draft = draft
        self._flags = flags
        self._watch = watch
        self._pipeline = Pipeline(context)
        self._records = Records(context)

    def reply(self) -> Plan:
        self._watch.emit(PhaseStarted("understand"))
        if answered := answered_from_logs(self._draft):
            return answered
        previous = current_study(self._context, self._draft)
        model = self._context.models.chat("understand", self._watch)
        read = partial(
            understand,
            self._draft.request,
            self._watch,
            folder=Path(self._draft.folder),
            previous=previous,
            machines=list(load_machines()),
            model=model,
            embedder=self._context.models.embedder(),
            earlier=Earlier(self._context, self._watch).find,
        )
        understood = read()
        systems = understood.outline.systems if understood.outline else ()
        if any(len(each.structure.symbols) > _MANY_ATOMS for each in systems):
            self._context.models.unload_embedder()  # their dry runs need its 200 MB
        if "undo" in understood.actions:
            return undone(self._context, self._draft, previous, self._watch)
        plan = self._draft.replace(
            understanding=understood, models=(model.name,) if model else (), status="done"
        )
        if "decline" in understood.actions:
            return plan.replace(status="declined", message=understood.message)
        messages = list(understood.notes)
        change = self._flags.amended(understood.resources)
        if understood.questions or {"plan", "write"} & set(understood.actions):
            amended = None if understood.memory.get("fresh") else previous
            if previous and not (
                previous.outline or previous.study or previous.workflow
            ):  # resources came first
                plan = plan.replace(requested=previous.requested)
            first = self._planned(plan, understood, amended, change)
            objection = _against_the_model(first)
            again = read(objection=objection) if objection else understood
            if again.by_model and again.study != understood.study:
                plan = self._planned(plan.replace(understanding=again), again, amended, change)
            plan = plan if plan.status == "ready" else first
        elif "recover" in understood.actions:
            plan = self._recovered_or_repaired(plan, understood, previous, change)
        elif {"size", "run"} & set(understood.actions):
            plan = self._resized(plan, understood, previous, change)
        messages += self._asides(understood, previous)
        return plan.replace(message="\n\n".join(filter(None, [*messages, plan.message])))

    def recovered(self, ran: Plan, change: ResourceRequest) -> Plan:
        from lara_tui.results.adaptive import next_step
        from lara_tui.results.recover import propose

        attempts = self._context.executor.attempts(ran.id)
        if not attempts or not attempts[0].finished:
            raise LaraError(f"Study {ran.id} has no finished run to recover from.")
        proposal = next_step(ran) if ran.status == "done" else propose(ran, attempts[0], change)
        plan = inheriting(self._draft, ran).replace(
            requested=ran.requested.amended(change).amended(proposal.resources),
            corrections=(*ran.corrections, proposal.handler),
            message=f"In study {ran.id}: {proposal.evidence} The change: {proposal.change}",
            lesson=f"{proposal.evidence} What worked: {proposal.change}" * (ran.status != "done"),
        )
        if proposal.workflow:
            plan = with_study(plan, proposal.study) if proposal.study else plan
            return self._pipeline.checked(plan, proposal.workflow, self._watch)
        if proposal.study and proposal.study.study:
            plan = with_study(plan, proposal.study)
            return self._pipeline.built(plan, proposal.study.study, self._watch)
        return self._pipeline.sized(plan)

    def repaired(self, plan: Plan) -> Plan:
        from lara_tui.authoring.repair import repair

        if not plan.workflow or not plan.validation:
            raise LaraError("This study has no checked code to repair.")
        model = self._context.models.chat("code", self._watch)
        self._watch.emit(PhaseStarted("build"))
        written = repair(
            plan.workflow,
            plan.validation,
            model,
            self._context.index,
            self._watch,
            study=resolved_study(plan),
            stated=stated_in(plan),
        )
        return self._adopted(plan, written, model)

    def _planned(
        self, plan: Plan, understood: Understanding, amended: Plan | None, change: ResourceRequest
    ) -> Plan:
        plan = with_study(plan, understood).replace(
            requested=(amended or plan).requested.amended(change),
            earlier_requests=amended.requests if amended else (),
            # Words cannot clear what was found against a model's script.
            verification=amended.verification if amended else (),
        )
        earlier = amended.workflow if amended and not model_refusals(amended) else None
        edited = earlier if earlier and earlier.author != "recipe" else None
        if understood.questions:
            questions = understood.questions
            return plan.replace(status="needs_input", questions=questions, workflow=edited)
        rebuilt = None
        if plan.study:
            plan, rebuilt = self._pipeline.emitted(plan, plan.study, self._watch)
            if rebuilt is None:
                return plan
        workflow = merged(edited, rebuilt) if edited and rebuilt else rebuilt
        if workflow and "write" not in understood.actions:
            return self._pipeline.checked(plan, workflow, self._watch)
        # An answer such as "2" means nothing without the request that it answers.
        task = plan.story if amended and amended.questions else plan.request
        return self._written(plan, understood, task, edited or rebuilt)

    def _written(
        self, plan: Plan, understood: Understanding, task: str, start: Workflow | None
    ) -> Plan:
        model = self._context.models.chat("code", self._watch)
        if model is None and start and start.author != "recipe":
            return self._draft.replace(status="declined", message=_CANNOT_EDIT)
        from lara_tui.authoring.freeform import write
        from lara_tui.authoring.guides import starter

        index, watch = self._context.index, self._watch
        if model is None:
            question = Question(text=f"{understood.message} {_NEEDS_MODEL}".strip())
            offer, sources = starter(task, index, watch)
            plan = plan.replace(message=offer, sources=sources)
            return plan.replace(status="needs_input", questions=(question,))
        earlier = () if task == plan.story else plan.earlier_requests
        ask = partial(write, task, understood, folder=Path(plan.folder), earlier=earlier)
        first = self._adopted(plan, ask(start, model, index, watch), model)
        for objection in (each for each in first.remarks if each.code == OBJECTION):
            again = ask(first.workflow, model, index, watch, objection=objection)
            if not errors_in(again.validation.findings) and again.workflow != first.workflow:
                return self._adopted(plan, again, model)
        return first

    def _recovered_or_repaired(
        self, plan: Plan, understood: Understanding, previous: Plan | None, change: ResourceRequest
    ) -> Plan:
        """What "fix it" or "try again" means depends on how far the study got."""
        ran = run_referred_to(self._context, plan, previous, self._watch, any_version=False)
        if ran:
            return self.recovered(ran, change)
        if previous and previous.validation and errors_in(previous.validation.findings):
            return self.repaired(inheriting(plan, previous))
        return self._resized(plan, understood, previous, change)

    def _adopted(self, plan: Plan, written: "Written", model: ChatModel | None) -> Plan:
        plan = plan.replace(
            sources=tuple(written.sources),
            message=written.message,
            models=tuple({*plan.models, model.name}) if model else plan.models,
        )
        if written.settings is not None and plan.understanding:
            understood = plan.understanding.replace(stated=written.stated)
            plan = plan.replace(study=None, understanding=understood, settings=written.settings)
        return self._pipeline.finished(plan, written.workflow, written.validation, self._watch)

    def _resized(
        self, plan: Plan, understood: Understanding, previous: Plan | None, change: ResourceRequest
    ) -> Plan:
        if previous is None:
            question = Question(text="Which study? Describe it, or name it with --on ID.")
            return plan.replace(
                status="needs_input",
                questions=(question,),
                requested=plan.requested.amended(change),
            )
        kept = previous.understanding or understood
        plan = inheriting(plan, previous).replace(
            understanding=kept.replace(actions=understood.actions, resources=understood.resources)
        )
        return self._pipeline.sized(plan, change)

    def _asides(self, understood: Understanding, previous: Plan | None) -> list[str]:
        request, said = self._draft.request, []
        if "diagnose" in understood.actions:
            said.append(self._diagnosis(previous))
        if "docs" in understood.actions:
            said.append(self._from_the_docs(previous))
        if "history" in understood.actions:
            said.append(self._records.answer(request, self._watch))
        if "note" in understood.actions:
            Library(self._context).save_note(understood.message, previous, self._watch)
            said.append("Saved as a note; searches of the docs will find it.")
        return said

    def _diagnosis(self, previous: Plan | None) -> str:
        if logs := logs_named(self._draft, any_yaml=True)[0]:
            return "\n\n".join(self._records.diagnose_log(log).text for log in logs.values())
        if previous and previous.status == "invalid":
            return self._records.diagnose(previous).text
        ran = run_referred_to(self._context, self._draft, previous, self._watch, any_version=True)
        if ran:
            return self._records.diagnose(ran).text
        return f"No run to look at; from the docs:\n\n{self._from_the_docs(previous)}"

    def _from_the_docs(self, previous: Plan | None) -> str:
        results = previous.results if previous else ()
        return answer_text(Library(self._context).ask(self._draft.request, self._watch, results))
