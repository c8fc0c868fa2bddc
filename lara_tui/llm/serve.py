"""The child's side of `llm.worker.Worker`."""

import ctypes
import json
import os
import queue
import sys
import threading
from collections.abc import Callable
from typing import Any

from lara_tui.domain.errors import Cancelled, LaraError


class Task:
    """The request being answered."""

    def __init__(self, number: int, request: dict[str, Any], reply: Callable[[Any], None]) -> None:
        self.number = number
        self.request = request
        self.cancel_flag = ctypes.create_string_buffer(2)
        """A C string that is empty until the task is cancelled, so native code can poll it."""
        self._reply = reply

    def check(self) -> None:
        if self.cancel_flag.value:
            raise Cancelled

    def send(self, **reply: Any) -> None:
        self._reply({"id": self.number, **reply})


def serve(answer: Callable[[Task], Any]) -> None:
    """Answer requests in turn until the parent goes, however it goes."""
    replies = os.fdopen(os.dup(sys.stdout.fileno()), "w")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # what a library prints is not a reply
    tasks: queue.SimpleQueue[Task] = queue.SimpleQueue()

    def reply(message: Any) -> None:
        print(json.dumps(message), file=replies, flush=True)

    def listen() -> None:
        try:
            for message in map(json.loads, sys.stdin):
                if "request" in message:
                    tasks.put(latest := Task(message["id"], message["request"], reply))
                else:
                    latest.cancel_flag.value = b"!"
        finally:
            os._exit(0)

    threading.Thread(target=listen, daemon=True).start()
    while task := tasks.get():
        try:
            task.check()
            task.send(answer=answer(task))
        except Cancelled:
            pass
        except LaraError as error:
            task.send(error={"cause": error.cause, "remedy": error.remedy, "code": error.code})
