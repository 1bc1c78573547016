"""The tiny games that teach the rules, in order. Each changes a few panels of one small sheet.

The panels that a step hides still count, so its opening round brings A up to 0 and scores nothing elsewhere.
"""

from collections.abc import Mapping
from typing import Any

from boardgames.engine.record import Player, Record
from boardgames.games.pletrix.engine.difficulty import Targets
from boardgames.games.pletrix.engine.moves import parse_move
from boardgames.games.pletrix.engine.sheet import LETTERS
from boardgames.games.pletrix.engine.sheet_file import FORMAT, VERSION
from boardgames.games.pletrix.host.first_step import FirstStep
from boardgames.host.names import COMPUTER, default_person
from boardgames.language import Text

_DIE = [["#"], ["##"], ["###"], ["#.", "##"], ["##", "##"], ["#..", "###"]]
_C_DIE = [["##"], ["###"], ["##", "##"], ["####"], ["#####"], ["###", "###"]]
_HEART = [".#.#.", "#####", "#####", ".###.", "..#.."]
_PARCEL = [".#.#.", "#####", "#####", "#####", "#####"]
_C = {"cells": ["#" * 10] * 5, "start": ["a5", "j5"], "dice": [_C_DIE, _C_DIE]}
_SMALL = {"cells": ["###", "###"], "start": ["a1"]}


def _sections(*columns: str) -> list[dict[str, Any]]:
    return [{"columns": each, "points": 5 * number} for number, each in enumerate(columns, 1)]


_PANELS: dict[str, Any] = {
    "A": {"cells": ["####", "####"], "start": ["a1"]},
    "B": {"cells": _HEART, "start": ["c3"]},
    "C": _C,
    "D": {
        "cells": ["..#..", ".###.", "#####", ".###.", "..#.."],
        "start": ["c3"],
        "stars": {"c1": 5, "a3": 1, "e3": 1, "c5": 3},
    },
    "E": {"cells": ["#" * 6] * 2, "start": ["a1"], "sections": _sections("ab", "cd", "ef")},
}
_LEVEL_A = "take A, draw A a1 a2, draw A b1 b2, done"
_IDLE_E = "take E, draw E a1, draw E b1, done"
_OPENING = f"roll 22 11 11 11 11, {_LEVEL_A}, {_IDLE_E}"
_TAKE = Text("child|Click the dice.")


def _step(
    key: str,
    title: Text,
    shown: str,
    rolls: Mapping[str, str],
    medals: tuple[int, int],
    drawing: tuple[Text, ...],
    closing: Text,
    *,
    taking: Text = _TAKE,
    panels: Mapping[str, Any] = {},
    opening: str = _OPENING,
    until: tuple[int, int] = (2, 1),
    rivals: tuple[Player, ...] = (),
) -> FirstStep:
    """`rolls` are by chance key. `medals` are the points for silver and gold: finishing wins bronze."""
    sheet = {"format": FORMAT, "version": VERSION, "name": "", "die": _DIE, "panels": {**_PANELS, **panels}}
    record = Record(
        "pletrix",
        (default_person(0), *rivals),
        {"sheet": sheet},
        tuple(str(parse_move(move)) for move in opening.split(",")),
        kind="tutorial",
        prepared={chance: f"roll {pips}" for chance, pips in rolls.items()},
    )
    on_table = tuple(map(LETTERS.index, shown))
    return FirstStep(record, key, title, on_table, until, Targets(0, *medals), taking, drawing, closing)


FIRST_STEPS = (
    _step(
        "shapes",
        Text("child|First Shapes"),
        "B",
        {"2.0": "11 54 11 11 11"},
        (0, 0),
        (Text("child|Put the shape on the star."), Text("child|One more! It must touch the first one.")),
        Text("child|In blue, each box you fill is 1 point."),
    ),
    _step(
        "stars",
        Text("child|Get the Stars"),
        "D",
        {"2.0": "11 11 11 34 11"},
        (4, 8),
        (
            Text("child|Get the 5! Click Turn to spin the shape."),
            Text("child|Next shape! Can it reach a star?"),
        ),
        Text("child|In yellow, the stars give points."),
    ),
    _step(
        "falling",
        Text("child|Falling Shapes"),
        "C",
        {"2.0": "11 11 44 11 11"},
        (10, 20),
        (Text("child|Here, shapes fall down. Fill a row!"), Text("child|Next shape! Can it fill a row?")),
        Text("child|In green, a full row is 10 points. So is a full half."),
        opening=f"roll 22 11 66 11 11, {_LEVEL_A}, "
        "take C, draw C a4 b4 c4 a5 b5 c5, draw C d4 e4 f4 d5 e5 f5, done",
    ),
    _step(
        "train",
        Text("child|The Train"),
        "E",
        {"2.0": "11 11 11 11 52"},
        (10, 15),
        (Text("child|Fill the train. Start at the star."), Text("child|Go on! Leave no holes.")),
        Text("child|In orange, points stop at the first hole."),
        panels={
            "E": {"cells": ["...##", "#####", "#####"], "start": ["a2"], "sections": _sections(*"abcde")}
        },
        opening=f"roll 22 11 11 11 11, {_LEVEL_A}, take D, draw D c3, draw D c2, done",
    ),
    _step(
        "rocket",
        Text("child|Build a Rocket"),
        "A",
        {"2.0": "66 11 11 11 11"},
        (8, 16),
        (Text("child|Fill the rocket. You can Turn and Flip."), Text("child|Next shape! Fill all you can.")),
        Text("child|In pink, holes take points away. So fill it up!"),
        panels={"A": {"cells": [".##."] * 4 + ["####"] * 2, "start": ["a6"]}},
        opening=f"roll 55 11 11 11 11, take A, draw A a5 b5 a6 b6, draw A c5 d5 c6 d6, done, {_IDLE_E}",
    ),
    _step(
        "gifts",
        Text("child|Gifts"),
        "B",
        {"2.0": "11 32 11 11 11"},
        (7, 12),
        (Text("child|The +2 and the ×2 are gifts. Get them!"),),
        Text("child|Gifts help you fill more."),
        panels={"B": {"cells": _PARCEL, "start": ["c3"], "bonus": {"a3": "2", "c4": "double"}}},
    ),
    _step(
        "finish",
        Text("child|Fill All Three"),
        "BDE",
        {"2.0": "11 11 11 52 44"},
        (20, 29),
        (Text("child|Fill it all up!"),),
        Text("child|Three full colours end the game. So do three errors."),
        taking=Text("child|Blue is full. Pick a colour to fill."),
        panels={
            "B": _SMALL,
            "D": _SMALL | {"stars": {"c1": 5, "b2": 3}},
            "E": _SMALL | {"sections": _sections(*"abc")},
        },
        opening=f"roll 22 33 11 11 11, {_LEVEL_A}, take B, draw B a1 b1 c1, draw B a2 b2 c2, done",
        until=(2, 2),
    ),
    _step(
        "more-gifts",
        Text("child|More Gifts"),
        "B",
        {"2.0": "11 11 11 11 11", "2.1": "11 54 11 11 11"},
        (9, 12),
        (Text("child|The black dot is a gift. Get it!"),),
        Text("child|You can keep Double, Copy and Re-roll for later."),
        panels={"B": {"cells": _PARCEL, "start": ["a5"], "bonus": {"b5": "reroll", "c4": "copy"}}},
        opening=f"roll 22 11 11 11 11, {_LEVEL_A}, take B, draw B a5, draw B b5, done",
    ),
    _step(
        "stripes",
        Text("child|Stripes"),
        "B",
        {"2.0": "11 32 11 11 11"},
        (6, 8),
        (Text("child|Fill all the boxes with stripes."),),
        Text("child|A shape that you win can go in any colour."),
        panels={"B": {"cells": _HEART, "start": ["c3"], "figures": [{"cells": ["a2", "a3", "b3"]}]}},
    ),
    _step(
        "key",
        Text("child|Lock and Key"),
        "CD",
        {"2.0": "11 11 44 22 11"},
        (3, 10),
        (Text("child|Fill the stripes. The key opens the lock."),),
        Text("child|Fill a lock and its key to win both shapes."),
        taking=Text("child|Green has a lock. Yellow has the key. Pick one!"),
        panels={
            "C": _C | {"start": ["a5"], "figures": [{"cells": ["b5", "c5", "d5"], "key": 0}]},
            "D": _PANELS["D"] | {"figures": [{"cells": ["c2", "d2"]}]},
        },
        until=(2, 2),
    ),
    _step(
        "friend",
        Text("child|Play with Popo"),
        "ABCDE",
        {"2.0": "22 21 55 32 52", "3.0": "21 43 55 23 52"},
        (0, 0),
        (Text("child|Put the shapes where you like."),),
        Text("child|With more friends, the rest all get the last dice. Most points wins!"),
        taking=Text("child|Now you go first. Pick a colour."),
        opening=f"roll 22 55 11 11 11, {_LEVEL_A}, {_IDLE_E}, aside C, "
        "take B, draw B b3 c3 b4 c4, draw B d2 e2 d3 e3, done",
        until=(4, 0),
        rivals=(Player(COMPUTER, "novice"),),
    ),
)
