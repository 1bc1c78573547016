"""The review of one game, as far as it has come, and when a stored one can be used."""

from collections.abc import Sequence
from typing import Any

from boardgames.engine.game import GameError, State
from boardgames.engine.review import MoveReview
from boardgames.engine.session import Session
from boardgames.household.library import Library


class GameReview:
    def __init__(self, session: Session[Any], library: Library) -> None:
        self._session, self._library = session, library
        stored = library.load_review(session) or []
        self.judged = list(stored) if _fits(stored, session.states) else []
        # A review without details still serves the statistics, so half a new one mustn't replace it.
        self._stored_moves = len(stored)

    @property
    def complete(self) -> bool:
        return len(self.judged) >= len(self._session.moves)

    def add(self, review: MoveReview) -> bool:
        """Whether it is new. A review that is taken up again repeats its first judgements."""
        if is_new := review.index == len(self.judged):
            self.judged.append(review)
        return is_new

    def save(self) -> None:
        if self.complete or len(self.judged) > self._stored_moves:
            self._library.save_review(self._session, self.judged)


def has_details(reviews: Sequence[MoveReview]) -> bool:
    """An earlier judge's review is read without its verdicts, so its game is reviewed again."""
    return all(review.others_loss for review in reviews)


def _fits(reviews: Sequence[MoveReview], states: Sequence[State]) -> bool:
    if len(reviews) >= len(states) or not has_details(reviews):
        return False
    sides = len(states[-1].result().totals)
    for review, state in zip(reviews, states, strict=False):
        lengths = {*map(len, (review.luck, review.others_loss, review.outlook)), len(review.chances) or sides}
        if lengths != {sides} or review.seat != state.to_move:
            return False
        try:
            for candidate in review.verdict.candidates if review.verdict else ():
                state.apply(candidate.move)
        except GameError:
            return False
    return True
