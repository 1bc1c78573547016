"""The Pletrix table by itself: pointing, refusing, marking, and fitting any window."""

from dataclasses import replace
from itertools import combinations

import pytest
from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton

from boardgames.engine.record import Player
from boardgames.engine.session import Session
from boardgames.games.pletrix.engine.board import Piece
from boardgames.games.pletrix.engine.figures import cornered, turned
from boardgames.games.pletrix.engine.moves import parse_move
from boardgames.games.pletrix.engine.sheet import A, B, Bonus, C, D, E
from boardgames.games.pletrix.models.model import PletrixModel
from boardgames.games.pletrix.views.table import PletrixTable
from boardgames.host.host import Update
from boardgames.language import speaking
from boardgames.models.game_model import Advice
from tests.games.pletrix.models.games import (
    BEGINNER,
    JUN,
    MINA,
    ROLL,
    largest_sheet,
    orbit_with,
    played_until,
    record,
)
from tests.games.pletrix.views.hands import LEFT, PATIENCE, Dragger, Keyboard, Mouse
from tests.hosting import host_of, moves_of, new_model, session_of


@pytest.fixture
def table_of(qtbot, themed, worker):
    models = []

    def make(players, *moves, sheet=None, size=(1024, 575), speed="off", position=None):
        model = new_model(PletrixModel, Session(record(players, *moves, sheet=sheet)), worker, speed)
        if position:
            model.show_position(*position)
        table = PletrixTable(model)
        qtbot.addWidget(table)
        table.resize(*size)
        with qtbot.waitActive(table, timeout=PATIENCE):
            table.show()
            table.activateWindow()
        table.setFocus()
        if not position:
            host_of(model).start()
        models.append(model)
        return table

    yield make
    for model in models:
        host_of(model).stop()


def shows(table, panel, before):
    return picture_of(table, panel) != before


def picture_of(table, panel):
    return table.grab(table.mapFromScene(table.places.panels[panel].grid).boundingRect()).toImage()


def test_the_ghost_follows_the_pointer_and_a_bad_place_says_why(qtbot, table_of):
    table = table_of([MINA], ROLL, "take E")
    mouse, blank, bad = Mouse(qtbot, table), picture_of(table, E), parse_move("draw E e3 f3")

    def explained():  # A new window may yet learn where an earlier test left the pointer.
        for across in (1, 0):
            mouse.hover(mouse.point_of(bad) + QPoint(across, 0))
        return "hollow star" in table.ghosts.said

    qtbot.waitUntil(explained, timeout=PATIENCE)
    assert table.model.ghost.move == bad and shows(table, E, blank)
    mouse.click_at(mouse.point_of(parse_move("draw A a4 b4")))
    assert table.ghosts.said == "This group's figures go in panel E."
    assert moves_of(table.model) == (ROLL, "take E")


def test_a_ghost_says_what_it_would_earn(qtbot, table_of):
    table = table_of(
        [MINA],
        "roll 11 11 11 11 11",
        "take A",
        sheet=orbit_with(A={"cells": ["###"], "start": ["a1"], "bonus": {"a1": "copy"}}),
    )
    Keyboard(qtbot, table).press("j")
    assert table.ghosts.said == "Earns Copy"


def test_a_group_is_refused_in_place_while_another_is_held(qtbot, table_of):
    table = table_of([MINA], ROLL, "take E")
    Mouse(qtbot, table).click(table.dice.spots[A])
    assert table.ghosts.said == "First finish the group that you hold."


def test_signs_explain_themselves_except_where_a_figure_is_being_placed(table_of):
    table = table_of([MINA], ROLL, "take A")
    double = table.places.panels[B].cell_rect((0, 0)).center()
    assert table.notes_at(double).startswith("Double: while you hold a group")
    assert table.notes_at(table.places.panels[A].cell_rect((4, 0)).center()) == ""


def test_a_die_can_be_dragged_straight_to_its_panel(qtbot, table_of):
    table = table_of([MINA], ROLL)
    spot = table.dice.spots[E]
    target = spot.mapFrom(table, Mouse(qtbot, table).point_of(parse_move("draw E a3 b3")))
    QTest.mousePress(spot, LEFT)
    QTest.mouseMove(spot, target)
    QTest.mouseRelease(spot, LEFT, pos=target)
    assert moves_of(table.model)[1:] == ("take E", "draw E a3 b3")


def test_escape_cancels_a_drag(qtbot, table_of):
    table = table_of([MINA], ROLL, "take E")
    dragger, move = Dragger(qtbot, table), parse_move("draw E a1 b1")
    source = dragger.grab(move)
    assert table.model.ghost.move == move
    Keyboard(qtbot, table).press(Qt.Key.Key_Escape)
    QTest.mouseRelease(source, LEFT, pos=source.mapFrom(table, dragger.point_of(move)))
    assert moves_of(table.model) == (ROLL, "take E") and table.model.ghost is None


def test_small_steps_of_a_trackpad_add_up_to_one_turn(qtbot, table_of):
    table = table_of([MINA], ROLL, "take C")
    figure = table.model.hand.figure
    for _ in range(5):
        Dragger(qtbot, table).scroll(-20)
    assert table.model.hand.figure == figure
    Dragger(qtbot, table).scroll(-20)
    assert table.model.hand.figure == turned(figure)


@pytest.mark.parametrize("kind", [Mouse, Dragger, Keyboard])
def test_single_cells_go_in_any_panel_or_are_given_up(qtbot, table_of, kind):
    sheet = orbit_with(A={"cells": ["###"], "start": ["a1"], "bonus": {"a1": "2"}})
    table = table_of([MINA], "roll 11 11 11 11 11", sheet=sheet)
    kind(qtbot, table).play("take A", "draw A a1", "fill C j5", "skip", "draw A b1")
    assert table.model.board.filled[C].bit_count() == 1


def test_a_click_during_the_fall_is_not_lost_and_the_picture_catches_up(qtbot, table_of):
    moves = ("roll 11 11 44 11 11", "take C", "draw C a4 b4 a5 b5", "draw C b2 c2 b3 c3")
    table = table_of([MINA, JUN], *moves[:2], speed="slow")
    host_of(table.model).stop()
    Mouse(qtbot, table).play(moves[2])
    Mouse(qtbot, table).play(moves[3])
    settled = table_of([MINA, JUN], *moves)
    host_of(settled.model).stop()
    qtbot.waitUntil(lambda: not shows(table, C, picture_of(settled, C)), timeout=PATIENCE)


def test_a_rivals_sheet_enlarges_and_cannot_be_drawn_on(qtbot, table_of):
    session = played_until([MINA, JUN], lambda game: game.round == 3 and game.held)
    table = table_of([MINA, JUN], *session.moves)
    mouse, own = Mouse(qtbot, table), [picture_of(table, panel) for panel in range(5)]
    mouse.click(table.side.seats[1])
    assert table.banner.prompt.title == "This is Jun's sheet"
    assert any(shows(table, panel, own[panel]) for panel in range(5))
    mouse.click_at(mouse.point_of(parse_move(session.state.legal_moves()[0])))
    assert (table.model.shown, moves_of(table.model)) == (0, session.moves)


def test_a_hint_is_marked_explained_and_ready_to_draw(qtbot, table_of):
    table = table_of([MINA], ROLL, "take A")
    mouse, model, plain = Mouse(qtbot, table), table.model, picture_of(table, A)
    mouse.click(table.side.hint)
    model.answer_help(True)  # Alone, it costs the medal.
    qtbot.waitUntil(lambda: model.hint is not None, timeout=PATIENCE)
    move = model.suggested
    assert str(model.hint.reason) in table.side.note and shows(table, A, plain)
    assert model.hand.figure == cornered(move.cells) and session_of(model).record.assisted
    mouse.click_at(mouse.point_of(move))
    assert moves_of(model)[-1] == str(move)


def test_a_review_marks_the_better_move_and_takes_no_moves(qtbot, table_of):
    moves = (ROLL, "take D", "draw D e4")
    table = table_of([MINA, JUN], *moves, position=(2, None), size=(720, 430))
    plain = picture_of(table, D)
    table.model.show_position(2, Advice("draw D d5", session_of(table.model).moves[2]))
    assert shows(table, D, plain)
    assert (table.banner.prompt.title, table.banner.prompt.detail) == (
        "Draw the dot in D",
        "Played: Draw the dot in D",
    )
    mouse = Mouse(qtbot, table)
    mouse.click_at(mouse.point_of(parse_move("draw D d5")))
    mouse.click(table.dice.spots[B])
    assert session_of(table.model).moves == moves and not table.console.main.isVisible()


def test_tab_reaches_every_control_and_each_has_a_name(qtbot, table_of):
    table = table_of([MINA, BEGINNER], ROLL, "take C")
    controls = {each for each in table.findChildren(QAbstractButton) if each.isVisible() and each.isEnabled()}
    reached = set()
    for _ in controls:
        Keyboard(qtbot, table).press(Qt.Key.Key_Tab)
        reached.add(table.focusWidget())
    assert reached == controls and all(each.accessibleName() or each.text() for each in controls)
    assert table.dice.spots[C].accessibleName() == "Group C: L shape and T shape. Mina"
    assert table.console.rack.bonuses[Bonus.COPY].accessibleName() == "Copy: 0 saved, 0 used"


def test_more_earned_figures_than_slots_are_paged(qtbot, table_of):
    table = table_of([MINA], ROLL, "take B", sheet=largest_sheet())
    model, rack = table.model, table.console.rack
    panel = model.view.sheet.panels[A]
    board = model.board.with_piece(Piece(A, sum(highlight.cells for highlight in panel.highlights)))
    session_of(model).states[-1] = replace(model.view, boards=(board,))
    model.follow(Update.JUMP)
    first_page = rack.listed
    Mouse(qtbot, table).click(rack.figures[-1])
    assert len({*first_page, *rack.listed}) == len(panel.highlights)
    Mouse(qtbot, table).click(rack.figures[0])
    assert model.hand.verb == "spend"


@pytest.mark.parametrize(
    ("size", "language", "sheet"),
    [
        ((1024, 500), "ko", largest_sheet()),
        ((1024, 575), "en", None),
        ((2560, 1000), "en", None),
        ((960, 1200), "ko", None),
    ],
)
def test_nothing_overlaps_or_leaves_the_window(table_of, size, language, sheet):
    players = [Player("<b>x</b> A&B %1 😀 " + "W" * 200), *[BEGINNER] * 5]
    with speaking(language):
        table = table_of(players, ROLL, "take B", sheet=sheet, size=size)
    places = table.places
    parts = [*places.groups, places.banner, *places.cards, places.console, places.side]
    assert all(places.whole.contains(part) for part in parts)
    assert not any(one.intersects(other) for one, other in combinations(parts, 2))
    assert all(card.contains(box.extent) for card, box in zip(places.cards, places.panels, strict=True))
    assert min(box.cell for box in places.panels) * table.zoom >= 10
    buttons = [
        QRectF(each.geometry()).adjusted(1, 1, -1, -1)
        for each in table.findChildren(QAbstractButton)
        if each.isVisible()
    ]
    assert all(QRectF(table.rect()).contains(button) for button in buttons)
    assert not any(one.intersects(other) for one, other in combinations(buttons, 2))
