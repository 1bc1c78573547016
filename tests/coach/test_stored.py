import json
import shutil
from pathlib import Path

import pytest

from boardgames.ai.contract import Grade
from boardgames.coach.stored import from_stored, to_stored
from boardgames.household.library import Library
from boardgames.language import speaking
from boardgames.storage.folders import Folders

FORMATS = Path(__file__).parents[1] / "formats"


@pytest.fixture
def library(data_folder):
    for version in "12":
        shutil.copytree(FORMATS / version, data_folder, dirs_exist_ok=True)
    return Library(Folders.default())


def test_a_review_of_version_2_opens_whole_in_both_languages(library):
    session = library.load("1" * 32)
    stored = library.load_review(session)
    reviews = from_stored(stored, session.states)
    assert list(map(to_stored, reviews)) == [{**each, **as_tuples(each)} for each in stored]
    reason = next(review.verdict.reason for review in reviews if review.grade != Grade.GOOD)
    assert str(reason.text).isascii() and reason.marks
    with speaking("ko"):
        assert not str(reason.text).isascii()


def as_tuples(stored):
    return {key: tuple(stored[key]) for key in ("others_loss", "chances")}


def test_a_review_of_version_1_still_counts_and_is_worked_out_again(library):
    session = library.load("2" * 32)
    assert len(library.load_review(session)) == len(session.moves)
    assert from_stored(library.load_review(session), session.states) == []
    assert (library.history()[0].losses, library.take_notices()) == ((1.5, 0.25), [])
    library.save_review(session, [{**each, "loss": 1} for each in library.load_review(session)])
    assert library.history()[0].losses == (1, 1)


@pytest.mark.parametrize(
    ("sound", "unsound"),
    [('"grade": "', '"grade": "x'), (' deck"', ' X"'), ('"chances": [', '"chances": [1, '), ('"ko"', '"fr"')],
)
def test_unsound_details_are_worked_out_again(library, sound, unsound):
    session = library.load("1" * 32)
    text = json.dumps(library.load_review(session))
    assert sound in text
    assert from_stored(json.loads(text.replace(sound, unsound)), session.states) == []
