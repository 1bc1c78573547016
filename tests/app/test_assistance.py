"""Hints for one seat and the coach, in the window."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMenu

from boardgames.app.play.assistance import choose_assistance, chosen_assistance
from boardgames.catalogue import GAMES
from boardgames.engine.review import Grade
from boardgames.engine.session import Session
from boardgames.host.assistance import Assistance
from boardgames.host.seats import Phone
from boardgames.household.transfer.backup import back_up
from boardgames.household.transfer.restore import restore
from boardgames.storage.settings import Settings
from tests.app.helpers import PATIENCE, click, open_dialog
from tests.hosting import moves_of
from tests.household.computers import Computer
from tests.random_games import random_game

NONE, HINTS, COACH = Assistance
BLUNDER = "play Y10 deck"  # It shuts out the rest of the suit.


def before_a_blunder():
    return random_game("lost-cities", 2, moves=3).record


def play(window, record, *levels):
    choose_assistance(window.context.settings, record, levels)
    window.navigator.play(record)
    return window.page


def test_without_hints_the_button_offers_them_and_a_rematch_keeps_the_choice(window):
    page = play(window, random_game("pletrix", 2, moves=1).record, NONE, NONE)
    side = page.table.side
    assert side.hint.text() == "Hints…"
    window.actions_by_name["hint"].trigger()
    open_dialog(window).reject()
    click(side.hint)
    dialog = open_dialog(window)
    click(dialog.choices[0].buttons[HINTS])
    dialog.accept()
    assert side.hint.text() == "Hint" and [seat.level for seat in side._seats()] == [HINTS, None]
    page.rematch()
    assert window.page is not page and window.page.host.assistant.levels == (HINTS, NONE)


def test_help_comes_back_with_a_backup(context, tmp_path):
    record, elsewhere = before_a_blunder(), Computer(tmp_path / "elsewhere")
    choose_assistance(context.settings, record, [NONE, COACH])
    context.library.open(Session(record)).save()
    back_up(context.folders, tmp_path / "backup.zip")
    restore(elsewhere.library, tmp_path / "backup.zip")
    assert chosen_assistance(Settings(elsewhere.folders), record) == [NONE, COACH]


def test_in_an_unknown_company_whoever_had_help_has_hints(context):
    record = before_a_blunder().with_help_for([1])
    assert chosen_assistance(context.settings, record) == [NONE, HINTS]
    choose_assistance(context.settings, record, [NONE, NONE])
    assert chosen_assistance(context.settings, record) == [NONE, NONE]


def test_a_phones_hint_never_shows_in_the_window(window, qtbot):
    page = play(window, random_game("pletrix", 2, moves=1).record, HINTS, HINTS)
    page.host.reseat(0, Phone())
    page.host.ask_hint(0)
    assert not page.model.seeking_hint
    qtbot.waitUntil(lambda: 0 in page.host.assistant.hints, timeout=PATIENCE)
    assert (page.model.hint, page.model.suggestion) == (None, None)


def test_the_coach_names_the_rule_only_while_the_hand_is_in_sight(window, qtbot):
    page = play(window, before_a_blunder(), COACH, NONE)
    model, card = page.model, page.coach_card
    model.toggle_cover()
    hand = model.view.hand
    model.submit(BLUNDER)
    qtbot.waitUntil(card.again_button.isVisible, timeout=PATIENCE)
    assert str(GAMES["lost-cities"].course().rule("shutting-out").title) in card.rule.text()
    assert model.view.hand == hand and len(moves_of(model)) == 3
    model.toggle_cover()
    assert not card.isVisible()
    model.toggle_cover()
    QTest.keyClick(window.focusWidget(), Qt.Key.Key_Escape)
    assert not card.isVisible() and not model.holding and page.table.hasFocus()
    model.submit(BLUNDER)
    assert moves_of(model)[3:] == (BLUNDER,)


def test_the_question_is_asked_again_when_the_game_is_opened_again(window, qtbot):
    page = play(window, before_a_blunder(), COACH, NONE)
    page.model.toggle_cover()
    page.model.submit(BLUNDER)
    game_id = page.host.session.record.id
    window.navigator.go_home()
    window.navigator.with_stored(game_id, window.navigator.resume)
    page = window.page
    qtbot.waitUntil(lambda: page.host.objection(0) is not None, timeout=PATIENCE)
    assert page.host.objection(0).grade is Grade.BLUNDER and not page.coach_card.isVisible()
    page.model.toggle_cover()
    click(page.coach_card.anyway_button)
    assert moves_of(page.model)[3:] == (BLUNDER,)


def test_a_click_on_a_groups_second_die_takes_it_in_hand_once_the_coach_agrees(window, qtbot):
    model = play(window, random_game("pletrix", 2, moves=1).record, COACH, NONE).model
    model.choose_group(3, die=1)
    assert model.holding
    qtbot.waitUntil(lambda: bool(model.hand and model.hand.die == 1), timeout=PATIENCE)
    assert moves_of(model)[1:] == ("take D",)


def test_new_game_sets_help_for_one_person_and_remembers_it_for_that_company(window):
    def levels(dialog):
        return [seat.assistance.level for seat in dialog.form.seats[:2]]

    window.navigator.dialogs.new_game("pletrix")
    dialog = open_dialog(window)
    first, second = dialog.form.seats[:2]
    assert levels(dialog) == [HINTS, NONE]
    second.kind.setCurrentIndex(0)
    first.name.setEditText("Mina")
    second.name.setEditText("Junho")
    assert levels(dialog) == [NONE, NONE]
    click(second.assistance)
    menu = second.assistance.findChild(QMenu)
    menu.actions()[2].trigger()
    menu.close()
    dialog.accept()
    assert window.page.host.assistant.levels == (NONE, COACH)

    window.navigator.dialogs.new_game("pletrix")
    dialog = open_dialog(window)
    assert levels(dialog) == [NONE, COACH]
    dialog.form.seats[1].name.setEditText("Tom")
    assert levels(dialog) == [NONE, NONE]


def test_choosing_again_after_setting_a_group_aside_takes_one_press(window):
    game = random_game("pletrix", 2, moves=12)
    index = next(index for index, move in enumerate(game.moves) if move.startswith("aside"))
    model = play(window, game.branch(index), COACH, NONE).model
    model.choose_group(model.view.on_offer()[0])
    model.finish()
    assert model.holding
    model.undo()
    assert (model.holding, model.aside, model.moves_made) == (False, None, index)
