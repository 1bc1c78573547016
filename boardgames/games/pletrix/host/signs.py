"""What is printed on a panel besides its cells, and how it stands for one player."""

from collections import Counter, defaultdict
from typing import Literal, NamedTuple

from boardgames.games.pletrix.engine.board import Board
from boardgames.games.pletrix.engine.cells import bits, cells_of, size_of
from boardgames.games.pletrix.engine.figures import cornered, shape
from boardgames.games.pletrix.engine.scoring import C_HALVES, C_ROWS, CIRCLE_POINTS, full_sections
from boardgames.games.pletrix.engine.sheet import C_HEIGHT, C_WIDTH, A, B, C, D, Panel
from boardgames.language import tr

KEY_SHAPES = "▲♥■◆●▼"

_Kind = Literal["start", "bonus", "star", "lock", "open lock", "key"]
_SHARED_CELL = ((-0.22, -0.22), (0.22, 0.22), (0.22, -0.22), (-0.22, 0.22))


class Sign(NamedTuple):
    """Its centre and size are in cells, from the top left corner of a1."""

    kind: _Kind
    text: str  # A bonus's value, a star's points, or the shape that a lock shares with its key.
    x: float
    y: float
    size: float
    spent: bool  # It has done its work.


class Circle(NamedTuple):
    points: int
    x: float
    y: float
    scored: bool


def reminder(panel: Panel) -> str:
    """How the panel scores, in a few words."""
    if panel.index == A:
        return tr("{cells}, less 2 per empty cell", cells=panel.cells.bit_count())
    if panel.index == B:
        return tr("1 per filled cell")
    if panel.index == C:
        return tr("Figures fall · 10 per row or half")
    if panel.index == D:
        return tr("Add up covered stars")
    return tr("Last full section before a gap")


def key_name(index: int) -> str:
    """The shape that a lock in C shares with its key, the highlight of this index in D.

    Letters would be taken for columns or panels. A sheet with more keys than shapes goes on with numbers.
    """
    return KEY_SHAPES[index] if index < len(KEY_SHAPES) else str(index + 1)


def signs(panel: Panel, board: Board) -> list[Sign]:
    by_cell: dict[int, list[tuple[_Kind, str]]] = defaultdict(list)
    for cell in bits(panel.start):
        by_cell[cell].append(("start", ""))
    for cell, bonus in panel.bonuses:
        by_cell[cell].append(("bonus", bonus.value))
    for cell, value in panel.stars:
        by_cell[cell].append(("star", str(value)))
    keys = {highlight.key for highlight in board.sheet.panels[C].highlights} if panel.index == D else set()
    for index, highlight in enumerate(panel.highlights):
        emptiest = by_cell[min(bits(highlight.cells), key=lambda cell: len(by_cell[cell]))]
        if highlight.key is not None:
            opened = board.has_earned((D, highlight.key))
            emptiest.append(("open lock" if opened else "lock", key_name(highlight.key)))
        elif index in keys:
            emptiest.append(("key", key_name(index)))
    spent = board.filled[panel.index] & (panel.start | sum(cell for cell, _ in panel.bonuses))
    found = []
    for cell, here in by_cell.items():
        (column, row), alone = cells_of(cell)[0], len(here) == 1
        for (kind, text), (dx, dy) in zip(here, ((0, 0),) if alone else _SHARED_CELL, strict=False):
            x, y = column + 0.5 + dx, row + 0.5 + dy
            found.append(Sign(kind, text, x, y, 1 if alone else 0.58, alone and bool(cell & spent)))
    return found


def circles(panel: Panel, filled: int) -> list[Circle]:
    """Those of C's rows and halves, or of E's sections."""
    if panel.index == C:
        centres = [(C_WIDTH + 0.56, row + 0.5) for row in range(C_HEIGHT)]
        centres += [(x, C_HEIGHT + 0.57) for x in (2.5, 7.5)]
        return [
            Circle(CIRCLE_POINTS, x, y, not part & ~filled)
            for (x, y), part in zip(centres, C_ROWS + C_HALVES, strict=True)
        ]
    found = []
    for index, section in enumerate(panel.sections):
        columns = [column for column, _ in cells_of(section.cells)]
        x, y = (min(columns) + max(columns) + 1) / 2, size_of(panel.cells)[1] + 0.57
        found.append(Circle(section.points, x, y, index < full_sections(panel, filled)))
    return found


def earned_figures(board: Board) -> tuple[Counter[int], Counter[int]]:
    """The saved and the used, by shape, each turned as the sheet first shows it."""
    printed = [cornered(highlight.cells) for panel in board.sheet.panels for highlight in panel.highlights]
    face = {shape(figure): figure for figure in reversed(printed)}
    saved = board.saved_figures().values()
    spent = (board.sheet.panels[panel].highlights[index].cells for panel, index in sorted(board.spent))
    return Counter(face[shape(f)] for f in saved), Counter(face[shape(f)] for f in spent)
