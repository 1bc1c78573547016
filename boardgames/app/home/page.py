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
from boardgames.engine.games import GAMES
from boardgames.language import tr
from boardgames.views.common import theme
from boardgames.views.common.layouts import hbox, pack
from boardgames.views.common.widgets import button, label

if TYPE_CHECKING:
    from boardgames.app.window.dialogs import Dialogs
    from boardgames.app.window.navigator import Navigator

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

        self.shelf = Shelf(context.library)
        self.shelf.continue_requested.connect(partial(window.with_stored, then=window.resume))
        self.shelf.save_requested.connect(
            partial(window.with_stored, then=lambda session: dialogs.save_game(session.record))
        )
        self.shelf.delete_requested.connect(window.delete_stored)

        self.buttons = {
            "open": button(tr("Open…"), dialogs.open_game, "open"),
            "print": button(tr("Print a Sheet"), dialogs.print_pages, "print"),
            "dice": button(tr("Table Dice"), window.show_table_dice, "dice"),
            "sheets": button(tr("More Sheets"), dialogs.sheets, "sheet"),
            "history": button(tr("History"), window.show_history, "history"),
            "statistics": button(tr("Statistics"), window.show_statistics, "chart"),
        }
        tools = hbox(gap=10)
        for tool in self.buttons.values():
            tool.setMinimumHeight(44)
            tools.addWidget(tool, 1)

        emblem = QLabel()
        emblem.setPixmap(QIcon(str(resource_path("icon", "boardgames.svg"))).pixmap(38))
        rules = button(tr("Rules"), dialogs.rules, "help", "quiet")
        settings = button(tr("Settings"), dialogs.settings, "settings", "quiet")
        top = hbox(emblem, (label(tr("Boardgames"), "title"), 1), rules, settings, gap=10)

        self._column = QVBoxLayout(self)
        pack(self._column, top, (games, 1), self.shelf, tools, gap=12)
        self.shelf.setVisible(bool(self.shelf.entries))
        last = self.tiles.get(context.settings.get("last_game", ""), next(iter(self.tiles.values())))
        self.setFocusProxy(last.play_button)

    def resizeEvent(self, event: QResizeEvent) -> None:
        side = max(24, (self.width() - _LARGEST.width()) // 2)
        spare = max(0, (self.height() - _LARGEST.height()) // 2)
        self._column.setContentsMargins(side, spare + 12, side, spare + 18)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)  # Or the margins of a large window would keep it from shrinking.

    def paintEvent(self, event: QPaintEvent) -> None:
        glow = QLinearGradient(0, 0, 0, self.height() * 0.7)
        glow.setColorAt(0, QColor("#22304c"))
        glow.setColorAt(1, QColor(theme.NIGHT))
        with QPainter(self) as painter:
            painter.fillRect(QRectF(self.rect()), glow)
