"""Why a job ended, from the scheduler's status and the job's files."""

import re
from datetime import UTC, datetime, timedelta

from lara_tui.domain.job import EndReason, Job
from lara_tui.domain.text import listed
from lara_tui.hpc.execution.closing import Remains
from lara_tui.hpc.execution.folder import JobFolder
from lara_tui.hpc.execution.payload import NO_ROOM
from lara_tui.hpc.schedulers.base import Status
from lara_tui.hpc.schedulers.end_reason import status_from_output

_STOPPED: dict[EndReason, str] = {
    "walltime": "reached its walltime limit",
    "memory": "was killed for using too much memory",
    "cancelled": "was cancelled",
    "rejected": "was rejected by the scheduler",
}
_OVERDUE = timedelta(hours=1)


def ending_by_files(status: Status, folder: JobFolder, walltime_s: int | None) -> Status | None:
    """While the scheduler does not answer: the job's ending, if there is no doubt that it ended."""
    step = status.last_step
    if step and (step.reason == "walltime" or not folder.start):
        return step
    written = status_from_output(folder.console_text())
    if written and written.reason in ("walltime", "cancelled"):
        return written
    if folder.outcome:
        return Status(state="absent")
    if walltime_s and folder.started and folder.ended:
        limit = max(folder.started + timedelta(seconds=walltime_s), folder.ended)
        if datetime.now(UTC) > limit + _OVERDUE:
            return Status(state="absent")
    return None


def ended_job(job: Job, status: Status, folder: JobFolder, remains: Remains) -> Job:
    """For a job that is no longer queued or running. A finished result is never thrown away."""
    if folder.went_well:
        return job.end("", "")
    console = folder.console_text()
    written = status_from_output(console)
    # The output names a memory kill or a time limit that a query reports as FAILED or CANCELLED.
    if written and (written.reason in ("memory", "walltime") or status.reason not in _STOPPED):
        status = written
    if status.reason in _STOPPED:
        return job.end(status.reason, f"Job {job.id} {_STOPPED[status.reason]} ({status.words}).")
    if folder.disk_filled or remains.disk_full or re.search(NO_ROOM, console):
        return job.end("disk", f"The disk or its quota filled up under job {job.id}.")
    if remains.purged:
        return job.end("purged", f"The folder of job {job.id} was deleted before LARA had read it.")
    if damaged := listed(name for name in folder.damaged if name != "started.json"):
        return job.end("other", f"Job {job.id} left {damaged} empty or damaged.")
    if folder.outcome:
        return _by_outcome(job, folder)
    if status.state == "absent" and not folder.start and not console:
        return job.end("cancelled", f"Job {job.id} was removed from the queue before it started.")
    when = "before the workflow finished" if folder.start else "before the workflow could start"
    last_words = " ".join(" ".join(console.strip().splitlines()[-3:]).split())[-400:]
    said = f" Its last output: {last_words}" if last_words else ""
    if status.state == "absent":
        return job.end("lost", f"Job {job.id} disappeared {when}, and left no reason.{said}")
    return job.end("other", f"Job {job.id} ended {when} ({status.words}).{said}")


def _by_outcome(job: Job, folder: JobFolder) -> Job:
    error = folder.outcome["error"]
    if not error and job.calculation is None:
        return job.end("", "")  # the workflow may well have expected that calculation to fail
    sentences = [
        f"BigDFT exited with code {run['exit_code']} in {run['name'] or 'the calculation'}."
        for run in folder.runs[-1:]
        if run["exit_code"]
    ]
    if error:
        sentences.append(f"The workflow stopped: {error}")
    return job.end("workflow", " ".join(sentences))
