"""The sheet editor: one draft, from its first cell to the shelf."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QFocusEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QHBoxLayout

from boardgames.app.page import Page, PageMaker
from boardgames.app.window.dialogs import show_dialog
from boardgames.app.window.file_dialogs import last_folder
from boardgames.app.window.navigator import Navigator
from boardgames.app.window.notices import Notice
from boardgames.engine.game import GameError
from boardgames.games.pletrix.app.routes import play_sheet, print_sheet
from boardgames.games.pletrix.editor.canvas import Canvas
from boardgames.games.pletrix.editor.colours_dialog import ColoursDialog
from boardgames.games.pletrix.editor.document import SheetDocument, new_draft
from boardgames.games.pletrix.editor.model import EditorModel
from boardgames.games.pletrix.editor.options import DiceChoice, ToolOptions
from boardgames.games.pletrix.editor.palette import PLACES, Palette
from boardgames.games.pletrix.editor.photo_controls import PhotoControls
from boardgames.games.pletrix.editor.photo_dialog import PHOTO_SUFFIXES, dropped_file
from boardgames.games.pletrix.editor.sheet_tester import SheetTester
from boardgames.games.pletrix.editor.side import SidePanel
from boardgames.games.pletrix.editor.tracing import Tracing
from boardgames.games.pletrix.editor.wording import DICE_KEY, TOOL_WORDS, instruction
from boardgames.games.pletrix.engine.sheet import LETTERS, Sheet
from boardgames.games.pletrix.host.wording import sheet_title
from boardgames.games.pletrix.sheets.export import export_sheet
from boardgames.games.pletrix.sheets.naming import LONGEST_NAME, keep_named
from boardgames.games.pletrix.storage.sheet_drafts import Draft, SheetDrafts
from boardgames.games.pletrix.storage.sheet_shelf import SheetShelf
from boardgames.language import tr
from boardgames.views.common.keys import is_shortcut, latin_key
from boardgames.views.common.layouts import STRETCH, hbox, vbox
from boardgames.views.common.text_field import TextField
from boardgames.views.common.widgets import Menu, StatusLine, button, icon_button, repeatable

_PLACE_KEYS = dict(zip(map(ord, LETTERS + DICE_KEY), PLACES, strict=True))
_TOOL_KEYS = {ord(words.key): tool for tool, words in TOOL_WORDS.items()}
_Keys = QKeySequence.StandardKey


class EditorPage(Page):
    help_topic = "paper#editor"

    def __init__(self, navigator: Navigator, draft: Draft, tracings: Iterable[Tracing] = ()) -> None:
        super().__init__(navigator)
        self.setAccessibleName(tr("Sheet Editor"))
        context = self.context
        self._shelf, self._drafts = SheetShelf(context.folders), SheetDrafts(context.folders)
        self._added: Sheet | None = None  # What this page has last put on the shelf, beside the others.
        resumed = draft in self._drafts.newest_first()
        self.document = SheetDocument(self._drafts, draft, resumed, self)
        self.model, self.tester = EditorModel(self.document, self), SheetTester(self)
        for tracing in tracings:
            self.model.trace(tracing)
        header = self._header()
        self.choices, self.dice_choice = Palette(self.model), DiceChoice(self.model)
        self.canvas, self.options = Canvas(self.model), ToolOptions(self.model)
        self.photo = PhotoControls(self.model, context.settings)
        self.setAcceptDrops(True)
        self.side, self.status = SidePanel(self.model, self.tester, self.photo), StatusLine()
        self.status.setFixedHeight(40)
        self.colours_button = button(tr("Colours…"), self._choose_colours)
        self.colours_button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.choices.put_under_tabs(self.colours_button)
        self.choices.put_under_tools(self.dice_choice)
        instructions = hbox(4, (self.status, 1), self.options)
        work = vbox(instructions, (hbox((self.canvas, 5), (self.side, 2), gap=8), 1), gap=2)
        body = hbox(self.choices.tab_column, self.choices.tool_column, (work, 1), gap=8)
        vbox(header, (body, 1), on=self, margins=(12, 8, 12, 10), gap=8)
        self.name.returnPressed.connect(self.canvas.setFocus)

        self.model.changed.connect(self._refresh)
        self.canvas.keys_in_use.connect(self.side.keys.setVisible)
        self.model.refused.connect(self.status.refuse)
        self.document.history.canUndoChanged.connect(self._enable_history)
        self.document.history.canRedoChanged.connect(self._enable_history)
        self.side.test_requested.connect(self._test)
        self.side.mending_requested.connect(self.canvas.setFocus)
        self._refresh()
        self._enable_history()
        if resumed:
            self.status.instruct(f"{tr('Your draft is as you left it.')} {self.status.text()}")

    def again(self) -> PageMaker:
        return partial(EditorPage, draft=self.document.draft, tracings=list(self.model.tracings.values()))

    def leave(self) -> None:
        self.model.end()
        self.tester.stop()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.canvas.setFocus()  # As a focus proxy, it would keep Tab from coming round to the header.

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        """Any other file is the window's to open."""
        path = dropped_file(event)
        event.setAccepted(bool(path and path.suffix.lower() in PHOTO_SUFFIXES and self.model.panel))

    def dropEvent(self, event: QDropEvent) -> None:
        self.photo.ask(dropped_file(event))

    def event(self, event: QEvent) -> bool:
        """Ctrl+P means this sheet here, and not the menu's dialog with Orbit in it."""
        if (
            event.type() == QEvent.Type.ShortcutOverride
            and isinstance(event, QKeyEvent)
            and event.matches(_Keys.Print)
        ):
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, history = latin_key(event), self.document.history
        if event.matches(_Keys.Undo):
            history.undo()
        elif event.matches(_Keys.Redo) or (is_shortcut(event) and key == Qt.Key.Key_Y):
            history.redo()
        elif event.matches(_Keys.Save):
            self.save_button.click()
        elif event.matches(_Keys.Print):
            self.print_button.click()
        elif is_shortcut(event):
            event.ignore()
        elif key in _PLACE_KEYS or key in _TOOL_KEYS or key == Qt.Key.Key_Escape:
            self.canvas.setFocus()
            self.model.end()
            self.model.go_to(_PLACE_KEYS.get(key, self.model.place))
            self.model.choose(_TOOL_KEYS.get(key, self.model.tool))
        else:
            event.ignore()

    def _header(self) -> QHBoxLayout:
        self.home_button = button(tr("Home"), self._go_home, "back")
        self.name = TextField(
            placeholderText=tr("The sheet's name"), maxLength=max(LONGEST_NAME, len(self.document.sheet.name))
        )
        self.name.setAccessibleName(tr("The sheet's name"))
        self.name.setToolTip(tr("The sheet's name"))
        self.name.setMinimumWidth(110)
        self.name.setMaximumWidth(320)
        self.name.textEdited.connect(self._rename)
        self.drafts_button = button(tr("Drafts"), self._offer_drafts, "open", "quiet")
        history = self.document.history
        self.undo_button = repeatable(icon_button("undo", tr("Undo"), history.undo, "quiet"))
        self.redo_button = repeatable(icon_button("redo", tr("Redo"), history.redo, "quiet"))
        self.save_button = button(tr("editor|Save"), partial(self._keep_and, None), "save")
        self.export_button = button(tr("Export…"), partial(self._keep_and, self._export), "export")
        self.print_button = button(
            tr("Print…"), partial(self._keep_and, partial(print_sheet, self.navigator)), "print"
        )
        self.play_button = button(
            tr("editor|Play"), partial(self._keep_and, partial(play_sheet, self.navigator)), "play", "primary"
        )
        steps = hbox(self.drafts_button, self.undo_button, self.redo_button, gap=0)
        uses = (self.save_button, self.export_button, self.print_button, self.play_button)
        for each in (self.drafts_button, self.undo_button, self.redo_button, *uses):
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # After a click, the keys still draw.
        return hbox(self.home_button, (self.name, 9), steps, STRETCH, *uses, gap=6)

    def _refresh(self) -> None:
        if self.model.is_drawing:
            return
        self.choices.refresh()
        self.options.refresh()
        self.dice_choice.refresh()
        self.photo.refresh()
        if self.name.text() != self.document.sheet.name:
            self.name.setText(self.document.sheet.name)
            self.name.setCursorPosition(0)  # A long name shows its beginning.
        words = instruction(self.model)
        if words != self.status.text():
            self.status.instruct(words)

    def _enable_history(self) -> None:
        self.undo_button.setEnabled(self.document.history.canUndo())
        self.redo_button.setEnabled(self.document.history.canRedo())

    def _rename(self, name: str) -> None:
        self.document.change(replace(self.document.sheet, name=name), run="name")

    def _choose_colours(self) -> None:
        self.model.end()
        show_dialog(ColoursDialog(self, self.document))

    def _playable(self) -> Sheet | None:
        """If it isn't, the first thing to do is opened."""
        self.model.end()
        if errors := self.document.errors:
            self.model.point_out(errors[0])
            self.canvas.setFocus()
            self.status.refuse(tr("The sheet isn't finished. {problem}", problem=errors[0].message))
        return self.document.playable()

    def _test(self) -> None:
        if self.tester.running:
            self.tester.stop()
        elif sheet := self._playable():
            self.tester.start(sheet)

    def _keep_and(self, then: Callable[[Sheet], object] | None) -> None:
        """A sheet that the shelf can't take can still be played, printed or exported."""
        if not (sheet := self._playable()):
            return
        try:
            if not (
                kept := self._keep(replace(sheet, name=sheet.name or self._shelf.free_name(tr("My Sheet"))))
            ):
                return
            self.document.settle(sheet := kept)
            self.status.say(tr("“{sheet}” is saved among your sheets.", sheet=sheet_title(kept)))
        except GameError as error:
            self.status.refuse(str(error))
        if then:
            then(sheet)

    def _keep(self, sheet: Sheet) -> Sheet | None:
        """It replaces the player's own sheet that it began as. Under a new name, it is a copy of that."""
        original = self.document.draft.original
        is_own = original is not None and not original.code and original in self._shelf.own()
        if original and is_own and sheet.name == original.name:
            self._shelf.replace(original, sheet)
            self._added = self._added and sheet
            return sheet
        known = self._shelf.sheets()
        if not (kept := keep_named(self, self._shelf, sheet)):
            return None
        added, replaced = kept
        if self._added and self._added != added == replace(self._added, name=added.name):
            self._shelf.remove(self._added)  # Saved a moment ago, and only now given its real name.
        self._added = None if replaced or added in known else added
        return added

    def _export(self, sheet: Sheet) -> None:
        try:
            if path := export_sheet(self, sheet, last_folder(self.context.settings)):
                self.status.say(tr("Saved as {file}", file=path.name))
        except GameError as error:
            self.status.refuse(str(error))

    def _offer_drafts(self) -> None:
        menu, this = Menu(self), self.document.draft
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        blank = new_draft(self.context.folders, None)
        menu.addAction(tr("Start a Blank Sheet"), partial(_open_draft, self.navigator, blank))
        for draft in self._drafts.newest_first():
            if draft.id != this.id:
                words = tr("Continue “{sheet}”", sheet=sheet_title(draft.sheet))
                menu.addAction(words.replace("&", "&&"), partial(_open_draft, self.navigator, draft))
        menu.addSeparator()
        menu.addAction(tr("Discard This Draft"), self._discard).setEnabled(not self.document.is_settled)
        menu.popup(self.drafts_button.mapToGlobal(self.drafts_button.rect().bottomLeft()))

    def _discard(self) -> None:
        draft = self.document.draft
        self._drafts.remove(draft)
        _open_draft(self.navigator, new_draft(self.context.folders, draft.original))
        undo = partial(_bring_back, self.navigator, draft)
        self.navigator.notices.add(
            Notice(tr("The draft is discarded."), False, tr("Bring It Back"), undo, passing=True)
        )

    def _go_home(self) -> None:
        self.navigator.go_home()
        if not (self.document.is_settled or self.context.library.unsaved):
            words = tr("Your draft is kept. Sheet Editor, in the File menu, opens it again.")
            self.navigator.notices.add(Notice(words, warning=False, passing=True))


def _open_draft(navigator: Navigator, draft: Draft) -> None:
    navigator.pages.open(partial(EditorPage, draft=draft))


def _bring_back(navigator: Navigator, discarded: Draft) -> None:
    SheetDrafts(navigator.context.folders).write(discarded)
    _open_draft(navigator, discarded)
