"""The summary of a stored game, which is all that lists and statistics need."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from boardgames.catalogue import GAMES
from boardgames.engine import head_start
from boardgames.engine.game import State, Variant
from boardgames.engine.record import KINDS, Player, Record, day_of, record_to_json, upgraded
from boardgames.engine.session import replay, scoring, tally_of
from boardgames.engine.tally import Facts
from boardgames.storage.file_names import KEY_LENGTH


@dataclass(frozen=True, slots=True)
class Entry:
    id: str  # The game's, or the `version_id` if it was played on in two ways.
    game: str
    players: tuple[Player, ...]
    started: str  # ISO 8601, in UTC, so that they sort as text.
    updated: str
    over: bool
    totals: tuple[int, ...]  # By side, with any head start.
    winners: tuple[int, ...]  # Sides.
    sides: tuple[int, ...]  # By seat.
    moves: int
    assisted: bool  # Whether anybody had help.
    kind: str
    options: Variant  # Scores compare only between games that agree on these.
    fingerprint: str
    losses: tuple[float | None, ...] | None = None  # The mean loss a move by seat, once reviewed.
    at_table: bool = False  # A tally, which has no moves.
    facts: tuple[Facts, ...] = ()  # By side, once it is over. Each game names them in its tally.py.
    head_start: tuple[int, ...] = ()  # By side, and empty if nobody had one.
    assisted_seats: tuple[int, ...] = ()  # Who had help, where not everybody had.
    dated: bool = False  # Its day was typed in, and its time of day means nothing.
    only_totals: bool = False  # A tally of which no more is known.

    @property
    def earned(self) -> tuple[int, ...]:
        """The totals without any head start."""
        if not self.head_start:
            return self.totals
        return tuple(total - points for total, points in zip(self.totals, self.head_start, strict=True))

    @property
    def game_id(self) -> str:
        return self.id[:KEY_LENGTH]

    @property
    def version_id(self) -> str:
        return f"{self.game_id}-{self.fingerprint[:16]}"

    @property
    def category(self) -> str:
        """Regular, assisted, one of the other kinds, or newer. Statistics never mix them."""
        if self.kind not in KINDS:
            return "daily" if day_of(self.kind) else "newer"
        return self.kind if self.kind != "normal" else "assisted" if self.assisted else "regular"

    def is_assisted(self, seat: int) -> bool:
        """Partners share one result, and so they share any help."""
        return self.assisted and (
            not self.assisted_seats
            or any(self.sides[each] == self.sides[seat] for each in self.assisted_seats)
        )


def order(entry: Entry) -> str:
    """By date, and the same on every computer."""
    return f"{entry.updated} {entry.started} {entry.game_id} {entry.fingerprint}"


def fingerprint(record: Record) -> str:
    """The same for two records of one game at one point, whatever their ids and dates.

    Two evenings can end with the same scores, so a tally's start does count.
    """
    return _digest([setup_of(record), steps(record), *([record.started] if record.tally else [])])


def steps(record: Record) -> tuple[str, ...]:
    return record.tally.steps() if record.tally else record.moves


def continues(record: Record, earlier: Record) -> bool:
    """Whether `record` is the same game as `earlier`, at the same point or further on."""
    before = steps(earlier)
    return setup_of(record) == setup_of(earlier) and steps(record)[: len(before)] == before


def setup_of(record: Record) -> str:
    seating = [(player.name, player.level) for player in record.players]
    options = {key: option for key, option in record.options.items() if option is not None}
    return _digest([record.game, record.kind, seating, options, *(["tally"] if record.tally else [])])


def stored_json(record: Record, state: State) -> dict[str, Any]:
    """A saved game with its score so far, so that listing it needs no replay."""
    summary = _summary(state)
    check = _check(fingerprint(record), summary, head_start.given(record.options))
    return {**record_to_json(record), "summary": {**summary, "check": check}}


def entry_of(record: Record, summary: object, with_facts: bool = True) -> Entry:
    """Of a game as written, with its id and a date. The facts take most of the time. Raises a GameError."""
    mark, summary = fingerprint(record), dict(summary) if isinstance(summary, dict) else None
    points = head_start.given(record.options)
    if summary is None or summary.pop("check", None) != _check(mark, summary, points):
        summary = _summary(replay(upgraded(record))[-1])
    updated = record.updated or record.started or ""
    return Entry(
        id=record.id or "",
        game=record.game,
        players=record.players,
        started=record.started or updated,
        updated=updated,
        over=summary["over"],
        totals=tuple(summary["totals"]),
        winners=tuple(summary["winners"]),
        sides=tuple(summary["sides"]),
        moves=len(steps(record)),
        assisted=record.assisted,
        assisted_seats=record.assisted_seats,
        kind=record.kind,
        options=summary["options"],
        fingerprint=mark,
        at_table=record.tally is not None,
        dated=record.dated,
        only_totals=bool(record.tally and record.tally.points),
        facts=_facts(record) if with_facts and summary["over"] and GAMES[record.game].tallies else (),
        head_start=points,
    )


def _facts(record: Record) -> tuple[Facts, ...]:
    tally = tally_of(upgraded(record))
    return () if tally.points else scoring(record.game).facts(tally)


def _summary(state: State) -> dict[str, Any]:
    result = state.result()
    return {
        "over": result.over,
        "totals": result.totals,
        "winners": result.winners,
        "sides": [state.side_of(seat) for seat in range(state.seats)],
        "options": state.variant(),
    }


def _check(mark: str, summary: Mapping[str, Any], points: tuple[int, ...]) -> str:
    """With the head start, so that the summary of a release that ignored it doesn't pass."""
    return _digest([mark, summary, *points])


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:32]
