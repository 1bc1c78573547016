"""Bot requests: `{"record": SAVED_GAME}`, without anything that tells of future rolls."""

from collections.abc import Mapping
from typing import Any

from boardgames.engine.game import BadFile
from boardgames.engine.record import Record, record_from_json, record_to_json
from boardgames.engine.session import Session, replay
from boardgames.games.pletrix.engine.rules import Game
from boardgames.language import Text


def bot_request(session: Session[Any]) -> dict[str, Any]:
    full = session.record
    return {"record": record_to_json(Record(full.game, full.players, full.options, full.moves))}


def view_from_request(request: Mapping[str, Any]) -> Game:
    if "record" not in request:
        raise BadFile(Text("A Pletrix request needs “record”: the saved game so far."))
    game = replay(record_from_json(request["record"]))[-1]
    if not isinstance(game, Game):
        raise BadFile(Text("“record” must be a game of Pletrix."))
    if game.over:
        raise BadFile(Text("The game is over."))
    if game.to_move is None:
        raise BadFile(Text("The dice must be rolled first."))
    return game
