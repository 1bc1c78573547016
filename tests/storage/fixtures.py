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
    return lambda: Library(Folders(folders.root))


@pytest.fixture
def library(folders):
    return Library(folders)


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
