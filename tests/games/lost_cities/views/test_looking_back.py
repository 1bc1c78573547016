"""What can be looked up: earlier rounds, the hands that were left, and discard piles."""

from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from boardgames.games.lost_cities.host.places import discard_pile
from boardgames.models.move_list import MoveListModel
from tests.app.helpers import click
from tests.games.lost_cities.models.positions import COUPLE, dealt, played_on, record
from tests.hosting import session_of, state_of


def test_the_score_opens_every_round_so_far_and_moves_lists_the_results(at):
    at.open(played_on(record(COUPLE), lambda match: match.round == 3 and match.turns == 4))
    end, earlier = at.table.end_screen, state_of(at.model).earlier
    score = at.table.mapFromScene(at.table.places.scoreboard.center())
    QTest.mouseClick(at.table.viewport(), Qt.MouseButton.LeftButton, pos=score)
    assert end.sheet.content[0].title == "End of round 2 of 3"
    click(end.buttons["earlier"])
    assert end.totals.content[1:] == (earlier[0][0], earlier[1][0])
    assert end.buttons["earlier"].isHidden()
    at.keys(Qt.Key.Key_Right, Qt.Key.Key_Right)
    assert (end.sheet.content[0].title, end.sheet.content[0].hands) == ("Round 3 of 3", ())
    at.keys(Qt.Key.Key_Escape)
    assert not end.is_open and at.table.hasFocus()
    rows = MoveListModel(at.model)
    results = [
        text for row in range(rows.rowCount()) if "Result of round" in (text := rows.index(row).data())
    ]
    assert len(results) == 2
    assert f"Mina {earlier[0][0]}".replace("-", "−") in results[0]


def test_all_hands_are_face_up_after_a_round(at):
    finished = played_on(record(COUPLE), lambda match: match.round == 1 and not match.in_round)
    at.open(replace(finished, moves=finished.moves[:-1]))
    at.make(finished.moves[-1])
    assert at.table.end_screen.sheet.content[0].hands == state_of(at.model).hands
    assert not at.model.covered
    before = session_of(at.model).states[-2]
    assert before.view(0).holding(1).hidden


@pytest.mark.parametrize("counting", [True, False])
def test_a_discard_pile_fans_out_only_for_those_who_may_count(at, counting):
    at.open(dealt(COUPLE, "discard Y5 deck", "discard Y9 deck", counting=counting))
    at.hover(discard_pile("Y"))
    fans = [sprite.content for sprite in at.table.markers.sprites if sprite.isVisible()]
    assert fans == ([((("Y", 5), ("Y", 9)),)] if counting else [])
    assert any("Desert 9, Desert 5" in text for text in at.words()) == counting
