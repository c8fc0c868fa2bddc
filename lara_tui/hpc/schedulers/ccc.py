"""The ccc commands of Irene, which stand in front of Slurm.

The formats follow scripts/batch_system of cea-hpc/bridge, not TGCC's manual. No source gives the
layout of ccc_macct, or how ccc_mpp lists the tasks of an array, so no arrays are used.
"""

from lara_tui.hpc.schedulers.base import Scheduler, Status, row_of
from lara_tui.hpc.schedulers.slurm import ENDINGS


def _read_status(output: str, job: str) -> Status | None:
    """The columns start USER ACCOUNT BATCHID NCPU QUEUE PRIORITY STATE."""
    if not (row := row_of(output, job, column=2)):
        return None
    return Status(state="queued" if {"PEN", "PD", "PENDING"} & set(row[:4]) else "running")


def _read_history(output: str, _job: str) -> Status | None:
    """ccc_macct gives a state for each step. The most telling one is the job's."""
    words = {word.rstrip("+") for word in output.split()}
    if words & {"RUNNING", "PENDING"}:
        return None
    if "OUT_OF_ME" in words:  # cut to the column's width
        words.add("OUT_OF_MEMORY")
    for state, reason in ENDINGS.items():
        if len(state) > 3 and state in words:
            return Status(state="ended", reason=reason, words=state)
    return None


CCC = Scheduler(
    submit="ccc_msub",
    status="ccc_mpp -u $USER",
    cancel="ccc_mdel {job}",
    submitted=r"Submitted Batch Session (\d+)",
    read_status=_read_status,
    history="ccc_macct {job}",
    history_is_of_steps=True,
    read_history=_read_history,
)
