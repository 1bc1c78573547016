"""The verdicts and hints that are shown. A candidate has the figures that it gets when it is judged."""

from collections.abc import Iterator
from dataclasses import replace

from boardgames.ai.contract import Hint
from boardgames.ai.hints import fault_of, give_hint, only_move
from boardgames.engine.review import Grade, Verdict
from boardgames.games.pletrix.ai.judgement import Judge
from boardgames.games.pletrix.ai.scale import SCALE
from boardgames.games.pletrix.ai.searcher import Searcher
from boardgames.games.pletrix.engine.moves import parse_move
from boardgames.games.pletrix.engine.rules import Game
from boardgames.language import Text

# The gaps that the other move would leave aren't on the table that a hint shows.
_SHAPES = ("hole", "roof", "ragged", "error risked")
_REPEATED = {
    "bonus": ("earns", "reaches a bonus"),
    "bonus spent": ("saves a bonus",),
    "roll": ("new roll", "saves a bonus"),
    "error": ("no error",),
    "points": ("completes", "can complete", "scores", "circle", "stars", "sections"),
    "fewer cells": ("more cells",),
    "roof": ("no gap below",),
    "hole": ("no lone hole",),
    "left to a rival": ("denies more", "denies a panel"),
}


def judged(searcher: Searcher, game: Game, move: str) -> tuple[Judge, Verdict]:
    judge = Judge(searcher.planner(game), game, parse_move(move))
    verdict = judge.verdict()
    if not game.held or len(verdict.candidates) < 2:
        return judge, verdict
    # With a group in hand, only the best move and the judged one get a search of their own.
    best, next_best, *_ = verdict.candidates
    other = verdict
    if verdict.move == verdict.best:
        second = parse_move(next_best.move)
        other = (judge.about(second) or Judge(searcher.planner(game), game, second)).verdict()
    return judge, replace(verdict, candidates=(best, other.played))


def good_moves(searcher: Searcher, game: Game) -> Iterator[str]:
    shared = Judge(searcher.planner(game), game)
    for move in game.moves():
        if (judge := shared.about(move)) is None:
            judge = shared = Judge(searcher.planner(game), game, move)
        if judge.verdict().grade == Grade.GOOD:
            yield str(move)


def hint(searcher: Searcher, game: Game) -> Hint:
    best, *others = Judge(searcher.planner(game), game).verdict().candidates
    if not others:
        return only_move(best.move)
    verdict = judged(searcher, game, others[0].move)[1]
    fault = fault_of(verdict)
    why_not = SCALE.explain(fault, move=Text("The next best move")) if fault else None
    marks = fault.marks if fault and fault.cause not in _SHAPES else ()
    return give_hint(verdict, SCALE, why_not, marks, _REPEATED)
