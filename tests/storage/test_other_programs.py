"""The data folder is also copied, synced, scanned and deleted by others, while the app runs."""

import errno
import os
import shutil
import sys
import time
from pathlib import Path
from types import SimpleNamespace

import pytest

from boardgames.engine.record import record_bytes
from boardgames.games.pletrix.engine.generator import generate_sheet
from boardgames.games.pletrix.storage.sheet_shelf import SheetShelf, sheet_bytes
from boardgames.storage import atomic, index
from boardgames.storage.settings import Settings
from tests.household.test_library import file_of, ids, notices
from tests.storage.samples import JUN, MINA, game, play_on, play_otherwise, store


def moves_of(library):
    return sorted(entry.moves for entry in library.unfinished() + library.history())


def opened_and_saved(library, session):
    opened = library.open(session)
    opened.save()
    return opened


@pytest.mark.parametrize("name", ["from Jun", "a" * 32])
@pytest.mark.parametrize("padded", [False, True])
def test_a_game_being_copied_in_keeps_its_place_until_it_is_whole(library, folders, name, padded):
    data = record_bytes(game(6, players=(JUN, MINA)).record)
    folders.games.mkdir(parents=True)
    path = folders.games / f"{name}.boardgame"
    for length in range(0, len(data) - 2, 7):
        path.write_bytes(data[:length].ljust(len(data) * padded, b"\0"))
        assert (library.unfinished(), list(folders.games.iterdir())) == ([], [path])
    [notice] = notices(library)
    assert "still be being copied" in notice
    path.write_bytes(data)
    assert (moves_of(library), folders.damaged.exists()) == ([6], False)


@pytest.mark.skipif(sys.platform == "win32", reason="There, an open file can't be moved.")
@pytest.mark.parametrize("kind", ["game", "sheet"])
def test_a_copy_that_stalled_and_was_set_aside_comes_back_when_whole(library, folders, kind):
    path, data, listing = {
        "game": (folders.history / "slow.boardgame", record_bytes(game().record), library.history),
        "sheet": (
            folders.root / "sheets" / "slow.json",
            sheet_bytes(generate_sheet("1K7M-Q2XD")),
            SheetShelf(folders).own,
        ),
    }[kind]
    path.parent.mkdir(parents=True)
    with path.open("wb", buffering=0) as copy:
        copy.write(data[:300])
        os.utime(path, (1e9, 1e9))
        assert (listing(), listing(), len(list(folders.damaged.iterdir()))) == ([], [], 1)
        copy.write(data[300:])
    assert (len(listing()), list(folders.damaged.iterdir())) == (1, [])


def test_settings_being_copied_in_are_taken_once_whole(folders):
    Settings(folders).set("speed", "fast")
    data = folders.settings.read_bytes()
    folders.settings.write_bytes(data[:40])
    settings = Settings(folders)
    folders.settings.write_bytes(data)
    settings.set("language", "ko")
    assert (Settings(folders).get("speed", ""), folders.damaged.exists()) == ("fast", False)


@pytest.mark.skipif(sys.platform == "win32", reason="There, an open lock can't be deleted.")
@pytest.mark.parametrize("moves", [6, None])
@pytest.mark.parametrize("then", ["close", "quit", "save"])
def test_the_open_game_outlives_its_folder(library, start, folders, moves, then):
    opened = opened_and_saved(library, game(moves))
    shutil.rmtree(folders.root)
    {"close": opened.close, "quit": library.retry, "save": opened.save}[then]()
    assert (start().load(opened.id).moves, notices(library)) == (game(moves).moves, [])


def test_the_open_game_outlives_an_older_backup_copied_over_it(library, folders):
    opened = opened_and_saved(library, game(3))
    backup = (path := file_of(folders.games, opened.id)).read_bytes()
    play_on(opened.session, 4)
    opened.save()
    path.write_bytes(backup)
    opened.close()
    assert (moves_of(library), notices(library)) == ([7], [])


def test_a_game_deleted_on_purpose_stays_deleted(library):
    opened = opened_and_saved(library, game(3))
    library.delete(opened.id)
    opened.close()
    assert (library.retry(), moves_of(library)) == (True, [])


@pytest.mark.parametrize("moves", [6, None])
@pytest.mark.parametrize("reopened", [False, True])
@pytest.mark.parametrize("line_end", [b"\n", b"\r\n"])
def test_a_file_that_was_only_rewritten_is_not_duplicated(library, folders, moves, reopened, line_end):
    opened = opened_and_saved(library, game(moves))
    if reopened:
        opened.close()
        opened = library.open(library.load(opened.id))
    path = file_of(folders.games if moves else folders.history, opened.id)
    path.write_bytes(path.read_bytes().replace(b"\n", line_end))
    os.utime(path, (1e9, 1e9))
    opened.session.rewind(2)
    opened.save()
    assert (moves_of(library), notices(library)) == ([2], [])


@pytest.mark.parametrize("synced", [9, None])
@pytest.mark.parametrize("same_way", [True, False])
def test_a_later_version_that_is_copied_over_the_open_game_loses_nothing(library, folders, synced, same_way):
    opened = opened_and_saved(library, game(3))
    newer = game(synced, id=opened.id)
    file_of(folders.games, opened.id).write_bytes(record_bytes(newer.record))
    play_on(opened.session) if same_way else play_otherwise(opened.session)
    opened.save()
    opened.close()
    assert moves_of(library) == [4] * (not same_way) + [len(newer.moves)]
    assert ["Both versions are kept" in notice for notice in notices(library)] == [True] * (not same_way)


def test_opening_an_older_version_says_so(library):
    library.open(game(3, id=store(library, game(6))))
    assert "later version" in notices(library)[0]


def test_deleting_and_restoring_reads_no_game_again(library, folders, monkeypatch):
    game_id = store(library, game())
    library.history()
    monkeypatch.setattr(index, "admitted", None)
    assert library.delete(game_id) and ids(library.deleted()) == [game_id]
    assert library.restore(game_id) and list(folders.deleted.iterdir()) == []
    assert ids(library.history()) == [game_id]


class Scanner:
    """Windows with a virus scanner that holds each new file for `seconds`, on a clock of its own."""

    def __init__(self, monkeypatch, seconds):
        self.now, first_seen, rename = 0.0, {}, Path.replace

        def replace(source, target):
            if self.now < first_seen.setdefault(source, self.now) + seconds:
                raise PermissionError(errno.EACCES, "")
            return rename(source, target)

        monkeypatch.setattr(Path, "replace", replace)
        monkeypatch.setattr(atomic, "sys", SimpleNamespace(platform="win32"))
        clock = SimpleNamespace(monotonic=lambda: self.now, sleep=self.wait, time=time.time)
        monkeypatch.setattr(atomic, "time", clock)

    def wait(self, seconds):
        self.now += seconds


@pytest.mark.parametrize(("held", "told"), [(1.7, 0), (3, 1)])
def test_a_held_save_never_waits_and_is_told_only_after_two_seconds(library, start, monkeypatch, held, told):
    scanner = Scanner(monkeypatch, held)
    opened_and_saved(library, game(3))
    assert library.unsaved and scanner.now < 0.05
    while not library.retry():
        scanner.wait(0.2)
    assert (len(notices(library)), moves_of(start())) == (told, [3])


def test_other_writes_wait_for_a_held_file_but_not_again_and_again(tmp_path, monkeypatch):
    Scanner(monkeypatch, 1.7)
    atomic.write_atomically(tmp_path / "file", b"new")
    scanner = Scanner(monkeypatch, 999)
    for _ in range(10):
        with pytest.raises(PermissionError):
            atomic.write_atomically(tmp_path / "file", b"newer")
    assert 2 <= scanner.now < 2.5
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"new"]


@pytest.mark.parametrize("supported", [True, False])
def test_on_macos_the_drive_itself_is_flushed_where_it_can_be(tmp_path, monkeypatch, supported):
    calls = []

    def fcntl(descriptor, command):
        if not supported:
            raise OSError(errno.ENOTSUP, "")
        calls.append(command)

    monkeypatch.setitem(sys.modules, "fcntl", SimpleNamespace(fcntl=fcntl, F_FULLFSYNC="full"))
    monkeypatch.setattr(atomic, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr(os, "fsync", lambda _: calls.append("plain"))
    atomic.write_atomically(tmp_path / "file", b"data")
    assert set(calls) == {"full" if supported else "plain"}
