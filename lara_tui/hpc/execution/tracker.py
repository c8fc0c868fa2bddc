"""Advances one attempt: submits the jobs that are due, and updates the state of the rest.

A step may be cut off anywhere and repeated by any app. The caller holds the attempt's lock.
"""

import shlex
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from itertools import groupby

from lara_tui.domain.errors import LaraError
from lara_tui.domain.event import Noted, Watch
from lara_tui.domain.job import Attempt, Dispatch, EndReason, Job
from lara_tui.hpc.execution.bundle import pack
from lara_tui.hpc.execution.cancelling import cancel_jobs
from lara_tui.hpc.execution.closing import Remains, block_start
from lara_tui.hpc.execution.contact import Contact
from lara_tui.hpc.execution.ending import ended_job, ending_by_files
from lara_tui.hpc.execution.folder import JobFolder
from lara_tui.hpc.execution.launch import Receipt, launch, withdraw
from lara_tui.hpc.execution.polling import Unlisted, find_job
from lara_tui.hpc.execution.resume import earlier_work, on_machine
from lara_tui.hpc.execution.summary import summarise
from lara_tui.hpc.schedulers.base import Status
from lara_tui.hpc.schedulers.registry import scheduler_of
from lara_tui.store.ledger import APPROVAL_LIFE_S, Ledger

_FILE_SYSTEM_LAG = timedelta(seconds=90)
_NEVER_SENT = "The job never reached the scheduler, and cannot start now."
_CANCELLED = "Cancelled before it reached the scheduler."
_OVER = ("ended", "absent")


class Tracker:
    """Each change of a job is stored at once. What `step` returns is for the caller to store."""

    def __init__(
        self,
        ledger: Ledger,
        contact: Contact,
        attempt: Attempt,
        dispatch: Dispatch,
        cancelling: bool,
        watch: Watch,
    ) -> None:
        self._ledger = ledger
        self._contact = contact
        self._watch = watch
        self.attempt = attempt
        self.dispatch = dispatch
        self._machine = dispatch.machine
        self._scheduler = scheduler_of(self._machine)
        self._cancelling = cancelling

    def step(self, *, only_send: bool = False) -> Attempt:
        trouble = None
        try:
            with self._contact.in_use():
                if self._jobs("sending") and not only_send:
                    self._follow()  # a job cannot be made to wait for an array that is forgotten
                for jobs in _by_launch(self._jobs("sending")):
                    self._send(jobs)
                if not only_send:
                    self._follow()
                self._send_due()
        except LaraError as error:
            if error.code == "store.unusable":
                raise
            trouble = error
        except OSError as error:
            trouble = LaraError(f"{error}.")
        return self._summary(trouble)

    def _send_due(self) -> None:
        if self._cancelling:
            self._update(*(job.end("cancelled", _CANCELLED) for job in self._jobs("waiting")))
        while (waiting := self._jobs("waiting")) and not self.dispatch.failure:
            jobs, out = _by_launch(waiting)[0], self._jobs("sending", "queued", "running")
            if jobs[0].calculation is None:
                is_due = all(job.task and job.id for job in out)  # the scheduler holds it back
            else:
                is_due = len(out) < (self.attempt.resources.separate_jobs or 1)
            if not is_due:
                return
            self._update(*(sending := [job.replace(state="sending") for job in jobs]))
            self._send(sending)

    def _send(self, jobs: Sequence[Job]) -> None:
        lapsed = not self.attempt.job_ids and self._is_old()
        why = "It could not be sent within an hour of its approval: run it again."
        receipt = None
        if not self._cancelling and not lapsed:
            try:
                receipt = self._launch(jobs)
            except LaraError as error:
                if error.code == "store.unusable":
                    raise  # it is sent once the database can be read again
                why = str(error)
        folder = self._remote(jobs[0].launch_folder)
        receipt = receipt or withdraw(self._machine, folder, self._watch)
        if receipt.state == "withdrawn" and self._cancelling:
            self._end(jobs, "cancelled", _CANCELLED)
        elif receipt.state == "withdrawn":
            self._end(jobs, "other", f"{_NEVER_SENT} {why}")
        elif job_id := self._scheduler.job_id(receipt.output):
            self._queued(jobs, job_id)
        elif receipt.state != "busy":
            self._without_id(jobs, receipt)

    def _launch(self, jobs: Sequence[Job]) -> Receipt:
        entries = map(self._ledger.entry, self.dispatch.resume_from)
        earlier = [(entry.attempt, entry.dispatch) for entry in entries if entry.dispatch]
        submission, resources = self._ledger.submission(self.attempt.id), self.attempt.resources
        work = earlier_work(submission, self.attempt, self.dispatch, jobs[0], earlier)
        bundle = pack(submission, jobs, *work)
        options = ""
        if arrays := self._scheduler.arrays:
            if jobs[0].task:
                options = arrays.options.format(count=len(jobs), cap=resources.separate_jobs)
            elif tasks := [job.id for job in self._jobs("queued", "running") if job.task]:
                options = arrays.after.format(job=shlex.quote(arrays.array_id(tasks[0])))
        folder = self._remote(jobs[0].launch_folder)
        return launch(self._machine, resources, folder, bundle, self._watch, options)

    def _without_id(self, jobs: Sequence[Job], receipt: Receipt) -> None:
        """A submit command can fail or die after the scheduler has taken the job."""
        folder, remains = self._remote(jobs[0].launch_folder), Remains()
        # Closing the folder of an array that has begun would stop the rest of its tasks.
        try:
            job_id = find_job(self._machine, folder, self._watch)
        except Unlisted as error:
            if not (self._cancelling or self._is_old()):
                said = f" ({receipt.output})" if receipt.output else ""
                raise LaraError(f"The submission gave no job id{said}. {error}") from error
            job_id = ""
        if not job_id:
            remains = block_start(self._machine, folder, [folder], self._watch)
            with suppress(Unlisted):  # one that has not started by now never will
                job_id = find_job(self._machine, folder, self._watch)
        self._contact.fetch(self.attempt, self.dispatch, again=True)
        if job_id:
            self._queued(jobs, job_id)
        elif remains.disk_full:
            self._end(jobs, "disk", f"The disk or its quota is full at {folder}.")
        elif jobs[0].task:  # a site may limit the size of arrays, or the jobs of one user
            said = f" ({receipt.output})" if receipt.output else ""
            self._watch.emit(Noted(f"The scheduler took no array{said}, so LARA sends each job."))
            self._update(*(job.replace(task=None, state="waiting") for job in jobs))
        elif receipt.state == "answered":
            said = receipt.output.rstrip(".")
            self._end(jobs, "rejected", f"The scheduler did not accept the job: {said}.")
        else:
            found = "no job was found. If one turns up it will not run"
            self._end(jobs, "lost", f"The submission was cut off, and {found}.")

    def _is_old(self) -> bool:
        return (datetime.now(UTC) - self.attempt.created).total_seconds() > APPROVAL_LIFE_S

    def _follow(self) -> None:
        if not (jobs := self._jobs("queued", "running")):
            return
        # The scheduler first: once it says that a job has ended, the files fetched are final.
        statuses = {job.id: self._contact.status(job.id) for job in jobs}
        self._contact.fetch(self.attempt, self.dispatch)
        if self._cancelling:
            statuses |= self._cancel([j for j in jobs if not self._local(j).outcome], statuses)
        silence, changed, over = "", [], {}
        limit = None if self._machine.scheduler == "none" else self.attempt.resources.walltime_s
        for job in jobs:
            status, folder = statuses[job.id], self._local(job)
            if status and status.state == "unknown":
                status = ending_by_files(status, folder, limit) or status
            if folder.went_well or (status and status.state in _OVER):
                over[job] = status or Status(state="absent"), folder
            elif status and status.state == "unknown":
                silence = status.words or "no reason given"
            elif status and status.state == "queued" and not folder.start:
                changed.append(job.replace(message=status.words))
            elif status or folder.start:
                changed.append(job.replace(state="running", message="", left_queue=None))
        self._update(*changed, *self._ended(over))
        if silence:
            raise LaraError(f"Asking {self._machine.name} about the job failed: {silence}")

    def _cancel(self, jobs: Sequence[Job], known: dict[str, Status | None]) -> dict[str, Status]:
        """A job that has already ended is not marked as cancelled."""
        live = [job.id for job in jobs if not ((s := known[job.id]) and s.state in _OVER)]
        refusals = cancel_jobs(self._machine, live, self._watch)
        self._contact.fetch(self.attempt, self.dispatch, again=bool(live))
        return {
            job: Status(state="unknown", words=f"it could not be cancelled ({refusals[job]})")
            if job in refusals
            else Status(state="ended", reason="cancelled", words="at your request")
            for job in live
        }

    def _ended(self, over: dict[Job, tuple[Status, JobFolder]]) -> list[Job]:
        now, ended, cut_short = datetime.now(UTC), [], []
        for job, (status, folder) in over.items():
            # A compute node's last file can take a while to show on the login node. For a short
            # task, so can its first.
            since = job.left_queue or now
            if folder.outcome:
                ended.append(ended_job(job, status, folder, Remains()))
            elif (folder.start or job.task) and now - since < self._patience(job, status):
                ended.append(job.replace(left_queue=since))
            else:
                cut_short.append(job)
        for jobs in _by_launch(cut_short):
            folders = [self._remote(job.folder) for job in jobs]
            launched = self._remote(jobs[0].launch_folder)
            remains = block_start(self._machine, launched, folders, self._watch)
            ended += [ended_job(job, *over[job], remains) for job in jobs]
        return ended

    def _patience(self, job: Job, status: Status) -> timedelta:
        """A job that one answer leaves out may be in the next."""
        if (job.state, status.state) == ("running", "absent") and self._machine.scheduler != "none":
            return timedelta(seconds=self._machine.poll_seconds)
        return _FILE_SYSTEM_LAG if status.state == "ended" and not status.reason else timedelta()

    def _jobs(self, *states: str) -> list[Job]:
        return [job for job in self.dispatch.jobs if job.state in states]

    def _remote(self, folder: str) -> str:
        return on_machine(self.attempt, self.dispatch, folder)

    def _local(self, job: Job) -> JobFolder:
        return JobFolder.of(self.attempt, job)

    def _queued(self, jobs: Sequence[Job], job_id: str) -> None:
        def own_id(job: Job) -> str:
            arrays = self._scheduler.arrays
            return arrays.task_id(job_id, job.task) if arrays and job.task else job_id

        self._update(*(job.replace(state="queued", id=own_id(job)) for job in jobs))

    def _end(self, jobs: Sequence[Job], reason: EndReason, message: str) -> None:
        self._update(*(job.end(reason, message) for job in jobs))

    def _update(self, *changed: Job) -> None:
        new = {job.folder: job for job in changed}
        jobs = tuple(new.get(old.folder, old) for old in self.dispatch.jobs)
        if jobs != self.dispatch.jobs:
            self.dispatch = self.dispatch.replace(jobs=jobs)
            self.attempt = summarise(self.attempt, self.dispatch)
            self._ledger.save(self.attempt, self.dispatch)

    def _summary(self, trouble: LaraError | None) -> Attempt:
        if self.attempt.finished:
            return self.attempt
        attempt = summarise(self.attempt, self.dispatch)
        if not trouble:
            return attempt
        if self._cancelling:
            outlook = (
                "It will be cancelled when LARA next gets through. If that will never be, "
                f"`lara cancel {attempt.study_id} --force` gives it up."
            )
        elif not attempt.job_ids:
            outlook = "If it was not sent, LARA sends it on getting through within the hour."
        else:
            outlook = "The job itself is not affected."
        return attempt.replace(
            state="unknown",
            message=f"{trouble} {outlook}",
            needs_login=trouble.code == "ssh.login-needed",
        )


def _by_launch(jobs: Sequence[Job]) -> list[list[Job]]:
    """Each job alone, but the tasks of an array together."""
    return [list(alike) for _, alike in groupby(jobs, lambda job: job.launch_folder)]
