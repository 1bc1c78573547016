"""Writes a sheet to a file of the player's choice."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from boardgames.games.pletrix.engine.sheet import Sheet
from boardgames.games.pletrix.host.wording import sheet_title
from boardgames.games.pletrix.storage.sheet_shelf import sheet_bytes
from boardgames.language import tr
from boardgames.storage.atomic import safe_file_name
from boardgames.storage.chosen_file import write_chosen_file
from boardgames.views.common.file_questions import ask_where_to_save


def export_sheet(parent: QWidget, sheet: Sheet, folder: Path) -> Path | None:
    """None if the player cancels. Raises a GameError."""
    offered = folder / f"{safe_file_name(sheet_title(sheet))}.json"
    if chosen := ask_where_to_save(parent, tr("Export the Sheet"), offered, tr("Pletrix Sheets")):
        write_chosen_file(chosen, sheet_bytes(sheet))
    return chosen
