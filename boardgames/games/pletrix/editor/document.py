"""A sheet that is being drawn, with its undo history and its problems. Every change goes to disk at once."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from boardgames.games.pletrix.editor import edits
from boardgames.games.pletrix.editor.tools import Place
from boardgames.games.pletrix.engine.sheet import Sheet
from boardgames.games.pletrix.engine.sheet_checks import Problem, check_sheet
from boardgames.games.pletrix.engine.shipped import shipped_as
from boardgames.games.pletrix.storage.sheet_drafts import Draft, SheetDrafts
from boardgames.games.pletrix.storage.sheet_shelf import SheetShelf
from boardgames.language import Text, tr
from boardgames.storage.folders import Folders


def new_draft(folders: Folders, sheet: Sheet | None) -> Draft:
    """Blank, or from a sheet. One that ships or is generated is copied under a new name."""
    if sheet is None:
        return Draft(edits.blank_sheet(_free_name(folders, tr("My Sheet"))))
    name = sheet.name
    if shipped := shipped_as(sheet):
        name = _free_name(folders, str(shipped.title))
    elif sheet.code:
        name = _free_name(folders, tr("My Sheet"))
    return Draft(replace(edits.centred(sheet), name=name), sheet)


def _free_name(folders: Folders, name: str) -> str:
    drafts = SheetDrafts(folders).newest_first()
    return SheetShelf(folders).free_name(name, also_taken=[draft.sheet.name for draft in drafts])


class SheetDocument(QObject):
    changed = Signal()
    revisited = Signal(object)  # The Place of a change that was undone or redone.

    def __init__(self, drafts: SheetDrafts, draft: Draft, resumed: bool, parent: QObject) -> None:
        super().__init__(parent)
        self.draft = draft
        self.history = QUndoStack(self)
        self.problems = _problems(draft.sheet)
        self._drafts = drafts
        # The sheet that needs no draft, since it is blank or to be found on the shelf.
        self._settled = None if resumed else draft.sheet

    @property
    def sheet(self) -> Sheet:
        return self.draft.sheet

    @property
    def is_settled(self) -> bool:
        return self.sheet == self._settled

    @property
    def errors(self) -> list[Problem]:
        return [problem for problem in self.problems if not problem.is_warning]

    def playable(self) -> Sheet | None:
        return None if self.errors else edits.finished(self.sheet)

    def change(self, sheet: Sheet, place: Place | None = None, run: object = None) -> None:
        """Changes in a row that have the same `run`, such as the digits of a number, are undone together."""
        if sheet != self.sheet:
            self.history.push(_Change(self, sheet, place, run))

    def settle(self, kept: Sheet) -> None:
        """The sheet is on the shelf now, perhaps under another name."""
        self.change(replace(self.sheet, name=kept.name))
        self.draft, self._settled = replace(self.draft, original=kept), self.sheet
        self._store()
        self.changed.emit()

    def _put(self, sheet: Sheet) -> None:
        if (sheet.die, sheet.panels) != (self.sheet.die, self.sheet.panels):
            self.problems = _problems(sheet)
        self.draft = replace(self.draft, sheet=sheet)
        self.changed.emit()
        self._store()

    def _store(self) -> None:
        (self._drafts.remove if self.is_settled else self._drafts.write)(self.draft)


def _problems(sheet: Sheet) -> list[Problem]:
    """A die that nobody has begun is one thing to do, not six, and two equal dice are drawn as one."""
    twins = {panel.index for panel in sheet.panels if panel.dice[0] == panel.dice[1]}
    problems = [each for each in check_sheet(sheet) if (each.face or 0) < 6 or each.panel not in twins]
    if any(sheet.die):
        return sorted(problems, key=lambda each: each.panel is None)
    return [
        *(p for p in problems if p.panel is not None),
        Problem(Text("The die has no figures yet."), face=0),
    ]


class _Change(QUndoCommand):
    def __init__(self, document: SheetDocument, after: Sheet, place: Place | None, run: object) -> None:
        super().__init__()
        self._document, self._before, self._after = document, document.sheet, after
        self._place, self._run, self._is_new = place, run, True

    def id(self) -> int:
        return 0

    def mergeWith(self, other: QUndoCommand) -> bool:
        if not isinstance(other, _Change) or self._run is None or self._run != other._run:
            return False
        self._after = other._after
        return True

    def redo(self) -> None:
        self._show(self._after)
        self._is_new = False

    def undo(self) -> None:
        self._show(self._before)

    def _show(self, sheet: Sheet) -> None:
        self._document._put(sheet)
        if self._place and not self._is_new:
            self._document.revisited.emit(self._place)
