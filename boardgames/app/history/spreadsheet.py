"""The history as CSV, in the form that Excel opens with a double click."""

import csv
import io
import unicodedata
from collections.abc import Sequence

from boardgames.app.history import wording
from boardgames.catalogue import title
from boardgames.host.names import names_by_side, seat_titles
from boardgames.household.people import is_default_name
from boardgames.language import tr, unmarked
from boardgames.storage.entry import Entry
from boardgames.views.common.widgets import local_time


def csv_bytes(entries: Sequence[Entry]) -> bytes:
    """A row for each game. Excel takes the file for UTF-8 only by its byte order mark."""
    heading = [
        tr("Date"),
        tr("Game"),
        tr("csv|Options"),
        tr("csv|Where"),
        tr("Kind of game"),
        tr("csv|Winner"),
    ]
    numbers = range(1, max((len(entry.totals) for entry in entries), default=0) + 1)
    for number in numbers:
        heading += [tr("csv|Name {number}", number=number), tr("csv|Score {number}", number=number)]
    text = io.StringIO()
    # Head starts come last, so that the other columns are in the same places with and without.
    rows: list[Sequence[str | int]] = [
        [*row, *[""] * (len(heading) - len(row)), *entry.head_start]
        for entry, row in zip(entries, map(_row, entries), strict=True)
    ]
    if any(entry.head_start for entry in entries):
        heading += [tr("csv|Head start {number}", number=number) for number in numbers]
    for row in (heading, *rows):
        cells = [cell if isinstance(cell, int) else _as_text(cell) for cell in row]
        csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerow(cells + [""] * (len(heading) - len(cells)))
    return text.getvalue().encode("utf-8-sig", "replace")


def _row(entry: Entry) -> list[str | int]:
    # A typed name is written whole, where the screen would cut it short.
    seats = [
        shown if player.level or not player.name or is_default_name(player.name) else player.name
        for player, shown in zip(entry.players, seat_titles(entry.players, entry.game), strict=True)
    ]
    sides = names_by_side(seats, entry.sides)
    row: list[str | int] = [
        local_time(entry.updated).toString("yyyy-MM-dd HH:mm"),
        title(entry.game),
        wording.variant(entry),
        str(wording.KINDS["table" if entry.at_table else "screen"]),
        str(wording.KINDS.get(entry.category, entry.kind)),
        ", ".join(sides[side] for side in entry.winners) if len(sides) > 1 else "",
    ]
    for name, total in zip(sides, entry.totals, strict=True):
        row += [name, total]
    return row


def _as_text(cell: str) -> str:
    """Without an apostrophe, a spreadsheet runs whatever starts like a formula, even if it is quoted."""
    plain = unmarked(cell)
    return f"'{plain}" if unicodedata.normalize("NFKC", plain).lstrip().startswith(tuple("=+-@")) else plain
