"""The search keeps its own light copy of the rules. These tests hold it to the engine's."""

import random
from functools import reduce
from itertools import product
from operator import or_

import pytest

from boardgames.engine.codes import code_from_seed
from boardgames.games.pletrix.ai.bit_rows import first_region, rows_of
from boardgames.games.pletrix.ai.compact_board import compact, hand_of
from boardgames.games.pletrix.ai.dice_fit import DiceFit, sorted_faces
from boardgames.games.pletrix.ai.features import PanelReader, Prices
from boardgames.games.pletrix.ai.goals import most_points
from boardgames.games.pletrix.ai.horizon import groups_until_end
from boardgames.games.pletrix.ai.network import shipped_weights
from boardgames.games.pletrix.ai.planner import Effort, Planner, SheetCache
from boardgames.games.pletrix.engine.cells import MAX_SIDE, mask_of, reach, size_of
from boardgames.games.pletrix.engine.placement import positions
from boardgames.games.pletrix.engine.rules import Game, start
from boardgames.games.pletrix.engine.scoring import panel_score
from boardgames.games.pletrix.engine.sheet_file import orbit
from tests.games.pletrix.ai.games import board, played, position
from tests.games.pletrix.ai.odd_sheets import ODD_SHEETS

PRICES = Prices(group=3, error=5, single=2, saved=1, forced=0.1)


def random_positions(options, seed, count=250):
    rng, game = random.Random(seed), start(2, options)
    for _ in range(count):
        if game.over:
            return
        if game.chance_key:
            game = game.apply(game.chance_move(code_from_seed(seed)))
        else:
            yield game
            game = game.play(rng.choice(list(game.moves())))


@pytest.mark.parametrize("source", ["random", "tidy"])
def test_every_plan_is_legal_and_ends_as_foreseen(source):
    games = random_positions({}, 3) if source == "random" else played("casual", "casual").states
    cache, verbs = SheetCache(start(2, {}), shipped_weights(), Effort(2, 1, 1)), set()
    for game in (game for game in games if game.held and not game.over):
        for plan in Planner(cache, game).plans(game)[:4]:
            after = reduce(Game.play, plan.moves, game)
            assert compact(after.boards[game.to_move]) == plan.hand.board
            assert after.over or not plan.ends_game
            if after.held and not after.over:
                assert hand_of(after)[0] == plan.hand
            verbs.update(move.verb for move in plan.moves)
    assert verbs >= {"draw", "fill", "spend", "double", "copy", "done"}


@pytest.mark.parametrize("name", ["orbit", *ODD_SHEETS])
def test_features_give_the_engines_score(name):
    games = list(random_positions({"sheet": ODD_SHEETS[name]()} if name in ODD_SHEETS else {}, 1, 80))
    for panel in games[0].sheet.panels:
        reader = PanelReader(panel, PRICES)
        fillings = [panel.cells, *(game.board.filled[panel.index] for game in games)]
        scores = reader.describe(rows_of(fillings, reader.height))[1].score
        assert scores.tolist() == pytest.approx([panel_score(panel, f) for f in fillings], rel=1e-4, abs=0.5)


@pytest.mark.parametrize("name", ["orbit", "own dice", "tiny"])
def test_the_dice_fit_where_the_engine_finds_room(name):
    games = list(random_positions({"sheet": ODD_SHEETS[name]()} if name in ODD_SHEETS else {}, 2, 120))[::15]
    for panel in games[0].sheet.panels:
        height, faces = size_of(panel.cells)[1], sorted_faces(panel)
        areas = [panel.cells & ~game.board.filled[panel.index] for game in games]
        (fit,) = DiceFit(panel).fits(rows_of(areas, height), falling=False)
        for face, pair in enumerate(zip(faces[::2], faces[1::2], strict=True)):
            masks = [[m for f in pair for m in positions(panel.cells, f) if not m & ~area] for area in areas]
            assert fit.places[face].tolist() == [len(some) / 2 for some in masks]
            assert (fit.covered[face] == rows_of([reduce(or_, some, 0) for some in masks], height)).all()


def test_a_region_is_what_the_engine_reaches():
    rng, box = random.Random(0), mask_of(product(range(MAX_SIDE), repeat=2))
    areas = [0, box, *(box & rng.getrandbits(224) for _ in range(40))]
    areas += [box & (rng.getrandbits(224) | rng.getrandbits(224)) for _ in range(40)]
    regions = [reach(area & -area, area) for area in areas]
    assert (first_region(rows_of(areas, MAX_SIDE)) == rows_of(regions, MAX_SIDE)).all()


def test_the_work_of_a_decision_is_the_same_with_a_warm_cache():
    game = position("56 64 55 66 45", board())
    cache = SheetCache(game, shipped_weights(), Effort(2, 1, 1))
    cold, warm = Planner(cache, game), Planner(cache, game)
    assert cold.options()[0].line.moves == warm.options()[0].line.moves
    assert cold.valuation.work == warm.valuation.work > 0


def test_the_most_that_orbit_can_score():
    assert list(map(most_points, orbit().panels)) == [50, 50, 70, 55, 50]


def test_groups_until_the_end():
    assert [groups_until_end(3, seat, 4, 0) for seat in range(3)] == [4, 4, 4]
    assert [groups_until_end(3, seat, 6, 2) for seat in range(3)] == [1, 1, 0]
    assert groups_until_end(1, 0, 9, 1) == 1
