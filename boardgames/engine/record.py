"""The versioned saved game. docs/files.md describes the format."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from boardgames.engine.codes import normal_code
from boardgames.engine.game import LEVELS, BadFile, GameError, excerpt
from boardgames.engine.games import GAMES
from boardgames.engine.json_file import document, fields, items, json_bytes, read_json, word
from boardgames.language import Text

FORMAT = "boardgames-record"
VERSION = 1
SUFFIX = ".boardgame"
MAX_MOVES = 20_000
KINDS = ("normal", "tutorial", "practice")


@dataclass(frozen=True)
class Player:
    name: str
    level: str | None = None  # None for a person.
    id: str | None = None  # The same for one person across games.


@dataclass(frozen=True)
class Record:
    game: str
    players: tuple[Player, ...]
    options: Mapping[str, Any] = field(default_factory=dict)
    moves: tuple[str, ...] = ()
    id: str | None = None
    started: str | None = None  # ISO 8601, in UTC.
    updated: str | None = None
    code: str | None = None
    assisted: bool = False
    kind: str = "normal"
    pending: str | None = None  # The first words of a move that is half made, such as "play Y3".
    # Deals and rolls by chance key that overrule the code: a tutorial's, or those undone in a foreign file.
    prepared: Mapping[str, str] = field(default_factory=dict)


def read_record(path: Path) -> Record:
    return record_from_json(read_json(path))


def record_from_json(value: object) -> Record:
    """Checks the form of a saved game. Its options and moves are checked by replaying it."""
    top = document(value, FORMAT, VERSION, Text("The file isn't a saved game of Boardgames."))
    game = word(top.get("game"))
    if game not in GAMES:
        raise BadFile(
            Text("The game “{game}” isn't known to this version.", game=excerpt(top.get("game", "")))
        )
    prepared = fields(top.get("prepared") or {}, "prepared")
    return Record(
        game=game,
        players=tuple(_player(entry) for entry in items(top.get("players"), "players")),
        options=fields(top["options"], "options") if top.get("options") is not None else {},
        moves=_moves(top.get("moves")),
        id=_text(top.get("id")),
        started=_text(top.get("started")),
        updated=_text(top.get("updated")),
        code=_code(top.get("code")),
        assisted=top.get("assisted") is True,
        kind=word(top.get("kind")) if word(top.get("kind")) in KINDS else "normal",
        pending=_text(top.get("pending")),
        prepared={key: move for key, move in prepared.items() if isinstance(move, str)},
    )


def record_to_json(record: Record) -> dict[str, Any]:
    extras = {
        "id": record.id,
        "started": record.started,
        "updated": record.updated,
        "code": record.code,
        "assisted": record.assisted,
        "kind": record.kind if record.kind != "normal" else None,
        "pending": record.pending,
        "prepared": dict(record.prepared),
    }
    return {
        "format": FORMAT,
        "version": VERSION,
        "game": record.game,
        **{key: value for key, value in extras.items() if value},
        "players": [
            {key: value for key, value in vars(player).items() if value is not None}
            for player in record.players
        ],
        "options": dict(record.options),
        "moves": list(record.moves),
    }


def record_bytes(record: Record) -> bytes:
    return json_bytes(record_to_json(record))


def _player(entry: object) -> Player:
    player = fields(entry, "players")
    name, level = player.get("name"), player.get("level")
    if not isinstance(name, str):
        raise BadFile(Text("Every player needs a “name” in quotation marks."))
    if level is not None and word(level) not in LEVELS:
        raise BadFile(
            Text("The level “{level}” isn't beginner, casual, strong or expert.", level=excerpt(level))
        )
    return Player(name.strip(), word(level) or None, _text(player.get("id")))


def _moves(value: object) -> tuple[str, ...]:
    moves = items(value, "moves")
    if len(moves) > MAX_MOVES:
        raise BadFile(Text("The game has more than the limit of 20,000 moves."))
    # A move of another type fails in the replay, which names its number.
    return tuple(move if isinstance(move, str) else excerpt(move) for move in moves)


def _text(value: object) -> str | None:
    return value.strip() or None if isinstance(value, str) else None


def _code(value: object) -> str | None:
    # The moves hold every deal and roll so far, so a game is whole without its code.
    try:
        return normal_code(value) if isinstance(value, str) else None
    except GameError:
        return None
