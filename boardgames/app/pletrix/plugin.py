"""The `GamePlugin` of Pletrix. The table is imported only when a game opens."""

from typing import Any

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from boardgames.app.context import AppContext
from boardgames.app.games import SetupForm
from boardgames.engine.pletrix.rules import Game
from boardgames.engine.session import Session
from boardgames.host.host import Host
from boardgames.host.hosted_game import Setup
from boardgames.host.timeline import Timeline
from boardgames.models.pletrix.model import PletrixModel
from boardgames.storage.library import Library
from boardgames.storage.people import person_of
from boardgames.views.common.table_view import TableView

GAME = "pletrix"
_HISTORY_SECONDS = 0.3


def new_form(context: AppContext, setup: Setup) -> SetupForm:
    from boardgames.app.pletrix.form import PletrixForm

    return PletrixForm(context, setup)


def new_model(context: AppContext, host: Host) -> PletrixModel:
    model = PletrixModel(host, context.pace)
    if len(model.players) == 1:
        model.best = best_score(context.library, host.session)
    return model


def new_table(model: PletrixModel) -> TableView[PletrixModel]:
    from boardgames.views.pletrix.table import PletrixTable

    return PletrixTable(model)


def best_score(library: Library, session: Session[Any]) -> int | None:
    """This person's best total alone on this sheet, among earlier games without help."""
    person, sheet, record = person_of(session.players[0]), session.state.sheet, session.record
    totals = (
        entry.totals[0]
        for entry in library.history(_HISTORY_SECONDS)
        if (entry.game, entry.kind, entry.assisted) == (GAME, "normal", False)
        and entry.id != record.id
        and not (session.state.over and entry.updated > (record.updated or ""))
        and [(person_of(player), player.level) for player in entry.players]
        == [(person, session.players[0].level)]
        and entry.options.get("sheet") == (sheet.code or sheet.name)
    )
    return max(totals, default=None)


def paint_thumbnail(painter: QPainter, timeline: Timeline[Game], box: QRectF) -> None:
    from boardgames.views.pletrix.miniature import paint_thumbnail as paint

    seat = next((seat for seat, player in enumerate(timeline.players) if player.level is None), 0)
    paint(painter, timeline.view(seat).boards[seat], box)


def shortcuts() -> list[tuple[str, str]]:
    from boardgames.views.pletrix.keys import shortcuts as table_keys

    return table_keys()
