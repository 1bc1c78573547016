import errno
import json
import os
import shutil
import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path

import pytest

from boardgames.engine import GameError, score_file
from boardgames.engine.record import Player, record_bytes
from boardgames.engine.session import Session
from boardgames.household.expiry import erase_old_deleted
from boardgames.storage import admission
from tests.storage.samples import (
    AWKWARD_NAMES,
    EXAMPLES,
    JUN,
    MINA,
    SECOND_SEAT_WINS,
    date,
    example,
    game,
    play_on,
    play_otherwise,
    review_of,
    store,
)


def ids(entries):
    return [entry.id for entry in entries]


def notices(library):
    return [str(notice) for notice in library.take_notices()]


def file_of(folder, game_id):
    [path] = folder.glob(f"{game_id}*")
    return path


def test_a_game_comes_back_between_laying_a_card_and_drawing(library, start):
    session = game(5)
    session.set_pending(example().moves[5].rpartition(" ")[0])
    library.open(session).save()
    assert session.record.pending
    assert start().load(session.record.id).record == session.record


def test_unfinished_games_are_listed_newest_first(library, start):
    stored = {day: store(library, game(day, updated=date(day))) for day in (2, 3, 1)}
    assert ids(start().unfinished()) == [stored[3], stored[2], stored[1]]
    assert start().history() == []


def test_a_finished_game_moves_to_the_history_and_back(library, start, folders):
    session = game(-1)
    library.open(session).save()
    play_on(session)
    library.open(session).save()
    [entry] = start().history()
    assert (entry.totals, entry.winners, entry.sides) == ((-52, -122), (0,), (0, 1))
    assert score_file(file_of(folders.history, entry.id)).totals == entry.totals
    assert start().unfinished() == []
    session.rewind(10)
    library.open(session).save()
    assert (start().history(), [entry.moves for entry in start().unfinished()]) == ([], [10])


class Killed(BaseException):
    pass


@pytest.mark.parametrize("step", [0, 1])
@pytest.mark.parametrize("taking_back", [False, True])
def test_a_crash_at_any_rename_leaves_the_game_exactly_once(library, start, monkeypatch, step, taking_back):
    session = game() if taking_back else game(-1)
    library.open(session).save()
    before = session.moves
    session.rewind(10) if taking_back else play_on(session)
    renames, rename = iter(range(9)), Path.replace

    def die_or_rename(source, target):
        if next(renames) >= step:
            raise Killed
        return rename(source, target)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", die_or_rename)
        try:
            library.open(session).save()
        except Killed:
            assert step < 1
    again = start()
    [entry] = again.unfinished() + again.history()
    assert again.load(entry.id).moves in (before, session.moves)
    assert notices(again) == []


def test_a_finished_game_left_among_the_unfinished_is_sent_on(library, start, folders):
    game_id = store(library, game())
    folders.games.mkdir()
    (path := file_of(folders.history, game_id)).rename(folders.games / path.name)
    assert start().unfinished() == []
    assert file_of(folders.history, game_id).exists()


@pytest.mark.parametrize(("error", "cause"), [(errno.ENOSPC, "disk is full"), (errno.EROFS, "read-only")])
def test_play_goes_on_while_saving_fails(library, start, disk, folders, error, cause):
    session = game(3)
    library.open(session).save()
    disk.error = error
    for _ in range(3):
        play_on(session)
        library.open(session).save()
    [notice] = notices(library)
    assert cause in notice
    library.open(session).close()
    finished = store(library, game())
    assert (library.unsaved, library.retry(), notices(library)) == (True, False, [])
    assert library.load(session.record.id).moves == session.moves
    assert ([entry.moves for entry in library.unfinished()], ids(library.history())) == ([6], [finished])
    assert len(start().load(session.record.id).moves) == 3
    assert [path.suffix for path in folders.games.iterdir()] == [".boardgame"]

    disk.error = None
    assert library.retry()
    assert start().load(session.record.id).moves == session.moves
    assert ids(start().history()) == [finished]
    disk.error = error
    play_on(session)
    library.open(session).save()
    assert len(notices(library)) == 1


def test_a_folder_that_cannot_be_made_stops_nothing(library, folders):
    folders.root.parent.write_text("in the way")
    session = library.open(game(3)).session
    library.open(session).save()
    assert (ids(library.unfinished()), len(notices(library))) == ([session.record.id], 1)
    folders.root.parent.unlink()
    assert library.retry()
    assert file_of(folders.games, session.record.id).exists()


@pytest.mark.parametrize("moves", [4, None])
@pytest.mark.parametrize("damage", ["empty", "cut", "zeros", "bad move"])
def test_a_damaged_file_is_set_aside_and_the_rest_are_listed(library, start, folders, moves, damage):
    sound, broken = store(library, game(moves, SECOND_SEAT_WINS)), store(library, game(moves))
    library.history()
    path = file_of(folders.games if moves else folders.history, broken)
    data = path.read_bytes()
    bad_move = data.replace(example().moves[2].encode(), b"play X99 deck")
    damaged = {"empty": b"", "cut": data[:200], "zeros": bytes(4096), "bad move": bad_move}[damage]
    for round_ in (1, 2):
        path.write_bytes(damaged)
        os.utime(path, (1e9, 1e9))
        again = start()
        assert ids(again.unfinished() + again.history()) == [sound]
        [notice] = notices(again)
        assert "set aside" in notice
        assert [file.read_bytes() for file in folders.damaged.iterdir()] == [damaged] * round_


def test_a_file_damaged_during_play_is_set_aside_not_overwritten(library, folders):
    session = game(3)
    library.open(session).save()
    file_of(folders.games, session.record.id).write_text("oops")
    library.open(session).save()
    library.unfinished()
    assert [file.read_text() for file in folders.damaged.iterdir()] == ["oops"]
    assert library.load(session.record.id).moves == session.moves


def test_a_newer_file_is_refused_and_left_alone(library, start, folders):
    session = game(3)
    path = file_of(folders.games, store(library, session))
    newer = json.dumps({**json.loads(path.read_bytes()), "version": 99})
    path.write_text(newer)
    again = start()
    assert again.unfinished() + again.unfinished() == []
    [notice] = notices(again)
    assert "newer version" in notice
    with pytest.raises(GameError, match="newer version"):
        again.load(session.record.id)
    again.open(session).save()
    library.open(session).save()
    assert path.read_text() == newer


def test_a_game_with_a_level_of_a_newer_release_is_left_alone(library, start, folders):
    path = file_of(folders.games, store(library, game(3, players=(MINA, Player("Computer", "expert")))))
    path.write_text(path.read_text().replace("expert", "master"))
    again = start()
    assert again.unfinished() == []
    assert "newer version" in notices(again)[0]
    assert path.exists() and not folders.damaged.exists()


def test_a_kind_of_game_from_a_newer_release_opens_keeps_its_kind_and_counts_apart(library, start, folders):
    path = file_of(folders.games, store(library, game(-1, kind="practice")))
    path.write_text(path.read_text().replace("practice", "league"))
    again = start()
    opened = again.open(again.load(again.unfinished()[0].id))
    play_on(opened.session)
    opened.save()
    assert [(entry.kind, entry.category) for entry in start().history()] == [("league", "newer")]


def test_a_file_that_cannot_be_read_is_not_called_damaged(library, start, folders, monkeypatch):
    game_id = store(library, game(3))

    def refuse(*_, **__):
        raise PermissionError(errno.EACCES, "")

    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", refuse)
        again = start()
        assert again.unfinished() == []
        assert "can't be read" in notices(again)[0]
    assert ids(again.unfinished()) == [game_id]
    assert not folders.damaged.exists()


def test_a_game_played_on_past_the_limits_still_comes_back(library, start, monkeypatch):
    monkeypatch.setattr(admission, "MAX_MOVES", 10)
    assert len(start().load(store(library, game(20))).moves) == 20


def moves_of(library):
    return sorted(entry.moves for entry in library.unfinished() + library.history())


def test_two_copies_that_play_one_game_differently_keep_both_and_say_so_once(library, start):
    first = library.open(game(3))
    first.save()
    second = (other := start()).open(other.load(first.id))
    play_on(first.session, 4)
    play_otherwise(second.session)
    for opened in (first, second):
        opened.save()
    again = start()
    found = {again.load(entry.id).moves for entry in again.unfinished()}
    assert found == {first.session.moves, second.session.moves}
    assert "Both versions are kept" in notices(again)[0]
    assert (moves_of(later := start()), notices(later)) == ([4, 7], [])
    assert other.entry(first.id).moves == 4  # The id means the version in play.
    assert all(map(again.delete, listed := ids(again.unfinished()))) and again.unfinished() == []
    assert all(map(again.restore, listed)) and moves_of(again) == [4, 7]


def test_a_finished_game_open_in_two_copies_counts_once(library, start):
    game_id = store(library, game())
    store(other := start(), other.load(game_id))
    assert (len(start().history()), notices(other)) == (1, [])


def test_a_stale_session_never_overwrites_what_another_copy_played(library, start):
    stale = library.open(game(3))
    stale.save()
    further = (other := start()).load(stale.id)
    play_on(further, 5)
    store(other, further)
    stale.save()
    assert moves_of(start()) == [8]


def test_a_game_that_is_deleted_in_one_copy_and_played_on_in_another_stays(library, start):
    opened = library.open(game(3))
    opened.save()
    assert start().delete(opened.id)
    play_on(opened.session)
    opened.save()
    assert (moves_of(start()), start().deleted()) == ([4], [])


@pytest.mark.parametrize("moves", [6, None])
@pytest.mark.parametrize("game_id", [None, "a" * 32, "../x"])
def test_opening_a_file_again_adds_no_duplicate(library, moves, game_id):
    record = replace(example(), moves=example().moves[:moves], id=game_id)
    for _ in range(3):
        store(library, Session(library.from_outside(record)))
    assert len(moves_of(library)) == 1


def test_an_older_export_adds_nothing_and_a_later_one_continues_the_game(library):
    game_id = store(library, game(6, assisted=True))
    for moves in (3, 9, 3):
        store(library, game(moves, id=game_id))
    assert [(entry.moves, entry.assisted) for entry in library.unfinished()] == [(9, True)]


def test_another_game_with_the_same_id_overwrites_nothing(library):
    game_id = store(library, game(3))
    store(library, game(9, SECOND_SEAT_WINS, id=game_id))
    store(library, game(8, id=game_id, players=(JUN, MINA)))
    assert moves_of(library) == [3, 8, 9]


@pytest.mark.parametrize("name", ["{} (conflicted copy)", "Copy of {}", "{}.sync-conflict-2026", "x"])
@pytest.mark.parametrize("has_id", [True, False])
def test_a_copy_under_any_name_counts_once(library, start, folders, name, has_id):
    if has_id:
        store(library, game())
    else:
        folders.history.mkdir(parents=True)
        shutil.copy(EXAMPLES / "lost-cities-01.boardgame", folders.history)
    [path] = folders.history.iterdir()
    shutil.copy(path, path.with_stem(name.format(path.stem)))
    assert (len((again := start()).history()), notices(again)) == (1, [])
    assert len(list(folders.history.iterdir())) == 1


@pytest.mark.parametrize("copied_back", [True, False])
def test_a_move_that_was_taken_back_stays_so(library, start, folders, tmp_path, copied_back):
    opened = library.open(game(9))
    opened.save()
    shutil.copytree(folders.root, tmp_path / "copy")
    opened.session.rewind(5)
    opened.save()
    if copied_back:
        shutil.copytree(tmp_path / "copy", folders.root, dirs_exist_ok=True)
    assert moves_of(start()) == [5]
    (folders.games / "export.boardgame").write_bytes(record_bytes(game(5, id=opened.id).record))
    play_otherwise(later := game(5, id=opened.id))
    (folders.games / "later export.boardgame").write_bytes(record_bytes(later.record))
    assert moves_of(start()) == [6]


@pytest.mark.parametrize("text", [*AWKWARD_NAMES, "/x", "C:\\x", "nul", "a\0b", "\ud83d"])
def test_ids_and_names_never_become_paths(library, start, folders, tmp_path, text):
    session = game(3, id=text.lower(), players=(Player(text), MINA))
    store(library, session)
    assert [path.parent for path in tmp_path.rglob("*") if path.is_file()] == [folders.games]
    assert start().load(text.lower()).players == session.players


@pytest.mark.parametrize("moves", [6, None])
def test_a_deleted_game_can_be_restored_after_a_restart(library, start, moves):
    game_id = store(library, game(moves))
    listed = library.unfinished(), library.history()
    assert library.delete(game_id)
    again = start()
    list(erase_old_deleted(again))
    assert (again.unfinished(), again.history(), ids(again.deleted())) == ([], [], [game_id])
    assert again.restore(game_id)
    assert (again.unfinished(), again.history()) == listed
    assert again.deleted() == []


@pytest.mark.parametrize("moves", [3, 9])
def test_opening_a_deleted_games_file_brings_it_back(library, start, moves):
    game_id = store(library, game(3))
    library.delete(game_id)
    store(library, game(moves, id=game_id))
    assert (moves_of(start()), start().deleted()) == ([moves], [])


def test_a_game_that_is_only_in_memory_can_be_deleted_and_restored(library, disk):
    disk.fill()
    game_id = store(library, game(3))
    assert library.delete(game_id)
    assert (library.unfinished(), ids(library.deleted())) == ([], [game_id])
    disk.error = None
    assert library.restore(game_id)
    assert (ids(library.unfinished()), library.unsaved) == ([game_id], False)


def start_on_days(start, monkeypatch, *days):
    """How many deleted games are left after a start on each of these days from now."""
    now = time.time()
    for day in days:
        with monkeypatch.context() as patch:
            patch.setattr(time, "time", lambda day=day: now + day * 86_400)
            list(erase_old_deleted(start()))
    return len(start().deleted())


@pytest.mark.parametrize("days", [range(31), (0, 365, 1), (-365, *range(30)), (0, 365, *range(1, 30))])
def test_no_wrong_clock_cuts_the_thirty_days_short(library, start, monkeypatch, days):
    library.delete(store(library, game()))
    assert start_on_days(start, monkeypatch, *days) == 1


def test_a_game_goes_for_good_in_the_end_and_no_earlier_version_returns(library, start, folders, monkeypatch):
    game_id = store(library, game())
    library.delete(game_id)
    assert start_on_days(start, monkeypatch, *range(0, 43, 7)) == 0
    folders.games.mkdir(exist_ok=True)
    (folders.games / "old.boardgame").write_bytes(record_bytes(game(5, id=game_id).record))
    assert (moves_of(start()), len(start().deleted())) == ([], 1)


def test_a_review_is_kept_for_the_same_moves_only(library, start):
    session = game()
    reviews = review_of(session, [1.5, 0.25])
    game_id = store(library, session)
    library.save_review(session, reviews[:9])
    assert library.history()[0].losses is None
    library.save_review(session, reviews)
    assert start().load_review(session) == reviews
    assert library.history()[0].losses == start().entry(game_id).losses == (1.5, 0.25)
    session.rewind(20)
    assert library.load_review(session) is None


def test_a_review_waits_for_room_on_the_disk(library, start, disk):
    session = game()
    disk.fill()
    library.save_review(session, review_of(session, [1, 2]))
    assert library.load_review(session) and start().load_review(session) is None
    disk.error = None
    library.retry()
    assert start().load_review(session)


def test_a_damaged_review_costs_only_the_review(library, start, folders):
    session = game()
    store(library, session)
    library.save_review(session, review_of(session, [1, 2]))
    [path] = folders.reviews.iterdir()
    path.write_text(path.read_text().replace('"loss":1', '"loss":"x"'))
    again = start()
    assert ([entry.losses for entry in again.history()], again.load_review(session)) == ([None], None)
    assert "set aside" in notices(again)[0]


@pytest.mark.parametrize("damage", [b"", b"\xff" * 99, None])
def test_the_index_heals_itself(library, start, folders, damage):
    store(library, game())
    listed, cache = library.history(), folders.cache / "history.index"
    assert start().history() == listed
    cache.write_bytes(cache.read_bytes().replace(b"-52", b"999") if damage is None else damage)
    again = start()
    assert (again.history(), notices(again)) == (listed, [])


def test_the_index_follows_files_that_are_edited_copied_in_and_removed(library, start, folders):
    edited, removed = store(library, game()), store(library, game(name=SECOND_SEAT_WINS))
    library.history()
    path = file_of(folders.history, edited)
    path.write_bytes(path.read_bytes().replace(b"-52", b"9999").replace(b"Mina", b"Nami"))
    file_of(folders.history, removed).unlink()
    shutil.copy(EXAMPLES / "pletrix-01.boardgame", folders.history / "내 게임.BOARDGAME")
    (folders.history / "._note.boardgame").write_text("macOS leaves these")
    again = start()
    found = {entry.players[0].name: again.load(entry.id).state.result().totals for entry in again.history()}
    assert found == {entry.players[0].name: entry.totals for entry in again.history()}
    assert (found, notices(again)) == ({"Nami": (-52, -122), "Player 1": (250,)}, [])


def test_an_unfinished_game_copied_into_the_history_is_not_lost_from_sight(library, folders):
    folders.history.mkdir(parents=True)
    shutil.copy(EXAMPLES / "lost-cities-07.boardgame", folders.history)
    assert library.history() == []
    assert len(library.unfinished()) == 1


def test_a_folder_copied_back_sets_no_finished_game_back(library, start, folders, tmp_path):
    opened = library.open(game(-1))
    opened.save()
    shutil.copytree(folders.root, tmp_path / "copy")
    play_on(opened.session)
    opened.save()
    shutil.copytree(tmp_path / "copy", folders.root, dirs_exist_ok=True)
    again = start()
    assert (again.unfinished(), ids(again.history()), notices(again)) == ([], [opened.id], [])


def test_the_history_is_given_whole_or_not_at_all(library, start):
    for day in range(3):
        store(library, game(updated=date(day)))
    again = start()
    answers = [again.whole(seconds=-1) for _ in range(500)]
    assert answers[0] is None and {len(each.finished) for each in answers if each} == {3}
    assert again.whole() is answers[-1]
    store(library, game())
    assert again.whole(seconds=-1) is None and len(again.whole(60).finished) == 4


@pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere file names are always Unicode.")
def test_hangul_names_and_folders_work_under_the_c_locale(start, folders):
    script = (
        "from tests.storage.samples import *; from boardgames.household.library import *;"
        "from boardgames.storage.settings import *; from boardgames.storage.atomic import *;"
        "folders = Folders.default(); library = Library(folders); store(library, game(players=(JUN, MINA)));"
        "Settings(folders).set('name', JUN.name); assert library.history()[0].players[0] == JUN;"
        "write_atomically(folders.root / safe_file_name(JUN.name), b'')"
    )
    plain = {
        "LC_ALL": "C",
        "PYTHONUTF8": "0",
        "PYTHONCOERCECLOCALE": "0",
        "BOARDGAMES_HOME": str(folders.root),
    }
    subprocess.run(
        [sys.executable, "-c", script], env=os.environ | plain, cwd=EXAMPLES.parents[1], check=True
    )
    assert start().history()[0].players[0] == JUN
    assert JUN.name in folders.settings.read_text(encoding="utf-8")
