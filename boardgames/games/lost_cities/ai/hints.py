"""A hint is the verdict on the next best move: what the best one achieves, and what is wrong with that."""

from dataclasses import replace

from boardgames.ai.contract import Hint
from boardgames.ai.hints import fault_of, give_hint, only_move
from boardgames.games.lost_cities.ai.judgement import Judge
from boardgames.games.lost_cities.ai.scale import SCALE
from boardgames.language import Text

# Causes whose words don't name the move at fault.
_UNNAMED_MOVE = (
    *("too few turns", "missed discard", "start held back", "wager held back"),
    *("bonus", "bonus shut out", "bonus thrown away", "bonus left lying"),
)
_REPEATED = {
    "shut out": ("waits for lower", "plays in order"),
    "wager shut out": ("waits for lower", "wager first"),
    "gift": ("not offered", "take first"),
    "thrown away": ("kept",),
    "wager discarded": ("kept", "not offered"),
    "missed discard": ("take to play", "take for points", "take to collect"),
    "start held back": ("start backed", "more unseen"),
    "wager held back": ("wager backed", "more unseen"),
    "longer round": ("new card",),
    "poor draw": ("new card",),
    "weak start": ("stakes nothing",),
    "unbacked wager": ("stakes nothing", "no further wager"),
}


def hint(judge: Judge) -> Hint:
    if (runner_up := judge.runner_up()) is None:
        return only_move(str(judge.best))
    verdict = judge.verdict(runner_up)
    fault = fault_of(verdict)
    why_not = SCALE.explain(fault) if fault else None
    if fault and fault.cause in _UNNAMED_MOVE:
        why_not = Text("Otherwise: {reason}", reason=why_not)
    found = give_hint(verdict, SCALE, why_not, fault.marks if fault else (), _REPEATED)
    # Once a card is laid, the figures compare draws alone, and aren't those of the whole move.
    return replace(found, verdict=None) if judge.view.laid else found
