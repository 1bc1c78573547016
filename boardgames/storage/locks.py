"""Locks between running copies. The system lifts them when a copy ends, however it ends."""

import errno
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

if sys.platform == "win32":
    import msvcrt

    def _lock(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)

else:
    import fcntl

    def _lock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)


class Lock:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._descriptor: int | None = None

    def acquire(self) -> bool:
        """False if another copy holds it. Raises OSError if the lock's file can't be made."""
        if self._descriptor is not None and not self._is_in_place(self._descriptor):
            os.close(self._descriptor)  # Somebody has deleted the folder, and the lock with it.
            self._descriptor = None
        while self._descriptor is None:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            descriptor = os.open(self._path, os.O_RDWR | os.O_CREAT, 0o666)
            try:
                _lock(descriptor)
            except OSError as error:
                # Any other error means a network drive without locks, which mustn't stop all saving.
                if error.errno in (errno.EAGAIN, errno.EACCES):
                    os.close(descriptor)
                    return False
            # The last holder may have removed the file between our opening and locking it.
            if self._is_in_place(descriptor):
                self._descriptor = descriptor
            else:
                os.close(descriptor)
        return True

    def _is_in_place(self, descriptor: int) -> bool:
        try:
            return os.path.samestat(os.fstat(descriptor), self._path.stat())
        except FileNotFoundError:
            return False

    def release(self) -> None:
        if self._descriptor is None:
            return
        # Windows can't remove an open file, and elsewhere only the holder safely can.
        if sys.platform == "win32":
            os.close(self._descriptor)
        with suppress(OSError):
            self._path.unlink()
        if sys.platform != "win32":
            os.close(self._descriptor)
        self._descriptor = None


@contextmanager
def briefly_locked(path: Path, patience: float = 2.0) -> Iterator[bool]:
    """Waits for the lock, but gives False rather than hang on a copy that is frozen."""
    lock, deadline, ours = Lock(path), time.monotonic() + patience, False
    with suppress(OSError):
        while not (ours := lock.acquire()) and time.monotonic() < deadline:
            time.sleep(0.005)
    try:
        yield ours
    finally:
        lock.release()
