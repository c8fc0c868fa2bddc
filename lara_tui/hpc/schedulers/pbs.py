"""PBS Professional, OpenPBS and Torque, through the long format of qstat.

The formats follow qstat.c and job.h of openpbs/openpbs, and qsub(1) and qstat.c of
adaptivecomputing/torque. Torque's exit statuses and PBS's array options come from public job
scripts and notes, not from a manual.
"""

import re
from functools import lru_cache

from lara_tui.domain.job import EndReason
from lara_tui.hpc.schedulers.base import Arrays, Scheduler, Status

_LIMITS: dict[str, EndReason] = {"-26": "memory", "-27": "memory", "-29": "walltime"}
_TORQUE_LIMITS: dict[str, EndReason] = {"-10": "memory", "-11": "walltime", "-12": "walltime"}
_DELETED = "91"  # the substate that qdel leaves, whatever exit status its signal gave


def _jobs(output: str) -> dict[str, dict[str, str]]:
    unfolded = output.replace("\n\t", "")
    blocks = re.split(r"^Job Id: (\S+)", unfolded, flags=re.MULTILINE)[1:]
    return {
        job: dict(re.findall(r"^ +(\S+) = (.*)", fields, re.MULTILINE))
        for job, fields in zip(blocks[::2], blocks[1::2], strict=True)
    }


@lru_cache(maxsize=2)
def _by_number(output: str) -> dict[str, dict[str, str]]:
    """The server's name may be spelt out in one place and not in the other."""
    return {name.split(".")[0]: fields for name, fields in _jobs(output).items()}


def _read_status(output: str, job: str) -> Status | None:
    if (fields := _by_number(output).get(job.split(".")[0])) is None:
        return None
    state = fields.get("job_state")
    if state in ("Q", "H", "W", "T", "M"):
        return Status(state="queued", words=fields.get("comment", ""))
    if state not in ("F", "C", "X"):
        return Status(state="running")
    # Torque writes the name in lower case, and numbers the limits in its own way.
    is_torque = "exit_status" in fields
    name, limits = ("exit_status", _TORQUE_LIMITS) if is_torque else ("Exit_status", _LIMITS)
    if (code := fields.get(name)) is None:
        if state == "X":  # a task of an array, of which little is kept
            return Status(state="ended", words="X")
        return Status(state="ended", reason="cancelled", words="deleted before it started")
    reason = limits.get(code, "" if code == "0" else "other")
    if reason == "other" and fields.get("substate") == _DELETED:
        reason = "cancelled"
    return Status(state="ended", reason=reason, words=f"{name} {code}")


def _read_listing(output: str) -> dict[str, str]:
    """A backslash in a variable's value escapes a comma, a quote or another backslash."""
    return {
        re.sub(r"\\(.)", r"\1", folder[1]): job
        for job, fields in _jobs(output).items()
        if (folder := re.search(r"PBS_O_WORKDIR=((?:\\.|[^,])*)", fields.get("Variable_List", "")))
    }


def _either(pbs: str, torque: str) -> str:
    """Options chosen on the machine. Torque prints `Version:`, and the others `pbs_version`."""
    return f"$(qstat --version 2>&1 | grep -q ^Version: && echo {torque} || echo {pbs})"


# Only `history` uses -x: a server that keeps no history refuses it even for a running job.
PBS = Scheduler(
    submit="qsub",
    status="qstat -f {job}",
    cancel="qdel {job}",
    submitted=r"^(\d+(?:\[\])?(?:\.[\w.-]+)?)$",
    read_status=_read_status,
    forgotten="Unknown Job Id",
    complaint="qstat: ",
    history="qstat -x -f {job}",
    read_history=_read_status,
    listing='ids=$(qselect -u "$(id -un)") && xargs -r qstat -f <<<"$ids"',
    read_listing=_read_listing,
    arrays=Arrays(
        options=_either(
            "-J 1-{count}%{cap} -r y -j oe -o 'task-^array_index^'",
            torque="-t 1-{count}%{cap} -j oe -o task",  # it appends -N
        ),
        after=_either("-W depend=afterany:{job}", torque="-W depend=afteranyarray:{job}"),
        task_id=lambda array, task: array.replace("[]", f"[{task}]"),
        array_id=lambda job: re.sub(r"\[\d+\]", "[]", job),
        lists_tasks=False,
    ),
)
