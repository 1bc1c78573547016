"""Plays a run of games. Each set of deals or rolls is played once with every rotation of the seats."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from boardgames.catalogue import GAMES
from boardgames.engine.codes import code_from_seed, hashed
from boardgames.engine.game import GameError, Result, TurnLimitReached
from boardgames.engine.head_start import with_head_start
from boardgames.engine.record import Player, Record
from boardgames.engine.session import Session
from boardgames.host.host import Host, Update
from boardgames.host.seats import Bot, Computer
from boardgames.host.services import InlineWorker, ManualTimer
from boardgames.language import Text

Entrant = Computer | Bot
LONGEST_ROUND = 300  # Turns, in a game whose rules let a round go on for ever.


@dataclass(frozen=True)
class PlayedGame:
    deal: int  # Games with the same number had the same luck.
    sides: tuple[int, ...]  # The side that each entrant played on.
    result: Result
    cut_short: int  # Rounds that were scored as they stood.


def play_games(
    game: str, entrants: Sequence[Entrant], options: Mapping[str, Any], games: int, seed: int, first: int = 0
) -> Iterator[tuple[PlayedGame, Session[Any]]]:
    """`first` skips so many games, to go on with a run that was stopped. A head start follows its entrant."""
    seats = len(entrants)
    state = GAMES[game].rules().start(seats, options)
    rotations = _rotations([entrant.name for entrant in entrants], len(set(map(state.side_of, range(seats)))))
    points = state.result().head_start
    for number in range(first, games):
        deal, shift = divmod(number, rotations)
        seated = [entrants[(seat + shift) % seats] for seat in range(seats)]
        players = tuple(Player(entrant.name) for entrant in seated)
        moved = [points[state.side_of((side + shift) % seats)] for side in range(len(points))]
        record = Record(game, players, with_head_start(options, moved), code=code_from_seed(seed, deal))
        session: Session[Any] = Session(record, LONGEST_ROUND)
        _finish(session, seated, hashed("thinking", seed, number) % 2**30)
        sides = tuple(state.side_of((index - shift) % seats) for index in range(seats))
        yield PlayedGame(deal, sides, session.state.result(), _cut_short(session)), session


def _rotations(names: list[str], sides: int) -> int:
    """Two teams of like partners have only two seatings, not four."""
    return sides if names[sides:] + names[:sides] == names else len(names)


class _StopOnTrouble:
    """A stand-in's results would pass for the level's."""

    def follow(self, update: Update) -> None:
        """The arena shows nothing."""

    def warn(self, trouble: Text) -> None:
        raise GameError(trouble)


def _finish(session: Session[Any], seated: Sequence[Entrant], seed: int) -> None:
    timer = ManualTimer()
    host = Host(session, timer, InlineWorker(), seats=seated, seed=lambda moves_made: seed + moves_made)
    host.viewers.append(_StopOnTrouble())
    host.start()
    while not session.state.over:
        host.end_break()
        timer.run()


def _cut_short(session: Session[Any]) -> int:
    steps = zip(session.states, session.moves, session.states[1:], strict=False)
    last_moves = (before.events(move, None) for before, move, after in steps if after.to_move is None)
    return sum(TurnLimitReached() in events for events in last_moves)
