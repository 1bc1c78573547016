"""The simulator has its own copy of the rules and the values. These tests hold it to the app's."""

import shutil

import numpy as np
import pytest

from boardgames.engine.codes import code_from_seed
from boardgames.games.pletrix.ai import rule_based
from boardgames.games.pletrix.ai.network import shipped_weights
from boardgames.games.pletrix.ai.planner import Effort, Planner, SheetCache
from boardgames.games.pletrix.engine.rules import new_game
from boardgames.games.pletrix.engine.shipped import shipped_named
from boardgames.games.pletrix.training.simulator import MOST_ROUNDS, Simulator, usual_care
from tests.games.pletrix.ai.games import board, position

pytestmark = pytest.mark.skipif(not shutil.which("gcc"), reason="It needs GCC.")


@pytest.mark.parametrize(("name", "seats"), [("Moon Base", 1), ("First Contact", 2), ("Black Hole", 3)])
def test_it_forecasts_as_the_app_does(name, seats):
    game = new_game(shipped_named(name).sheet, seats)
    while game.round < 6:
        game = game.apply(game.chance_move(code_from_seed(1)) if game.chance_key else rule_based.choose(game))
    planner = Planner(SheetCache(game, shipped_weights(), Effort(1, 1, 1)), game)
    rows, totals = Simulator(shipped_weights()).forecast(game)
    panels, rest = planner.forecaster.inputs([planner.table.boards], game.round, range(seats))
    assert np.abs(rows - np.hstack([panels.reshape(seats, -1), rest])).max() < 1e-3
    first, *_ = planner.forecaster.forecast(planner.table.boards, game.round).opinions
    assert totals == pytest.approx(first, abs=0.01)


def test_its_games_repeat_and_go_as_forecast():
    simulator, game = Simulator(shipped_weights()), new_game(shipped_named("Black Hole").sheet, 1)
    totals = simulator.results(game, range(40))[:, 0, 0]
    assert simulator.results(game, range(5))[:, 0, 0].tolist() == totals[:5].tolist()
    assert totals.mean() == pytest.approx(simulator.forecast(game)[1][0], abs=20)


def test_a_seat_that_is_far_ahead_wins():
    game = position("11 11 11 11 11", board(A="", C="", B="e3 e4"), board(), faces=())
    assert Simulator(shipped_weights()).results(game, range(5))[:, :, 1].tolist() == [[1, 0]] * 5


def test_a_kept_position_goes_on_as_the_whole_game_does():
    simulator, game = Simulator(shipped_weights()), new_game(shipped_named("Black Hole").sheet, 2)
    simulator.start(game)
    whole, results = simulator.recorded(7, usual_care(MOST_ROUNDS))
    first, unfinished = simulator.recorded(7, usual_care(3))
    simulator.keep_position()
    rest, same_results = simulator.recorded(7, usual_care(MOST_ROUNDS))
    assert unfinished is None and np.array_equal(results, same_results)
    assert np.array_equal(whole, np.concatenate([first, rest]))
