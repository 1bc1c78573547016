"""The page of keyboard shortcuts."""

from collections.abc import Iterable

from PySide6.QtGui import QAction, QColor, QKeySequence
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem, QWidget

from boardgames.catalogue import GAMES, title
from boardgames.language import tr
from boardgames.views.common import theme
from boardgames.views.common.layouts import pack
from boardgames.views.common.widgets import Dialog, Segments, button


class ShortcutsDialog(Dialog):
    def __init__(self, parent: QWidget, actions: Iterable[QAction], game: str | None) -> None:
        super().__init__(parent, tr("Keyboard Shortcuts"))
        self._everywhere = [
            (tr("Tab, Shift+Tab"), tr("Go to the next or the previous button")),
            *(
                (action.shortcut().toString(QKeySequence.SequenceFormat.NativeText), action.iconText())
                for action in actions
                if not action.shortcut().isEmpty()
            ),
            (tr("Left, Right, Home, End"), tr("Step through a game in review")),
        ]
        self.topics = Segments(
            tr("Keyboard Shortcuts"), {None: tr("Everywhere")} | {g: title(g) for g in GAMES}, game
        )
        self.keys = QTreeWidget(columnCount=2)
        self.keys.setHeaderHidden(True)
        self.keys.setRootIsDecorated(False)
        self.keys.setWordWrap(True)
        self.keys.setAccessibleName(tr("Keyboard Shortcuts"))
        self.keys.header().setSectionResizeMode(0, QHeaderView.ResizeMode.ResizeToContents)
        self.topics.changed.connect(self._fill)
        self._fill()

        self.header.addWidget(button(tr("Close"), self.accept))
        pack(self.body, self.topics, (self.keys, 1))
        self.resize(760, 540)

    def _fill(self) -> None:
        game = self.topics.value()
        self.keys.clear()
        for keys, meaning in GAMES[str(game)].plugin().shortcuts() if game else self._everywhere:
            row = QTreeWidgetItem(self.keys, [keys, meaning])
            row.setForeground(0, QColor(theme.GOLD))
            row.setFont(0, theme.font(15, bold=True))
