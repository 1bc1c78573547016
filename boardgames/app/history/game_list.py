"""The list of games, which keeps its place when its contents change."""

from PySide6.QtCore import QItemSelection, QItemSelectionModel, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QShowEvent
from PySide6.QtWidgets import QListView

from boardgames.app.history.model import HistoryModel
from boardgames.app.history.row import RowPainter
from boardgames.storage.entry import Entry
from boardgames.views.common.input_guard import GuardedList


class GameList(GuardedList, QListView):
    opened = Signal()  # By Enter or a double click. Qt's `activated` is a single click on some desktops.
    chosen_changed = Signal()

    def __init__(self) -> None:
        super().__init__(uniformItemSizes=True)
        self.setSelectionMode(QListView.SelectionMode.ExtendedSelection)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.games = HistoryModel()
        self.setModel(self.games)
        self.setItemDelegate(RowPainter(self.games))
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMouseTracking(True)
        # The focus is drawn on the row.
        self.setStyleSheet("QListView { border: none; border-radius: 14px; padding: 6px 2px; }")
        self.selectionModel().selectionChanged.connect(self.chosen_changed)

    def chosen(self) -> list[Entry]:
        selection = self.selectionModel().selection()
        spans = (selection.at(index) for index in range(selection.count()))
        rows = {row for span in spans for row in range(span.top(), span.bottom() + 1)}
        return [self.games.entries[row] for row in sorted(rows)]

    def show_games(self, entries: list[Entry], choose: set[str] | None = None) -> None:
        """Chooses these ids, or what was chosen before, or else the game that has taken its place."""
        wanted = {entry.id for entry in self.chosen()} if choose is None else choose
        place = max(0, self.currentIndex().row()) if choose is None else 0
        self.games.show(entries)
        rows = [row for row, entry in enumerate(entries) if entry.id in wanted]
        if entries:
            self._choose(rows or [min(place, len(entries) - 1)])
        self.chosen_changed.emit()

    def _choose(self, rows: list[int]) -> None:
        chosen, selection = set(rows), QItemSelection()
        firsts, lasts = ([row for row in rows if row + step not in chosen] for step in (-1, 1))
        for first, last in zip(firsts, lasts, strict=True):
            selection.select(self.games.index(first), self.games.index(last))
        self.setCurrentIndex(self.games.index(rows[0]))
        self.selectionModel().select(selection, QItemSelectionModel.SelectionFlag.ClearAndSelect)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.scrollTo(self.currentIndex(), QListView.ScrollHint.PositionAtCenter)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.opened.emit()
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace, Qt.Key.Key_Escape):
            event.ignore()
        else:
            super().keyPressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self.indexAt(event.position().toPoint()).isValid():
            self.opened.emit()
