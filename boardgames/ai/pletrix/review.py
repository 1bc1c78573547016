"""Judges each move of a game as Expert sees it, from what was on the table at the time."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import reduce
from itertools import islice
from typing import NamedTuple

from boardgames.ai.contract import MoveReview
from boardgames.ai.pletrix.planner import Option, Planner, margin
from boardgames.ai.pletrix.searcher import Searcher
from boardgames.engine.game import IllegalMove
from boardgames.engine.pletrix.moves import Move, Verb, parse_move
from boardgames.engine.pletrix.rules import Game

# The planner ranks moves well but overrates the gaps between them, as a sheet has many later chances to
# recover. Over whole games, about this share of them shows in the final margin.
REALISED = 0.25
# In points on Orbit. A far wider search seldom changes a loss by much more.
NOISE = 0.5


class Judgement(NamedTuple):
    best: Move
    loss: float
    mistake: bool
    followed: Option  # The best that can follow the move that was played.


def judge(planner: Planner, game: Game, played: Move, options: Sequence[Option]) -> Judgement:
    """`options` are the planner's, best first."""
    if game.held and (same := _starting_with(played, options[0], game)):
        return Judgement(played, 0.0, False, same)
    if options[0].line.moves[0] != played and Verb.REROLL not in (played.verb, options[0].line.moves[0].verb):
        # The move that was played gets as close a look as the best one.
        if game.held:
            lines = [option.line for option in options] + planner.lines_after(played)
        else:
            lines = [
                line for move in (options[0].line.moves[0], played) for line in planner.lines_after(move)
            ]
        options = planner.weighed(lines)
    best, followed = options[0], next(option for option in options if option.line.moves[0] == played)
    is_exact = best.line.table.over and followed.line.table.over and best.line.moves[0].verb != Verb.REROLL
    loss = max(best.points - followed.points, 0.0) * (1 if is_exact else REALISED)
    return Judgement(best.line.moves[0], loss, loss > NOISE * planner.forecaster.unit, followed)


class Reviewer:
    def __init__(self, searcher: Searcher) -> None:
        self._searcher = searcher
        self._rolled: tuple[Planner, list[Option]] | None = None  # For the first move after a roll.
        self._plan: Option | None = None  # The best way on with the group in hand.

    def entries(self, states: Sequence[Game], moves: Sequence[str]) -> Iterator[MoveReview]:
        for index, move in enumerate(moves):
            game, after, played = states[index], states[index + 1], parse_move(move)
            if played.verb == Verb.ROLL:
                planner = self._searcher.planner(after)
                self._rolled = planner, planner.options()
                outlook = _outlook(self._rolled[1][0].totals)
                luck = tuple(REALISED * gain for gain in planner.roll_odds().luck())
                yield MoveReview(index, None, None, 0.0, False, luck, outlook)
                continue
            verdict = self._judged(game, played)
            best = str(verdict.best) if _is_a_choice(game) else None
            outlook = _outlook(after.result().totals if after.over else verdict.followed.totals)
            yield MoveReview(
                index, game.to_move, best, verdict.loss, verdict.mistake, (0.0,) * game.seats, outlook
            )

    def _judged(self, game: Game, played: Move) -> Judgement:
        rolled, plan, self._rolled, self._plan = self._rolled, self._plan, None, None
        if rolled:
            verdict = judge(rolled[0], game, played, rolled[1])
        else:
            planner = self._searcher.planner(game)
            verdict = judge(planner, game, played, [plan] if plan else planner.options())
        line = verdict.followed.line
        if game.held and len(line.moves) > 1:
            self._plan = verdict.followed._replace(line=line._replace(moves=line.moves[1:]))
        return verdict


def _starting_with(played: Move, option: Option, game: Game) -> Option | None:
    """The same plan with this move first, if the rules allow that order."""
    moves = list(option.line.moves)
    with suppress(ValueError, IllegalMove):
        moves.remove(played)
        reduce(Game.play, [played, *moves], game)
        return option._replace(line=option.line._replace(moves=(played, *moves)))
    return None


def _is_a_choice(game: Game) -> bool:
    return len(list(islice(game.moves(), 2))) > 1


def _outlook(totals: Sequence[float]) -> tuple[float, ...]:
    return tuple(float(margin(totals, seat)) for seat in range(len(totals)))
