"""Where everything is kept. A folder is made when something is first written to it."""

import os
from pathlib import Path

import platformdirs


class Folders:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.games = root / "games"
        self.history = root / "history"
        self.reviews = root / "reviews"
        self.deleted = root / "deleted"
        self.damaged = root / "damaged"
        self.originals = root / "originals"  # Files as they were before a migration converted them.
        self.sheets = root / "sheets"
        self.drafts = root / "drafts"
        self.daily = root / "daily"
        self.early_moves = root / "early-moves"
        self.phones = root / "phones.json"
        self.logs = root / "logs"
        self.locks = root / "locks"
        self.cache = root / "cache"
        self.settings = root / "settings.json"
        self.version = root / "version"

    @classmethod
    def default(cls) -> "Folders":
        chosen = os.environ.get("BOARDGAMES_HOME")
        return cls(Path(chosen).absolute() if chosen else platformdirs.user_data_path("Boardgames", False))
