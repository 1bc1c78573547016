import json

import pytest

from boardgames.cli.main import main
from boardgames.engine import BadFile, Result, score_file
from boardgames.engine.record import record_from_json, record_to_json
from boardgames.engine.session import Session, scoring, tally_of
from boardgames.engine.tally import Tally
from boardgames.games.lost_cities.engine.tally import starters
from boardgames.games.pletrix.engine.sheet_file import orbit
from boardgames.games.pletrix.engine.tally import panel_scores
from tests.random_games import random_game
from tests.storage.samples import finished_examples

PARTS = [["Y0 Y3 Y5 Y7 B5 B8 B10", 41, ""], ["G0", -12, "R2 R9 R10"]]
RESULT = Result(True, (34, -51), ((-7, 41, 0), (-40, -12, 1)), (0,))
FULL = [50, 50, 70, 55, 50]


def tally(parts=PARTS, game="lost-cities", seats=2, **more):
    players = [{"name": f"민아 {seat}"} for seat in range(seats)]
    return {
        "format": "boardgames-tally",
        "version": 1,
        "game": game,
        "players": players,
        "parts": parts,
    } | more


def opened(value):
    return Session(record_from_json(value, or_tally=True))


@pytest.fixture
def written(tmp_path):
    def write(value, encoding="utf-8"):
        path = tmp_path / "night.boardgame"
        path.write_text(json.dumps(value, ensure_ascii=False), encoding=encoding)
        return path

    return write


def test_score_prints_a_tally(written, capsys):
    assert main(["score", str(written(tally()))]) == 0
    expected = {"over": True, "totals": [34, -51], "parts": [[-7, 41, 0], [-40, -12, 1]], "winners": [0]}
    assert json.loads(capsys.readouterr().out) == expected


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_it_is_read_as_it_was_meant(written, encoding):
    parts = [[" b10, y7  Ｙ5 b8 y0 Y3 B5", " +41", " "], [["g0"], "－12", "R10;R2 R9"]]
    value = {key.upper(): item for key, item in tally(parts, note="?", draft=7, errors="x").items()}
    assert score_file(written(value | {"FORMAT": " Boardgames-Tally"}, encoding)) == RESULT


def test_it_is_over_once_every_round_is_there(written):
    assert score_file(written(tally([[5.0], ["− 3"]]))) == Result(False, (5, -3), ((5,), (-3,)), ())
    assert score_file(written(tally([[], []]))) == Result(False, (0, 0), ((), ()), ())
    assert score_file(written(tally([[5], [5]], options={"rounds": 1}))).winners == (0, 1)


def test_teams_and_the_long_game_have_their_own_decks(written):
    parts, options = [["Y2 Y0 Y0 P10", 936], ["Y2 Y0", -480]], {"suits": 6}
    assert score_file(written(tally(parts, seats=4, options=options))).parts == ((-64, 936), (-36, -480))


@pytest.mark.parametrize(
    ("value", "named"),
    [
        (tally([[1, "Y5"], [1, "y5"]]), r"round 2: Desert 5 \(Y5\) is played more often"),
        (tally([["Y0 Y0"], ["Y0 Y0"]]), "Y0"),
        (tally([["Y5"], ["Y5"]], seats=4), "Y5"),
        (tally([["Y2 Y2"], [""]], seats=4), "One side can't play Desert 2"),
        (tally([["P5"], [""]]), "P5.*sixth suit"),
        (tally([["Y11"], [""]]), "“Y11” isn't a card"),
        *((tally([[score], [0]]), f"No round can score {score}") for score in (781, 779, -401, -399, 10**30)),
        *((tally([[part], [0]]), "neither a whole number") for part in (1.5, True, None, {}, float("inf"))),
        (tally([[1, 2], [1]]), "2 and 1"),
        (tally([[1] * 4] * 2), "4 rounds, but “rounds” is 3"),
        (tally([[1]] * 4, seats=4), "2, not 4"),
        (tally([1, 2]), "a list in square brackets for each side"),
        (tally(None), "“parts” must be a list"),
        (tally(seats=3), "two or four players"),
        (tally(version=3), "newer version"),
        (tally(format="boardgames-taly"), "must be “boardgames-tally”"),
        (tally([FULL, [49, 0, 0, 0, 0]], "pletrix"), "player 2: Panel A can't score “49”"),
        (tally([FULL, [0, 0, 60, 0, 0]], "pletrix"), "Panel C can't score “60”"),
        (tally([FULL, [0, "Y2", 0, 0, 0]], "pletrix"), "Panel B can't score “Y2”"),
        (tally([FULL, []], "pletrix"), "player 2: Five scores"),
    ],
)
def test_what_no_game_can_give_is_refused_by_name(written, value, named):
    with pytest.raises(BadFile, match=named):
        score_file(written(value))


def test_what_the_panels_of_orbit_can_score():
    assert [sorted(panel_scores(panel)) for panel in orbit().panels] == [
        list(range(-50, 51, 2)),
        list(range(51)),
        [0, 10, 20, 30, 40, 50, 70],
        [0, *range(2, 54), 55],
        [0, 10, 20, 30, 40, 50],
    ]


def test_a_tie_in_pletrix_goes_to_panel_b():
    state = opened(tally([[2, 0, 0, 0, 0], [0, 2, 0, 0, 0]], "pletrix")).state
    assert (state.outcome().winners, state.outcome().tie_break) == ((1,), 1)


def test_review_says_why_it_cannot(written, capsys):
    assert main(["review", str(written(tally()))]) == 1
    assert "This is a tally" in capsys.readouterr().err


def test_a_draft_is_kept_but_does_not_count_and_a_senseless_one_is_dropped():
    session = opened(tally([[1], [2]], draft=[["Y9"], [30]]))
    assert opened(record_to_json(session.record)).record == session.record
    assert (session.record.tally.draft, session.state.result().totals) == ((("Y9",), (30,)), (1, 2))
    for game, draft in (
        ("lost-cities", [["Y9"], ["Y9"]]),
        ("lost-cities", [[]]),
        ("pletrix", [[49] * 5] * 2),
    ):
        assert opened(tally([[], []], game, draft=draft)).record.tally.draft == ()


def test_a_correction_keeps_the_day_and_a_wrong_one_changes_nothing():
    session = opened(tally(updated="2025-03-01"))
    session.enter(Tally(((1, 2, 3), (4, 5, 6))))
    with pytest.raises(BadFile):
        session.enter(Tally(((999, 2, 3), (4, 5, 6))))
    assert (session.record.updated[:10], session.state.result().totals) == ("2025-03-01", (6, 15))


def test_the_tally_of_a_game_agrees_with_its_replay():
    cities = [random_game("lost-cities", seats, {"first": 1}, seats) for seats in (2, 4)]
    for session in [*finished_examples(), *cities, *(random_game("pletrix", n, seed=n) for n in (1, 2, 3))]:
        record, found = session.record, tally_of(session.record)
        scored = scoring(record.game).score_tally(len(record.players), record.options, found)
        assert scored.result() == session.state.result()
        if record.game == "pletrix":
            assert found.errors == tuple(board.errors for board in session.state.boards)
        else:
            dealt = {state.round: state.starter for state in session.states[1:]}
            assert starters(scored.seats, dealt[1], scored.scores)[:-1] == list(dealt.values())


def test_facts():
    parts = (("Y0 Y0 Y0 Y2 Y4 Y6 Y8 Y10 B9 B10", "G0 G10 R0 R5 R7 R9", 90), (5, 6, 7))
    assert scoring("lost-cities").facts(Tally(parts)) == (
        {
            "best_round": 90,
            "expeditions": 4,
            "best_expedition": 60,
            "failed": 2,
            "eight_cards": 1,
            "wagered": 3,
            "wagers_paid": 2,
            "three_wagers_paid": 1,
            "rounds_without_loss": 0,
        },
        {"best_round": 7},
    )
    [alone] = scoring("pletrix").facts(Tally((FULL,), errors=(2,)))
    assert alone == {"A": 50, "B": 50, "C": 70, "D": 55, "E": 50, "errors": 2}
