"""Shows that the Pletrix review is right: python -m tests.benchmarks.pletrix_review [GAMES]

Each level plays GAMES two-player games, which are reviewed. Blunders are defined by the rules alone.
"""

import random
import sys
import time
from collections import defaultdict

import numpy as np

from boardgames.ai.pletrix import player
from boardgames.ai.pletrix.levels import SEARCHING_LEVELS
from boardgames.ai.pletrix.network import shipped_weights
from boardgames.ai.pletrix.planner import Effort
from boardgames.ai.pletrix.review import NOISE, Reviewer
from boardgames.ai.pletrix.searcher import Searcher
from boardgames.engine.levels import LEVELS
from boardgames.host.arena.figures import mean, share
from boardgames.host.arena.games import play_games
from boardgames.host.seats import Computer
from tests.ai.pletrix.blunders import BLUNDERS, SLIPS

PAIRS = (("expert", "casual"), ("strong", "beginner"))
WIDER = Effort(width=24, offer_width=6, options=10)
RECHECKS = 6  # Decisions in each game that the wider search judges again.


def judged(effort, game, move):
    reviewer = Reviewer(Searcher(shipped_weights(), effort))
    return next(reviewer.entries([game, game.apply(move)], [move]))


class Tally:
    def __init__(self):
        self.losses, self.mistakes, self.luck, self.flagged = (defaultdict(list) for _ in range(4))
        self.seconds, self.first_seconds, self.rechecked, self.balance = [], [], [], []

    def add(self, number, session):
        started, entries = time.process_time(), []
        for entry in player.review(session):
            entries.append(entry)
            if len(entries) == 2:  # The roll and the first decision.
                self.first_seconds.append(time.process_time() - started)
        self.seconds.append(time.process_time() - started)
        decisions = [entry for entry in entries if entry.best is not None]
        lost = [0.0, 0.0]
        for entry in decisions:
            level = session.players[entry.seat].name
            self.losses[level].append((number, entry.loss))
            self.mistakes[level].append(entry.mistake)
            lost[entry.seat] += entry.loss
        for seat, each in enumerate(session.players):
            self.luck[each.name].append((number, sum(entry.luck[seat] for entry in entries)))
        luck = sum(entry.luck[0] for entry in entries)
        self.luck["seat 1"].append((number, luck))
        self.balance.append((luck + lost[1] - lost[0], entries[-1].outlook[0]))

        rng = random.Random(number)
        for entry in rng.sample(decisions, RECHECKS):
            again = judged(WIDER, session.states[entry.index], session.moves[entry.index])
            self.rechecked.append((entry.loss, again.loss, entry.mistake))
        positions = [state for state in session.states if state.to_move is not None]
        for name, plant in (BLUNDERS | SLIPS).items():
            rng.shuffle(positions)
            planted = next(((game, move) for game in positions if (move := plant(game))), None)
            if planted:
                self.flagged[name].append(judged(SEARCHING_LEVELS["expert"], *planted).mistake)

    def report(self):
        for level in LEVELS:
            print(
                f"{level}: loss a move {mean(self.losses[level]):.3f}, "
                f"mistakes {np.mean(self.mistakes[level]):.1%}, luck a game {mean(self.luck[level])}"
            )
        print(f"Luck a game of the first seat, in all games: {mean(self.luck['seat 1'])}")
        every = [flag for name in BLUNDERS for flag in self.flagged[name]]
        for name, flags in {**self.flagged, "all blunders, slips aside": every}.items():
            print(f"{name}: {sum(flags)} of {len(flags)} flagged, {share(sum(flags), len(flags))}")
        loss, again, mistake = np.array(self.rechecked).T
        print(
            f"A wider search, on {len(loss)} decisions: 95% of losses move by under "
            f"{np.quantile(abs(loss - again), 0.95):.2f}; of {mistake.sum():.0f} mistakes, "
            f"{(mistake * (again < NOISE / 4)).sum():.0f} all but vanish"
        )
        explained, margin = np.array(self.balance).T
        print(
            f"Final margin against luck less losses: correlation {np.corrcoef(explained, margin)[0, 1]:.2f}, "
            f"slope {np.polyfit(explained, margin, 1)[0]:.2f}"
        )
        print(
            f"Processor time: mean {np.mean(self.seconds):.1f} s, slowest {max(self.seconds):.1f} s; "
            f"first decision within {max(self.first_seconds):.2f} s"
        )


def main():
    games, tally = int(sys.argv[1]) if len(sys.argv) > 1 else 30, Tally()
    for pair, levels in enumerate(PAIRS):
        entrants = [Computer(level) for level in levels]
        for number in range(pair * games, (pair + 1) * games):
            # A deal of its own for each game, so that luck can't cancel by design.
            _, session = next(play_games("pletrix", entrants, {}, number % 2 + 1, 5000 + number, number % 2))
            tally.add(number, session)
    tally.report()


if __name__ == "__main__":
    main()
