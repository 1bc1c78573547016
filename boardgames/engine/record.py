"""The versioned saved game, with moves or as a tally. docs/reference/saved-games.md describes the formats."""

import unicodedata
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime
from pathlib import Path
from typing import Any

from boardgames.catalogue import GAMES
from boardgames.engine import head_start
from boardgames.engine import tally as tallies
from boardgames.engine.codes import normal_code
from boardgames.engine.game import BadFile, GameError, NewerVersion, excerpt
from boardgames.engine.json_file import (
    document,
    fields,
    items,
    json_bytes,
    plain_name,
    read_json,
    sentences,
    word,
)
from boardgames.engine.levels import LEVELS
from boardgames.language import Text

FORMAT = "boardgames-record"
VERSION = 2  # Only a game with a head start is written as that.
SUFFIX = ".boardgame"
MAX_MOVES = 20_000
MAX_PLAYERS = 100  # Each game has a lower limit, and names it.
_MAX_WORDS = 500
KINDS = ("normal", "tutorial", "practice")  # A day's challenge is of the kind "daily 2026-12-25".

Warn = Callable[[Text], None]


@dataclass(frozen=True)
class Player:
    name: str
    level: str | None = None  # None for a person.
    id: str | None = None  # The same for one person across games.

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", plain_name(self.name))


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
    assisted: bool = False  # Whether anybody has had help.
    kind: str = "normal"  # One that isn't among KINDS comes from a newer release, and is kept as it is.
    pending: str | None = None  # The first words of a move that is half made, such as "play Y3".
    # Deals and rolls by chance key that overrule the code: a tutorial's, or those undone in a foreign file.
    prepared: Mapping[str, str] = field(default_factory=dict)
    tally: tallies.Tally | None = None  # In place of moves, for a game at a real table.
    assisted_seats: tuple[int, ...] = ()  # Who has had help, where not everybody has.
    held: str | None = None  # A move that has been chosen, and waits for the coach.
    dated: bool = False  # A tally whose day was typed in, so that its time of day means nothing.

    @property
    def helped(self) -> tuple[int, ...]:
        """The seats that have had help."""
        return self.assisted_seats or tuple(range(len(self.players))) if self.assisted else ()

    def with_help_for(self, seats: Iterable[int]) -> "Record":
        helped = tuple(sorted({*self.helped, *seats}))
        some = helped if len(helped) < len(self.players) else ()
        return replace(self, assisted=bool(helped), assisted_seats=some)


def name_key(name: str) -> str:
    """The same for every way of typing one name."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def daily_kind(day: date) -> str:
    return f"daily {day}"


def day_of(kind: str) -> date | None:
    """The date of a daily challenge, and None for any other game."""
    try:
        return date.fromisoformat(kind.removeprefix("daily ")) if kind.startswith("daily ") else None
    except ValueError:
        return None


def read_record(path: Path, warn: Warn | None = None, or_tally: bool = False) -> Record:
    return checked_record(read_json(path), warn, or_tally)


def checked_record(value: object, warn: Warn | None = None, or_tally: bool = False) -> Record:
    """For a file that somebody may have typed. `warn` is told of each mistake that doesn't stop it."""
    from boardgames.engine.record_keys import stray_keys

    top = _top(value, or_tally)
    try:
        record = record_as_written(top, or_tally=or_tally)
    except BadFile as error:
        raise type(error)(sentences([*stray_keys(top, ()), error.reason])) from None
    if warn:
        game = GAMES[record.game].rules()
        # Nobody typed a tutorial's options, and it may be built around an oddity that it teaches.
        doubts = () if record.kind == "tutorial" else game.option_warnings(record.options)
        for warning in (*stray_keys(top, game.OPTION_KEYS), *doubts):
            warn(warning)
    return upgraded(record)


def record_from_json(value: object, or_tally: bool = False) -> Record:
    return upgraded(record_as_written(value, or_tally=or_tally))


def upgraded(record: Record) -> Record:
    """What a file means, whichever release wrote it."""
    upgrade = GAMES[record.game].upgrade
    return upgrade(record) if upgrade else record


def record_as_written(value: object, max_moves: int = MAX_MOVES, or_tally: bool = False) -> Record:
    """Checks the form of a saved game. Its options and its moves or parts are checked by replaying it."""
    top = _top(value, or_tally)
    is_tally = word(top["format"]) == tallies.FORMAT
    game = word(top.get("game"))
    if not game:
        raise BadFile(Text("The file doesn't say which “game” it holds."))
    if game not in GAMES:
        raise NewerVersion(
            Text("The game “{game}” isn't known to this version.", game=excerpt(top.get("game", "")))
        )
    players = items(top.get("players"), "players")
    if len(players) > MAX_PLAYERS:
        raise BadFile(Text("No game has {count} players.", count=len(players)))
    prepared = fields(top.get("prepared") or {}, "prepared")
    record = Record(
        game=game,
        players=tuple(map(_player, players)),
        options=_options(top.get("options")),
        moves=() if is_tally else _moves(top.get("moves"), max_moves),
        id=word(top.get("id")) or None,
        started=_date(top.get("started")),
        updated=_date(top.get("updated")),
        code=_code(top.get("code")),
        kind=word(top.get("kind")) or "normal",
        pending=_text(top.get("pending")),
        held=_text(top.get("held")),
        prepared={key: prepared[key] for key in prepared if isinstance(prepared[key], str)},
        tally=tallies.tally_from_json(top) if is_tally else None,
        dated=is_tally and top.get("dated") is True,
    )
    return record.with_help_for(_helped(top, len(players)))


def _helped(top: Mapping[str, Any], count: int) -> Iterable[int]:
    """A list that makes no sense stands for everybody, so that help is never overlooked."""
    seats = top.get("assisted_seats")
    if isinstance(seats, list) and seats and all(type(seat) is int and 0 <= seat < count for seat in seats):
        return seats
    return range(count if seats or top.get("assisted") is True or word(top.get("assisted")) == "true" else 0)


def _top(value: object, or_tally: bool) -> dict[str, Any]:
    top = fields(value, "format") if isinstance(value, Mapping) else {}
    # The parts tell a tally whose `format` is mistyped, so that the message names the right one.
    given = word(top.get("format"))
    is_tally = given == tallies.FORMAT or (given != FORMAT and "parts" in top and "moves" not in top)
    kind, version = (tallies.FORMAT, tallies.VERSION) if is_tally else (FORMAT, VERSION)
    top = document(top, kind, version, Text("The file isn't a saved game of Boardgames."))
    if is_tally and not or_tally:
        raise BadFile(tallies.NO_MOVES)
    return top


def version_of(record: Record) -> int:
    """The lowest that holds the game, so that an older release opens all that it can score rightly."""
    return 2 if head_start.given(record.options) or (record.tally and record.tally.points) else 1


def record_to_json(record: Record) -> dict[str, Any]:
    extras = {
        "id": record.id,
        "started": record.started,
        "updated": record.updated,
        "dated": record.dated,
        "code": record.code,
        "assisted": record.assisted,  # All that an older release reads, which then counts it for everybody.
        "assisted_seats": list(record.assisted_seats) if record.assisted else None,
        "kind": record.kind if record.kind != "normal" else None,
        "pending": record.pending,
        "held": record.held,
        "prepared": dict(record.prepared),
    }
    return {
        "format": tallies.FORMAT if record.tally else FORMAT,
        "version": version_of(record),
        "game": record.game,
        **{key: value for key, value in extras.items() if value},
        "players": [
            {key: value for key, value in vars(player).items() if value is not None}
            for player in record.players
        ],
        "options": dict(record.options),
        **(tallies.tally_to_json(record.tally) if record.tally else {"moves": list(record.moves)}),
    }


def record_bytes(record: Record) -> bytes:
    return json_bytes(record_to_json(record))


def _player(entry: object) -> Player:
    player = fields(entry, "players")
    name, level = player.get("name"), player.get("level")
    if not isinstance(name, str):
        raise BadFile(Text("Every player needs a “name” in quotation marks."))
    if (_text(level) if isinstance(level, str) else level) is not None and word(level) not in LEVELS:
        raise (NewerVersion if word(level) else BadFile)(
            Text(
                "The level “{level}” is mistyped, or from a newer version. This one knows {levels}.",
                level=excerpt(level),
                levels=", ".join(LEVELS),
            )
        )
    return Player(name, word(level) or None, word(player.get("id")) or None)


def _options(value: object) -> dict[str, Any]:
    options = {} if value is None else fields(value, "options")
    for key in [key for key, option in options.items() if option is None]:
        del options[key]
    # In one spelling, since a game is known by its options.
    if points := head_start.given(options):
        options[head_start.KEY] = list(points)
    else:
        options.pop(head_start.KEY, None)
    return options


def _moves(value: object, limit: int) -> tuple[str, ...]:
    moves = items(value, "moves")
    if len(moves) > limit:
        raise BadFile(Text("The game has more than the limit of 20,000 moves."))
    # A move of another type fails in the replay, which names its number.
    return tuple(_cut(move) if isinstance(move, str) else excerpt(move) for move in moves)


def _cut(move: str) -> str:
    """No move has nearly this many words, so the rest of a longer one needn't be read to refuse it."""
    return move if len(move) < _MAX_WORDS else " ".join(move.split(None, _MAX_WORDS)[:_MAX_WORDS])


def _text(value: object) -> str | None:
    return value.strip() or None if isinstance(value, str) else None


def _date(value: object) -> str | None:
    """In UTC, so that dates sort as text. One that makes no sense is dropped, since the game needs none."""
    try:
        moment = datetime.fromisoformat(word(value).upper())
        moment = moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)
    except (ValueError, OverflowError):
        return None
    return moment.isoformat(timespec="seconds") if 1970 < moment.year < 3000 else None


def _code(value: object) -> str | None:
    # The moves hold every deal and roll so far, so a game is whole without its code.
    try:
        return normal_code(word(value))
    except GameError:
        return None
