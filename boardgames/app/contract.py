"""What the window gives to pages and dialogs, and what it needs from each game."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Protocol

from PySide6.QtWidgets import QWidget

from boardgames.models.pace import Pace
from boardgames.storage.library import Library
from boardgames.storage.settings import Settings

if TYPE_CHECKING:
    from collections.abc import Mapping

    from PySide6.QtCore import QRectF
    from PySide6.QtGui import QPainter

    from boardgames.engine.record import Player, Record
    from boardgames.engine.session import Session
    from boardgames.models.game_model import GameModel
    from boardgames.models.thinker import Thinker
    from boardgames.models.tutorial import Tutorial
    from boardgames.storage.folders import Folders
    from boardgames.views.common.table_view import TableView


@dataclass(frozen=True)
class AppContext:
    folders: Folders
    settings: Settings
    library: Library
    pace: Pace

    @classmethod
    def open(cls, folders: Folders) -> AppContext:
        settings = Settings(folders)
        return cls(folders, settings, Library(folders), Pace(settings.get("speed", "normal")))


@dataclass(frozen=True)
class Setup:
    """The choices of New Game, which are remembered as JSON. The window adds the code and people's ids."""

    players: tuple[Player, ...]
    options: Mapping[str, Any] = field(default_factory=dict)


class SetupForm(QWidget):
    """A game's part of the New Game dialog. It must fit in 900 by 400."""

    def setup(self) -> Setup:
        raise NotImplementedError


class GamePlugin(Protocol):
    """The module `boardgames.app.<game>.plugin`. The home screen uses `resources/art/<game>/cover.svg`."""

    def default_setup(self) -> Setup:
        """For the very first game: one person against a gentle computer."""

    def new_form(self, context: AppContext, setup: Setup) -> SetupForm: ...

    def new_record(self, setup: Setup) -> Record:
        """Draws any lots. For a damaged setup, it may raise a GameError or leave that to Session."""

    def rematch(self, session: Session[Any], same_deal: bool) -> Record:
        """A record without moves or an id, and without a code unless `same_deal`."""

    def new_model(self, session: Session[Any], thinker: Thinker, pace: Pace) -> GameModel[Any]: ...

    def new_table(self, context: AppContext, model: Any) -> TableView:
        """Called after any `model.tutorial` or `model.show_position`, and before `model.start`."""

    def paint_thumbnail(self, painter: QPainter, session: Session[Any], box: QRectF) -> None:
        """A quick picture of the table for the home screen, about 200 by 112, with nothing hidden in it."""

    def progress(self, session: Session[Any]) -> str:
        """Where an unfinished game stands, such as "Round 2 of 3"."""

    def tutorial(self) -> Tutorial: ...

    def shortcuts(self) -> list[tuple[str, str]]:
        """The table's keys, each with what it does."""
