import pytest

from boardgames.app.review.verdict import _title
from boardgames.engine.review import Candidate, Grade, Verdict
from boardgames.games.pletrix.ai.scale import SCALE


@pytest.mark.parametrize(
    ("grade", "unit", "title"),
    [
        (Grade.BLUNDER, 1, "Blunder: 9.0 points lost"),
        (Grade.INACCURACY, 1, "Inaccuracy: perhaps 9.0 points lost"),
        (Grade.INACCURACY, 4, "Inaccuracy: 9.0 points lost"),
    ],
)
def test_a_loss_that_is_larger_than_its_grade_is_shown_as_unsure(grade, unit, title):
    candidates = Candidate("take A", 0, None), Candidate("take B", 9, None)
    assert _title(Verdict("take B", candidates, grade, None, unit), SCALE) == title
