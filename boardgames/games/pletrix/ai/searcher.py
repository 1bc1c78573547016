"""A searching player. It is asked for one move at a time, but plans each group only once."""

from math import inf

from boardgames.games.pletrix.ai.network import Weights
from boardgames.games.pletrix.ai.planner import Effort, Planner, SheetCache
from boardgames.games.pletrix.ai.valuation import WORK_LIMIT
from boardgames.games.pletrix.engine.moves import Move, Verb
from boardgames.games.pletrix.engine.rules import Game

# A long chain of bonuses is planned in stretches. Once they have taken this much, saved bonuses stay saved.
_CHAIN_LIMIT = 1.2 * WORK_LIMIT


class Searcher:
    def __init__(self, weights: Weights, effort: Effort, seconds: float = inf) -> None:
        """`seconds` of processor time cut a search short. That happens only on a slow computer."""
        self._weights, self._effort, self._seconds = weights, effort, seconds
        self._cache: SheetCache | None = None
        self._expected: Game | None = None
        self._plan: tuple[Move, ...] = ()
        self._work = 0.0  # Done for the group in hand.

    def planner(self, game: Game, work: float = WORK_LIMIT) -> Planner:
        if self._cache is None or not self._cache.suits(game):
            self._cache = SheetCache(game, self._weights, self._effort)
        return Planner(self._cache, game, self._seconds, work)

    def move(self, game: Game) -> Move:
        if game != self._expected or not game.held:
            self._plan, self._work = (), 0.0
        move, *later = self._plan or self._planned(game)
        self._plan, self._expected = tuple(later), game.play(move)
        return move

    def _planned(self, game: Game) -> tuple[Move, ...]:
        if not game.held:  # A group on offer gets a narrow search. It is searched afresh once it is in hand.
            return self.planner(game).options()[0].line.moves[:1]
        if self._work > _CHAIN_LIMIT and game.why_not(Move(Verb.DONE)) is None:
            return (Move(Verb.DONE),)
        planner = self.planner(game, WORK_LIMIT - self._work)
        if self._work < WORK_LIMIT:
            moves = planner.options()[0].line.moves
        else:
            moves = min(planner.plans(game), key=lambda plan: plan.ends_game).moves
        self._work += planner.valuation.work
        return moves
