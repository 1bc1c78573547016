"""What the window needs from Pletrix. The table is imported only when a game opens."""

from typing import Any

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from boardgames.app.contract import AppContext, Setup, SetupForm
from boardgames.engine.pletrix.rules import Game
from boardgames.engine.record import Player, Record
from boardgames.engine.session import Session
from boardgames.language import tr
from boardgames.models.game_model import GameModel
from boardgames.models.names import COMPUTER, default_person
from boardgames.models.pace import Pace
from boardgames.models.thinker import Thinker
from boardgames.models.tutorial import Tutorial
from boardgames.storage.library import Library
from boardgames.storage.people import person_of
from boardgames.views.common.table_view import TableView

GAME = "pletrix"
_HISTORY_SECONDS = 0.3


def default_setup() -> Setup:
    return Setup((default_person(0), Player(COMPUTER, "beginner")))


def new_form(context: AppContext, setup: Setup) -> SetupForm:
    from boardgames.app.pletrix.form import PletrixForm

    return PletrixForm(context, setup)


def new_record(setup: Setup) -> Record:
    return Record(GAME, setup.players, setup.options)


def rematch(session: Session[Game], same_deal: bool) -> Record:
    record = session.record
    if not same_deal:
        return Record(GAME, record.players, record.options)
    opening = session.branch(0)  # It keeps the rolls of a file that has no code of its own.
    return Record(GAME, record.players, record.options, code=opening.code, prepared=opening.prepared)


def new_model(session: Session[Game], thinker: Thinker, pace: Pace) -> GameModel[Game]:
    from boardgames.models.pletrix.model import PletrixModel

    return PletrixModel(session, thinker, pace)


def new_table(context: AppContext, model: Any) -> TableView:
    from boardgames.views.pletrix.table import PletrixTable

    if len(model.players) == 1 and not model.reviewing:
        model.best = best_score(context.library, model.session)
    return PletrixTable(model)


def best_score(library: Library, session: Session[Game]) -> int | None:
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


def paint_thumbnail(painter: QPainter, session: Session[Game], box: QRectF) -> None:
    from boardgames.views.pletrix.miniature import paint_thumbnail as paint

    seat = next((seat for seat, player in enumerate(session.players) if player.level is None), 0)
    paint(painter, session.state.boards[seat], box)


def progress(session: Session[Game]) -> str:
    game = session.state
    if game.last_round is not None:
        return tr("Round {round} of {rounds}", round=game.round, rounds=game.last_round)
    return tr("Round {round}", round=game.round)


def tutorial() -> Tutorial:
    from boardgames.models.pletrix.tutorial import tutorial as guided_game

    return guided_game()


def shortcuts() -> list[tuple[str, str]]:
    from boardgames.views.pletrix.keys import shortcuts as table_keys

    return table_keys()
