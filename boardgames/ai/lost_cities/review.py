"""Reviews a game move by move.

A round that is still being played keeps its secrets. Its luck is left at 0, and its outlook uses only what
the reader can see. With one person at the table, only that person's moves are judged. Otherwise anybody
may be reading, so a better move is sought only among cards that have been face up since.
"""

from collections.abc import Iterator

import numpy as np

from boardgames.ai.contract import MoveReview
from boardgames.ai.lost_cities import outlook
from boardgames.ai.lost_cities.heuristics import Option
from boardgames.ai.lost_cities.judgement import Judgement, judge
from boardgames.ai.lost_cities.network import Network, shipped
from boardgames.ai.lost_cities.policy import Policy
from boardgames.ai.weights import NO_REVIEW, BadWeights
from boardgames.engine.game import GameError
from boardgames.engine.lost_cities.moves import Deal, Pass, Turn, parse_move
from boardgames.engine.lost_cities.rules import Match
from boardgames.engine.session import Session


def review(session: Session[Match]) -> Iterator[MoveReview]:
    try:
        reviewer = _Reviewer(shipped("expert"), session)
    except BadWeights:
        raise GameError(NO_REVIEW) from None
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
        seat, rng = before.to_move, np.random.default_rng(index)
        if after.round == self.unfinished:
            margin, luck = outlook.masked(self.network, after, self.viewer, rng), 0.0
        elif isinstance(move, Deal):
            margin, luck = outlook.open_deal(self.network, after, rng)
        else:
            margin, luck = outlook.open_move(self.network, before, seat or 0, move)
        margin += after.view(0).lead
        verdict = None if isinstance(move, Deal) else self._judge(index, move)
        return MoveReview(
            index=index,
            seat=seat,
            best=str(verdict.best) if verdict else None,
            loss=verdict.loss if verdict else 0.0,
            mistake=verdict.mistake if verdict else False,
            luck=(luck, 0.0 - luck),
            outlook=(margin, 0.0 - margin),
        )

    def _judge(self, index: int, move: Option) -> Judgement | None:
        state = self.states[index]
        seat, cards = state.to_move or 0, None
        if state.round == self.unfinished and seat != self.viewer:
            if self.viewer is not None or isinstance(move, Pass):
                return None
            cards = {later.lay.card for later in self.moves[index :: state.seats] if isinstance(later, Turn)}
        return judge(Policy(self.network, state.view(seat)), move, np.random.default_rng(index), cards)
