"""The ways in which people type a sheet's shapes, cells, bonuses and columns."""

import re
import textwrap
from collections.abc import Callable, Sequence
from typing import NamedTuple

from boardgames.engine.game import BadFile, excerpt
from boardgames.engine.json_file import word
from boardgames.engine.spelling import latin
from boardgames.games.pletrix.engine import cells
from boardgames.games.pletrix.engine.sheet import Bonus
from boardgames.language import Text

# A shape's cells are the first of these kinds of mark that it holds. Dots are always gaps.
_SOLID, _CROSSES, _HOLLOW = (set(word(marks)) for marks in ("#♯井■█▓◼◾▪⬛●◆▣", "x×*1@", "o0□◻◽▫⬜○◯◇ㅁㅇ"))
_DOTS = set(word(".,·ㆍ・•∙⋅。_-‐−–ㅡ"))
_ROW_BREAK = re.compile(r",\s*|[/|]|\r?\n")
_CELL_NAMES = re.compile(r"(?:[a-z]\s*[0-9]{1,2}(?:[\s,;/、·&+.]|and)*)+")
_BONUSES = {
    spelling: bonus
    for bonus, spellings in {
        Bonus.DOUBLE: "double ×2 x2 *2 2× 2x 더블",
        Bonus.COPY: "copy ⧉ 복사",
        Bonus.REROLL: "reroll rollagain ↻ ⟳ 다시굴리기",
        Bonus.ONE: "1 +1 1.0 one 1칸",
        Bonus.TWO: "2 +2 2.0 two 2칸",
    }.items()
    for spelling in spellings.split()
}


class Shape(NamedTuple):
    cells: int
    even: bool  # Whether its rows are equally long, or needn't be.
    in_doubt: bool = False  # Its spaces could be gaps or padding, and that matters.


def read_shape(value: object, is_sound: Callable[[Shape], bool], spaces_are_gaps: bool) -> Shape:
    """Spaces are gaps or padding, whichever gives a sound shape. Where both do, the tidier rows win."""
    rows = _rows(value, spaces_are_gaps)
    squeezed = _shape([row.replace(" ", "") for row in rows])
    if not any(" " in row for row in rows):
        return squeezed
    rows = textwrap.dedent("\n".join(rows)).split("\n")
    dotted = any("." in row for row in rows)
    if any(" " in row.strip() for row in rows) and not any(row[1::2].strip() for row in rows):
        width = 0 if dotted else max(map(len, rows))
        rows = [row.ljust(width)[::2] for row in rows]  # As in "# # #".
    spaced = _shape(rows)
    # Somebody who leaves gaps blank may well leave out those at a row's end.
    loose = spaced._replace(even=spaced.even or not dotted)
    if spaced.cells == squeezed.cells:
        return squeezed if squeezed.even else spaced
    if not is_sound(squeezed):
        return loose if is_sound(loose) or not squeezed.even else squeezed
    if not is_sound(loose) or (dotted and squeezed.even):
        return squeezed
    if spaced.even and not dotted:
        return spaced
    return (squeezed if squeezed.even else loose)._replace(in_doubt=True)


def _rows(value: object, spaces_are_gaps: bool) -> list[str]:
    """In `#`, `.` and spaces alone."""
    given = [value] if isinstance(value, str) else value
    if not isinstance(given, list) or not all(isinstance(row, str) for row in given):
        raise BadFile(Text("It must be a list of rows in quotation marks, drawn with # and dots."))
    rows = given if spaces_are_gaps else ["".join(row.split()) for row in given]
    if len(rows) == 1:
        rows = _ROW_BREAK.split(rows[0].strip("\r\n"), cells.MAX_SIDE)
    if len(rows) > cells.MAX_SIDE:
        raise BadFile(Text("It doesn't fit in 14 by 14 cells."))
    marks = {mark: word(mark) for row in rows for mark in set(row)}
    present = set("".join(marks.values()))
    filled = next((kind for kind in (_SOLID, _CROSSES, _HOLLOW) if present & kind), _SOLID)
    gaps = _DOTS if present & _DOTS else _HOLLOW
    for mark, plain in sorted(marks.items()):
        if not set(plain) <= filled | gaps:
            raise BadFile(
                Text("The mark “{mark}” is neither # for a cell nor a dot for a gap.", mark=excerpt(mark))
            )
        marks[mark] = "".join("#" if each in filled else "." for each in plain) or " "
    rows = [row.translate(str.maketrans(marks)) for row in rows]
    if any(len(row) - row.count(" ") > cells.MAX_SIDE for row in rows):
        raise BadFile(Text("It doesn't fit in 14 by 14 cells."))
    return rows


def _shape(rows: Sequence[str]) -> Shape:
    if any("#" in row[cells.MAX_SIDE :] for row in rows):
        return Shape(0, even=False)
    marks = (
        (x, y) for y, row in enumerate(rows) for x, mark in enumerate(row[: cells.MAX_SIDE]) if mark == "#"
    )
    return Shape(cells.mask_of(marks), len(set(map(len, rows))) == 1)


def read_cells(text: object) -> list[int]:
    """One name such as "c4", or several with commas or spaces between them."""
    if single := cells.parse_cell("".join(word(text).split())):
        return [single]
    typed = word(text).strip("[](){} ")
    if not _CELL_NAMES.fullmatch(typed):
        if _CELL_NAMES.fullmatch(meant := latin(typed)):
            raise BadFile(
                Text(
                    "“{cell}” was typed in another alphabet. Did you mean “{meant}”?",
                    cell=excerpt(text),
                    meant=excerpt(meant),
                )
            )
        raise BadFile(
            Text(
                "“{cell}” isn't a cell. Write its column's letter and its row's number, as in “c3”.",
                cell=excerpt(text),
            )
        )
    found = []
    for letter, number in re.findall(r"([a-z])\s*([0-9]+)", typed):
        cell = cells.parse_cell(f"{letter}{int(number)}")
        if cell is None:
            raise BadFile(Text("The cell “{cell}” is outside the panel.", cell=letter + number))
        found.append(cell)
    return found


def read_bonus(kind: object) -> Bonus:
    """By its name in either language, or as the sheet prints it."""
    typed = str(kind) if type(kind) in (int, float) else word(kind)
    # A dash may part "re-roll", but "-1" is no bonus.
    bonus = _BONUSES.get(re.sub(r"\s|(?<=[a-z])[-‐–_]", "", typed).replace("✕", "×").replace("✖", "×"))
    if bonus is None:
        raise BadFile(Text("The bonus “{bonus}” isn't double, copy, reroll, 1 or 2.", bonus=excerpt(kind)))
    return bonus


def read_columns(value: object) -> range:
    """From "abc", "a, b, c", "a-c" or a list of letters."""
    typed = "".join(map(word, value)) if isinstance(value, list) else word(value)
    letters = re.sub(r"[\s,;、]", "", typed)
    if re.fullmatch("[a-z][-‐–~∼〜][a-z]|[a-z]+", letters):
        columns = range(ord(letters[0]) - ord("a"), ord(letters[-1]) - ord("a") + 1)
        if columns and (not letters.isalpha() or letters == column_letters(columns)):
            return columns
    raise BadFile(
        Text(
            "A section's “columns” must be letters in a row, as in “abc”, not “{typed}”.",
            typed=excerpt(value or ""),
        )
    )


def column_letters(columns: range) -> str:
    return "".join(chr(ord("a") + column) for column in columns)
