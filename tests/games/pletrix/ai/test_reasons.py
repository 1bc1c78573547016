"""Each kind of cause, on a position built for it. Orbit's faces: dot, domino, corner, square, T and L."""

from functools import reduce

import pytest

from boardgames.ai.grading import main_cause
from boardgames.games.pletrix.ai import player
from boardgames.games.pletrix.ai.judgement import EFFORT
from boardgames.games.pletrix.ai.network import shipped_weights
from boardgames.games.pletrix.ai.reasons import Comparison
from boardgames.games.pletrix.ai.scale import SCALE
from boardgames.games.pletrix.ai.searcher import Searcher
from boardgames.games.pletrix.engine.moves import parse_move
from boardgames.games.pletrix.engine.rules import Game
from boardgames.games.pletrix.engine.sheet import Bonus
from tests.games.pletrix.ai.games import board, position

TOP_TWO_ROWS = " ".join(f"{x}{y}" for x in "abcdefghij" for y in "12")
CORNER_OF_C = " ".join(f"{x}{y}" for x in "abcd" for y in "123")


def after(game, *moves):
    return reduce(Game.apply, moves, game)


def last_group(roll, panel, *moves, **gaps):
    """Alone, in the game's last round, so that the loss is exact."""
    return after(position(roll, board(errors=3, **gaps), chosen=(0,)), f"take {panel}", *moves)


def second_group(roll, panel, *moves, **gaps):
    return after(position(roll, board(**gaps), board(), chosen=(4,)), f"take {panel}", *moves)


CASES = {
    "roofed cells": (
        second_group("11 11 26 11 11", "C", "draw C a3 b3", C=CORNER_OF_C),
        "draw C b2 c2 d2 b1",
        "This move roofs over empty cells of C, which nothing can fall into.",
        "C c3 d3",
    ),
    "a star missed": (
        last_group("11 11 11 11 11", "D", "draw D e1", A="", D="c1 d1 e1 c4"),
        "draw D d1",
        "This move misses stars worth 8 points that are within reach.",
        "D c1",
    ),
    "a circle missed": (
        last_group("11 11 11 11 11", "C", "draw C a3", C=TOP_TWO_ROWS + " a3 i3"),
        "draw C a2",
        "This move passes up 10 points for circles in C in this round.",
        "C i3",
    ),
    "an error": (
        second_group("11 24 11 11 11", "B", B="b1 c1 b2 c2 e5 f5 h5 h6 i6"),
        "draw B b1 c1",
        "This move leaves a figure with nowhere to go, which is an error.",
        "",
    ),
    "a group left to a rival": (
        position("11 11 11 44 11", board(errors=3), board(D="c1 d1 c2 d2 c7 d7 c8 d8"), chosen=(0, 1)),
        "aside C",
        "This move leaves a rival group D, with which they can complete that panel.",
        "D",
    ),
    "a Re-roll kept": (
        position(
            "66 66 66 66 66", board(errors=2, saved=(Bonus.REROLL,), A="", B="", C="a1", D="c1", E="c3")
        ),
        "take B",
        "These dice suit you poorly, and you have a Re-roll saved.",
        "",
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_the_main_cause_is_named_and_marked(case):
    game, move, words, marks = CASES[case]
    reason = player.judge(game, move).reason
    assert (str(SCALE.explain(reason)), " ".join(reason.marks)) == (words, marks)


ROOM_IN_A = "d3 e3 f3 g3 h3 d4 e4 f4 g4 h4 d5 e5 f5 g5 h5"
PAIRS = {
    "a hole that only a single cell fits": (
        second_group("13 11 11 11 11", "A", "draw A h5", A=ROOM_IN_A),
        ("draw A h3 h4 g3", "draw A e3 d4 e4"),
        "This move cuts off a hole in panel A. Only a single cell can fill it.",
        "A d3",
    ),
    "a bonus within reach": (
        second_group("11 31 11 11 11", "B", "draw B h5", B="a1 b1 a2 b2 c2 c1 h5 i5 h6 i6"),
        ("draw B a1 b1 a2", "draw B i5 h6 i6"),
        "This move misses a Double that is within reach.",
        "B a1",
    ),
    "a bonus figure that would be drawn at once": (
        last_group("11 21 11 11 11", "B", "draw B h5", B="h5 a3 a4 e3 e4"),
        ("draw B a3 a4", "draw B e3 e4"),
        "This move misses a bonus figure that is within reach.",
        "B a3 a4 b4",
    ),
    "several bonuses": (
        last_group("11 21 11 11 11", "B", "draw B h5", B="h5 b4 c4 e3 e4"),
        ("draw B b4 c4", "draw B e3 e4"),
        "This move misses 2 bonuses within reach, and so fills 4 fewer cells.",
        "B a3 a4 b4 c4",
    ),
    "too few cells": (
        position("11 22 11 11 11", board(), board(), chosen=(3,)),
        ("take B", "take A"),
        "This move fills 2 fewer cells in this round.",
        "",
    ),
    "another panel": (
        position("22 22 22 22 22", board(), board(), chosen=(4,)),
        ("take A", "take B"),
        "This move fills cells in panel B, but cells in panel A are worth more to you now.",
        "",
    ),
    "a ragged space": (
        second_group("22 11 11 11 11", "A", "draw A h4 h5", A=ROOM_IN_A + " d6 e6 f6 g6"),
        ("draw A g3 h3", "draw A e3 e4"),
        "This move leaves a more ragged space in panel A, which is harder to fill.",
        "A d3",
    ),
    "sections of E missed": (
        last_group("11 11 11 11 11", "E", "draw E j5", E="j5 j4 c3"),
        ("draw E c3", "draw E j4"),
        "This move passes up 30 points for full sections of E in this round.",
        "E c3",
    ),
    "a Double wasted": (
        second_group("11 11 11 11 11", "B", "draw B e2", "draw B e3", A="c2", saved=(Bonus.DOUBLE,)),
        ("done", "double"),
        "This move spends a Double that is worth more later.",
        "",
    ),
    "a Double left unused": (
        last_group(
            "11 11 11 11 11",
            "B",
            "draw B e2",
            "draw B e3",
            A="",
            B="e2 e3 e4 f4 e5 f5",
            saved=(Bonus.DOUBLE,),
        ),
        ("double", "done"),
        "This move leaves a Double unused that would pay now.",
        "",
    ),
    "an error risked": (
        second_group("21 11 11 11 11", "A", "draw A h3", A="d3 e3 f3 g3 h3 d4 e4"),
        ("draw A f3 g3", "draw A d4 e4"),
        "This move risks an error: 2 of the 6 figures then fit in A, not 4.",
        "A d3 e3 f3 g3",
    ),
    "the end missed": (
        position("66 21 11 11 66", board(A="", C="", B="e3 e4"), board(), chosen=(4,)),
        ("take B", "take D"),
        "This move passes up a chance to end the game in this round, with you ahead.",
        "",
    ),
}


def compared(game, moves):
    planner = Searcher(shipped_weights(), EFFORT).planner(game)
    good, bad = (planner.weighed(planner.lines_after(parse_move(move)))[0].line for move in moves)
    return main_cause(Comparison(game, planner, good, bad).causes(), 1)


@pytest.mark.parametrize("case", PAIRS)
def test_two_moves_differ_by_their_main_cause(case):
    game, moves, words, marks = PAIRS[case]
    reason = compared(game, moves)
    assert (str(SCALE.explain(reason)), " ".join(reason.marks)) == (words, marks)
