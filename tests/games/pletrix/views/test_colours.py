"""Panels in the colours of a box's dice."""

from dataclasses import replace
from itertools import product

import pytest
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtTest import QTest

from boardgames.engine.record import Player, Record
from boardgames.games.pletrix.editor.document import new_draft
from boardgames.games.pletrix.editor.page import EditorPage
from boardgames.games.pletrix.engine.colour_names import NAMED
from boardgames.games.pletrix.engine.sheet_file import check_sheet_json, orbit, sheet_from_json, sheet_to_json
from boardgames.games.pletrix.host.colours import PANEL_COLOURS, shades_of
from boardgames.games.pletrix.paper.subjects import BlankSheet
from boardgames.games.pletrix.views.sheet.style import INK, SCREEN_PAPER, SOFT_INK, WHITE
from boardgames.language import speaking
from boardgames.views.common import theme
from boardgames.views.paper.ink import COLOURED, SAVING
from tests.app.helpers import click, open_dialog

BOX = replace(orbit(), name="Box", colours=("#d92b2b", "#1a1a1a", "#ffffff", "#1f56d1", "#7d3cc4"))


def contrast(first, second):
    def light(colour):
        linear = [
            c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in QColor(colour).getRgbF()
        ]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    return max(light(first), light(second)) / min(light(first), light(second))


def colours_in(image):
    spots = product(range(0, image.width(), 2), range(0, image.height(), 2))
    return {QColor(rgb).name() for rgb in {image.pixel(x, y) for x, y in spots}}


def with_colour(value, key="colour"):
    written = sheet_to_json(orbit())
    written["panels"]["B"][key] = value
    return check_sheet_json(written)


def test_every_colour_is_legible():
    cube = (f"#{r:02x}{g:02x}{b:02x}" for r, g, b in product((0, 8, 51, 102, 119, 153, 204, 255), repeat=3))
    assert contrast(SOFT_INK, SCREEN_PAPER) >= 4.5
    for each in (*PANEL_COLOURS, *map(shades_of, (*NAMED, *cube))):
        texts = [
            (INK, each.bright),
            (each.deep, SCREEN_PAPER),
            (each.deep, each.tint),
            (each.on_die, each.die),
        ]
        assert min(contrast(*pair) for pair in (*texts, (each.light, theme.RAISED))) >= 4.5, each
        assert contrast(each.bright, WHITE) > 1.6 and contrast(each.paper_grid, WHITE) > 2.2, each


@pytest.mark.parametrize("typed", ["#D92B2B", " d92b2b", "Red", "빨강", "빨간색", "＃d92b2b"])
def test_a_colour_is_read_however_it_is_typed(typed):
    for key in ("colour", "color"):
        assert with_colour(typed, key) == (replace(orbit(), colours=(None, "#d92b2b", None, None, None)), [])


@pytest.mark.parametrize("typed", ["reddish", "#12345", 7, ["red"], "url(x)", ""])
def test_any_other_is_ignored_with_a_warning(typed):
    sheet, [warning] = with_colour(typed)
    assert sheet == orbit() and str(warning).startswith("Panel B: The colour")


def test_a_file_names_only_the_colours_that_were_chosen():
    assert "colour" not in str(sheet_to_json(orbit())) and sheet_from_json(sheet_to_json(BOX)) == BOX


def test_the_table_shows_none_of_the_usual_colours(window):
    options = {"sheet": sheet_to_json(BOX)}
    window.navigator.play(Record("pletrix", (Player("Mina"),), options, ("roll 13 62 44 25 16", "take A")))
    shown = colours_in(window.page.table.grab().toImage())
    assert {"#d92b2b", *(shades_of(colour).deep for colour in BOX.colours)} <= shown
    assert not shown & {colour for each in PANEL_COLOURS for colour in (each.bright, each.grid)}


@pytest.mark.parametrize("page", ["sheet", "rules", "dice_faces"])
def test_paper_follows_unless_it_saves_ink(themed, page):
    def printed(sheet, ink):
        subject, image = BlankSheet(sheet), QImage(420, 594, QImage.Format.Format_RGB32)
        image.fill(QColor(WHITE))
        with QPainter(image) as painter:
            painter.scale(2, 2)
            subject.extras().get(page, subject.leaves(1)[0])(
                painter, image.rect().toRectF().adjusted(10, 10, -220, -307), ink
            )
        return image

    shown = colours_in(printed(BOX, COLOURED))
    assert shades_of(BOX.colours[0]).bright in shown and not shown & {each.bright for each in PANEL_COLOURS}
    assert printed(BOX, SAVING) == printed(replace(orbit(), name="Box"), SAVING)


def test_the_editor_takes_a_swatch_or_a_typed_colour_and_undoes_it(window):
    window.navigator.pages.open(
        lambda navigator: EditorPage(navigator, new_draft(window.context.folders, orbit()))
    )
    page = window.page
    click(page.colours_button)
    dialog = open_dialog(window)
    click(dialog.rows[0].swatches["#d92b2b"])
    QTest.keyClicks(dialog.rows[1].field, "#12345")
    dialog.accept()
    assert dialog.isVisible() and "such as" in dialog.status.text()
    QTest.keyClicks(dialog.rows[1].field, "#123456")
    dialog.accept()
    assert page.document.playable().colours == ("#d92b2b", "#123456", None, None, None)
    page.document.history.undo()
    assert page.document.sheet.colours == ("#d92b2b", None, None, None, None)


def test_the_editors_problems_show_every_line_in_a_small_window(window, qtbot):
    window.resize(1024, 600)
    with speaking("ko"):
        window.navigator.pages.open(
            lambda navigator: EditorPage(navigator, new_draft(window.context.folders, None))
        )
    problems = window.page.side.list

    def are_whole():
        for row in range(problems.count()):
            box, index = problems.visualItemRect(problems.item(row)), problems.model().index(row, 0)
            text = problems.itemDelegate()._document(index).size()
            assert (
                text.height() <= box.height() + 0.5
                and text.width() < box.width() <= problems.viewport().width()
            )

    assert problems.count() > 4
    qtbot.waitUntil(are_whole)
