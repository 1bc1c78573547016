"""What the window gives to every page and dialog."""

from dataclasses import dataclass, field

from boardgames.app.bulk_work import BulkWork
from boardgames.household.library import Library
from boardgames.household.people import People
from boardgames.models.pace import Pace
from boardgames.processes.sound import Sound
from boardgames.storage.folders import Folders
from boardgames.storage.migrations import migrate
from boardgames.storage.settings import Settings


@dataclass(frozen=True)
class AppContext:
    folders: Folders
    settings: Settings
    library: Library
    pace: Pace
    people: People
    sound: Sound
    bulk_work: BulkWork = field(default_factory=BulkWork, kw_only=True)

    @classmethod
    def open(cls, folders: Folders) -> "AppContext":
        migrate(folders)
        settings = Settings(folders)
        people, pace = People(settings), Pace(settings.get("speed", "normal"))
        return cls(folders, settings, Library(folders, people), pace, people, Sound(settings))
