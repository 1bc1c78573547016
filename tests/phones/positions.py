"""Positions that random play seldom reaches. Some are made by hand, and no moves lead to them."""

from dataclasses import replace
from pathlib import Path

from boardgames.engine.record import Player, read_record
from boardgames.engine.session import Session
from boardgames.games.lost_cities.engine.cards import SUITS, in_order, parse_card
from boardgames.games.pletrix.engine.board import Board, Piece
from tests.random_games import new_session, random_game

LONG_NAMES = (
    "<b>Alexandra Konstantinova</b>",
    "남궁민수 할아버지",
    "Maximilian",
    "Junho",
    "Wolfgang",
    "Grandma Rose",
)


def named(session):
    players = tuple(map(Player, LONG_NAMES[: len(session.players)]))
    return Session(replace(session.record, players=players))


def saved_bonus():
    """The first seat has drawn its first group, and has a Double saved."""
    return Session(read_record(Path(__file__).parents[1] / "inputs" / "saved-bonus.boardgame"))


def last_group_known(seats=4):
    """Seat 1 has chosen, and the later seats get the last group."""
    game = random_game("pletrix", seats, moves=30)
    return Session(game.branch(next(i for i, state in enumerate(game.states) if len(state.chosen) == 4)))


def round_over():
    """The first of two rounds of Lost Cities has just ended."""
    match = random_game("lost-cities", 2, {"rounds": 2})
    return Session(
        match.branch(next(i for i, s in enumerate(match.states) if s.round == 1 and not s.in_round))
    )


def _cards(text):
    return tuple(map(parse_card, text.split()))


def fullest_cities():
    """Four players, six suits and the longest expeditions. Seat 0 is to move, with two passed cards."""
    session = named(
        new_session("lost-cities", 4, {"suits": 6, "counting": True, "first": 1, "head_start": [236, 0]})
    )
    session.play_chance()
    ranks = ("0 0 0 2 3 4 5 6 7 8 9", "0 2 3 4 5 6 7 8", "2 5", "", "0 0 3 4 8", "9")
    piles = [
        {
            suit: _cards(" ".join(suit + rank for rank in each.split()))
            for suit, each in zip(SUITS, order, strict=True)
        }
        for order in (ranks, ranks[::-1])
    ]
    hands = (
        "Y10 B9 B10 W10 G0 G0 R10 P2",
        "B0 B0 W0 W6 W7 G5 G6 G7",
        "W8 W9 G9 G10 R9 R7 R6 R5",
        "Y2 Y3 Y4 B2 B3 B4 R2 P10",
    )
    discards = {suit: _cards(f"{suit}4") for suit in SUITS}
    session.states[-1] = replace(
        session.state,
        expeditions=tuple(piles),
        discards=discards,
        hands=tuple(in_order(_cards(h)) for h in hands),
    )
    for move in ("discard W0 B", "pass W9 G10", "discard B3 W"):
        session.play(move)
    return session


def fullest_pletrix():
    """Six players, a warning of the end, and every bonus and figure saved. Seat 0 holds group B."""
    session = named(new_session("pletrix", 6, {"head_start": [36, 0, 120, 0, 0, 5]}))
    session.play("roll 12 12 34 56 23")
    board = Board(session.state.sheet, errors=2)
    for panel in board.sheet.panels:
        cells = panel.start
        for each in (*dict(panel.bonuses), *(highlight.cells for highlight in panel.highlights)):
            cells |= each
        board = board.with_piece(Piece(panel.index, cells))
    session.states[-1] = replace(session.state, boards=(board,) * 6)
    session.play("take B")
    return session


def about_to_end():
    """Seat 0 holds group A, and one of its figures would complete a third panel."""
    session = new_session("pletrix", 2)
    for move in ("roll 33 33 33 33 33", "take A"):
        session.play(move)
    game = session.state
    last = next(move for move in game.moves() if move.cells)
    board = Board(game.sheet)
    for panel in game.sheet.panels[:3]:
        board = board.with_piece(
            Piece(panel.index, panel.cells & ~(last.cells * (panel.index == last.panel)))
        )
    session.states[-1] = replace(game, boards=(board, game.boards[1]))
    return session, last
