"""The `GamePlugin` of Lost Cities. The table and the form are imported only when they are shown."""

from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from boardgames.app.context import AppContext
from boardgames.app.games import SetupForm
from boardgames.engine.lost_cities.view import SeatView
from boardgames.engine.session import Session
from boardgames.host.host import Host
from boardgames.host.hosted_game import Setup
from boardgames.host.timeline import Timeline
from boardgames.models.lost_cities.model import CitiesModel, right_side
from boardgames.views.common.table_view import TableView
from boardgames.views.lost_cities import thumbnail

if TYPE_CHECKING:
    from boardgames.app.real_table.page import ScorePage


def new_form(context: AppContext, setup: Setup) -> SetupForm:
    from boardgames.app.lost_cities.form import CitiesForm

    return CitiesForm(setup, context.people.names())


def new_model(context: AppContext, host: Host) -> CitiesModel:
    return CitiesModel(host, context.pace)


def new_table(model: CitiesModel) -> TableView[CitiesModel]:
    from boardgames.views.lost_cities.table import CitiesTable

    return CitiesTable(model)


def new_score_page(context: AppContext, session: Session[Any]) -> "ScorePage":
    from boardgames.app.lost_cities.keep_score.page import KeepScorePage

    return KeepScorePage(context, session)


def paint_thumbnail(painter: QPainter, timeline: Timeline[SeatView], box: QRectF) -> None:
    thumbnail.paint_thumbnail(painter, timeline.view(None), right_side(timeline), box)


def shortcuts() -> list[tuple[str, str]]:
    from boardgames.views.lost_cities.keyboard import shortcuts

    return shortcuts()
