import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication

from boardgames.app.context import AppContext
from boardgames.app.pletrix.table_dice.page import TableDicePage
from boardgames.engine.pletrix.rounds import rolled
from boardgames.engine.pletrix.sheet_file import orbit
from boardgames.models.pletrix.table_dice import TableDice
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
def page(context, qtbot):
    page = TableDicePage(context)
    qtbot.addWidget(page)
    page.resize(1024, 560)
    page.show()
    return page


def captions(page):
    return [tile.caption for tile in page.tiles]


def figures(page):
    return [tile.figures for tile in page.tiles]


@pytest.mark.parametrize(
    ("count", "expected"),
    [
        (1, ["Mina", "Not used", "Mina", "Not used", "Not used"]),
        (2, ["Mina", "<b>Jo</b>", "Mina", "Not used", "Set aside"]),
        (3, ["Mina", "<b>Jo</b>", "Mina", "지훈", "Set aside"]),
        (6, ["Mina", "<b>Jo</b>", "Mina", "Everyone else", "Set aside"]),
    ],
)
def test_a_round_by_mouse(page, qtbot, count, expected):
    page.dice.start(NAMES[:count], orbit())
    assert page.banner.text() == "Mina rolls first"
    qtbot.mouseClick(page.roll_button, LEFT)
    assert not page.roll_button.isEnabled()
    for panel in (2, 2, 0, 4, 1, 3):  # A second click on a group, or one too many, does nothing.
        qtbot.mouseClick(page.tiles[panel], LEFT)
    assert captions(page) == expected
    assert not page.grab().isNull()
    qtbot.mouseClick(page.roll_button, LEFT)
    assert page.banner.text() == f"{NAMES[1 % count]}, take your first group"
    assert (page.round_label.text(), captions(page)) == ("Round 2", ["On offer"] * 5)


def test_reroll_and_undo_by_keyboard(page, qtbot):
    qtbot.keyClicks(page, " ")
    first = figures(page)
    qtbot.keyClicks(page, "r")
    second = figures(page)
    qtbot.keyClicks(page, "ar 3")  # Too late to re-roll, and too early to roll.
    assert figures(page) == second != first
    assert page.banner.text() == "Player 1, set a group aside"
    for _ in range(3):
        qtbot.keyClick(page, Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert figures(page) == first
    qtbot.keyClick(page, Qt.Key.Key_Backspace)
    assert not page.undo_button.isEnabled()
    qtbot.keyClicks(page, " r")
    assert figures(page) == second
    with qtbot.waitSignal(page.home_requested):
        qtbot.keyClick(page, Qt.Key.Key_Escape)


def test_a_click_while_the_dice_tumble_counts(page, context, qtbot):
    context.pace.speed = "slow"
    qtbot.keyClicks(page, " ")
    assert page.tiles[0].landing < 1 and not page.grab().isNull()
    qtbot.mouseClick(page.tiles[0], LEFT)
    assert (page.tiles[0].caption, page.tiles[4].landing) == ("Player 1", 1)


def test_players_are_named_and_renamed(page, qtbot):
    def fill_in(count, name):
        def answer():
            dialog = QApplication.activeModalWidget()
            qtbot.mouseClick(dialog.count.buttons[count], LEFT)
            dialog.fields[0].selectAll()
            qtbot.keyClicks(dialog.fields[0], name + "\r")

        QTimer.singleShot(0, answer)
        qtbot.mouseClick(page.players_button, LEFT)

    fill_in(3, "Min")
    assert page.banner.names == ["Min", "Player 2", "Player 3"]
    qtbot.keyClicks(page, " a")
    fill_in(3, "Mina")
    assert captions(page)[0] == "Mina"


def test_it_survives_a_restart(page, context, qtbot):
    page.dice.start(NAMES[:3], largest_sheet())
    qtbot.keyClicks(page, " abcd rb")
    again = TableDicePage(AppContext.open(context.folders))
    qtbot.addWidget(again)
    assert (again.banner.text(), captions(again), figures(again)) == (
        page.banner.text(),
        captions(page),
        figures(page),
    )
    assert again.dice.sheet == largest_sheet() and again.dice.can_undo


def test_the_first_stored_format_still_loads(context):
    context.settings.set("table_dice", VERSION_1)
    dice = TableDice(context.settings)
    assert (dice.now, dice.name(dice.active)) == ((2, 1, (4,)), "Player 2")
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
def test_damage_costs_only_what_is_damaged(context, damage, round_number):
    context.settings.set("table_dice", {**VERSION_1, **damage})
    assert TableDice(context.settings).now.round == round_number
