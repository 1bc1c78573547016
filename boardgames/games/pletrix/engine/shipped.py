"""The sheets that come with the app. Their figures are measured by tests/benchmarks/pletrix_sheets.py."""

from dataclasses import dataclass
from functools import cached_property

from boardgames.assets import resource_path
from boardgames.engine.json_file import word
from boardgames.games.pletrix.engine.difficulty import Difficulty, Targets
from boardgames.games.pletrix.engine.sheet import Sheet
from boardgames.games.pletrix.engine.sheet_file import read_sheet
from boardgames.language import LANGUAGES, Text, speaking


@dataclass(frozen=True)
class ShippedSheet:
    key: str  # The name of its file, without the ending.
    title: Text
    idea: Text
    difficulty: Difficulty
    rounds: int  # Of a typical solo game.
    targets: Targets
    for_children: bool = False

    @cached_property
    def sheet(self) -> Sheet:
        return read_sheet(resource_path("sheets", f"{self.key}.json"))


# Orbit, then from the easiest. A sheet never changes once it is released, since medals are won on it.
SHIPPED = (
    ShippedSheet(
        "orbit",
        Text("sheet|Orbit"),
        Text("The standard sheet, with small figures and a little of every bonus."),
        Difficulty.EASY,
        14,
        Targets(225, 240, 260),
    ),
    ShippedSheet(
        "little-rocket",
        Text("sheet|Little Rocket"),
        Text("A short first flight, with simple figures, large cells and plenty of bonuses."),
        Difficulty.EASY,
        5,
        Targets(65, 95, 130),
        for_children=True,
    ),
    ShippedSheet(
        "moon-rabbit",
        Text("sheet|Moon Rabbit"),
        Text("Small panels, with the first Copy and Re-roll."),
        Difficulty.EASY,
        6,
        Targets(95, 120, 150),
        for_children=True,
    ),
    ShippedSheet(
        "tin-robot",
        Text("sheet|Tin Robot"),
        Text("Fill the hatched figures to earn spare parts."),
        Difficulty.EASY,
        7,
        Targets(115, 140, 170),
        for_children=True,
    ),
    ShippedSheet(
        "flying-saucer",
        Text("sheet|Flying Saucer"),
        Text("The key in the beam opens a lock in C."),
        Difficulty.EASY,
        8,
        Targets(145, 165, 185),
        for_children=True,
    ),
    ShippedSheet(
        "ringed-planet",
        Text("sheet|Ringed Planet"),
        Text("Every bonus, and nearly the size of a standard sheet."),
        Difficulty.EASY,
        9,
        Targets(165, 185, 205),
        for_children=True,
    ),
    ShippedSheet(
        "space-station",
        Text("sheet|Space Station"),
        Text("Every figure is a straight girder, so mind the corners."),
        Difficulty.EASY,
        14,
        Targets(210, 225, 235),
    ),
    ShippedSheet(
        "first-contact",
        Text("sheet|First Contact"),
        Text("The visitor in B has brought its own dice, and nothing on them fits neatly."),
        Difficulty.MEDIUM,
        11,
        Targets(190, 215, 240),
    ),
    ShippedSheet(
        "supernova",
        Text("sheet|Supernova"),
        Text("Bonuses lie side by side, so one figure can set off a long chain."),
        Difficulty.MEDIUM,
        9,
        Targets(180, 210, 245),
    ),
    ShippedSheet(
        "moon-base",
        Text("sheet|Moon Base"),
        Text("There are hardly any single cells, so a hole that you leave stays a hole."),
        Difficulty.HARD,
        10,
        Targets(130, 165, 195),
    ),
    ShippedSheet(
        "far-stars",
        Text("sheet|Far Stars"),
        Text("The richest stars lie at the tips of the galaxy's arms, a long way from the start."),
        Difficulty.HARD,
        11,
        Targets(150, 180, 210),
    ),
    ShippedSheet(
        "black-hole",
        Text("sheet|Black Hole"),
        Text("Figures of five cells swallow the room fast. Choose which panels to save."),
        Difficulty.HARD,
        10,
        Targets(140, 170, 195),
    ),
)


def shipped_as(sheet: Sheet) -> ShippedSheet | None:
    """None for any other sheet, even one that has a shipped sheet's name."""
    return next((each for each in SHIPPED if each.key == _key(sheet.name) and each.sheet == sheet), None)


def shown_name(name: str) -> str:
    """A shipped sheet's name in the player's language, and any other as it is."""
    shipped = (each for each in SHIPPED if each.key == _key(name) and each.sheet.name == name)
    return next((str(each.title) for each in shipped), name)


def shipped_named(name: str) -> ShippedSheet | None:
    """By its name in either language or that of its file, however that is spaced."""
    for language in LANGUAGES:
        with speaking(language):
            for each in SHIPPED:
                if _letters(word(name).removesuffix(".json")) == _letters(word(str(each.title))):
                    return each
    return None


def _key(name: str) -> str:
    return name.lower().replace(" ", "-")


def _letters(text: str) -> str:
    return "".join(letter for letter in text if letter not in " -_")
