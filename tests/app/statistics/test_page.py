from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, QRectF
from PySide6.QtTest import QTest

from boardgames.app.statistics.result_bars import share_won
from boardgames.engine.record import Player, Record
from boardgames.engine.session import Session
from boardgames.engine.tally import Tally
from boardgames.household.statistics import Results
from boardgames.views.common.axis import Axis
from tests.app.helpers import click, press
from tests.storage.samples import AWKWARD_NAMES, JUN, MINA, SECOND_SEAT_WINS, date, game, review_of, store

CASUAL = Player("Computer", "casual")


@pytest.fixture
def page(window, context):
    sessions = [
        game(name="pletrix-01", players=(MINA,)),
        game(name=SECOND_SEAT_WINS, players=(MINA, JUN)),
        game(name="lost-cities-03", players=(MINA, CASUAL, CASUAL, CASUAL)),
        game(name=SECOND_SEAT_WINS, players=(CASUAL, MINA)),
        game(players=(MINA, CASUAL)),
        game(players=(CASUAL, MINA), assisted=True),
    ]
    for day, session in enumerate(sessions):
        session.record = replace(session.record, updated=date(day))
        store(context.library, session)
    context.library.save_review(sessions[3], review_of(sessions[3], [9, 1.25]))
    window.navigator.show_statistics()
    return window.page


def figures(page):
    board = page.dashboard
    return [tile.figure.text() for tile in (board.played, board.won, board.streak, board.best, board.mean)]


def records(page):
    return [tile.figure.text() for tile in page.dashboard.records if tile.isVisible()]


def test_without_games_it_says_how_to_get_statistics(window, qtbot):
    window.navigator.show_statistics()
    page = window.page
    assert page.empty.isVisible() and not page.person.isVisible()
    press(qtbot, window, "Esc")
    assert window.page is not page


def test_it_opens_at_the_last_player_and_game(page):
    assert (page.person.currentText(), page.game_choice.value()) == ("Mina", "lost-cities")
    assert (page.category.currentText(), figures(page)[:3]) == ("All games", ["5", "60%", "1 loss"])
    page.category.setCurrentIndex(page.category.findData("regular"))
    assert figures(page) == ["4", "75%", "3 wins", "−42", "−61.3"]
    board = page.dashboard
    assert board.levels.item(2).text() == "Casual: 3 won, 0 lost"
    assert [(each.title, each.caption) for each in board.rivals.buttons] == [("준호", "0 won, 1 lost")]
    assert (board.scores.values, board.losses.values) == ([-90, -42, -52], [1.25])
    assert len(board.progress.curve.values) == 3
    assert "(provisional)  ·  Even match: " in board.progress.rating.text()
    assert board.progress.goals["Beat Bruno · Casual"]


def test_other_options_games_kinds_and_people(page, window, qtbot):
    page.dashboard.variant.setCurrentIndex(
        page.dashboard.variant.findText("3 rounds · Six expeditions · Teams")
    )
    assert figures(page)[3:] == ["33", "33.0"]
    page.category.setCurrentIndex(page.category.findData("assisted"))
    assert figures(page)[:3] == ["1", "0%", "1 loss"]
    click(page.game_choice.buttons["pletrix"])
    assert page.empty.isVisible()
    page.category.setCurrentIndex(0)
    assert figures(page) == ["1", "–", "–", "250", "250.0"]
    click(page.game_choice.buttons["lost-cities"])
    page.person.setFocus()
    press(qtbot, window, "Down")
    page.refresh()
    [rival] = page.dashboard.rivals.buttons
    assert (page.person.currentText(), rival.title, rival.caption) == ("준호", "Mina", "1 won, 0 lost")


def test_games_at_the_table_count_and_give_records(page, context):
    parts = (("Y0 Y2 Y3 Y4 Y5 Y6 Y7 Y8 B0 B9", 90), (1, 2))
    store(context.library, Session(Record("lost-cities", (MINA, JUN), {"rounds": 2}, tally=Tally(parts))))
    page.refresh()
    page.person.setCurrentIndex(page.person.findText("Mina"))
    counts = []
    for kind in ("all", "screen", "table"):
        page.category.setCurrentIndex(page.category.findData(kind))
        counts.append(figures(page)[0])
    assert (counts, records(page)) == (["6", "5", "1"], ["50", "90", "50%", "1", "50%"])
    page.category.setCurrentIndex(0)
    click(page.game_choice.buttons["pletrix"])
    board = game(name="pletrix-01").state.boards[0]
    assert records(page) == [f"{value}.0" for value in (*board.scores(), board.errors)]


def test_the_keyboard_reaches_every_chart_and_reads_each_game(page, window, qtbot):
    board, reached = page.dashboard, set()
    for _ in range(12):
        press(qtbot, window, "Tab")
        reached.add(window.focusWidget())
    assert {board.levels, board.variant, board.scores, *board.rivals.buttons, board.losses} <= reached
    board.scores.setFocus()
    press(qtbot, window, "Left")
    assert board.scores.caption(board.scores.picked).startswith("−52 · ")
    assert not page.grab().isNull()


def test_the_pointer_picks_the_nearest_game(page):
    chart = page.dashboard.scores
    page.grab()
    QTest.mouseMove(chart, QPoint(chart.width() - 5, 20))
    QTest.mouseMove(chart, QPoint(60, 20))
    assert chart.picked == 0


@pytest.mark.parametrize("language", ["en", "ko"])
def test_awkward_names_widen_nothing(window, context, language):
    for name in AWKWARD_NAMES[:-1]:
        store(context.library, game(players=(Player(AWKWARD_NAMES[-1]), Player(name))))
    context.settings.set("language", language)
    window.follow_settings()
    window.navigator.show_statistics()
    page = window.page
    page.person.setCurrentIndex(page.person.findText("가" * 23 + "…"))
    assert sorted(each.title for each in page.dashboard.rivals.buttons) == sorted(AWKWARD_NAMES[:-1])
    assert not page.grab().isNull()
    assert page.minimumSizeHint().width() <= 1024 and page.minimumSizeHint().height() <= 540


def test_a_share_never_rounds_a_game_away():
    all_results = [Results(999, 0, 1), Results(1, 0, 999), Results(2, 0, 0), Results(0, 1, 0)]
    assert list(map(share_won, all_results)) == ["99%", "1%", "100%", "0%"]


def test_axes_have_round_marks():
    assert Axis(QRectF(), -12, 130, 4, 5).marks == [-50, 0, 50, 100, 150]
    assert Axis(QRectF(), 0, 0, 4, 5).marks == [0, 5]
