"""Whole games of Pletrix in the real window, by pointer, drag and keyboard."""

from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from boardgames.ai.requests import Request
from boardgames.engine.session import Session
from boardgames.games.pletrix.ai import rule_based
from boardgames.games.pletrix.host import ending
from boardgames.games.pletrix.host.hosted import HostedPletrix
from tests.app.helpers import click, open_dialog, press
from tests.games.pletrix.launch_pad import LAUNCH_PAD
from tests.games.pletrix.models.games import BEGINNER, JUN, MINA, ROLL, played_until, record
from tests.games.pletrix.views.hands import PATIENCE, Dragger, Keyboard, Mouse
from tests.hosting import moves_of

SMALL_SHEET = LAUNCH_PAD.options["sheet"]


def careless(game):
    """Always the first legal move, which soon leads to errors."""
    return game.legal_moves()[0]


def wait_for_results(qtbot, window):
    qtbot.waitUntil(window.page.table.results.buttons[0].isVisible, timeout=PATIENCE)
    assert not window.page.table.console.main.isVisible()
    entry = window.context.library.entry(window.page.host.session.record.id)
    assert (entry.over, entry.totals) == (True, window.page.model.view.result().totals)


def test_alone_by_clicks_and_then_against_that_score(qtbot, window):
    window.navigator.play(record([MINA]))
    assert window.page.model.best is None
    Mouse(qtbot, window.page.table).play_out(rule_based.choose)
    wait_for_results(qtbot, window)
    (total,) = window.page.model.view.result().totals
    click(window.page.table.results.buttons[0])
    assert (window.page.model.best, window.page.model.view.round) == (total, 1)


def test_two_seats_from_the_keyboard_alone_to_an_ending_by_errors(qtbot, window):
    window.navigator.play(record([MINA, BEGINNER]))
    Keyboard(qtbot, window.page.table).play_out(careless)
    wait_for_results(qtbot, window)
    assert "third error" in ending.cause(window.page.model.view, window.page.model.names)
    assert window.focusWidget() is window.page.table.results.buttons[0]


def test_two_people_and_a_computer_by_dragging(qtbot, window):
    window.navigator.play(record([MINA, BEGINNER, JUN], sheet=SMALL_SHEET))
    shown = set()

    def choose(game):
        assert window.page.model.shown == game.to_move
        shown.add(game.to_move)
        return rule_based.choose(game)

    Dragger(qtbot, window.page.table).play_out(choose)
    wait_for_results(qtbot, window)
    assert shown == {0, 2}


def test_six_seats(qtbot, window):
    window.navigator.play(record([BEGINNER, BEGINNER, MINA, BEGINNER, BEGINNER, BEGINNER], sheet=SMALL_SHEET))
    Mouse(qtbot, window.page.table).play_out(rule_based.choose)
    wait_for_results(qtbot, window)
    assert window.page.model.shown == 2 and all(board.pieces for board in window.page.model.view.boards)


def test_new_game_seats_everybody_takes_a_code_and_remembers(qtbot, window):
    window.navigator.dialogs.new_game("pletrix")
    dialog = open_dialog(window)
    click(dialog.form.count.buttons[4])
    QTest.keyClicks(dialog.form.seats[0].name, "Mina")
    dialog.form.seats[2].kind.setCurrentIndex(0)
    dialog.form.seats[3].kind.setCurrentIndex(5)
    QTest.keyClick(dialog.form.gallery, Qt.Key.Key_End)
    sheet = dialog.form.gallery.sheet()
    QTest.keyClicks(dialog.code, "1k7m q2xd")
    click(dialog.start_button)
    seats = [(player.name, player.level) for player in window.page.model.players]
    assert seats == [("Mina", None), ("Computer", "novice"), ("Player 3", None), ("Computer", "expert")]
    assert (window.page.host.session.record.code, window.page.model.view.sheet) == ("1K7M-Q2XD", sheet)
    window.navigator.dialogs.new_game("pletrix")
    form = open_dialog(window).form
    assert [(player.name, player.level) for player in form.setup().players] == seats
    assert form.gallery.sheet() == sheet


def test_same_dice_repeats_the_rolls_even_of_a_file_without_a_code():
    session = Session(replace(record([MINA], ROLL), code=None))
    again = Session(HostedPletrix().rematch(session, same_deal=True))
    again.play_chance()
    assert again.moves == (ROLL,)
    assert HostedPletrix().rematch(session, same_deal=False).code is None


@pytest.fixture
def computers_turn(qtbot, window):
    """Mina has just ended her turn, and five computers have begun theirs."""
    session = played_until([MINA, *[BEGINNER] * 5], lambda game: len(game.chosen) == 2 and not game.held)
    window.navigator.play(session.record)
    window.context.pace.speed = "slow"
    Mouse(qtbot, window.page.table).play(session.state.legal_moves()[0])
    qtbot.waitUntil(lambda: window.page.model.view.held is not None, timeout=PATIENCE)
    assert window.page.model.computers_turn
    return session.moves


def test_take_back_interrupts_the_computers(qtbot, window, computers_turn):
    mouse = Mouse(qtbot, window.page.table)
    mouse.click(window.page.table.side.take_back)
    window.context.pace.speed = "off"
    with qtbot.waitCallback(timeout=PATIENCE) as done:  # Any late answer arrives before this one.
        window.navigator.worker.ask(Request("pletrix"), pytest.fail, pytest.fail, done)
    assert (moves_of(window.page.model), window.page.host.session.record.assisted) == (computers_turn, True)
    mouse.play(window.page.model.view.legal_moves()[1])
    mouse.wait()
    assert window.page.model.view.round == 2


def test_new_game_interrupts_the_computers_and_keeps_the_old_game(qtbot, window, computers_turn):
    old = window.page.host.session
    press(qtbot, window, "Ctrl+N")
    click(open_dialog(window).start_button)
    made = old.moves
    window.context.pace.speed = "off"
    Mouse(qtbot, window.page.table).wait()
    assert window.page.model.moves_made == 1
    assert old.moves == made == window.context.library.load(old.record.id).moves


def test_quit_interrupts_the_computers_and_loses_no_move(qtbot, window, computers_turn):
    session = window.page.host.session
    press(qtbot, window, "Ctrl+Q")
    assert not window.isVisible() and window.navigator.worker.process_id is None
    assert window.context.library.load(session.record.id).moves == session.moves
