"""Values the moves of one position on what its seat knew. Hints and verdicts both come from here.

There is no clock, and the deals follow from the position, so the same position always gets the same values.
Nor does a move's value depend on which move is judged: the contenders are weighed first, and any other alone.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from boardgames.ai.grading import Cause, Value, give_verdict
from boardgames.engine.codes import hashed
from boardgames.engine.review import Grade, Verdict
from boardgames.games.lost_cities.ai import search
from boardgames.games.lost_cities.ai.batch import Array
from boardgames.games.lost_cities.ai.heuristics import Option, lingers
from boardgames.games.lost_cities.ai.merits import merits
from boardgames.games.lost_cities.ai.network import Network
from boardgames.games.lost_cities.ai.policy import Policy
from boardgames.games.lost_cities.ai.prospects import prospects
from boardgames.games.lost_cities.ai.reasons import Comparison
from boardgames.games.lost_cities.ai.rollouts import SHALLOW, Depth, play_each, top_luck
from boardgames.games.lost_cities.ai.scale import SCALE
from boardgames.games.lost_cities.ai.stakes import FOR_THE_MATCH, IN_POINTS, chance_of
from boardgames.games.lost_cities.engine.cards import Card
from boardgames.games.lost_cities.engine.moves import DECK, Pass, Turn
from boardgames.games.lost_cities.engine.view import SeatView

CONTENDERS = 4
# A glance is enough where the standard error of a loss is within so many points, or this share of the loss.
_PRECISE, _PRECISE_SHARE = 0.5, 0.15
_FEW_DEALS, _BEYOND_DOUBT = 12, 2.5  # The second is in standard errors.


@dataclass(frozen=True)
class Effort:
    """In deals of the unseen cards."""

    glance: int = 32  # For every contender.
    deals: int = 96  # For those that a glance leaves in doubt, and for any other move that is judged.
    causes: int = 40  # Played to the end of the round, to see where two moves part.
    shuffles: int = 32  # Of the real draw pile, to tell luck.
    depth: Depth = SHALLOW


USUAL = Effort()


def cards_of(move: Option) -> tuple[Card, ...]:
    return move.cards if isinstance(move, Pass) else (move.lay.card,)


class Judge:
    def __init__(
        self,
        network: Network,
        view: SeatView,
        effort: Effort | None = None,
        cards: Collection[Card] | None = None,
    ) -> None:
        """With `cards`, a better move is sought only among the moves that use those."""
        self.view, self.policy, self.effort = view, Policy(network, view), effort or USUAL
        rng = np.random.default_rng(hashed("judge", *view.hand, view.turns, view.deck) % 2**64)
        self._deals = self.policy.sampler.deals(self.effort.deals, rng, self.policy.beliefs)
        self._card_luck = top_luck(view, self._deals, *network.evaluate(self._deals).forecast())
        allowed = [move for move in view.moves() if cards is None or set(cards_of(move)) <= set(cards)]
        liked = [move for move in self.policy.moves if move in allowed] or allowed
        other = [move for move in (*liked, *allowed) if self._differs(move, liked[0])][:1]
        contenders = [*dict.fromkeys([*liked[: CONTENDERS - 1], *other, *liked])][:CONTENDERS]
        # As `appraise` counts, by deal.
        self._glances: dict[Option, Array] = {}
        self._later: dict[Option, Array] = {}
        self._exact: dict[Option, Array] = {}
        self._thorough: set[Option] = set()  # The contenders that get all the deals.
        self._contenders = self._ranked(contenders)
        self.best = self._contenders[0]

    def runner_up(self) -> Option | None:
        others = [move for move in self._contenders if self._differs(move, self.best)]
        return min(others, key=lambda move: self.gap(self.best, move), default=None)

    def verdict(self, played: Option) -> Verdict:
        values = [self._value(move) for move in dict.fromkeys([*self._contenders, played])]
        causes, merit = (
            partial(self._causes, self.best, played),
            partial(merits, self.view, self.best, played),
        )
        return give_verdict(str(played), values, SCALE, causes, merits=merit)

    def good_moves(self) -> Iterator[Option]:
        """A move that a few deals show to lose beyond all doubt isn't given the rest."""
        moves = self.view.moves()
        for move, hopeless in zip(moves, self._hopeless(moves), strict=True):
            if not hopeless:
                values = [self._value(self.best), self._value(move)]
                yield from [move] if give_verdict(str(move), values, SCALE, tuple).grade == Grade.GOOD else []

    def _hopeless(self, moves: list[Option]) -> list[bool]:
        if self._exact:
            return [False] * len(moves)
        tables = np.tile(np.arange(_FEW_DEALS), len(moves))
        luck = self._card_luck[:, tables]
        results = play_each(self.policy, self._deals.take(tables), moves, luck, self.effort.depth)[IN_POINTS]
        behind = results[moves.index(self.best)] - results
        return [each.mean() - _BEYOND_DOUBT * _error(each) > 1.5 * SCALE.steps[0] for each in behind]

    def gap(self, better: Option, worse: Option) -> float:
        return float(self._ahead(better)[IN_POINTS].mean() - self._ahead(worse)[IN_POINTS].mean())

    def _ranked(self, moves: list[Option]) -> list[Option]:
        """Best first, chosen as Expert chooses."""
        if self._solve(moves):
            return self._race(moves, [self._exact[move] for move in moves])[0]
        moves, close = self._race(moves, self._results(moves, thorough=False))
        if len(close) > 1:
            self._thorough.update(close)
            close = self._race(close, self._results(close, thorough=True))[0]
        for move in moves:
            behind = (self._glances[close[0]] - self._glances[move])[IN_POINTS]
            if _error(behind) > max(_PRECISE, _PRECISE_SHARE * float(behind.mean())):
                self._thorough.update((close[0], move))
        self._results([move for move in moves if move in self._thorough], thorough=True)
        return [*dict.fromkeys([*close, *moves])]

    def _race(self, moves: list[Option], found: list[Array]) -> tuple[list[Option], list[Option]]:
        """The moves in order, and those among them that may yet prove the best."""
        results = np.array([each[FOR_THE_MATCH] for each in found])
        values = search.standings(self.policy, moves, results)
        order = np.argsort(-values, kind="stable")
        behind = values[order[0]] - values[order] > search.BEATEN * search.errors(results[order])
        return [moves[n] for n in order], [moves[n] for n in order[~behind]]

    def _solve(self, moves: list[Option]) -> bool:
        exact = search.exact_results(self.policy, moves)
        if exact is not None:
            self._exact.update({move: exact[:, n, None] for n, move in enumerate(moves)})
        return exact is not None

    def _results(self, moves: Sequence[Option], thorough: bool) -> list[Array]:
        glance = self.effort.glance
        stages = [(self._glances, np.arange(glance)), (self._later, np.arange(glance, self.effort.deals))]
        for found, deals in stages[: 1 + thorough]:
            if new := [move for move in moves if move not in found]:
                tables = np.tile(deals, len(new))
                luck = self._card_luck[:, tables]
                results = play_each(self.policy, self._deals.take(tables), new, luck, self.effort.depth)
                found.update({move: results[:, n] for n, move in enumerate(new)})
        return [np.hstack([found[move] for found, _ in stages[: 1 + thorough]]) for move in moves]

    def _ahead(self, move: Option) -> Array:
        """Of the best move, as `appraise` counts, by deal."""
        if self._exact and (move in self._exact or self._solve([move])):
            return np.asarray(self._exact[move] - self._exact[self.best])
        thorough = move in self._thorough or move not in self._contenders
        # One at a time, as the last digits of a result depend on what shares its batch.
        [own], [best] = (self._results([each], thorough) for each in (move, self.best))
        return np.asarray(own - best)

    def _value(self, move: Option) -> Value:
        best, ahead = self.best, self._ahead(move)
        [base] = [self._exact[best]] if self._exact else self._results([best], best in self._thorough)
        result = base.mean(1) + ahead.mean(1)
        return Value(str(move), float(result[IN_POINTS]), chance_of(result), _error(ahead[IN_POINTS]))

    def _causes(self, better: Option, worse: Option) -> Iterator[Cause]:
        draw_cost = 0.0
        if isinstance(worse, Turn) and lingers(worse):
            draw_cost = self.gap(Turn(worse.lay, DECK), worse)
        deals = self._deals.take(np.arange(self.effort.causes))
        good, bad = prospects(self.policy, deals, [better, worse])
        return Comparison(self.view, better, worse, good, bad, draw_cost).causes()

    def _differs(self, move: Option, best: Option) -> bool:
        """Before a card is laid, the same card with another draw is no real alternative."""
        if self.view.laid is None and isinstance(move, Turn) and isinstance(best, Turn):
            return move.lay != best.lay
        return move != best


def _error(results: Array) -> float:
    """The standard error of their mean."""
    return float(results.std() / np.sqrt(len(results)))
