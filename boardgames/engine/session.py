"""A game in progress: its history, undo and chance. One layer serves every game."""

import os
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Generic, TypeVar, cast

from boardgames.catalogue import GAMES
from boardgames.engine import head_start
from boardgames.engine.codes import new_code
from boardgames.engine.game import BadFile, GameError, NewerVersion, Result, State, excerpt
from boardgames.engine.record import Player, Record, Warn, day_of, read_record
from boardgames.engine.tally import Scored, Scoring, Tally
from boardgames.language import Text

S = TypeVar("S", bound=State)


def scoring(game: str) -> Scoring:
    if tallies := GAMES[game].tallies:
        return tallies.scoring()
    raise NewerVersion(Text("This version keeps no score for {game}.", game=GAMES[game].title))


def replay(record: Record, turn_limit: int | None = None) -> list[State]:
    """The opening position and the one after each move. A bad move is named by its number."""
    if day_of(record.kind) and head_start.given(record.options):
        raise BadFile(Text("A daily challenge can't have a head start."))
    if record.tally:
        return [_scored(record, record.tally)]
    states = [GAMES[record.game].rules().start(len(record.players), record.options, turn_limit)]
    for number, move in enumerate(record.moves, 1):
        try:
            states.append(states[-1].apply(move))
        except GameError as error:
            reason = Text(
                "move {number} ({move}): {reason}", number=number, move=excerpt(move), reason=error.reason
            )
            raise type(error)(reason) from None
    return states


def why_not_total(record: Record, points: int) -> Text | None:
    possible = scoring(record.game).possible_totals(len(record.players), record.options)
    if points in possible:
        return None
    return Text(
        "No side can score {points} in this game. Totals run from {lowest} to {highest}.",
        points=points,
        lowest=possible[0],
        highest=possible[-1],
    )


def _scored(record: Record, tally: Tally) -> Scored:
    """Where only the totals are known, each is a side's one part, and nothing can break a tie."""
    if not tally.points:
        return scoring(record.game).score_tally(len(record.players), record.options, tally)
    opening = GAMES[record.game].rules().start(len(record.players), record.options)
    given, scores = opening.result().head_start, tuple((points,) for points in tally.points)
    if len(scores) != len(given):
        raise BadFile(Text("“points” must hold one whole number for each side."))
    for points in tally.points:
        if reason := why_not_total(record, points):
            raise BadFile(reason)
    totals, sides = head_start.totals(scores, given), tuple(map(opening.side_of, range(opening.seats)))
    winners = tuple(side for side, total in enumerate(totals) if total == max(totals))
    return Scored(tally, sides, opening.variant(), scores, winners, head_start=given)


def score_file(path: str | os.PathLike[str], *, warn: Warn | None = None) -> Result:
    """Replays or adds up a `.boardgame` file. Raises a GameError that names the cause if it can't."""
    return replay(read_record(Path(path), warn, or_tally=True))[-1].result()


def tally_of(record: Record) -> Tally:
    """The score of a sound game in detail, whether it was played on the screen or at a table."""
    return record.tally or scoring(record.game).tally_of(len(record.players), record.options, record.moves)


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


class Session(Generic[S]):
    """Checks a record whole, then carries it on. `states[i]` is the position before `record.moves[i]`."""

    def __init__(self, record: Record, turn_limit: int | None = None) -> None:
        self.states = cast(list[S], replay(record, turn_limit))
        self.record = replace(
            record,
            moves=tuple(map(self.state.normal, record.moves)),
            id=record.id or os.urandom(16).hex(),
            code=record.code or new_code(),
            started=record.started or now(),
            updated=record.updated or now(),
            pending=self._legal_start(record.pending),
            held=record.held if record.held and record.held in self.state.legal_moves() else None,
        )
        if isinstance(self.state, Scored):
            # Its start tells it from another game with the same scores, so none is made up for it.
            self.record = replace(
                self.record,
                tally=self.state.tally,
                code=record.code,
                started=record.started,
                updated=record.updated or record.started or now(),
            )

    @property
    def state(self) -> S:
        return self.states[-1]

    @property
    def moves(self) -> tuple[str, ...]:
        return self.record.moves

    @property
    def players(self) -> tuple[Player, ...]:
        return self.record.players

    @property
    def has_decisions(self) -> bool:
        """Whether anybody has moved yet, apart from deals and rolls."""
        return any(state.to_move is not None for state in self.states[:-1])

    def play(self, move: str) -> None:
        """Raises MalformedMove or IllegalMove, and then changes nothing."""
        self.states.append(self.state.apply(move))
        moves = (*self.moves, self.state.normal(move))
        self.record = replace(self.record, moves=moves, pending=None, held=None, updated=now())

    def enter(self, tally: Tally) -> None:
        """Replaces a tally. A correction keeps its day. Raises BadFile, and then changes nothing."""
        state = _scored(self.record, tally)
        updated = self.record.updated if self.state.over or self.record.dated else now()
        self.states, self.record = [cast(S, state)], replace(self.record, tally=state.tally, updated=updated)

    def set_date(self, moment: str) -> None:
        """For a tally that is entered on another day than it was played."""
        self.record = replace(self.record, started=moment, updated=moment, dated=True)

    def play_chance(self) -> None:
        """Makes the deal or roll that is due."""
        with suppress(KeyError, GameError):
            self.play(self.record.prepared[self.state.chance_key or ""])
            return
        self.play(self.state.chance_move(self.record.code or ""))

    def set_pending(self, words: str | None) -> None:
        self.record = replace(self.record, pending=self._legal_start(words), updated=now())

    def hold(self, move: str) -> None:
        """Keeps a legal move without making it, so that nothing new comes into sight."""
        self.record = replace(self.record, held=move, updated=now())

    def mark_assisted(self, seat: int | None = None) -> None:
        """For one seat, or for all."""
        self.record = self.record.with_help_for(range(len(self.players)) if seat is None else [seat])

    def rewind(self, count: int) -> None:
        """Keeps only the first `count` moves. The deals and rolls that are undone will come again."""
        self.record = replace(self._cut(count), updated=now())
        del self.states[count + 1 :]

    def branch(self, count: int) -> Record:
        """A new game that starts with the first `count` moves, and meets the same deals and rolls."""
        return replace(self._cut(count), id=None, started=None, updated=None)

    def _cut(self, count: int) -> Record:
        prepared = dict(self.record.prepared)
        for state, move in zip(self.states[count:], self.moves[count:], strict=False):
            if state.chance_key and move != state.chance_move(self.record.code or ""):
                prepared[state.chance_key] = move
        return replace(self.record, moves=self.moves[:count], prepared=prepared, pending=None, held=None)

    def _legal_start(self, words: str | None) -> str | None:
        if not words:
            return None
        wanted = words.lower().split()
        for move in self.state.legal_moves():
            if move.lower().split()[:-1] == wanted:
                return move.rpartition(" ")[0]
        return None
