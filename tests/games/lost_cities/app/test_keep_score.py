import json

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialog

from boardgames.engine.game import GameError
from boardgames.engine.record import Player
from boardgames.games.lost_cities.host.typed_round import read_round, written_round
from boardgames.household.library import Library
from tests.app.helpers import at_the_real_table, click, open_dialog, press
from tests.storage.samples import JUN, MINA, game, store
from tests.storage.test_formats import FORMATS

SAMPLE = FORMATS / "1" / "tallies" / "lost-cities.boardgame"


@pytest.fixture
def start(window, qtbot):
    def start(*names, rounds=2):
        at_the_real_table(window, "lost-cities")
        qtbot.waitUntil(lambda: window.page.findChild(QDialog) is not None)
        dialog = open_dialog(window)
        click(dialog.count.buttons[len(names)])
        for field, name in zip(dialog.fields, names, strict=False):
            field.setEditText(name)
        dialog.rounds.setCurrentIndex(rounds - 1)
        click(dialog.start_button)
        return window.page

    return start


def tap(page, side, *cards):
    grid = page.form.sides[side].grid
    for card in cards:
        slots = [slot for slot in grid.slots() if str(slot.card) == card]
        slot = next((slot for slot in reversed(slots) if not slot.played), slots[0])
        QTest.mouseClick(grid, Qt.MouseButton.LeftButton, pos=slot.area.center().toPoint())


def type_round(page, first, second):
    for side, text in zip(page.form.sides, (first, second), strict=True):
        side.field.selectAll()
        QTest.keyClicks(side.field, text + "\r")


def running_record(notes):
    return [note.text for note in notes if note.icon == "people"]


def on_disk(context):
    library = Library(context.folders)
    [entry] = library.unfinished() + library.history()
    return library.load(entry.id).record.tally


def test_a_match_by_clicks_and_keys(start, window, context):
    page = start("Mina", "<b>Jo</b>")
    assert not page.form.done_button.isEnabled() and context.library.unfinished() == []
    tap(page, 0, "Y0", "Y3", "Y5", "Y7", "B5", "B8", "B10", "R2", "R2")
    tap(page, 1, "G9", "G10", "G8")
    assert [side.score.text() for side in page.form.sides] == ["−7", "7"]
    assert page.form.sides[0].field.text() == "Y x 3 5 7  B 5 8 10"
    assert on_disk(context).draft == (("Y0 Y3 Y5 Y7 B5 B8 B10",), ("G8 G9 G10",))
    click(page.form.done_button)
    assert page.text.subtitle == "<b>Jo</b> is ahead by 14, and starts the next round."
    click(page.next_button)
    assert page.form.status.text().startswith("<b>Jo</b> starts round 2.")
    type_round(page, "41", "r x 2 9 10")
    assert (page.text.title, running_record(page.text.notes), page.pad.isVisible()) == (
        "Mina wins!",
        [],
        True,
    )
    assert [(entry.totals, entry.at_table) for entry in context.library.history()] == [((34, 9), True)]
    click(page.again_button)
    for _ in range(2):
        type_round(window.page, "5", "-5")
        if window.page.next_button.isVisible():
            click(window.page.next_button)
    assert running_record(window.page.text.notes) == ["Mina 2 – 0 <b>Jo</b>, and 2 in a row for Mina"]
    assert not window.grab().isNull()


def test_a_card_cannot_be_on_both_sides(start, context):
    page = start("Mina", "Jun")
    tap(page, 0, "Y5", "Y0", "Y0")
    tap(page, 1, "Y0", "Y0", "Y5")
    assert page.form.status.text().startswith("Mina has Desert 5.")
    assert on_disk(context).draft == (("Y0 Y0 Y5",), ("Y0",))
    type_round(page, "y5", "y5")
    assert "Desert 5 (Y5) is played more often" in page.form.status.text() and page.form.isVisible()
    type_round(page, "999", "0")
    assert page.form.status.text() == "No round can score 999." and page.form.isVisible()


def test_teams_may_each_have_a_low_card(start, context):
    page = start("A", "B", "C", "D")
    for side in (0, 1):
        tap(page, side, "Y2", "Y5")
    assert (on_disk(context).draft, page.form.sides[1].name.text()) == ((("Y2 Y5",), ("Y2",)), "B and D")


def test_it_waits_under_continue_and_undo_shows_what_it_undoes(start, window, qtbot):
    page = start("Mina", "Jun")
    type_round(page, "10", "20")
    click(page.next_button)
    tap(page, 1, "W9")
    click(page.back_button)
    [card] = window.page.shelf.cards
    qtbot.waitUntil(lambda: card.picture is not None)
    assert card.accessibleDescription().startswith("At the table · Round 2")
    click(card)
    page = window.page
    assert page.form.sides[1].field.text() == "W 9"
    click(page.form.done_button)
    press(qtbot, window, "Ctrl+Z")
    assert page.form.isVisible() and page.form.sides[1].field.text() == "W 9"


def test_the_players_and_the_length_can_change_in_mid_match(start, window, context):
    page = start("Mian", "Jun", rounds=3)
    type_round(page, "10", "20")
    click(page.players_button)
    dialog = open_dialog(window)
    dialog.fields[0].setEditText("jun")
    assert not dialog.keep_button.isEnabled() and not dialog.start_button.isEnabled()
    dialog.fields[0].setEditText("Mina")
    dialog.rounds.setCurrentIndex(0)
    click(dialog.keep_button)
    [entry] = context.library.history()
    assert (entry.players[0].name, page.text.title) == ("Mina", "Jun wins!")


def test_a_file_is_opened_corrected_from_history_and_printed(window, context, qtbot, tmp_path):
    path = tmp_path / "night.boardgame"
    path.write_text(json.dumps(json.loads(SAMPLE.read_text()) | {"started": "2025-03-01"}))
    window.navigator.open_file(path)
    window.navigator.show_history()
    assert not window.page.review_button.isEnabled()
    press(qtbot, window, "Return")
    page = window.page
    click(page.round_choice.buttons[1])
    assert (page.text.scores, page.text.rows[0][1]) == ((41, -12), (None, None))
    click(page.correct_button)
    type_round(page, "-60", "30")
    [entry] = context.library.history()
    assert (entry.totals, entry.winners, entry.updated[:10]) == ((-67, -9), (1,), "2025-03-01")
    click(page.print_button)
    dialog = open_dialog(window)
    pad = dialog.choices.job().subject
    assert (pad.names, [table.round_score(0) for table in pad.tables]) == (("Mina", "Junho"), [-7, -60, 0])
    dialog.reject()
    press(qtbot, window, "Esc")
    assert window.page.list.chosen() == [entry]


@pytest.mark.parametrize(
    ("typed", "ending", "stored"),
    [
        ("941", "Esc", 41),
        ("94", "Esc", 41),
        ("94", "cancel", 41),
        ("941", "home", 41),
        ("94", "home", 94),
        ("94", "done", 94),
    ],
)
def test_a_correction_that_is_refused_or_cancelled_leaves_no_trace(window, qtbot, typed, ending, stored):
    window.navigator.open_file(SAMPLE)
    page, [path] = window.page, window.context.folders.history.iterdir()
    before = path.read_bytes()
    click(page.round_choice.buttons[1])
    click(page.correct_button)
    page.form.sides[0].field.selectAll()
    QTest.keyClicks(page.form.sides[0].field, typed)
    assert path.read_bytes() == before
    buttons = {"cancel": page.form.cancel_button, "home": page.back_button, "done": page.form.done_button}
    click(buttons[ending]) if ending in buttons else press(qtbot, window, ending)
    [entry] = window.context.library.history()
    assert window.context.library.record(entry.id).tally.parts[0][1] == stored
    assert page.keeper.can_undo == (stored != 41)


def test_a_refused_score_leaves_an_open_round_as_it_was(start):
    page = start("Mina", "Jun")
    field = page.form.sides[0].field
    QTest.keyClicks(field, "41\r")
    field.selectAll()
    QTest.keyClicks(field, "941")
    assert page.keeper.record.tally.draft[0] == (41,)
    page.undo()
    assert page.keeper.is_blank


def test_a_game_from_the_screen_shows_its_pads_and_the_running_record(window, context, qtbot):
    store(context.library, game(players=(JUN, MINA), updated="2025-01-01T00:00:00+00:00"))
    window.navigator.resume(game(players=(Player("mina"), JUN)))
    assert running_record(window.page.model.end_notes) == ["mina 1 – 1 준호"]
    assert window.page.model.colours == context.people.colours((MINA, JUN))
    session = game(name="lost-cities-03")
    window.navigator.show_score(session)
    page = window.page
    for number, scores in enumerate(zip(*session.state.result().parts, strict=True)):
        click(page.round_choice.buttons[number])
        assert page.text.scores == scores
    assert page.review_button.isVisible() and not page.correct_button.isVisible()


@pytest.mark.parametrize(
    ("text", "part"),
    [
        ("y0357 b5,8,10", "Y0 Y3 Y5 Y7 B5 B8 B10"),
        ("ㅛㅌ3 ㄱ10", "Y0 Y3 R10"),
        ("W××２", "W0 W0 W2"),
        (" −12", -12),
        ("y", ""),
    ],
)
def test_typing(text, part):
    assert read_round(text) == part == read_round(written_round(part))


@pytest.mark.parametrize("text", ["3 5", "y1", "q4", "-", "y²³¹"])
def test_what_is_not_a_round(text):
    with pytest.raises(GameError):
        read_round(text)


def test_the_running_record_follows_once_the_history_is_read(window, context, qtbot, monkeypatch):
    store(Library(context.folders), game(players=(JUN, MINA), updated="2025-01-01T00:00:00+00:00"))
    with monkeypatch.context() as patch:
        patch.setattr(context.history, "patience", -1)
        window.navigator.resume(game(players=(MINA, JUN)))
        assert window.page.model.end_notes == ()
    qtbot.waitUntil(lambda: len(running_record(window.page.model.end_notes)) == 1)
