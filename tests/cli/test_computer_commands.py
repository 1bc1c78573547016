"""`boardgames arena`, `bot` and `review`."""

import io
import json
import sys

import pytest

from boardgames.ai.grading import JUDGEMENT
from boardgames.catalogue import GAMES
from boardgames.cli.main import main
from boardgames.engine.json_file import MAX_BYTES
from boardgames.engine.record import record_bytes
from boardgames.games.lost_cities.ai.protocol import bot_request
from boardgames.games.lost_cities.ai.scale import SCALE
from tests.games.lost_cities.ai.positions import game
from tests.random_games import random_game


def test_the_arena_plays_a_level_against_a_bot(capsys):
    bot = f'cmd:"{sys.executable}" -m boardgames bot --level beginner'
    assert main(["arena", "lost-cities", "beginner", bot, "--games", "4", "--rounds", "1"]) == 0
    out, err = capsys.readouterr()
    assert "Played 4 of 4" in err
    assert out.count("wins: 2, 50.0%") == out.count("mean margin: +0.0 ± 0.0") == 2
    assert "Rounds stopped after 300 turns: 0" in out


def test_alone_the_arena_gives_the_mean_total(capsys):
    assert main(["arena", "pletrix", "beginner", "--games", "1"]) == 0
    out = capsys.readouterr().out
    assert "mean total" in out
    assert "wins" not in out


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("lost-cities expert", "two or four players"),
        ("lost-cities expert master", "“master” isn't"),
        ("lost-cities casual casual casual cmd:bot", "only with two players"),
        ("lost-cities casual cmd:no-such-program", "can't be started"),
        ("lost-cities casual cmd:", "can't be started"),
        ("pletrix casual --suits 6", "only for Lost Cities"),
    ],
)
def test_the_arena_refuses_bad_players_in_one_line(words, cause, capsys):
    assert main(["arena", *words.split()]) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert cause in line


def test_the_bot_answers_every_line_and_carries_on(capsys, monkeypatch):
    session = game(0, moves=9)
    good = json.dumps(bot_request(session)).encode()
    lines = [b"hello", b"[]", b"{}", b"", b"\xff\xfe", b'{"record": 3}', b" " * (MAX_BYTES + 9), good]
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"\n".join(lines))))
    assert main(["bot", "--level", "strong"]) == 0
    replies = list(map(json.loads, capsys.readouterr().out.splitlines()))
    assert [list(reply) for reply in replies] == [["error"]] * 7 + [["move"]]
    assert replies[-1]["move"] in session.state.legal_moves()


def saved(session, folder):
    path = folder / "game.boardgame"
    path.write_bytes(record_bytes(session.record))
    return str(path)


def test_review_lists_each_decision(capsys, tmp_path):
    session = game(0, moves=4)
    assert main(["review", saved(session, tmp_path)]) == 0
    output = json.loads(capsys.readouterr().out)
    moves = output["moves"]
    assert [(entry["move"], entry["seat"]) for entry in moves] == [(2, 0), (3, 1), (4, 0)]
    for entry in moves:
        assert entry["loss"] >= 0
        assert entry["best"] in session.states[entry["move"] - 1].legal_moves()
        assert entry["candidates"][0] == {"move": entry["best"], "loss": 0}
        assert {"move": session.moves[entry["move"] - 1], "loss": entry["loss"]} in entry["candidates"]
        assert (entry["grade"] == "good") == (entry["reason"] == "")
        assert entry["theme"] == entry["best_reason"] == ""
    assert len(output["sides"]) == 2 and "medal" not in output["sides"][0]
    for side in output["sides"]:
        told = side["start"] + side["luck"] - side["loss"] + side["others_loss"] + side["unexplained"]
        assert told == pytest.approx(side["final"])


def test_review_gives_chances_and_explains_each_error(capsys, tmp_path):
    assert main(["review", saved(game(0, moves=12, wildness=1, levels=(None, "casual")), tmp_path)]) == 0
    moves = json.loads(capsys.readouterr().out)["moves"]
    themes = {JUDGEMENT, *SCALE.themes.values()}
    assert any(entry["grade"] != "good" for entry in moves)
    for entry in moves:
        assert all(0 < each["chance"] < 1 for each in entry["candidates"])
        assert (entry["grade"] != "good") == (entry["theme"] in themes) == entry["best_reason"].endswith(".")


def test_a_finished_game_alone_has_a_medal_or_none_and_no_chances(capsys, tmp_path):
    assert main(["review", saved(random_game("pletrix", 1), tmp_path)]) == 0
    output = json.loads(capsys.readouterr().out)
    [side], limits = output["sides"], GAMES["pletrix"].computer.scale().medals
    assert side["quality"] < limits[-1]
    assert side["medal"] == (None, "bronze", "silver")[sum(side["quality"] >= least for least in limits)]
    assert not any("chance" in each for entry in output["moves"] for each in entry["candidates"])


@pytest.mark.parametrize("moves", [0, 1])
def test_a_game_without_moves_gets_a_plain_message(moves, capsys, tmp_path):
    assert main(["review", saved(game(0, moves=moves), tmp_path)]) == 1
    assert "nothing to review" in capsys.readouterr().err
