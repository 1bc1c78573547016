"""A game by round and turn, for a list of its moves."""

from dataclasses import dataclass, field

from boardgames.catalogue import GAMES
from boardgames.engine.game import State
from boardgames.engine.session import Session


@dataclass
class Turn:
    """Moves that one seat makes in a row. An index names a move, and the position before it."""

    seat: int
    number: int  # In its round, from 1.
    moves: list[int] = field(default_factory=list)
    stops: list[int] = field(default_factory=list)  # Those that were a choice, or else the first.


@dataclass
class Round:
    number: int
    chance: list[int] = field(default_factory=list)  # Its deal, or its rolls.
    turns: list[Turn] = field(default_factory=list)
    scored_at: int | None = None  # The position in which its score pad shows.


def outline(session: Session[State]) -> list[Round]:
    game, rounds = GAMES[session.record.game].hosted(), list[Round]()
    for index, (state, after) in enumerate(zip(session.states, session.states[1:], strict=False)):
        if state.to_move is None:
            number = int((state.chance_key or "").partition(".")[0])
            if not rounds or rounds[-1].number != number:
                rounds.append(Round(number))
            rounds[-1].chance.append(index)
            continue
        if not rounds:  # Not every game opens with a deal or a roll.
            rounds.append(Round(1))
        turns = rounds[-1].turns
        if not turns or turns[-1].seat != state.to_move:
            turns.append(Turn(state.to_move, len(turns) + 1))
        turns[-1].moves.append(index)
        if game.is_choice(state):
            turns[-1].stops.append(index)
        if game.is_break(after):
            rounds[-1].scored_at = index + 1
    for turn in (turn for each in rounds for turn in each.turns):
        turn.stops = turn.stops or turn.moves[:1]
    return rounds
