import json
import unicodedata
from concurrent.futures import ThreadPoolExecutor

import pytest

from boardgames.household.people import People
from boardgames.storage.folders import Folders
from boardgames.storage.settings import Settings


def test_the_environment_chooses_the_folder(data_folder, monkeypatch):
    assert Folders.default().root == data_folder
    monkeypatch.delenv("BOARDGAMES_HOME")
    assert Folders.default().root.name == "Boardgames"


def test_values_come_back_only_with_the_type_that_is_expected(folders):
    settings = Settings(folders)
    for key, value in {"speed": "fast", "count": 1, "Setup": {"Seats": (1, 2)}}.items():
        settings.set(key, value)
    again = Settings(folders)
    again.get("Setup", {})["Seats"].append(3)
    assert (again.get("speed", ""), again.get("speed", 3), again.get("absent", 3)) == ("fast", 3, 3)
    assert (again.get("count", False), again.get("count", 0.5)) == (False, 1.0)
    assert again.get("Setup", None) == {"Seats": [1, 2]}


def test_running_copies_keep_each_others_changes(folders):
    def change(name):
        settings = Settings(folders)
        for number in range(5):
            settings.set(f"{name}{number}", number)

    with ThreadPoolExecutor() as pool:
        list(pool.map(change, "ab"))
    merged = Settings(folders)
    assert [merged.get(f"{name}{number}", -1) for name in "ab" for number in range(5)] == [*range(5)] * 2


def test_a_person_keeps_one_id_however_the_name_is_typed(folders):
    settings = Settings(folders)
    spellings = ["Kim 민아", " kim  민아", unicodedata.normalize("NFD", "KIM 민아"), "Kim 민아"]
    people = People(settings)
    jun = people.player("Jun").id
    assert len({jun, *(people.player(name).id for name in spellings)}) == 2
    assert People(Settings(folders)).names() == ["Kim 민아", "Jun"]
    folders.settings.unlink()
    assert People(Settings(folders)).player("Jun").id == jun


@pytest.mark.parametrize("text", ["", "{", "[]", '{"format":"boardgames-settings","version":1,"values":3}'])
def test_damaged_settings_are_set_aside(folders, text):
    folders.root.mkdir(parents=True)
    folders.settings.write_text(text)
    settings = Settings(folders)
    settings.set("speed", "fast")
    [notice] = settings.take_notices()
    assert "settings were damaged" in str(notice)
    assert [path.read_text() for path in folders.damaged.iterdir()] == [text]
    assert Settings(folders).get("speed", "") == "fast"


def test_newer_settings_are_left_alone(folders):
    folders.root.mkdir(parents=True)
    newer = json.dumps({"format": "boardgames-settings", "version": 2})
    folders.settings.write_text(newer)
    settings = Settings(folders)
    settings.set("speed", "fast")
    [notice] = settings.take_notices()
    assert "newer version" in str(notice)
    assert (settings.get("speed", ""), folders.settings.read_text()) == ("fast", newer)


def test_changes_wait_for_room_on_the_disk(folders, disk):
    settings = Settings(folders)
    settings.set("speed", "slow")
    disk.fill()
    settings.set("speed", "fast")
    assert "disk is full" in str(*settings.take_notices())
    settings.set("volume", 3)
    assert (settings.get("speed", ""), settings.take_notices()) == ("fast", [])
    assert Settings(folders).get("speed", "") == "slow"
    disk.error = None
    assert settings.retry()
    assert (Settings(folders).get("speed", ""), Settings(folders).get("volume", 0)) == ("fast", 3)
