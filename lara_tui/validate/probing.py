"""Probing every calculation of a record, and turning BigDFT's answers into findings."""

import json
import re
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor

from lara_tui import host
from lara_tui.bigdft.log import grid_steps
from lara_tui.bigdft.probe import probe
from lara_tui.domain.event import Event, LogWritten, Progressed, Watch
from lara_tui.domain.finding import Finding, Severity
from lara_tui.domain.record import Calculation, Probe, Record

_MOST_AT_ONCE = 8
_MB_FOR_EACH = 1024
_FEWEST_PERIODIC_POINTS = 14

_FIXES = {
    "mpol": "Set mpol to the number of unpaired electrons: the multiplicity less one.",
    "No given atoms": "Give run() the positions, with sys= or posinp=.",
    "invalid key|[Ii]nvalid section|ILLEGAL": "Correct the name, or use Inputfile's methods.",
    "DICT_CONVERSION": "BigDFT does not accept this value here: check its spelling and capitals.",
    "pseudopotential parameter file": "Choose a functional or a pseudopotential family that covers "
    "this element. For a hybrid, set its `Pseudopotential XC` to 11.",
    "unknown units": "Write angstroem, bohr or reduced.",
    "Grid spacings must be equal": "Give hgrid one number for a molecule.",
    "vanishing unit cell": "A slab's vacuum must be along y, and a wire must lie along z.",
    "box of the atom": "Check that hgrids is positive and that the positions are finite.",
    "same position|too close|coincid": "Remove or move one of the atoms.",
}
_SECTION = re.compile(
    r"dft|kpt|geopt|mix|md|sic|tddft|output|perf|mode|psolver|chess|frag|posinp|import"
    r"|(ig_)?occupation|constrained_dft|lin_\w+|psppar\..+"
)
# Harmless, or repeated by an error, or judged by the physics rules with more to go on.
_NOT_REPORTED = re.compile(
    r"Odd number of electrons|Grid spacing|[Pp]rojector|pseudopotential file|PSP generated"
    r"|XC ID|[Uu]nits|angstroem|Input file, section|dynamic memory|Do not call check_comm"
)
_SERIOUS = re.compile(
    r"(?i)ignor|not (allowed|supported|implemented|compatible)|too close|incompat"
)


def probe_record(record: Record, watch: Watch) -> Record:
    """Equal inputs share one probe. Raises LaraError if there is no working `bigdft`."""
    keys = [json.dumps([c.input, repr(c.files)], sort_keys=True) for c in record.calculations]
    distinct = dict(zip(keys, record.calculations, strict=True))
    room = max(1, host.free_memory_mb() // _MB_FOR_EACH)
    probes: dict[str, Probe] = {}
    logs = {key: _HeldLog(watch, calculation.name) for key, calculation in distinct.items()}
    with ThreadPoolExecutor(min(host.usable_cores(), room, _MOST_AT_ONCE)) as pool:
        try:
            futures = {key: pool.submit(_probe, c, logs[key]) for key, c in distinct.items()}
            for key, future in futures.items():
                done = len(probes)
                message = f"Asking BigDFT about calculation {done + 1} of {len(distinct)}"
                watch.emit(Progressed(message, done / len(distinct)))
                while not future.done():
                    watch.sleep(0.02)
                    logs[key].pass_on()
                logs[key].pass_on()
                probes[key] = future.result()
        finally:
            for log in logs.values():
                log.cancel()
    probed = (c.replace(probe=probes[k]) for k, c in zip(keys, record.calculations, strict=True))
    return record.replace(calculations=tuple(probed))


class _HeldLog(Watch):
    """Holds a probe's log until its turn, so that parallel probes are shown one after another."""

    def __init__(self, outer: Watch, name: str) -> None:
        super().__init__(self._hold)
        self._outer = outer
        self._lines = [f"# bigdft -n {name}" if name else "# bigdft"]

    def _hold(self, event: Event) -> None:
        if isinstance(event, LogWritten):
            self._lines.append(event.text)

    def pass_on(self) -> None:
        if ready := self._lines[:]:
            del self._lines[: len(ready)]
            self._outer.emit(LogWritten("bigdft", "\n".join(ready)))


def _probe(calculation: Calculation, watch: Watch) -> Probe:
    watch.check()
    from_file = {"posinp": calculation.positions_file} if calculation.positions_file else {}
    return probe(calculation.input | from_file, watch, calculation.files)


def probe_findings(record: Record) -> Iterator[Finding]:
    for calculation in record.calculations:
        answer = calculation.probe
        for code, severity, message, fix in _verdicts(answer, calculation.input) if answer else ():
            yield Finding(
                code=f"bigdft.{code}",
                severity=severity,
                message=message,
                fix=fix,
                line=calculation.line,
                calculation=calculation.name,
            )


def _verdicts(answer: Probe, keys: Iterable[str]) -> Iterator[tuple[str, Severity, str, str]]:
    if answer.error:
        fixes = (fix for pattern, fix in _FIXES.items() if re.search(pattern, answer.error))
        fix = next(fixes, "Correct the input as BigDFT says.")
        unknown = [key for key in keys if not _SECTION.fullmatch(key)]
        if unknown and "invalid entries" in answer.error:
            fix = f"An input has no section {', '.join(unknown)}. Use Inputfile's methods."
        yield "refused", "error", f"BigDFT refuses the input: {answer.error}", fix
        return
    if answer.limit:
        cause = f"BigDFT was stopped before it had checked the whole input: {answer.limit}."
        yield "probe-capped", "note", cause, ""
    elif answer.reached != "estimate":
        cause = (
            "BigDFT was stopped early, as the system is large or uses linear scaling. It read the "
            "input and built the grid; its later checks (occupations, projectors, number of "
            "orbitals against the input guess) were not reached."
        )
        yield "checks-not-reached", "note", cause, ""
    if any(periodic and n + 1 < _FEWEST_PERIODIC_POINTS for n, periodic in grid_steps(answer.log)):
        cause = (
            f"A periodic axis has fewer than {_FEWEST_PERIODIC_POINTS} grid points, so BigDFT "
            'would stop in its first SCF step with "dimension too little".'
        )
        yield "cell-too-small", "error", cause, "Use a finer hgrid, or repeat the cell."
    for warning in answer.warnings:
        if not _NOT_REPORTED.search(warning):
            severity: Severity = "warning" if _SERIOUS.search(warning) else "note"
            yield (
                "warning",
                severity,
                f"BigDFT warns: {warning}",
                "Check that the input means this.",
            )
