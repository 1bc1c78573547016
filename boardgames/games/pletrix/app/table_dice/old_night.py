"""The first release kept Table Dice's night in the settings. This moves it among the games."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from boardgames.app.context import AppContext
from boardgames.app.real_table.tallies import new_tally, remember_table
from boardgames.engine.codes import normal_code
from boardgames.engine.game import GameError
from boardgames.engine.record import Player
from boardgames.engine.session import Session
from boardgames.engine.tally import Tally
from boardgames.games.pletrix.engine.rounds import MAX_SEATS
from boardgames.games.pletrix.engine.sheet_file import sheet_from_json
from boardgames.host.names import default_person
from boardgames.storage.index import stored_id


def take_in_old_night(context: AppContext, key: str) -> None:
    """Keeps as much as makes sense. The setting goes only once the game is on disk."""
    stored: dict[str, Any] = context.settings.get(key, {})
    names = stored.get("names")
    if stored.get("version") != 1 or not isinstance(names, list) or not 0 < len(names) <= MAX_SEATS:
        return
    players = tuple(
        Player(n) if isinstance(n, str) and n.strip() else default_person(s) for s, n in enumerate(names)
    )
    record = new_tally(context, "pletrix", players, {})
    with suppress(GameError):
        if "sheet" in stored:
            sheet_from_json(stored["sheet"])
            record = replace(record, options={"sheet": stored["sheet"]})
        code, dice = normal_code(str(stored.get("code"))), tuple(str(stored.get("actions") or "").split())
        # Its id follows from the code, so a second try after a crash finds the first.
        game_id, tally = stored_id(f"{key} {code}"), Tally(((),) * len(players), dice=dice)
        if dice and not context.library.entry(game_id):
            opened = context.library.hold(Session(replace(record, id=game_id, code=code, tally=tally)))
            opened.save()
            opened.close()
    remember_table(context, record)
    if not context.library.unsaved:
        context.settings.set(key, None)
