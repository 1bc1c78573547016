"""What a host is handed: a way to wait and a way to ask a computer. The window has its own of each."""

from collections.abc import Callable
from typing import Protocol

from boardgames.ai.requests import A, Request


class Timer(Protocol):
    """Holds one call at a time, and never makes it before `start` has returned."""

    def start(self, ms_at_normal_speed: int, then: Callable[[], None], paced: bool = True) -> None:
        """A wait that isn't `paced` is as long at any speed."""

    def stop(self) -> None: ...


class Worker(Protocol):
    """Holds one request at a time."""

    def ask(self, request: Request[A], answered: Callable[[A], None], failed: Callable[[], None]) -> None: ...

    def cancel(self) -> None:
        """The open request gets no answer after this."""


class ManualTimer:
    """Never waits: its owner makes the calls."""

    def __init__(self) -> None:
        self._then: Callable[[], None] | None = None

    def start(self, ms_at_normal_speed: int, then: Callable[[], None], paced: bool = True) -> None:
        self._then = then

    def stop(self) -> None:
        self._then = None

    def run(self) -> None:
        """Makes call after call, until none is left."""
        while then := self._then:
            self._then = None
            then()


class InlineWorker:
    """Thinks at once, in this process."""

    def ask(self, request: Request[A], answered: Callable[[A], None], failed: Callable[[], None]) -> None:
        for answer in request.answers():
            answered(answer)

    def cancel(self) -> None:
        """No request is ever open."""
