"""Notes and tags keep to the room that they have."""

import pytest
from PySide6.QtWidgets import QWidget

from boardgames.app.statistics.cards import Tile
from boardgames.host.end_note import EndNote
from boardgames.views.common import end_notes
from boardgames.views.common.layouts import STRETCH, hbox, vbox
from tests.random_games import random_game, with_points


def test_a_note_that_would_crowd_the_others_is_left_out(themed):
    notes = [EndNote("check", f"Person {n} · Goal reached: Bring panel A above 0") for n in range(6)]
    assert end_notes._rows(notes) == [notes[:2], notes[2:4]]


@pytest.mark.parametrize("seats", [3, 6])
def test_a_head_starts_tag_lies_within_its_players_card(window, seats):
    window.resize(1024, 600)
    window.navigator.resume(with_points(random_game("pletrix", seats, moves=1), range(0, 6 * seats, 6)))
    side = window.page.table.side
    for card, tag in list(zip(side.seats, side._head_starts, strict=True))[1:]:
        box = window.page.table.mapFromScene(tag.sceneBoundingRect()).boundingRect()
        assert tag.isVisible() and card.geometry().adjusted(-2, -2, 2, 2).contains(box)


def test_a_tiles_note_takes_the_lines_that_it_needs(themed, qtbot):
    qtbot.addWidget(page := QWidget())
    vbox(hbox(tile := Tile("Current streak")), STRETCH, on=page)
    tile.say("2 wins", "Jun Park · 2 with a head start")
    page.resize(180, 300)
    page.show()
    assert (
        tile.note.height()
        >= tile.note.heightForWidth(tile.note.width())
        > 1.5 * tile.note.fontMetrics().height()
    )
