"""What long work tells its caller, and how the caller stops it."""

import threading
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from lara_tui.domain.errors import Cancelled

Phase = Literal["understand", "build", "validate", "size", "review", "approve", "run", "report"]


@dataclass(frozen=True)
class PhaseStarted:
    phase: Phase


@dataclass(frozen=True)
class LogWritten:
    """Output of a dry run or a job: outside text, one or more whole lines."""

    source: str
    text: str


@dataclass(frozen=True)
class Progressed:
    """Replaces the previous progress message."""

    message: str
    fraction: float | None = None


@dataclass(frozen=True)
class Noted:
    """A sentence that stays in the conversation."""

    message: str


@dataclass(frozen=True)
class CodeWritten:
    """A version of the workflow, such as one attempt at a repair."""

    code: str
    label: str


@dataclass(frozen=True)
class TokensStreamed:
    text: str


Event = PhaseStarted | LogWritten | Progressed | Noted | CodeWritten | TokensStreamed


class Watch:
    """Passed to all blocking work. Any thread may emit or cancel."""

    def __init__(self, listener: Callable[[Event], None] | None = None) -> None:
        self._listener = listener
        self._cancelled = threading.Event()

    def emit(self, event: Event) -> None:
        if self._listener:
            self._listener(event)

    def cancel(self) -> None:
        self._cancelled.set()

    @property
    def cancelled(self) -> bool:
        return self._cancelled.is_set()

    def check(self) -> None:
        self.sleep(0)

    def sleep(self, seconds: float) -> None:
        if self._cancelled.wait(seconds):
            raise Cancelled
