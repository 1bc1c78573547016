"""The names in one folder. They are read again only when the folder has changed."""

import os
import time
from bisect import bisect_left
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

# A folder's time moves in steps, so a change just after a look at it may leave the time as it was.
_STEP_NS, _COARSE_STEP_NS = 30_000_000, 2_000_000_000
_MANY = 500  # A longer listing is read again once that step has passed, and not at every look until then.


class Listing:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.unsaved: set[str] = set()  # Listed, though they are only in memory.
        self._names: list[str] = []
        self._revision = 0
        self._time: int | None = -1
        self._may_lag = False

    def names(self) -> list[str]:
        """Sorted. Copy it before changing the folder."""
        self.revision()
        return self._names

    def starting(self, prefix: str) -> list[str]:
        names = self.names()
        return names[bisect_left(names, prefix) : bisect_left(names, prefix + "\U0010ffff")]

    def revision(self) -> int:
        """Rises whenever the names change."""
        now = self._folder_time()
        is_recent = _is_recent(now)
        if now != self._time or (self._may_lag and not (is_recent and len(self._names) > _MANY)):
            self._time, self._may_lag = now, is_recent
            try:
                found = os.listdir(self.folder)  # noqa: PTH208 (thousands of Path objects are slow)
            except OSError:
                found = []
            found = sorted(self.unsaved.union(found) if self.unsaved else found)
            if found != self._names:
                self._names = found
                self._revision += 1
        return self._revision

    def forget(self) -> None:
        """Has the names read again at the next look."""
        self._time = -1

    @contextmanager
    def changing(self, name: str, present: bool) -> Iterator[None]:
        """Around a change of our own, which then costs no new reading."""
        was_current = self._time == self._folder_time()
        yield
        place = bisect_left(self._names, name)
        self._names[place : place + (self._names[place : place + 1] == [name])] = [name] * present
        self._revision += 1
        if was_current:
            self._time, self._may_lag = self._folder_time(), True

    def _folder_time(self) -> int | None:
        try:
            return self.folder.stat().st_mtime_ns
        except OSError:
            return None


def _is_recent(moment: int | None) -> bool:
    if moment is None:
        return False
    return abs(time.time_ns() - moment) < (_STEP_NS if moment % 10**9 else _COARSE_STEP_NS)
