"""The home screen: the games, the unfinished ones, and everything else one click away."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QLabel, QVBoxLayout

from boardgames.app.home.shelf import Shelf
from boardgames.app.home.tile import GameTile
from boardgames.app.new_game.setups import remembered_players_and_options
from boardgames.app.page import Page
from boardgames.app.window.notices import Notice
from boardgames.assets import resource_path
from boardgames.catalogue import GAMES
from boardgames.language import tr
from boardgames.views.common import theme
from boardgames.views.common.art import rendered
from boardgames.views.common.layouts import STRETCH, hbox, pack, vbox
from boardgames.views.common.widgets import button, label

if TYPE_CHECKING:
    from boardgames.app.window.navigator import Navigator

_EMBLEM = QRectF(0, 0, 38, 38)
_LARGEST = QSize(1560, 900)


def _paint_emblem(painter: QPainter) -> None:
    QSvgRenderer(str(resource_path("icon", "boardgames.svg"))).render(painter, _EMBLEM)


class HomePage(Page):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__(navigator)
        self.setAccessibleName(tr("Home"))
        context, dialogs = self.context, navigator.dialogs
        self.tiles = {
            game: GameTile(game, remembered_players_and_options(context, game), context.folders.cache)
            for game in GAMES
        }
        games = hbox(gap=18)
        for game, tile in self.tiles.items():
            tile.play_requested.connect(partial(navigator.quick_play, game))
            tile.setup_requested.connect(partial(dialogs.new_game, game))
            tile.tutorial_requested.connect(partial(navigator.start_tutorial, game))
            games.addWidget(tile, 1)

        self.shelf = Shelf(context.library)
        self.shelf.continue_requested.connect(partial(navigator.with_stored, then=navigator.resume))
        self.shelf.save_requested.connect(
            partial(navigator.with_stored, then=lambda session: dialogs.save_game(session.record))
        )
        self.shelf.delete_requested.connect(self._delete)

        tallies = {
            f"score {key}": button(
                str(game.tallies.title), partial(navigator.keep_score, key), game.tallies.icon
            )
            for key, game in GAMES.items()
            if game.tallies
        }
        linked = {
            tool.key: button(str(tool.link), partial(tool.open, navigator), tool.icon, "quiet")
            for game in GAMES.values()
            for tool in game.tools
            if tool.link
        }
        self.buttons = {
            **tallies,
            **linked,
            "print": button(tr("Print a Sheet"), dialogs.print_pages, "print"),
            "history": button(tr("History"), navigator.show_history, "history"),
            "statistics": button(tr("Statistics"), navigator.show_statistics, "chart"),
            "people": button(tr("stats|People"), navigator.show_people, "people"),
            "open": button(tr("Open…"), dialogs.open_game, "open", "quiet"),
        }
        at_table = self._group(tr("At the real table"), *tallies, "print")
        tools = hbox(
            (at_table, 1), (self._group(tr("Your games"), "history", "statistics", "people"), 1), gap=18
        )

        emblem = QLabel()
        emblem.setPixmap(rendered(_EMBLEM.size(), self.devicePixelRatioF(), _paint_emblem))
        rules = button(tr("Rules"), dialogs.rules, "help", "quiet")
        settings = button(tr("Settings"), dialogs.settings, "settings", "quiet")
        self.buttons["daily"] = button(tr("Today's Challenge"), navigator.show_daily, "calendar")
        links = hbox(self.buttons["open"], *linked.values(), rules, settings, gap=2)
        self._title = label(tr("Boardgames"), "title")
        top = hbox(emblem, self._title, 8, self.buttons["daily"], STRETCH, links, gap=10)

        self._column = QVBoxLayout(self)
        pack(self._column, top, (games, 1), self.shelf, tools, gap=12)
        self.shelf.setVisible(bool(self.shelf.entries))
        last = self.tiles.get(context.settings.get("last_game", ""), next(iter(self.tiles.values())))
        self.setFocusProxy(last.play_button)

    def _delete(self, game_id: str) -> None:
        navigator, library = self.navigator, self.context.library

        def restore() -> None:
            library.restore(game_id)
            navigator.go_home()

        deleted = library.delete(game_id)
        navigator.go_home()
        if deleted:
            navigator.notices.add(
                Notice(tr("The game is deleted."), False, tr("Bring It Back"), restore, passing=True)
            )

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
