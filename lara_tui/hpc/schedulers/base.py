"""The shape of a scheduler: a few shell commands, and readers of their output."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from lara_tui.domain.base import Frozen
from lara_tui.domain.job import EndReason

_COLOURS = re.compile(r"\x1b\[[0-9;]*m")


class Status(Frozen):
    """`absent`: the scheduler answered, and does not know the job. `unknown`: it did not answer."""

    state: Literal["queued", "running", "ended", "absent", "unknown"]
    reason: EndReason = ""
    """Empty for a job that ended normally."""
    words: str = ""


@dataclass(frozen=True)
class Scheduler:
    """In a command, `{job}` stands for job ids."""

    submit: str
    status: str
    cancel: str
    submitted: str
    """A pattern that captures the job's id in the output of `submit`."""
    read_status: Callable[[str, str], Status | None]
    """From the output of `status` and an id. None if the job is not listed."""
    forgotten: str = ""
    """What `status` says, with an error code, about a job that it no longer knows."""
    complaint: str = "error:"
    """What marks a failure in the output of `status`, which may still exit with 0."""
    history: str = ""
    """Asks about one job that `status` no longer lists."""
    read_history: Callable[[str, str], Status | None] | None = None
    listing: str = ""
    """Lists the user's jobs with the folders that they were submitted from."""
    read_listing: Callable[[str], dict[str, str]] | None = None
    """Job ids by folder."""
    separator: str = " "

    def job_id(self, output: str) -> str:
        found = re.search(self.submitted, output, re.MULTILINE)
        return found[1] if found else ""

    def about(self, command: str, ids: Sequence[str]) -> str:
        return command.replace("{job}", self.separator.join(ids))

    def status_of(self, job: str, exit_code: int, output: str) -> Status:
        if status := self.read_status(output, job):
            return status
        answered = exit_code == 0 and self.complaint not in output
        if answered or (self.forgotten and self.forgotten in output):
            return Status(state="absent")
        return Status(state="unknown", words=output.strip())


def row_of(output: str, job: str, column: int = 0) -> list[str]:
    """The words after the id in a table's row for this job."""
    for line in _COLOURS.sub("", output).splitlines():
        words = line.replace("|", " ").split()
        if words[column : column + 1] == [job]:
            return words[column + 1 :]
    return []
