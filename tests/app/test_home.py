import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QDialog

from boardgames.app.new_game.setups import last_setup, remember
from boardgames.catalogue import GAMES
from boardgames.engine.record import Player, Record, record_to_json
from boardgames.host.hosted_game import Setup
from boardgames.household import daily
from boardgames.household.people import is_guest
from tests.app.helpers import EACH_GAME, PATIENCE, at_the_real_table, click, make_a_move, open_dialog

EXPERT = Player("Computer", "expert")


def dialogs(window):
    return [each for each in window.findChildren(QDialog) if each.isVisible()]


@pytest.fixture
def question(window, qtbot):
    window.context.settings.remove(["playing"])
    window.navigator.go_home()
    qtbot.waitUntil(lambda: bool(dialogs(window)), timeout=PATIENCE)
    return open_dialog(window)


def test_home_has_fourteen_buttons_and_one_for_who_plays(window):
    assert sum(each.isVisible() for each in window.page.findChildren(QAbstractButton)) == 15


@pytest.mark.parametrize("game", EACH_GAME)
def test_the_first_game_belongs_to_whoever_answered(game, window, question):
    QTest.keyClick(question.name, Qt.Key.Key_Return)
    assert question.isVisible()
    QTest.keyClicks(question.name, "<b>Tom & Co")
    QTest.keyClick(question.name, Qt.Key.Key_Return)
    assert window.page.who_plays.text() == " <b>Tom && Co"
    click(window.page.tiles[game].play_button)
    first = window.page.host.session.record.players[0]
    assert first.name == "<b>Tom & Co" and not is_guest(first)


def test_somebody_who_closes_the_question_is_a_guest_and_is_not_asked_again(window, question, qtbot):
    QTest.keyClick(question, Qt.Key.Key_Escape)
    window.navigator.go_home()
    qtbot.wait(50)
    assert not dialogs(window) and is_guest(window.context.playing())


def test_each_person_plays_as_they_did_last_time(window, context):
    remember(context, "pletrix", Setup((context.people.player("Mina"), EXPERT), {}))
    assert context.playing().name == "Mina"
    context.set_playing("Jun")
    jun, rival = last_setup(context, "pletrix").players
    assert jun.name == "Jun" and rival.level != "expert"
    context.people.rename(context.people.called("Mina").id, "Mum")
    window.navigator.go_home()
    click(window.page.who_plays)
    click(next(each for each in open_dialog(window).people if each.accessibleName() == "Mum"))
    click(window.page.tiles["pletrix"].play_button)
    assert [(each.name, each.level) for each in window.page.model.players] == [
        ("Mum", None),
        ("Computer", "expert"),
    ]


@pytest.mark.parametrize(("name", "kept"), [("Player 1", True), ("Mina", True), ("Jun", False)])
def test_the_choices_that_an_earlier_release_kept_go_to_their_owner(name, kept, context):
    context.settings.set("setup/pletrix", record_to_json(Record("pletrix", (Player(name), EXPERT))))
    context.set_playing("Mina")
    person, rival = last_setup(context, "pletrix").players
    assert person.name == "Mina" and (rival == EXPERT) == kept


def test_a_challenge_that_was_left_shows_on_its_game_alone(window, context, qtbot):
    context.set_playing("Mina")
    record = daily.challenge("lost-cities", window.navigator.date.today(), context.playing())
    window.navigator.play(record)
    make_a_move(qtbot, window)
    window.navigator.go_home()
    tiles = window.page.tiles
    qtbot.waitUntil(lambda: tiles["lost-cities"].daily_button.caption == "Not finished yet", timeout=PATIENCE)
    assert tiles["pletrix"].daily_button.caption == "One try for a medal"
    click(tiles["pletrix"].daily_button)
    assert window.page.games.value() == "pletrix"


def test_paper_sheets_are_scored_without_passing_the_dice(window):
    at_the_real_table(window, "pletrix", "score_sheets")
    assert window.page.form.isVisible()


def test_each_game_prints_its_own_paper(window):
    for game, choice in [("lost-cities", "score_pad"), ("pletrix", "print")] * 2:
        at_the_real_table(window, game, choice)
        dialog = open_dialog(window)
        assert GAMES[game].folder in type(dialog.choices.job().subject).__module__
        dialog.reject()
