"""The home screen: both games, the unfinished ones, and everything else one click away."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QIcon, QLinearGradient, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QLabel, QVBoxLayout

from boardgames.app.home.shelf import Shelf
from boardgames.app.home.tile import GameTile
from boardgames.app.new_game.setups import remembered_players_and_options
from boardgames.app.page import Page
from boardgames.assets import resource_path
from boardgames.catalogue import GAMES
from boardgames.language import tr
from boardgames.views.common import theme
from boardgames.views.common.layouts import STRETCH, hbox, pack, vbox
from boardgames.views.common.widgets import button, label

if TYPE_CHECKING:
    from boardgames.app.window.dialogs import Dialogs
    from boardgames.app.window.navigator import Navigator

_OLD_NIGHT = "table_dice"  # A setting of the first release.
_LARGEST = QSize(1560, 900)


class HomePage(Page):
    def __init__(self, window: Navigator, dialogs: Dialogs) -> None:
        super().__init__()
        self.setAccessibleName(tr("Home"))
        context = window.context
        self.tiles = {
            game: GameTile(game, remembered_players_and_options(context, game), context.folders.cache)
            for game in GAMES
        }
        games = hbox(gap=18)
        for game, tile in self.tiles.items():
            tile.play_requested.connect(partial(window.quick_play, game))
            tile.setup_requested.connect(partial(dialogs.new_game, game))
            tile.tutorial_requested.connect(partial(window.start_tutorial, game))
            games.addWidget(tile, 1)

        if context.settings.get(_OLD_NIGHT, {}):
            from boardgames.games.pletrix.app.table_dice.old_night import take_in_old_night

            take_in_old_night(context, _OLD_NIGHT)
        self.shelf = Shelf(context.library)
        self.shelf.continue_requested.connect(partial(window.with_stored, then=window.resume))
        self.shelf.save_requested.connect(
            partial(window.with_stored, then=lambda session: dialogs.save_game(session.record))
        )
        self.shelf.delete_requested.connect(window.delete_stored)

        self.buttons = {
            "score": button(tr("Keep Score"), partial(window.keep_score, "lost-cities"), "pencil"),
            "dice": button(tr("Table Dice"), partial(window.keep_score, "pletrix"), "dice"),
            "print": button(tr("Print a Sheet"), dialogs.print_pages, "print"),
            "history": button(tr("History"), window.show_history, "history"),
            "statistics": button(tr("Statistics"), window.show_statistics, "chart"),
            "people": button(tr("stats|People"), window.show_people, "people"),
            "open": button(tr("Open…"), dialogs.open_game, "open", "quiet"),
            "sheets": button(tr("More Sheets"), dialogs.sheets, "sheet", "quiet"),
        }
        at_table = self._group(tr("At the real table"), "score", "dice", "print")
        tools = hbox(
            (at_table, 1), (self._group(tr("Your games"), "history", "statistics", "people"), 1), gap=18
        )

        emblem = QLabel()
        emblem.setPixmap(QIcon(str(resource_path("icon", "boardgames.svg"))).pixmap(38))
        rules = button(tr("Rules"), dialogs.rules, "help", "quiet")
        settings = button(tr("Settings"), dialogs.settings, "settings", "quiet")
        self.buttons["daily"] = button(tr("Today's Challenge"), window.show_daily, "calendar")
        links = hbox(self.buttons["open"], self.buttons["sheets"], rules, settings, gap=2)
        self._title = label(tr("Boardgames"), "title")
        top = hbox(emblem, self._title, 8, self.buttons["daily"], STRETCH, links, gap=10)

        self._column = QVBoxLayout(self)
        pack(self._column, top, (games, 1), self.shelf, tools, gap=12)
        self.shelf.setVisible(bool(self.shelf.entries))
        last = self.tiles.get(context.settings.get("last_game", ""), next(iter(self.tiles.values())))
        self.setFocusProxy(last.play_button)

    def _group(self, heading: str, *names: str) -> QVBoxLayout:
        for name in names:
            self.buttons[name].setMinimumHeight(44)
        return vbox(
            label(heading, "strong"), hbox(*((self.buttons[name], 1) for name in names), gap=8), gap=6
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        side = max(24, (self.width() - _LARGEST.width()) // 2)
        spare = max(0, (self.height() - _LARGEST.height()) // 2)
        above, gap, below = (6, 4, 10) if self.height() < 480 else (12, 12, 18)
        self._column.setContentsMargins(side, spare + above, side, spare + below)
        self._column.setSpacing(gap)
        self._title.setVisible(self.width() >= 960)  # The title bar has it too.

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)  # Or the margins of a large window would keep it from shrinking.

    def paintEvent(self, event: QPaintEvent) -> None:
        glow = QLinearGradient(0, 0, 0, self.height() * 0.7)
        glow.setColorAt(0, QColor("#22304c"))
        glow.setColorAt(1, QColor(theme.NIGHT))
        with QPainter(self) as painter:
            painter.fillRect(QRectF(self.rect()), glow)
