import errno
import os

import pytest

from boardgames.household.library import Library
from boardgames.storage.folders import Folders


@pytest.fixture
def folders(tmp_path):
    return Folders(tmp_path / "김 민아" / "내 게임")


@pytest.fixture
def start(folders):
    """Starts another running copy on the same folders."""
    copies = []

    def start():
        copies.append(Library(folders))
        return copies[-1]

    yield start
    for library in copies:
        for handle in library._handles:
            handle.lock.release()


@pytest.fixture
def library(start):
    return start()


class Disk:
    """Fails where a full disk does: when the data is flushed."""

    def __init__(self, monkeypatch):
        self.error = None
        monkeypatch.setattr(os, "fsync", self._fsync)

    def fill(self):
        self.error = errno.ENOSPC

    def _fsync(self, descriptor):
        if self.error:
            raise OSError(self.error, os.strerror(self.error))


@pytest.fixture
def disk(monkeypatch):
    return Disk(monkeypatch)
