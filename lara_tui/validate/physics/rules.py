"""Runs every physics rule over a record."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from lara_tui.domain.finding import Finding
from lara_tui.domain.record import Record
from lara_tui.domain.setting import Setting
from lara_tui.validate.physics.calls import check_calls
from lara_tui.validate.physics.cell import check_cell
from lara_tui.validate.physics.combinations import check_combinations, check_evident_parts
from lara_tui.validate.physics.functional import check_functional
from lara_tui.validate.physics.geometry import check_geometry, check_unreadable
from lara_tui.validate.physics.grid import check_radii, check_spacing
from lara_tui.validate.physics.solver import check_reused_names, check_solver
from lara_tui.validate.physics.spin import check_spin
from lara_tui.validate.physics.survey import Survey

_FOR_EACH_RUN = (
    check_geometry,
    check_cell,
    check_functional,
    check_spin,
    check_spacing,
    check_radii,
    check_solver,
)
_FOR_THE_WHOLE = (
    check_unreadable,
    check_calls,
    check_reused_names,
    check_combinations,
    check_evident_parts,
)
_SHOWN_PER_LINE = 3


def check_physics(record: Record, stated: Sequence[Setting] = ()) -> list[Finding]:
    """What the user stated, or what a workflow scans, is taken as deliberate where it can be."""
    survey = Survey(record, stated)
    findings = [f for run in survey.runs.values() for c in _FOR_EACH_RUN for f in c(run, survey)]
    findings += [finding for check in _FOR_THE_WHOLE for finding in check(survey)]
    return sorted(_condensed(findings), key=lambda finding: finding.line or 0)


def _condensed(findings: Iterable[Finding]) -> Iterator[Finding]:
    """A slip inside a loop is one slip."""
    groups: dict[object, dict[str, Finding]] = defaultdict(dict)
    for finding in findings:
        groups[finding.code, finding.severity, finding.line].setdefault(finding.message, finding)
    for group in groups.values():
        *shown, last = list(group.values())[:_SHOWN_PER_LINE]
        more = len(group) - _SHOWN_PER_LINE
        yield from shown
        yield last.replace(message=f"{last.message} ({more} more like it.)") if more > 0 else last
