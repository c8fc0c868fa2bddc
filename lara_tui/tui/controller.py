"""What the flows share: the service, the current study, and a way to work off the main thread."""

import asyncio
import traceback
from collections.abc import AsyncIterator, Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager

from textual.screen import Screen

from lara_tui import paths
from lara_tui.domain.errors import Cancelled, LaraError
from lara_tui.domain.event import Event, Phase, Watch
from lara_tui.domain.plan import Plan
from lara_tui.service.api import Service
from lara_tui.tui.dialogs.simple import Dismissed
from lara_tui.tui.layout import Panes
from lara_tui.tui.relay import Relay

Flow = Callable[..., Awaitable[object]]
FLOWS: dict[str, Flow] = {}

_RESTING_PHASES: dict[str, Phase] = {
    "needs_input": "understand",
    "invalid": "validate",
    "ready": "approve",
    "running": "run",
}
_THREADS = 16


def flow[F: Flow](function: F) -> F:
    """Registers a coroutine under its name, for `Controller.perform`."""
    FLOWS[function.__name__] = function
    return function


class Controller:
    def __init__(self, screen: Screen[None], service: Service) -> None:
        self.screen = screen
        self.app = screen.app
        self.service = service
        self.panes = Panes(screen)
        self.say = self.panes.conversation.say
        self.plan: Plan | None = None
        """The study in the panes."""
        self.last_turn: str | None = None
        """The id that the next request follows."""
        self.followed: set[str] = set()
        """The studies whose jobs are under way."""
        self.polling = False
        self.sending = False
        """An approved job is on its way to its machine; stopping now would cancel it."""
        self._relay = Relay(self.panes)
        self._threads = ThreadPoolExecutor(_THREADS)
        self._watches: set[Watch] = set()
        self._foreground: Watch | None = None
        self._turns = asyncio.Lock()
        self._interruptions = 0
        self._closed = False
        self._viewed: tuple[str, str, str | None] | None = None

    @property
    def busy(self) -> bool:
        return self._foreground is not None

    def perform(self, name: str, *arguments: object) -> None:
        if not self._closed:
            self.screen.run_worker(self.run_flow(name, *arguments), name)

    def study(self) -> Plan:
        if self.plan is None:
            raise LaraError("There is no study yet.", "Describe one first.")
        return self.plan

    def show_study(self, plan: Plan | None) -> None:
        """Put a study in the panes. They keep the one before while a question is open."""
        self.plan = plan
        if not (plan and plan.questions and not plan.workflow and self.panes.code.has_workflow):
            self.panes.code.show(plan)
            self.panes.sizing.show(plan.sizing if plan else None)
            self._view(plan)
        self.show_status()

    def is_viewed(self, plan: Plan) -> bool:
        """Whether Results and Structure are to show this study in this state."""
        return self._viewed == (plan.id, plan.status, plan.attempt_id)

    def _view(self, plan: Plan | None) -> None:
        if plan and self.is_viewed(plan):
            return
        if not (plan and self._viewed and self._viewed[0] == plan.id):
            self.panes.show_outcome(None)
            self.panes.structure.show([])
        self._viewed = (plan.id, plan.status, plan.attempt_id) if plan else None
        if plan:
            self.perform("fill_views", plan)
        else:
            self.panes.show_structures([])

    def key(self, action: str) -> str:
        """How to start an action, under the user's own keys."""
        for active in self.screen.active_bindings.values():
            if active.binding.id == action and not active.binding.key.startswith("unbound"):
                return active.binding.key.title()
        return f"/{action}"

    @asynccontextmanager
    async def in_turn(self) -> AsyncIterator[None]:
        """Requests typed ahead wait in order. Each builds on the last, so Escape drops them."""
        before = self._interruptions
        if self.busy:
            self.app.notify("It will be read when this work ends.")
        async with self._turns:
            while self.busy:
                await asyncio.sleep(0.05)
            if self._interruptions != before:
                raise Cancelled
            yield

    async def work[T](self, task: Callable[[Watch], T]) -> T:
        """The one task that the user is waiting for. Escape cancels it."""
        if self.busy:
            raise LaraError("LARA is still working.", "Wait, or press Escape to stop it.")
        self.panes.make_way_for_a_reply()
        self._foreground = Watch(self._relay.put)
        try:
            return await self._in_thread(task, self._foreground)
        finally:
            await self._relay.drained()
            self._foreground = None
            if not self._closed:
                self.panes.conversation.end_stream()
                self.show_study(self.plan)

    async def in_background[T](self, task: Callable[[Watch], T], about: str | None = None) -> T:
        """Runs alongside other work. Its events show only while study `about` is on screen."""

        def listener(event: Event) -> None:
            if self.plan and self.plan.id == about and not self.busy:
                self._relay.put(event)

        result = await self._in_thread(task, Watch(listener))
        if about:
            await self._relay.drained()
        return result

    def interrupt(self) -> bool:
        if self._foreground:
            self._foreground.cancel()
            self._interruptions += 1
        return self.busy

    def close(self) -> None:
        """Comes before the panes are taken down, so that nothing can reach them after."""
        self._closed = True
        self._relay.close()
        for watch in self._watches:
            watch.cancel()
        self._threads.shutdown(wait=False)
        self.service.close()

    async def _in_thread[T](self, task: Callable[[Watch], T], watch: Watch) -> T:
        self._watches.add(watch)
        try:
            return await asyncio.wrap_future(self._threads.submit(task, watch))
        finally:
            watch.cancel()
            self._watches.discard(watch)

    def show_status(self) -> None:
        if self.busy:
            return
        if self.plan is None:
            self.panes.status.show(None)
            return
        status = self.plan.status
        phase = _RESTING_PHASES.get(status, "report")
        words = status.replace("_", " ")
        if status == "ready" and (sizing := self.plan.sizing) and sizing.nothing_fits:
            phase, words = "size", f"too large for {sizing.machine}"
        self.panes.status.show(phase, f"Study {self.plan.id}: {words}")

    async def run_flow(self, name: str, *arguments: object) -> None:
        try:
            await FLOWS[name](self, *arguments)
        except Dismissed:
            self.show_status()
        except Cancelled:
            self.say("Cancelled.", "quiet")
        except (LaraError, OSError) as error:
            self._show_error(str(error))
        except Exception as error:  # a fault in one action must not take the conversation with it
            report = paths.home() / "last-fault.txt"
            report.write_text(traceback.format_exc(), encoding="utf-8")
            self._show_error(f"LARA has a fault: {error!r}. The details are in {report}.")

    def _show_error(self, message: str) -> None:
        self.say(f"Error: {message}", "error")
        self.panes.reveal(self.panes.conversation)
        self.panes.conversation.anchor()
