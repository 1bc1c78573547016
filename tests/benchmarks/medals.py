"""Grades tries at daily challenges: python -m tests.benchmarks.medals GAME FOLDER [--days N] [--again]

Games and verdicts are kept in FOLDER, so a run that is stopped resumes, and new thresholds cost nothing.
After a change to the judge, --again judges the same games anew. Only the first days are for fitting.
"""

import argparse
import json
import os
from collections import Counter
from datetime import date, timedelta
from pathlib import Path

os.environ["OPENBLAS_NUM_THREADS"] = "1"

from boardgames.catalogue import GAMES
from boardgames.coach.quality import quality
from boardgames.engine.medals import Medal
from boardgames.engine.review import MoveReview
from boardgames.engine.review_file import review_from_json, review_json
from boardgames.host.arena.figures import share
from tests.benchmarks.daily_tries import PLAYERS, play, replayed

FIRST_DAY = date(2027, 1, 4)  # A Monday, so that each week has every difficulty.
FITTING_DAYS = 7
# The medals that each player is meant to get, and on what share of days at least.
TARGETS = {
    "expert": ({Medal.GOLD}, 0.95),
    "strong": ({Medal.GOLD, Medal.SILVER}, 0.9),
    "novice": ({Medal.SILVER, Medal.BRONZE, None}, 0.95),
    "random": ({None}, 1),
    "enter": ({None}, 1),
}


def graded(game, day, player, folder):
    played, judged = (folder / f"{game}-{day}-{player}{end}.json" for end in ("", "-verdicts"))
    if not played.exists():
        played.write_text(json.dumps(play(game, day, player).moves))
    if not judged.exists():
        session, judge = (
            replayed(game, day, json.loads(played.read_text())),
            GAMES[game].computer.player().judge,
        )
        reviews = [
            MoveReview(index, 0, judge(state.view(0), move), (), (), (), ())
            for index, (state, move) in enumerate(zip(session.states, session.moves, strict=False))
            if state.to_move == 0 and len(state.legal_moves()) > 1
        ]
        judged.write_text(json.dumps(review_json(reviews)))
    return quality(review_from_json(json.loads(judged.read_text())), 0, int, GAMES[game].computer.scale())


def report(player, tries):
    figures, medals = sorted(each.figure for each in tries), Counter(each.medal for each in tries)
    counts = ", ".join(f"{medals[m]} {'none' if m is None else m.name.lower()}" for m in (*Medal, None))
    line = f"  {player}: {figures[0]} to {figures[-1]}, median {figures[len(figures) // 2]}; {counts}"
    if player in TARGETS:
        wanted, least = TARGETS[player]
        line += f"; as meant on {share(sum(medals[m] for m in wanted), len(tries))}, target {least:.0%}"
    print(line, flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--days", type=int, default=28)
    parser.add_argument("--players", nargs="+", choices=PLAYERS, default=PLAYERS)
    parser.add_argument("--again", action="store_true")
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    for path in args.folder.glob(f"{args.game}-*-verdicts.json") if args.again else ():
        path.unlink()
    days = [FIRST_DAY + timedelta(number) for number in range(args.days)]
    for title, some in (("Days for fitting", days[:FITTING_DAYS]), ("Other days", days[FITTING_DAYS:])):
        print(f"{title}: {len(some)}")
        for player in args.players if some else ():
            report(player, [graded(args.game, day, player, args.folder) for day in some])
