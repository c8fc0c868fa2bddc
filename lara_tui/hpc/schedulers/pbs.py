"""PBS Professional and OpenPBS, through the long format of qstat."""

import re

from lara_tui.domain.job import EndReason
from lara_tui.hpc.schedulers.base import Scheduler, Status

_LIMITS: dict[str, EndReason] = {"-26": "memory", "-27": "memory", "-29": "walltime"}
_DELETED = "91"  # the substate that qdel leaves, whatever exit status its signal gave


def _jobs(output: str) -> dict[str, dict[str, str]]:
    unfolded = output.replace("\n\t", "")
    blocks = re.split(r"^Job Id: (\S+)", unfolded, flags=re.MULTILINE)[1:]
    return {
        job: dict(re.findall(r"^ +(\S+) = (.*)", fields, re.MULTILINE))
        for job, fields in zip(blocks[::2], blocks[1::2], strict=True)
    }


def _read_status(output: str, job: str) -> Status | None:
    # The server's name may be spelt out in one place and not in the other.
    by_number = {name.split(".")[0]: fields for name, fields in _jobs(output).items()}
    if (fields := by_number.get(job.split(".")[0])) is None:
        return None
    state = fields.get("job_state")
    if state in ("Q", "H", "W", "T", "M"):
        return Status(state="queued", words=fields.get("comment", ""))
    if state not in ("F", "C", "X"):
        return Status(state="running")
    if (code := fields.get("Exit_status")) is None:
        return Status(state="ended", reason="cancelled", words="deleted before it started")
    reason = _LIMITS.get(code, "" if code == "0" else "other")
    if reason == "other" and fields.get("substate") == _DELETED:
        reason = "cancelled"
    return Status(state="ended", reason=reason, words=f"Exit_status {code}")


def _read_listing(output: str) -> dict[str, str]:
    """A backslash in a variable's value escapes a comma, a quote or another backslash."""
    return {
        re.sub(r"\\(.)", r"\1", folder[1]): job
        for job, fields in _jobs(output).items()
        if (folder := re.search(r"PBS_O_WORKDIR=((?:\\.|[^,])*)", fields.get("Variable_List", "")))
    }


# Only `history` uses -x: a server that keeps no history refuses it even for a running job.
PBS = Scheduler(
    submit="qsub",
    status="qstat -f {job}",
    cancel="qdel {job}",
    submitted=r"^(\d+(?:\.[\w.-]+)?)$",
    read_status=_read_status,
    forgotten="Unknown Job Id",
    complaint="qstat: ",
    history="qstat -x -f {job}",
    read_history=_read_status,
    listing='qselect -u "$(id -un)" | xargs -r qstat -f',
    read_listing=_read_listing,
)
