"""Where everything is kept. A folder is made when something is first written to it."""

from __future__ import annotations

import os
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import platformdirs

from boardgames.storage.record_files import RecordFiles

if TYPE_CHECKING:
    from boardgames.storage.changes import Changes


class Folders:
    """A running copy has one. So all its parts see the same records, even those that wait to be written."""

    def __init__(self, root: Path) -> None:
        self.root = root
        # Records.
        self.games = root / "games"
        self.history = root / "history"
        self.deleted = root / "deleted"
        self.change_files = root / "changes"
        # What can be worked out again.
        self.reviews = root / "reviews"
        self.daily = root / "daily"
        self.cache = root / "cache"
        # This computer's own.
        self.backups = root / "backups"
        self.damaged = root / "damaged"
        self.originals = root / "originals"  # Files as they were before they were converted to UTF-8.
        self.early_moves = root / "early-moves"
        self.phones = root / "phones.json"
        self.ended_links = root / "ended-links"
        self.identity = root / "identity"
        self.logs = root / "logs"
        self.locks = root / "locks"
        self.settings = root / "settings.json"

        self.files = RecordFiles()

    @cached_property
    def changes(self) -> Changes:
        from boardgames.storage.changes import Changes

        return Changes(self)

    @classmethod
    def default(cls) -> Folders:
        chosen = os.environ.get("BOARDGAMES_HOME")
        return cls(Path(chosen).absolute() if chosen else platformdirs.user_data_path("Boardgames", False))
