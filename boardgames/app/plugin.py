"""What the window needs from each game."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Protocol

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

if TYPE_CHECKING:
    from collections.abc import Callable

    from PySide6.QtCore import QRectF
    from PySide6.QtGui import QPainter

    from boardgames.app.context import AppContext
    from boardgames.app.new_game.seat_editor import SeatEditor
    from boardgames.host.host import Host
    from boardgames.host.hosted_game import Setup
    from boardgames.host.timeline import Timeline
    from boardgames.models.game_model import GameModel
    from boardgames.views.common.table_view import TableView


class SetupForm(QWidget):
    """A game's part of the New Game dialog. It must fit in 900 by 340."""

    changed = Signal()  # For a choice, other than a seat's, that bears on the score.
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

    def paint_thumbnail(self, painter: QPainter, timeline: Timeline[Any], box: QRectF) -> None:
        """A quick picture of the table for the home screen, about 200 by 112."""

    def move_picture(self, view: Any, move: str, ink: str) -> Callable[[QPainter, QRectF], None] | None:
        """Paints a move that is open, about 50 by 34, where its words don't tell it from others."""

    def shortcuts(self) -> list[tuple[str, str]]:
        """The table's keys, each with what it does."""
