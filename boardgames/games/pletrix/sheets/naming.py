"""Keeps a sheet under a name, and asks before it replaces another of that name."""

from dataclasses import replace

from PySide6.QtWidgets import QWidget

from boardgames.engine.game import excerpt
from boardgames.engine.json_file import plain_name
from boardgames.games.pletrix.engine.sheet import Sheet
from boardgames.games.pletrix.engine.shipped import shipped_as, shipped_named
from boardgames.games.pletrix.host.wording import sheet_name
from boardgames.games.pletrix.storage.sheet_shelf import SheetShelf
from boardgames.language import tr
from boardgames.views.common.layouts import STRETCH, hbox, pack
from boardgames.views.common.text_field import TextField
from boardgames.views.common.widgets import Dialog, StatusLine, button, label

LONGEST_NAME = 60


class ReplaceQuestion(Dialog):
    REPLACE, KEEP_BOTH = 2, 3

    def __init__(self, parent: QWidget, name: str, other_name: str) -> None:
        super().__init__(parent, tr("Replace the Sheet?"))
        words = tr(
            "You already have a sheet called “{name}”. Replace it, or keep both and call the new one "
            "“{other}”? Saved games keep their own copy.",
            name=excerpt(name) or tr("Unnamed sheet"),
            other=excerpt(other_name),
        )
        self.replace_button = button(tr("sheet|Replace"), lambda: self.done(self.REPLACE), role="primary")
        self.both_button = button(tr("Keep Both"), lambda: self.done(self.KEEP_BOTH))
        buttons = hbox(STRETCH, button(tr("Cancel"), self.reject), self.both_button, self.replace_button)
        pack(self.body, label(words, wrap=True), buttons)
        self.both_button.setFocus()  # A hurried Enter loses nothing.
        self.setMinimumWidth(460)


def keep_named(parent: QWidget, shelf: SheetShelf, sheet: Sheet) -> tuple[Sheet, Sheet | None] | None:
    """The sheet as kept and the one that it replaced, or None if the player cancels. Raises a GameError."""
    if not shipped_as(sheet) and not sheet.code and shipped_named(sheet.name):
        sheet = replace(sheet, name=f"{sheet.name} 2")  # A sheet that ships is never replaced.
    old = None if sheet.code or sheet in shelf.sheets() else shelf.named(sheet.name)
    if old is not None:
        question = ReplaceQuestion(parent, old.name, shelf.free_name(sheet.name))
        answer = question.exec()
        question.deleteLater()
        if answer == question.REPLACE:
            shelf.replace(old, sheet)
            return sheet, old
        if answer != question.KEEP_BOTH:
            return None
        sheet = replace(sheet, name=shelf.free_name(sheet.name))
    shelf.add(sheet)
    return sheet, None


class RenameDialog(Dialog):
    def __init__(self, parent: QWidget, shelf: SheetShelf, sheet: Sheet) -> None:
        super().__init__(parent, tr("Rename the Sheet"))
        self._shelf, self._sheet = shelf, sheet
        self.field, self.status = (
            TextField(sheet_name(sheet), maxLength=max(LONGEST_NAME, len(sheet.name))),
            StatusLine(),
        )
        self.field.setAccessibleName(tr("Name"))
        self.field.selectAll()
        self.field.textEdited.connect(self.status.clear)
        rename = button(tr("sheet|Rename"), self.accept, role="primary")
        rename.setDefault(True)
        pack(self.body, self.field, self.status, hbox(STRETCH, button(tr("Cancel"), self.reject), rename))
        self.setMinimumWidth(400)

    def renamed(self) -> Sheet:
        return replace(self._sheet, name=plain_name(self.field.text()))

    def accept(self) -> None:
        name = self.renamed().name
        if not name:
            self.status.refuse(tr("Give the sheet a name."))
        elif shipped_named(name) or self._shelf.named(name) not in (None, self._sheet):
            self.status.refuse(tr("Another sheet has that name already."))
        else:
            super().accept()
