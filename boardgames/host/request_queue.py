"""Shares one worker between a computer's move, people's hints and the coach, which can be due at once."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import Any, NamedTuple

from boardgames.ai.requests import A, Request
from boardgames.host.services import Worker


class _Asked(NamedTuple):
    request: Request[Any]
    answered: Callable[[Any], None]
    failed: Callable[[], None]


class RequestQueue:
    """For requests that have one answer. They are answered in the order in which they were asked."""

    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self._waiting: dict[Hashable, _Asked] = {}
        self._open: _Asked | None = None  # The first of those, which the worker has.

    def __contains__(self, key: Hashable) -> bool:
        return key in self._waiting

    def __len__(self) -> int:
        return len(self._waiting)

    def ask(
        self, key: Hashable, request: Request[A], answered: Callable[[A], None], failed: Callable[[], None]
    ) -> None:
        """It replaces any request with the same key."""
        self.cancel(key)
        self._waiting[key] = _Asked(request, answered, failed)
        self._ask_next()

    def cancel(self, key: Hashable) -> None:
        if (asked := self._waiting.pop(key, None)) and asked is self._open:
            self._open = None
            self._worker.cancel()
            self._ask_next()

    def cancel_all(self) -> None:
        for key in reversed(list(self._waiting)):
            self.cancel(key)

    def _ask_next(self) -> None:
        if self._open is None and self._waiting:
            key, asked = next(iter(self._waiting.items()))
            self._open = asked
            answered, failed = (partial(self._end, key, asked, then) for then in asked[1:])
            self._worker.ask(asked.request, answered, failed)

    def _end(self, key: Hashable, asked: _Asked, then: Callable[..., None], *answer: object) -> None:
        if asked is self._open:
            del self._waiting[key]
            self._open = None
            then(*answer)
            self._ask_next()
