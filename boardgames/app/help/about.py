"""About Boardgames, with the licences of everything that it bundles."""

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QLabel, QPlainTextEdit, QWidget

from boardgames import __version__
from boardgames.assets import resource_path
from boardgames.catalogue import GAMES
from boardgames.language import tr
from boardgames.views.common import theme
from boardgames.views.common.layouts import hbox, pack
from boardgames.views.common.widgets import ComboBox, Dialog, button, label


class AboutDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("About Boardgames"))
        self._licences = {path.stem: path for path in sorted(resource_path("licences").glob("*.txt"))}
        self._licences[theme.FAMILY] = resource_path("fonts", "OFL.txt")
        self.parts = ComboBox()
        self.parts.setAccessibleName(tr("Licences"))
        self.parts.addItems(list(self._licences))
        self.licence = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.licence.setFont(theme.font(13))
        self.parts.currentTextChanged.connect(self._show_licence)
        self._show_licence(self.parts.currentText())

        emblem = QLabel()
        emblem.setPixmap(QIcon(str(resource_path("icon", "boardgames.svg"))).pixmap(56))
        self.header.insertWidget(0, emblem)
        self.header.addWidget(button(tr("Close"), self.accept))
        self.body.addWidget(label(tr("Version {number}", number=__version__), "strong"))
        chooser = hbox(label(tr("Licences"), "strong"), (self.parts, 1))
        own = tr("This app is unofficial: its art and its texts are its own.")
        credit = " ".join([*(str(game.credit) for game in GAMES.values()), own])
        pack(self.body, label(credit, wrap=True), chooser, (self.licence, 1))
        self.resize(680, 520)

    def _show_licence(self, part: str) -> None:
        self.licence.setAccessibleName(part)
        self.licence.setPlainText(self._licences[part].read_text(encoding="utf-8", errors="replace"))
