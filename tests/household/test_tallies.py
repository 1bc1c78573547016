"""Tallies in the library, and the facts of finished games."""

import json
import shutil
import zlib
from dataclasses import replace

from boardgames.engine.record import Record
from boardgames.engine.session import Session
from boardgames.engine.tally import Tally
from tests.storage.samples import JUN, MINA, date, game, store
from tests.storage.test_formats import FORMATS

EMPTY, ONE_ROUND = Tally(((), ())), Tally((("Y9 Y10",), (30,)))


def kept(tally=EMPTY, rounds=2, **changes):
    return Session(Record("lost-cities", (MINA, JUN), {"rounds": rounds}, tally=tally, **changes))


def test_a_tally_waits_then_joins_the_history_and_can_be_corrected_there(library, start):
    opened = library.open(kept(started=date(0)))
    for tally in (ONE_ROUND, replace(ONE_ROUND, draft=(("B2",), ("",)))):
        opened.session.enter(tally)
        opened.save()
        assert start().load(opened.id).record.tally == tally
    assert [(entry.at_table, entry.totals) for entry in start().unfinished()] == [(True, (-1, 30))]
    opened.session.enter(Tally(((1, 2), (3, 4))))
    opened.save()
    opened.close()
    again = (other := start()).open(other.load(opened.id))
    again.session.enter(Tally(((9, 2), (3, 4))))
    again.save()
    [entry] = library.history()
    assert (entry.id, entry.winners, entry.facts[0]) == (opened.id, (0,), {"best_round": 9})
    assert (library.unfinished(), other.take_notices()) == ([], [])


def test_it_is_deleted_and_restored_like_a_game(library):
    game_id = store(library, kept(ONE_ROUND, 1))
    assert library.delete(game_id) and library.history() == []
    assert library.restore(game_id) and [entry.id for entry in library.history()] == [game_id]


def test_it_outlasts_a_full_disk(library, start, disk):
    disk.fill()
    store(library, kept(ONE_ROUND))
    assert (len(library.unfinished()), start().unfinished()) == (1, [])
    disk.error = None
    assert library.retry() and len(start().unfinished()) == 1


def test_a_file_opened_twice_is_added_once_but_another_night_with_the_same_scores_counts(library):
    for started in (None, None, date(1), date(1), date(2)):
        opened = library.open(
            Session(library.from_outside(replace(kept(ONE_ROUND, 1, started=started).record, id=None)))
        )
        opened.save()
        opened.close()
    assert len(library.history()) == 3


def test_an_older_export_never_overwrites_a_later_entry(library):
    later = kept(replace(ONE_ROUND, draft=(("B2",), ("",))))
    store(library, later)
    library.open(kept(ONE_ROUND, id=later.record.id)).save()
    assert library.load(later.record.id).record.tally == later.record.tally
    assert len(library.unfinished()) == 1


def test_facts_are_worked_out_for_the_last_release_s_games_and_kept_in_the_index(folders, start):
    shutil.copytree(FORMATS / "1", folders.root)
    folders.cache.mkdir()
    (folders.cache / "history.index").write_bytes(b"boardgames-index 2 %08x\n[[1]]" % zlib.crc32(b"[[1]]"))
    [entry] = start().history()
    assert [facts["best_round"] for facts in entry.facts] == [-52, -122]
    assert json.dumps(entry.facts, separators=(",", ":")) in (folders.cache / "history.index").read_text()
    assert start().history() == [entry]


def test_an_unfinished_game_has_no_facts(library):
    assert library.entry(store(library, game(9))).facts == ()
