"""Measures the review of a game: python -m tests.benchmarks.coach GAME FOLDER [--games N]

The levels play each other, and every game is reviewed. Games and reviews are kept in FOLDER, so a run that is
stopped resumes. Lost Cities plays single rounds. Times are processor seconds.
"""

import argparse
import json
import os
import time
from collections import Counter, defaultdict
from itertools import pairwise
from pathlib import Path

os.environ["OPENBLAS_NUM_THREADS"] = "1"

from boardgames.catalogue import GAMES
from boardgames.coach.account import account
from boardgames.engine.levels import LEVELS
from boardgames.engine.record import Player, Record
from boardgames.engine.review import Grade
from boardgames.engine.review_file import review_from_json, review_json
from boardgames.engine.session import Session
from boardgames.host.arena.figures import mean, share
from boardgames.host.arena.games import play_games
from boardgames.host.seats import Computer

OPTIONS = {"lost-cities": {"rounds": 1}, "pletrix": {}}
GAMES_TO_PLAY = {"lost-cities": 30, "pletrix": 48}
# Expert plays least, since it is the slowest and its losses vary least.
PAIRS = (
    ("beginner", "casual"),
    ("strong", "beginner"),
    ("casual", "strong"),
    ("novice", "beginner"),
    ("casual", "novice"),
    ("expert", "strong"),
)


def reviewed_games(game, folder, count):
    """Yields (session, reviews, times). Each game has deals of its own, so luck can't cancel by design."""
    folder.mkdir(parents=True, exist_ok=True)
    for number in range(count or GAMES_TO_PLAY[game]):
        path = folder / f"{game}-{number}.json"
        kept = json.loads(path.read_text()) if path.exists() else {}
        levels = PAIRS[number % len(PAIRS)][:: -1 if number // len(PAIRS) % 2 else 1]
        if "moves" not in kept:
            [(_, played)] = play_games(game, list(map(Computer, levels)), OPTIONS[game], 1, 7000 + number)
            kept = {"moves": played.moves}
        players = tuple(Player(level, level) for level in levels)
        session = Session(Record(game, players, OPTIONS[game], tuple(kept["moves"])))
        if "review" not in kept:
            reviews, kept["times"], started = [], [], time.process_time()
            for review in GAMES[game].computer.player().review(session):
                reviews.append(review)
                kept["times"].append(round(time.process_time() - started, 3))
            kept["review"] = review_json(reviews)
            path.write_text(json.dumps(kept))
        yield session, review_from_json(kept["review"]), kept["times"]


def report(games):
    losses, grades, causes = defaultdict(list), defaultdict(Counter), Counter()
    accounts, slips, forecasts = [], [], []
    for number, (session, reviews, _) in enumerate(games):
        accounts.append(account(reviews, 0, session.state.side_of))
        for before, review in pairwise(reviews):
            told = review.luck[0] + review.others_loss[0] - review.loss * (review.seat == 0)
            slips.append(abs(review.outlook[0] - before.outlook[0] - told))
            if review.verdict:
                level = session.players[review.seat].level
                losses[level].append((number, review.loss))
                grades[level][review.grade] += 1
                causes.update([review.verdict.reason.cause] if review.verdict.reason else [])
        for review in (reviews[len(reviews) * tenths // 10] for tenths in (5, 7, 9)):
            favourite = review.chances[1] > review.chances[0]
            forecasts.append((review.chances[favourite], favourite in session.state.result().winners))
    for level in filter(losses.get, LEVELS):
        shares = ", ".join(f"{grades[level][grade] / len(losses[level]):.0%} {grade}" for grade in Grade)
        print(f"{level}: {mean(losses[level]):.2f} lost a decision; {shares}")
    print(f"Luck of the first seat: {mean(enumerate(each.luck for each in accounts))}")
    print(f"Size of luck: {mean(enumerate(abs(each.luck) for each in accounts)):.1f}")
    print(f"Size of the final margin: {mean(enumerate(abs(each.final) for each in accounts)):.1f}")
    print(f"Size of the unexplained: {mean(enumerate(abs(each.unexplained) for each in accounts)):.1f}")
    print(
        f"99% of the chart's steps are within {sorted(slips)[len(slips) * 99 // 100]:.1f} of luck less loss"
    )
    chances, wins = zip(*forecasts, strict=True)
    print(f"Favourites were given {sum(chances) / len(chances):.0%}, and won {share(sum(wins), len(wins))}")
    print("Causes:", ", ".join(f"{cause} {count}" for cause, count in causes.most_common()))
    firsts, wholes = ([times[n] for *_, times in games] for n in (1, -1))
    print(f"First verdict within {max(firsts):.2f} s")
    print(f"A whole game: {mean(enumerate(wholes)):.1f} s, and at most {max(wholes):.1f} s")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=OPTIONS)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--games", type=int)
    args = parser.parse_args()
    report(list(reviewed_games(args.game, args.folder, args.games)))
