"""One turn of a conversation: what each kind of request leads to."""

from pathlib import Path
from typing import TYPE_CHECKING

from lara_tui.domain.chat import ChatModel
from lara_tui.domain.errors import LaraError
from lara_tui.domain.event import PhaseStarted, Watch
from lara_tui.domain.machine import ResourceRequest
from lara_tui.domain.plan import Plan
from lara_tui.domain.study import Question
from lara_tui.domain.understanding import Understanding
from lara_tui.domain.workflow import Workflow
from lara_tui.generate.build import build
from lara_tui.hpc.machines import load_machines
from lara_tui.service.context import Context
from lara_tui.service.jobs import Jobs
from lara_tui.service.library import Library, answer_text
from lara_tui.service.pipeline import Pipeline, inheriting, stated_in, with_study
from lara_tui.service.records import Records
from lara_tui.understand.request import understand

if TYPE_CHECKING:
    from lara_tui.generate.repair import Written

_NEEDS_MODEL = (
    "A model could write this from the docs, but none is loaded: see `lara models`. "
    "You can also write the code yourself and have it checked."
)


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
        previous = self._study_in_hand()
        model = self._context.models.chat("understand", self._watch)
        understood = understand(
            self._draft.request,
            self._watch,
            folder=Path(self._draft.folder),
            previous=previous,
            machines=list(load_machines()),
            model=model,
            embedder=self._context.models.embedder(),
        )
        plan = self._draft.replace(
            understanding=understood, models=(model.name,) if model else (), status="done"
        )
        if "decline" in understood.actions:
            return plan.replace(status="declined", message=understood.message)
        messages = list(understood.notes)
        change = self._flags.amended(understood.resources)
        if understood.questions or {"plan", "write"} & set(understood.actions):
            amended = None if understood.memory.get("fresh") else previous
            plan = self._planned(plan, understood, amended, change)
        elif "recover" in understood.actions:
            plan = self.recovered(self._run_in_question(previous), change)
        elif {"size", "run"} & set(understood.actions):
            plan = self._resized(plan, understood, previous, change)
        messages += self._asides(plan, understood, previous)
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
            message=f"{proposal.evidence} Proposed: {proposal.change}",
            lesson=f"{proposal.evidence} What worked: {proposal.change}" * (ran.status != "done"),
        )
        if proposal.workflow:
            plan = with_study(plan, proposal.study or ran.study)
            return self._pipeline.checked(plan, proposal.workflow, self._watch)
        if proposal.study:
            return self._pipeline.built(plan, proposal.study, self._watch)
        return self._pipeline.sized(plan)

    def repaired(self, workflow: Workflow) -> Plan:
        from lara_tui.generate.repair import repair

        plan = self._draft
        if plan.validation is None:
            raise LaraError("This code has not been checked yet.")
        model = self._context.models.chat("code", self._watch)
        self._watch.emit(PhaseStarted("build"))
        written = repair(
            workflow,
            plan.validation,
            model,
            self._context.index,
            self._watch,
            study=plan.study,
            stated=stated_in(plan),
        )
        return self._adopted(plan, written, model)

    def _planned(
        self, plan: Plan, understood: Understanding, amended: Plan | None, change: ResourceRequest
    ) -> Plan:
        requested = (amended or plan).requested.amended(change)
        plan = with_study(plan.replace(requested=requested), understood.study)
        if understood.questions:
            return plan.replace(status="needs_input", questions=understood.questions)
        edited = amended.workflow if amended and amended.workflow else None
        if edited and edited.author != "recipe":
            return self._written(plan, understood, edited)  # a rebuild would lose the edits
        if understood.study and "write" not in understood.actions:
            return self._pipeline.built(plan, understood.study, self._watch)
        return self._written(plan, understood, build(plan.study) if plan.study else None)

    def _written(self, plan: Plan, understood: Understanding, start: Workflow | None) -> Plan:
        model = self._context.models.chat("code", self._watch)
        if model is None:
            lacking = understood.message or "This changes code that no recipe wrote."
            question = Question(text=f"{lacking} {_NEEDS_MODEL}")
            kept = start if start and start.author != "recipe" else None
            return plan.replace(status="needs_input", questions=(question,), workflow=kept)
        from lara_tui.generate.freeform import write

        self._watch.emit(PhaseStarted("build"))
        written = write(plan.request, understood, start, model, self._context.index, self._watch)
        return self._adopted(plan, written, model)

    def _adopted(self, plan: Plan, written: "Written", model: ChatModel | None) -> Plan:
        plan = plan.replace(
            sources=tuple(written.sources),
            message=written.message,
            models=tuple({*plan.models, model.name}) if model else plan.models,
        )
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
            understanding=kept.replace(actions=understood.actions)
        )
        return self._pipeline.sized(plan, change)

    def _asides(self, plan: Plan, understood: Understanding, previous: Plan | None) -> list[str]:
        library = Library(self._context)
        said = []
        if "diagnose" in understood.actions:
            said.append(self._records.diagnose(self._run_in_question(previous)).text)
        if "docs" in understood.actions:
            results = previous.results if previous else ()
            said.append(answer_text(library.ask(plan.request, self._watch, results)))
        if "history" in understood.actions:
            said.append(self._records.answer(plan.request, self._watch))
        if "note" in understood.actions:
            library.save_note(understood.message, previous, self._watch)
            said.append("Saved as a note; searches of the docs will find it.")
        return said

    def _study_in_hand(self) -> Plan | None:
        study_id = self._draft.parent_id
        while study_id:
            plan = Jobs(self._context).stored(study_id)
            if plan.holds_study:
                return plan
            study_id = plan.parent_id
        return None

    def _run_in_question(self, previous: Plan | None) -> Plan:
        """The latest run of this conversation or, outside one, the latest of all."""
        executor = self._context.executor
        line = self._context.history.lineage(previous.id)[::-1] if previous else []
        attempts = [a for plan in line for a in executor.attempts(plan.id)]
        attempts = attempts or executor.attempts(limit=1)
        if not attempts:
            raise LaraError("Nothing has been run yet.", "For a log of your own: lara diagnose LOG")
        return Jobs(self._context).show(attempts[0].study_id, self._watch)
