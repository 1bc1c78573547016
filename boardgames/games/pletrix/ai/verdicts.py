"""The verdicts and hints that are shown. A candidate has the figures that it gets when it is judged."""

from collections.abc import Iterator
from dataclasses import replace
from functools import reduce

from boardgames.ai.contract import Hint
from boardgames.ai.hints import fault_of, give_hint, only_move
from boardgames.engine.review import Grade, Verdict
from boardgames.games.pletrix.ai.compact_board import compact
from boardgames.games.pletrix.ai.judgement import Judge
from boardgames.games.pletrix.ai.rest_of_round import Table
from boardgames.games.pletrix.ai.scale import SCALE
from boardgames.games.pletrix.ai.searcher import Searcher
from boardgames.games.pletrix.engine.moves import Move, Verb, parse_move
from boardgames.games.pletrix.engine.rounds import Role
from boardgames.games.pletrix.engine.rules import Game
from boardgames.language import Text

# The gaps that the other move would leave aren't on the table that a hint shows.
_SHAPES = ("hole", "roof", "ragged", "error risked")
_LEFT_OUT = {"bonus": ("more cells in all", "more points in all", "partly later")}


def judged(searcher: Searcher, game: Game, move: str) -> tuple[Judge, Verdict]:
    judge = Judge(searcher.planner(game), game, parse_move(move))
    verdict = judge.verdict()
    settled = [each for each in verdict.candidates if judge.is_settled(parse_move(each.move))]
    # Each of the others would need a search of its own, which only the next best gets.
    if len(settled) == 1 and (second := judge.runner_up()):
        settled.append((judge.about(second) or Judge(searcher.planner(game), game, second)).candidate())
    return judge, replace(verdict, candidates=tuple(settled))


def good_moves(searcher: Searcher, game: Game) -> Iterator[str]:
    shared = Judge(searcher.planner(game), game)
    for move in game.moves():
        if (judge := shared.about(move)) is None:
            judge = shared = Judge(searcher.planner(game), game, move)
        if judge.verdict().grade == Grade.GOOD:
            yield str(move)


def sequel(searcher: Searcher, game: Game, move: str) -> tuple[str, ...]:
    """The moves that lead to the table by which this one is judged."""
    judge = Judge(searcher.planner(game), game, parse_move(move))
    moves, table = list(judge.followed.line.moves), judge.followed.line.table
    end = reduce(Game.play, moves, game)
    while end.to_move is not None and not end.held:  # The search may cut a long chain of bonuses short.
        if end.step.role == Role.ASIDE:
            more = [Move(Verb.ASIDE, table.chosen[len(end.chosen)])]
        else:
            plan, panel = judge.planner.rest.choice(Table(tuple(map(compact, end.boards)), end.chosen))
            more = [Move(Verb.TAKE, panel), *plan.moves]
        moves, end = moves + more, reduce(Game.play, more, end)
    return tuple(map(str, moves))


def hint(searcher: Searcher, game: Game) -> Hint:
    judge = Judge(searcher.planner(game), game)
    if (second := judge.runner_up()) is None:
        return only_move(judge.verdict().best)
    verdict = judged(searcher, game, str(second))[1]
    fault = fault_of(verdict)
    why_not = None
    if fault:  # A hint has room for one sentence on each move.
        why_not = SCALE.explain(
            replace(fault, findings=fault.findings[:1]), move=Text("reason|The next best move")
        )
    marks = fault.marks if fault and fault.cause not in _SHAPES else ()
    return give_hint(verdict, SCALE, why_not, marks, _LEFT_OUT)
