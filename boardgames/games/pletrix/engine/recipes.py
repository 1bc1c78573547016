"""What goes into a generated sheet. Nothing here may change what an existing code gives."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from boardgames.games.pletrix.engine.cells import mask_of, size_of
from boardgames.games.pletrix.engine.difficulty import Difficulty
from boardgames.games.pletrix.engine.outlines import Picker, Size, T
from boardgames.games.pletrix.engine.sheet import C_HEIGHT, C_WIDTH, A, B, Bonus, C, D, Die, E, Highlight
from boardgames.games.pletrix.engine.sheet_file import orbit


@dataclass(frozen=True)
class Recipe:
    """One panel's ingredients, before any has a place."""

    size: Size
    die: Die
    bonuses: Sequence[Bonus]
    highlights: Sequence[Highlight]
    stars: Sequence[int] = ()
    sections: Sequence[int] = ()  # Their points.


def _figures(pictures: str) -> tuple[int, ...]:
    return tuple(
        mask_of((x, y) for y, row in enumerate(each.split("/")) for x, mark in enumerate(row) if mark == "#")
        for each in pictures.split()
    )


_ONE, _TWO, _THREE = _figures("#"), _figures("##"), _figures("### #./##")
_FOUR = _figures("##/## ###/.#. #../### ##./.## ####")
_FIVE = _figures("##./### #.#/### #.../#### .#../#### ##../.### #../##./.##")


class _Grade(NamedTuple):
    faces: tuple[tuple[int, ...], ...]  # For each face, the figures that it may show.
    odd_faces: tuple[tuple[int, ...], ...]  # The same for the one panel that may have its own dice.
    singles: tuple[str, ...]  # The sheet's +1 and +2 cells are one of these mixes.
    saved: range  # How many Doubles, Copies and Re-rolls there may be.
    earned: tuple[int, ...]  # What a highlighted figure may be.
    highlights: tuple[int, ...]  # How many a panel may have.
    climb: tuple[int, ...]  # E's sections are worth the last few of these.


_GRADES = {
    Difficulty.EASY: _Grade(
        (_ONE, _TWO, _THREE, _TWO + _THREE, _FOUR, _FOUR),
        (_ONE, _TWO, _THREE, _THREE, _FOUR, _FOUR),
        ("111222", "1112222", "11112222", "11222"),
        range(7, 11),
        _TWO + _THREE + _FOUR[:2],
        (1, 2, 2),
        (5, 10, 20, 30, 40, 50),
    ),
    Difficulty.MEDIUM: _Grade(
        (_TWO, _THREE, _THREE + _FOUR, _FOUR, _FOUR, _FOUR + _FIVE[:1]),
        (_TWO, _THREE, _FOUR, _FOUR, _FIVE, _FIVE),
        ("11122", "1122", "11222", "111122"),
        range(6, 10),
        _TWO + _THREE,
        (1, 1, 2),
        (5, 10, 20, 30, 40, 55),
    ),
    Difficulty.HARD: _Grade(
        (_THREE, _FOUR, _FOUR, _FOUR + _FIVE, _FIVE, _FIVE),
        (_TWO, _FOUR, _FIVE, _FIVE, _FIVE, _FIVE),
        ("1112", "1111", "122", "1122"),
        range(5, 9),
        _TWO + _THREE[1:],
        (1,),
        (3, 5, 10, 20, 35, 65),
    ),
}
_SIZES = {
    A: (Size(8, 6, 34), Size(8, 7, 40), Size(10, 6, 42), Size(10, 7, 46), Size(10, 7, 50)),
    B: (Size(8, 6, 34), Size(8, 6, 36), Size(10, 6, 42), Size(10, 6, 46), Size(10, 7, 48)),
    C: (Size(C_WIDTH, C_HEIGHT, C_WIDTH * C_HEIGHT),),
    D: (Size(8, 6, 36), Size(8, 7, 40), Size(8, 7, 44), Size(8, 8, 48)),
    E: (Size(8, 6, 40), Size(10, 5, 40), Size(10, 6, 50), Size(12, 5, 48)),
}
_SAVED = (Bonus.DOUBLE, Bonus.COPY, Bonus.REROLL)


def orbit_recipes() -> tuple[Die, list[Recipe]]:
    return orbit().die, [
        Recipe(
            Size(*size_of(panel.cells), panel.cells.bit_count()),
            orbit().die,
            [kind for _, kind in panel.bonuses],
            panel.highlights,
            [value for _, value in panel.stars],
            [section.points for section in panel.sections],
        )
        for panel in orbit().panels
    ]


def graded_recipes(pick: Picker, difficulty: Difficulty) -> tuple[Die, list[Recipe]]:
    grade = _GRADES[difficulty]
    die, odd_die, odd_panel = _die(pick, grade.faces), _die(pick, grade.odd_faces), pick.one_of(range(10))
    singles = [Bonus(kind) for kind in pick.one_of(grade.singles)]
    saved = [*_SAVED, *(pick.one_of(_SAVED) for _ in range(pick.one_of(grade.saved) - len(_SAVED)))]
    # Dealt round the panels from a chance first one, so that each gets its share.
    bonuses = [*_shuffled(pick, singles), *_shuffled(pick, saved)]
    seats = _shuffled(pick, range(len(_SIZES)))
    keys = [Highlight(pick.one_of(grade.earned)) for _ in range(pick.one_of((1, 2)))]
    recipes = []
    for index, sizes in _SIZES.items():
        size = pick.one_of(sizes)
        if index == C:
            highlights = [Highlight(key.cells, number) for number, key in enumerate(keys)]
        else:
            own = [Highlight(pick.one_of(grade.earned)) for _ in range(pick.one_of(grade.highlights))]
            highlights = keys if index == D else own
        recipes.append(
            Recipe(
                size,
                odd_die if index == odd_panel else die,
                bonuses[seats[index] :: len(seats)],
                highlights,
                [pick.one_of((2, 3, 4, 5, 6, 8, 10)) for _ in range(size.cells // 5)] if index == D else (),
                grade.climb[-size.width // 2 :] if index == E else (),
            )
        )
    return die, recipes


def _die(pick: Picker, faces: Sequence[Sequence[int]]) -> Die:
    """No figure twice, from the smallest."""
    chosen: list[int] = []
    for figures in faces:
        chosen.append(pick.one_of([figure for figure in figures if figure not in chosen]))
    return tuple(sorted(chosen, key=int.bit_count))


def _shuffled(pick: Picker, items: Sequence[T]) -> list[T]:
    left = list(items)
    return [left.pop(pick.one_of(range(len(left)))) for _ in items]
