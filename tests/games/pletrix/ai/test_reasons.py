"""Each kind of cause, on a position built for it. Orbit's faces: dot, domino, corner, square, T and L."""

from functools import reduce

import pytest

from boardgames.ai.grading import MAIN_SHARE
from boardgames.games.pletrix.ai import player
from boardgames.games.pletrix.ai.judgement import EFFORT
from boardgames.games.pletrix.ai.network import shipped_weights
from boardgames.games.pletrix.ai.reasons.weighing import main_difference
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


def told(reason, merit):
    return f"{SCALE.explain(reason)} {SCALE.praise(merit)}", " ".join(reason.marks)


CASES = {
    "roofed cells": (
        second_group("11 11 26 11 11", "C", "draw C a3 b3", C=CORNER_OF_C),
        "draw C b2 c2 d2 b1",
        "This move puts a roof over 2 cells at the left of panel C, where nothing can fall any more. "
        "The best move covers no empty cell of C from above.",
        "C c3 d3",
    ),
    "a star missed": (
        last_group("11 11 11 11 11", "D", "draw D e1", A="", D="c1 d1 e1 c4"),
        "draw D d1",
        "This move scores 0 points in panel D, when there is a place that scores more at once. The "
        "best move covers 8 points of stars at once, at the top left of panel D.",
        "D c1",
    ),
    "a circle missed": (
        last_group("11 11 11 11 11", "C", "draw C a3", C=TOP_TWO_ROWS + " a3 i3"),
        "draw C a2",
        "This move scores 0 points in panel C, when there is a place that scores more at once. The "
        "best move crosses out a circle at once, for 10 points, at the right of panel C.",
        "C i3",
    ),
    "an error": (
        second_group("11 24 11 11 11", "B", B="b1 c1 b2 c2 e5 f5 h5 h6 i6"),
        "draw B b1 c1",
        "This move leaves a figure with no room in panel B, which is an error. The best move gets you "
        "through this round without an error.",
        "",
    ),
    "a group left to a rival": (
        position(
            "11 11 11 44 11", board(D="c1 d1 c2 d2 c7 d7 c8 d8"), board(errors=3), chosen=(0, 1), round=2
        ),
        "aside C",
        "Setting group C aside leaves a rival group D, with which they complete that panel and score "
        "24 points. Setting group D aside holds the rival to 2 cells and 0 points, with group C.",
        "D",
    ),
    "a Re-roll kept": (
        position(
            "66 66 66 66 66", board(errors=2, saved=(Bonus.REROLL,), A="", B="", C="a1", D="c1", E="c3")
        ),
        "take B",
        "Taking group B keeps a roll that fits badly: 0 of the five groups can be drawn whole on your "
        "sheet. It also costs you an error. Rolling again is likely to bring better dice. You have 1 "
        "saved, and an unused Re-roll scores nothing.",
        "",
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_the_main_cause_is_named_and_marked(case):
    game, move, words, marks = CASES[case]
    verdict = player.judge(game, move)
    assert told(verdict.reason, verdict.merit) == (words, marks)


ROOM_IN_A = "d3 e3 f3 g3 h3 d4 e4 f4 g4 h4 d5 e5 f5 g5 h5"
PAIRS = {
    "a hole that only a single cell fits": (
        second_group("13 11 11 11 11", "A", "draw A h5", A=ROOM_IN_A),
        ("draw A h3 h4 g3", "draw A e3 d4 e4"),
        "This move cuts off a hole of 1 cell at the centre of panel A. Only a single cell can fill "
        "it. The best move lets you finish this group with no new hole in panel A.",
        "A d3",
    ),
    "a bonus within reach": (
        second_group("11 31 11 11 11", "B", "draw B h5", B="a1 b1 a2 b2 c2 c1 h5 i5 h6 i6"),
        ("draw B a1 b1 a2", "draw B i5 h6 i6"),
        "This move passes over the Double at the top left of panel B, which you could earn right now. "
        "The best move earns the Double at once.",
        "B a1",
    ),
    "a bonus figure that would be drawn at once": (
        last_group("11 21 11 11 11", "B", "draw B h5", B="h5 a3 a4 e3 e4"),
        ("draw B a3 a4", "draw B e3 e4"),
        "This move passes over the bonus figure at the left of panel B, which you could earn right "
        "now. The best move earns the bonus figure at once. As the coach plays on, you then score 8 "
        "points in this round, rather than 2.",
        "B a3 a4 b4",
    ),
    "several bonuses": (
        last_group("11 21 11 11 11", "B", "draw B h5", B="h5 b4 c4 e3 e4"),
        ("draw B b4 c4", "draw B e3 e4"),
        "This move passes over the bonus figure at the left of panel B, which you could earn right "
        "now. The best move earns the bonus figure at once. As the coach plays on, you then score 10 "
        "points in this round, rather than 2.",
        "B a3 a4 b4",
    ),
    "too few cells": (
        position("11 22 11 11 11", board(), board(), chosen=(3,)),
        ("take B", "take A"),
        "Taking group A brings 2 cells, when a larger group fits. Taking group B brings 4 cells, and "
        "both figures fit.",
        "",
    ),
    "another panel": (
        position("22 22 22 22 22", board(), board(), chosen=(2,)),
        ("take A", "take B"),
        "Taking group B scores only 4 points with this group, when another panel pays more. Taking "
        "group A scores 8 points with this group.",
        "",
    ),
    "a ragged space": (
        second_group("22 11 11 11 11", "A", "draw A h4 h5", A=ROOM_IN_A + " d6 e6 f6 g6"),
        ("draw A g3 h3", "draw A e3 e4"),
        "This move touches walls and filled cells along only 1 edge, which leaves panel A harder to "
        "fill. The best move fits snugly at the right of panel A, and touches along 4 edges.",
        "",
    ),
    "sections of E missed": (
        last_group("11 11 11 11 11", "E", "draw E j5", E="j5 j4 c3"),
        ("draw E c3", "draw E j4"),
        "This move scores 0 points in panel E, when there is a place that scores more at once. The "
        "best move completes a section at once, for 30 points, at the left of panel E.",
        "E c3",
    ),
    "a Double wasted": (
        second_group("11 11 11 11 11", "B", "draw B e2", "draw B e3", A="c2", saved=(Bonus.DOUBLE,)),
        ("done", "double"),
        "This move uses up the Double to gain just 2 cells and 2 points in this round. Stopping now "
        "keeps the Double for large figures that fit cleanly, when it can add up to 8 cells.",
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
        "Stopping now leaves the Double unused, although there is room for it. The best move puts the "
        "Double to work: you fill 2 cells in this round, and score 2 points.",
        "",
    ),
    "an error risked": (
        second_group("21 11 11 11 11", "A", "draw A h3", A="d3 e3 f3 g3 h3 d4 e4"),
        ("draw A f3 g3", "draw A d4 e4"),
        "This move leaves panel A, once this group is drawn, with room for only 2 of the die's 6 "
        "figures. That risks an error. The best move leaves room in panel A for 4 of the 6 figures.",
        "A d3 e3 f3 g3",
    ),
    "the end missed": (
        position("66 21 11 11 66", board(A="", C="", B="e3 e4"), board(), chosen=(4,)),
        ("take B", "take D"),
        "Taking group D lets the game go on, as the coach plays it, when you could end it in this "
        "round and win. Taking group B lets the game end in this round, and you win by 170 to -50. "
        "Completing your third panel ends it.",
        "",
    ),
}


def compared(game, moves):
    planner = Searcher(shipped_weights(), EFFORT).planner(game)
    good, bad = (planner.weighed(planner.lines_after(parse_move(move)))[0].line for move in moves)
    return main_difference(game, planner, good, bad)


@pytest.mark.parametrize("case", PAIRS)
def test_two_moves_differ_by_their_main_cause(case):
    game, moves, words, marks = PAIRS[case]
    found = compared(game, moves)
    assert found.share >= MAIN_SHARE
    assert told(found.reason, found.merit) == (words, marks)
