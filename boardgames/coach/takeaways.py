"""The three things that one player can best take away from a review."""

from collections.abc import Sequence
from dataclasses import dataclass

from boardgames.ai.grading import Scale
from boardgames.coach.quality import oversights
from boardgames.coach.themes import broken_rule
from boardgames.engine.levels import LEVELS
from boardgames.engine.review import Grade, MoveReview
from boardgames.host.names import points
from boardgames.language import Text, tr, trn

COUNT = 3
_FEWEST_FOR_A_LEVEL = 10  # Decisions.

GRADE_NAMES = {
    Grade.GOOD: Text("grade|Good"),
    Grade.INACCURACY: Text("grade|Inaccuracy"),
    Grade.MISTAKE: Text("grade|Mistake"),
    Grade.BLUNDER: Text("grade|Blunder"),
}


@dataclass(frozen=True)
class Takeaway:
    title: str
    detail: str
    index: int | None = None  # Of the move that shows it best.
    grade: Grade = Grade.GOOD


def decisions(reviews: Sequence[MoveReview], seat: int) -> list[MoveReview]:
    return [review for review in reviews if review.seat == seat and review.verdict]


def played_like(reviews: Sequence[MoveReview], seat: int, scale: Scale) -> Text | None:
    """The name of a level. None until there are enough decisions to tell."""
    own = decisions(reviews, seat)
    if len(own) < _FEWEST_FOR_A_LEVEL:
        return None
    return LEVELS[scale.level_like(sum(review.loss for review in own) / len(own))]


def takeaways(reviews: Sequence[MoveReview], seat: int, side: int, game: str) -> list[Takeaway]:
    """The habits that cost most, each with its worst case. What went well fills any room that is left."""
    own, habits = decisions(reviews, seat), dict[Text, list[MoveReview]]()
    for review in oversights(own):
        if review.verdict and (reason := review.verdict.reason):
            rule = broken_rule(game, reason)
            habits.setdefault(rule.title if rule else Text("Matters of judgement"), []).append(review)
    found = []
    for topic, cases in sorted(habits.items(), key=lambda item: -sum(case.loss for case in item[1])):
        worst, lost = max(cases, key=lambda case: case.loss), sum(case.loss for case in cases)
        cost = trn(
            "{count} move lost {points} points.",
            "{count} moves lost {points} points.",
            len(cases),
            points=points(lost, decimals=1),
        )
        found.append(Takeaway(str(topic), cost, worst.index, worst.grade))
    return [*found, *_strengths(own), *_luck(reviews, side)][:COUNT] if own else []


def _strengths(own: Sequence[MoveReview]) -> list[Takeaway]:
    good = [review for review in own if review.grade == Grade.GOOD]
    tally = tr("{good} of {count} decisions were good.", good=len(good), count=len(own))
    found = [Takeaway(tr("Good moves"), tally)]

    def lead(review: MoveReview) -> float:
        losses = [each.loss for each in review.verdict.candidates] if review.verdict else []
        return losses[1] - review.loss if len(losses) > 1 else 0.0

    if (finest := max(good, key=lead, default=None)) and lead(finest) >= 1:
        ahead = tr("It was {points} points ahead of the next best.", points=points(lead(finest), decimals=1))
        found.append(Takeaway(tr("The finest move"), ahead, finest.index))
    return found


def _luck(reviews: Sequence[MoveReview], side: int) -> list[Takeaway]:
    luck = sum(review.luck[side] for review in reviews)
    if not round(luck):
        return []
    detail = tr("It was worth {points} points.", points=points(luck, signed=True))
    return [Takeaway(tr("Good luck") if luck > 0 else tr("Bad luck"), detail)]


def percent(chance: float) -> str:
    """Only a certainty reads 0% or 100%."""
    return f"{round(100 * chance) if chance in (0, 1) else min(max(round(100 * chance), 1), 99)}%"
