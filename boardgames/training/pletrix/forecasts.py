"""Learns to forecast final totals, by temporal differences over whole games.

The first forecast comes from greedy games, since the searching player can't play without one.
"""

import random
from collections.abc import Callable

import numpy as np
import torch

from boardgames.ai.pletrix.features import Floats
from boardgames.ai.pletrix.network import Layers, Weights
from boardgames.ai.pletrix.planner import Effort
from boardgames.ai.pletrix.rule_based import Greedy
from boardgames.ai.pletrix.searcher import Searcher
from boardgames.engine.codes import code_from_seed
from boardgames.engine.pletrix.generator import generate_sheet
from boardgames.engine.pletrix.moves import Move
from boardgames.engine.pletrix.rules import Game, new_game
from boardgames.engine.pletrix.sheet_file import orbit
from boardgames.training.pletrix.fitting import dense, exported, standardised

Course = tuple[Floats, int]  # One seat's forecast rows, round by round, and its final total.

SEATS = (1, 2, 2, 2, 1, 2, 2, 3, 2, 2, 1, 2, 2, 2, 4, 2, 1, 2, 3, 2, 2, 2, 1, 2, 6)
QUICK = Effort(width=1, glance=1, options=1)
TRACE = 0.6


def play_games(weights: Weights, name: str, count: int, searching: bool) -> list[Course]:
    rng = random.Random(name)
    courses: list[Course] = []
    searcher = Searcher(weights, QUICK)
    for number in range(count):
        code = code_from_seed("training", name, number)
        game = new_game(
            generate_sheet(code) if number > 0.85 * count else orbit(), SEATS[number % len(SEATS)]
        )
        # Some seats open weakly, so that lopsided games and untidy sheets are learned too.
        weak_until = [rng.choice((0, 0, 0, 5, 9, 12)) if searching else 0 for _ in game.boards]
        rows = []
        while not game.over:
            if game.to_move is None:
                if not game.rerolls and game.round > max(weak_until):
                    planner = searcher.planner(game)
                    rows.append(planner.forecaster.rows(planner.table.boards, game.round))
                game = game.apply(game.chance_move(code))
            else:
                strong = searching and game.round > weak_until[game.to_move]
                player: Callable[[Game], Move] = searcher.move if strong else Greedy().move
                game = game.play(player(game))
        if rows:
            courses += zip(np.stack(rows, axis=1), game.result().totals, strict=True)
    return courses


def learn_forecast(courses: list[Course]) -> Layers:
    torch.manual_seed(0)
    rows = np.vstack([course for course, _ in courses])
    mean, spread = rows[:, 2:].mean(0), rows[:, 2:].std(0) + 0.2
    inputs, (score, lack) = torch.from_numpy((rows[:, 2:] - mean) / spread), torch.from_numpy(rows[:, :2]).T
    model = dense(len(mean), 48, 24, 1)
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.3, fused=True)

    def forecast(which: object) -> object:
        return score[which] + lack[which] * (0.5 + 0.5 * model(inputs[which])[:, 0].tanh())

    passes = 30
    for number in range(passes):
        with torch.no_grad():
            guesses = np.asarray(forecast(slice(None)))
        targets = torch.from_numpy(_targets(courses, guesses, TRACE if number > 1 else 1.0))
        optimiser.param_groups[0]["lr"] = 3e-3 * (1 - number / passes)
        for batch in torch.randperm(len(rows)).split(256):
            loss = torch.nn.functional.mse_loss(forecast(batch), targets[batch])
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
    return standardised(exported(model), mean, spread)


def _targets(courses: list[Course], guesses: Floats, trace: float) -> Floats:
    targets, at = np.empty_like(guesses), len(guesses)
    for course, total in reversed(courses):
        target = float(total)
        for _ in course:
            at -= 1
            targets[at] = target
            target = trace * target + (1 - trace) * guesses[at]
    return targets
