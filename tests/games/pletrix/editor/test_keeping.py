from dataclasses import replace

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMenu

from boardgames.games.pletrix.editor.page import EditorPage
from boardgames.games.pletrix.engine.generator import generate_sheet
from boardgames.games.pletrix.engine.sheet import A
from boardgames.games.pletrix.engine.sheet_file import orbit, read_sheet
from boardgames.games.pletrix.sheets import export
from boardgames.games.pletrix.storage.sheet_drafts import SheetDrafts
from boardgames.games.pletrix.storage.sheet_shelf import SheetShelf
from tests.app.helpers import PATIENCE, click, open_dialog
from tests.games.pletrix.editor.hand import mask


@pytest.fixture
def shelf(context):
    return SheetShelf(context.folders)


def rename(hand, name):
    hand.page.name.selectAll()
    QTest.keyClicks(hand.page.name, name)


def from_drafts_menu(hand, caption):
    click(hand.page.drafts_button)
    (menu,) = [each for each in hand.page.findChildren(QMenu) if each.isVisible()]
    (action,) = [each for each in menu.actions() if each.text() == caption]
    menu.setActiveAction(action)
    QTest.keySequence(menu, "Return")


def test_the_gallery_opens_the_editor_on_a_sheet_or_a_blank(window):
    window.actions_by_name["sheets"].trigger()
    click(open_dialog(window).edit_button)
    assert window.page.document.playable() == replace(orbit(), name="Orbit 2")
    window.actions_by_name["sheets"].trigger()
    click(open_dialog(window).draw_button)
    assert isinstance(window.page, EditorPage) and not window.page.document.sheet.panels[A].cells


def test_every_gesture_is_on_disk_at_once_and_comes_back(editor, window, context):
    hand = editor()
    assert SheetDrafts(context.folders).newest_first() == []
    hand.drag("b2", "d2")
    rename(hand, "<b>Box")
    (stored,) = SheetDrafts(context.folders).newest_first()
    assert (stored.sheet.name, stored.sheet.panels[A].cells) == ("<b>Box", mask("b2 c2 d2"))
    click(hand.page.home_button)
    assert window.navigator.notices.text().startswith("Your draft is kept.")
    editor(orbit())
    window.actions_by_name["editor"].trigger()
    assert hand.sheet == stored.sheet and hand.said.startswith("Your draft is as you left it.")


def test_drafts_are_switched_discarded_and_brought_back(editor, window, context):
    hand = editor()
    hand.drag("a1")
    first = hand.sheet
    from_drafts_menu(hand, "Start a Blank Sheet")
    assert (hand.sheet.name, hand.sheet.panels[A].cells) == ("My Sheet 2", 0)
    from_drafts_menu(hand, "Continue “My Sheet”")
    assert hand.sheet == first
    from_drafts_menu(hand, "Discard This Draft")
    assert SheetDrafts(context.folders).newest_first() == []
    click(window.navigator.notices.offer_button)
    assert [each.sheet for each in SheetDrafts(context.folders).newest_first()] == [hand.sheet] == [first]


def test_a_draft_that_cannot_be_written_says_so_and_is_tried_again(editor, window, context, qtbot):
    context.folders.change_files.write_text("in the way")
    hand = editor()
    hand.drag("a1")
    qtbot.waitUntil(lambda: window.navigator.notices.text().startswith("Saving isn't possible"))
    assert context.library.unsaved  # So Quit asks first.
    context.folders.change_files.unlink()
    assert context.library.retry()
    window.navigator.go_home()
    assert editor().sheet.panels[A].cells == mask("a1")


def test_a_new_sheet_that_only_gets_its_name_is_kept_once(editor, shelf, context):
    hand = editor(orbit())
    click(hand.page.save_button)
    hand.drag("f4")
    click(hand.page.save_button)
    rename(hand, "Box")
    hand.keys("Ctrl+S")
    (kept,) = shelf.own()
    assert (kept.name, kept.panels[A].cells.bit_count()) == ("Box", 49)
    assert SheetDrafts(context.folders).newest_first() == []


def test_an_own_sheet_is_replaced_but_a_new_name_makes_a_copy(editor, shelf):
    shelf.add(replace(orbit(), name="Box"))
    hand = editor(shelf.own()[0])
    hand.drag("f4")
    click(hand.page.save_button)
    hand = editor(shelf.own()[0])
    rename(hand, "Other")
    click(hand.page.save_button)
    assert sorted((each.name, each.panels[A].cells.bit_count()) for each in shelf.own()) == [
        ("Box", 49),
        ("Other", 49),
    ]


@pytest.mark.parametrize("is_new", [False, True])
def test_saving_under_a_new_name_never_costs_what_was_saved_before(editor, shelf, is_new):
    box = replace(orbit(), name="Box")
    if not is_new:
        shelf.add(box)
    hand = editor(box)
    hand.drag("f4")
    click(hand.page.save_button)
    [saved] = shelf.own()
    if is_new:
        hand.drag("f4")
    rename(hand, "Other")
    click(hand.page.save_button)
    assert saved in shelf.own() and {each.name for each in shelf.own()} == {"Box", "Other"}


def test_it_is_played_printed_and_exported_without_its_code(editor, window, shelf, tmp_path, monkeypatch):
    source = generate_sheet("1K7M-Q2XD")
    wanted = replace(source, name="My Sheet", code=None)
    hand = editor(source)
    monkeypatch.setattr(export, "ask_where_to_save", lambda *_: tmp_path / "mine.json")
    click(hand.page.export_button)
    assert read_sheet(tmp_path / "mine.json") == wanted
    hand.keys("Ctrl+P")
    assert open_dialog(window).choices.job().subject.sheet == wanted
    open_dialog(window).reject()
    click(hand.page.play_button)
    click(open_dialog(window).start_button)
    assert window.page.host.session.state.sheet == wanted and shelf.own() == [wanted]


def test_the_test_runs_in_the_background_and_holds_for_the_sheet_that_it_played(editor, qtbot):
    hand = editor(orbit())
    side, tester = hand.page.side, hand.page.tester
    click(side.test_button)
    assert tester.running and side.progress.isVisible()
    hand.drag("f4")
    assert not tester.running and not side.progress.isVisible()
    tester.rounds = 15
    click(side.test_button)
    qtbot.waitUntil(lambda: not tester.running, timeout=PATIENCE)
    assert " · about 1" in side.verdict.text() and "of 274 points in 2 games" in side.details.text()
    hand.keys("Ctrl+Z")
    assert not side.verdict.isVisible()
    hand.keys("Ctrl+Y")
    assert side.verdict.isVisible()


@pytest.mark.parametrize("language", ["en", "ko"])
def test_it_fits_a_small_window_and_keeps_its_work_through_a_change_of_language(editor, window, language):
    hand = editor(orbit())
    hand.drag("f4")
    drawn = hand.sheet
    window.context.settings.set("language", language)
    window.follow_settings()
    assert hand.sheet == drawn
    for letter in "ADG":
        hand.open(letter)
        hand.page.layout().activate()
        size = hand.page.minimumSizeHint()
        assert size.width() <= 900 and size.height() <= 430
