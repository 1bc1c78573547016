import pytest
from PySide6.QtCore import Qt

from boardgames.app.statistics.pair_figures import themes
from boardgames.app.statistics.pair_page import PairPage
from boardgames.catalogue import GAMES
from boardgames.coach.habits import Habit, Trend
from boardgames.engine.record import Player, Record
from boardgames.engine.session import Session
from boardgames.engine.tally import Tally
from boardgames.host.hosted_game import Setup
from boardgames.household.overview import overview
from boardgames.views.common.widgets import Button
from tests.app.helpers import EACH_GAME, click, open_dialog
from tests.storage.samples import JUN, MINA, date, game, store

# Mina's points, Junho's, and her head start.
RESULTS = [(10, 70, 0), (30, 80, 0), (40, 30, 0), (20, 50, 40), (25, 45, 40)]


@pytest.fixture
def results(context):
    for day, (mina, jun, given) in enumerate(RESULTS):
        options, tally = {"head_start": [given, 0]} if given else {}, Tally((), points=(mina, jun))
        store(
            context.library,
            Session(Record("lost-cities", (MINA, JUN), options, started=date(day), tally=tally)),
        )


def said(tile):
    return tile.figure.text(), tile.note.text()


def test_statistics_leads_to_the_record_the_margins_and_the_head_start(results, window, context):
    window.navigator.show_statistics()
    assert window.page.dashboard.won.note.text() == "2 with a head start · 3 won, 2 lost"
    assert window.page.dashboard.best.figure.text() == "40"
    click(window.page.dashboard.rivals.buttons[0])
    board = window.page.board
    assert [said(tile)[0] for tile in (board.record, board.level, board.uneven)] == [
        "3 – 2",
        "1 – 2",
        "2 – 0",
    ]
    assert said(board.streak) == ("3 wins", "Mina · 2 with a head start")
    assert board.margins.values == [60, 50, -10, 30, 20]
    now = overview(context.library)[0]["head_starts"]["lost-cities"][JUN.name]
    assert said(board.suggested) == (f"+{now}", "For Mina")
    assert board.head_starts.values[0] > board.head_starts.values[-1] == now
    assert [[figure.merit for figure in row] for row in board.best.rows] == [
        [40, 80],
        [10, 60],
        [25, 55],
        [3, 2],
    ]
    window.page.people[0].setCurrentIndex(window.page.people[1].currentIndex())
    assert said(board.record)[0] == "2 – 3"
    click(window.page.game_choice.buttons["pletrix"])
    assert window.page.empty.isVisible()
    click(window.page.back_button)
    assert (window.page.person.currentText(), window.page.dashboard.isVisible()) == ("Mina", True)


def test_it_follows_a_merge_and_a_rename_and_people_leads_there(results, window, context):
    session = game(players=(Player("Minna"), JUN))
    store(context.library, session)
    context.library.read_all()
    context.people.merge(Player("Minna"), MINA)
    context.people.rename(context.people.id_of(MINA), "Ann")
    window.navigator.show_people()
    click(window.page.card.rivals.buttons[0])
    board = window.page.board
    assert said(board.record) == ("4 – 2", f"Ann – {JUN.name}")
    assert "Best expedition" in [row[0].title for row in board.differences.rows]


def test_the_kinds_of_error_that_differ_most_come_first():
    rules = GAMES["lost-cities"].course().rules

    def costs(*points):
        return [Habit(rule, (cost,), Trend.UNKNOWN) for rule, cost in zip(rules, points, strict=False)]

    rows = themes(costs(30, 2, 5, 9), costs(29, 12, 1))
    assert [row[0].title for row in rows] == [str(rules[place].title) for place in (1, 3, 2)]
    assert [figure.value for figure in rows[1]] == ["−9.0 a game", "0.0 a game"]


@pytest.mark.parametrize("name", ["lost-cities-01", "pletrix-09"])
def test_an_end_screen_leads_there_and_back(name, window, context, qtbot):
    session = game(name=name, players=(MINA, JUN))
    store(context.library, session)
    for show in (window.navigator.resume, window.navigator.show_score):
        show(session)
        [way] = [b for b in window.page.findChildren(Button) if b.accessibleName() == "Head to Head"]
        before = type(window.page)
        click(way)
        assert isinstance(window.page, PairPage) and window.page.board.isVisible()
        click(window.page.back_button)
        assert type(window.page) is before


def test_one_click_makes_it_even_and_it_then_follows_the_rounds(results, window, context):
    window.navigator.keep_score("lost-cities")
    window.page.ask_players()
    dialog = open_dialog(window)
    for field, player in zip(dialog.fields, (JUN, MINA), strict=False):
        field.setEditText(player.name)
    editor, now = dialog.head_start, overview(context.library)[0]["head_starts"]["lost-cities"][JUN.name]
    assert editor.points() == (0, 0)
    click(editor.even.button)
    assert editor.points() == (0, now)
    assert f"about {now} points ahead of Mina" in editor.even.why.text()
    dialog.rounds.setCurrentIndex(0)
    assert editor.points()[1] == pytest.approx(now / 3, abs=1)


@pytest.mark.parametrize("key", EACH_GAME)
def test_without_games_it_asks_one_question(key, window):
    window.navigator.keep_score(key)
    window.page.ask_players()
    editor = open_dialog(window).head_start
    click(editor.even.button)
    assert editor.points() == (0, 0)
    [child] = [each for each in editor.even.question.actions() if each.text() == "Player 2 is a child"]
    child.trigger()
    editor.even.question.close()
    assert editor.points()[0] == 0 < editor.points()[1]
    assert editor.even.why.text().startswith("As a first guess")


@pytest.mark.parametrize("typed", [False, True])
def test_a_rematch_follows_the_suggestion_unless_a_number_was_typed(typed, results, window, context, qtbot):
    window.navigator.dialogs.new_game("lost-cities", Setup((MINA, JUN)))
    dialog = open_dialog(window)
    click(dialog.head_start.even.button)
    if typed:
        qtbot.keyClick(dialog.head_start.sides[0].field, Qt.Key.Key_Backspace)
    first = dialog.head_start.points()[0]
    dialog.accept()
    for day in (10, 11, 12):
        tally = Tally((), points=(50, 50))
        store(
            context.library, Session(Record("lost-cities", (MINA, JUN), {}, started=date(day), tally=tally))
        )
    window.page.rematch()
    session = window.page.host.session
    now = session.state.result().head_start[[each.name for each in session.players].index("Mina")]
    assert now == first > 0 if typed else 0 < now < first


def test_a_rematch_reads_the_history_in_slices_and_starts_once(results, window, context, qtbot):
    window.navigator.dialogs.new_game("lost-cities", Setup((MINA, JUN)))
    dialog = open_dialog(window)
    click(dialog.head_start.even.button)
    dialog.accept()
    page = window.page
    assert context.history.whole()
    context.history.patience = -1
    page.rematch()
    page.rematch()
    assert window.page is page
    qtbot.waitUntil(lambda: window.page is not page)
    again = window.page
    qtbot.wait(30)
    assert window.page is again and any(again.host.session.state.result().head_start)
