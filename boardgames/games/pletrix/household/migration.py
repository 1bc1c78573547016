"""Brings up to date what earlier releases stored for Pletrix."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from boardgames.engine.codes import normal_code
from boardgames.engine.game import GameError
from boardgames.engine.json_file import MAX_BYTES, Unreadable, read_json
from boardgames.engine.record import Record, record_to_json
from boardgames.engine.session import Session, now
from boardgames.engine.tally import Tally
from boardgames.games.pletrix.engine.rounds import MAX_SEATS
from boardgames.games.pletrix.engine.sheet_file import sheet_from_json, sheet_to_json
from boardgames.host.names import default_person
from boardgames.household.library import Library
from boardgames.household.people import People
from boardgames.storage.folders import Folders
from boardgames.storage.index import stored_id
from boardgames.storage.migrations.code_pages import convert, files_in
from boardgames.storage.reader import HEADROOM, is_arriving
from boardgames.storage.settings import Settings, parse_settings

_NIGHT, _TABLE = "table_dice", "table/pletrix"  # Keys in the settings.


def migrate(folders: Folders) -> None:
    """Raises OSError if it must be tried again."""
    convert(files_in(folders.damaged, ".json"), folders, sheet_from_json)
    night = _stored_night(folders)
    names = night.get("names")
    if night.get("version") == 1 and isinstance(names, list) and 0 < len(names) <= MAX_SEATS:
        _move_among_games(night, folders)


def _stored_night(folders: Folders) -> dict[str, Any]:
    """The first release kept Table Dice in the settings. Damaged ones are left for the app to tell of."""
    try:
        night = parse_settings(read_json(folders.settings, HEADROOM * MAX_BYTES))[0].get(_NIGHT)
    except GameError as error:
        if (isinstance(error, Unreadable) and folders.settings.is_file()) or is_arriving(folders.settings):
            raise BlockingIOError from None
        return {}
    return night if isinstance(night, dict) else {}


def _move_among_games(night: dict[str, Any], folders: Folders) -> None:
    """Keeps as much as makes sense. The setting goes only once the game is on disk."""
    settings, library = Settings(folders), Library(folders)
    players = tuple(
        People(settings).player(name if isinstance(name, str) and name.strip() else default_person(seat).name)
        for seat, name in enumerate(night["names"])
    )
    table = Record("pletrix", players)
    with suppress(GameError):
        if "sheet" in night:
            table = replace(table, options={"sheet": sheet_to_json(sheet_from_json(night["sheet"]))})
        code, dice = normal_code(str(night.get("code"))), tuple(str(night.get("actions") or "").split())
        # Its id follows from the code, so a second try after a crash finds the first.
        game_id, tally = stored_id(f"{_NIGHT} {code}"), Tally(((),) * len(players), dice=dice)
        if dice and not library.entry(game_id):
            opened = library.hold(Session(replace(table, id=game_id, code=code, started=now(), tally=tally)))
            opened.save()
            opened.close()
            library.retry(briefly=False)
            opened.lock.release()
    if not library.unsaved:
        settings.set(_TABLE, settings.get(_TABLE, None) or record_to_json(table))
        settings.set(_NIGHT, None)
    if library.unsaved or not settings.retry(briefly=False):
        raise BlockingIOError
