"""What the window gives to every page and dialog."""

from dataclasses import dataclass, field

from boardgames.app.bulk_work import BulkWork
from boardgames.app.history_watch import HistoryWatch
from boardgames.household.library import Library
from boardgames.household.migration import migrate
from boardgames.household.people import People
from boardgames.models.pace import Pace
from boardgames.processes.sound import Sound
from boardgames.storage.folders import Folders
from boardgames.storage.settings import Settings


@dataclass(frozen=True)
class AppContext:
    folders: Folders
    settings: Settings
    library: Library
    pace: Pace
    people: People
    sound: Sound
    history: HistoryWatch
    bulk_work: BulkWork = field(default_factory=BulkWork, kw_only=True)

    @classmethod
    def open(cls, folders: Folders) -> "AppContext":
        settings = Settings(folders)
        people, pace = People(settings), Pace(settings.get("speed", "normal"))
        library = Library(folders, people)
        migrate(library, settings)
        return cls(folders, settings, library, pace, people, Sound(settings), HistoryWatch(library))
