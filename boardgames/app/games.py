"""What the window needs from each game. A game is imported only when it is needed."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Protocol

from PySide6.QtWidgets import QWidget

if TYPE_CHECKING:
    from collections.abc import Callable

    from PySide6.QtCore import QRectF
    from PySide6.QtGui import QPainter

    from boardgames.app.context import AppContext
    from boardgames.app.new_game.seat_editor import SeatEditor
    from boardgames.app.real_table.page import ScorePage
    from boardgames.engine.session import Session
    from boardgames.host.host import Host
    from boardgames.host.hosted_game import Setup
    from boardgames.host.timeline import Timeline
    from boardgames.models.game_model import GameModel
    from boardgames.views.common.table_view import TableView


class SetupForm(QWidget):
    """A game's part of the New Game dialog. It must fit in 900 by 400."""

    seats: list[SeatEditor]  # The first of them are the setup's players.

    def setup(self) -> Setup:
        raise NotImplementedError

    def starting(self) -> None:
        """A game is about to start with this setup."""


class GamePlugin(Protocol):
    def new_form(self, context: AppContext, setup: Setup) -> SetupForm: ...

    def new_model(self, context: AppContext, host: Host) -> GameModel[Any]: ...

    def new_table(self, model: Any) -> TableView[Any]:
        """For a model from `new_model`. Called after any `show_position`, and before the host starts."""

    def new_score_page(self, context: AppContext, session: Session[Any]) -> ScorePage:
        """For a tally, or a finished game from the screen."""

    def paint_thumbnail(self, painter: QPainter, timeline: Timeline[Any], box: QRectF) -> None:
        """A quick picture of the table for the home screen, about 200 by 112."""

    def shortcuts(self) -> list[tuple[str, str]]:
        """The table's keys, each with what it does."""


def _lost_cities() -> GamePlugin:
    from boardgames.games.lost_cities.app import plugin

    return plugin


def _pletrix() -> GamePlugin:
    from boardgames.games.pletrix.app import plugin

    return plugin


PLUGINS: dict[str, Callable[[], GamePlugin]] = {"lost-cities": _lost_cities, "pletrix": _pletrix}


def plugin(game: str) -> GamePlugin:
    return PLUGINS[game]()


def cover(game: str) -> str:
    """The home screen's picture, under resources/art."""
    return f"{game.replace('-', '_')}/cover.svg"
