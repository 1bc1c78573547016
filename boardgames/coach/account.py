"""Adds a review up: where each side's result came from."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from boardgames.engine.review import MoveReview


@dataclass(frozen=True)
class Account:
    """In points of one side's margin, or of its total when playing alone."""

    start: float  # Expected before the first deal or roll.
    luck: float
    loss: float
    others_loss: float
    final: float  # In an unfinished game, the latest outlook.

    @property
    def unexplained(self) -> float:
        """The errors of all the estimates together."""
        return round(self.final - (self.start + self.luck - self.loss + self.others_loss), 2)


def account(reviews: Sequence[MoveReview], side: int, side_of: Callable[[int], int]) -> Account:
    """`reviews` are those of the first moves of a game, or of all."""
    figures = (
        reviews[0].outlook[side] - reviews[0].luck[side],
        sum(each.luck[side] for each in reviews),
        sum(each.loss for each in reviews if each.seat is not None and side_of(each.seat) == side),
        sum(each.others_loss[side] for each in reviews),
        reviews[-1].outlook[side],
    )
    return Account(*(round(figure, 2) + 0.0 for figure in figures))
