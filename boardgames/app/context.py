"""What the window gives to every page and dialog."""

import time
from dataclasses import dataclass, field

from boardgames.app.bulk_work import BulkWork
from boardgames.app.history_watch import HistoryWatch
from boardgames.engine.record import Player
from boardgames.household.library import Library
from boardgames.household.migration import migrate
from boardgames.household.people import GUEST, People, person_of
from boardgames.models.pace import Pace
from boardgames.processes.sound import Sound
from boardgames.storage.folders import Folders
from boardgames.storage.settings import Settings

_PLAYING = "playing"  # In the settings: the id of whoever is at this computer.
_CHOSEN = "playing_chosen"  # The name by which they were chosen, and when.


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

    @property
    def has_asked_who_plays(self) -> bool:
        return bool(self.settings.get(_PLAYING, ""))

    def playing(self) -> Player:
        """Who is at the computer, under the name that they have now. A guest, if nobody has said."""
        person = self.settings.get(_PLAYING, "")
        match self.settings.get(_CHOSEN, list[object]()):
            case [str(name), float(at)] if self.people.had_lost_name(person, name, at):
                self.set_playing(name)
                person = self.settings.get(_PLAYING, "")
        return self.people.with_id(person) or Player("Player 1", id=GUEST)

    def set_playing(self, name: str) -> None:
        """An empty name is a guest."""
        self.settings.set(_PLAYING, person_of(self.people.player(name)) or GUEST)
        self.settings.set(_CHOSEN, [name, time.time()])
