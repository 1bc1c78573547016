import errno
import json
import os
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from boardgames.engine import GameError, score_file
from boardgames.engine.record import Player
from boardgames.engine.session import Session
from boardgames.storage import entry as entry_module
from boardgames.storage import reader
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
    review_of,
    store,
)


def ids(entries):
    return [entry.id for entry in entries]


def notices(library):
    return [str(notice) for notice in library.take_notices()]


def file_of(folder, game_id):
    return folder / f"{game_id}.boardgame"


def test_a_game_comes_back_between_laying_a_card_and_drawing(library, start):
    session = game(5)
    session.set_pending(example().moves[5].rpartition(" ")[0])
    library.hold(session).save()
    assert session.record.pending
    assert start().load(session.record.id).record == session.record


def test_unfinished_games_are_listed_newest_first(library, start):
    stored = {day: store(library, game(day, updated=date(day))) for day in (2, 3, 1)}
    assert ids(start().unfinished()) == [stored[3], stored[2], stored[1]]
    assert start().history() == []


def test_a_finished_game_moves_to_the_history_and_back(library, start, folders):
    session = game(-1)
    library.hold(session).save()
    play_on(session)
    library.hold(session).save()
    [entry] = start().history()
    assert (entry.totals, entry.winners, entry.sides) == ((-52, -122), (0,), (0, 1))
    assert score_file(file_of(folders.history, entry.id)).totals == entry.totals
    assert start().unfinished() == []
    session.rewind(10)
    library.hold(session).save()
    assert (start().history(), [entry.moves for entry in start().unfinished()]) == ([], [10])


class Killed(BaseException):
    pass


@pytest.mark.parametrize("step", [0, 1, 2])
@pytest.mark.parametrize("taking_back", [False, True])
def test_a_crash_at_any_rename_leaves_the_game_exactly_once(library, start, monkeypatch, step, taking_back):
    session = game() if taking_back else game(-1)
    library.hold(session).save()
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
            library.hold(session).save()
        except Killed:
            assert step < 2
    again = start()
    [entry] = again.unfinished() + again.history()
    assert again.load(entry.id).moves in (before, session.moves)
    assert notices(again) == []


def test_a_finished_game_left_among_the_unfinished_is_sent_on(library, start, folders):
    game_id = store(library, game())
    file_of(folders.history, game_id).rename(file_of(folders.games, game_id))
    assert start().unfinished() == []
    assert file_of(folders.history, game_id).exists()


@pytest.mark.parametrize(("error", "cause"), [(errno.ENOSPC, "disk is full"), (errno.EROFS, "read-only")])
def test_play_goes_on_while_saving_fails(library, start, disk, folders, error, cause):
    session = game(3)
    library.hold(session).save()
    disk.error = error
    for _ in range(3):
        play_on(session)
        library.hold(session).save()
    [notice] = notices(library)
    assert cause in notice
    library.hold(session).close()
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
    library.hold(session).save()
    assert len(notices(library)) == 1


def test_a_folder_that_cannot_be_made_stops_nothing(library, folders):
    folders.root.parent.write_text("in the way")
    session = library.open(game(3)).session
    library.hold(session).save()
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
    library.hold(session).save()
    file_of(folders.games, session.record.id).write_text("oops")
    library.hold(session).save()
    assert [file.read_text() for file in folders.damaged.iterdir()] == ["oops"]
    assert library.load(session.record.id).moves == session.moves


def test_a_newer_file_is_refused_and_left_alone(library, start, folders):
    session = game(3)
    path = file_of(folders.games, store(library, session))
    newer = json.dumps({**json.loads(path.read_bytes()), "version": 2})
    path.write_text(newer)
    again = start()
    assert again.unfinished() + again.unfinished() == []
    [notice] = notices(again)
    assert "newer version" in notice
    with pytest.raises(GameError, match="newer version"):
        again.load(session.record.id)
    again.open(session).save()
    library.hold(session).save()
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
    monkeypatch.setattr(entry_module, "MAX_MOVES", 10)
    monkeypatch.setattr(reader, "MAX_BYTES", 500)
    assert len(start().load(store(library, game(20))).moves) == 20


def test_two_copies_never_share_a_game(library, start):
    first = library.open(game(3)).session
    library.hold(first).save()
    other = start()
    second = other.open(other.load(first.record.id)).session
    assert second.record.id != first.record.id
    assert "another window" in notices(other)[0]
    play_on(first, 4)
    second.play(second.state.legal_moves()[-1])
    library.hold(first).save()
    other.hold(second).save()
    assert [start().load(each.record.id).moves for each in (first, second)] == [first.moves, second.moves]
    assert not other.delete(first.record.id)
    library.hold(first).close()
    assert other.open(other.load(first.record.id)).session.record.id == first.record.id


def test_a_finished_game_open_in_two_copies_counts_once(library, start):
    first = library.open(game()).session
    library.hold(first).save()
    other = start()
    second = other.open(other.load(first.record.id)).session
    other.hold(second).save()
    assert (len(start().history()), notices(other)) == (1, [])
    second.rewind(5)
    other.hold(second).save()
    assert (ids(start().history()), len(start().unfinished())) == ([first.record.id], 1)


def test_a_stale_session_never_overwrites_what_another_copy_played(library, start):
    stale = game(3)
    game_id = store(library, stale)
    other = start()
    further = other.open(other.load(game_id)).session
    play_on(further, 5)
    store(other, further)
    library.hold(stale).save()
    assert len(start().load(game_id).moves) == 8
    assert len(start().load(stale.record.id).moves) == 3


def test_a_killed_copy_lets_go_of_its_game(library, folders):
    game_id = store(library, game(3))
    script = (
        "import sys; from boardgames.household.library import *; library = Library(Folders.default());"
        "library.open(library.load(sys.argv[1])).session; print('open', flush=True); input()"
    )
    with subprocess.Popen(
        [sys.executable, "-c", script, game_id],
        env={**os.environ, "BOARDGAMES_HOME": str(folders.root)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
    ) as other:
        assert other.stdout.readline().strip() == b"open"
        assert not library.delete(game_id)
        other.kill()
    assert library.open(library.load(game_id)).session.record.id == game_id


@pytest.mark.parametrize("moves", [6, None])
@pytest.mark.parametrize("game_id", [None, "a" * 32, "../x"])
def test_opening_a_file_again_adds_no_duplicate(library, moves, game_id):
    for _ in range(3):
        store(library, library.open(game(moves, id=game_id)).session)
    assert len(library.unfinished() + library.history()) == 1


def test_an_older_export_is_opened_beside_the_game_and_a_later_one_continues_it(library):
    game_id = store(library, game(6, assisted=True))
    for _ in range(2):
        store(library, library.open(game(3, id=game_id)).session)
    assert store(library, library.open(game(9, id=game_id)).session) == game_id
    assert sorted((entry.moves, entry.assisted) for entry in library.unfinished()) == [(3, False), (9, True)]


def test_another_game_with_the_same_id_overwrites_nothing(library):
    game_id = store(library, game(3))
    assert store(library, library.open(game(9, SECOND_SEAT_WINS, id=game_id)).session) != game_id
    assert store(library, library.open(game(9, id=game_id, players=(JUN, MINA))).session) != game_id
    assert library.load(game_id).moves == game(3).moves


@pytest.mark.parametrize("text", [*AWKWARD_NAMES, "/x", "C:\\x", "nul", "a\0b", "\ud83d"])
def test_ids_and_names_never_become_paths(library, start, folders, tmp_path, text):
    session = game(3, id=text, players=(Player(text), MINA))
    store(library, session)
    assert [path.parent for path in tmp_path.rglob("*") if path.is_file()] == [folders.games]
    assert start().load(text).players == session.players


@pytest.mark.parametrize("moves", [6, None])
def test_a_deleted_game_can_be_restored_after_a_restart(library, start, moves):
    game_id = store(library, game(moves))
    listed = library.unfinished(), library.history()
    assert library.delete(game_id)
    again = start()
    again.empty_old_deleted()
    assert (again.unfinished(), again.history(), ids(again.deleted())) == ([], [], [game_id])
    assert again.restore(game_id)
    assert (again.unfinished(), again.history()) == listed
    assert again.deleted() == []


def test_restoring_never_overwrites_the_same_game_opened_since(library):
    game_id = store(library, game(3))
    library.delete(game_id)
    store(library, library.open(game(9, id=game_id)).session)
    library.restore(game_id)
    assert sorted(entry.moves for entry in library.unfinished()) == [3, 9]


def test_a_game_that_is_only_in_memory_can_be_deleted_and_restored(library, disk):
    disk.fill()
    game_id = store(library, game(3))
    assert library.delete(game_id)
    assert (library.unfinished(), ids(library.deleted())) == ([], [game_id])
    disk.error = None
    assert library.restore(game_id)
    assert (ids(library.unfinished()), library.unsaved) == ([game_id], False)


def test_thirty_days_are_counted_from_the_deletion(library, folders):
    old, recent = (store(library, game(moves)) for moves in (3, 4))
    os.utime(file_of(folders.games, recent), (1e9, 1e9))
    library.delete(old)
    library.delete(recent)
    os.utime(file_of(folders.deleted, old), (1e9, 1e9))
    library.empty_old_deleted()
    assert ids(library.deleted()) == [recent]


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


def test_a_backup_copied_over_the_data_overwrites_no_finished_game(library, start, folders):
    session = game(-1)
    path = file_of(folders.games, store(library, session))
    backup = path.read_bytes()
    play_on(session)
    store(library, session)
    path.write_bytes(backup)
    again = start()
    [entry] = again.unfinished()
    earlier = again.open(again.load(entry.id)).session
    earlier.play(next(move for move in earlier.state.legal_moves()[::-1] if move.endswith("deck")))
    store(again, earlier)
    assert len(again.history()) == 2
    assert again.load(session.record.id).moves == session.moves


def test_a_listing_that_runs_out_of_time_carries_on(library, start):
    for day in range(3):
        store(library, Session(replace(game().record, id=None, updated=date(day))))
    again = start()
    assert (again.history(seconds=-1), again.unread) == ([], 3)
    assert (len(again.history()), again.unread) == (3, 0)
    assert len(start().history(seconds=-1)) == 3


@pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere file names are always Unicode.")
def test_hangul_names_and_folders_work_under_the_c_locale(start, folders):
    script = (
        "from tests.storage.samples import *; from boardgames.household.library import *;"
        "from boardgames.storage.settings import *; from boardgames.storage.atomic import *;"
        "folders = Folders.default(); library = Library(folders); store(library, game(players=(JUN, MINA)));"
        "Settings(folders).remember(JUN.name); assert library.history()[0].players[0] == JUN;"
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
