"""Where everything is kept. A folder is made when something is first written to it."""

import os
from dataclasses import dataclass
from pathlib import Path

import platformdirs


@dataclass(frozen=True)
class Folders:
    root: Path

    @classmethod
    def default(cls) -> "Folders":
        chosen = os.environ.get("BOARDGAMES_HOME")
        return cls(Path(chosen).absolute() if chosen else platformdirs.user_data_path("Boardgames", False))

    @property
    def games(self) -> Path:
        return self.root / "games"

    @property
    def history(self) -> Path:
        return self.root / "history"

    @property
    def reviews(self) -> Path:
        return self.root / "reviews"

    @property
    def deleted(self) -> Path:
        return self.root / "deleted"

    @property
    def damaged(self) -> Path:
        return self.root / "damaged"

    @property
    def sheets(self) -> Path:
        return self.root / "sheets"

    @property
    def early_moves(self) -> Path:
        return self.root / "early-moves"

    @property
    def phones(self) -> Path:
        return self.root / "phones.json"

    @property
    def logs(self) -> Path:
        return self.root / "logs"

    @property
    def locks(self) -> Path:
        return self.root / "locks"

    @property
    def cache(self) -> Path:
        return self.root / "cache"

    @property
    def settings(self) -> Path:
        return self.root / "settings.json"
