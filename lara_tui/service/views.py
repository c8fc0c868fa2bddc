"""What the app shows of a study: its answer, tables, plots, progress and structures."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from lara_tui.domain.finding import errors_in
from lara_tui.domain.plan import Plan
from lara_tui.domain.result import Result
from lara_tui.domain.structure import Named
from lara_tui.domain.time_text import time_left_text
from lara_tui.results.experiment import experiments
from lara_tui.results.export import file_stem, save_geometries
from lara_tui.results.geometries import THE_FRAGMENT, computed, member_marks, to_compute
from lara_tui.results.picture import Picture, Viewpoint
from lara_tui.results.plots import Plot, render_text, result_plots
from lara_tui.results.report import method_changes, method_summary, point
from lara_tui.results.tables.build import headline, is_curve, tables
from lara_tui.results.tables.progress import progress_line, progress_table
from lara_tui.results.tables.table import Answer
from lara_tui.results.tables.view import TableView, Units
from lara_tui.service.jobs import Jobs

__all__ = ["Answer", "Outcome", "Picture", "TableView", "Viewpoint", "Views"]

_COMPUTED = (" relaxed", " computed")
_MOST_DOUBTS = 3
_MOST_CATEGORIES = 60  # more names do not fit under a plot in a terminal


@dataclass(frozen=True)
class Outcome:
    units: Units
    tables: list[TableView]
    answer: Answer | None = None
    plots: list[Plot] = field(default_factory=list)
    method: str = ""
    warning: str = ""
    """What makes the results doubtful, or why there are none."""
    state: str = ""
    """In words, for a job that has no results to show."""
    leads_with_plot: bool = False
    """The answer is a spectrum or bands, which say little as numbers."""

    def point(self, result: Result) -> str:
        return point(result)

    def plot_text(self, number: int, width: int, height: int) -> str:
        plot, units = self.plots[number], self.units
        series = [replace(s, y=units.value(list(s.y), plot.y_label)) for s in plot.series]
        shown = replace(plot, series=series, y_label=units.shown(plot.y_label))
        has_legend = len({each.label for each in series}) > 1
        return render_text(shown, width, max(5, height - 1 - has_legend))


class Views:
    def __init__(self, jobs: Jobs) -> None:
        self._jobs = jobs

    def outcome(self, plan: Plan) -> Outcome:
        """Until there are results, and after a failure, each calculation's state is shown."""
        units, experiment = Units(), experiments(plan)
        found, state = tables(plan.results, experiment), ""
        attempt = self._jobs.attempt(plan.id)
        if attempt and plan.calculations and (plan.status != "done" or not found):
            found.append(progress_table(plan, attempt))
            word = attempt.state if plan.status == "running" else plan.status
            state = f"{word.capitalize()} on {attempt.machine}: {progress_line(found[-1])}"
            state = "; ".join(filter(None, (state, time_left_text(attempt))))
        method = [f"With {method_summary(plan)}."] if plan.calculations and plan.results else []
        doubts = [f for f in plan.run_findings if f.severity == "warning"]
        doubts = doubts if plan.results else [*errors_in(plan.run_findings), *doubts]
        plots = [plot for plot in result_plots(plan) if len(plot.categories) <= _MOST_CATEGORIES]
        return Outcome(
            units,
            [TableView(table, units) for table in found],
            headline(plan.results, experiment),
            plots,
            " ".join([*method, *method_changes(plan)]),
            " ".join(finding.in_full for finding in doubts[:_MOST_DOUBTS]),
            state,
            bool(plots) and is_curve(plan.results[0]),
        )

    def structures(self, plan: Plan) -> list[Named]:
        """Those that were computed, then those that the calculations start from."""
        if not plan.workflow:
            return []
        attempt = self._jobs.attempt(plan.id)
        ended = computed(plan, attempt) if attempt and attempt.finished else []
        return [*ended, *to_compute(plan)]

    def structure_of(self, result: Result, found: list[Named]) -> int | None:
        """The place of the geometry that belongs to a result, a computed one if there is any."""
        system = str(result.at.get("system", ""))
        own = set(member_marks(result.at))
        ranks = []
        for place, named in enumerate(found):
            if not named.label.startswith(system):
                continue
            rest, *marks = named.label.removeprefix(system).split(", ")
            if rest in ("", *_COMPUTED) if system else own and own <= {*marks}:
                ranks.append((not rest.endswith(_COMPUTED), -len(own & {*marks}), place))
        return min(ranks)[-1] if ranks else None

    def file_name(self, named: Named) -> str:
        return f"{file_stem(named) or 'geometry'}.xyz"

    def save_geometry(self, named: Named, file: Path) -> None:
        if THE_FRAGMENT in named.structure.fragments:  # that mark is only the picture's
            named = named.replace(structure=named.structure.replace(fragments=()))
        save_geometries([named], file)
