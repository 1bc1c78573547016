"""The `GamePlugin` of Lost Cities. The table and the form are imported only when they are shown."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from boardgames.app.context import AppContext
from boardgames.app.plugin import SetupForm
from boardgames.games.lost_cities.engine.view import SeatView
from boardgames.games.lost_cities.models.model import CitiesModel, right_side
from boardgames.games.lost_cities.views import thumbnail
from boardgames.host.host import Host
from boardgames.host.hosted_game import Setup
from boardgames.host.timeline import Timeline
from boardgames.views.common.table_view import TableView


def new_form(context: AppContext, setup: Setup) -> SetupForm:
    from boardgames.app.new_game.setups import latest_companion
    from boardgames.games.lost_cities.app.form import CitiesForm

    return CitiesForm(setup, context.people.names(), partial(latest_companion, context))


def new_model(context: AppContext, host: Host) -> CitiesModel:
    return CitiesModel(host, context.pace)


def new_table(model: CitiesModel) -> TableView[CitiesModel]:
    from boardgames.games.lost_cities.views.table import CitiesTable

    return CitiesTable(model)


def paint_thumbnail(painter: QPainter, timeline: Timeline[SeatView], box: QRectF) -> None:
    thumbnail.paint_thumbnail(painter, timeline.view(None), right_side(timeline), box)


def move_picture(view: SeatView, move: str, ink: str) -> None:
    """The words name the card."""


def shortcuts() -> list[tuple[str, str]]:
    from boardgames.games.lost_cities.views.keyboard import shortcuts

    return shortcuts()
