"""Valid sheets that are as unlike Orbit as the format allows."""

from boardgames.games.pletrix.engine.sheet_file import orbit, sheet_to_json

HEXOMINOES = [
    ["######"],
    ["###", "###"],
    [".#.", "###", ".#.", ".#."],
    ["##..", ".###", "...#"],
    ["####", "#..#"],
]
TETROMINOES = [["##"], ["####"], ["##.", ".##"], ["##", "##"], ["###", ".#."], ["#..", "###"]]
PENTOMINOES = [
    ["#.", "##"],
    ["##.", ".##"],
    ["###", ".#."],
    ["#.#", "###"],
    [".#.", "###", ".#."],
    ["#...", "####"],
]
COLUMNS = "abcdefghijklmn"


def orbit_with(die, lean=False):
    """Orbit's panels with another die. A lean sheet has no bonus of single cells."""
    sheet = {**sheet_to_json(orbit()), "die": die}
    for panel in sheet["panels"].values() if lean else ():
        panel["bonus"] = {cell: kind for cell, kind in panel["bonus"].items() if kind not in ("1", "2")}
    return sheet


def largest():
    sheet = sheet_to_json(orbit())
    for letter in "ABDE":
        sheet["panels"][letter]["cells"] = ["#" * 14] * 14
    sheet["panels"]["E"]["sections"] = [
        {"columns": COLUMNS[2 * n : 2 * n + 2], "points": 30 * n + 30} for n in range(7)
    ]
    return sheet


def own_dice():
    """Every panel has two dice of its own, with pentominoes and hexominoes."""
    sheet = sheet_to_json(orbit())
    faces = [
        ["#"],
        ["##"],
        ["###"],
        ["##.", ".##"],
        ["####"],
        ["##", "##", "#."],
        ["#.#", "###"],
        *HEXOMINOES,
    ]
    for n, panel in enumerate(sheet["panels"].values()):
        panel["dice"] = [faces[n % 2 :: 2], faces[n : n + 6]]
    return sheet


def crowded():
    """The largest panels and figures, huge numbers, and a bonus, star or highlight on most cells."""
    sheet = largest()
    sheet["die"] = [["#.", "##"], *HEXOMINOES]
    cells = [f"{column}{row}" for column in COLUMNS for row in range(1, 15)]
    kinds = ["double", "copy", "reroll", "1", "2"]
    panels = sheet["panels"]
    panels["A"]["bonus"] = {cell: kinds[n % 5] for n, cell in enumerate(cells)}
    panels["B"]["figures"] = [{"cells": [cell]} for cell in cells[::2]]
    panels["D"]["stars"] = {cell: 9999 - 50 * n for n, cell in enumerate(cells)}
    return sheet


def tiny():
    """Panels of a few cells, with no marks, and sections whose points go down."""
    sheet = sheet_to_json(orbit())
    sheet["panels"] = {
        "A": {"cells": ["#"], "start": ["a1"]},
        "B": {"cells": ["###", "###", "###"], "start": ["b2"]},
        "C": {"cells": ["#" * 10] * 5, "start": ["a1"]},
        "D": {"cells": ["#"] * 14, "start": ["a14"]},
        "E": {
            "cells": ["####"] * 3,
            "start": ["d1"],
            "sections": [{"columns": "ab", "points": 9}, {"columns": "cd", "points": 0}],
        },
    }
    return sheet


ODD_SHEETS = {"largest": largest, "own dice": own_dice, "crowded": crowded, "tiny": tiny}
