"""tests/formats/learning holds the progress of one person, as it was first written. It must never change."""

import shutil
import subprocess
import sys
from datetime import date, timedelta

import pytest

from boardgames.household.kinds import PUZZLE
from boardgames.household.learning import Learning, Origin, puzzles_due
from boardgames.household.transfer.backup import back_up
from boardgames.household.transfer.restore import restore
from boardgames.household.transfer.shared_folder import exchange
from tests.household.computers import Computer
from tests.storage.test_formats import FORMATS

DAY, CITIES = date(2026, 3, 1), "lost-cities"
LATER, SHIPPED = DAY + timedelta(1), Origin(CITIES, "wagers", None)


@pytest.fixture
def desk(tmp_path):
    return Computer(tmp_path / "desk")


def of(computer, name):
    return Learning(computer.library, computer.people.player(name))


def due(computer, name, game=CITIES, day=LATER):
    return puzzles_due(computer.library, computer.people.called(name), game, day)


def learn(computer, name):
    of(computer, name).finish(CITIES, "wagers")
    of(computer, name).record("missed", SHIPPED, False, DAY)


def has_learned(computer, name):
    return of(computer, name).has_finished(CITIES, "wagers"), due(computer, name)


def test_a_missed_puzzle_comes_back_at_longer_gaps_until_it_is_learned(desk):
    answers = False, True, False, True, True, True
    assert [of(desk, "Mina").record("a", SHIPPED, each, DAY) for each in answers] == [1, 3, 1, 3, 7, None]
    assert of(desk, "Mina").record("b", SHIPPED, True, DAY) is None
    assert (of(desk, "Mina").tried(), of(desk, "Mina").waiting()) == ({"a", "b"}, [])


def test_a_puzzle_is_due_from_its_day_on_in_its_own_game_while_that_is_kept(desk):
    game_id = desk.play("Mina")
    of(desk, "Mina").record("own", Origin(CITIES, "gifts", game_id), False, DAY)
    assert [due(desk, "Mina", day=DAY + timedelta(days)) for days in (0, 1, 30)] == [0, 1, 1]
    assert due(desk, "Mina", "pletrix") == 0
    desk.library.delete(game_id)
    assert due(desk, "Mina") == 0
    desk.library.restore(game_id)
    assert due(desk, "Mina") == 1


def test_progress_follows_a_rename_a_merge_and_its_undoing(desk):
    learn(desk, "Mian")
    desk.people.rename(desk.people.called("Mian").id, "Mina")
    assert [has_learned(desk, name) for name in ("Mina", "Mian", "")] == [(True, 1), (False, 0), (False, 0)]
    mina = desk.people.called("Mina")
    desk.people.merge(mina, desk.people.player("민아"))
    assert has_learned(desk, "민아") == (True, 1)
    assert of(desk, "민아").record("missed", SHIPPED, True, LATER) == 3 and due(desk, "민아") == 0
    desk.people.separate(mina.id)
    assert has_learned(desk, "Mina") == (True, 1)


def test_progress_travels_in_a_backup_and_through_a_shared_folder(desk, tmp_path):
    laptop, tablet = Computer(tmp_path / "laptop"), Computer(tmp_path / "tablet")
    learn(desk, "Mina")
    back_up(desk.folders, tmp_path / "backup.zip")
    assert {"1 lesson done", "1 puzzle tried"} <= set(
        restore(laptop.library, tmp_path / "backup.zip").added()
    )
    assert has_learned(laptop, "Mina") == (True, 1)

    of(tablet, "Mina").finish(CITIES, "gifts")
    of(laptop, "Mina").record("missed", SHIPPED, True, LATER)
    (tmp_path / "shared").mkdir()
    for computer in (desk, laptop, tablet) * 2:
        exchange(computer.library, tmp_path / "shared")
    for computer in (desk, laptop, tablet):
        assert has_learned(computer, "Mina") == (True, 0) and of(computer, "Mina").has_finished(
            CITIES, "gifts"
        )


def test_the_stored_sample(desk):
    shutil.copytree(FORMATS / "learning", desk.root, dirs_exist_ok=True)
    shutil.copytree(FORMATS / "1" / "history", desk.folders.history, dirs_exist_ok=True)
    assert has_learned(desk.start(), "민아") == (True, 1) and due(desk, "민아", "pletrix") == 1
    assert len(of(desk, "민아").tried()) == 3


@pytest.mark.parametrize("note", [None, 3, {"due": 3}, {"due": "soon"}, {"due": "2026-01-01", "game": []}])
def test_a_damaged_note_is_not_due_and_can_be_answered(desk, note):
    desk.folders.changes.set(PUZZLE, f"{desk.people.player('Mina').id}/odd", note)
    assert due(desk, "Mina") == 0
    assert of(desk, "Mina").record("odd", SHIPPED, False, DAY) == 1


def test_counting_loads_neither_the_coach_nor_qt():
    heavy = {"boardgames.coach", "PySide6"}
    code = f"import sys, boardgames.household.learning; assert not {heavy} & set(sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


@pytest.mark.parametrize("content", [b"", b"[]", b"\xff", b'{"stale": {}}'])
def test_the_cache_can_be_damaged(desk, content):
    learn(desk, "Mina")
    assert due(desk, "Mina") == 1
    [cached] = desk.folders.cache.glob("puzzles-of-*")
    cached.write_bytes(content)
    assert due(desk.start(), "Mina") == 1
