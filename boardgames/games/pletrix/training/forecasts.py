"""Learns to forecast final totals, by temporal differences over whole games.

The games are played by the quick choices with which a search plays out a round. They need no forecast.
"""

import random
from functools import reduce
from typing import Any

import numpy as np
import torch

from boardgames.engine.codes import code_from_seed
from boardgames.games.pletrix.ai.bit_rows import Floats
from boardgames.games.pletrix.ai.compact_board import compact
from boardgames.games.pletrix.ai.forecast import CORRECTION_UNIT, ROW_AHEAD, ROW_INPUTS, ROW_LACK, ROW_SCORE
from boardgames.games.pletrix.ai.network import HORIZONS, Layers, Weights
from boardgames.games.pletrix.ai.planner import Effort, Planner, SheetCache
from boardgames.games.pletrix.ai.rest_of_round import Table
from boardgames.games.pletrix.ai.rule_based import Greedy
from boardgames.games.pletrix.engine.moves import Move, Verb
from boardgames.games.pletrix.engine.rounds import Role
from boardgames.games.pletrix.engine.rules import Game, new_game
from boardgames.games.pletrix.engine.sheet_file import orbit
from boardgames.games.pletrix.training.fitting import dense, exported, standardised
from boardgames.games.pletrix.training.sheets import random_sheet

Trajectory = tuple[Floats, float]  # One seat's forecast rows, round by round, and its final total.

SEATS = (1, 2, 2, 1, 2, 1, 2, 3, 2, 1, 1, 2, 2, 1, 4, 2, 1, 2, 3, 2, 1, 2, 1, 2, 6)
QUICK = Effort(width=1, offer_width=1, options=1)
ORBIT_SHARE = 0.35
TRACE, PASSES = 0.6, 40


def play_game(weights: Weights, number: int) -> list[Trajectory]:
    rng, code = random.Random(number), code_from_seed("training", number)
    sheet = orbit() if rng.random() < ORBIT_SHARE else random_sheet(rng)
    game, cache = new_game(sheet, SEATS[number % len(SEATS)]), SheetCache(sheet, weights, QUICK)
    # Some seats open weakly, so that lopsided games and untidy sheets are learned too.
    weak_until = [rng.choice((0, 0, 0, 4, 7, 10)) for _ in game.boards]
    rows, unit = [], 1.0
    while not game.over:
        game = game.apply(game.chance_move(code))
        planner = Planner(cache, game)
        if game.round > max(weak_until) and not game.rerolls:
            rows.append(planner.forecaster.rows(planner.table.boards, game.round))
            unit = planner.forecaster.unit
        while (seat := game.to_move) is not None:
            moves = _quick_moves(planner, game) if game.round > weak_until[seat] else (Greedy().move(game),)
            game = reduce(Game.play, moves, game)
    totals = [sum(board.scores()) / unit for board in game.boards]
    return list(zip(np.stack(rows, axis=1), totals, strict=True)) if rows else []


def _quick_moves(planner: Planner, game: Game) -> tuple[Move, ...]:
    if game.held:
        return planner.plans(game)[0].moves
    table = Table(tuple(map(compact, game.boards)), game.chosen)
    if game.step.role == Role.ASIDE:
        return (Move(Verb.ASIDE, planner.rest.played(table).chosen[len(game.chosen)]),)
    plan, panel = planner.rest.choice(table)
    return (Move(Verb.TAKE, panel), *plan.moves)


def learn_forecast(trajectories: list[Trajectory]) -> Layers:
    torch.manual_seed(0)
    rows = np.vstack([trajectory for trajectory, _ in trajectories])
    mean, spread = rows[:, ROW_INPUTS].mean(0), rows[:, ROW_INPUTS].std(0) + 0.2
    inputs, known = torch.from_numpy((rows[:, ROW_INPUTS] - mean) / spread), torch.from_numpy(rows)
    model = dense(len(mean), 48, 24, 1 + len(HORIZONS))
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.5, fused=True)

    def forecast(which: Any) -> Any:
        outputs = model(inputs[which])
        gain = (outputs[:, 1:].softmax(dim=1) * known[which, ROW_AHEAD]).sum(dim=1)
        return known[which, ROW_SCORE] + gain + CORRECTION_UNIT * outputs[:, 0]

    for number in range(PASSES):
        with torch.no_grad():
            guesses = forecast(slice(None)).numpy()
        guesses = guesses.clip(rows[:, ROW_SCORE], rows[:, ROW_SCORE] + rows[:, ROW_LACK])
        targets = torch.from_numpy(_targets(trajectories, guesses, TRACE if number > 3 else 1.0))
        optimiser.param_groups[0]["lr"] = 3e-3 * (1 - number / PASSES)
        for batch in torch.randperm(len(rows)).split(256):
            loss = torch.nn.functional.mse_loss(forecast(batch), targets[batch])
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
    return standardised(exported(model), mean, spread)


def _targets(trajectories: list[Trajectory], guesses: Floats, trace: float) -> Floats:
    targets, at = np.empty_like(guesses), len(guesses)
    for trajectory, total in reversed(trajectories):
        target = float(total)
        for _ in trajectory:
            at -= 1
            targets[at] = target
            target = trace * target + (1 - trace) * guesses[at]
    return targets
