"""Backups, restoring, and a shared folder."""

import json
import os
import shutil
import time
import zipfile
from dataclasses import replace

import pytest

from boardgames.engine.game import GameError
from boardgames.engine.record import record_bytes
from boardgames.games.pletrix.engine.sheet_file import orbit
from boardgames.games.pletrix.storage.sheet_drafts import Draft, SheetDrafts
from boardgames.games.pletrix.storage.sheet_shelf import SheetShelf, sheet_bytes
from boardgames.household.expiry import erase_old_deleted
from boardgames.household.transfer import sources
from boardgames.household.transfer.automatic import back_up_if_due
from boardgames.household.transfer.backup import MANIFEST, back_up
from boardgames.household.transfer.restore import restore
from boardgames.household.transfer.shared_folder import exchange
from boardgames.phones.links import Links
from boardgames.storage.file_names import file_name
from tests.household.computers import Computer, contents
from tests.household.test_migration import assert_as_the_last_release_showed_it
from tests.storage.samples import EXAMPLES, game, play_on, play_otherwise, review_of
from tests.storage.test_formats import FORMATS

KITCHEN, ATTIC = (replace(orbit(), name=name) for name in ("Kitchen", "Attic"))


@pytest.fixture
def desk(tmp_path, disk):
    """With a record of every kind, and one of a kind that only a later release knows."""
    desk = Computer(tmp_path / "desk")
    desk.play("Mian"), desk.play("Jun", 9), desk.keep_score(("Mian", "준호"), 4, 5)
    desk.library.delete(desk.play("Tom"))
    desk.people.rename(desk.people.called("Mian").id, "Mina")
    desk.people.merge(desk.people.called("Jun"), desk.people.called("준호"))
    desk.folders.changes.set("badge", "someone/wagers", {"done": True})
    SheetShelf(desk.folders).add(KITCHEN)
    SheetDrafts(desk.folders).write(Draft(ATTIC))
    return desk


@pytest.fixture
def laptop(tmp_path):
    return Computer(tmp_path / "laptop")


@pytest.fixture
def archive(desk, tmp_path):
    back_up(desk.folders, path := tmp_path / "내 백업.zip")
    return path


@pytest.fixture
def sync(tmp_path):
    (tmp_path / "shared").mkdir()
    return lambda *computers: [exchange(each.library, tmp_path / "shared") for each in computers][-1]


def test_a_backup_holds_every_record_and_nothing_of_this_computers_own(desk, laptop, archive):
    (links := Links(desk.folders)).invite("someone", "Mina")
    secrets = [links.secrets["someone"], links.renew("someone") or links.secrets["someone"]]
    session = desk.library.load(next(e.id for e in desk.library.history() if not e.at_table))
    desk.library.save_review(session, review_of(session, [1, 2]))
    back_up(desk.folders, archive)
    with zipfile.ZipFile(archive) as file:
        text = b"".join(map(file.read, file.namelist()))
    assert not any(word.encode() in text for word in (*secrets, "boardgames-settings"))
    assert restore(laptop.library, archive).added() == [
        *("2 finished games", "1 game to continue", "1 game in Recently deleted", "3 people"),
        *("2 changes to people", "1 Pletrix sheet", "1 draft of a sheet"),
    ]
    assert laptop.shows() == desk.shows() and laptop.library.load_review(session)


def test_the_sample_backup_restores(laptop):
    restore(laptop.library, FORMATS / "1" / "backup.zip")
    assert_as_the_last_release_showed_it(laptop.library)


def test_an_older_backup_undoes_nothing(desk, archive):
    desk.change(desk.library.unfinished()[0].id, play_on)
    desk.enter(next(entry.id for entry in desk.library.history() if entry.at_table), 40, 5)
    desk.people.rename(desk.people.called("Mina").id, "민아")
    desk.library.restore(desk.library.deleted()[0].id)
    SheetShelf(desk.folders).remove(KITCHEN)
    shown, before = desk.shows(), contents(desk.root)
    assert restore(desk.library, archive).added() == []
    assert (contents(desk.root), desk.shows()) == (before, shown)


def test_nothing_changes_until_it_is_agreed(laptop, archive):
    assert restore(laptop.library, archive, agrees=lambda *_: False).added() and not laptop.root.exists()


def test_what_waits_for_room_on_the_disk_is_in_a_backup(desk, laptop, archive, disk):
    disk.fill()
    desk.play("Grandma")
    disk.error = None
    back_up(desk.folders, archive)
    restore(laptop.library, archive)
    assert desk.library.unsaved and laptop.shows() == desk.shows()


def test_a_restore_that_runs_out_of_room_says_so_and_can_be_done_again(desk, laptop, archive, disk):
    disk.fill()
    with pytest.raises(GameError, match="disk is full"):
        restore(laptop.library, archive)
    disk.error = None
    restore(laptop.library, archive)
    assert laptop.shows() == desk.shows()


def adding(name, data):
    def change(path):
        with zipfile.ZipFile(path, "a", zipfile.ZIP_DEFLATED) as file:
            file.writestr(name, data() if callable(data) else data)

    return change


def only(name, data):
    return lambda path: (path.unlink(), adding(name, data)(path))


def flip_a_byte(path):
    with zipfile.ZipFile(path) as file:
        place = file.infolist()[-1].header_offset + 200
    data = path.read_bytes()
    path.write_bytes(data[:place] + bytes([data[place] ^ 85]) + data[place + 1 :])


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_bytes(path.read_bytes()[:-300]), "cut short"),
        (lambda path: path.write_bytes(b""), "cut short"),
        (flip_a_byte, "damaged"),
        (lambda path: path.unlink(), "doesn't exist"),
        (only("holiday/photo.jpg", "x"), "no records"),
        (only("settings.json", "{}"), "no records"),
        (only("history/a.boardgame", "{}"), "None of its files"),
        (only(MANIFEST, json.dumps({"format": "boardgames-backup", "version": 2})), "newer version"),
        (adding("../../x.boardgame", "x"), "leads outside"),
        (adding("/x.boardgame", "x"), "leads outside"),
        (adding("history/a.boardgame", lambda: bytes(26 << 20)), "25 MB"),
        (adding("film.avi", lambda: bytes(51 << 20)), "100 times"),
    ],
)
def test_a_bad_archive_is_refused_by_name_and_nothing_is_written(laptop, archive, tmp_path, spoil, cause):
    spoil(archive)
    before = contents(tmp_path)
    with pytest.raises(GameError, match=f"내 백업.zip.*{cause}"):
        restore(laptop.library, archive)
    assert contents(tmp_path) == before


@pytest.mark.parametrize(("limit", "cause"), [("MAX_FILES", "files"), ("MAX_TOTAL_BYTES", "2 GB")])
def test_the_limits_of_an_archive(laptop, archive, monkeypatch, limit, cause):
    monkeypatch.setattr(sources, limit, 5)
    with pytest.raises(GameError, match=cause):
        restore(laptop.library, archive)


def test_an_archive_of_too_many_files_is_refused_before_its_list_is_read(laptop, archive, monkeypatch):
    monkeypatch.setattr(zipfile, "ZIP_FILECOUNT_LIMIT", 5)  # Above which an archive states its count anew.
    adding("one more", "")(archive)
    monkeypatch.setattr(sources, "MAX_FILES", 5)
    monkeypatch.setattr(zipfile, "ZipFile", None)
    with pytest.raises(GameError, match="limit of 5 files"):
        restore(laptop.library, archive)


def test_a_newer_or_damaged_file_in_a_backup_is_named_and_the_rest_is_added(desk, laptop, archive):
    adding("history/new.boardgame", '{"format": "boardgames-record", "version": 99}')(archive)
    adding("history/bad.boardgame", "oops")(archive)
    newer, unreadable = restore(laptop.library, archive).warnings()
    assert "new.boardgame" in newer and "bad.boardgame" in unreadable and laptop.shows() == desk.shows()


@pytest.mark.parametrize(
    ("path", "added"),
    [
        (EXAMPLES / "lost-cities-01.boardgame", "1 finished game"),
        (FORMATS / "1" / "tallies" / "pletrix.boardgame", "1 game to continue"),
        (EXAMPLES.parent / "inputs" / "clean.json", "1 Pletrix sheet"),
    ],
)
def test_one_file_is_added_once(laptop, tmp_path, path, added):
    assert restore(laptop.library, path).added() == [added]
    assert restore(laptop.library, tmp_path / shutil.copy(path, tmp_path / "other name")).added() == []


def test_a_removed_sheet_comes_back_from_its_own_file(desk, tmp_path):
    SheetShelf(desk.folders).remove(KITCHEN)
    (tmp_path / "sheet.json").write_bytes(sheet_bytes(KITCHEN))
    assert restore(desk.library, tmp_path / "sheet.json").added() == ["1 Pletrix sheet"]
    assert desk.shows()["sheets"] == ["Kitchen"]


def test_a_game_begun_on_one_computer_is_finished_on_the_other(desk, laptop, sync):
    sync(desk, laptop)
    assert laptop.shows() == desk.shows()
    laptop.change(laptop.library.unfinished()[0].id, lambda session: play_on(session, 99))
    SheetShelf(laptop.folders).replace(KITCHEN, ATTIC)
    assert sync(laptop, desk).report.added() == ["1 later version of a game", "1 Pletrix sheet"]
    assert desk.library.unfinished() == [] and len(list((desk.root / "sheets").iterdir())) == 1
    assert laptop.shows() == desk.shows()


def test_a_game_played_on_at_both_is_kept_twice_and_told_of(desk, laptop, sync):
    sync(desk, laptop)
    [entry] = desk.library.unfinished()
    desk.change(entry.id, play_on), laptop.change(entry.id, play_otherwise)
    assert "Both versions" in sync(desk, laptop).report.remarks()[0]
    sync(desk)
    assert len(desk.library.unfinished()) == 2 and laptop.shows() == desk.shows()


def test_each_writes_only_in_its_own_subfolder_even_a_copy_of_the_other(desk, laptop, sync, tmp_path):
    sync(desk)
    before = contents(tmp_path / "shared")
    desk.copy_over(laptop)
    laptop.start().change(laptop.library.unfinished()[0].id, play_on)
    assert sync(laptop).others == 1
    after = contents(tmp_path / "shared")
    assert before.items() <= after.items() and len(after) == 2 * len(before)


@pytest.mark.parametrize("lost", ["shared", "laptop/history", "laptop/changes"])
def test_missing_files_delete_nothing_and_come_back(desk, laptop, sync, tmp_path, lost):
    shown = desk.shows()
    sync(desk, laptop)
    shutil.rmtree(tmp_path / lost)
    (tmp_path / lost).mkdir()
    sync(laptop.start(), desk)
    assert laptop.shows() == desk.shows() == shown
    restore((third := Computer(tmp_path / "third")).library, tmp_path / "shared")
    assert third.shows() == shown


def test_an_unplugged_drive_is_told_of_and_not_made(desk, tmp_path):
    with pytest.raises(GameError, match="can't be reached"):
        exchange(desk.library, tmp_path / "stick")
    assert not (tmp_path / "stick").exists()


def test_a_file_cut_short_is_waited_for_and_mended_by_its_owner(desk, laptop, sync, tmp_path):
    sync(desk)
    for path in (tmp_path / "shared").rglob("*.boardgame"):
        path.write_bytes(path.read_bytes()[:-1])
    assert sync(laptop).report.warnings(shared=True) == ["4 files are still arriving."]
    sync(desk, laptop)
    assert laptop.shows() == desk.shows()


def test_what_a_newer_version_shares_is_left_alone(desk, laptop, sync, tmp_path):
    sync(desk)
    data = record_bytes(game().record).replace(b'"version": 1', b'"version": 99')
    path = next((tmp_path / "shared").glob("*/games/*")) / file_name("x", data, ".boardgame")
    path.write_bytes(data)
    assert "newer version" in sync(desk, laptop).report.warnings(shared=True)[0] and path.exists()


def test_a_game_removed_for_good_returns_from_a_backup_only(desk, laptop, sync, archive, monkeypatch):
    sync(desk, laptop)
    for week in range(7):
        monkeypatch.setattr(time, "time", lambda week=week: 2e9 + week * 7 * 86_400)
        list(erase_old_deleted(desk.library))
    sync(desk, laptop, desk)
    assert desk.library.deleted() == []
    assert restore(desk.library, archive).added() == ["1 game in Recently deleted"]


def test_automatic_backups_are_made_when_due_and_thinned_out(laptop, disk):
    def numbers():
        return sorted(int(path.name.split("-")[1]) for path in laptop.folders.backups.glob("*.zip"))

    for day in range(60):
        laptop.folders.changes.set("badge", "a", day)
        back_up_if_due(laptop.folders)
        laptop.folders.changes.set("badge", "a", -day)
        back_up_if_due(laptop.folders)
        for path in laptop.folders.backups.iterdir():
            os.utime(path, (1e9, 1e9))
    assert numbers() == [42, 49, 56, 58, 59, 60]
    back_up_if_due(laptop.folders)
    os.utime(next(laptop.folders.backups.glob("automatic-61-*")), (1e9, 1e9))
    back_up_if_due(laptop.folders)
    assert numbers()[-1] == 61
