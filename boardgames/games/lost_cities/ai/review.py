"""Reviews a game move by move.

A round that is still being played keeps its secrets. Its luck is left at 0, and its outlook uses only what
the reader can see. With one person at the table, only that person's moves are judged. Otherwise anybody
may be reading, so a better move is sought only among cards that have been face up since, and no cause is
named.
"""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from boardgames.ai.grading import WITHHELD
from boardgames.ai.weights import needing_weights
from boardgames.engine.review import MoveReview, Reason, Verdict, finding
from boardgames.engine.session import Session
from boardgames.games.lost_cities.ai import outlook
from boardgames.games.lost_cities.ai.heuristics import Option
from boardgames.games.lost_cities.ai.judgement import Judge
from boardgames.games.lost_cities.ai.network import Network, shipped
from boardgames.games.lost_cities.ai.stakes import appraise, chance_of
from boardgames.games.lost_cities.engine.moves import Deal, Pass, Turn, parse_move
from boardgames.games.lost_cities.engine.rules import Match

_WITHHELD = Reason(WITHHELD, (finding("withheld"),))


def review(session: Session[Match]) -> Iterator[MoveReview]:
    with needing_weights():
        reviewer = _Reviewer(shipped("expert"), session)
    for index in range(len(session.moves)):
        yield reviewer.entry(index)


class _Reviewer:
    def __init__(self, network: Network, session: Session[Match]) -> None:
        self.network, self.states = network, session.states
        self.moves = [parse_move(move) for move in session.moves]
        people = [seat for seat, player in enumerate(session.players) if player.level is None]
        self.viewer = people[0] if len(people) == 1 else None
        self.unfinished = session.state.round if session.state.deck else None

    def entry(self, index: int) -> MoveReview:
        before, move, after = self.states[index], self.moves[index], self.states[index + 1]
        seat, rng, verdict = before.to_move, np.random.default_rng(index), None
        if after.round == self.unfinished:
            margin, luck = outlook.masked(self.network, after, self.viewer, rng), 0.0
            verdict = None if isinstance(move, Deal) else self._guarded(index, move)
        elif isinstance(move, Deal):
            margin, luck = outlook.open_deal(self.network, after, rng)
        else:
            judge = Judge(self.network, before.view(seat))
            verdict = judge.verdict(move)
            margin, luck = outlook.open_move(judge, before, move, judge.best)
        view, loss = after.view(0), verdict.loss if verdict else 0.0
        chance = chance_of(appraise(view, np.array(margin), view.deck))
        margin += view.lead
        return MoveReview(
            index=index,
            seat=seat,
            verdict=verdict,
            luck=(luck, 0.0 - luck),
            others_loss=(loss, 0.0) if before.side_of(seat or 0) else (0.0, loss),
            outlook=(margin, 0.0 - margin),
            chances=(chance, 1 - chance),
        )

    def _guarded(self, index: int, move: Option) -> Verdict | None:
        """For a move of the unfinished round."""
        state = self.states[index]
        view = state.view(state.to_move)
        if state.to_move == self.viewer:
            return Judge(self.network, view).verdict(move)
        if self.viewer is not None or isinstance(move, Pass):
            return None
        cards = {later.lay.card for later in self.moves[index :: state.seats] if isinstance(later, Turn)}
        verdict = Judge(self.network, view, cards=cards).verdict(move)
        # The chances tell how good the hand is.
        bare = tuple(replace(each, chance=None) for each in verdict.candidates)
        return replace(verdict, candidates=bare, reason=verdict.reason and _WITHHELD, merit=())
