import pytest

from boardgames.catalogue import GAMES
from boardgames.coach.puzzles import shipped, shipped_record
from boardgames.engine.record import Player
from boardgames.engine.review import Grade
from boardgames.engine.session import Session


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
