"""Looking back: history, diagnosis, reports and export."""

import re
from pathlib import Path
from typing import TYPE_CHECKING, Any

from lara_tui.domain.errors import LaraError, UsageError
from lara_tui.domain.event import Watch
from lara_tui.domain.finding import errors_in
from lara_tui.domain.plan import Plan
from lara_tui.results.history.comparison import Comparison, compare
from lara_tui.results.history.listing import Page, page_of
from lara_tui.results.history.query import STUDY_ID, read_question
from lara_tui.results.history.values import recalled
from lara_tui.service.context import Context
from lara_tui.service.jobs import Jobs
from lara_tui.store.history import Summary

if TYPE_CHECKING:
    from lara_tui.results.diagnose import Diagnosis
    from lara_tui.results.plots import Plot

_PATIENCE_S = 5  # the history is worth more now than a slow machine's news
_IN_A_REPLY = 10
_TO_COMPARE = re.compile(r"(?i)\b(compar\w*|differ(s|ed)?|differences? between)\b")


class Records:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._history = context.history
        self._jobs = Jobs(context)

    def search(self, text: str = "", limit: int = 100) -> list[Summary]:
        return self.page(text, size=limit).studies

    def page(
        self, words: str = "", number: int = 1, size: int = 20, every_version: bool = False
    ) -> Page:
        return page_of(self._history, words, number, size, every_version)

    def catch_up(self, watch: Watch) -> None:
        """Takes in the jobs that have ended since LARA last looked."""
        self._jobs.refreshed(watch, _PATIENCE_S)

    def answer(self, question: str, watch: Watch) -> str:
        self.catch_up(watch)
        if direct := self.direct_answer(question):
            return direct
        page = self.page(question, size=_IN_A_REPLY)
        return page.text() + "\n\nOlder ones are under /history and `lara history`." * page.more

    def direct_answer(self, question: str) -> str:
        """A comparison or a value. Empty if the question calls for a list."""
        ids = STUDY_ID.findall(question)
        if len(ids) == 2 or _TO_COMPARE.search(question):
            ids = ids or self._last_two(question)
            if len(ids) != 2:
                return "Name the two studies to compare by their ids; history lists them."
            return self.compare(*ids).text
        if (value := recalled(self._history, question)) != "":
            return value or ""
        near = self.page(question, size=_IN_A_REPLY)
        return "No finished study has that result." + f"\n\n{near.text()}" * bool(near.rows)

    def compare(self, first: str, second: str) -> Comparison:
        return compare(self._jobs.stored(first), self._jobs.stored(second))

    def version_before(self, study_id: str) -> str:
        """The latest earlier version that has results, or else the latest."""
        earlier = [plan for plan in self.conversation(study_id)[-2::-1] if plan.workflow]
        if not earlier:
            raise UsageError(f"Study {study_id} has no earlier version.", "Name the other study.")
        return next((plan for plan in earlier if plan.results), earlier[0]).id

    def computes(self, study_ids: list[str]) -> dict[str, str]:
        return {key: each.computes for key, each in self._history.outcomes(study_ids).items()}

    def _last_two(self, question: str) -> list[str]:
        """Oldest first. "The PBE and LDA runs" names one of each, and so does "water and H2"."""
        asked = read_question(_TO_COMPARE.sub(" ", question))
        query = asked.query.replace(status=asked.query.status or "done", limit=2)
        queries = [query]
        if len(query.substances) == 2:
            queries = [query.replace(substances=(each,), limit=1) for each in query.substances]
        elif len(asked.functionals) == 2:
            text = " ".join(w for w in asked.words if w not in asked.functionals)
            queries = [query.replace(functional=f, text=text, limit=1) for f in asked.functionals]
        found = {s.id: s.created for each in queries for s in self._history.search(each)}
        return sorted(found, key=found.__getitem__)

    def conversation(self, study_id: str | None = None) -> list[Plan]:
        """The turns that led to a study; by default, to the latest."""
        last = self._history.get(study_id) if study_id else self._history.latest()
        return [self._jobs.stored(p.id) for p in self._history.lineage(last.id)] if last else []

    def typed_requests(self) -> list[str]:
        return self._history.requests()

    def diagnose(self, plan: Plan) -> "Diagnosis":
        from lara_tui.results.diagnose import diagnose

        return diagnose(plan, self._context.executor.attempts(plan.id))

    def log_tails(self, plan: Plan, name: str = "", most: int = 4000) -> dict[str, Any]:
        """The logs' names, and the end of one: that named, or else the first that failed."""
        if (attempt := self._jobs.attempt(plan.id)) is None:
            raise LaraError(f"Study {plan.id} has not been run, so it has no logs.")
        files = self._jobs.logs(attempt.id)
        logs = {run.label or run.name: run.log for run in attempt.runs if run.log in files}
        logs |= {file: file for file in files if file not in logs.values()}
        faulty = {f.calculation for f in errors_in(plan.run_findings)}
        failed = [run.label or run.name for run in attempt.runs if run.name in faulty]
        chosen = name or next((each for each in (*failed, *logs) if each in logs), "")
        if name and name not in logs:
            raise LaraError(
                f"Study {plan.id} has no log {name}.", f"It has: {', '.join(list(logs)[:20])}."
            )
        text = files[logs[chosen]][-most:] if chosen else ""
        return {"logs": list(logs), "failed": failed, "name": chosen, "text": text}

    def diagnose_log(self, log: Path) -> "Diagnosis":
        from lara_tui.results.diagnose import diagnose_log

        return diagnose_log(log)

    def plots_as_text(self, plan: Plan, width: int, height: int) -> list[str]:
        from lara_tui.results.plots import render_text

        return [render_text(plot, width, height) for plot in self._plots(plan)]

    def save_plots(self, plan: Plan, file: Path) -> list[Path]:
        """The first plot goes to `file`, the others beside it with a number."""
        from lara_tui.results.plots import save

        plots = self._plots(plan)
        files = [file.with_stem(f"{file.stem}-{n + 1}") if n else file for n in range(len(plots))]
        for plot, target in zip(plots, files, strict=True):
            save(plot, target)
        return files

    def export(self, study_id: str, folder: Path, watch: Watch) -> list[Path]:
        from lara_tui.hpc.profiles.jobscript import render
        from lara_tui.hpc.profiles.machines import machine_named
        from lara_tui.results.export import export

        plan = self._jobs.show(study_id, watch)
        try:
            sizing = plan.sizing
            script = render(machine_named(sizing.machine), sizing.resources) if sizing else ""
        except LaraError as error:
            script = "".join(f"# {line}\n" for line in f"No job script: {error}".splitlines())
        return export(plan, self._context.executor.attempts(plan.id), script, folder)

    def _plots(self, plan: Plan) -> list["Plot"]:
        from lara_tui.results.plots import plots

        found = plots(plan, self._jobs.attempt(plan.id))
        if not found:
            raise LaraError(f"Study {plan.id} has nothing to plot.")
        return found
