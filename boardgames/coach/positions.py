"""What a review says of a position, apart from the verdict on its move."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from boardgames.coach.outline import Round
from boardgames.engine.game import State
from boardgames.engine.record import Player, Record
from boardgames.engine.review import MoveReview
from boardgames.engine.session import Session
from boardgames.host.names import points
from boardgames.language import tr

_LUCK_WORTH_TELLING = 1.0


def stops(session: Session[State], rounds: Sequence[Round]) -> list[int]:
    """Where stepping stops: at each decision, at the end of a scored round, and at the last position."""
    turns = [stop for each in rounds for turn in each.turns for stop in turn.stops]
    return sorted({*turns, *(each.scored_at for each in rounds if each.scored_at), len(session.moves)})


def place_name(rounds: Sequence[Round], names: Sequence[str], position: int) -> str:
    """As the list of moves shows it."""
    current = next(each for each in reversed(rounds) if each.chance[0] < position)
    for turn in current.turns:
        if position in turn.moves:
            name = names[turn.seat]
            return tr("Round {round}, turn {turn}: {name}", round=current.number, turn=turn.number, name=name)
    return tr("End of round {number}", number=current.number)


def luck_notes(
    session: Session[State], names: Sequence[str], reviews: Sequence[MoveReview], position: int, seat: int
) -> list[str]:
    """The seat's luck in a deal or roll that led to this position, and the mover's luck in it."""
    side_of, notes = session.state.side_of, []
    if position <= len(reviews):
        chance = takewhile(lambda review: review.seat is None, reversed(reviews[:position]))
        if abs(luck := sum(review.luck[side_of(seat)] for review in chance)) >= _LUCK_WORTH_TELLING:
            notes.append(
                tr(
                    "Luck of this round's start for {name}: {points}",
                    name=names[seat],
                    points=points(luck, True, 1),
                )
            )
    mover = reviews[position].seat if position < len(reviews) else None
    if mover is not None and abs(luck := reviews[position].luck[side_of(mover)]) >= _LUCK_WORTH_TELLING:
        notes.append(tr("Luck for {name}: {points}", name=names[mover], points=points(luck, True, 1)))
    return notes


def practice_record(session: Session[State], position: int) -> Record:
    """The game up to here, with a person in the seat to move, whoever held it."""
    record, seat = session.branch(position), session.states[position].to_move or 0
    players, people = list(record.players), [n for n, player in enumerate(record.players) if not player.level]
    if players[seat].level and len(people) == 1:  # They change places, so that the person still has a rival.
        players[seat], players[people[0]] = players[people[0]], players[seat]
    elif players[seat].level:
        players[seat] = Player("")
    return replace(record, players=tuple(players), kind="practice")
