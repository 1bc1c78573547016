"""One gesture is one act, and a deliberate second one gets through."""

from dataclasses import replace
from pathlib import Path

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QListWidget, QPushButton, QWidget

from boardgames.engine.record import Player, Record, read_record
from boardgames.games.lost_cities.views.placements import HAND
from boardgames.games.pletrix.engine.cells import size_of
from boardgames.views.common import input_guard
from boardgames.views.common.layouts import vbox
from boardgames.views.common.text_field import TextField
from boardgames.views.common.widgets import button, check_box, repeatable
from tests.app.gestures import Gestures
from tests.app.helpers import PATIENCE, open_dialog, persons_turn
from tests.hosting import moves_of, state_of
from tests.storage.samples import game, store

Key = Qt.Key
ENTER = Key.Key_Return
EXAMPLES = Path(__file__).parents[1] / "examples"


def appearing_takes(monkeypatch, seconds):
    monkeypatch.setattr(input_guard, "pauses", input_guard.Pauses(appearing_seconds=seconds))


@pytest.fixture
def hands(window, monkeypatch):
    appearing_takes(monkeypatch, 0)  # That alone follows the real clock.
    return Gestures(window)


def play_example(window, name, cut, **changes):
    record = read_record(EXAMPLES / f"{name}.boardgame")
    people = tuple(Player(each.name) for each in record.players)
    window.navigator.play(replace(record, moves=record.moves[:cut], players=people, **changes))
    return record.moves


def lay_a_card(window, hands):
    if window.page.model.covered:
        hands.key(ENTER)
    hands.key(Key.Key_1)
    hands.key(Key.Key_D, after=30)
    assert window.page.model.laid


@pytest.mark.parametrize(
    ("again", "uncovered"),
    [
        ([(ENTER, 150)], False),
        ([(Key.Key_Space, 350)], False),
        ([(ENTER, 150)] * 8, False),
        ([(ENTER, 500)], True),
        ([(ENTER, 150), (ENTER, 400)], True),
        ([(Key.Key_C, 30)], True),
    ],
)
def test_a_second_enter_after_the_draw_keeps_the_next_hand_covered(window, hands, again, uncovered):
    play_example(window, "lost-cities-01", 5)
    lay_a_card(window, hands)
    hands.key(ENTER)
    window.page.model.hand_over()
    for key, after in again:
        hands.key(key, after)
    assert (window.page.model.moves_made, window.page.model.covered) == (6, not uncovered)


def test_an_enter_meant_to_cover_the_hand_does_not_uncover_the_next(window, hands, monkeypatch):
    play_example(window, "lost-cities-01", 5)
    lay_a_card(window, hands)
    hands.key(ENTER)
    hands.key(ENTER, 150)
    assert window.page.model.lingering is not None
    appearing_takes(monkeypatch, 10**6)
    window.page.model.hand_over()  # As its timer does.
    hands.key(ENTER, 1500)
    assert window.page.model.covered


def test_a_quick_player_makes_a_whole_turn_with_enter(window, hands):
    play_example(window, "lost-cities-01", 5)
    hands.key(ENTER)
    for after in (460, 210, 210):
        hands.key(ENTER, after)
    assert window.page.model.moves_made == 6


def test_a_second_enter_leaves_the_score_pad_open(window, hands):
    moves = read_record(EXAMPLES / "lost-cities-03.boardgame").moves
    next_deal = [index for index, move in enumerate(moves) if move.startswith("deal")][1]
    play_example(window, "lost-cities-03", next_deal - 1)
    lay_a_card(window, hands)
    hands.key(ENTER)
    hands.key(ENTER, 150)
    assert window.page.model.at_break
    hands.key(ENTER)
    assert not window.page.model.at_break


def test_enter_held_on_the_last_draw_starts_no_rematch(window, hands):
    play_example(window, "lost-cities-01", -1)
    lay_a_card(window, hands)
    hands.hold(ENTER)
    assert window.page.model.view.over
    hands.key(ENTER)
    assert not window.page.model.view.over


def test_enter_held_at_the_end_of_pletrix_starts_no_rematch(window, hands, qtbot):
    play_example(window, "pletrix-01", None)
    window.page.table.results.buttons[0].setFocus()
    hands.key(ENTER, held=True)
    assert window.page.model.view.over


def pletrix_with_two_figures(window, qtbot, group="C"):
    window.navigator.play(Record("pletrix", (Player("Mina"),), {}, ("roll 22 33 44 25 16", f"take {group}")))
    persons_turn(qtbot, window)
    table, panel = window.page.table, window.page.table.places.panels[2]
    rows = size_of(window.page.model.view.sheet.panels[2].cells)[1]
    return table.mapFromScene(panel.origin + QPointF(0.5, rows - 0.5) * panel.cell)


@pytest.mark.parametrize(("gap", "slip", "figures"), [(150, 0, 1), (380, 4, 1), (600, 0, 2)])
def test_a_double_click_draws_one_figure(window, hands, qtbot, gap, slip, figures):
    cell = pletrix_with_two_figures(window, qtbot)
    hands.double_click(hands.spot(window.page.table, cell), gap, slip)
    assert sum(move.startswith("draw") for move in moves_of(window.page.model)) == figures


def test_turning_a_figure_may_be_hurried(window, hands, qtbot):
    pletrix_with_two_figures(window, qtbot, "B")
    turns = []
    window.page.model.turned.connect(lambda: turns.append(1))
    hands.double_click(hands.spot(window.page.table.console.turn))
    hands.key(Key.Key_R)
    hands.key(Key.Key_R, 80)
    assert len(turns) == 4


def test_a_double_click_on_give_up_keeps_the_free_undo(window, hands, qtbot):
    moves = play_example(window, "pletrix-01", None)
    owed = next(
        at for at, state in enumerate(window.page.host.session.states) if "skip" in state.legal_moves()
    )
    play_example(window, "pletrix-01", owed)
    [give_up] = [each for each in window.page.table.findChildren(QPushButton) if "Give Up" in each.text()]
    hands.double_click(hands.spot(give_up), slip=12)
    assert moves_of(window.page.model) == (*moves[:owed], "skip")
    assert window.page.model.can_undo


def test_a_card_that_was_just_clicked_can_be_dragged_at_once(window, hands):
    play_example(window, "lost-cities-01", 5)
    hands.key(ENTER)
    table = window.page.table
    card = table.cards.find(HAND, 0)
    pile = table.places.discard_slot(state_of(window.page.model).view(window.page.model.seat).hand[0].suit)
    start, end = (hands.spot(table, table.mapFromScene(box.center())) for box in (card.box, pile))
    hands.click(start)
    hands.click(start, 150, drag_to=end)
    assert window.page.model.laid


def on_a_new_page(window, *widgets):
    for widget in window.page.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly):
        widget.hide()
    page = QWidget(window.page)
    vbox(*widgets, on=page)
    page.resize(400, 400)
    page.show()
    QApplication.processEvents()
    widgets[0].setFocus()


@pytest.mark.parametrize(
    ("make", "acts"),
    [
        (lambda: button("Add"), 1),
        (lambda: check_box("Tick", False), 1),
        (lambda: repeatable(button("More")), 2),
    ],
)
def test_any_page_is_guarded_without_a_line_of_its_own(window, hands, make, acts):
    control, clicks = make(), []
    control.clicked.connect(lambda: clicks.append(1))
    on_a_new_page(window, control)
    hands.double_click(hands.spot(control, QPoint(8, control.height() // 2)))
    hands.key(Key.Key_Space)
    hands.key(Key.Key_Space, 100)
    assert len(clicks) == 2 * acts


def test_a_double_click_on_home_deletes_one_game(window, hands):
    for moves in (3, 4):
        store(window.context.library, game(moves))
    window.navigator.go_home()
    QApplication.processEvents()
    bins = [each for each in window.page.findChildren(QPushButton) if "Delete" in each.accessibleName()]
    hands.double_click(hands.spot(bins[0]), slip=9)
    assert len(window.context.library.unfinished()) == 1


def test_typing_and_lists_keep_their_repeats(window, hands):
    field, rows, opened = TextField(), QListWidget(), []
    rows.addItems(["one", "two"])
    rows.doubleClicked.connect(opened.append)
    on_a_new_page(window, field, rows)
    for _ in range(2):
        hands.key(Key.Key_N, 50, text="n")
    hands.hold(Key.Key_A, "a")
    assert field.text() == "nn" + "a" * 32
    hands.double_click(hands.spot(rows.viewport(), rows.visualItemRect(rows.item(0)).center()))
    assert len(opened) == 1


def test_what_appears_by_itself_waits_a_moment_for_an_impatient_key(window, hands, monkeypatch):
    clicks = []
    first, second = button("First"), button("Second", lambda: clicks.append(1))
    on_a_new_page(window, first, second)
    hands.key(ENTER)
    second.setFocus()
    for seconds, expected in ((10**6, []), (0, [1])):
        appearing_takes(monkeypatch, seconds)
        hands.key(ENTER)
        assert clicks == expected


def test_a_second_escape_closes_only_the_dialog(window, hands, qtbot):
    window.navigator.show_statistics()
    page = window.page
    window.navigator.dialogs.about()
    dialog = window.findChild(QDialog)
    qtbot.waitUntil(dialog.isActiveWindow, timeout=PATIENCE)
    hands.key(Key.Key_Escape)
    window.activateWindow()
    qtbot.waitUntil(window.isActiveWindow, timeout=PATIENCE)
    hands.key(Key.Key_Escape, 300)
    assert window.page is page
    hands.key(Key.Key_Escape)
    assert window.page is not page


def test_a_second_enter_after_a_list_has_closed_does_not_start_the_game(window, hands, qtbot, monkeypatch):
    window.navigator.dialogs.new_game("lost-cities")
    dialog = open_dialog(window)
    qtbot.waitUntil(dialog.isActiveWindow, timeout=PATIENCE)
    rival = dialog.form.seats[1].kind
    rival.setFocus()
    rival.showPopup()
    rival.hidePopup()
    for seconds, game_on_table in ((10**6, None), (0, "lost-cities")):
        appearing_takes(monkeypatch, seconds)
        hands.key(ENTER)
        assert getattr(window.page, "game", None) == game_on_table


def test_a_double_click_that_began_on_something_of_qts_presses_nothing(window, hands):
    clicks, rows = [], QListWidget()
    control = button("Add", lambda: clicks.append(1))
    on_a_new_page(window, control)
    rows.setParent(window)
    rows.setGeometry(window.rect())
    rows.show()
    hands.click(hands.spot(control))
    rows.hide()
    hands.click(hands.spot(control), 150)
    assert not clicks


def test_a_quick_click_elsewhere_counts_after_a_turn_of_the_wheel(window, hands):
    clicks = []
    first, second = (button(name, lambda name=name: clicks.append(name)) for name in ("Pick", "Draw"))
    on_a_new_page(window, first, second)
    hands.click(hands.spot(first))
    QTest.wheelEvent(window.windowHandle(), QPointF(hands.spot(second)), QPoint(0, 120))
    hands.click(hands.spot(second), 150)
    assert clicks == ["Pick", "Draw"]


def test_a_double_click_that_brings_up_the_history_opens_no_game(window, hands):
    store(window.context.library, game(None))
    hands.click(spot := QPoint(400, 120))
    window.navigator.show_history()
    QApplication.processEvents()
    page = window.page
    assert page.list.indexAt(page.list.viewport().mapFrom(window, spot)).isValid()
    hands.click(spot, 150)
    assert window.page is page
    hands.double_click(spot)
    assert window.page is not page


@pytest.mark.parametrize("ending", ["enter", "click"])
def test_the_syllable_still_being_composed_is_kept_once(window, hands, ending):
    field, seen = TextField("민"), []
    start = button("Start", lambda: seen.append(field.text()))
    field.returnPressed.connect(start.click)
    on_a_new_page(window, field, start)
    field.end(False)
    QApplication.sendEvent(field, QInputMethodEvent("아", []))
    hands.key(ENTER) if ending == "enter" else hands.click(hands.spot(start))
    late = QInputMethodEvent()
    late.setCommitString("아")
    QApplication.sendEvent(field, late)
    assert [*seen, field.text()] == ["민아", "민아"]
