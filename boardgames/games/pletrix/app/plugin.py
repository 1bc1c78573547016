"""The `GamePlugin` of Pletrix. The table is imported only when a game opens."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QPainter

from boardgames.app.context import AppContext
from boardgames.app.plugin import SetupForm
from boardgames.engine.session import Session
from boardgames.games.pletrix.app.ladder.endings import join_ladder
from boardgames.games.pletrix.app.last_sheet import remember_sheet
from boardgames.games.pletrix.engine.rules import Game
from boardgames.games.pletrix.household.solo_bests import SoloBests
from boardgames.games.pletrix.models.model import PletrixModel
from boardgames.host.host import Host
from boardgames.host.hosted_game import Setup
from boardgames.host.timeline import Timeline
from boardgames.household.history import History
from boardgames.storage.entry import Entry
from boardgames.storage.file_names import stored_id
from boardgames.views.common.table_view import TableView

_PAUSE_MS = 100


def new_form(context: AppContext, setup: Setup) -> SetupForm:
    from boardgames.games.pletrix.app.form import PletrixForm

    return PletrixForm(context, setup)


def new_model(context: AppContext, host: Host) -> PletrixModel:
    model = PletrixModel(host, context.pace)
    if host.session.record.kind == "normal" and not host.session.state.over:
        remember_sheet(context.settings, model.view.sheet)
    if len(model.players) == 1:
        _find_best(context, host.session, model)
    join_ladder(context, model)
    return model


def new_table(model: PletrixModel) -> TableView[PletrixModel]:
    from boardgames.games.pletrix.views.shared_table import SharedTable
    from boardgames.games.pletrix.views.table import PletrixTable

    return SharedTable(model) if model.shared_table else PletrixTable(model)


def _find_best(context: AppContext, session: Session[Any], model: PletrixModel) -> None:
    if not context.people.id_of(session.players[0]):
        return
    if history := context.history.whole():
        model.best, model.knows_best = best_score(context, history, session), True
        model.changed.emit()
    else:
        QTimer.singleShot(_PAUSE_MS, model, lambda: _find_best(context, session, model))


def best_score(context: AppContext, history: History, session: Session[Any]) -> int | None:
    """This person's best total alone on this sheet, among earlier games without help."""
    record = session.record

    def is_earlier(entry: Entry) -> bool:
        is_later = session.state.over and entry.updated > (record.updated or "")
        return entry.game_id != stored_id(record.id or "") and not is_later

    person = context.people.id_of(session.players[0])
    return SoloBests(context.library, history, is_earlier).best(person, session.state.sheet)


def paint_thumbnail(painter: QPainter, timeline: Timeline[Game], box: QRectF) -> None:
    from boardgames.games.pletrix.views.miniature import paint_thumbnail as paint

    seat = next((seat for seat, player in enumerate(timeline.players) if player.level is None), 0)
    paint(painter, timeline.view(seat).boards[seat], box)


def move_picture(view: Game, move: str, ink: str) -> Callable[[QPainter, QRectF], None] | None:
    from boardgames.games.pletrix.views.move_picture import move_picture as picture

    return picture(view, move, ink)


def shortcuts() -> list[tuple[str, str]]:
    from boardgames.games.pletrix.views.keys import shortcuts as table_keys

    return table_keys()
