"""Makes a hint from the verdict on the next best move, so that it explains the alternative that it shows."""

from collections.abc import Collection, Mapping

from boardgames.ai.contract import Hint
from boardgames.ai.grading import JUDGEMENT, Scale, in_turn
from boardgames.engine.review import Grade, Marks, Reason, Verdict
from boardgames.language import Text


def only_move(move: str) -> Hint:
    return Hint(move, None, Text("There is no other move."))


def fault_of(verdict: Verdict) -> Reason | None:
    """None for a good move, and where no cause stands out."""
    return verdict.reason if verdict.reason and verdict.reason.cause != JUDGEMENT else None


def give_hint(
    verdict: Verdict,
    scale: Scale,
    why_not: Text | None,
    marks: Marks,
    repeated: Mapping[str, Collection[str]],
) -> Hint:
    """`why_not` is the fault in words. `repeated` has, by cause, the merits that its words already cover."""
    covered = repeated.get(verdict.reason.cause, ()) if verdict.reason else ()
    merit = [each for each in verdict.merit if each.kind not in covered]
    words = scale.praise(merit) if merit else None
    if verdict.grade == Grade.GOOD and (verdict.played.close or not words):
        why_not = Text("The next best move is about as good.")
    reason = in_turn(words, why_not) if words or why_not else scale.praise(())
    fault = fault_of(verdict)
    return Hint(verdict.best, verdict.move, reason, marks, verdict, scale.theme(fault) if fault else "")
