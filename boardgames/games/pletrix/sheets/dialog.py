"""The gallery of sheets: look, generate, import, export, rename and remove."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from boardgames.app.context import AppContext
from boardgames.engine.game import GameError, excerpt
from boardgames.engine.record import Player
from boardgames.games.pletrix.engine.difficulty import Difficulty
from boardgames.games.pletrix.engine.generator import generate_sheet, new_sheet_code
from boardgames.games.pletrix.engine.sheet import Sheet
from boardgames.games.pletrix.engine.sheet_checks import check_sheet
from boardgames.games.pletrix.engine.sheet_file import BadSheet, orbit
from boardgames.games.pletrix.engine.shipped import shipped_as
from boardgames.games.pletrix.host.wording import sheet_title
from boardgames.games.pletrix.sheets.export import export_sheet
from boardgames.games.pletrix.sheets.gallery import SheetGallery
from boardgames.games.pletrix.sheets.naming import RenameDialog, keep_named
from boardgames.games.pletrix.sheets.preview import SheetPreview
from boardgames.games.pletrix.sheets.problems import ProblemList
from boardgames.games.pletrix.sheets.targets_line import TargetsLine
from boardgames.games.pletrix.storage.sheet_shelf import read_own_sheet
from boardgames.language import tr
from boardgames.views.common.file_questions import ask_which_file, documents_folder
from boardgames.views.common.layouts import hbox, vbox
from boardgames.views.common.text_field import TextField
from boardgames.views.common.widgets import (
    ElidedLabel,
    GuardedDialog,
    StatusLine,
    button,
    combo,
    icon_button,
    label,
    screen_room,
)


class SheetsDialog(GuardedDialog):
    """With `choosing`, it ends in "Use This Sheet", and `sheet()` is the answer."""

    play_requested = Signal(object)
    print_requested = Signal(object)
    edit_requested = Signal(object)  # None for a blank sheet.

    def __init__(
        self,
        context: AppContext,
        parent: QWidget | None,
        choosing: Sheet | None = None,
        player: Player | None = None,
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Pletrix Sheets"))
        self._context = context
        # For Undo: each sheet that was removed, with the one that replaced it, if one did.
        self._removed: list[tuple[Sheet, Sheet | None]] = []
        self._folder = documents_folder()
        self.gallery = SheetGallery(context, choosing or orbit(), player)
        self._shelf = self.gallery.shelf
        self.preview, self.status, self.problems = SheetPreview(self.sheet()), StatusLine(), ProblemList()
        columns = hbox((self._left(), 1), (self._right(), 1), gap=18)
        foot = self._foot(choosing is not None)
        vbox((columns, 1), self.problems, foot, on=self, margins=(20, 14, 20, 14), gap=10)
        self.gallery.changed.connect(self._show_chosen)
        self.gallery.itemActivated.connect(self._main_button.click)
        self._show_chosen()
        self.gallery.setFocus()
        room = screen_room(self)
        self.resize(min(1120, room.width() - 24), min(650, room.height() - 50))
        if notices := self._shelf.take_notices():
            self.status.refuse(" ".join(map(str, notices)))

    def sheet(self) -> Sheet:
        return self.gallery.sheet()

    def show_sheet(self, sheet: Sheet) -> None:
        """Reads the shelf again, and chooses the sheet."""
        self.gallery.show_sheet(sheet)

    def import_file(self, path: Path) -> None:
        name = excerpt(path.name)
        try:
            sheet, warnings = read_own_sheet(path)
        except GameError as error:
            self.status.refuse(tr("Nothing was imported."))
            causes = error.problems if isinstance(error, BadSheet) else [error]
            self.problems.tell(tr("{file} can't be used.", file=name), causes[:100])
            return
        with self._changing_shelf(sheet):
            if kept := keep_named(self, self._shelf, sheet):
                sheet, replaced = kept
                self._removed += [(replaced, sheet)] if replaced else []
                self.show_sheet(sheet)
                self.status.say(tr("Imported: {sheet}", sheet=sheet_title(sheet)))
                self.problems.tell(tr("{file} can be played, but check these:", file=name), warnings)

    def _left(self) -> QVBoxLayout:
        self.import_button = button(tr("Import…"), self._import, "import")
        self.tools = hbox((label(self.windowTitle(), "heading"), 1), self.import_button)
        levels = {level.value: str(level.title) for level in Difficulty}
        remembered = self._context.settings.get("sheet_difficulty", Difficulty.MEDIUM.value)
        self.difficulty = combo(tr("Difficulty of a new sheet"), levels, remembered)
        self.new_button = button(tr("New Sheet"), self._generate, "dice")
        self.code = TextField(placeholderText=tr("Sheet code"), maxLength=24)
        self.code.setAccessibleName(tr("Sheet code"))
        self.code.returnPressed.connect(self._from_code)
        self.code_button = icon_button("next", tr("Show the sheet of this code"), self._from_code)
        making = hbox(self.new_button, self.difficulty, 12, (self.code, 1), self.code_button, gap=4)
        return vbox(self.tools, (self.gallery, 1), making, gap=8)

    def _right(self) -> QVBoxLayout:
        self.name, self.about = ElidedLabel(role="heading"), label(role="muted", wrap=True)
        self.keep_button = button(tr("sheet|Keep"), self._keep, "plus")
        self.rename_button = button(tr("sheet|Rename…"), self._rename)
        self.export_button = button(tr("Export…"), self._export, "export")
        self.remove_button = icon_button("trash", tr("Remove"), self._remove)
        self.sheet_tools = hbox(
            (self.name, 1),
            self.keep_button,
            self.rename_button,
            self.remove_button,
            self.export_button,
            gap=4,
        )
        self.about.setMinimumHeight(2 * self.about.fontMetrics().lineSpacing())  # So the preview stays put.
        return vbox(self.sheet_tools, (self.preview, 1), self.about, TargetsLine(self.gallery), gap=8)

    def _foot(self, choosing: bool) -> QHBoxLayout:
        self.undo_button = button(tr("Undo"), self._undo, "undo")
        row = hbox(
            self.undo_button, (self.status, 1), button(tr("Cancel") if choosing else tr("Close"), self.reject)
        )
        if choosing:
            self._main_button = button(tr("Use This Sheet"), self.accept, "check", "primary")
        else:
            self.draw_button = button(tr("Draw Your Own"), lambda: self._edit(None), "edit")
            self.tools.insertWidget(1, self.draw_button)
            self.edit_button = button(tr("sheet|Edit"), lambda: self._edit(self.sheet()), "edit")
            row.addWidget(self.edit_button)
            row.addWidget(button(tr("Print…"), lambda: self._leave(self.print_requested.emit), "print"))
            self._main_button = button(
                tr("Play This Sheet"), lambda: self._leave(self.play_requested.emit), "play", "primary"
            )
        row.addWidget(self._main_button)
        return row

    def _leave(self, request: Callable[[Sheet], None]) -> None:
        if not self.gallery.chosen.kept:
            self._keep()
        self.accept()
        request(self.sheet())

    def _show_chosen(self) -> None:
        card = self.gallery.chosen
        own = card.kept and not shipped_as(card.sheet)
        self.preview.show_sheet(card.sheet)
        self.name.setText(card.title)
        self.about.setText(card.about)
        self.keep_button.setVisible(not card.kept)
        self.rename_button.setVisible(own)
        self.remove_button.setVisible(own)
        self.undo_button.setVisible(bool(self._removed))
        self.problems.tell(tr("This sheet can be played, but check these:"), check_sheet(card.sheet))
        if card.sheet == orbit():
            self.status.say(tr("Orbit is this app's own design, not the sheet of the boxed game."))
        else:
            self.status.say("" if card.kept else tr("It joins your sheets once you keep, play or print it."))

    @contextmanager
    def _changing_shelf(self, sheet: Sheet) -> Iterator[None]:
        """If the change fails, the sheet is still shown, so that it can be played or exported."""
        try:
            yield
        except GameError as error:
            self.show_sheet(sheet)
            self.status.refuse(str(error))

    def _keep(self) -> None:
        with self._changing_shelf(self.sheet()):
            if kept := keep_named(self, self._shelf, self.sheet()):
                self.show_sheet(kept[0])
                self.gallery.setFocus()

    def _generate(self) -> None:
        self._context.settings.set("sheet_difficulty", self.difficulty.currentData())
        self.show_sheet(generate_sheet(new_sheet_code(Difficulty(self.difficulty.currentData()))))

    def _from_code(self) -> None:
        try:
            sheet = generate_sheet(self.code.text())
        except GameError as error:
            self.status.refuse(str(error))
            self.code.setFocus()
        else:
            self.code.clear()
            self.show_sheet(self._shelf.with_code(sheet.code) or sheet)

    def _import(self) -> None:
        kinds = f"{tr('Pletrix Sheets')} (*.json);;{tr('All files')} (*)"
        if path := ask_which_file(self, tr("Import a Sheet"), self._folder, kinds):
            self._folder = path.parent
            self.import_file(path)

    def _export(self) -> None:
        with self._changing_shelf(self.sheet()):
            if chosen := export_sheet(self, self.sheet(), self._folder):
                self._folder = chosen.parent
                self.status.say(tr("Saved as {file}", file=chosen.name))

    def _edit(self, sheet: Sheet | None) -> None:
        self.accept()
        self.edit_requested.emit(sheet)

    def _rename(self) -> None:
        sheet, dialog = self.sheet(), RenameDialog(self, self._shelf, self.sheet())
        if dialog.exec():
            with self._changing_shelf(sheet):
                self._shelf.replace(sheet, dialog.renamed())
                self.show_sheet(dialog.renamed())
        dialog.deleteLater()

    def _remove(self) -> None:
        sheet, before = self.sheet(), self.gallery.cards[self.gallery.currentRow() - 1].sheet
        with self._changing_shelf(sheet):
            self._shelf.remove(sheet)
            self._removed.append((sheet, None))
            self.show_sheet(before)
            self.status.say(tr("Removed: {sheet}. Undo brings it back.", sheet=sheet_title(sheet)))

    def _undo(self) -> None:
        sheet, replacement = self._removed.pop()
        with self._changing_shelf(sheet):
            if replacement:
                self._shelf.replace(replacement, sheet)
            else:
                self._shelf.add(sheet)
            self.show_sheet(sheet)
