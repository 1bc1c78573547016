"""A timer and a worker for a host that has no window."""

import queue
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from boardgames.ai.requests import A, Request

_LONGEST_WAIT = 0.25  # On Windows, Ctrl+C isn't noticed during a wait.


class EventLoop:
    """It is a host's `Timer`, and makes every call on the thread that runs it."""

    def __init__(self) -> None:
        self._calls: queue.SimpleQueue[Callable[[], None]] = queue.SimpleQueue()
        self._timed: tuple[float, Callable[[], None]] | None = None

    def post(self, call: Callable[[], None]) -> None:
        """From any thread."""
        self._calls.put(call)

    def start(self, ms_at_normal_speed: int, then: Callable[[], None], paced: bool = True) -> None:
        self._timed = time.monotonic() + ms_at_normal_speed / 1000, then

    def stop(self) -> None:
        self._timed = None

    def run_once(self) -> None:
        """Makes the next call, if one comes soon."""
        wait = self._timed[0] - time.monotonic() if self._timed else _LONGEST_WAIT
        call = None
        if self._timed and wait <= 0:
            call, self._timed = self._timed[1], None
        else:
            with suppress(queue.Empty):
                call = self._calls.get(timeout=min(wait, _LONGEST_WAIT))
        if call:
            call()


class ThreadWorker:
    """Thinks on a thread, which is safe only where Qt isn't loaded."""

    def __init__(self, post: Callable[[Callable[[], None]], None]) -> None:
        self._post = post
        self._thinking = threading.Lock()
        self._open: object = None

    def ask(self, request: Request[A], answered: Callable[[A], None], failed: Callable[[], None]) -> None:
        def deliver(call: Callable[[], None]) -> None:
            if self._open is request:
                call()

        def think() -> None:
            with self._thinking:
                try:
                    for answer in request.answers() if self._open is request else ():
                        self._post(partial(deliver, partial(answered, answer)))
                except Exception:
                    self._post(partial(deliver, failed))

        self._open = request
        threading.Thread(target=think, daemon=True).start()

    def cancel(self) -> None:
        self._open = None
