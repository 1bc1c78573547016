import json
import shutil
from datetime import date
from pathlib import Path

import pytest

from boardgames import language
from boardgames.ai.grading import UNWORDED
from boardgames.catalogue import GAMES
from boardgames.coach.puzzle_queue import PuzzleQueue
from boardgames.coach.recent_games import RecentGames
from boardgames.coach.reviews import GameReview
from boardgames.engine.json_file import json_bytes
from boardgames.engine.review import Finding, Reason, finding
from boardgames.engine.review_file import review_json
from boardgames.games.lost_cities.ai.scale import SCALE
from boardgames.household.learning import puzzles_due
from boardgames.household.library import Library
from boardgames.household.migration import migrate
from boardgames.household.people import People
from boardgames.language import Text, speaking
from boardgames.storage.folders import Folders
from boardgames.storage.settings import Settings
from tests.storage.samples import review_of

FORMATS = Path(__file__).parents[1] / "formats"
UNFINISHED, FINISHED, PLETRIX = (digit * 32 for digit in "123")
SHUT_OUT = "After Himalaya 2, no wager that you get can be played there"
# Every kind of finding in this version of the review, with its facts. To change a line, raise the version.
FINDINGS = json.loads((Path(__file__).parent / "findings.json").read_text(encoding="utf-8"))


def library_of(version, sound="", unsound=""):
    """The games of version 1 with the reviews of this version, where `unsound` replaces `sound`."""
    folders = Folders.default()
    shutil.copytree(FORMATS / "1", folders.root, dirs_exist_ok=True)
    for path in (FORMATS / str(version) / "reviews").iterdir():
        (folders.reviews / path.name).write_bytes(path.read_bytes().replace(sound.encode(), unsound.encode()))
    return Library(folders)


def opened(library, game_id):
    return GameReview(library.load(game_id), library)


def reasons(review):
    return [each.verdict.reason for each in review.judged if each.verdict and each.verdict.reason]


def words(library):
    review = opened(library, UNFINISHED)
    assert review.complete and library.take_notices() == []
    return str(SCALE.explain(reasons(review)[0]))


def test_version_6_opens_whole_and_is_what_is_written():
    library = library_of(6)
    written = {json_bytes(review_json(opened(library, each).judged), None) for each in (UNFINISHED, PLETRIX)}
    assert written == {path.read_bytes() for path in (FORMATS / "6" / "reviews").iterdir()}


def test_a_stored_reason_is_shown_in_both_languages():
    library = library_of(6)
    assert words(library).startswith(SHUT_OUT)
    with speaking("ko"):
        assert words(library).startswith("히말라야 2")


def test_a_new_language_leaves_stored_reviews_readable(monkeypatch):
    french = {SCALE.sentences["shuts out wagers"].template: "Plus de pari après {card}."}
    monkeypatch.setitem(language.LANGUAGES, "fr", "Français")
    monkeypatch.setattr(language, "catalogue", lambda code: french if code == "fr" else {})
    with speaking("fr"):
        assert words(library_of(6)) == "Plus de pari après Himalaya 2."


def test_a_reworded_sentence_shows_in_stored_reviews(monkeypatch):
    monkeypatch.setitem(SCALE.sentences, "shuts out wagers", Text("No wager can follow {card}."))
    assert words(library_of(6)) == "No wager can follow Himalaya 2."


@pytest.mark.parametrize("game", FINDINGS)
def test_every_finding_that_may_be_stored_is_still_worded(game):
    scale = GAMES[game].computer.scale()
    assert FINDINGS[game].keys() == scale.sentences.keys()
    for kind, stored in FINDINGS[game].items():
        facts = {name: tuple(fact) if isinstance(fact, list) else fact for name, fact in stored.items()}
        reason = Reason("", (Finding(kind, facts),))
        assert scale.explain(reason) != UNWORDED, kind


@pytest.mark.parametrize(
    "found",
    [finding("new"), finding("offers"), finding("offers", card="X1"), finding("stays unplayed", cards=3)],
)
def test_a_finding_that_cannot_be_worded_names_no_cause(found):
    assert str(SCALE.explain(Reason("gift", (found,)))) == "There was a better move."


@pytest.mark.parametrize("game_id", [UNFINISHED, FINISHED, PLETRIX])
@pytest.mark.parametrize("version", [1, 2, 3, 4, 5])
def test_an_earlier_judges_verdicts_are_never_shown(version, game_id):
    library = library_of(version)
    assert (opened(library, game_id).judged, library.take_notices()) == ([], [])


@pytest.mark.parametrize(("version", "loss"), [(3, 2.393), (4, 2.393), (5, 2.393)])
def test_an_earlier_review_of_an_unfinished_game_keeps_its_losses(version, loss):
    assert library_of(version).entry(UNFINISHED).losses == (loss, None)


@pytest.mark.parametrize(("version", "losses"), [(1, (1.5, 0.25)), (2, (8.97, 10.079))])
def test_an_earlier_review_counts_until_a_whole_new_one_replaces_it(version, losses):
    library = library_of(version)
    [entry], review = library.history(), opened(library, FINISHED)
    for each in review_of(library.load(FINISHED), [3, 4]):
        review.save()
        assert library.history()[0].losses == losses
        review.add(each)
    review.save()
    assert (library.history()[0].losses, opened(library, entry.id).complete) == ((3, 4), True)


def test_a_puzzle_that_an_earlier_release_noted_comes_back_while_its_game_awaits_a_new_review():
    folders, day = library_of(2).folders, date(2025, 3, 2)
    settings = Settings(folders)
    library = Library(folders, People(settings))
    [entry] = library.history()
    settings.set(f"puzzle/{entry.players[0].id}/12eba70827f9-32", {"solved": 0, "due": day.isoformat()})
    migrate(library, settings)
    queue = PuzzleQueue(RecentGames(library, entry.players[0], "lost-cities"))
    list(queue.read(library.read_all(), day))
    assert queue.recent.unreviewed == [entry]
    assert [(each.source, each.index) for each in queue.due(day)] == [(entry.id, 32)]
    assert puzzles_due(library, entry.players[0], "lost-cities", day) == 1
    assert queue.record(queue.due(day)[0], True, day) == 3
    assert puzzles_due(library, entry.players[0], "lost-cities", day) == 0


@pytest.mark.parametrize(
    ("sound", "unsound"),
    [
        ('"grade":"', '"grade":"x'),
        (' deck"', ' X"'),
        ('"chances":[', '"chances":[1,'),
        ('"luck":[0.0', '"luck":[NaN'),
        ('"marks":[', '"marks":[1,'),
        ('"unit":1.0', '"unit":0'),
    ],
)
def test_an_unsound_review_is_worked_out_again(sound, unsound):
    assert opened(library_of(5, sound, unsound), UNFINISHED).judged == []


def test_unsound_details_of_version_2_leave_its_accuracy():
    assert library_of(2, '"grade":"', '"grade":"x').history()[0].losses == (8.97, 10.079)
