from dataclasses import replace

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from boardgames.engine.session import Session
from boardgames.games.lost_cities.app import plugin
from boardgames.games.lost_cities.app.form import AGAINST_COMPUTER, TEAMS, TWO_PEOPLE
from boardgames.games.lost_cities.host.hosted import LOTS, HostedCities
from boardgames.host.hosted_game import Setup
from boardgames.host.timeline import Timeline
from tests.app.helpers import click, open_dialog, press
from tests.games.lost_cities.models import positions
from tests.games.lost_cities.models.positions import COUPLE, FOUR_PEOPLE, HANDS, SOLO, dealt, record


def new_game(qtbot, window):
    press(qtbot, window, "Ctrl+N")
    return open_dialog(window)


def test_new_game_offers_every_choice_and_remembers_them(window, qtbot):
    dialog = new_game(qtbot, window)
    form = dialog.form
    click(form.mode.buttons[TEAMS])
    form.seats[2].kind.setCurrentIndex(0)
    for seat, name in ((0, "Mina"), (2, "Jun")):
        QTest.keyClicks(form.seats[seat].name, name)
    form.rounds.setCurrentText("9")
    form.first.setCurrentText("Jun")
    for box in (form.sixth_suit, form.counting, form.open_hands):
        box.click()
    QApplication.processEvents()
    assert dialog.width() <= 1000 and dialog.height() <= 560
    chosen = form.setup()
    click(dialog.start_button)
    game = window.page.host.session.record
    assert [player.level or player.name for player in game.players] == ["Mina", "novice", "Jun", "novice"]
    assert game.options == {"rounds": 9, "suits": 6, "first": 2, "counting": True, "open_hands": True}
    assert new_game(qtbot, window).form.setup() == chosen


def test_a_mode_sets_the_seats_and_the_seats_set_the_mode(context, qtbot):
    form = plugin.new_form(context, Setup(record(("Mina", "expert")).players))
    qtbot.addWidget(form)
    form.show()
    click(form.mode.buttons[TWO_PEOPLE])
    assert [player.level for player in form.setup().players] == [None, None]
    click(form.mode.buttons[AGAINST_COMPUTER])
    assert [player.level or player.name for player in form.setup().players] == ["Mina", "expert"]
    form.seats[1].kind.setCurrentIndex(0)
    assert form.mode.value() == TWO_PEOPLE


def test_lots_can_fall_on_any_seat():
    setup = Setup(record(FOUR_PEOPLE).players, {"first": LOTS})
    assert {HostedCities().new_record(setup).options["first"] for _ in range(200)} == {0, 1, 2, 3}


def test_seeing_a_computers_hand_is_assistance():
    games = [
        HostedCities().new_record(Setup(record(seats).players, {"open_hands": True}))
        for seats in (SOLO, COUPLE)
    ]
    assert [game.assisted for game in games] == [True, False]


def test_a_rematch_is_fresh_and_the_other_side_starts():
    again = HostedCities().rematch(
        Session(replace(dealt(SOLO, counting=True), assisted=True)), same_deal=False
    )
    assert (again.code, again.moves, again.prepared, again.assisted) == (None, (), {}, False)
    assert again.options == {"counting": True, "first": 1}


def test_the_same_deal_comes_again_even_from_a_file_without_a_code():
    before = Session(replace(dealt(positions.TEAMS), code=None))
    again = Session(HostedCities().rematch(before, same_deal=True))
    again.play_chance()
    assert again.state.hands == before.state.hands
    assert [player.level or player.name for player in again.players] == [
        "beginner",
        "Jun",
        "beginner",
        "Mina",
    ]


def test_a_thumbnail_shows_the_expeditions_and_no_hand(themed):
    def picture(game):
        image = QImage(200, 112, QImage.Format.Format_RGB32)
        with QPainter(image) as painter:
            plugin.paint_thumbnail(painter, Timeline(Session(game)), QRectF(image.rect()))
        return image

    other_hands = ("Y5 Y2 Y3 Y4 B7 B8 B9 W3", HANDS[3].replace("Y3 B9", "Y6 Y8"))
    assert picture(dealt(SOLO, "play Y5 deck")) == picture(dealt(SOLO, "play Y5 deck", hands=other_hands))
    assert picture(dealt(SOLO, "play Y5 deck")) != picture(dealt(SOLO))


def test_a_couple_teams_up_with_one_click_and_enter_then_starts(window, qtbot):
    form = new_game(qtbot, window).form
    click(form.mode.buttons[TWO_PEOPLE])
    QTest.keyClicks(form.seats[0].name, "Mina")
    QTest.keyClicks(form.seats[1].name, "Jun")
    click(form.mode.buttons[TEAMS])
    click(form.together)
    QTest.keyClick(form.window().focusWidget(), Qt.Key.Key_Return)
    players = window.page.host.session.record.players
    assert [player.level or player.name for player in players] == ["Mina", "novice", "Jun", "novice"]
