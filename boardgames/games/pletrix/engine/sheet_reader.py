"""Turns the JSON of a sheet into a Sheet, and goes on past each mistake so that all are found at once."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import islice
from typing import Any

from boardgames.engine.game import BadFile, excerpt
from boardgames.engine.json_file import fields, items, plain_name, whole_number
from boardgames.engine.spelling import is_remark, why_ignored
from boardgames.games.pletrix.engine import cells
from boardgames.games.pletrix.engine.colour_names import read_colour
from boardgames.games.pletrix.engine.figures import SINGLE, cornered
from boardgames.games.pletrix.engine.sheet import LETTERS, C, D, Die, E, Highlight, Panel, Section, Sheet
from boardgames.games.pletrix.engine.sheet_checks import (
    C_CELLS,
    MAX_HIGHLIGHTS,
    MAX_POINTS,
    Problem,
    is_figure,
    sheet_errors,
)
from boardgames.games.pletrix.engine.sheet_notation import (
    Shape,
    read_bonus,
    read_cells,
    read_columns,
    read_shape,
)
from boardgames.language import Text

_TOP_KEYS = ("format", "version", "name", "code", "die", "panels")
_PANEL_KEYS = ("cells", "start", "bonus", "figures", "stars", "sections", "dice", "colour", "color")
_FIGURE_KEYS, _SECTION_KEYS = ("cells", "key"), ("columns", "points")
_HOMES = {
    **dict.fromkeys(_TOP_KEYS, Text("at the top of the sheet")),
    **dict.fromkeys(LETTERS.lower(), Text("directly in “{key}”", key="panels")),
    **dict.fromkeys(_PANEL_KEYS, Text("directly in a panel")),
    "key": Text("in an entry of “{key}”", key="figures"),
    **dict.fromkeys(_SECTION_KEYS, Text("in an entry of “{key}”", key="sections")),
}
_SYNONYMS = {
    synonym: key
    for key, synonyms in {
        "name": "title 이름 제목",
        "die": "dice faces 주사위",
        "dice": "die dies",
        "panels": "boards 패널",
        "cells": "shape rows grid 칸",
        "start": "begin 시작",
        "bonus": "보너스",
        "figures": "highlights shapes pieces 도형",
        "stars": "별",
        "sections": "구역",
        "colour": "색 색깔 색상",
        "key": "lock locked 열쇠",
        "columns": "cols 열",
        "points": "score value 점수",
    }.items()
    for synonym in synonyms.split()
}
_ANY_DIE: Die = (SINGLE,) * 6
_MOST_ENTRIES = 400  # In one list or object. Twice the cells of the largest panel.


class SheetReader:
    """Where a part can't be read, a harmless one stands in, so that one mistake makes one problem."""

    def __init__(self, top: dict[str, Any], spaces_are_gaps: bool = True, is_draft: bool = False) -> None:
        self.problems: list[Problem] = []
        self._spaces_are_gaps = spaces_are_gaps
        self._is_draft = is_draft  # Then each face stays where it was drawn on its grid.
        self._index: int | None = None  # The panel that is being read.
        self._colours: list[str | None] = [None] * len(LETTERS)
        self._note_keys(top, _TOP_KEYS)
        name, code, die, entries = "", "", _ANY_DIE, None
        with self._part("name"):
            name, code = self._text(top, "name"), self._text(top, "code").upper()
        with self._part("die"):
            die = self._die(_needed(top, "die"), "die")
        with self._part("panels"):
            entries = fields(_needed(top, "panels"), "panels")
            self._note_keys(entries, tuple(LETTERS.lower()))
        panels = tuple(self._panel(index, entries, die) for index in range(len(LETTERS)))
        self.sheet = Sheet(name, die, panels, code or None, tuple(self._colours))
        self.is_playable = all(each.is_warning for each in self.problems) and not sheet_errors(self.sheet)

    def is_news(self, problem: Problem) -> bool:
        """False for a problem of `sheet` that may only follow from a part that couldn't be read."""
        unread = {(each.panel, each.part) for each in self.problems if not each.is_warning}
        if problem.is_warning:
            return not any(panel in (None, problem.panel) for panel, _ in unread)
        lacks_keys = (problem.panel, problem.part) == (C, "figures") and unread & {
            (D, "figures"),
            (D, "cells"),
        }
        return not (lacks_keys or unread & {(problem.panel, problem.part), (None, "panels")})

    @contextmanager
    def _part(self, key: str) -> Iterator[None]:
        try:
            yield
        except BadFile as error:
            self.problems.append(Problem(error.reason, self._index, part=key))

    def _warn(self, text: Text, mask: int = 0) -> None:
        self.problems.append(Problem(text, self._index, mask, is_warning=True))

    def _note_keys(self, entry: dict[str, Any], known: tuple[str, ...]) -> None:
        for key in islice((key for key in entry if key not in known and not is_remark(key)), 20):
            unknown = Text("The key “{key}” isn't known, and is ignored.", key=excerpt(key))
            self._warn(why_ignored(key, known, _HOMES, _SYNONYMS) or unknown)

    def _text(self, top: dict[str, Any], key: str) -> str:
        if not isinstance(top.get(key), str | None):
            self._warn(Text("“{key}” is ignored, since it isn't text in quotation marks.", key=key))
        return plain_name(top[key]) if isinstance(top.get(key), str) else ""

    def _shape(self, value: object, what: Text, is_sound: Callable[[Shape], bool]) -> Shape:
        try:
            shape = read_shape(value, is_sound, self._spaces_are_gaps)
        except BadFile as error:
            raise BadFile(Text("{what}: {reason}", what=what, reason=error.reason)) from None
        if shape.in_doubt:
            text = Text(
                "{what}: Its spaces are unclear, and it is read as {rows}. Write each gap as a dot.",
                what=what,
                rows=" / ".join(cells.picture(shape.cells)),
            )
            self._warn(text)
        return shape

    def _die(self, value: object, key: str) -> Die:
        faces = []
        for number, face in enumerate(items(value, key)[:_MOST_ENTRIES], 1):
            faces.append(SINGLE)
            with self._part(key):
                what = Text("Face {number} in “{key}”", number=number, key=key)
                mask = self._shape(face, what, lambda shape: is_figure(shape.cells)).cells
                faces[-1] = cornered(mask) if mask and not self._is_draft else mask
        return tuple(faces)

    def _panel(self, index: int, entries: dict[str, Any] | None, die: Die) -> Panel:
        self._index = index
        with self._part("cells"):
            if entries is not None:
                if LETTERS[index].lower() not in entries:
                    raise BadFile(Text("It is missing."))
                return self._given_panel(index, fields(entries[LETTERS[index].lower()], LETTERS[index]), die)
        return Panel(index, 0, 0, (die, die))

    def _given_panel(self, index: int, entry: dict[str, Any], die: Die) -> Panel:
        self._note_keys(entry, _PANEL_KEYS)
        self._colours[index] = self._colour(entry.get("colour", entry.get("color")))
        area, start, dice = 0, 0, (die, die)
        with self._part("cells"):
            area = self._area(_needed(entry, "cells"))
        with self._part("start"):
            start = self._start(entry.get("start"))
        with self._part("dice"):
            if entry.get("dice") is not None:
                dice = self._dice(entry["dice"])
        for key, home in (("stars", D), ("sections", E)):
            with self._part(key):
                if entry.get(key) and index != home:
                    raise BadFile(
                        Text("“{key}” belongs in panel {panel} only.", key=key, panel=LETTERS[home])
                    )
        return Panel(
            index,
            area,
            start,
            dice,
            self._by_cell(entry, "bonus", lambda kind, _: read_bonus(kind)),
            self._each(entry, "figures", self._highlight),
            self._by_cell(
                entry, "stars", lambda value, name: whole_number(value, f"stars: {name}", 0, MAX_POINTS)
            ),
            self._each(entry, "sections", lambda item: self._section(item, area)) if index == E else (),
        )

    def _colour(self, value: object) -> str | None:
        """One that can't be read is no error, since the sheet plays the same without it."""
        colour = None if value is None else read_colour(value)
        if value is not None and colour is None:
            text = Text(
                "The colour “{colour}” is ignored. Write one such as “red” or “#d92b2b”.",
                colour=excerpt(value),
            )
            self._warn(text)
        return colour

    def _area(self, value: object) -> int:
        def is_sound(shape: Shape) -> bool:
            whole = shape.cells == C_CELLS if self._index == C else cells.connected(shape.cells)
            return bool(shape.cells) and shape.even and whole

        shape = self._shape(value, Text("“{key}”", key="cells"), is_sound)
        if not shape.even:
            raise BadFile(Text("Its rows aren't all equally long."))
        return shape.cells

    def _start(self, value: object) -> int:
        named = self._cells([] if value is None else value, "start")
        if len(set(named)) < len(named):
            twice = max(named, key=named.count)
            self._warn(Text("The cell “{cell}” is named twice.", cell=cells.cell_names(twice)[0]), twice)
        return sum(set(named))

    def _dice(self, value: object) -> tuple[Die, Die]:
        dice = items(value, "dice")
        if len(dice) != 2:
            raise BadFile(Text("“dice” must list exactly two dice."))
        return self._die(dice[0], "dice"), self._die(dice[1], "dice")

    def _cells(self, value: object, key: str) -> list[int]:
        found = []
        for text in [value] if isinstance(value, str) else items(value, key):
            with self._part(key):
                found += read_cells(text)
            if len(self.problems) > _MOST_ENTRIES:
                break
        return found[:_MOST_ENTRIES] + list(set(found[_MOST_ENTRIES:]))

    def _by_cell(
        self, entry: dict[str, Any], key: str, read: Callable[[object, str], Any]
    ) -> tuple[Any, ...]:
        found: dict[int, object] = {}
        with self._part(key):
            given = {} if entry.get(key) in (None, []) else fields(entry[key], key)
            for name in islice(given, _MOST_ENTRIES):
                with self._part(key):
                    for cell in read_cells(name):
                        if found.setdefault(cell, value := read(given[name], excerpt(name))) != value:
                            raise BadFile(
                                Text("“{key}” is given twice, with different values.", key=excerpt(name))
                            )
        return tuple(sorted(found.items()))

    def _each(self, entry: dict[str, Any], key: str, read: Callable[[object], Any]) -> tuple[Any, ...]:
        found = []
        with self._part(key):
            given = [] if entry.get(key) in (None, {}) else entry[key]
            for item in ([given] if isinstance(given, dict) else items(given, key))[: MAX_HIGHLIGHTS + 1]:
                with self._part(key):
                    found.append(read(item))
        return tuple(found)

    def _highlight(self, item: object) -> Highlight:
        # A lone name among the figures may be a figure of one cell, or a part of a larger one.
        bare = isinstance(item, list) or (isinstance(item, str) and len(read_cells(item)) > 1)
        if not bare and not isinstance(item, dict):
            raise BadFile(
                Text("Each entry of “figures” must look like {example}.", example='{"cells": ["a1", "a2"]}')
            )
        entry = {"cells": item} if bare else fields(item, "figures")
        self._note_keys(entry, _FIGURE_KEYS)
        named = self._cells(_needed(entry, "cells"), "figures")
        if len(set(named)) < len(named):
            raise BadFile(Text("A highlighted figure names the same cell twice."))
        key = entry.get("key")
        return Highlight(sum(named), None if key is None else whole_number(key, "key", 0, MAX_HIGHLIGHTS))

    def _section(self, item: object, area: int) -> Section:
        entry = fields(item, "sections")
        self._note_keys(entry, _SECTION_KEYS)
        columns = read_columns(_needed(entry, "columns"))
        inside = area & sum(cells.column_mask(column) for column in columns if column < cells.MAX_SIDE)
        return Section(inside, columns, whole_number(_needed(entry, "points"), "points", 0, MAX_POINTS))


def _needed(entry: dict[str, Any], key: str) -> object:
    if entry.get(key) is None:
        raise BadFile(Text("“{key}” is missing.", key=key))
    return entry[key]
