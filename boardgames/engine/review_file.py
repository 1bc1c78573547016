"""A review as JSON. Reading checks every type, and raises BadFile."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from boardgames.engine.game import BadFile
from boardgames.engine.json_file import document, items, whole_number
from boardgames.engine.review import Candidate, Fact, Finding, Grade, MoveReview, Reason, Verdict
from boardgames.language import Text

FORMAT = "boardgames-review"
VERSION = 6  # It rises whenever a judge's verdicts change, so that stored reviews are worked out again.

_BY_SIDE = ("luck", "others_loss", "outlook", "chances")
_NOT_A_REVIEW = Text("The file doesn't hold the review of a game.")
_UNSOUND = (LookupError, TypeError, ValueError, AttributeError)

Json = Mapping[str, Any]
T = TypeVar("T")


def review_json(reviews: Sequence[MoveReview]) -> dict[str, Any]:
    moves = [
        {
            "seat": review.seat,
            **{key: [round(figure, 3) for figure in getattr(review, key)] for key in _BY_SIDE},
            "verdict": review.verdict and _verdict_json(review.verdict),
        }
        for review in reviews
    ]
    return {"format": FORMAT, "version": VERSION, "moves": moves}


def review_from_json(value: object) -> list[MoveReview]:
    top = document(value, FORMAT, VERSION, _NOT_A_REVIEW)
    read = _move if whole_number(top["version"], "version", 1, VERSION) == VERSION else _earlier_move
    try:
        return [read(index, move) for index, move in enumerate(items(top.get("moves"), "moves"))]
    except _UNSOUND:
        raise BadFile(_NOT_A_REVIEW) from None


def _verdict_json(verdict: Verdict) -> Json:
    reason = verdict.reason
    return {
        "move": verdict.move,
        "grade": verdict.grade.value,
        "unit": verdict.unit,
        "candidates": [dict(vars(each)) for each in verdict.candidates],
        "reason": reason and {**vars(reason), "findings": [dict(vars(each)) for each in reason.findings]},
        "merit": [dict(vars(each)) for each in verdict.merit],
    }


def _move(index: int, given: Json) -> MoveReview:
    seat = None if given["seat"] is None else _typed(given["seat"], int)
    verdict = None if given["verdict"] is None else _verdict(given["verdict"])
    return MoveReview(index, seat, verdict, *(tuple(map(_number, given[key])) for key in _BY_SIDE))


def _verdict(given: Json) -> Verdict:
    candidates = {each.move: each for each in map(_candidate, given["candidates"])}
    reason = _reason(given["reason"]) if given.get("reason") else None
    if (unit := _number(given["unit"])) <= 0:
        raise ValueError(unit)
    move, grade = candidates[given["move"]].move, Grade(given["grade"])
    return Verdict(move, tuple(candidates.values()), grade, reason, unit, _findings(given["merit"]))


def _candidate(given: Json) -> Candidate:
    chance = None if given["chance"] is None else _number(given["chance"])
    return Candidate(_typed(given["move"], str), _number(given["loss"]), chance, _typed(given["close"], bool))


def _reason(given: Json) -> Reason:
    return Reason(_typed(given["cause"], str), _findings(given["findings"]), _strings(given["marks"]))


def _findings(given: Sequence[Json]) -> tuple[Finding, ...]:
    return tuple(
        Finding(_typed(each["kind"], str), {name: _fact(fact) for name, fact in each["facts"].items()})
        for each in given
    )


def _fact(value: Any) -> Fact:
    return value if isinstance(value, int | str) else _strings(value)


def _strings(values: Sequence[object]) -> tuple[str, ...]:
    return tuple(_typed(each, str) for each in values)


def _number(value: float) -> float:
    if not abs(value) < 1e9:
        raise ValueError(value)
    return value


def _typed(value: object, kind: type[T]) -> T:
    if not isinstance(value, kind):
        raise TypeError(value)
    return value


def _earlier_move(index: int, given: Json) -> MoveReview:
    """An earlier judge's verdict is never shown. Only its loss is read, for the statistics."""
    seat, verdict = None if given["seat"] is None else _typed(given["seat"], int), None
    if given.get("best"):  # Versions 1 and 2.
        verdict = Verdict("", (Candidate("", _number(given["loss"])),))
    elif details := given.get("verdict"):
        [loss] = (each["loss"] for each in details["candidates"] if each["move"] == details["move"])
        verdict = Verdict("", (Candidate("", _number(loss)),))
    return MoveReview(index, seat, verdict, (), (), (), ())
