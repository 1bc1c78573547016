"""tests/formats/N is a data folder as version N of the formats wrote it. These files must never change."""

import json
import shutil
import zipfile
from pathlib import Path

import pytest

from boardgames.engine import record, review_file, tally
from boardgames.engine.record import Player
from boardgames.games.pletrix.engine import sheet_file
from boardgames.games.pletrix.storage import old_drafts
from boardgames.household.identities import id_of_name
from boardgames.household.transfer import backup
from boardgames.phones import links
from boardgames.storage import changes, early_moves, settings
from boardgames.storage.index import _from_row, _to_row
from boardgames.storage.settings import Settings

FORMATS = Path(__file__).parent.parent / "formats"


def start_of(path):
    if path.suffix != ".zip":
        return path.read_bytes()[:80]
    with zipfile.ZipFile(path) as archive:
        return archive.read(backup.MANIFEST)


@pytest.mark.parametrize(
    "module",
    [record, tally, sheet_file, review_file, settings, old_drafts, links, early_moves, changes, backup],
)
def test_every_version_of_every_format_has_a_sample(module):
    for version in range(1, module.VERSION + 1):
        samples = [path for path in (FORMATS / str(version)).rglob("*") if path.is_file()]
        assert any(f'"{module.FORMAT}"'.encode() in start_of(path) for path in samples)


def test_version_1(folders, library):
    shutil.copytree(FORMATS / "1", folders.root)
    stored = Settings(folders)
    assert (stored.get("language", ""), stored.get("people", [])) == ("ko", ["민아"])
    players = (Player("민아", id=id_of_name("민아")), Player("Computer", "expert"))

    cities = library.load("1" * 32).record
    assert (cities.players, cities.code, cities.assisted, len(cities.moves)) == (
        players,
        "1K7M-Q2XD",
        True,
        9,
    )
    assert cities.pending and cities.prepared == {"1.0": cities.moves[0]}
    pletrix = library.load("3" * 32)
    assert (pletrix.record.kind, len(pletrix.moves)) == ("practice", 20)
    assert pletrix.state.sheet == sheet_file.read_sheet(folders.root / "sheets" / "orbit.json")
    [finished] = library.history()
    assert (finished.totals, finished.losses) == ((-52, -122), (1.5, 0.25))
    assert finished.updated == "2025-01-02T12:00:00+00:00"
    assert (len(library.unfinished()), library.take_notices(), stored.take_notices()) == (2, [], [])


def test_tallies_of_version_1(folders, library):
    shutil.copytree(FORMATS / "1" / "tallies", folders.games)
    [finished], [night] = library.history(), library.unfinished()
    assert (finished.at_table, finished.totals) == (True, (34, -51))
    kept = library.load(night.id).record.tally
    assert (kept.draft[0][:3], len(kept.dice), kept.errors) == ((30, 44, None), 9, (0, 1))


def test_head_starts_of_version_2(folders, library):
    shutil.copytree(FORMATS / "2" / "games", folders.games)
    entries = sorted(library.history(), key=lambda entry: entry.game)
    assert [(e.head_start, e.totals, e.earned, e.winners) for e in entries] == [
        ((0, 80), (-52, -42), (-52, -122), (1,)),
        ((0, 0, 36), (275, 255, 281), (275, 255, 245), (2,)),
    ]
    assert library.take_notices() == []
    assert [_from_row(*json.loads(json.dumps(_to_row((0, 0), e))))[1] for e in entries] == entries


def test_a_past_result_of_version_2(folders, library):
    shutil.copytree(FORMATS / "2" / "results", folders.history)
    [result] = library.history()
    assert (result.totals, result.winners, result.updated[:10]) == ((59, -12), (0,), "2019-03-02")
    assert (result.at_table, result.dated, result.only_totals, result.facts) == (True, True, True, ())
    assert _from_row(*json.loads(json.dumps(_to_row((0, 0), result))))[1] == result


def test_phones_of_version_1(folders, library):
    shutil.copytree(FORMATS / "1", folders.root)
    kept = links.Links(folders)
    assert (kept.address, kept.port, kept.names) == ("192.168.0.12", 28417, {"0123456789abcdef": "민아"})
    assert list(kept.secrets.values()) == ["5" * 32]
    game = library.load("3" * 32).record
    assert early_moves.EarlyMoveFiles(folders).read(game, 20) == {2: ["draw A a1", "done"]}
