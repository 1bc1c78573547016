"""A head start is set in the dialogs, stays with its person, and shows wherever a score is."""

import csv
import io

import pytest
from PySide6.QtCore import Qt

from boardgames.app.history import wording
from boardgames.app.history.spreadsheet import csv_bytes
from boardgames.app.real_table.tallies import tally_to_keep
from boardgames.app.review.summary import Summary
from boardgames.catalogue import GAMES
from boardgames.engine.head_start import given
from boardgames.engine.record import Player, Record
from boardgames.engine.session import Session
from boardgames.engine.tally import Tally
from boardgames.games.lost_cities.engine.tally import entered_rounds
from boardgames.games.lost_cities.host.wording import round_summary
from boardgames.games.lost_cities.views.pad import pad_text
from boardgames.games.pletrix.app.last_sheet import remember_sheet
from boardgames.games.pletrix.engine.generator import generate_sheet
from boardgames.host.hosted_game import Setup
from boardgames.host.timeline import Timeline
from boardgames.household.goals import goals_reached
from boardgames.household.statistics import Play
from boardgames.storage.entry import entry_of
from tests.app.test_window import open_dialog
from tests.random_games import random_game, with_points

PEOPLE = tuple(map(Player, ("Mina", "Junho", "Sora", "Tom", "할머니", "Maximilian Alexander the Great")))
FULL, LOW = (50, 50, 70, 55, 50), (0, 10, 0, 0, 0)


def new_game(window, game, players=PEOPLE[:2]):
    window.navigator.dialogs.new_game(game, players and Setup(players))
    return open_dialog(window)


def players_of(window):
    window.page.ask_players()
    return open_dialog(window)


def type_points(qtbot, dialog, side, text):
    field = dialog.head_start.sides[side].field
    field.selectAll()
    qtbot.keyClicks(field, text)


def by_name(session):
    state = session.state
    return {each.name: state.result().head_start[state.side_of(s)] for s, each in enumerate(session.players)}


def tally(game, parts, points, players=PEOPLE, **options):
    options["head_start"] = points
    return Record(
        game, players[: len(parts)], options, started="2026-01-02T12:00:00+00:00", tally=Tally(parts)
    )


@pytest.mark.parametrize("game", GAMES)
def test_it_is_typed_in_new_game_kept_by_a_rematch_and_never_given_unasked(game, window, qtbot):
    dialog = new_game(window, game)
    type_points(qtbot, dialog, 1, "-3x.6")
    dialog.accept()
    assert by_name(window.page.host.session) == {"Mina": 0, "Junho": 36}
    assert "Head start +36" in str(Timeline(window.page.host.session).readout(None))
    window.page.rematch()
    assert by_name(window.page.host.session) == {"Mina": 0, "Junho": 36}
    window.navigator.quick_play(game)
    assert by_name(window.page.host.session) == {"Mina": 0, "Junho": 0}
    assert new_game(window, game, None).head_start.points() == (0, 0)


@pytest.mark.parametrize("game, seats", [("lost-cities", 2), ("lost-cities", 4), ("pletrix", 2)])
@pytest.mark.parametrize("same_deal", [False, True])
def test_it_stays_with_its_person_when_seats_are_swapped(game, seats, same_deal):
    session = with_points(random_game(game, seats, moves=3), (36, 5))
    assert by_name(Session(GAMES[game].hosted().rematch(session, same_deal))) == by_name(session)


def test_it_follows_a_name_and_not_a_seat(window, qtbot):
    for each in PEOPLE:
        window.context.people.seated(each)
    dialog = new_game(window, "pletrix", (*PEOPLE[:2], Player("Player 3")))
    editor, seats = dialog.head_start, dialog.form.seats
    editor.set_points((36, 0, 9))
    qtbot.keyClicks(seats[2].name.field, "Yuna")  # Whoever had no name gets one.
    assert editor.points() == (36, 0, 9)
    seats[0].name.field.end(False)
    for _ in "Mina":
        qtbot.keyClick(seats[0].name.field, Qt.Key.Key_Backspace)
    qtbot.keyClicks(seats[0].name.field, "Sora")
    assert editor.points() == (0, 0, 9)
    seats[1].name.setEditText("Mina")
    seats[2].kind.setCurrentIndex(1)
    assert editor.points() == (0, 36, 0)
    assert [side.field.text() for side in editor.sides[:3]] == ["", "36", ""]
    dialog.games.set_value("lost-cities")
    assert editor.points() == (0, 0)
    dialog.games.set_value("pletrix")
    dialog.form.count.set_value(1)
    assert editor.isHidden()
    dialog.accept()
    assert given(window.page.host.session.record.options) == ()


def test_make_it_even_fills_it_in_until_a_number_is_typed(window, qtbot):
    players = (Player("Computer", "novice"), Player("Computer", "expert"))
    dialog = new_game(window, "lost-cities", players)
    editor = dialog.head_start
    editor.even.button.click()
    three_rounds, none = editor.points()
    dialog.form.rounds.setCurrentIndex(0)
    assert three_rounds > editor.points()[0] > none == 0 and editor.even.why.text()
    type_points(qtbot, dialog, 0, "7")
    dialog.form.rounds.setCurrentIndex(1)
    assert (editor.points(), editor.even.why.text()) == ((7, 0), "")


@pytest.mark.parametrize("language", ["en", "ko"])
def test_six_long_names_fit_a_small_screen(language, window):
    window.context.settings.set("language", language)
    window.follow_settings()
    players = tuple(Player(f"{n} {PEOPLE[5].name}") for n in range(6))
    dialog = new_game(window, "pletrix", players)
    dialog.reject()
    window.navigator.play(tally("pletrix", ((),) * 6, [999] * 6, players))
    spare = dialog.form.gallery.height() - 176  # On a small screen it has one row.
    for each, most in ((dialog, 570 + spare), (players_of(window), 570)):
        assert each.sizeHint().width() <= 1024 and each.sizeHint().height() <= most


def test_at_the_table_it_can_be_changed_and_is_kept_only_for_play_again(window, qtbot):
    window.navigator.play(tally("lost-cities", ((10,), (40,)), [20, 0], rounds=1))
    dialog = players_of(window)
    assert (dialog.head_start.points(), window.page.keeper.scored.winners) == ((20, 0), (1,))
    type_points(qtbot, dialog, 0, "31")
    dialog.keep_button.click()
    assert window.page.pad.accessibleDescription().startswith(
        "Mina wins!. Mina: 10. Junho: 40. Mina: Head start +31. 41 to 40, with a head start"
    )
    assert window.context.library.history()[0].totals == (41, 40)
    window.page.play_again()
    assert [(side.total.text(), side.head_start.text()) for side in window.page.form.sides] == [
        ("Match 31", "Head start +31"),
        ("Match 0", ""),
    ]
    players_of(window).start_button.click()
    assert window.page.keeper.scored.head_start == (31, 0)
    window.navigator.go_home()
    assert by_name(tally_to_keep(window.context, "lost-cities")) == {"Mina": 0, "Junho": 0}


@pytest.mark.parametrize("game", GAMES)
def test_it_survives_the_start_of_a_tally_and_play_again(game, window, qtbot):
    remember_sheet(window.context.settings, generate_sheet("1K7M-Q2XD"))
    window.navigator.keep_score(game)
    dialog = players_of(window)
    type_points(qtbot, dialog, 1, "13")
    dialog.start_button.click()
    assert window.page.keeper.scored.head_start == (0, 13)
    window.page.play_again()
    assert window.page.keeper.scored.head_start == (0, 13)


def test_ctrl_p_prints_the_pad_that_is_shown(window):
    window.navigator.play(tally("lost-cities", ((10,), (40,)), [20, 0], rounds=1))
    window.actions_by_name["print_page"].trigger()
    assert open_dialog(window).choices.subject.currentText() == "This match's score pad"


def test_table_dice_counts_and_ranks_with_it(window):
    window.navigator.play(tally("pletrix", (FULL, LOW), [0, 300]))
    assert window.page.card.ranking() == [1, 0]
    assert "Junho: 310, Head start +300. It was won with a head start of 300." in (
        window.page.pad.accessibleDescription()
    )
    window.page.correct()
    assert [row.total.text() for row in window.page.form.rows[:2]] == ["275", "310"]


def test_the_pad_has_a_line_for_it_and_does_not_say_that_the_starter_leads():
    first, second = entered_rounds(Session(tally("lost-cities", ((10, 5), (40, 6)), [50, 0])).state)
    assert round_summary(first, ["Mina", "Junho"])[1] == (
        "20 ahead with the head start: Mina. Junho starts the next round."
    )
    text = pad_text(second, ["Mina", "Junho"], [None, None], right_side=0)
    assert [(name, [value for value, _ in entries]) for name, entries in text.sums] == [
        ("Round 2", [6, 5]),
        ("Earlier rounds", [40, 10]),
        ("Head start", [0, 50]),
    ]
    assert text.carried == (40, 60)


def test_history_and_the_spreadsheet_mark_it():
    won, lost = (entry_of(tally("pletrix", (FULL, LOW), [0, points]), None) for points in (300, 30))
    assert list(map(wording.outcome, (won, lost))) == ["Junho won with a head start", "Mina won"]
    assert "Junho: Head start +30" in wording.marks(lost)
    three = entry_of(tally("pletrix", (FULL, LOW, LOW), []), None)
    rows = list(csv.DictReader(io.StringIO(csv_bytes([won, three]).decode("utf-8-sig"))))
    assert [(row["Score 2"], row["Name 3"], row["Head start 2"]) for row in rows] == [
        ("310", "", "300"),
        ("10", "Sora", ""),
    ]
    assert b"Head start" not in csv_bytes([three])


def test_no_goal_is_reached_by_it():
    def reached(parts, points):
        players = (PEOPLE[0], Player("Computer", "expert"), Player("Computer", "novice"))
        play = Play(entry_of(tally("pletrix", parts, points, players), None), 0)
        return {str(goal.aim) for goal, by in goals_reached([play], "pletrix").items() if by}

    assert reached((LOW, FULL, LOW), [999, 0, 0]) == set()
    assert {"expert", "novice"} & reached((FULL, LOW, LOW), [20, 0, 50]) == {"novice"}
    assert {"expert", "A total of 250"} <= reached((FULL, LOW, LOW), [0, 30, 0])


def test_the_review_gives_it_a_line(window, qtbot):
    session = with_points(random_game("lost-cities", 2, moves=2), (0, 36))
    window.navigator.review(session)
    summary = window.page.findChild(Summary)
    qtbot.waitUntil(lambda: summary.figures["head_start"].text() != "", timeout=60_000)
    summary.show_seat(0)
    assert summary.figures["head_start"].text() == "−36"
    assert abs(int(summary.figures["start"].text().replace("−", "-"))) < 10
