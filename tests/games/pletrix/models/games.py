"""Positions for the tests of the Pletrix model and table."""

from boardgames.engine.codes import code_from_seed
from boardgames.engine.record import Player, Record
from boardgames.engine.session import Session
from boardgames.games.pletrix.ai import rule_based
from boardgames.games.pletrix.engine.sheet_file import orbit, sheet_to_json

MINA, JUN = Player("Mina"), Player("Jun")
BEGINNER = Player("Computer", "beginner")
# On Orbit's die the faces 1 to 6 are the dot, domino, corner, square, T and L.
ROLL = "roll 32 41 65 12 22"


def record(players, *moves, sheet=None, seed=0):
    options = {"sheet": sheet} if sheet else {}
    return Record("pletrix", tuple(players), options, moves, code=code_from_seed(seed))


def played_until(players, wanted, sheet=None, seed=0):
    """The greedy player plays every seat until the position is the one wanted, or the game is over."""
    session = Session(record(players, sheet=sheet, seed=seed))
    while not (session.state.over or wanted(session.state)):
        if session.state.chance_key:
            session.play_chance()
        else:
            session.play(rule_based.choose(session.state))
    return session


def orbit_with(**panels):
    sheet = sheet_to_json(orbit())
    return sheet | {"name": "Test", "panels": sheet["panels"] | panels}


def largest_sheet():
    """Panels of 14 by 14, with bonus figures of nine different shapes along the top of A."""
    shapes = [
        "a1",
        "a2 b2",
        "a3 b3 c3",
        "a4 b4 c4 d4",
        "e1 f1 e2",
        "g1 h1 g2 h2",
        "i1 j1 k1 j2",
        "l1 m1 n1 n2",
    ]
    shapes.append("e3 f3 g3 h3 i3")
    cells = ["#" * 14] * 14
    plain = {"cells": cells, "start": ["a1"]}
    sections = [{"columns": column, "points": 700 * n} for n, column in enumerate("abcdefghijklmn", 1)]
    return orbit_with(
        A=plain | {"figures": [{"cells": shape.split()} for shape in shapes]},
        B=plain | {"bonus": {f"{column}9": "copy" for column in "abcdefghijklmn"}},
        C={"cells": ["#" * 10] * 5, "start": ["a5"]},
        D=plain | {"stars": {"n14": 9999}},
        E=plain | {"sections": sections},
    )
