"""A searching player. It is asked for one move at a time, but plans each group only once."""

from math import inf

from boardgames.ai.pletrix.network import Weights
from boardgames.ai.pletrix.planner import Effort, Memory, Planner
from boardgames.engine.pletrix.moves import Move
from boardgames.engine.pletrix.rules import Game


class Searcher:
    def __init__(self, weights: Weights, effort: Effort, seconds: float = inf) -> None:
        """`seconds` of processor time cut a search short. That happens only on a slow computer."""
        self._weights, self._effort, self._seconds = weights, effort, seconds
        self._memory: Memory | None = None
        self._expected: Game | None = None
        self._plan: tuple[Move, ...] = ()

    def planner(self, game: Game) -> Planner:
        if self._memory is None or self._memory.marks.sheet != game.sheet:
            self._memory = Memory(game.sheet, self._weights, self._effort)
        return Planner(self._memory, game, self._seconds)

    def move(self, game: Game) -> Move:
        if not self._plan or game != self._expected:
            moves = self.planner(game).options()[0].line.moves
            # A group on offer got only a glance. It is searched afresh once it is in hand.
            self._plan = moves if game.held else moves[:1]
        move, self._plan = self._plan[0], self._plan[1:]
        self._expected = game.play(move)
        return move
