"""Positions and whole games for the tests."""

from dataclasses import replace
from functools import cache

from boardgames.games.pletrix.engine.board import Board
from boardgames.games.pletrix.engine.cells import parse_cell
from boardgames.games.pletrix.engine.rules import Game
from boardgames.games.pletrix.engine.sheet import LETTERS, SAVED_BONUSES
from boardgames.games.pletrix.engine.sheet_file import orbit
from boardgames.host.arena.games import play_games
from boardgames.host.seats import Computer


@cache
def played(*levels, seed=1):
    return next(play_games("pletrix", [Computer(level) for level in levels], {}, 1, seed))[1]


def board(errors=0, saved=(), **gaps):
    """Each named panel is full but for the given cells. The others are blank. Bonuses are used up."""
    filled = tuple(
        panel.cells & ~sum(map(parse_cell, gaps[letter].split())) if letter in gaps else 0
        for letter, panel in zip(LETTERS, orbit().panels, strict=True)
    )
    drawn = Board(orbit(), filled, errors=errors)
    used = tuple(bonus for bonus in SAVED_BONUSES for _ in range(drawn.earned(bonus) - saved.count(bonus)))
    return replace(drawn, used=used, spent=frozenset(drawn.saved_figures()))


def position(roll, *boards, **fields):
    return replace(Game(orbit(), boards).apply(f"roll {roll}"), **fields)
