"""Quick looks at a game, for positions that may make a puzzle, and what the strategy card says of one."""

import random

import numpy as np

from boardgames.coach.puzzles import UNDECIDED
from boardgames.games.lost_cities.ai.network import shipped
from boardgames.games.lost_cities.ai.policy import Policy
from boardgames.games.lost_cities.ai.rollouts import SHALLOW, play_out
from boardgames.games.lost_cities.ai.scale import SCALE as CITIES_SCALE
from boardgames.games.lost_cities.ai.stakes import IN_POINTS, chance_of
from boardgames.games.lost_cities.engine.moves import parse_move
from boardgames.games.pletrix.ai import player as pletrix_player
from boardgames.games.pletrix.ai.judgement import Judge
from boardgames.games.pletrix.ai.scale import SCALE as PLETRIX_SCALE
from boardgames.games.pletrix.engine.moves import Verb
from tests.benchmarks import card_player, strategy_lost_cities, strategy_pletrix

KEPT = {"lost-cities": strategy_lost_cities.KEPT, "pletrix": strategy_pletrix.KEPT}
CLEAR = 0.75  # Of the least loss of a mistake: what the trap of a shipped position must lose.
MOST_MOVES = 36  # In Pletrix. More places are hard to take in, and slow to judge.
DEALS = 6


def rulings(game, theme, view):
    """For each part of the rule that has a say here: the moves that keep it, and those that break it."""
    if theme == "ending":  # Its measure follows whole plans. The reason of the trap vouches for it instead.
        return []
    found = (part(view) for part in KEPT[game][theme])
    return [each for each in found if type(each) is tuple and all(each)]


def lost_cities(view, themes):
    """Yields a theme and a trap, where the card and the network agree on a move that keeps its rule."""
    says = {theme: rulings("lost-cities", theme, view) for theme in themes}
    if not any(says.values()):
        return
    policy, best, traps = Policy(shipped("expert"), view), parse_move(card_player.choose(view)), {}
    if best.lay != policy.moves[0].lay or best not in policy.moves:
        return
    for theme in themes:
        for keeping, breaking in says[theme]:
            # The trap differs from the answer in one half of the turn, so that it has one fault.
            alike = (m for m in policy.moves if m.lay == best.lay or m.source == best.source)
            if best in keeping and (trap := next((move for move in alike if move in breaking), None)):
                traps[theme] = trap
    if traps:
        deals = policy.sampler.deals(DEALS, np.random.default_rng(0), policy.beliefs)
        results = play_out(policy, deals, [best, *traps.values()], SHALLOW).mean(2)
        if UNDECIDED < chance_of(results[:, 0]) < 1 - UNDECIDED:
            losses = results[IN_POINTS, 0] - results[IN_POINTS, 1:]
            for (theme, trap), loss in zip(traps.items(), losses, strict=True):
                yield from [(theme, str(trap))] if loss >= CLEAR * CITIES_SCALE.steps[1] else []


def pletrix(game, themes):
    """Yields a theme and a trap, where the best move keeps its rule and one that breaks it loses clearly."""
    moves = list(game.moves())
    says = {theme: rulings("pletrix", theme, game) for theme in themes}
    choosing = not game.held and len(moves) > 3
    near_the_end = any(board.complete_panels() == 2 for board in game.boards)
    free = {"ending"} if near_the_end else set()
    free |= {"leaving-groups"} if choosing and game.chosen else set()
    if not 3 <= len(moves) <= MOST_MOVES or not (any(says.values()) or free & set(themes)):
        return
    planner = pletrix_player._coach().planner(game)
    if not UNDECIDED < planner.rest.forecast(planner.table).chances()[planner.seat] < 1 - UNDECIDED:
        return
    judge, rng = Judge(planner, game), random.Random(len(moves))
    best = judge.followed.line.moves[0]
    traps = [rng.choice(broken) for each in says.values() for kept, broken in each if best in kept]
    if choosing or (near_the_end and "ending" in themes):
        others = [move for move in moves if move != best]
        traps += [move for move in others if move.verb == Verb.TAKE] or [rng.choice(others)]
    for trap in dict.fromkeys(traps):
        verdict = (other := judge.about(trap)) and other.verdict()
        if verdict and verdict.reason and verdict.loss >= CLEAR * PLETRIX_SCALE.steps[1]:
            yield PLETRIX_SCALE.theme(verdict.reason), str(trap)


CANDIDATES = {"lost-cities": lost_cities, "pletrix": pletrix}
