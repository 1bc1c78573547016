"""What must neither shrink nor overlap."""

from PySide6.QtCore import QRectF

from boardgames.games.lost_cities.models.model import CitiesModel
from boardgames.games.lost_cities.views.placements import HAND, placements
from boardgames.games.lost_cities.views.plates import hint_lines
from boardgames.games.lost_cities.views.table import CitiesTable
from boardgames.host.seats import Phone
from boardgames.host.services import InlineWorker
from boardgames.views.common.lettering import text_width
from tests.hosting import new_model
from tests.phones.positions import round_over


def test_a_long_hint_takes_more_lines_at_the_same_size(themed):
    room, reason = QRectF(0, 500, 1000, 42), "It keeps the wager for later. " * 12
    box, (_, _, *lines) = hint_lines(room, "Play Desert 3", "Next best: Play Desert 4", reason)
    assert " ".join(lines) == reason.strip() and max(text_width(line, 15) for line in lines) < room.width()
    assert (box.bottom(), box.height()) == (room.bottom(), 42 + 18 * (len(lines) - 1))


def test_the_shared_table_lays_no_hand_across_its_buttons_after_a_round(themed, qtbot):
    model = new_model(CitiesModel, round_over(), InlineWorker(), seats=[Phone(), Phone()])
    qtbot.addWidget(table := CitiesTable(model))
    assert model.view.hand and not [
        each for each in placements(model, table.places, None) if each.zone == HAND
    ]
