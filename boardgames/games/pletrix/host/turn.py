"""How the engine's moves add up to a turn, as a person at the table sees it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import dropwhile, islice, takewhile

from boardgames.engine.game import Event
from boardgames.games.pletrix.engine.board import Board, Gain, Piece
from boardgames.games.pletrix.engine.events import Earned, Moved
from boardgames.games.pletrix.engine.moves import Move, Verb
from boardgames.games.pletrix.engine.placement import placements
from boardgames.games.pletrix.engine.rounds import Role
from boardgames.games.pletrix.engine.rules import PANELS_TO_END, Game
from boardgames.games.pletrix.engine.sheet import Panel
from boardgames.host.timeline import Timeline

DONE = Move(Verb.DONE)


def is_last_step(game: Game) -> bool:
    """Whether the player to move has nothing more to do in this round after the present step."""
    role = game.step.role
    return role != Role.FIRST and (role != Role.SECOND or game.seats == 1)


def ends_game(board: Board, piece: Piece) -> bool:
    """Whether the piece is the last of the last panel that the game needs."""
    empty = board.sheet.panels[piece.panel].cells & ~board.filled[piece.panel]
    return piece.cells == empty and board.complete_panels() + 1 >= PANELS_TO_END


def choosing(game: Game) -> Game | None:
    """The position in which the player picks a group, if nothing but a harmless `done` lies before it."""
    if game.to_move is None:
        return None
    if game.held is None:
        return game
    if is_last_step(game) or game.error_due or game.why_not(DONE):
        return None
    return game.play(DONE)


def forced(game: Game) -> Move | None:
    """The only legal move, unless it is one that a person should make on purpose."""
    moves = list(islice(game.moves(), 2))
    if len(moves) == 1 and (moves[0].verb == Verb.TAKE or (moves[0] == DONE and choosing(game))):
        return moves[0]
    return None


@lru_cache(maxsize=256)
def fitting(panel: Panel, filled: int, group: tuple[int, int]) -> int:
    """How many of a group's two figures can be drawn, in the better order."""
    count = 0
    for first, second in (group, group[::-1]):
        for mask in placements(panel, filled, first):
            if placements(panel, filled | mask, second):
                return 2
            count = 1
    return count


def fit_for(game: Game, seat: int, panel: int) -> int:
    return fitting(game.sheet.panels[panel], game.boards[seat].filled[panel], game.group(panel))


def reachable(game: Game, panel: int, figures: Iterable[int]) -> int:
    """Every cell that one of the figures could cover now."""
    cells = 0
    for figure in figures:
        for mask in game.places(panel, figure):
            cells |= mask
    return cells


def sheets(game: Game, ahead: Mapping[int, Game]) -> list[Board]:
    """By seat, with what has been drawn early. `ahead` holds the position that each such turn has reached."""
    return [ahead.get(seat, game).boards[seat] for seat in range(game.seats)]


def turn_start(states: Sequence[Game]) -> int:
    """The number of moves made before the turn in progress, or before its latest roll."""
    index, seat = len(states) - 1, states[-1].to_move
    while index and seat is not None and states[index - 1].to_move == seat:
        index -= 1
    return index


def latest_moves(timeline: Timeline[Game]) -> Iterator[tuple[Moved, tuple[Event, ...]]]:
    """Each move so far with its further events, the newest first."""
    for index in reversed(range(timeline.moves_made)):
        moved, *rest = timeline.events(index, None)
        assert isinstance(moved, Moved)
        yield moved, tuple(rest)


def news(timeline: Timeline[Game], seat: int) -> list[tuple[Piece, ...]]:
    """By seat, what the rivals have drawn since this seat last passed the turn on."""
    game = timeline.view(seat)
    if game.seats == 1:
        return [()]
    moves: Iterator[Moved] = (moved for moved, _ in latest_moves(timeline))
    if game.step.seat == seat:
        moves = dropwhile(lambda moved: moved.seat == seat, moves)
    drawn = [moved for moved in takewhile(lambda moved: moved.seat != seat, moves) if moved.move.cells]
    return [
        tuple(Piece(moved.move.panel, moved.move.cells) for moved in reversed(drawn) if moved.seat == rival)
        for rival in range(game.seats)
    ]


def just_earned(timeline: Timeline[Game]) -> list[Gain]:
    """All that the latest figure of the turn in progress has earned, through any chain of single cells."""
    seat, earned = timeline.view(None).to_move, list[Gain]()
    for moved, events in latest_moves(timeline):
        if moved.seat != seat:
            break
        earned[:0] = [gain for event in events if isinstance(event, Earned) for gain in event.gains]
        if moved.move.verb not in (Verb.FILL, Verb.SKIP, Verb.DONE):
            break
    return earned
