"""Reads, checks and writes sheet files. docs/sheets.md describes the format."""

from functools import cache
from pathlib import Path
from typing import Any

from boardgames.assets import resource_path
from boardgames.engine.game import BadFile, excerpt
from boardgames.engine.json_file import document, fields, items, plain_name, read_json, whole_number, word
from boardgames.engine.pletrix import cells
from boardgames.engine.pletrix.figures import MAX_CELLS, cornered
from boardgames.engine.pletrix.sheet import (
    C_HEIGHT,
    C_WIDTH,
    LETTERS,
    Bonus,
    C,
    D,
    Die,
    E,
    Highlight,
    Panel,
    Section,
    Sheet,
)
from boardgames.language import Text

FORMAT = "boardgames-pletrix-sheet"
VERSION = 1
MAX_POINTS = 9999
MAX_HIGHLIGHTS = cells.MAX_SIDE**2


@cache
def orbit() -> Sheet:
    return read_sheet(resource_path("sheets", "orbit.json"))


def read_sheet(path: Path) -> Sheet:
    return sheet_from_json(read_json(path))


def sheet_from_json(value: object) -> Sheet:
    top = document(value, FORMAT, VERSION, Text("The file isn't a Pletrix sheet."))
    die = _die(top.get("die"), "die")
    entries = fields(top.get("panels"), "panels")
    panels: dict[int, Panel] = {}
    for index in (0, 1, D, C, E):  # D before C, whose locks point into it.
        try:
            if LETTERS[index].lower() not in entries:
                raise BadFile(Text("It is missing."))
            keys = len(panels[D].highlights) if index == C else 0
            panels[index] = _panel(index, fields(entries[LETTERS[index].lower()], "panels"), die, keys)
        except BadFile as error:
            raise BadFile(
                Text("Panel {panel}: {reason}", panel=LETTERS[index], reason=error.reason)
            ) from None
    name, code = top.get("name"), top.get("code")
    return Sheet(
        plain_name(name) if isinstance(name, str) else "",
        die,
        tuple(panels[index] for index in sorted(panels)),
        plain_name(code).upper() or None if isinstance(code, str) else None,
    )


def sheet_to_json(sheet: Sheet) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "version": VERSION,
        "name": sheet.name,
        **({"code": sheet.code} if sheet.code else {}),
        "die": [cells.picture(face) for face in sheet.die],
        "panels": {panel.letter: _panel_to_json(panel, sheet.die) for panel in sheet.panels},
    }


def _panel_to_json(panel: Panel, die: Die) -> dict[str, Any]:
    own_dice = () if panel.dice == (die, die) else panel.dice
    entry = {
        "cells": cells.picture(panel.cells),
        "start": cells.cell_names(panel.start),
        "dice": [[cells.picture(face) for face in faces] for faces in own_dice],
        "bonus": {cells.cell_names(cell)[0]: kind.value for cell, kind in panel.bonuses},
        "stars": {cells.cell_names(cell)[0]: value for cell, value in panel.stars},
        "sections": [{"columns": _letters(s.columns), "points": s.points} for s in panel.sections],
        "figures": [
            {"cells": cells.cell_names(h.cells), **({} if h.key is None else {"key": h.key})}
            for h in panel.highlights
        ],
    }
    return {key: value for key, value in entry.items() if value}


def _panel(index: int, entry: dict[str, Any], die: Die, keys: int) -> Panel:
    area = _picture(entry.get("cells"), "cells")
    if len({len(_squeezed(row)) for row in entry["cells"]}) > 1:
        raise BadFile(Text("Its rows aren't all equally long."))
    if index == C and cells.picture(area) != ["#" * C_WIDTH] * C_HEIGHT:
        raise BadFile(Text("It must be 10 cells wide and 5 high, with no gaps."))
    if not cells.connected(area):
        raise BadFile(Text("Its cells aren't all connected."))
    start = _cells(entry.get("start", []), "start", area)
    if not start:
        raise BadFile(Text("It has no start cell."))
    for key, home in (("stars", D), ("sections", E)):
        if entry.get(key) and index != home:
            raise BadFile(Text("“{key}” belongs in panel {panel} only.", key=key, panel=LETTERS[home]))
    bonuses, stars = (_by_cell(entry, key, area).items() for key in ("bonus", "stars"))
    highlights = items(_given(entry, "figures", []), "figures")
    if len(highlights) > MAX_HIGHLIGHTS:
        raise BadFile(Text("It has more than {limit} highlighted figures.", limit=MAX_HIGHLIGHTS))
    return Panel(
        index,
        area,
        start,
        _dice(entry["dice"]) if entry.get("dice") is not None else (die, die),
        tuple(sorted((cell, _bonus(kind)) for cell, kind in bonuses)),
        tuple(_highlight(fields(item, "figures"), index, area, keys) for item in highlights),
        tuple(sorted((cell, whole_number(n, "stars", 0, MAX_POINTS)) for cell, n in stars)),
        _sections(entry.get("sections"), area) if index == E else (),
    )


def _given(entry: dict[str, Any], key: str, default: object) -> object:
    return default if entry.get(key) is None else entry[key]


def _by_cell(entry: dict[str, Any], key: str, area: int) -> dict[int, object]:
    given, found = fields(_given(entry, key, {}), key), dict[int, object]()
    for name in given:
        cell = _cell(name, area)
        if cell in found:
            raise BadFile(Text("“{key}” is given twice, with different values.", key=excerpt(name)))
        found[cell] = given[name]
    return found


def _squeezed(text: str) -> str:
    return "".join(text.split())


def _picture(value: object, what: str) -> int:
    rows = [_squeezed(row) if isinstance(row, str) else "?" for row in items(value, what)]
    if any(row.strip("#.") for row in rows) or not any("#" in row for row in rows):
        raise BadFile(Text("“{key}” must be drawn in rows of # and . with at least one #.", key=what))
    if len(rows) > cells.MAX_SIDE or max(map(len, rows)) > cells.MAX_SIDE:
        raise BadFile(Text("“{key}” doesn't fit in 14 by 14 cells.", key=what))
    return cells.mask_of((x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "#")


def _figure(mask: int, what: str) -> int:
    if not 0 < mask.bit_count() <= MAX_CELLS or not cells.connected(mask):
        raise BadFile(Text("Each figure in “{key}” must be one to six connected cells.", key=what))
    return mask


def _die(value: object, what: str) -> Die:
    faces = items(value, what)
    if len(faces) != 6:
        raise BadFile(Text("A die in “{key}” has {count} faces instead of six.", key=what, count=len(faces)))
    return tuple(cornered(_figure(_picture(face, what), what)) for face in faces)


def _dice(value: object) -> tuple[Die, Die]:
    dice = items(value, "dice")
    if len(dice) != 2:
        raise BadFile(Text("“dice” must list exactly two dice."))
    return _die(dice[0], "dice"), _die(dice[1], "dice")


def _cell(name: object, area: int) -> int:
    cell = cells.parse_cell(_squeezed(word(name)))
    if cell is None or not cell & area:
        raise BadFile(Text("The cell “{cell}” is outside the panel.", cell=excerpt(name)))
    return cell


def _cells(value: object, what: str, area: int) -> int:
    return sum({_cell(name, area) for name in items(value, what)})


def _bonus(kind: object) -> Bonus:
    try:
        return Bonus(str(kind) if type(kind) is int else word(kind).replace("re-roll", "reroll"))
    except ValueError:
        raise BadFile(
            Text("The bonus “{bonus}” isn't double, copy, reroll, 1 or 2.", bonus=excerpt(kind))
        ) from None


def _highlight(entry: dict[str, Any], index: int, area: int, keys: int) -> Highlight:
    figure = _figure(_cells(entry.get("cells"), "figures", area), "figures")
    if figure.bit_count() != len(entry["cells"]):
        raise BadFile(Text("A highlighted figure names the same cell twice."))
    if entry.get("key") is None:
        return Highlight(figure)
    if index != C:
        raise BadFile(Text("“{key}” belongs in panel {panel} only.", key="key", panel="C"))
    if not keys:
        raise BadFile(Text("A figure is locked, but panel D has no figure to be its key."))
    return Highlight(figure, whole_number(entry["key"], "key", 0, keys - 1))


def _letters(columns: range) -> str:
    return "".join(chr(ord("a") + column) for column in columns)


def _sections(value: object, area: int) -> tuple[Section, ...]:
    wrong = BadFile(Text("Its sections must take each of its columns once, in order from the left."))
    sections: list[Section] = []
    for item in items(value, "sections"):
        entry = fields(item, "sections")
        letters = _squeezed(word(entry.get("columns")))[: cells.MAX_SIDE + 1]
        first = sections[-1].columns.stop if sections else 0
        columns = range(first, first + len(letters))
        inside = area & sum(map(cells.column_mask, columns))
        if letters != _letters(columns) or columns.stop > cells.MAX_SIDE or not inside:
            raise wrong
        sections.append(Section(inside, columns, whole_number(entry.get("points"), "points", 0, MAX_POINTS)))
    if sum(section.cells for section in sections) != area:
        raise wrong
    return tuple(sections)
