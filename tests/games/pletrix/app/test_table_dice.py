import pytest
from PySide6.QtCore import QPoint, Qt

from boardgames.app.context import AppContext
from boardgames.app.home.page import HomePage
from boardgames.app.real_table.tallies import new_tally, remember_table
from boardgames.app.window.main_window import MainWindow
from boardgames.engine.record import Player
from boardgames.games.pletrix.engine.rounds import rolled
from boardgames.games.pletrix.engine.sheet_file import orbit, sheet_to_json
from boardgames.storage.folders import Folders
from boardgames.storage.settings import Settings
from tests.app.helpers import at_the_real_table, click, open_dialog
from tests.storage.samples import game
from tests.views.paper.pdf import largest_sheet

LEFT = Qt.MouseButton.LeftButton
NAMES = ["Mina", "<b>Jo</b>", "지훈", "Ann", "Bo", "Cy"]
VERSION_1 = {
    "version": 1,
    "names": ["Mina", ""],
    "code": "1K7M-Q2XD",
    "actions": "roll A B C D roll reroll E",
}


@pytest.fixture
def seated(context, window):
    def seated(count=2, **options):
        record = new_tally(context, "pletrix", tuple(map(Player, NAMES[:count])), options)
        remember_table(context, record)
        window.resize(960, 545)
        window.navigator.play(record)
        return window.page

    return seated


def captions(table):
    return [tile.caption for tile in table.tiles]


def figures(table):
    return [tile.figures for tile in table.tiles]


def count(qtbot, page, *sheets):
    for row, counts in zip(page.form.rows, sheets, strict=False):
        for field, text in zip(row.fields, counts.split(), strict=False):
            field.selectAll()
            qtbot.keyClicks(field, text + "\r")


@pytest.mark.parametrize(
    ("count", "expected"),
    [
        (1, ["Mina", "Not used", "Mina", "Not used", "Not used"]),
        (2, ["Mina", "<b>Jo</b>", "Mina", "Not used", "Set aside"]),
        (3, ["Mina", "<b>Jo</b>", "Mina", "지훈", "Set aside"]),
        (6, ["Mina", "<b>Jo</b>", "Mina", "Everyone else", "Set aside"]),
    ],
)
def test_a_round_by_mouse(seated, qtbot, count, expected):
    page = seated(count)
    table = page.table
    assert table.prompt == "Mina rolls first"
    click(table.roll_button)
    assert not table.roll_button.isEnabled()
    for panel in (2, 2, 0, 4, 1, 3):  # A second click on a group, or one too many, does nothing.
        qtbot.mouseClick(table.tiles[panel], LEFT)
    assert captions(table) == expected
    assert not page.grab().isNull() and page.minimumSizeHint().width() <= 960
    click(table.roll_button)
    assert table.prompt == f"{NAMES[1 % count]}, take your first group"
    assert (page.round_label.text(), captions(table)) == ("Round 2", ["On offer"] * 5)


def test_reroll_and_undo_by_keyboard(seated, qtbot):
    page = seated()
    table = page.table
    qtbot.keyClicks(table, " ")
    first = figures(table)
    qtbot.keyClicks(table, "r")
    second = figures(table)
    qtbot.keyClicks(table, "ar 3")  # Too late to re-roll, and too early to roll.
    assert figures(table) == second != first
    assert table.prompt == "Mina, set a group aside"
    for _ in range(3):
        qtbot.keyClick(table, Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert figures(table) == first
    qtbot.keyClick(table, Qt.Key.Key_Backspace)
    assert not table.undo_button.isEnabled()
    qtbot.keyClicks(table, " r")
    assert figures(table) == second
    qtbot.keyClick(table, Qt.Key.Key_Escape)
    assert isinstance(page.navigator.pages.page, HomePage)


def test_a_click_while_the_dice_tumble_counts(seated, context, qtbot):
    context.pace.speed = "slow"
    table = seated().table
    qtbot.keyClicks(table, " ")
    assert table.tiles[0].landing < 1 and not table.grab().isNull()
    click(table.tiles[0])
    assert (table.tiles[0].caption, table.tiles[4].landing) == ("Mina", 1)


def test_a_whole_night_with_dice_that_only_roll(seated, context, qtbot):
    page = seated(3)
    table = page.table
    qtbot.mouseClick(table.only_rolls, LEFT, pos=QPoint(12, table.only_rolls.height() // 2))
    qtbot.keyClicks(table, "   a r")
    assert (page.dice.now, table.prompt) == ((4, 1, ()), "Mina picks first. Then <b>Jo</b> rolls")
    seat = table.seats[2]
    for _ in range(3):
        qtbot.mouseClick(seat, LEFT, pos=QPoint(20, 20))
    assert table.warning == "A third error is marked. The game ends after round 6."
    qtbot.mouseClick(seat, LEFT, pos=QPoint(seat.width() - 18, 20))
    assert (seat.errors, table.warning) == (2, "")
    qtbot.mouseClick(seat, LEFT, pos=QPoint(seat.width() - 18, 20))
    qtbot.keyClicks(table, "  ")
    assert table.warning.startswith("Last round!") and not table.roll_button.isVisible()
    click(table.count_button)
    count(qtbot, page, "30 40 50 8+6+4 30", "32 38 70 8 20", "50 41 20 17 20")
    assert (page.card.verdict, page.card.parts[0]) == ("Mina wins!", (30, 40, 50, 18, 30))
    assert page.card.words == "The totals are level, so the higher score in B decides."
    [entry] = context.library.history()
    assert (entry.totals, [facts["errors"] for facts in entry.facts]) == ((168, 168, 148), [0, 0, 3])


def test_scores_without_dice_are_checked_kept_and_corrected(seated, context, qtbot):
    page = seated(1)
    click(page.part.buttons["scores"])
    count(qtbot, page, "44 50 60")
    assert page.form.status.text() == "C can only score one of 0, 10, 20, 30, 40, 50, 70."
    page.navigator.keep_score("pletrix")
    page = page.navigator.pages.page
    assert [field.text() for field in page.form.rows[0].fields] == ["44", "50", "", "", ""]
    click(page.form.done_button)
    assert page.form.status.text() == "Panel C of Mina isn't counted yet."
    count(qtbot, page, "44 50 70 55 50")
    click(page.correct_button)
    count(qtbot, page, "50 50 70 55 50")
    [entry] = context.library.history()
    assert (entry.totals, "errors" in entry.facts[0], page.pad.isVisible()) == ((275,), False, True)


@pytest.mark.parametrize("finished", [False, True])
def test_a_count_that_is_refused_or_cancelled_leaves_no_trace(seated, qtbot, finished):
    page = seated(1)
    click(page.part.buttons["scores"])
    count(qtbot, page, "44 50 70 55 50" if finished else "44 50")
    before = page.keeper.record
    if finished:
        click(page.correct_button)
        count(qtbot, page, "4")
    field = page.form.rows[0].fields[1]
    field.selectAll()
    qtbot.keyClicks(field, "199")
    qtbot.keyClick(field, Qt.Key.Key_Escape)
    assert page.context.library.record(before.id).tally == before.tally


def test_known_people_are_offered_and_a_name_can_change_in_mid_game(seated, context, qtbot):
    context.people.player("할머니")
    page = seated()
    qtbot.keyClicks(page.table, " a")
    click(page.players_button)
    dialog = open_dialog(page)
    dialog.fields[0].setCurrentIndex(dialog.fields[0].findText("할머니"))
    qtbot.keyClick(dialog.fields[0], Qt.Key.Key_Return)
    assert captions(page.table)[0] == "할머니"


def test_it_survives_a_restart(seated, context, qtbot):
    page = seated(3, sheet=sheet_to_json(largest_sheet()))
    qtbot.keyClicks(page.table, " abcd rb")
    page.navigator.close()
    qtbot.addWidget(restarted := MainWindow(AppContext.open(context.folders)))
    restarted.navigator.keep_score("pletrix")
    again = restarted.page
    before, after = ((each.prompt, captions(each), figures(each)) for each in (page.table, again.table))
    assert before == after and again.dice.sheet == largest_sheet() and again.dice.can_undo
    restarted.close()


@pytest.fixture
def upgraded(tmp_path, qtbot):
    def start(night):
        Settings(folders := Folders(tmp_path / "first release")).set("table_dice", night)
        qtbot.addWidget(window := MainWindow(AppContext.open(folders)))
        window.show()
        return window

    return start


def test_a_night_left_in_the_settings_by_the_first_release_waits_under_continue(upgraded):
    window = upgraded(VERSION_1)
    assert (len(window.page.shelf.cards), window.context.settings.get("table_dice", None)) == (1, None)
    at_the_real_table(window, "pletrix")
    dice = window.page.dice
    assert (dice.now, window.page.table.prompt) == ((2, 1, (4,)), "Player 2, take your second group")
    assert dice.figures(0) == tuple(orbit().die[pips - 1] for pips in rolled("1K7M-Q2XD", 2, 1)[0])


@pytest.mark.parametrize(
    ("damage", "round_number"),
    [
        ({"names": []}, 0),
        ({"names": 3}, 0),
        ({"code": None}, 0),
        ({"sheet": 1}, 0),
        ({"actions": "roll A A"}, 1),
    ],
)
def test_damage_costs_only_what_is_damaged(upgraded, damage, round_number):
    window = upgraded({**VERSION_1, **damage})
    at_the_real_table(window, "pletrix")
    assert window.page.dice.now.round == round_number


def test_a_game_from_the_screen_shows_its_score_card(window):
    session = game(name="pletrix-05")
    window.navigator.show_score(session)
    card = window.page.card
    assert (card.parts, card.errors) == (
        session.state.result().parts,
        tuple(b.errors for b in session.state.boards),
    )
    assert window.page.review_button.isVisible() and not window.grab().isNull()
