"""A hint and the coach's objection in words, the same in the window and on a phone."""

from typing import Any, NamedTuple

from boardgames.ai.contract import Hint
from boardgames.catalogue import GAMES
from boardgames.coach.takeaways import percent
from boardgames.engine.review import Verdict
from boardgames.host.names import points
from boardgames.host.timeline import Timeline
from boardgames.language import tr


class Objection(NamedTuple):
    title: str
    move: str
    reason: str
    rule: str  # Its title. This and the next are empty where no rule of thumb is at stake.
    advice: str


def hint_moves(timeline: Timeline[Any], seat: int | None, hint: Hint) -> tuple[str, str]:
    """The hint's move and the next best, with the figures that a review will give them."""
    best = timeline.phrase(hint.move, seat)
    other = timeline.phrase(hint.runner_up, seat) if hint.runner_up else ""
    if hint.verdict is None:
        return best, other
    first, second = hint.verdict.candidates[0], hint.verdict.played
    figures = [points(-second.loss, decimals=1)] if round(second.loss, 1) else []
    if first.chance is not None and second.chance is not None:
        best = f"{best} ({tr('{chance} to win', chance=percent(first.chance))})"
        figures.append(percent(second.chance))
    return best, f"{other} ({', '.join(figures)})" if figures else other


def objection_words(timeline: Timeline[Any], seat: int | None, verdict: Verdict) -> Objection:
    assert verdict.reason, "A blunder has one."
    game = GAMES[timeline.game]
    scale = game.computer.scale()
    rule = game.course().rule(scale.theme(verdict.reason)) if game.course else None
    return Objection(
        tr("Wait! This move gives away about {loss} points", loss=points(verdict.loss, decimals=1)),
        timeline.phrase(verdict.move, seat),
        str(scale.explain(verdict.reason)),
        tr("Rule of thumb: {rule}", rule=rule.title) if rule else "",
        str(rule.advice) if rule else "",
    )
