"""The one way to start a child: in its own process group, streamed, capped and cancellable."""

import os
import resource
import selectors
import signal
import subprocess
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, Self

from lara_tui.domain.errors import LaraError
from lara_tui.domain.event import Watch

_POLL_SECONDS = 0.05
_MB = 1024**2

Stop = Literal["", "asked", "time", "output"]


@dataclass(frozen=True)
class Limits:
    """None means no limit. Processor time, memory and file size hold for each process."""

    seconds: float | None = None
    cpu_seconds: int | None = None
    memory_mb: int | None = None
    output_mb: float | None = None
    file_mb: int | None = None


NO_LIMITS = Limits()


@dataclass(frozen=True)
class Finished:
    status: int
    """The exit status; negative for a signal."""
    output: str
    """stdout and stderr together."""
    stopped: Stop = ""
    """Why the child was ended, if it did not end by itself."""


class Child:
    """A running command. Leaving the `with` block ends its whole process group."""

    def __init__(
        self,
        command: Sequence[str | Path],
        *,
        cwd: Path | None = None,
        env: Mapping[str, str] | None = None,
        limits: Limits = NO_LIMITS,
    ) -> None:
        try:
            self._process = subprocess.Popen(
                _limited(command, limits),
                cwd=cwd,
                env=env,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                bufsize=0,
                start_new_session=True,
            )
        except OSError as error:
            raise LaraError(
                f"{command[0]} could not be started: {error.strerror}.",
                "Check that it is installed.",
                code="process.not-started",
            ) from error
        assert self._process.stdin and self._process.stdout
        self._input, self._output = self._process.stdin, self._process.stdout
        os.set_blocking(self._input.fileno(), False)
        self._limits = limits
        self._started = time.monotonic()
        self._unsent = bytearray()
        self._input_ends = False
        self._unread = bytearray()
        self._received = 0
        self.stopped: Stop = ""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.end()

    def send(self, data: bytes, *, last: bool = False) -> None:
        """Queue input. It is written while `lines` is read, so neither side can block the other."""
        self._unsent += data
        self._input_ends = last

    def lines(self, watch: Watch) -> Iterator[str]:
        """Output lines, until the child ends or passes a limit. May be left and called again."""
        while True:
            while (end := self._unread.find(b"\n")) >= 0:
                yield self._take(end + 1)
            if not self._receive(watch):
                break
        if self._unread:
            yield self._take(len(self._unread))

    def wait(self, watch: Watch) -> None:
        while not self._exited() and self._within_limits():
            watch.sleep(_POLL_SECONDS / 10)

    def end(self) -> int:
        """End the group and return the child's status."""
        if self._process.returncode is None:  # until it is reaped, its id cannot be reused
            with suppress(ProcessLookupError):
                os.killpg(self._process.pid, signal.SIGKILL)
        self._input.close()
        self._output.close()
        return self._process.wait()

    def _take(self, size: int) -> str:
        line = self._unread[:size].decode(errors="replace")
        del self._unread[:size]
        return line.rstrip("\r\n")

    def _receive(self, watch: Watch) -> bool:
        with selectors.PollSelector() as selector:
            selector.register(self._output, selectors.EVENT_READ)
            while self._within_limits():
                watch.check()
                self._feed()
                exited = self._exited()  # a grandchild may keep the pipe open for ever
                if selector.select(0.001 if exited or self._unsent else _POLL_SECONDS):
                    chunk = os.read(self._output.fileno(), 65536)
                    self._unread += chunk
                    self._received += len(chunk)
                    return bool(chunk)
                if exited:
                    break
        return False

    def _feed(self) -> None:
        try:
            if self._unsent:
                del self._unsent[: self._input.write(self._unsent) or 0]
        except BrokenPipeError:
            self._unsent.clear()
        if self._input_ends and not self._unsent:
            self._input.close()

    def _exited(self) -> bool:
        return bool(os.waitid(os.P_PID, self._process.pid, os.WEXITED | os.WNOHANG | os.WNOWAIT))

    def _within_limits(self) -> bool:
        seconds, output_mb = self._limits.seconds, self._limits.output_mb
        if seconds is not None and time.monotonic() - self._started > seconds:
            self.stopped = "time"
        elif output_mb is not None and self._received > output_mb * _MB:
            self.stopped = "output"
        return not self.stopped


def run_process(
    command: Sequence[str | Path],
    watch: Watch,
    *,
    cwd: Path | None = None,
    env: Mapping[str, str] | None = None,
    limits: Limits = NO_LIMITS,
    stdin: bytes = b"",
    on_line: Callable[[str], bool | None] | None = None,
) -> Finished:
    """Run a command to its end, or until `on_line` returns True."""
    watch.check()
    lines = []
    with Child(command, cwd=cwd, env=env, limits=limits) as child:
        child.send(stdin, last=True)
        for line in child.lines(watch):
            lines.append(line + "\n")
            if on_line and on_line(line):
                child.stopped = "asked"
                break
        child.wait(watch)
        return Finished(child.end(), "".join(lines), child.stopped)


def _limited(command: Sequence[str | Path], limits: Limits) -> list[str]:
    """A shell sets the limits, since `preexec_fn` is not safe in a program with threads."""
    settings = []
    for flag, kind, amount, scale, shell_unit in (
        ("t", resource.RLIMIT_CPU, limits.cpu_seconds, 1, 1),
        ("v", resource.RLIMIT_AS, limits.memory_mb, _MB, 1024),
        ("f", resource.RLIMIT_FSIZE, limits.file_mb, _MB, 512),
    ):
        inherited = resource.getrlimit(kind)[0]
        if amount and (inherited == resource.RLIM_INFINITY or amount * scale < inherited):
            settings.append(f"ulimit -{flag} {amount * scale // shell_unit}")
    words = [str(word) for word in command]
    if not settings:
        return words
    return ["/bin/sh", "-c", " && ".join([*settings, "ulimit -c 0", 'exec "$@"']), "sh", *words]
