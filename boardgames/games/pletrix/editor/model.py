"""What is open in the editor, the tool in hand, and the gesture in progress."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from boardgames.engine.game import GameError
from boardgames.games.pletrix.editor import edits
from boardgames.games.pletrix.editor.document import SheetDocument
from boardgames.games.pletrix.editor.tools import Place, Stroke, Tool, face_corner
from boardgames.games.pletrix.editor.tracing import Tracing
from boardgames.games.pletrix.engine.cells import MAX_SIDE, Cell, bit, cells_of
from boardgames.games.pletrix.engine.sheet import A, C, D, Die, Panel, Sheet
from boardgames.games.pletrix.engine.sheet_checks import MAX_POINTS, Problem
from boardgames.language import Text, tr

_TOOL_FOR_PART = {"cells": Tool.CELLS, "start": Tool.START, "figures": Tool.FIGURE, "sections": Tool.SECTIONS}


class EditorModel(QObject):
    changed = Signal()
    cursor_moved = Signal()  # And nothing else has changed.
    refused = Signal(str)

    def __init__(self, document: SheetDocument, parent: QObject) -> None:
        super().__init__(parent)
        self.document = document
        self.place, self.tool = Place(A), Tool.CELLS
        self.cursor: Cell = (0, 0)
        self.linking: int | None = None  # The figure in the other of C and D that waits for its partner.
        self.pointed_out: Problem | None = None
        self.tracings: dict[int, Tracing] = {}  # By panel, the latest last.
        self.shows_photo = True
        self._stroke: Stroke | None = None
        self._preview: Sheet | None = None
        self._refusal = ""  # Of a part of the stroke. It is still shown once the rest is done.
        self._star, self._last_figure = 5, 0
        self._typed, self._run = "", object()
        document.changed.connect(self._follow_document)
        document.revisited.connect(self.go_to)
        self._cursor_to_first_cell()

    @property
    def sheet(self) -> Sheet:
        """With the drag in progress."""
        return self._preview or self.document.sheet

    @property
    def panel(self) -> Panel | None:
        """None while a die is open."""
        return None if self.place.dice or self.place.panel is None else self.sheet.panels[self.place.panel]

    @property
    def tracing(self) -> Tracing | None:
        """What shows behind the open panel."""
        return self.tracings.get(self.panel.index) if self.panel and self.shows_photo else None

    @property
    def is_drawing(self) -> bool:
        return self._stroke is not None

    @property
    def takes_points(self) -> bool:
        return self.tool in (Tool.STAR, Tool.SECTIONS)

    @property
    def is_typing(self) -> bool:
        return bool(self._typed)

    @property
    def points(self) -> int | None:
        """Of the star or the section at the cursor, if the tool in hand sets those."""
        if self.panel and self.tool == Tool.STAR:
            return dict(self.panel.stars).get(bit(*self.cursor))
        if self.panel and self.tool == Tool.SECTIONS:
            section = edits.section_at(self.panel, self.cursor[0])
            return section.points if section else None
        return None

    def go_to(self, place: Place) -> None:
        if place.dice and place.panel is not None and place.which is None:
            first, second = self.document.sheet.panels[place.panel].dice
            place = place._replace(which=None if first == second else 0)
        if place == self.place:
            return
        self._drop_gesture()
        self.place, self.pointed_out = place, None
        if self.tool not in place.tools or self.tool == Tool.ERASER or not (self.panel and self.panel.cells):
            self.tool = Tool.CELLS if Tool.CELLS in place.tools else Tool.START
        self._cursor_to_first_cell()
        self.changed.emit()

    def choose(self, tool: Tool) -> None:
        if tool in self.place.tools and tool != self.tool:
            self._drop_gesture()
            self.tool = tool
            self.changed.emit()

    def trace(self, tracing: Tracing) -> None:
        self.tracings.pop(tracing.panel, None)
        self.tracings[tracing.panel] = tracing
        self.show_photo(True)

    def show_photo(self, shown: bool) -> None:
        self.shows_photo = shown
        self.changed.emit()

    def point_out(self, problem: Problem) -> None:
        """Opens its place, with the tool that mends it in hand."""
        self.go_to(self.place_of(problem))
        self.choose(_TOOL_FOR_PART.get(problem.part, self.tool))
        if problem.face is not None:
            self.cursor = face_corner(problem.face % 6)
        elif problem.cells:
            self.cursor = cells_of(problem.cells)[0]
        self.pointed_out = problem
        self.changed.emit()

    def place_of(self, problem: Problem) -> Place:
        if problem.panel is None or problem.face is None:
            return Place(problem.panel, problem.panel is None)
        first, second = self.sheet.panels[problem.panel].dice
        return Place(problem.panel, True, None if first == second else problem.face // 6)

    def move_cursor(self, cell: Cell) -> None:
        """It stops at the edge, and draws if a stroke has begun."""
        width, height = self.place.size
        cell = min(max(cell[0], 0), width - 1), min(max(cell[1], 0), height - 1)
        if cell == self.cursor:
            return
        self.cursor, self._typed = cell, ""
        if self._stroke is None:
            self._run = object()
        else:
            self._go_on(replace(self._stroke, path=(*self._stroke.path, cell)))
        (self.changed if self._stroke or self.takes_points else self.cursor_moved).emit()

    def begin(self, tool: Tool | None = None) -> None:
        """A stroke at the cursor, with another tool than the one in hand if it is given."""
        self.end_typing()
        self._refusal = ""
        self._stroke = Stroke(self.place, tool or self.tool, (self.cursor,), self._star, self._last_figure)

    def end(self) -> None:
        stroke, self._stroke, self._preview = self._stroke, None, None
        if stroke is None:
            return
        try:
            if stroke.tool == Tool.LOCK:
                self._link(bit(*stroke.path[0]))
            else:
                self._commit(stroke)
        except GameError as error:
            self._refusal = str(error)
            self.changed.emit()
        if self._refusal:
            self.refused.emit(self._refusal)

    def cancel(self) -> None:
        if self.linking is not None:
            self.go_to(Place(C + D - (self.place.panel or 0)))
        self._drop_gesture()
        self.changed.emit()

    def type_points(self, digit: str) -> None:
        """The first digit replaces the number. An empty `digit` takes the last one back."""
        typed = self._typed + digit if digit else str(self.points)[:-1]
        if self.points is not None and int(typed or 0) <= MAX_POINTS:
            self.set_points(int(typed or 0))
            self._typed = typed

    def end_typing(self) -> None:
        self._typed, self._run = "", object()

    def set_points(self, value: int) -> None:
        if self.points is None or self.panel is None or self.is_drawing:
            return
        if self.tool == Tool.STAR:
            self._star = value
            self.document.change(edits.with_star(self.sheet, bit(*self.cursor), value), self.place, self._run)
        elif section := edits.section_at(self.panel, self.cursor[0]):
            self.document.change(
                edits.with_section(self.sheet, section.columns, value), self.place, self._run
            )

    def move_panel(self, right: int, down: int) -> None:
        if not self.panel or self.panel.falls or self.is_drawing:
            return
        if all(0 <= x + right < MAX_SIDE and 0 <= y + down < MAX_SIDE for x, y in cells_of(self.panel.cells)):
            self.document.change(
                edits.with_panel(self.sheet, edits.moved(self.panel, right, down)), self.place
            )
        else:
            self.refused.emit(tr("The panel is at the edge of the grid."))

    def set_die(self, die: Die) -> None:
        """The common die, or both of the open panel's."""
        self.document.change(edits.with_die(self.sheet, die, self.place.panel), self.place)
        self.go_to(self.place._replace(which=None))

    def _go_on(self, stroke: Stroke) -> None:
        try:
            if stroke.tool != Tool.LOCK:
                self._preview = stroke.applied(self.document.sheet)
            self._stroke, self._refusal = stroke, ""
        except GameError as error:
            self._refusal = str(error)
            self.refused.emit(self._refusal)

    def _commit(self, stroke: Stroke) -> None:
        self.document.change(stroke.applied(self.document.sheet), self.place, self._run)
        if self.panel and stroke.tool == Tool.FIGURE:
            index = edits.figure_at(self.panel, bit(*stroke.path[0]))
            self._last_figure = 0 if index is None else self.panel.highlights[index].cells
        elif stroke.tool == Tool.STAR:
            self.cursor = stroke.path[0]
        elif stroke.tool == Tool.SECTIONS:
            self.cursor = min(stroke.path[0], stroke.path[-1])
        self.changed.emit()

    def _link(self, cell: int) -> None:
        """A figure in C or D is clicked, and then its partner in the other, which opens by itself."""
        assert self.panel is not None
        here, figure, waiting = self.panel.index, edits.figure_at(self.panel, cell), self.linking
        other = self.sheet.panels[C + D - here]
        if figure is None:
            raise GameError(Text("Click a hatched figure."))
        if waiting is not None:
            lock, key = (figure, waiting) if here == C else (waiting, figure)
            self.document.change(edits.with_lock(self.sheet, lock, key), Place(C))
            self.go_to(Place(other.index))
        elif here == C and self.panel.highlights[figure].key is not None:
            self.document.change(edits.with_lock(self.sheet, figure, None), self.place)
        elif not other.highlights:
            raise GameError(Text("First outline its partner in panel {panel}.", panel=other.letter))
        else:
            self.go_to(Place(other.index))
            self.linking, self.cursor = figure, cells_of(other.highlights[0].cells)[0]
            self.changed.emit()

    def _follow_document(self) -> None:
        self._stroke = self._preview = self.linking = self.pointed_out = None
        self._typed = ""
        self.changed.emit()

    def _drop_gesture(self) -> None:
        self._stroke = self._preview = self.linking = None
        self._typed, self._run, self._last_figure = "", object(), 0

    def _cursor_to_first_cell(self) -> None:
        self.cursor = cells_of(self.panel.cells)[0] if self.panel and self.panel.cells else (2, 2)
