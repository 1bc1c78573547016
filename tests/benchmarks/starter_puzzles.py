"""Writes a game's starter puzzles: python -m tests.benchmarks.starter_puzzles GAME FOLDER [--games N]

They are clear errors from the games of tests.benchmarks.coach, with as many different causes as there are.
A far longer search must agree that the move was a mistake, and that the answer is good.
"""

import argparse
import json
from collections import defaultdict
from itertools import islice, zip_longest
from math import inf
from pathlib import Path

from boardgames.ai.grading import JUDGEMENT
from boardgames.assets import resource_path
from boardgames.catalogue import GAMES
from boardgames.coach.puzzles import clear_errors
from boardgames.engine.review import Grade
from boardgames.games.lost_cities.ai import judgement as cities
from boardgames.games.lost_cities.ai.network import shipped
from boardgames.games.lost_cities.ai.rollouts import DEEP
from boardgames.games.lost_cities.engine import moves as cities_moves
from boardgames.games.pletrix.ai import judgement as pletrix
from boardgames.games.pletrix.ai.network import shipped_weights
from boardgames.games.pletrix.ai.planner import Effort
from boardgames.games.pletrix.ai.searcher import Searcher
from boardgames.games.pletrix.engine import moves as pletrix_moves
from tests.benchmarks.coach import OPTIONS, reviewed_games

COUNT = 20
CLEAR = (Grade.MISTAKE, Grade.BLUNDER)


def long_verdicts(game, view, moves):
    """In Lost Cities with eight times the deals, played twice as far. In Pletrix with six times the beam."""
    if game == "lost-cities":
        judge = cities.Judge(shipped("expert"), view, cities.Effort(256, 768, depth=DEEP))
        return [judge.verdict(cities_moves.parse_move(move)) for move in moves]
    planner = Searcher(shipped_weights(), Effort(width=24, offer_width=6, options=6)).planner(view, inf)
    return [pletrix.Judge(planner, view, pletrix_moves.parse_move(move)).verdict() for move in moves]


def is_confirmed(game, session, review):
    view, move = session.states[review.index].view(review.seat), review.verdict.move
    usual = GAMES[game].computer.player().judge(view, move)
    if usual.grade not in CLEAR or usual.reason.cause == JUDGEMENT:
        return False
    error, answer = long_verdicts(game, view, [move, usual.best])
    return error.grade in CLEAR and answer.grade == Grade.GOOD


def mine(game, games):
    by_cause = defaultdict(list)
    for number, (session, reviews, _) in enumerate(games):
        for review in clear_errors(reviews, range(len(session.players))):
            by_cause[review.verdict.reason.cause].append((number, review))
    in_turn = (
        each
        for row in zip_longest(*(some[::2] + some[1::2] for some in by_cause.values()))
        for each in row
        if each
    )
    return list(islice((each for each in in_turn if is_confirmed(game, games[each[0]][0], each[1])), COUNT))


def write(game, games, found):
    used = sorted({number for number, _ in found})
    sources = [
        {
            "levels": [player.level for player in games[number][0].players],
            "options": OPTIONS[game],
            "moves": games[number][0].moves[: 1 + max(review.index for n, review in found if n == number)],
        }
        for number in used
    ]
    puzzles = [
        {
            "key": f"{game}-{number}-{review.index}",
            "game": used.index(number),
            "move": review.index,
            "seat": review.seat,
        }
        for number, review in found
    ]
    rows = {"puzzles": puzzles, "games": sources}
    lists = (f' "{key}": [\n  ' + ",\n  ".join(map(json.dumps, some)) + "\n ]" for key, some in rows.items())
    path = resource_path("puzzles", f"{game}.json")
    path.parent.mkdir(exist_ok=True)
    path.write_text("{\n" + ",\n".join(lists) + "\n}\n", encoding="utf-8")
    print(f"{len(found)} puzzles: {', '.join(review.verdict.reason.cause for _, review in found)}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=OPTIONS)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--games", type=int)
    args = parser.parse_args()
    played = list(reviewed_games(args.game, args.folder, args.games))
    write(args.game, played, mine(args.game, played))
