"""The editor's words: each tool's name, key and instruction, and what is at the cursor."""

from typing import NamedTuple

from boardgames.games.pletrix.editor.edits import FACE_SIDE, has_own_dice
from boardgames.games.pletrix.editor.model import EditorModel
from boardgames.games.pletrix.editor.tools import Place, Tool, face_of
from boardgames.games.pletrix.engine.board import Board
from boardgames.games.pletrix.engine.cells import bit, cell_name
from boardgames.games.pletrix.engine.sheet import LETTERS, Bonus, C
from boardgames.games.pletrix.host.wording import BONUS_EFFECTS, BONUS_NAMES, cell_notes
from boardgames.language import Text, tr

DICE_KEY = "G"


class ToolWords(NamedTuple):
    name: Text
    key: str  # A to E are the panels'.
    instruction: Text


def _bonus(bonus: Bonus, key: str) -> ToolWords:
    how = Text("Click a cell to add or remove it. {effect}", effect=BONUS_EFFECTS[bonus])
    return ToolWords(BONUS_NAMES[bonus], key, how)


TOOL_WORDS = {
    Tool.CELLS: ToolWords(
        Text("tool|Cells"), "P", Text("Drag to paint the panel's cells. Click one to remove it.")
    ),
    Tool.ERASER: ToolWords(
        Text("tool|Eraser"), "W", Text("Click or drag to erase. The right button erases with any tool.")
    ),
    Tool.START: ToolWords(
        Text("tool|Start cell"), "S", Text("Click the cells where the panel's first figure may begin.")
    ),
    Tool.DOUBLE: _bonus(Bonus.DOUBLE, "X"),
    Tool.COPY: _bonus(Bonus.COPY, "O"),
    Tool.REROLL: _bonus(Bonus.REROLL, "R"),
    Tool.ONE: _bonus(Bonus.ONE, "1"),
    Tool.TWO: _bonus(Bonus.TWO, "2"),
    Tool.FIGURE: ToolWords(
        Text("tool|Bonus figure"),
        "F",
        Text("Drag over up to six cells. A player earns that figure by filling them."),
    ),
    Tool.LOCK: ToolWords(
        Text("tool|Lock and key"),
        "L",
        Text("Click a hatched figure, and then its partner: the lock is in C, and its key in D."),
    ),
    Tool.STAR: ToolWords(
        Text("tool|Points star"), "N", Text("Click a cell, and then type the star's points.")
    ),
    Tool.SECTIONS: ToolWords(
        Text("tool|Sections"),
        "V",
        Text("Drag across columns to make them one section. Click a section, and then type its points."),
    ),
}


def instruction(model: EditorModel) -> str:
    place = model.place
    if model.linking is not None:
        if place.panel == C:
            return tr("Now click the figure that this key opens. Esc cancels.")
        return tr("Now click the figure that is its key. Esc cancels.")
    if place.dice and model.tool == Tool.CELLS:
        if place.panel is not None and not has_own_dice(model.sheet, place.panel):
            return tr("Change a face to give panel {panel} dice of its own.", panel=LETTERS[place.panel])
        return tr("Drag to draw a figure of one to six cells on each face. Click a cell to remove it.")
    figures = model.panel.highlights if model.panel else ()
    if model.tool == Tool.LOCK and any(figure.key is not None for figure in figures):
        return tr("Click a hatched figure to lock it, or a locked one to take its lock off.")
    return str(TOOL_WORDS[model.tool].instruction)


def place_name(place: Place) -> str:
    if place.panel is None:
        return tr("The die for all panels")
    letter = LETTERS[place.panel]
    if not place.dice:
        return tr("Panel {panel}", panel=letter)
    if place.which is None:
        return tr("Both dice of panel {panel}", panel=letter)
    return tr("Die {number} of panel {panel}", number=place.which + 1, panel=letter)


def at_cursor(model: EditorModel) -> str:
    """For a screen reader."""
    cell, panel = model.cursor, model.panel
    if panel is None:
        face, cell = face_of(cell), (cell[0] % FACE_SIDE, cell[1] % FACE_SIDE)
        drawn, notes = model.place.die(model.sheet)[face], [tr("Face {number}", number=face + 1)]
    else:
        drawn, notes = panel.cells, cell_notes(Board(model.sheet), panel.index, *cell)
    if model.tool == Tool.SECTIONS and model.points is not None:
        notes.append(f"{tr('editor|Points')} {model.points}")
    return ". ".join(
        [cell_name(cell), tr("editor|Painted") if bit(*cell) & drawn else tr("editor|No cell"), *notes]
    )
