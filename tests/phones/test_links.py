import json
import shutil
import time

from boardgames.engine.record import Player
from boardgames.phones.links import Links, link_owners
from boardgames.storage.folders import Folders

TABLE = (Player("Mina"), Player("Player 2"), Player("Player 3"))


def invited(links):
    for owner, player in zip(owners := link_owners(TABLE), TABLE, strict=True):
        links.invite(owner, player.name)
    return [links.secrets[owner] for owner in owners]


def test_a_guests_link_ends_with_the_evening_and_a_persons_lasts(monkeypatch):
    links = Links(Folders.default())
    first = invited(links)
    assert invited(links) == first and len(set(first)) == 3
    restarted = invited(Links(Folders.default()))
    tomorrow = time.time() + 86_400
    monkeypatch.setattr(time, "time", lambda: tomorrow)
    for later in (restarted, invited(links)):
        assert later[0] == first[0] and not set(later[1:]) & set(first)
    assert first[1] not in Folders.default().phones.read_text()


def test_an_older_folder_revives_no_ended_link(data_folder, tmp_path):
    links, [mina, *_] = Links(Folders.default()), link_owners(TABLE)
    invited(links)
    shutil.copytree(data_folder, tmp_path / "older")
    for _ in range(2):
        links.renew(mina)
    shutil.copytree(tmp_path / "older", data_folder, dirs_exist_ok=True)
    assert Links(Folders.default()).secrets == {mina: links.secrets[mina]}


def test_a_newer_versions_file_is_left_alone(data_folder):
    data_folder.mkdir()
    (path := Folders.default().phones).write_text(
        text := json.dumps({"format": "boardgames-phones", "version": 2})
    )
    links = Links(Folders.default())
    links.remember("127.0.0.1", 1234)
    assert invited(links) == invited(links)
    assert path.read_text() == text and "newer version" in str(links.unsaved)
