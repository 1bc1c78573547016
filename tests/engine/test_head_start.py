import json
from dataclasses import replace

import pytest

from boardgames.cli.main import main
from boardgames.engine import BadFile, Result
from boardgames.engine.head_start import with_head_start
from boardgames.engine.record import checked_record, record_from_json, record_to_json
from boardgames.engine.session import Session, replay, tally_of
from boardgames.storage.admission import admitted
from boardgames.storage.entry import entry_of, fingerprint, stored_json
from tests.engine.test_tally import FULL, PARTS, opened, tally
from tests.random_games import new_session, random_game


def given(record, points):
    return replace(record, options=with_head_start(record.options, points))


def typed(points, game="lost-cities", seats=2, **more):
    return record_to_json(new_session(game, seats).record) | {"options": {"head_start": points}} | more


@pytest.mark.parametrize("game, seats", [("lost-cities", 2), ("lost-cities", 4), ("pletrix", 3)])
def test_it_decides_the_winner_and_changes_no_move_or_deal(game, seats):
    plain = random_game(game, seats)
    result = plain.state.result()
    last = result.totals.index(min(result.totals))
    points = tuple(999 * (side == last) for side in range(len(result.totals)))
    record = given(plain.record, points)
    states = replay(record)
    for before, state in zip(plain.states, states, strict=True):
        assert (state.to_move, state.chance_key) == (before.to_move, before.chance_key)
        assert not state.chance_key or state.chance_move(record.code) == before.chance_move(record.code)
    for index in (0, 1, len(states) // 2, -1):
        now = states[index].view(0).result()
        assert (now.parts, now.head_start) == (plain.states[index].result().parts, points)
    assert states[0].result().totals[last] == 999 + plain.states[0].result().totals[last]
    assert states[-1].result().winners == states[-1].outcome().winners == (last,) != result.winners
    assert replay(replace(record, moves=(), tally=tally_of(record)))[-1].result() == states[-1].result()


def test_it_can_make_a_tie_which_is_settled_as_any_other():
    cities = opened(tally(options={"head_start": [0, 85]})).state.result()
    assert cities == Result(True, (34, 34), ((-7, 41, 0), (-40, -12, 1)), (0, 1))
    sheets = opened(tally([[30, *FULL[1:]], [50, 40, *FULL[2:]]], "pletrix", options={"head_start": [10, 0]}))
    assert (sheets.state.result().totals, sheets.state.winners, sheets.state.tie_break) == (
        (265, 265),
        (0,),
        1,
    )


@pytest.mark.parametrize("value", [typed([]), tally(PARTS)])
def test_only_a_file_that_has_one_is_of_version_2(value):
    def read(points):
        return record_from_json(value | {"options": {"Head_Start ": points}}, or_tally=True)

    assert [record_to_json(read(points))["version"] for points in ([36, 0], [0, 0], None)] == [2, 1, 1]
    assert read([0, 0]) == read(None) and read(["36", 0.0]) == read([36, 0])
    assert len({fingerprint(read(points)) for points in ([36, 0], ["36", 0.0], [0, 36], None)}) == 3


@pytest.mark.parametrize(
    "value, message",
    [
        *((typed([bad, 0]), "a whole number from 0 to 999") for bad in (-1, 1000, 1.5, True, None, "x", [1])),
        *((typed(bad), "must be a list") for bad in (36, "36, 0", {"P0": 36})),
        (typed([36]), "one number for each side: 2, not 1"),
        (typed([36, 0, 36, 0], seats=4), "one number for each side: 2, not 4"),
        (typed([36, 0], "pletrix", 3), "one number for each side: 3, not 2"),
        (typed([1] * 100_000), "more numbers than any game"),
        (typed([36], "pletrix", 1), "A solo game can't"),
        (tally([FULL], "pletrix", 1, options={"head_start": [5]}), "A solo game can't"),
        (typed([36, 0], kind="daily 2026-12-25"), "A daily challenge can't"),
    ],
)
def test_a_bad_one_is_refused_by_name(value, message):
    with pytest.raises(BadFile, match=message):
        opened(value)


@pytest.mark.parametrize(
    "change",
    [
        {"head_start": [36, 0]},
        *({"options": {key: [36, 0]}} for key in ("head start", "headstart", "handicap")),
    ],
)
def test_a_misspelt_or_misplaced_one_is_pointed_out(change):
    warnings = []
    checked_record(typed(None) | change, warnings.append)
    [warning] = map(str, warnings)
    assert "“head_start”" in warning


def test_one_typed_into_a_file_of_version_1_is_stored_as_version_2():
    file = admitted(json.dumps(typed([36, 0])).encode(), 0)
    assert json.loads(file.data)["version"] == 2
    assert admitted(file.data, 0).data == file.data


def test_the_summary_of_a_release_that_ignored_it_is_not_believed(monkeypatch):
    session = Session(given(opened(tally()).record, [0, 100]))
    with monkeypatch.context() as earlier:
        earlier.setattr("boardgames.engine.head_start.given", lambda options: ())
        summary = stored_json(session.record, replay(session.record)[-1])["summary"]
    assert (summary["totals"], entry_of(session.record, summary).totals) == ((34, -51), (34, 49))


def test_score_prints_it(tmp_path, capsys):
    (path := tmp_path / "night.boardgame").write_text(json.dumps(tally(options={"head_start": [0, 90]})))
    assert main(["score", str(path)]) == 0
    printed = json.loads(capsys.readouterr().out)
    assert (printed["totals"], printed["head_start"], printed["winners"]) == ([34, 39], [0, 90], [1])
