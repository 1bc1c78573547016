"""A review as the library keeps it. Its sentences are stored in every language."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from math import isfinite
from typing import Any

from boardgames.ai.contract import Candidate, Grade, MoveReview, Reason, Verdict
from boardgames.engine.game import GameError, State
from boardgames.language import LANGUAGES, Text, current_language, speaking

Stored = Mapping[str, Any]


class _Worded(Text):
    """A sentence that is translated already, so that it outlasts a change to its template."""

    def __str__(self) -> str:
        return str(self.values.get(current_language(), self.template))


def to_stored(review: MoveReview) -> dict[str, Any]:
    verdict = review.verdict
    return {
        "index": review.index,
        "seat": review.seat,
        "best": verdict.best if verdict else None,
        "loss": review.loss,
        "mistake": review.grade != Grade.GOOD,
        **{key: _rounded(getattr(review, key)) for key in ("luck", "outlook", "others_loss", "chances")},
        "verdict": verdict and _verdict_to_stored(verdict),
    }


def from_stored(stored: Sequence[Stored] | None, states: Sequence[State] = ()) -> list[MoveReview]:
    """Empty for a review to work out again: one without reasons, or one that doesn't fit `states`."""
    try:
        reviews = [_review(each) for each in stored or ()]
        return reviews if not states or _fits(reviews, states) else []
    except (LookupError, TypeError, ValueError, AttributeError, OverflowError, GameError):
        return []


def _rounded(figures: Sequence[float]) -> tuple[float, ...]:
    return tuple(round(figure, 3) for figure in figures)


def _verdict_to_stored(verdict: Verdict) -> dict[str, Any]:
    candidates = [asdict(each) for each in verdict.candidates]
    stored: dict[str, Any] = {"move": verdict.move, "grade": verdict.grade.value, "candidates": candidates}
    if verdict.reason:
        words = {}
        for language in LANGUAGES:
            with speaking(language):
                words[language] = str(verdict.reason.text)
        stored["reason"] = {"cause": verdict.reason.cause, "text": words, "marks": list(verdict.reason.marks)}
    return stored


def _review(stored: Stored) -> MoveReview:
    figures = (tuple(map(_number, stored[key])) for key in ("luck", "others_loss", "outlook", "chances"))
    return MoveReview(
        stored["index"], stored["seat"], stored["verdict"] and _verdict(stored["verdict"]), *figures
    )


def _verdict(stored: Stored) -> Verdict:
    candidates = {
        each["move"]: Candidate(
            each["move"].strip(),
            _number(each["loss"]),
            None if each["chance"] is None else _number(each["chance"]),
            bool(each["close"]),
            bool(each["hinted"]),
        )
        for each in stored["candidates"]
    }
    reason = None
    if given := stored.get("reason"):
        words = {language: str(given["text"][language]) for language in LANGUAGES}
        reason = Reason(str(given["cause"]), _Worded(words["en"], **words), tuple(map(str, given["marks"])))
    return Verdict(
        candidates[stored["move"]].move, tuple(candidates.values()), Grade(stored["grade"]), reason
    )


def _number(value: float) -> float:
    if not isfinite(value) or abs(value) > 1e9:
        raise ValueError(value)
    return value


def _fits(reviews: Sequence[MoveReview], states: Sequence[State]) -> bool:
    sides = len(states[-1].result().totals)
    for review, state in zip(reviews, states[: len(states) - 1][: len(reviews)], strict=True):
        lengths = {
            len(review.luck),
            len(review.others_loss),
            len(review.outlook),
            len(review.chances) or sides,
        }
        if lengths != {sides} or review.seat != state.to_move:
            return False
        for candidate in review.verdict.candidates if review.verdict else ():
            state.apply(candidate.move)
    return True
