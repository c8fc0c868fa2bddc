"""Fujitsu's PJM, as on Fugaku."""

from lara_tui.domain.job import EndReason
from lara_tui.hpc.schedulers.base import Scheduler, Status, row_of

_ENDINGS: dict[str, EndReason] = {"EXT": "", "CCL": "cancelled", "RJT": "rejected", "ERR": "other"}
_QUEUED = {"ACC", "QUE", "HLD"}
_RUNNING = {"RNA", "RNP", "RUN", "RNE", "RNO", "SPP", "SPD", "RSM"}
_REASONS: dict[str, EndReason] = {
    "ELAPSE LIMIT EXCEEDED": "walltime",
    "LIMIT OVER MEMORY": "memory",
}


def _read_status(output: str, job: str) -> Status | None:
    row = row_of(output, job)
    for word in row:
        if word in _ENDINGS:
            for words, reason in _REASONS.items():
                if words in " ".join(row):
                    return Status(state="ended", reason=reason, words=words)
            return Status(state="ended", reason=_ENDINGS[word], words=word)
        if word in _QUEUED:
            return Status(state="queued", words="held" if word == "HLD" else "")
        if word in _RUNNING:
            break
    return Status(state="running") if row else None


PJM = Scheduler(
    submit="pjsub",
    status="pjstat {job}",
    cancel="pjdel {job}",
    submitted=r"pjsub Job (\d+) submitted",
    read_status=_read_status,
    history="pjstat -v --history day=90 {job}",
    read_history=_read_status,
)
