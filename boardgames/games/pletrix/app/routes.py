"""The ways to a sheet: in the gallery, in the editor, and in New Game."""

from dataclasses import replace
from functools import partial

from boardgames.app.new_game.setups import last_setup
from boardgames.app.window.dialogs import show_dialog
from boardgames.app.window.navigator import Navigator
from boardgames.games.pletrix.engine.sheet import Sheet
from boardgames.games.pletrix.engine.sheet_file import sheet_to_json


def show_sheets(navigator: Navigator) -> None:
    from boardgames.games.pletrix.sheets.dialog import SheetsDialog

    dialog = SheetsDialog(navigator.context, navigator.window)
    dialog.play_requested.connect(partial(play_sheet, navigator))
    dialog.print_requested.connect(partial(print_sheet, navigator))
    dialog.edit_requested.connect(partial(edit_sheet, navigator))
    show_dialog(dialog)


def play_sheet(navigator: Navigator, sheet: Sheet) -> None:
    setup = last_setup(navigator.context, "pletrix")
    options = {**setup.options, "sheet": sheet_to_json(sheet)}
    navigator.dialogs.new_game("pletrix", replace(setup, options=options))


def print_sheet(navigator: Navigator, sheet: Sheet) -> None:
    from boardgames.games.pletrix.paper.subjects import BlankSheet

    navigator.dialogs.print_blank("pletrix", BlankSheet(sheet))


def edit_sheet(navigator: Navigator, sheet: Sheet | None = None, any_draft: bool = False) -> None:
    """On the sheet or a blank, unless a draft of it was left. With `any_draft`, on the newest of all."""
    from boardgames.games.pletrix.editor.document import new_draft
    from boardgames.games.pletrix.editor.page import EditorPage
    from boardgames.games.pletrix.storage.sheet_drafts import SheetDrafts

    drafts = SheetDrafts(navigator.context.folders)
    left = (draft for draft in drafts.newest_first() if any_draft or draft.original == sheet)
    draft = next(left, None) or new_draft(navigator.context.folders, sheet)
    navigator.pages.open(partial(EditorPage, draft=draft))
