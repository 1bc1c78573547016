"""What the window needs of Lost Cities. The table and the form are imported only when they are shown."""

import secrets
from dataclasses import replace

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from boardgames.app.contract import AppContext, Setup, SetupForm
from boardgames.engine.lost_cities.rules import Match
from boardgames.engine.record import Player, Record
from boardgames.engine.session import Session
from boardgames.models.lost_cities.model import CitiesModel, right_side
from boardgames.models.lost_cities.wording import round_title
from boardgames.models.names import COMPUTER, default_person
from boardgames.models.pace import Pace
from boardgames.models.thinker import Thinker
from boardgames.models.tutorial import Tutorial
from boardgames.views.common.table_view import TableView
from boardgames.views.lost_cities import thumbnail

LOTS = "lots"  # In place of a seat, as a setup's "first".


def default_setup() -> Setup:
    return Setup((default_person(0), Player(COMPUTER, "casual")), {"rounds": 3, "suits": 5, "first": 0})


def new_form(context: AppContext, setup: Setup) -> SetupForm:
    from boardgames.app.lost_cities.form import CitiesForm

    return CitiesForm(setup, context.settings.people())


def new_record(setup: Setup) -> Record:
    options = dict(setup.options)
    if options.get("first") == LOTS:
        options["first"] = secrets.randbelow(max(1, len(setup.players)))
    # A computer never looks at an open hand, so seeing its cards is one-sided help.
    assisted = options.get("open_hands") is True and any(player.level for player in setup.players)
    return Record("lost-cities", setup.players, options, assisted=assisted)


def rematch(session: Session[Match], same_deal: bool) -> Record:
    """The other side starts. With the same deal, everybody moves on a seat, and so gets the rival's cards."""
    players, options = session.players, session.record.options
    if not same_deal:
        return new_record(
            Setup(players, {**options, "first": (session.states[0].starter + 1) % len(players)})
        )
    fresh = new_record(Setup((*players[1:], players[0]), options))
    return replace(fresh, code=session.record.code, prepared=session.branch(0).prepared)


def new_model(session: Session[Match], thinker: Thinker, pace: Pace) -> CitiesModel:
    return CitiesModel(session, thinker, pace)


def new_table(context: AppContext, model: CitiesModel) -> TableView:
    from boardgames.views.lost_cities.table import CitiesTable

    return CitiesTable(model)


def paint_thumbnail(painter: QPainter, session: Session[Match], box: QRectF) -> None:
    thumbnail.paint_thumbnail(painter, session.state, right_side(session.players), box)


def progress(session: Session[Match]) -> str:
    return round_title(session.state)


def tutorial() -> Tutorial:
    from boardgames.models.lost_cities.tutorial import tutorial

    return tutorial()


def shortcuts() -> list[tuple[str, str]]:
    from boardgames.views.lost_cities.keyboard import shortcuts

    return shortcuts()
