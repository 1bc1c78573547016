"""A sheet and what each player has drawn on it. A cell is its bit's number: row × 16 + column."""

from functools import lru_cache

from boardgames.games.pletrix.engine.board import ERROR_BOXES, Board
from boardgames.games.pletrix.engine.cells import bits, cells_of
from boardgames.games.pletrix.engine.scoring import C_HALVES
from boardgames.games.pletrix.engine.sheet import Panel, Sheet
from boardgames.games.pletrix.host import signs
from boardgames.games.pletrix.host.colours import panel_colours
from boardgames.games.pletrix.host.faces import different_dice, faces_in_words
from boardgames.games.pletrix.host.readout import panel_lines, summary
from boardgames.games.pletrix.host.wording import cell_notes, sheet_title
from boardgames.host.names import points
from boardgames.language import current_language
from boardgames.phones.wire import Json


@lru_cache(maxsize=4096)
def numbers(mask: int) -> tuple[int, ...]:
    return tuple(cell.bit_length() - 1 for cell in bits(mask))


@lru_cache(maxsize=4)
def blank_sheet(sheet: Sheet, language: str) -> list[Json]:
    """Shared between snapshots: don't change it."""
    return list(map(blank_panel, sheet.panels))


@lru_cache(maxsize=4)
def sheet_look(sheet: Sheet, language: str) -> Json:
    """Its colours, its dice, and what the rules need to show it blank. Shared too."""
    return {
        "title": sheet_title(sheet),
        "colours": [
            {"bright": c.bright, "deep": c.deep, "rule": c.grid, "tint": c.tint, "light": c.light}
            | {"die": c.die, "on-die": c.on_die}
            for c in panel_colours(sheet)
        ],
        "faces": [
            {
                "dice": [list(map(numbers, die)) for die in different_dice(panel)],
                "name": faces_in_words(panel),
            }
            for panel in sheet.panels
        ],
        "blank": [drawn_panel(panel, Board(sheet)) for panel in sheet.panels],
    }


def blank_panel(panel: Panel) -> Json:
    return {
        "letter": panel.letter,
        "reminder": signs.reminder(panel),
        "cells": numbers(panel.cells),
        "falls": panel.falls,
        "parts": [numbers(part) for part in _parts(panel)],
        "highlights": [numbers(highlight.cells) for highlight in panel.highlights],
    }


def sheet_notes(board: Board) -> list[Json]:
    """For the person's own sheet: each panel in words, and what each sign means. Shared too."""
    return _sheet_notes(board, current_language())


def _parts(panel: Panel) -> list[int]:
    return list(C_HALVES) if panel.falls else [section.cells for section in panel.sections]


def drawn_sheet(board: Board, head_start: int = 0) -> Json:
    return {
        "total": points(sum(board.scores(), head_start)),
        "headStart": head_start,
        "errors": [box < board.errors for box in range(ERROR_BOXES)],
        "summary": summary(board, head_start),
        "panels": [drawn_panel(panel, board) for panel in board.sheet.panels],
    }


def drawn_panel(panel: Panel, board: Board) -> Json:
    return {
        "name": panel_lines(panel, board, by_row=False)[0],
        "score": points(board.scores()[panel.index]),
        "complete": board.is_complete(panel.index),
        "pieces": [numbers(piece.cells) for piece in board.pieces if piece.panel == panel.index],
        "earned": [board.has_earned((panel.index, index)) for index in range(len(panel.highlights))],
        "signs": signs.signs(panel, board),
        "circles": signs.circles(panel, board.filled[panel.index]),
    }


@lru_cache(maxsize=16)
def _sheet_notes(board: Board, language: str) -> list[Json]:
    described = []
    for panel in board.sheet.panels:
        marked = panel.start
        for cells in (*dict(panel.bonuses), *dict(panel.stars), *(each.cells for each in panel.highlights)):
            marked |= cells
        notes = [cell_notes(board, panel.index, *cell) for cell in cells_of(marked)]
        described.append(
            {
                "spoken": " ".join(panel_lines(panel, board, by_row=True)),
                "cells": dict(zip(map(str, numbers(marked)), notes, strict=True)),
            }
        )
    return described
