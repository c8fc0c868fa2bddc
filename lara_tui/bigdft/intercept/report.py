"""What the child tells its parent: one line of JSON for each event."""

import json
import os
import re
import sys
import threading
from collections.abc import Callable, Iterator, Mapping
from types import FrameType
from typing import Any, NoReturn

SCRIPT = "<workflow>"
PREFIX = "\x1e"
_DECIMAL = re.compile(r"(?<![\w.])(?:-?\d+(?:\.\d+(?:e[-+]?\d+)?|e[-+]\d+)|-\d+)")


class Report:
    def __init__(self) -> None:
        self._channel = os.dup(1)
        self._lock = threading.Lock()
        self._said: set[tuple[str, int | None]] = set()
        self.calculations = 0
        self.before_exit: Callable[[], None] = lambda: None

    def send(self, kind: str, **fields: Any) -> None:
        line = json.dumps({"kind": kind, **plain(fields)})
        with self._lock, open(self._channel, "w", closefd=False) as channel:
            channel.write(f"\n{PREFIX}{line}\n")

    def finding(
        self, code: str, severity: str, message: str, fix: str = "", line: int | None = None
    ) -> None:
        line = line or script_line()
        if (code, line) not in self._said:
            self._said.add((code, line))
            self.send("finding", code=code, severity=severity, message=message, fix=fix, line=line)

    def abort(self, code: str, message: str, fix: str) -> NoReturn:
        """End with an error that the script cannot catch."""
        self.finding(code, "error", message, fix)
        self.finish()

    def finish(self) -> NoReturn:
        self.before_exit()
        self.send("end")
        os._exit(0)

    def masked(self, text: str) -> str:
        """Once there are stand-in results, any number in the script's words may be one."""
        return _DECIMAL.sub("…", text) if self.calculations else text


def frames() -> Iterator[FrameType]:
    """The stack, innermost first."""
    frame: FrameType | None = sys._getframe(1)
    while frame:
        yield frame
        frame = frame.f_back


def script_frames() -> Iterator[FrameType]:
    return (frame for frame in frames() if frame.f_code.co_filename == SCRIPT)


def script_line() -> int | None:
    return next((frame.f_lineno for frame in script_frames()), None)


def plain(value: Any) -> Any:
    """As JSON data; what is not data is named by its type."""
    if value is None or isinstance(value, int | float):
        return value
    if isinstance(value, str):
        return value.encode(errors="replace").decode()
    if isinstance(value, Mapping):
        return {str(key): plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple | set | range):
        return [plain(item) for item in value]
    if hasattr(value, "tolist"):
        return plain(value.tolist())
    return str(value) if isinstance(value, os.PathLike) else f"<{type(value).__name__}>"


report = Report()
