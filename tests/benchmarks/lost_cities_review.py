"""Shows that the Lost Cities review is right, and times it.

python -m tests.benchmarks.lost_cities_review [--games N]

Every pair of levels plays single rounds, which are then reviewed. Blunders are planted in the same games,
by rules that know nothing of the network.
"""

import argparse
import os
import random
import time
from collections import defaultdict
from itertools import combinations

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import numpy as np

from boardgames.ai.lost_cities import player, search
from boardgames.ai.lost_cities.heuristics import gain, playable
from boardgames.ai.lost_cities.judgement import judge
from boardgames.ai.lost_cities.network import shipped
from boardgames.ai.lost_cities.policy import Policy
from boardgames.engine.levels import LEVELS
from boardgames.engine.lost_cities.expedition import can_play
from boardgames.engine.lost_cities.moves import DECK, Lay, Turn
from boardgames.host.arena.figures import mean, share
from boardgames.host.arena.games import play_games
from boardgames.host.seats import Computer


def blunders(view):
    """(kind, lay) for each plain blunder that this position allows."""
    for card in view.hand:
        mine, theirs = view.mine[card.suit], view.theirs[card.suit]
        held = playable(view.mine, view.hand, card.suit)
        spare = any(not can_play(view.theirs[other.suit], other) for other in view.hand)
        if view.deck >= 16 and mine and sum(c.rank for c in held if c.rank < card.rank) >= 10:
            yield "skips 10 points held", Lay(card, True)
        if view.deck >= 8 and spare and theirs and can_play(theirs, card) and gain(view.theirs, card) >= 14:
            yield "gives the rival 14 points", Lay(card, False)
        if view.deck <= 10 and not mine and sum(c.rank for c in held) <= 8:
            yield "opens late with nothing", Lay(card, True)
        if view.deck <= 2 and card in held and gain(view.mine, card) >= 5:
            yield "discards points on the last turn", Lay(card, False)


def plant(session, rng, flagged):
    """Judges one blunder of each kind that the game allows."""
    found = defaultdict(list)
    for view in (state.view(state.to_move) for state in session.states if state.to_move is not None):
        for kind, lay in blunders(view):
            found[kind].append((view, lay))
    for kind, choices in found.items():
        view, lay = rng.choice(choices)
        verdict = judge(Policy(shipped("expert"), view), Turn(lay, DECK), np.random.default_rng(0))
        flagged[kind].append(verdict.mistake)


def validate(games):
    losses, mistakes, flagged = defaultdict(list), defaultdict(list), defaultdict(list)
    lucks, rng = [], random.Random(0)
    pairs = list(combinations(LEVELS, 2))
    for number in range(games):
        levels = pairs[number % len(pairs)][:: -1 if number // len(pairs) % 2 else 1]
        entrants = [Computer(level) for level in levels]
        [(_, session)] = play_games("lost-cities", entrants, {"rounds": 1}, 1, seed=number)
        entries = list(player.review(session))
        for entry in entries[1:]:
            losses[levels[entry.seat]].append((number, entry.loss))
            mistakes[levels[entry.seat]].append(entry.mistake)
        first, second = session.state.result().totals
        lucks.append((sum(entry.luck[0] for entry in entries), first - second))
        plant(session, rng, flagged)
    for level in LEVELS:
        print(f"{level}: {mean(losses[level]):.2f} lost a move, {np.mean(mistakes[level]):.1%} mistakes")
    print(f"First seat's luck over {games} rounds: {mean(enumerate(luck for luck, _ in lucks))}")
    print(f"Correlation of luck with the margin: {np.corrcoef(np.transpose(lucks))[0, 1]:.2f}")
    for kind, verdicts in {**flagged, "all": [v for each in flagged.values() for v in each]}.items():
        print(f"Flagged, {kind}: {sum(verdicts)} of {len(verdicts)}, {share(sum(verdicts), len(verdicts))}")


def time_a_match():
    """Between beginners, since a move that isn't the best takes longer to judge."""
    [(_, session)] = play_games("lost-cities", [Computer("beginner")] * 2, {}, 1, seed=0)
    started = time.process_time()
    seconds = [time.process_time() - started for _ in player.review(session)]
    print(f"Three rounds, {len(seconds)} moves: first {seconds[1]:.2f} s, all {seconds[-1]:.1f} s of CPU")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=36)
    count = parser.parse_args().games
    search.clock = time.process_time
    time_a_match()
    validate(count)
