from datetime import datetime

import pytest

from boardgames.coach.habits import habits
from boardgames.coach.pressing_habit import pressing_habit
from boardgames.coach.themes import rule_of
from boardgames.household.learning import Learning
from boardgames.household.migration import open_library
from boardgames.storage.folders import Folders
from tests.coach.erring import FIRST, SECOND, keep_game, recent_games
from tests.storage.samples import date

CITIES = "lost-cities"
DEAR = [(SECOND, 9)]


@pytest.mark.parametrize(
    ("games", "lesson_days", "pressing"),
    [
        pytest.param([DEAR], [], None, id="one slip"),
        pytest.param([DEAR] * 2, [], SECOND, id="twice"),
        pytest.param([DEAR] * 2 + [[]] * 5, [], None, id="seldom"),
        pytest.param([[(FIRST, 4), *DEAR]] * 2, [], SECOND, id="much costlier than the next lesson"),
        pytest.param([[(FIRST, 6), *DEAR]] * 2, [], None, id="little costlier"),
        pytest.param([DEAR] * 6, [2.5], None, id="just done"),
        pytest.param([DEAR] * 7, [2.5], SECOND, id="outlasts its lesson"),
        pytest.param([DEAR] * 7, [2.5, 7.5], None, id="just done again"),
        pytest.param([DEAR] * 4 + [[]] * 5, [4.5], None, id="mended"),
    ],
)
def test_which_habit_goes_before_the_course(games, lesson_days, pressing, monkeypatch):
    library = open_library(Folders.default())
    for day, errors in enumerate(games, 1):
        keep_game(library, day, *errors)
    recent = recent_games(library)
    learning = Learning(library, recent.person)
    for day in lesson_days:
        with monkeypatch.context() as patch:
            patch.setattr("time.time", datetime.fromisoformat(date(day)).timestamp)
            learning.finish(CITIES, SECOND)
    habit = pressing_habit(habits(recent.reviewed), recent.reviewed, learning, rule_of(CITIES, FIRST))
    assert (habit and habit.rule.key) == pressing
