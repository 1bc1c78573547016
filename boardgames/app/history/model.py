"""The stored games as a list model, with the page's filters."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QStringListModel, Qt

from boardgames.app.history import wording
from boardgames.engine.record import Player
from boardgames.host.names import seat_titles
from boardgames.household.statistics import is_of_kind
from boardgames.storage.entry import Entry
from boardgames.views.common.widgets import plain_tip

AnyIndex = QModelIndex | QPersistentModelIndex


@dataclass(frozen=True)
class Filter:
    game: str | None = None
    category: str | None = None
    search: str = ""  # Words, each of which must be in a player's name or level.

    def apply(self, entries: Sequence[Entry]) -> list[Entry]:
        if self == Filter():
            return list(entries)
        words = _searchable(self.search).split()

        @cache
        def found_in(players: tuple[Player, ...], game: str) -> bool:
            names = [*seat_titles(players, game), *(player.name for player in players)]
            return all(word in _searchable(" ".join(names)) for word in words)

        return [
            entry
            for entry in entries
            if self.game in (None, entry.game)
            and (self.category is None or is_of_kind(entry, self.category))
            and (not words or found_in(entry.players, entry.game))
        ]


def _searchable(text: str) -> str:
    # Taken apart, a Hangul syllable that is still being typed matches the whole one, and e matches é.
    return unicodedata.normalize("NFKD", text).casefold()


class HistoryModel(QStringListModel):
    """Qt counts the rows by itself. A view asks once for each, which would be slow in Python."""

    def __init__(self) -> None:
        super().__init__()
        self.entries: list[Entry] = []

    def show(self, entries: list[Entry]) -> None:
        self.entries = entries
        self.setStringList([""] * len(entries))

    def data(self, index: AnyIndex, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if not 0 <= index.row() < len(self.entries):
            return None
        entry = self.entries[index.row()]
        if role == Qt.ItemDataRole.DisplayRole:  # Typing a name in the list jumps to it.
            return ", ".join(wording.side_names(entry))
        if role == Qt.ItemDataRole.AccessibleTextRole:
            return wording.description(entry).replace("\n", ". ")
        return plain_tip(wording.description(entry)) if role == Qt.ItemDataRole.ToolTipRole else None
