"""What the commands make of saved games and sheets that somebody has typed."""

import json
from pathlib import Path

import pytest

from boardgames.cli.main import main
from boardgames.engine.record import record_from_json, record_to_json
from boardgames.engine.session import Session
from boardgames.games.pletrix.engine.cells import picture
from boardgames.household.library import Library
from boardgames.storage.folders import Folders
from tests.engine.typed import CLEAN, INPUTS, retyped

EXAMPLES = Path(__file__).parent.parent / "examples"
SPACED = json.loads((INPUTS / "spaces-as-gaps.json").read_text(encoding="utf-8"))
OPENING = ["roll 61 11 11 11 11", "take A"]
DRAWN_AS_T, DRAWN_AS_L = [*OPENING, "draw A a2 b2 c2 b3"], [*OPENING, "draw A a2 b2 c2 c3"]


def game(sheet=SPACED, moves=(), **more):
    top = {"format": "boardgames-record", "version": 1, "game": "pletrix", "players": [{"name": "Mina"}]}
    return {**top, "options": {"sheet": sheet}, "moves": list(moves), **more}


@pytest.fixture
def score(tmp_path, capsys):
    def run(contents):
        (tmp_path / "game").write_text(
            contents if isinstance(contents, str) else json.dumps(contents), "utf-8"
        )
        status = main(["score", str(tmp_path / "game")])
        return status, capsys.readouterr().err

    return run


@pytest.mark.parametrize("more", [{}, {"id": "a" * 32}])
@pytest.mark.parametrize(("moves", "bottom"), [(OPENING, ".#."), (DRAWN_AS_T, ".#."), (DRAWN_AS_L, "#..")])
def test_a_game_goes_on_with_the_reading_of_spaces_that_its_moves_show(moves, bottom, more):
    session = Session(record_from_json(game(moves=moves, **more)))
    session.rewind(0)
    again = Session(record_from_json(record_to_json(session.record)))
    assert picture(session.state.sheet.die[5]) == picture(again.state.sheet.die[5]) == ["###", bottom]


def test_a_stored_game_keeps_its_score_where_both_readings_allow_its_moves():
    sheet = json.loads(CLEAN)
    sheet["panels"]["E"] |= {"cells": ["##### ", " #####"], "start": ["a1"]}
    sheet["panels"]["E"]["sections"] = [{"columns": "a", "points": 5}, {"columns": "bcdef", "points": 9}]
    moves = ["roll 11 11 11 11 11", "take E", "draw E a1"]
    typed, stored = game(sheet, moves), game(sheet, moves, id="a" * 32)
    assert [Session(record_from_json(each)).state.result().parts[0][4] for each in (typed, stored)] == [5, 0]


def test_the_history_keeps_the_score_of_a_copied_in_game_with_spaces_in_its_sheet(tmp_path):
    (folders := Folders(tmp_path)).games.mkdir()
    (folders.games / "old.boardgame").write_text(json.dumps(game(moves=DRAWN_AS_L)), "utf-8")
    [entry] = Library(folders).unfinished()
    state = Library(folders).load(entry.id).state
    assert (entry.totals, picture(state.sheet.die[5])) == (state.result().totals, ["###", "#.."])


def test_a_move_that_neither_reading_allows_is_named(score):
    status, said = score(game(moves=[*OPENING, "draw A a2 b2 c2 d2"]))
    assert status == 1 and "move 3" in said


def test_the_warnings_of_a_games_sheet_are_printed(score):
    assert score(game(json.loads(CLEAN))) == (0, "")
    status, said = score(game(json.loads(retyped('"bonus"', '"bonuses"'))))
    assert status == 0 and "Warning: Panel A: The key “bonuses”" in said


@pytest.mark.parametrize(
    ("old", "new", "status", "words"),
    [
        ('"options"', '"option"', 0, "“option” is ignored. Did you mean “options”?"),
        ('"sheet"', '"sheets"', 0, "“sheets” is ignored. Did you mean “sheet”?"),
        ('"Mina"', '"Mina", "levle": "expert"', 0, "Did you mean “level”?"),
        ('"moves"', '"sheet": {}, "moves"', 0, "It belongs directly in “options”."),
        ('"moves"', '"level": "expert", "moves"', 0, "It belongs in an entry of “players”."),
        ('"moves"', '"move"', 1, "Did you mean “moves”?"),
        ('"name"', '"nmae"', 1, "Did you mean “name”?"),
    ],
)
def test_a_misspelt_or_misplaced_key_of_a_game_is_named(score, old, new, status, words):
    found, said = score(retyped(old, new, text=json.dumps(game(json.loads(CLEAN)))))
    assert found == status and words in said and said.count("\n") == 1


def test_sound_games_and_other_programs_keys_cause_no_warning(score):
    for name in ("lost-cities-03", "pletrix-05"):
        saved = json.loads((EXAMPLES / f"{name}.boardgame").read_text(encoding="utf-8"))
        assert score({**saved, "expect": 1, "notes": "", "venue": "kitchen"}) == (0, "")


def test_the_arena_plays_on_a_shipped_sheet_or_a_file(capsys):
    def played(*words):
        status = main(["arena", *words, "--games", "1"])
        return status, "".join(capsys.readouterr())

    status, said = played("pletrix", "beginner", "--sheet", "Little Rocket")
    assert status == 0 and float(said.split("mean total: ")[1].split()[0]) < 150
    status, said = played("pletrix", "beginner", "--sheet", str(INPUTS / "unplayable-panel.json"))
    assert status == 0 and "Warning: Panel C" in said
    assert played("lost-cities", "beginner", "beginner", "--sheet", "orbit") == (
        1,
        "boardgames: --sheet is only for Pletrix.\n",
    )
