"""What the window gives to every page and dialog."""

from dataclasses import dataclass, field

from boardgames.models.chores import Chores
from boardgames.models.pace import Pace
from boardgames.storage.folders import Folders
from boardgames.storage.library import Library
from boardgames.storage.people import People
from boardgames.storage.settings import Settings


@dataclass(frozen=True)
class AppContext:
    folders: Folders
    settings: Settings
    library: Library
    pace: Pace
    people: People
    chores: Chores = field(default_factory=Chores, kw_only=True)

    @classmethod
    def open(cls, folders: Folders) -> "AppContext":
        settings = Settings(folders)
        people = People(settings)
        return cls(folders, settings, Library(folders, people), Pace(settings.get("speed", "normal")), people)
