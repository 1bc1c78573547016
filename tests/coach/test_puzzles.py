from datetime import date, timedelta

import pytest

from boardgames.catalogue import GAMES
from boardgames.coach.puzzles import Progress, Puzzle, shipped, shipped_record
from boardgames.engine.record import Player
from boardgames.engine.review import Grade
from boardgames.engine.session import Session
from boardgames.storage.folders import Folders

TODAY, PUZZLE = date(2026, 3, 1), Puzzle("key", "game", 5)


def progress(*people):
    return Progress(Folders.default().changes, people)


def test_a_missed_puzzle_comes_back_at_longer_gaps_until_it_is_learned():
    gaps = [
        progress("mina").record(PUZZLE, solved, TODAY) for solved in (False, True, False, True, True, True)
    ]
    assert gaps == [1, 3, 1, 3, 7, None]
    assert not progress("mina").is_waiting(PUZZLE)


def test_a_puzzle_that_is_solved_at_first_sight_is_done():
    assert progress("mina").record(PUZZLE, True, TODAY) is None
    assert not progress("mina").is_new(PUZZLE)


def test_progress_belongs_to_a_person_and_to_whoever_they_are_merged_into():
    progress("mina").record(PUZZLE, False, TODAY)
    assert progress("junho").is_new(PUZZLE)
    due = [progress("mina kim", "mina").is_due(PUZZLE, TODAY + timedelta(days)) for days in (0, 1, 30)]
    assert due == [False, True, True]


@pytest.mark.parametrize("game", GAMES)
def test_each_game_has_twenty_starters_that_are_clear_errors(game):
    puzzles = shipped(game)
    assert len({puzzle.key for puzzle in puzzles}) == 20
    for number, puzzle in enumerate(puzzles):
        session = Session(shipped_record(game, puzzle, Player("Mina")))
        state = session.states[puzzle.index]
        assert session.players[state.to_move].name == "Mina"
        if number % 5 == 0:
            verdict = (
                GAMES[game].computer.player().judge(state.view(state.to_move), session.moves[puzzle.index])
            )
            assert verdict.grade in (Grade.MISTAKE, Grade.BLUNDER)
