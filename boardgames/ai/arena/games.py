"""Plays a run of games. Each set of deals or rolls is played once with every rotation of the seats."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from boardgames.ai.arena.players import Entrant
from boardgames.engine.codes import code_from_seed, hashed
from boardgames.engine.game import GameError, Result, excerpt
from boardgames.engine.games import rules
from boardgames.engine.record import Player, Record
from boardgames.engine.session import Session
from boardgames.language import Text

LONGEST_ROUND = 300  # Turns, in a game whose rules let a round go on for ever.


@dataclass(frozen=True)
class Outcome:
    deal: int  # Games with the same number had the same luck.
    sides: tuple[int, ...]  # The side that each entrant played on.
    result: Result
    cut_short: int  # Rounds that were scored as they stood.


def play_games(
    game: str, entrants: Sequence[Entrant], options: Mapping[str, Any], games: int, seed: int, first: int = 0
) -> Iterator[tuple[Outcome, Session[Any]]]:
    """`first` skips so many games, to go on with a run that was stopped."""
    seats = len(entrants)
    state = rules(game).start(seats, options)
    rotations = _rotations([entrant.name for entrant in entrants], len(set(map(state.side_of, range(seats)))))
    for number in range(first, games):
        deal, shift = divmod(number, rotations)
        seated = [entrants[(seat + shift) % seats] for seat in range(seats)]
        players = tuple(Player(entrant.name) for entrant in seated)
        session: Session[Any] = Session(Record(game, players, options, code=code_from_seed(seed, deal)))
        cut_short = _finish(session, seated, hashed("thinking", seed, number) % 2**30)
        sides = tuple(state.side_of((index - shift) % seats) for index in range(seats))
        yield Outcome(deal, sides, session.state.result(), cut_short), session


def _rotations(names: list[str], sides: int) -> int:
    """Two teams of like partners have only two seatings, not four."""
    return sides if names[sides:] + names[:sides] == names else len(names)


def _finish(session: Session[Any], seated: Sequence[Entrant], seed: int) -> int:
    cut_short = 0
    while not (state := session.state).over:
        if state.to_move is None:
            session.play_chance()
        elif hasattr(state, "cut_short") and state.turns >= LONGEST_ROUND:
            session.states[-1] = state.cut_short()
            cut_short += 1
        else:
            entrant = seated[state.to_move]
            move = entrant.move(session, seed + len(session.moves))
            try:
                session.play(move)
            except GameError as error:
                raise GameError(
                    Text(
                        "“{name}” made an illegal move ({move}): {reason}",
                        name=excerpt(entrant.name),
                        move=excerpt(move),
                        reason=error.reason,
                    )
                ) from None
    return cut_short
