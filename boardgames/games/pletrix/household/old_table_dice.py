"""The first release kept the game of Table Dice in the settings."""

from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime

from boardgames.engine.codes import normal_code
from boardgames.engine.game import BadFile, GameError
from boardgames.engine.record import Player, Record
from boardgames.engine.session import Session
from boardgames.engine.tally import Tally
from boardgames.games.pletrix.engine.rounds import MAX_SEATS
from boardgames.games.pletrix.engine.sheet_file import sheet_from_json, sheet_to_json
from boardgames.host.names import default_person
from boardgames.language import Text
from boardgames.storage.file_names import stored_id


def as_tally(night: object, modified: float) -> Record:
    """Keeps as much as makes sense. Raises BadFile if nothing does."""
    names = night.get("names") if isinstance(night, dict) and night.get("version") == 1 else None
    if not (isinstance(night, dict) and isinstance(names, list) and 0 < len(names) <= MAX_SEATS):
        raise BadFile(Text("The file is damaged."))
    players = tuple(
        Player(name) if isinstance(name, str) and name.strip() else default_person(seat)
        for seat, name in enumerate(names)
    )
    table = Record("pletrix", players)
    with suppress(GameError):
        if "sheet" in night:
            table = replace(table, options={"sheet": sheet_to_json(sheet_from_json(night["sheet"]))})
        code, dice = normal_code(str(night.get("code"))), tuple(str(night.get("actions") or "").split())
        started = datetime.fromtimestamp(min(max(modified, 1e8), 2**32), UTC).isoformat(timespec="seconds")
        # Its id follows from the code, so a second conversion finds the first.
        game_id, tally = stored_id(f"table_dice {code}"), Tally(((),) * len(players), dice=dice)
        return Session(replace(table, id=game_id, code=code, started=started, tally=tally)).record
    return table
