"""Naming what the sandbox would stop, with its line. Containment is the sandbox's job, not this."""

import io
import os
import signal
import sys
import sysconfig
import time
from pathlib import Path
from typing import Any

from lara_tui.bigdft.intercept.report import SCRIPT, frames, report

PRINTED_CHARACTERS = 5_000_000
_SHOWN_CHARACTERS = 20_000
_PROGRAMS = {"os.system", "subprocess.Popen", "os.exec", "os.posix_spawn", "os.fork", "os.forkpty"}
_NETWORK = {"socket.connect", "socket.bind", "socket.sendto", "socket.getaddrinfo"}
_PATHS_CHANGED = {
    **dict.fromkeys(("os.mkdir", "os.remove", "os.rmdir", "os.truncate", "os.chmod"), 1),
    **{"shutil.rmtree": 1, "os.rename": 2, "os.link": 2, "os.symlink": 2},
}
_STANDARD_LIBRARY = sysconfig.get_path("stdlib")


class Blocked(PermissionError):
    def __init__(self, code: str, deed: str, fix: str) -> None:
        super().__init__(f"The workflow {deed}.")
        self.code, self.fix = code, fix


class Clock:
    """Ends a script that goes on for too long without starting a calculation."""

    def __init__(self, cpu_seconds: float) -> None:
        self._cpu_seconds = cpu_seconds
        for alarm in (signal.SIGPROF, signal.SIGALRM):
            signal.signal(alarm, self._ring)
        time.sleep = lambda _: None  # there is no job to wait for
        self.restart()

    def restart(self) -> None:
        signal.setitimer(signal.ITIMER_PROF, self._cpu_seconds)
        signal.setitimer(signal.ITIMER_REAL, 10 * self._cpu_seconds)

    def _ring(self, *_: object) -> None:
        report.abort(
            "dry-run.too-long",
            f"The workflow was stopped here, after more than {self._cpu_seconds:g} s without "
            "starting a calculation.",
            "Look for a loop that never ends.",
        )


class Printed(io.TextIOWrapper):
    """Passes on what the script prints, until that could hold a stand-in's numbers."""

    def __init__(self) -> None:
        super().__init__(Path(os.devnull).open("wb"), encoding="utf-8")  # noqa: SIM115
        self._count = 0

    def write(self, text: str) -> int:
        self._count += len(text)
        if self._count > PRINTED_CHARACTERS:
            report.abort(
                "dry-run.too-much-output",
                f"The workflow printed more than {PRINTED_CHARACTERS:,} characters.",
                "Look for a loop that never ends, or print less.",
            )
        if not report.calculations and self._count < _SHOWN_CHARACTERS:
            report.send("print", text=text)
        return len(text)


def confine(folder: Path) -> None:
    def outside(path: Any) -> bool:
        if isinstance(path, int):
            return False
        real = os.path.realpath(os.fsdecode(path))
        return real != os.devnull and not Path(real).is_relative_to(folder)

    def audit(event: str, arguments: tuple[Any, ...]) -> None:
        if event in _PROGRAMS:
            _block(
                "dry-run.starts-program",
                "starts another program or process",
                "Run BigDFT through SystemCalculator, in the script's own process.",
            )
        if event in _NETWORK:
            _block("dry-run.uses-network", "uses the network", "Put what it needs in its folder.")
        writes = event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR)
        for path in filter(outside, arguments[: 1 if writes else _PATHS_CHANGED.get(event, 0)]):
            _block(
                "dry-run.writes-outside",
                f"changes {os.fsdecode(path)}, outside its folder",
                "Use a path inside the study's folder.",
            )

    sys.addaudithook(audit)


def _block(code: str, deed: str, fix: str) -> None:
    error = Blocked(code, deed, fix)
    files = (frame.f_code.co_filename for frame in frames())
    caller = next((file for file in files if not _is_plumbing(file)), "")
    if caller == SCRIPT:  # said now, in case the script catches it; a library may well do without
        report.finding(code, "error", report.masked(str(error)), fix)
    raise error


def _is_plumbing(file: str) -> bool:
    standard = file.startswith((_STANDARD_LIBRARY, "<frozen")) and "site-packages" not in file
    return standard or file == __file__
