from datetime import timedelta
from itertools import pairwise

import pytest

from boardgames.coach.puzzle_queue import PuzzleQueue
from boardgames.coach.recent_games import RECENT, RecentGames
from boardgames.household.learning import Learning, Origin, puzzles_due
from boardgames.household.migration import open_library
from boardgames.storage.folders import Folders
from tests.coach.erring import FIRST, SECOND, TODAY, keep_game

TOMORROW = TODAY + timedelta(1)


@pytest.fixture
def library():
    return open_library(Folders.default())


def queue_of(library, theme=None):
    queue = PuzzleQueue(RecentGames(library, library.people.called("Mina"), "lost-cities"), theme)
    list(queue.read(library.read_all(), TODAY))
    return queue


def take(queue, count, day=TODAY):
    """As the page does, with every puzzle found fair."""
    taken = []
    for _ in range(count):
        while found := queue.next_to_check():
            queue.note_check(found[0], True)
        taken.append(queue.take(day).puzzle)
    return taken


def test_own_errors_come_first_and_never_two_from_one_game_in_a_row(library):
    older, newer = (keep_game(library, day, (FIRST, 6), (FIRST, 9), (SECOND, 7)) for day in (1, 2))
    taken = take(queue_of(library), 8)
    assert [each.source for each in taken[:2]] == [newer, older] and sum(each.is_own for each in taken) > 2
    assert all(one.source != other.source for one, other in pairwise(taken))
    assert [each.theme for each in take(queue_of(library, SECOND), 2)] == [SECOND] * 2


def test_an_own_error_is_set_only_once_it_is_known_to_be_fair(library):
    keep_game(library, 1, (FIRST, 6))
    queue = queue_of(library)
    assert not any(each.is_own for each in queue.new())
    queue.note_check(queue.next_to_check()[0], False)
    again = queue_of(library)
    assert again.next_to_check() is None and not any(each.is_own for each in again.new())


def test_missed_puzzles_come_first_however_old_their_game_and_home_counts_the_same(library):
    def due():
        count = puzzles_due(library, library.people.called("Mina"), "lost-cities", TOMORROW)
        assert count == len(queue_of(library).due(TOMORROW))
        return count

    game_id = keep_game(library, 0, (FIRST, 6))
    queue = queue_of(library)
    missed = take(queue, 2)
    assert [queue.record(each, False, TODAY) for each in missed] == [1, 1] and missed[0].is_own
    assert not set(missed) & set(take(queue_of(library), 3))
    for day in range(1, RECENT + 1):
        keep_game(library, day, reviewed=False)
    assert due() == 2 and set(take(queue_of(library), 2, TOMORROW)) == set(missed)
    library.delete(game_id)
    assert due() == 1


def test_a_puzzle_from_a_challenge_never_comes_back(library):
    keep_game(library, 1, (FIRST, 6), kind="daily 2026-02-01")
    [puzzle] = take(queue := queue_of(library), 1)
    assert puzzle.is_own and queue.record(puzzle, False, TODAY) is None
    assert not any(each.is_own for each in take(queue_of(library), 2, TOMORROW))


def test_a_puzzle_of_a_game_that_has_since_ended_otherwise_is_no_longer_due(library):
    mina, game_id = library.people.player("Mina"), keep_game(library, 1)
    Learning(library, mina).record("0123456789ab-3", Origin("lost-cities", FIRST, game_id), False, TODAY)
    assert queue_of(library).due(TOMORROW) == [] and puzzles_due(library, mina, "lost-cities", TOMORROW) == 0
