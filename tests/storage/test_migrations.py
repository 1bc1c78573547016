"""tests/formats/code-pages is a data folder in CP949 and CP1252, with Table Dice in its settings."""

import errno
import itertools
import json
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import pytest

from boardgames.games.pletrix.storage.sheet_shelf import SheetShelf
from boardgames.household.library import Library
from boardgames.storage import migrations, reader
from boardgames.storage.folders import Folders
from boardgames.storage.locks import Lock
from boardgames.storage.migrations import is_due, migrate
from boardgames.storage.settings import Settings
from tests.engine.typed import CLEAN, retyped
from tests.storage.test_formats import FORMATS

SAMPLE = FORMATS / "code-pages"
LONG_AGO = 1_700_000_000
WESTERN = [
    "Größe",
    "GRÜßE",
    "Müller",
    "José",
    "Ärger",
    "Åsa",
    "AÇÃO",
    "Tom’s ×2",
    "à la carte",
    "Œuvre",
    "Þórður",
]
KOREAN = [
    "주머니",
    "김똠",
    "똠",
    "뷁",
    "金民秀",
    "A팀",
    "Mina의 것",
    "a와b",
    "Team金",
    "ㅋㅋ",
    "★별★",
    "민",
    "미나",
]


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and not path.name.startswith("."))
    return {path.relative_to(folder): path.read_bytes() for path in files}


def old_folder(root):
    shutil.copytree(SAMPLE, root)
    for path in root.rglob("*"):
        os.utime(path, (LONG_AGO, LONG_AGO))
    return Folders(root)


@pytest.fixture
def folders(tmp_path):
    return old_folder(tmp_path / "내 게임")


def assert_whole(folders):
    assert not is_due(folders)
    assert sorted(contents(folders.originals).values()) == sorted(contents(SAMPLE).values())
    assert {path.stat().st_mtime for path in folders.deleted.glob("*.boardgame")} == {LONG_AGO}
    library, settings, shelf = Library(folders), Settings(folders), SheetShelf(folders)
    lists = library.unfinished(), library.history(), library.deleted()
    names = [sorted(entry.players[0].name for entry in each) for each in lists]
    assert names == [["김똠", "민아", "준호"], ["José"], ["Müller"]]
    assert (lists[1][0].totals, lists[1][0].updated) == ((34, -12), "2023-11-14T22:13:20+00:00")
    assert (settings.get("language", ""), settings.get("table_dice", None)) == ("ko", None)
    assert "민아" in settings.people() and settings.get("table/pletrix", {})["players"][0]["name"] == "김똠"
    assert [sheet.name for sheet in shelf.own()] == ["주머니"]
    assert library.take_notices() + settings.take_notices() + shelf.take_notices() == []


def read_everything(folders):
    library = Library(folders)
    library.history(), library.deleted(), SheetShelf(folders).own(), Settings(folders).set("speed", "fast")
    return library.take_notices()


def test_an_old_folder_opens_whole(folders):
    migrate(folders)
    assert_whole(folders)


@pytest.mark.parametrize(
    ("name", "encoding"), [*((n, "cp1252") for n in WESTERN), *((n, "cp949") for n in KOREAN)]
)
def test_a_name_stays_as_it_was_shown(tmp_path, disk, name, encoding):
    (folders := Folders(tmp_path)).sheets.mkdir()
    (path := folders.sheets / "mine.json").write_bytes(retyped("주머니", name).encode(encoding))
    migrate(folders)
    assert json.loads(path.read_bytes())["name"] == name


def test_of_damaged_files_only_those_that_would_come_back_are_converted(folders):
    hopeless = {"a-1.boardgame": '{"name": "민아"}', "settings-1.json": '{"민아": 1}', "b-1.json": CLEAN[:90]}
    for name, text in {**hopeless, "c-1.json": retyped("주머니", "상자")}.items():
        (folders.damaged / name).write_bytes(text.encode("cp949"))
    migrate(folders)
    assert {name: (folders.damaged / name).read_bytes().decode("cp949") for name in hopeless} == hopeless
    assert [sheet.name for sheet in SheetShelf(folders).own()] == ["주머니", "상자"]


class Killed(BaseException):
    pass


@pytest.mark.parametrize("failure", [Killed(), OSError(errno.ENOSPC, ""), OSError(errno.EROFS, "")])
def test_it_may_stop_at_any_write(tmp_path, monkeypatch, disk, failure):
    for allowed in itertools.count():
        folders, writes = old_folder(tmp_path / str(allowed)), itertools.count()

        def replace(source, target, allowed=allowed, writes=writes):
            if next(writes) >= allowed:
                raise failure
            os.replace(source, target)  # noqa: PTH105

        with monkeypatch.context() as patch, suppress(Killed):
            patch.setattr(Path, "replace", replace)
            migrate(folders)
        if not is_due(folders):
            break
        shutil.rmtree(folders.locks)  # The system lifts the locks of a copy that was killed.
        migrate(folders)
        assert_whole(folders)
    assert allowed > 2 * len(contents(SAMPLE))


def test_nothing_is_set_aside_while_the_disk_is_full(folders, disk):
    disk.fill()
    migrate(folders)
    assert "Left alone" in str(read_everything(folders)[0])
    assert contents(folders.root) == contents(SAMPLE)
    disk.error = None
    migrate(folders)
    assert_whole(folders)


def test_a_frozen_copy_is_not_waited_for_and_nothing_is_set_aside(folders, monkeypatch):
    monkeypatch.setattr(migrations, "_PATIENCE_SECONDS", 0)
    (lock := Lock(folders.locks / "migrations")).acquire()
    migrate(folders)
    read_everything(folders)
    lock.release()
    assert contents(folders.root) == contents(SAMPLE)


def test_a_file_that_another_copy_has_just_converted_is_read_again(folders, monkeypatch):
    monkeypatch.setattr(reader, "is_due", lambda folders: bool(migrate(folders)))
    assert Settings(folders).get("language", "") == "ko"


def test_copies_that_start_together(folders):
    with ThreadPoolExecutor() as pool:
        list(pool.map(migrate, [folders] * 3))
    assert_whole(folders)


def test_it_is_done_once(folders):
    migrate(folders)
    (late := folders.games / f"{'9' * 32}.boardgame").write_bytes('{"name": "민아"}'.encode("cp949"))
    migrate(folders)
    assert "set aside" in str(read_everything(folders)[0]) and not late.exists()


def test_damaged_settings_are_still_told_of(folders):
    folders.settings.write_text("[1]")
    migrate(folders)
    assert not is_due(folders) and "settings were damaged" in str(Settings(folders).take_notices()[0])


def test_a_folder_keeps_its_version(tmp_path):
    shutil.copy(FORMATS / "2" / "version", tmp_path)
    assert migrations._version(Folders(tmp_path)) == 2
    (tmp_path / "version").write_bytes(b"999")
    migrate(Folders(tmp_path))
    assert (tmp_path / "version").read_bytes() == b"999"


def test_no_step_is_imported_when_none_is_due(folders):
    migrate(folders)
    code = (
        "import sys; from boardgames.storage.folders import Folders;"
        "from boardgames.storage.migrations import migrate;"
        "migrate(Folders.default()); print(*(name for name in sys.modules if 'migration' in name))"
    )
    env = {**os.environ, "BOARDGAMES_HOME": str(folders.root)}
    loaded = subprocess.check_output([sys.executable, "-c", code], env=env, text=True)
    assert loaded.split() == ["boardgames.storage.migrations"]
