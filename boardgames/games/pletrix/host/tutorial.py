"""The guided game: four rounds on a small sheet, so that it reaches every rule and a real ending."""

from boardgames.engine.record import Player, Record
from boardgames.games.pletrix.engine.moves import parse_move
from boardgames.games.pletrix.engine.sheet_file import orbit, sheet_to_json
from boardgames.host.names import COMPUTER, default_person
from boardgames.host.tutorial import Step, Tutorial
from boardgames.language import Text

_PANELS = {
    "A": {"cells": [".#.#.", "#####", "..#.."], "start": ["c3"]},
    "B": {"cells": ["####"] * 3, "start": ["a1"], "bonus": {"d1": "reroll"}},
    "C": {
        "cells": ["#" * 10] * 5,
        "start": ["a5", "j5"],
        "bonus": {"f4": "1"},
        "figures": [{"cells": ["a4", "a5", "b5", "c5"], "key": 0}],
    },
    "D": {
        "cells": [".##.", "####", "####", ".##."],
        "start": ["b2"],
        "bonus": {"b1": "copy"},
        "stars": {"c1": 8, "d2": 6, "a3": 4, "c4": 3},
        "figures": [{"cells": ["c3", "d3"]}],
    },
    "E": {
        "cells": ["#" * 8] * 2,
        "start": ["a1"],
        "bonus": {"d1": "double"},
        "sections": [
            {"columns": columns, "points": 10 * number}
            for number, columns in enumerate(("ab", "cd", "ef", "gh"), 1)
        ],
    },
}

# Each text, with the moves that are made while it shows.
_PAGES = (
    (
        Text(
            "The goal is the highest total, which you earn by filling five panels with figures from the dice."
            " Two dice of one colour make a group, and it goes in the panel of that colour. Click the marked"
            " group, B."
        ),
        "roll 12 43 66 21 35, take B",
    ),
    (
        Text(
            "A panel's first figure must cover a hollow star. Move the square onto the marked cells and "
            "click. Panel B gives a point for each filled cell."
        ),
        "draw B a1 b1 a2 b2",
    ),
    (
        Text(
            "Every later figure must share an edge with a filled cell. Turn this one with the wheel, R or "
            "the Turn button, and draw it on the mark."
        ),
        "draw B c1 d1 c2, done",
    ),
    (
        Text(
            "You covered a Re-roll, which is now saved for later. As the active player you take two groups "
            "in this round. Take C."
        ),
        "take C",
    ),
    (
        Text(
            "In C figures fall from above, so you only choose the column. Each full row, and each full "
            "half, gives 10 points. Drop this one at the far left."
        ),
        "draw C a4 a5 b5 c5",
    ),
    (
        Text(
            "Figures may be mirrored too. Flip this one with a right click, F or the Flip button, and drop "
            "it on the mark."
        ),
        "draw C d5 e5 f5 f4",
    ),
    (
        Text(
            "A +1 or a +2 gives single cells, to be filled at once in any panel. Fill the marked cell in B."
        ),
        "fill B a3, done",
    ),
    (
        Text(
            "Last, the active player sets a group aside, so that no rival can have it. Click E, then End "
            "Turn. Until End Turn you can undo freely."
        ),
        "aside E",
    ),
    (
        Text(
            "The next player takes one of the two groups left; any others would all get the last. Then the "
            "dice pass on. Watch the computer's sheet on the right, and take D when your turn comes."
        ),
        "take D, draw D b2 c2, draw D c1, done, roll 21 42 24 32 22, take B, draw B a1 b1 a2 b2, draw B a3 "
        "b3, done,"
        " take C, draw C a5 b5, draw C c4 d4 c5 d5, done, aside A, take D",
    ),
    (
        Text(
            "In D only the numbered stars score. Draw both figures on their marks, to cover the 8 and the 6."
        ),
        "draw D b1 c1 b2, draw D c2 d2",
    ),
    (
        Text(
            "You have earned a Copy, which lets you draw one of the group's figures again. Click Copy, then"
            " the domino, and draw it on the hatched cells."
        ),
        "copy 2, draw D c3 d3",
    ),
    (
        Text(
            "Filling a hatched figure earns it as a bonus. This one was also the key to the locked L in C, "
            "so you have both. Click the L among your bonuses, flip it, and complete B."
        ),
        "spend B d2 b3 c3 d3",
    ),
    (
        Text("B is complete. You can keep the other bonus figure for as long as you like. Click End Turn."),
        "done",
    ),
    (
        Text(
            "You are active again, and this is a poor roll. Before you take your first group, use your "
            "Re-roll."
        ),
        "roll 44 11 11 55 11, reroll",
    ),
    (
        Text(
            "Much better. E scores the circle under its last full section, counted from the left without a "
            "gap. Take E and draw both squares."
        ),
        "roll 54 11 31 12 44, take E, draw E a1 b1 a2 b2, draw E c1 d1 c2 d2",
    ),
    (
        Text(
            "You have earned a Double, which repeats both figures of the group. Use it and complete E, then"
            " click Done with Group."
        ),
        "double, draw E e1 f1 e2 f2, draw E g1 h1 g2 h2, done",
    ),
    (
        Text(
            "A starts below zero: it scores its number of cells, less 2 for each empty one. Take A and draw"
            " the T."
        ),
        "take A, draw A b2 c2 d2 c3",
    ),
    (
        Text(
            "The square fits nowhere, so you must mark an error. Errors cost no points, but after anybody's"
            " third the game ends once all have been active equally often. Click Mark Error."
        ),
        "done",
    ),
    (Text("Set C aside, and end your turn."), "aside C"),
    (
        Text(
            "The game also ends the moment that anybody completes three panels. You have B and E. When your"
            " turn comes, take D and finish it."
        ),
        "take B, draw B c1, draw B c2, done, roll 21 11 11 32 42, take E, draw E a1 b1 a2 b2, draw E c1 c2,"
        " done,"
        " take A, draw A c2 c3, draw A b2, done, aside B, take D, draw D a2 a3 b3, draw D b4 c4",
    ),
)


def tutorial() -> Tutorial:
    sheet = sheet_to_json(orbit()) | {"name": "Launch Pad", "panels": _PANELS}
    players = (default_person(0), Player(COMPUTER, "beginner"))
    steps = tuple(
        Step(str(parse_move(move)), None if index else text)
        for text, moves in _PAGES
        for index, move in enumerate(moves.split(","))
    )
    closing = Text(
        "The highest total wins, and that is you. A real sheet has larger panels and more bonuses: point at"
        " any sign on it to see what it does."
    )
    return Tutorial(Record("pletrix", players, {"sheet": sheet}, kind="tutorial"), steps, closing)
