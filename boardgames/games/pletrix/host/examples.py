"""The positions that the pictures of the rules show, in the window, on paper and on phones."""

from dataclasses import replace

from boardgames.games.pletrix.engine.board import Board, Piece
from boardgames.games.pletrix.engine.cells import mask_of, parse_cell
from boardgames.games.pletrix.engine.sheet import A, C, D, E, Panel
from boardgames.games.pletrix.engine.sheet_file import orbit
from boardgames.language import tr


def _mask(names: str) -> int:
    return sum(parse_cell(name) or 0 for name in names.split())


def _board(panel: int, *pieces: str) -> Board:
    board = Board(orbit())
    for names in pieces:
        board = board.with_piece(Piece(panel, _mask(names)))
    return board


FALLING = _board(C, "a5 b5 c5 a4", "d5 e5 d4 e4", "f5 g5", "h5 i5 j5 i4")
DROPPED, LANDED = _mask("e1 f1 g1 f2"), _mask("e3 f3 g3 f4")
SECTIONS = _board(
    E,
    *("a1 b1 a2 b2", "a3 b3 c3 b4", "a4 a5 b5", "c2 d2 e2 d3", "c4 d4 c5 d5", "c6 d6"),
    *("e3 e4 f4", "f3 g3 h3 h2", "g4 h4 g5 h5", "g6 h6", "g2"),
)
KEYS = _board(D, "e4 f4 f3", "f2 g2", "f5 f6 e6", "d6 c6 b6")
SMALL_PANEL = Panel(
    A, mask_of((x, y) for x in range(5) for y in range(3)), _mask("a2"), orbit().panels[A].dice
)


def round_groups() -> list[tuple[int, list[int], str]]:
    """In the order of a round: each group's panel, its two figures and who gets it."""
    active = tr("Active player")
    captions = (active, active, tr("Set aside"), tr("Next player"), tr("Everyone else"))
    return [
        (panel, [orbit().die[face] for face in (place + 1, (place + 3) % 6)], caption)
        for place, (panel, caption) in enumerate(zip((3, 0, 4, 1, 2), captions, strict=True))
    ]


def drawing_cases() -> list[tuple[Board, bool, str]]:
    """For `SMALL_PANEL`: what is drawn, whether its last figure is allowed, and a caption."""
    first = "a2 a3 b3"
    return [
        (_board(A, first), True, tr("Start on a star")),
        (_board(A, first, "c3 c2 c1 d2"), True, tr("Share an edge")),
        (_board(A, first, "c2 c1 d1 d2"), False, tr("A corner isn't enough")),
    ]


def bare(panel: int) -> Panel:
    return replace(orbit().panels[panel], bonuses=(), highlights=())
