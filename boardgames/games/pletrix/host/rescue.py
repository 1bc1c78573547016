"""When nothing fits: which saved bonuses could still spare the player the error."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass

from boardgames.games.pletrix.engine.board import gains
from boardgames.games.pletrix.engine.figures import shape
from boardgames.games.pletrix.engine.moves import PLACING, Move, Verb
from boardgames.games.pletrix.engine.rules import Game
from boardgames.games.pletrix.host.turn import DONE

_POSITIONS = 400  # The search runs in the window, so it must stay unnoticed.


@dataclass(frozen=True)
class Rescue:
    """A saved bonus that would put something on the sheet."""

    verb: Verb  # Double, copy or spend.
    figure: int  # The shape of the earned figure to spend, otherwise 0.
    spares_error: bool  # True only where a way has been found.


def is_stuck(game: Game) -> bool:
    return game.to_move is not None and game.error_due and game.why_not(DONE) is None


def rescues(game: Game) -> list[Rescue]:
    """Those that are known to spare the error come first."""
    assert game.held
    openings: dict[tuple[Verb, int], list[Move]] = {}
    for move in game.moves():
        if move.verb == Verb.SPEND:
            openings.setdefault((move.verb, shape(move.cells)), []).append(move)
        elif move != DONE and game.play(move).why_not(DONE):
            openings.setdefault((move.verb, 0), []).append(move)
    found = [
        Rescue(
            verb, figure, not game.held.was_complete and _escapes(game, moves, _POSITIONS // len(openings))
        )
        for (verb, figure), moves in openings.items()
    ]
    return sorted(found, key=lambda rescue: not rescue.spares_error)


def _escapes(start: Game, openings: list[Move], budget: int) -> bool:
    """Searches the shortest ways first."""
    queue = deque([(start, iter(openings))])
    while queue:
        for game in _promising(*queue.popleft()):
            if not game.error_due:
                return True
            if (budget := budget - 1) <= 0:
                return False
            queue.append((game, game.moves()))
    return False


def _promising(game: Game, moves: Iterator[Move]) -> Iterator[Game]:
    """A piece in another panel can help only through what it earns."""
    assert game.held
    for move in moves:
        if move == DONE:
            continue
        if move.verb in PLACING and move.panel != game.held.panel:
            after = game.play(move)
            if gains(game.board, after.board):
                yield after
        else:
            yield game.play(move)
