from dataclasses import replace

import pytest

from boardgames.assets import resource_path
from boardgames.engine.json_file import read_json
from boardgames.engine.medals import Medal
from boardgames.games.pletrix.engine.difficulty import Difficulty, Targets, difficulty_of, most_points
from boardgames.games.pletrix.engine.sheet_file import check_sheet_json, orbit
from boardgames.games.pletrix.engine.shipped import SHIPPED, shipped_as, shipped_named, shown_name
from boardgames.language import speaking


def test_every_file_is_listed_with_orbit_first():
    assert {each.key for each in SHIPPED} == {path.stem for path in resource_path("sheets").iterdir()}
    assert SHIPPED[0].sheet == orbit()


@pytest.mark.parametrize("shipped", SHIPPED, ids=lambda each: each.key)
def test_a_shipped_sheet_is_sound_and_its_medals_can_be_won(shipped):
    assert check_sheet_json(read_json(resource_path("sheets", f"{shipped.key}.json"))) == (shipped.sheet, [])
    assert (
        shipped_as(shipped.sheet)
        is shipped_named(shipped.key)
        is shipped_named(shipped.sheet.name)
        is shipped
    )
    assert (
        0
        < shipped.targets.bronze
        < shipped.targets.silver
        < shipped.targets.gold
        < most_points(shipped.sheet)
    )


def test_each_has_its_own_die_and_outlines():
    assert len({frozenset(each.sheet.die) for each in SHIPPED}) == len(SHIPPED)
    assert len({panel.cells for each in SHIPPED for panel in each.sheet.panels}) == 4 * len(SHIPPED) + 1


def test_names_are_known_in_both_languages():
    assert {shipped_named(name).key for name in ("Moon Base", "moon_base", "MOON-BASE.json", "달기지")} == {
        "moon-base"
    }
    assert shipped_named("moon") is None
    with speaking("ko"):
        assert (shown_name("Moon Base"), shown_name("Kitchen")) == ("달 기지", "Kitchen")


def test_a_changed_sheet_is_not_the_shipped_one():
    assert shipped_as(replace(orbit(), die=SHIPPED[1].sheet.die)) is None


def test_medals_and_difficulty():
    assert [Targets(10, 20, 30).medal(total) for total in (9, 10, 29, 30)] == [None, *Medal]
    assert [difficulty_of(share) for share in (0.87, 0.8, 0.7)] == list(Difficulty)
    assert most_points(orbit()) == 275
