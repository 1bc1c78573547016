"""The home screen: each game with its ways in, the unfinished games, and who is playing."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, QSize, QTimer
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QLabel, QVBoxLayout

from boardgames.app.home.shelf import Shelf
from boardgames.app.home.tile import GameTile
from boardgames.app.new_game.setups import remembered_players_and_options
from boardgames.app.page import Page
from boardgames.app.people.who_plays import WhoPlays
from boardgames.app.window.dialogs import show_dialog
from boardgames.app.window.notices import Notice
from boardgames.assets import resource_path
from boardgames.catalogue import GAMES
from boardgames.language import tr
from boardgames.views.common import theme
from boardgames.views.common.art import rendered
from boardgames.views.common.layouts import STRETCH, hbox, pack
from boardgames.views.common.widgets import GuardedDialog, button, label

if TYPE_CHECKING:
    from boardgames.app.window.navigator import Navigator

_EMBLEM = QRectF(0, 0, 38, 38)
_LARGEST = QSize(1560, 860)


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
            tile.learn_requested.connect(partial(navigator.show_learn, game))
            tile.daily_requested.connect(partial(navigator.show_daily, None, game))
            tile.real_table_requested.connect(partial(self._show_real_table, game))
            games.addWidget(tile, 1)

        self.shelf = Shelf(context.library)
        self.shelf.continue_requested.connect(partial(navigator.with_stored, then=navigator.resume))
        self.shelf.save_requested.connect(
            partial(navigator.with_stored, then=lambda session: dialogs.save_game(session.record))
        )
        self.shelf.delete_requested.connect(self._delete)

        self.who_plays = WhoPlays(context, navigator.show_people)
        self.who_plays.changed.connect(navigator.pages.reload)
        self.buttons = {
            "history": button(tr("History"), navigator.show_history, "history", "quiet"),
            "statistics": button(tr("Statistics"), navigator.show_statistics, "chart", "quiet"),
            "rules": button(tr("Rules"), dialogs.rules, "help", "quiet"),
            "settings": button(tr("Settings"), dialogs.settings, "settings", "quiet"),
        }
        emblem = QLabel()
        emblem.setPixmap(rendered(_EMBLEM.size(), self.devicePixelRatioF(), _paint_emblem))
        self._title = label(tr("Boardgames"), "title")
        top = hbox(
            emblem, self._title, 8, self.who_plays, STRETCH, hbox(*self.buttons.values(), gap=2), gap=10
        )

        self._column = QVBoxLayout(self)
        pack(self._column, top, (games, 1), self.shelf, gap=12)
        self._has_painted = False
        self.shelf.setVisible(bool(self.shelf.entries))
        last = self.tiles.get(context.settings.get("last_game", ""), next(iter(self.tiles.values())))
        self.setFocusProxy(last.play_button)

    def follow_date(self) -> None:
        self._show_waiting()

    def _show_waiting(self) -> None:
        from boardgames.app.home.challenge_line import challenge_line
        from boardgames.household.learning import puzzles_due

        today = self.navigator.date.today()
        self.who_plays.refresh()
        for game, tile in self.tiles.items():
            due = puzzles_due(self.context.library, self.context.playing(), game, today)
            tile.show_waiting(due, challenge_line(self.context, game, today))

    def _settle(self) -> None:
        self.context.history.ready.connect(self._follow_history)
        self._follow_history()

    def _follow_history(self) -> None:
        if not self.isVisible():
            return
        self._show_waiting()
        # Some people are known only from their games, so the question waits for those.
        may_ask = not self.context.has_asked_who_plays and self.context.history.whole()
        if may_ask and not self.window().findChildren(GuardedDialog):
            self.who_plays.ask()

    def _show_real_table(self, game: str) -> None:
        from boardgames.app.home.real_table import RealTableDialog

        show_dialog(RealTableDialog(self.navigator, game))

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
        if not self._has_painted:
            self._has_painted = True
            QTimer.singleShot(10, self, self._settle)
        glow = QLinearGradient(0, 0, 0, self.height() * 0.7)
        glow.setColorAt(0, QColor("#22304c"))
        glow.setColorAt(1, QColor(theme.NIGHT))
        with QPainter(self) as painter:
            painter.fillRect(QRectF(self.rect()), glow)
