"""The rules of the games, from resources/help."""

import re

from PySide6.QtCore import Qt, QTimer, QUrl
from PySide6.QtGui import QTextDocument
from PySide6.QtWidgets import QListWidget, QTextBrowser, QWidget

from boardgames.app.context import AppContext
from boardgames.app.help.strategy import strategy_part, strategy_pictures
from boardgames.assets import resource_path
from boardgames.catalogue import GAMES, title
from boardgames.engine.record import Record
from boardgames.language import current_language, tr
from boardgames.views.common import theme
from boardgames.views.common.art import rendered
from boardgames.views.common.layouts import hbox, pack
from boardgames.views.common.widgets import Dialog, Segments, button

_STYLE = f"""
h2 {{ font-size: large; color: {theme.GOLD}; margin-top: 26px; margin-bottom: 6px; }}
p, li {{ line-height: 128%; margin-top: 5px; margin-bottom: 5px; }}
p.picture {{ line-height: 100%; margin-top: 8px; margin-bottom: 8px; }}
p.ruling {{ color: {theme.MUTED}; margin-left: 20px; }}
em {{ color: {theme.FOCUS}; font-style: normal; font-weight: bold; }}
td {{ padding: 4px 12px 4px 0; vertical-align: middle; }}
"""


def help_page(topic: str) -> str:
    return resource_path("help", f"{topic}.{current_language()}.html").read_text(encoding="utf-8")


class HelpDialog(Dialog):
    def __init__(
        self, context: AppContext, parent: QWidget, topic: str | None, played: Record | None = None
    ) -> None:
        """A topic such as "paper#editor" opens at the heading with that id."""
        super().__init__(parent, tr("Help"))
        topic, _, part = (topic or "").partition("#")
        self._options = {played.game: played.options} if played else {}
        self._games = {key: game.help for key, game in GAMES.items() if game.help}
        topics = {game: title(game) for game in self._games} | {"paper": tr("Playing on Paper")}
        self.topics = Segments(tr("Help"), topics, topic or None)
        pack(self.header, self.topics, 16, button(tr("Close"), self.accept))
        self.contents = QListWidget()
        self.contents.setWordWrap(True)
        self.contents.setAccessibleName(tr("Contents"))
        self.contents.setMaximumWidth(210)
        self.contents.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.text = QTextBrowser(openLinks=False)
        self.text.setAccessibleName(tr("Help"))
        self.text.setFont(theme.font(16))
        self.text.setMinimumWidth(670)
        self.text.document().setDocumentMargin(20)
        self.text.document().setDefaultStyleSheet(_STYLE)
        columns = hbox((self.contents, 1), (self.text, 3), gap=12)
        self.body.addLayout(columns, 1)
        self.topics.changed.connect(self._show_topic)
        self.contents.currentRowChanged.connect(self._go_to)
        self.contents.itemClicked.connect(self._go_to)
        self.resize(980, 800)
        self._show_topic()
        if part:  # Only a page that is laid out can be scrolled.
            QTimer.singleShot(0, self, lambda: self.text.scrollToAnchor(part))
        self.text.setFocus()

    def _show_topic(self) -> None:
        topic = str(self.topics.value())
        page = help_page(topic)
        self.text.clear()
        pictures = {}
        if topic in self._games and (picture := self._games[topic].picture):
            names = set(re.findall(r'src="([^"]+)"', page))
            pictures = {name: picture(name, self._options.get(topic, {})) for name in names}
        if topic in self._games and (course := GAMES[topic].course):
            page += strategy_part(course())
            pictures |= strategy_pictures(topic, course())
        for name, (size, paint) in pictures.items():
            image = rendered(size, self.devicePixelRatioF(), paint)
            self.text.document().addResource(QTextDocument.ResourceType.ImageResource, QUrl(name), image)
        headings = re.findall("<h2[^>]*>(.*?)</h2>", page)
        for number, heading in enumerate(headings):
            page = page.replace(f">{heading}</h2>", f'><a name="part{number}"></a>{heading}</h2>')
        self.text.setHtml(page)
        self.contents.clear()
        self.contents.addItems(headings)

    def _go_to(self) -> None:
        self.text.scrollToAnchor(f"part{self.contents.currentRow()}")
