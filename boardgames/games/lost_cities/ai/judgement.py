"""Values the moves of one position on what its seat knew. Hints and verdicts both come from here.

There is no clock, and the deals follow from the position, so the same position always gets the same values.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from boardgames.ai.contract import Hint
from boardgames.ai.grading import Cause, Value, give_verdict, in_turn, main_cause
from boardgames.engine.codes import hashed
from boardgames.engine.review import Verdict
from boardgames.games.lost_cities.ai import search
from boardgames.games.lost_cities.ai.batch import Array
from boardgames.games.lost_cities.ai.heuristics import Option, gain, lingers
from boardgames.games.lost_cities.ai.merits import merit
from boardgames.games.lost_cities.ai.network import Network
from boardgames.games.lost_cities.ai.policy import Policy
from boardgames.games.lost_cities.ai.prospects import prospects
from boardgames.games.lost_cities.ai.reasons import Comparison
from boardgames.games.lost_cities.ai.rollouts import SHALLOW, Depth, play_out
from boardgames.games.lost_cities.ai.scale import SCALE
from boardgames.games.lost_cities.ai.stakes import FOR_THE_MATCH, IN_POINTS, chance_of
from boardgames.games.lost_cities.engine.cards import Card
from boardgames.games.lost_cities.engine.moves import DECK, Pass, Turn
from boardgames.games.lost_cities.engine.view import SeatView
from boardgames.language import Text

CONTENDERS = 4
_UNNAMED_MOVE = ("too few turns", "bonus", "gift")  # Causes whose words needn't name the move at fault.
_WORTH_A_WORD = 1.0  # Points. A hint says what is wrong with another move only if it loses this much.


@dataclass(frozen=True)
class Effort:
    """In deals of the unseen cards."""

    glance: int = 32  # For every contender.
    deals: int = 96  # For those that may still be the best, and for the move that is judged.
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
        self._open = [move for move in view.moves() if cards is None or set(cards_of(move)) <= set(cards)]
        liked = [move for move in self.policy.moves if move in self._open]
        other = [move for move in liked if self._differs(move, liked[0])][:1]
        self._contenders = [*dict.fromkeys([*liked[: CONTENDERS - 1], *other, *liked])][:CONTENDERS]
        self._results: dict[Option, Array] = {}  # As `appraise` counts, by deal.
        self._exact = False

    def hint(self) -> Hint:
        """It says what the move achieves, and what is wrong with the move that most tempts instead."""
        best, *others = self._ranked()
        rivals = (move for move in (*others, *self._open) if self._differs(move, best))
        runner_up = next(rivals, None)
        words, fault = merit(self.view, best), None
        for foil in dict.fromkeys(filter(None, (self._greediest(best), runner_up))):
            self._weigh([best, foil], self.effort.deals)
            if (gap := self.gap(best, foil)) >= _WORTH_A_WORD and not fault:
                fault = main_cause(self._causes(best, foil), gap)
        if fault and fault.cause in _UNNAMED_MOVE:
            words = in_turn(words, Text("Otherwise: {reason}", reason=SCALE.explain(fault)))
        elif fault and fault.cause == "missed discard" and isinstance(best, Turn):  # It covers the draw.
            words = in_turn(
                None if self.view.laid else merit(self.view, Turn(best.lay, DECK)), SCALE.explain(fault)
            )
        elif fault:
            words = in_turn(words, SCALE.explain(fault))
        return Hint(str(best), str(runner_up) if runner_up else None, words, fault.marks if fault else ())

    def verdict(self, played: Option) -> Verdict:
        moves = self._ranked(played) or [played]
        best = moves[0]
        if moves == [played]:  # The only sensible move, so any other serves for comparison.
            moves = [best, *[move for move in self._open if self._differs(move, best)][:1]]
            self._weigh(moves, self.effort.glance)
        self._weigh([best, played], self.effort.glance if best == played else self.effort.deals)
        values = [self._value(move, best) for move in dict.fromkeys([*moves, played])]
        return give_verdict(str(played), values, SCALE, lambda: self._causes(best, played))

    def _ranked(self, *wanted_later: Option) -> list[Option]:
        """The contenders, best first, chosen as Expert chooses. Other moves only share their batches."""
        moves, everything = self._contenders, [*dict.fromkeys([*self._contenders, *wanted_later])]
        self._exact = self._solve(everything)
        self._weigh(everything, self.effort.glance)
        if len(moves) < 2:
            return moves
        moves, close = self._race(moves, self.effort.glance)
        if len(close) > 1:
            self._weigh([*close, *wanted_later], self.effort.deals)
            close = self._race(close, self.effort.deals)[0]
        return [*dict.fromkeys([*close, *moves])]

    def _race(self, moves: list[Option], deals: int) -> tuple[list[Option], list[Option]]:
        """The moves in order, and those among them that may yet prove the best."""
        results = np.array([self._results[move][FOR_THE_MATCH, :deals] for move in moves])
        values = search.standings(self.policy, moves, results)
        order = np.argsort(-values, kind="stable")
        behind = values[order[0]] - values[order] > search.BEATEN * search.errors(results[order])
        return [moves[n] for n in order], [moves[n] for n in order[~behind]]

    def _solve(self, moves: list[Option]) -> bool:
        exact = search.exact_results(self.policy, moves)
        if exact is not None:
            self._results.update({move: exact[:, n, None] for n, move in enumerate(moves)})
        return exact is not None

    def _weigh(self, moves: Sequence[Option], deals: int) -> None:
        """Brings each move up to so many deals."""
        new = [move for move in dict.fromkeys(moves) if move not in self._results]
        if new and self._exact and not self._solve(new):
            self._exact, self._results = False, {}
            new = [*dict.fromkeys([*self._contenders, *moves])]
        if self._exact:
            return
        glance = self.effort.glance
        if new:
            results = play_out(self.policy, self._deals.take(np.arange(glance)), new, self.effort.depth)
            self._results.update({move: results[:, n] for n, move in enumerate(new)})
        if short := [move for move in dict.fromkeys(moves) if self._results[move].shape[1] < deals]:
            results = play_out(
                self.policy, self._deals.take(np.arange(glance, deals)), short, self.effort.depth
            )
            for n, move in enumerate(short):
                self._results[move] = np.hstack([self._results[move], results[:, n]])

    def _differences(self, move: Option, other: Option) -> Array:
        """As `appraise` counts, on the deals that both moves have had."""
        first, second = self._results[move], self._results[other]
        shared = min(first.shape[1], second.shape[1])
        return np.asarray(first[:, :shared] - second[:, :shared])

    def gap(self, better: Option, worse: Option) -> float:
        return float(self._differences(better, worse)[IN_POINTS].mean())

    def _value(self, move: Option, best: Option) -> Value:
        ahead = self._differences(move, best)
        result = self._results[best].mean(1) + ahead.mean(1)
        error = float(ahead[IN_POINTS].std()) / ahead.shape[1] ** 0.5
        return Value(str(move), float(result[IN_POINTS]), chance_of(result), error)

    def _causes(self, better: Option, worse: Option) -> Iterator[Cause]:
        draw_cost = 0.0
        if isinstance(worse, Turn) and lingers(worse):
            blind = Turn(worse.lay, DECK)
            self._weigh([worse, blind, better], self.effort.deals)
            draw_cost = self.gap(blind, worse)
        deals = self._deals.take(np.arange(self.effort.causes))
        good, bad = prospects(self.policy, deals, [better, worse])
        return Comparison(self.view, better, worse, good, bad, draw_cost).causes()

    def _greediest(self, best: Option) -> Option | None:
        """The play that adds most points at once, unless the best move lays that card itself."""
        plays = [lay for lay in self.view.lays() if lay.play and gain(self.view.mine, lay.card) > 0]
        lay = max(plays, key=lambda lay: gain(self.view.mine, lay.card), default=None)
        return Turn(lay, DECK) if lay and not (isinstance(best, Turn) and best.lay.play) else None

    def _differs(self, move: Option, best: Option) -> bool:
        """Before a card is laid, the same card with another draw is no real alternative."""
        if self.view.laid is None and isinstance(move, Turn) and isinstance(best, Turn):
            return move.lay != best.lay
        return move != best
