"""The sheet that was last printed or played, which is the one most likely to lie on the table."""

from boardgames.engine.game import GameError
from boardgames.games.pletrix.engine.sheet import Sheet
from boardgames.games.pletrix.engine.sheet_file import sheet_from_json, sheet_to_json
from boardgames.storage.settings import Settings

_KEY = "last_sheet"


def remember_sheet(settings: Settings, sheet: Sheet) -> None:
    if (written := sheet_to_json(sheet)) != settings.get(_KEY, None):
        settings.set(_KEY, written)


def last_sheet(settings: Settings) -> Sheet | None:
    try:
        return sheet_from_json(settings.get(_KEY, None))
    except GameError:
        return None
