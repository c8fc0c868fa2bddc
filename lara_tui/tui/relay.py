"""Brings events from worker threads to the panes, in batches, so that typing never waits."""

import asyncio
from collections import deque
from itertools import groupby

from lara_tui.domain.event import (
    CodeWritten,
    Event,
    LogWritten,
    Noted,
    PhaseStarted,
    Progressed,
    TokensStreamed,
)
from lara_tui.tui.layout import Panes

_PAUSE_SECONDS = 0.1
_BATCH = 3000


class Relay:
    def __init__(self, panes: Panes) -> None:
        self._panes = panes
        self._waiting: deque[Event] = deque()
        self._due = False
        self._closed = False

    def put(self, event: Event) -> None:
        """From any thread."""
        self._waiting.append(event)
        if not self._due and not self._closed:
            self._due = True
            self._panes.status.call_later(self._panes.status.set_timer, _PAUSE_SECONDS, self._tick)

    async def drained(self) -> None:
        while self._deliver():
            await asyncio.sleep(_PAUSE_SECONDS / 5)

    def close(self) -> None:
        self._closed = True
        self._waiting.clear()

    async def _tick(self) -> None:
        self._due = False
        await self.drained()

    def _deliver(self) -> bool:
        """Show one batch; says whether more is waiting."""
        batch = [self._waiting.popleft() for _ in range(min(_BATCH, len(self._waiting)))]
        for _, alike in groupby(batch, type):
            self._show(list(alike))
        return bool(self._waiting) and not self._closed

    def _show(self, alike: list[Event]) -> None:
        panes = self._panes
        if outputs := [(e.source, e.text) for e in alike if isinstance(e, LogWritten)]:
            panes.log.add_from(outputs)
        if tokens := "".join(e.text for e in alike if isinstance(e, TokensStreamed)):
            panes.conversation.stream(tokens)
            panes.status.progress("The model is writing; Esc cancels")
        for event in alike:
            match event:
                case PhaseStarted(phase):
                    panes.status.show(phase, "Esc cancels")
                case Progressed(message, fraction) if event is alike[-1]:
                    panes.status.progress(message, fraction)
                case Noted(message):
                    panes.conversation.say(message, "quiet")
                case CodeWritten(code):
                    panes.conversation.end_stream()
                    panes.code.show_code(code)
