"""What is easy to count on a paper sheet, and the score that each count gives."""

import re
import unicodedata

from boardgames.engine.game import GameError
from boardgames.games.pletrix.engine.scoring import CIRCLE_POINTS
from boardgames.games.pletrix.engine.sheet import A, B, C, D, Panel
from boardgames.games.pletrix.engine.tally import panel_scores
from boardgames.language import Text

QUESTIONS = (
    Text("count|Empty cells"),
    Text("count|Filled cells"),
    Text("count|Crossed-out circles"),
    Text("count|Covered stars, as 8+6+4"),
    Text("count|Last circle before a gap"),
)


def count_of(panel: Panel, score: int) -> int:
    if panel.index == A:
        return (panel.cells.bit_count() - score) // 2
    return score // CIRCLE_POINTS if panel.index == C else score


def score_of(panel: Panel, text: str) -> int:
    """Takes a number, or several to add up. Raises a GameError that says what the panel can have."""
    scores = {count_of(panel, score): score for score in panel_scores(panel)}
    numbers = re.split(r"[\s+,]+", unicodedata.normalize("NFKC", text).strip(" +,"))
    if (
        all(re.fullmatch("[0-9]{1,4}", number) for number in numbers)
        and (count := sum(map(int, numbers))) in scores
    ):
        return scores[count]
    if panel.index in (A, B):
        raise GameError(
            Text("Panel {panel} has from 0 to {most} such cells.", panel=panel.letter, most=max(scores))
        )
    if panel.index == D:
        stars = ", ".join(str(value) for value in sorted(value for _, value in panel.stars))
        raise GameError(Text("No choice of the stars in D adds up to that. They are {stars}.", stars=stars))
    counts = ", ".join(map(str, sorted(scores)))
    raise GameError(
        Text("In panel {panel} it can only be one of {counts}.", panel=panel.letter, counts=counts)
    )
