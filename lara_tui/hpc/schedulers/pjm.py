"""Fujitsu's PJM, as on Fugaku.

The formats follow fugaku_guide.md of RIKEN-RCCS/Fugaku-Agent. `--choose` and the codes 1 and 23
come from programs that call pjstat, not from a manual. No arrays are used: a bulk job cannot cap
how many run, or be part of a step job, which is PJM's dependency.
"""

from lara_tui.domain.job import EndReason
from lara_tui.hpc.schedulers.base import Scheduler, Status, row_of

_QUEUED = {"ACC", "QUE", "HLD"}
_RUNNING = {"RNA", "RNP", "RUN", "RNE", "RNO", "SPP", "SPD", "RSM"}
_STOPPED: dict[str, EndReason] = {"CCL": "cancelled", "RJT": "rejected", "ERR": "other"}
# The column PC. The column REASON says the same in words, but is cut to 16 characters.
_PJM_CODES: dict[str, EndReason] = {
    "1": "cancelled",
    "11": "walltime",
    "12": "memory",
    "23": "memory",
}


def _read_status(output: str, job: str) -> Status | None:
    """Takes the first state in the row, because `pjstat -v` also gives the one before it."""
    row = row_of(output, job)
    for word in row:
        if word == "EXT":
            return None  # only the history says why
        if word in _STOPPED:
            return Status(state="ended", reason=_STOPPED[word], words=word)
        if word in _QUEUED:
            return Status(state="queued", words="held" if word == "HLD" else "")
        if word in _RUNNING:
            break
    return Status(state="running") if row else None


def _read_history(output: str, job: str) -> Status | None:
    match row_of(output, job):
        case ["EXT", "0", "0", "0" | "-"]:
            return Status(state="ended", words="EXT")
        case ["EXT", exit_code, pjm_code, signal]:
            words = f"PJM code {pjm_code}, exit code {exit_code}, signal {signal}"
            return Status(state="ended", reason=_PJM_CODES.get(pjm_code, "other"), words=words)
    return _read_status(output, job)


PJM = Scheduler(
    submit="pjsub",
    status="pjstat {job}",
    cancel="pjdel {job}",
    submitted=r"pjsub Job (\d+) submitted",
    read_status=_read_status,
    complaint="[ERR.]",
    history="pjstat -H day=31 -v --choose jid,st,ec,pc,sn {job}",
    read_history=_read_history,
)
