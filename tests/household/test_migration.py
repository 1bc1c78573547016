"""tests/formats/33f6168 and e28882d are data folders that those releases' own code wrote.

33f6168.json is what that release made of its folder. code-pages is one in CP949 and CP1252.
"""

import errno
import itertools
import json
import os
import shutil
import subprocess
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest

from boardgames.engine.record import Player
from boardgames.engine.session import Session
from boardgames.games.pletrix.storage.sheet_drafts import SheetDrafts
from boardgames.games.pletrix.storage.sheet_shelf import SheetShelf
from boardgames.household.learning import Learning
from boardgames.household.migration import open_library
from boardgames.household.overview import overview
from boardgames.household.transfer.restore import restore
from boardgames.phones.links import Links
from boardgames.storage.folders import Folders
from boardgames.storage.settings import Settings
from tests.engine.typed import retyped
from tests.storage.samples import store
from tests.storage.test_formats import FORMATS

LAST, FIRST, CODE_PAGES = (FORMATS / name for name in ("33f6168", "e28882d", "code-pages"))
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


def copied(sample, root):
    shutil.copytree(sample, root, dirs_exist_ok=True)
    for path in root.rglob("*"):
        os.utime(path, (LONG_AGO, LONG_AGO))
    return root


def opened(root):
    return open_library(Folders(root))


def assert_as_the_last_release_showed_it(library):
    people, folders = library.people, library.folders
    lines = zip(overview(library), people.everyone(library.read_all()), strict=True)
    shown = [{**line, "colour": people.colour_key(person.id)} for line, person in lines]
    before = json.loads(LAST.with_suffix(".json").read_bytes())
    for line in (*shown, *before):  # The same games are rated, by another formula.
        line.pop("head_starts", None)
        # That release rated only games against the computer.
        line["ratings"] = [game for game in line["ratings"] if line["name"] != "Player 2"]
    assert shown == before
    assert (len(library.unfinished()), len(library.history()), len(library.deleted())) == (1, 10, 1)
    assert [each.name for each in people.merged_with(people.called("준호").id)] == ["Junho"]
    notes = json.loads((LAST / "settings.json").read_bytes())["values"]
    missed, solved = (key.split("/")[2] for key in notes if key.startswith("puzzle/"))
    learning = Learning(library, people.called("Mina"))
    assert (learning.tried(), learning.waiting()) == ({missed, solved}, [(missed, date(2026, 11, 21), None)])
    assert [sheet.name for sheet in SheetShelf(folders).own()] == ["우리 집"]
    assert [draft.sheet.name for draft in SheetDrafts(folders).newest_first()] == ["Half done"]
    assert library.take_notices() == []


@pytest.mark.parametrize("way", ["in place", "restored", "zipped", "from the backup before the migration"])
def test_the_last_releases_folder_loses_nothing(tmp_path, way):
    old = copied(LAST, tmp_path / "내 게임")
    if way == "in place":
        library = opened(old)
        assert Settings(library.folders).names() == ["language", "recent_people"]
        assert list(Links(library.folders).names.values()) == ["Mina"]
    else:
        if way == "zipped":
            old = Path(shutil.make_archive(tmp_path / "old", "zip", tmp_path, old.name))
        elif way != "restored":
            [old] = opened(old).folders.backups.iterdir()
        before = contents(tmp_path)
        restore(library := opened(tmp_path / "new"), old)
        assert before.items() <= contents(tmp_path).items() and not library.folders.phones.exists()
    assert_as_the_last_release_showed_it(library)


def test_names_that_the_last_release_kept_for_good_are_free(tmp_path):
    people = opened(copied(LAST, tmp_path)).people
    assert [people.called(name).name for name in ("Ben", "Mian", "Player 1")] == ["Ben", "Mian", "Player 1"]
    assert people.id_of(people.player("Player 2")) is None


def test_a_new_try_is_not_measured_against_a_game_of_experts_that_was_left(tmp_path):
    library = opened(copied(LAST, tmp_path / "here"))
    old = next(entry for entry in library.history() if entry.category == "daily")
    record = library.record(old.id)
    store(library, Session(replace(record, id=None, players=(Player("Ann"), *record.players[1:]))))
    shutil.copytree(LAST / "daily", tmp_path / "here" / "daily", dirs_exist_ok=True)
    restore(other := opened(tmp_path / "there"), tmp_path / "here")
    for each in (opened(tmp_path / "here"), other):
        medals = {line["name"]: line["medals"] for line in overview(each)}
        assert (medals["Ann"], medals["Mina"]) == ({}, {"lost-cities": {"2026-11-20": "gold"}})


def test_a_medal_stays_without_experts_game(tmp_path):
    opened(copied(LAST, tmp_path))
    assert not any((tmp_path / "daily").iterdir())
    assert_as_the_last_release_showed_it(opened(tmp_path))


@pytest.mark.parametrize("in_place", [True, False])
def test_the_first_releases_folder_loses_nothing(tmp_path, in_place):
    library = opened(copied(FIRST, tmp_path) if in_place else tmp_path)
    if not in_place:
        restore(library, FIRST)
    assert [(line["name"], line["games"]) for line in overview(library)] == [("Mina", 2), ("준호", 2)]
    assert sorted((entry.at_table, entry.moves) for entry in library.unfinished()) == [(False, 12), (True, 1)]
    assert (len(library.deleted()), SheetShelf(library.folders).own()[0].name) == (1, "Attic")


def test_an_old_folder_copied_over_a_migrated_one_is_added_and_undoes_nothing(tmp_path):
    library = opened(copied(LAST, tmp_path))
    library.people.rename(library.people.called("Mina").id, "민아")
    library.restore(library.deleted()[0].id)
    library.delete(library.unfinished()[0].id)
    before = overview(library), library.unfinished(), library.deleted()
    library = opened(copied(LAST, tmp_path))
    assert (overview(library), library.unfinished(), library.deleted()) == before
    assert len(opened(copied(FIRST, tmp_path)).history()) == 11 + 3


class Killed(BaseException):
    pass


@pytest.mark.parametrize("failure", [Killed(), OSError(errno.ENOSPC, "")])
def test_it_may_stop_at_any_write(tmp_path, monkeypatch, disk, failure):
    for allowed in itertools.count(step=1 if isinstance(failure, Killed) else 5):
        root, writes = copied(LAST, tmp_path / str(allowed)), itertools.count()

        def replace(source, target, allowed=allowed, writes=writes):
            if next(writes) >= allowed:
                raise failure
            os.replace(source, target)  # noqa: PTH105

        with monkeypatch.context() as patch, suppress(Killed):
            patch.setattr(Path, "replace", replace)
            opened(root)
        shutil.rmtree(root / "locks", ignore_errors=True)  # The system lifts those of a copy that was killed.
        assert_as_the_last_release_showed_it(opened(root))
        if next(writes) <= allowed:
            break
    assert allowed > 30


def test_on_a_full_disk_everything_shows_and_the_old_settings_stay(tmp_path, disk):
    copied(LAST, tmp_path)
    disk.fill()
    assert [line["games"] for line in overview(opened(tmp_path))] == [5, 1, 1, 4, 1]
    assert (tmp_path / "settings.json").read_bytes() == (LAST / "settings.json").read_bytes()
    disk.error = None
    assert_as_the_last_release_showed_it(opened(tmp_path))


def test_a_file_that_can_never_be_read_holds_back_nothing_and_is_backed_up_once(tmp_path):
    copied(LAST, tmp_path)
    (tmp_path / "history" / f"{'e' * 32}.boardgame").mkdir()
    newer = tmp_path / "games" / f"{'f' * 32}.boardgame"
    newer.write_text('{"format": "boardgames-record", "version": 99}')
    for _ in range(2):
        library = opened(tmp_path)
        library.read_all()
        assert ["Left alone" in str(notice) for notice in library.take_notices()] == [True, True]
        assert_as_the_last_release_showed_it(library)
    [backup] = library.folders.backups.iterdir()
    with zipfile.ZipFile(backup) as archive:
        assert archive.read(f"games/{newer.name}") == newer.read_bytes()


def test_copies_that_start_together(tmp_path):
    with ThreadPoolExecutor() as pool:
        list(pool.map(opened, [copied(LAST, tmp_path)] * 3))
    assert_as_the_last_release_showed_it(opened(tmp_path))


@pytest.mark.parametrize("is_new", [True, False])
def test_nothing_is_loaded_or_written_when_nothing_is_old(tmp_path, is_new):
    if not is_new:
        opened(copied(LAST, tmp_path))
    before = contents(tmp_path)
    code = (
        "import sys; from boardgames.household.migration import *;"
        "open_library(Folders.default()); print('boardgames.household.conversion' in sys.modules)"
    )
    env = {**os.environ, "BOARDGAMES_HOME": str(tmp_path)}
    assert subprocess.check_output([sys.executable, "-c", code], env=env, text=True).strip() == "False"
    assert contents(tmp_path) == before


def test_files_in_code_pages_open_whole_and_their_originals_are_kept(tmp_path):
    library = opened(copied(CODE_PAGES, tmp_path))
    folders = library.folders
    lists = library.unfinished(), library.history(), library.deleted()
    names = [sorted(entry.players[0].name for entry in each) for each in lists]
    assert names == [["김똠", "민아", "준호"], ["José"], ["Müller"]]
    assert (lists[1][0].totals, lists[1][0].updated) == ((34, -12), "2023-11-14T22:13:20+00:00")
    settings, shelf = Settings(folders), SheetShelf(folders)
    assert (settings.get("language", ""), settings.get("table_dice", None)) == ("ko", None)
    assert settings.get("table/pletrix", {})["players"][0]["name"] == "김똠"
    assert [sheet.name for sheet in shelf.own()] == ["주머니"]
    assert library.take_notices() + settings.take_notices() + shelf.take_notices() == []
    assert sorted(contents(folders.originals).values()) == sorted(contents(CODE_PAGES).values())


@pytest.mark.parametrize(
    ("name", "encoding"), [*((n, "cp1252") for n in WESTERN), *((n, "cp949") for n in KOREAN)]
)
def test_a_name_stays_as_it_was_shown(tmp_path, disk, name, encoding):
    (tmp_path / "sheets").mkdir()
    (path := tmp_path / "sheets" / "mine.json").write_bytes(retyped("주머니", name).encode(encoding))
    assert SheetShelf(Folders(tmp_path)).own()[0].name == json.loads(path.read_bytes())["name"] == name


def test_damaged_settings_are_still_told_of(tmp_path):
    (tmp_path / "settings.json").write_text("[1]")
    assert "settings were damaged" in str(Settings(Folders(tmp_path)).take_notices()[0])
