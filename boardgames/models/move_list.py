"""The moves of a game as an item model."""

from typing import Any

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from boardgames.models.game_model import GameModel

Index = QModelIndex | QPersistentModelIndex


class MoveListModel(QAbstractListModel):
    """Each row is worded when it is read, so it holds only what the present viewer may know."""

    def __init__(self, model: GameModel[Any], parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._model = model
        self._rows = model.moves_made
        model.changed.connect(self._follow)

    def rowCount(self, parent: Index | None = None) -> int:
        return 0 if parent is not None and parent.isValid() else self._rows

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        spoken = role == Qt.ItemDataRole.AccessibleTextRole
        if (spoken or role == Qt.ItemDataRole.DisplayRole) and 0 <= index.row() < self._model.moves_made:
            return self._model.describe(index.row(), spoken)
        return None

    def _follow(self) -> None:
        rows = self._model.moves_made
        if rows > self._rows:
            self.beginInsertRows(QModelIndex(), self._rows, rows - 1)
            self._rows = rows
            self.endInsertRows()
        elif rows < self._rows:
            self.beginRemoveRows(QModelIndex(), rows, self._rows - 1)
            self._rows = rows
            self.endRemoveRows()
        if rows:
            self.dataChanged.emit(self.index(0), self.index(rows - 1))
