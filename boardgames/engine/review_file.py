"""A review as JSON. Reading checks every type, and raises BadFile."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any, TypeVar

from boardgames.engine.game import BadFile
from boardgames.engine.json_file import document, items, whole_number
from boardgames.engine.review import QUOTED, Candidate, Fact, Finding, Grade, MoveReview, Reason, Verdict
from boardgames.language import Text

FORMAT = "boardgames-review"
VERSION = 3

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
        "candidates": [dict(vars(each)) for each in verdict.candidates],
        "reason": reason and {**vars(reason), "findings": [dict(vars(each)) for each in reason.findings]},
    }


def _move(index: int, given: Json) -> MoveReview:
    seat = None if given["seat"] is None else _typed(given["seat"], int)
    verdict = None if given["verdict"] is None else _verdict(given["verdict"])
    return MoveReview(index, seat, verdict, *(tuple(map(_number, given[key])) for key in _BY_SIDE))


def _verdict(given: Json) -> Verdict:
    candidates = {each.move: each for each in map(_candidate, given["candidates"])}
    reason = _reason(given["reason"]) if given.get("reason") else None
    return Verdict(candidates[given["move"]].move, tuple(candidates.values()), Grade(given["grade"]), reason)


def _candidate(given: Json) -> Candidate:
    chance = None if given["chance"] is None else _number(given["chance"])
    flags = (_typed(given[key], bool) for key in ("close", "hinted"))
    return Candidate(_typed(given["move"], str), _number(given["loss"]), chance, *flags)


def _reason(given: Json) -> Reason:
    findings = tuple(
        Finding(_typed(each["kind"], str), {name: _fact(fact) for name, fact in each["facts"].items()})
        for each in given["findings"]
    )
    return Reason(_typed(given["cause"], str), findings, _strings(given["marks"]))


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
    """Version 1 has the best move and the loss. Version 2 adds the details, with reasons as sentences."""
    with suppress(*_UNSOUND):
        if (verdict := given["verdict"]) and (reason := verdict.get("reason")):
            findings = [{"kind": QUOTED, "facts": reason["text"]}]
            verdict = {**verdict, "reason": {**reason, "findings": findings}}
        return _move(index, {**given, "verdict": verdict})
    # Enough for the history's accuracy. The move that was made wasn't kept.
    losses = {given["best"]: 0.0, "": given["loss"]}
    candidates = [vars(Candidate(move, loss)) for move, loss in losses.items()]
    verdict = {"move": "", "grade": Grade.GOOD, "candidates": candidates} if given["best"] else None
    return _move(index, {**given, "others_loss": (), "chances": (), "verdict": verdict})
