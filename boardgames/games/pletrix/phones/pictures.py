"""The pictures of the rules, as data for the page's own drawing."""

from dataclasses import replace

from boardgames.games.pletrix.engine.board import Board
from boardgames.games.pletrix.engine.sheet import LETTERS, C, D, E, Panel
from boardgames.games.pletrix.engine.sheet_file import orbit
from boardgames.games.pletrix.host import examples
from boardgames.games.pletrix.phones.sheets import blank_panel, drawn_panel, numbers
from boardgames.phones.wire import Json


def picture(name: str) -> Json:
    """Names are such as "sheet", "sign:copy" and "example:falling"."""
    sheet = orbit()
    match name.split(":"):
        case ["sign", sign] if sign.upper() in LETTERS:
            return {"letter": sign.upper(), "panel": LETTERS.index(sign.upper())}
        case ["sign", sign]:
            return {"sign": sign}
        case ["sheet"]:
            return {"inPlay": True}  # The page has it from the snapshot.
        case [_, "round"]:
            groups = examples.round_groups()
            return {
                "groups": [
                    {"panel": panel, "dice": list(map(numbers, dice)), "caption": caption}
                    for panel, dice, caption in groups
                ]
            }
        case [_, "drawing"]:
            return {"panels": [_drawing(*case) for case in examples.drawing_cases()]}
        case [_, "falling"]:
            ghost = {"cells": numbers(examples.LANDED)}
            return {"panels": [{**_panel(examples.bare(C), examples.FALLING), "ghost": ghost}]}
        case [_, "sections"]:
            return {"panels": [_panel(examples.bare(E), examples.SECTIONS)]}
        case [_, "keys"]:
            return {"panels": [_panel(sheet.panels[each], examples.KEYS, LETTERS[each]) for each in (C, D)]}
    raise KeyError(name)


def _panel(panel: Panel, board: Board, caption: str = "") -> Json:
    drawn = drawn_panel(panel, board)
    return {"panel": panel.index, "printed": blank_panel(panel), "drawn": drawn, "caption": caption}


def _drawing(board: Board, allowed: bool, caption: str) -> Json:
    if allowed:
        return _panel(examples.SMALL_PANEL, board, caption)
    ghost = {"cells": numbers(board.pieces[-1].cells), "refusal": caption}
    return {**_panel(examples.SMALL_PANEL, replace(board, pieces=board.pieces[:-1]), caption), "ghost": ghost}
