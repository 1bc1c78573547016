"""Chooses the draft that the editor opens, and joins its page to the window."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from boardgames.app.window.notices import Notice
from boardgames.engine.game import GameError
from boardgames.games.pletrix.editor.document import new_draft
from boardgames.games.pletrix.editor.page import EditorPage
from boardgames.games.pletrix.storage.sheet_drafts import Draft, SheetDrafts
from boardgames.language import tr

if TYPE_CHECKING:
    from boardgames.app.window.dialogs import Dialogs
    from boardgames.app.window.navigator import Navigator
    from boardgames.games.pletrix.engine.sheet import Sheet


def open_editor(window: Navigator, dialogs: Dialogs, sheet: Sheet | None, any_draft: bool) -> None:
    """On the sheet or a blank, unless a draft of it was left. With `any_draft`, on the newest of all."""
    drafts = SheetDrafts(window.context.folders)
    left = (draft for draft in drafts.newest_first() if any_draft or draft.original == sheet)
    _show(window, dialogs, next(left, None) or new_draft(window.context.folders, sheet))
    for text in drafts.take_notices():
        window.notices.add(Notice(str(text)))


def _show(window: Navigator, dialogs: Dialogs, draft: Draft) -> None:
    def bring_back(discarded: Draft) -> None:
        try:
            SheetDrafts(window.context.folders).write(discarded)
        except GameError as error:
            window.notices.add(Notice(str(error)))
        _show(window, dialogs, discarded)

    def offer_back(discarded: Draft) -> None:
        offer = partial(bring_back, discarded)
        window.notices.add(
            Notice(tr("The draft is discarded."), False, tr("Bring It Back"), offer, passing=True)
        )

    def tell_of_draft() -> None:
        if document.is_stored:
            words = tr("Your draft is kept. Sheet Editor, in the File menu, opens it again.")
            window.notices.add(Notice(words, warning=False, passing=True))

    page = EditorPage(window.context, draft)
    page.play_requested.connect(dialogs.play_sheet)
    page.print_requested.connect(dialogs.print_pages)
    page.draft_requested.connect(partial(_show, window, dialogs))
    page.discarded.connect(offer_back)
    document = page.document
    document.unsaved.connect(lambda reason: window.notices.add(Notice(reason, once=True)))
    window.show_page(page, lambda: _show(window, dialogs, document.draft))
    page.home_requested.connect(tell_of_draft)  # After the window has gone home.
