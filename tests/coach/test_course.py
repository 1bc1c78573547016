import pytest

from boardgames.catalogue import GAMES
from boardgames.games.lost_cities.views import rule_pictures as lost_cities_pictures
from boardgames.games.pletrix.engine.placement import positions
from boardgames.games.pletrix.engine.sheet_file import orbit
from boardgames.games.pletrix.views import rule_pictures as pletrix_pictures
from tests.benchmarks import strategy_lost_cities, strategy_pletrix


@pytest.mark.parametrize(
    ("game", "measures", "pictures"),
    [
        ("lost-cities", strategy_lost_cities, lost_cities_pictures),
        ("pletrix", strategy_pletrix, pletrix_pictures),
    ],
)
def test_each_rule_has_its_measure_and_its_picture(game, measures, pictures):
    keys = [rule.key for rule in GAMES[game].course().rules]
    assert 8 <= len(keys) <= 10
    assert keys == list(measures.KEPT) == list(pictures.SCENES)


def test_the_pictures_of_pletrix_count_rightly():
    die, checked = orbit().die, 0
    for side in (side for scene in pletrix_pictures.SCENES.values() for side in scene):
        if count := side.caption and side.caption.values.get("count"):
            checked += 1
            if isinstance(side.shows, pletrix_pictures.Dice):
                assert count == sum(die[face].bit_count() for face in side.shows.faces)
            else:
                assert count == sum(bool(positions(side.shows.cells("."), face)) for face in die)
    assert checked == 6
