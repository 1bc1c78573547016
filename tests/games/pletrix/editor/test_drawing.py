from dataclasses import replace
from itertools import groupby

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from boardgames.games.pletrix.editor.tools import Place, Tool, face_corner
from boardgames.games.pletrix.engine.cells import cells_of
from boardgames.games.pletrix.engine.sheet import A, B, Bonus, C, D, E, Highlight
from boardgames.games.pletrix.engine.sheet_file import orbit
from tests.app.helpers import click
from tests.games.pletrix.editor.hand import LEFT, RIGHT, mask


def walk(cells, left=0, top=0):
    """A path from cell to neighbouring cell that visits them all."""
    todo, path = set(cells_of(cells)), []

    def visit(x, y):
        todo.remove((x, y))
        path.append((x + left, y + top))
        for step in ((x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)):
            if step in todo:
                visit(*step)
                path.append((x + left, y + top))

    visit(*min(todo))
    return path


def test_orbit_is_copied_from_blank_with_the_pointer(editor):
    hand = editor()
    for panel in orbit().panels:
        hand.open(panel.letter)
        for _, run in groupby(enumerate(cells_of(panel.cells)), lambda at: (at[1][1], at[1][0] - at[0])):
            cells = [cell for _, cell in run]
            if not panel.falls:
                hand.drag(cells[0], cells[-1])
        stamps = [(cell, Tool.START) for cell in cells_of(panel.start)]
        for cell, tool in stamps + [(cells_of(cell)[0], Tool[bonus.name]) for cell, bonus in panel.bonuses]:
            hand.take(tool)
            hand.drag(cell)
        for figure in panel.highlights:
            hand.take(Tool.FIGURE)
            hand.drag(*walk(figure.cells))
        for cell, value in panel.stars:
            hand.take(Tool.STAR)
            hand.drag(*cells_of(cell))
            hand.keys(str(value))
    hand.open("C")
    hand.take(Tool.LOCK)
    for cell in ("a2", "f2", "h3", "c7"):
        hand.drag(cell)
    hand.open("G")
    for face, figure in enumerate(orbit().die):
        hand.drag(*walk(figure, *face_corner(face)))
    assert hand.page.document.playable() == replace(orbit(), name="My Sheet")
    assert hand.page.side.heading.text() == "Ready to play"


def test_a_sheet_is_made_with_the_keys_alone(editor):
    hand = editor()
    for letter in "ABDE":
        hand.keys(letter)
        hand.shift_drag("Right", "Right", "Right", "Down", "Left", "Left", "Left")
        hand.keys("S", "Space")
    hand.keys("V", "2", "5", "Right", "Right", "4", "0", "C", *["Down"] * 4, "Space", "F")
    hand.shift_drag("Right")
    hand.keys("D", "N", "Space", "1", "2", "Return", "Right", "F", "Space", "L", "Space", "Space", "G")
    for face in range(6):
        hand.shift_drag("Right")
        hand.keys(*(["Down"] * 6 + ["Left"] * 13 if face == 2 else ["Right"] * 5))
    sheet = hand.page.document.playable()
    assert sheet.die == (mask("a1 b1"),) * 6
    assert (sheet.panels[A].cells.bit_count(), sheet.panels[A].start) == (8, mask("a2"))
    assert sheet.panels[C].highlights == (Highlight(mask("a5 b5"), 0),)
    assert sheet.panels[D].stars == ((mask("a1"), 12),)
    assert [section.points for section in sheet.panels[E].sections] == [25, 40]


def test_tab_reaches_every_part_and_arrows_choose_within_a_column(editor, window):
    hand = editor(orbit())
    page, reached = hand.page, set()
    for _ in range(14):
        hand.keys("Tab")
        reached.add(window.focusWidget())
    parts = (page.name, page.drafts_button, page.play_button, page.canvas, page.side.test_button)
    assert {*parts, page.choices.tabs[A], page.choices.tools[Tool.CELLS]} <= reached
    page.choices.tabs[A].setFocus()
    hand.keys("Down", "Tab", "Tab", "Down", "Down")  # The first Tab reaches Colours.
    assert (page.model.place, page.model.tool) == (Place(B), Tool.START)


def test_a_drag_is_one_step_and_undo_returns_to_its_panel(editor):
    hand = editor()
    hand.drag("b2", "e2", "e4")
    drawn = hand.sheet
    assert drawn.panels[A].cells == mask("b2 c2 d2 e2 e3 e4")
    hand.open("B")
    hand.keys("Ctrl+Z")
    assert (hand.sheet.panels[A].cells, hand.page.model.place) == (0, Place(A))
    assert not hand.page.undo_button.isEnabled()
    click(hand.page.redo_button)
    assert hand.sheet == drawn


def test_a_drag_from_a_painted_cell_adds_a_click_removes_and_esc_cancels(editor):
    hand = editor()
    hand.drag("a1", "c1")
    hand.drag("c1", "d2")
    hand.drag("a1")
    assert hand.sheet.panels[A].cells == mask("b1 c1 d1 d2")
    hand.drag("a5", "f5", release=False)
    assert hand.page.model.panel.cells.bit_count() == 10
    hand.keys("Esc")
    QTest.mouseRelease(hand.page.canvas, LEFT, pos=hand.point("f5"))
    assert hand.page.model.sheet.panels[A].cells == mask("b1 c1 d1 d2")


def test_the_right_button_erases_what_lies_on_top(editor):
    hand = editor()
    hand.drag("a1", "c1")
    for tool, path in ((Tool.FIGURE, ("a1", "b1")), (Tool.COPY, ("a1",)), (Tool.DOUBLE, ("a1",))):
        hand.take(tool)
        hand.drag(*path)
    assert hand.sheet.panels[A].bonuses == ((mask("a1"), Bonus.DOUBLE),)
    left = []
    for _ in range(3):
        hand.drag("a1", button=RIGHT)
        panel = hand.sheet.panels[A]
        left.append((len(panel.bonuses), len(panel.highlights), panel.cells.bit_count()))
    assert left == [(0, 1, 3), (0, 0, 3), (0, 0, 2)]


def test_what_cannot_be_done_says_why(editor):
    hand = editor()
    hand.take(Tool.START)
    hand.drag("a1")
    assert hand.said == "There is no cell here. Paint the cells first."
    hand.open("C")
    hand.drag("a1", button=RIGHT)
    assert "always 10 by 5" in hand.said
    hand.take(Tool.FIGURE)
    hand.drag("a1", "j1")
    assert hand.said == "A figure has six cells at most."
    assert hand.sheet.panels[C].highlights == (Highlight(mask("a1 b1 c1 d1 e1 f1")),)
    hand.take(Tool.LOCK)
    hand.drag("a1")
    assert hand.said == "First outline its partner in panel D."


def test_clicks_side_by_side_make_one_figure_and_a_new_drag_makes_another(editor):
    hand = editor()
    hand.open("C")
    hand.take(Tool.FIGURE)
    for path in (["a1"], ["b1"], ["b2"], ["c1", "d1"]):
        hand.drag(*path)
    assert [each.cells for each in hand.sheet.panels[C].highlights] == [mask("a1 b1 b2"), mask("c1 d1")]


def test_sections_are_dragged_and_their_points_typed(editor):
    hand = editor()
    hand.open("E")
    hand.drag("c3", "h3")
    circle = hand.point("c14") + QPoint(0, round(hand.page.canvas.grid.cell))
    QTest.mouseClick(hand.page.canvas, LEFT, pos=circle)
    assert hand.page.model.tool == Tool.SECTIONS
    hand.drag("e3", "c3")
    hand.keys("1", "5", "Backspace", "2")
    hand.drag("g3")
    hand.page.options.points.stepUp()
    found = [(section.cells, section.points) for section in hand.sheet.panels[E].sections]
    assert found == [(mask("c3 d3 e3"), 12), (mask("f3"), 20), (mask("g3 h3"), 31)]


def test_a_panel_gets_dice_of_its_own_and_gives_them_up(editor):
    hand = editor(orbit())
    hand.open("G")
    choice = hand.page.dice_choice
    for box, downs in ((choice.panel, 2), (choice.which, 2)):
        for _ in range(downs):
            QTest.keyClick(box, Qt.Key.Key_Down)
    hand.drag("c3", "c4")
    sheet = hand.page.document.playable()
    assert sheet.panels[B].dice == (orbit().die, (mask("a1 a2"), *orbit().die[1:]))
    assert sheet.panels[A].dice == (orbit().die, orbit().die)
    click(choice.reset_button)
    assert hand.page.document.playable().panels == orbit().panels


def test_a_problem_leads_to_its_cells(editor):
    hand = editor(orbit())
    hand.open("B")
    hand.drag("n14")
    hand.open("G")
    hand.drag((11, 0))
    hand.open("A")
    problems, model = hand.page.side.list, hand.page.model
    assert [problems.item(row).text() for row in range(problems.count())] == [
        "Panel B: Its cells aren't all connected.",
        "Face 2 of the die must be one to six connected cells.",
    ]
    for row, where in enumerate([(Place(B), (13, 13)), (Place(None, True), face_corner(1))]):
        QTest.mouseClick(problems.viewport(), LEFT, pos=problems.visualItemRect(problems.item(row)).center())
        assert (model.place, model.cursor) == where
    click(hand.page.play_button)
    assert hand.said.startswith("The sheet isn't finished. Panel B") and model.place == Place(B)
    corner = hand.point("n14")
    colour = hand.page.canvas.grab().toImage().pixelColor(corner)
    assert colour.red() > colour.blue() + 15
