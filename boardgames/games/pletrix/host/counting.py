"""Reads a panel's score as it stands on a paper sheet, and says how filled cells come to a score."""

import re
import unicodedata
from collections import Counter

from boardgames.engine.game import GameError
from boardgames.engine.tally import part_from_json
from boardgames.games.pletrix.engine.scoring import (
    C_HALVES,
    C_ROWS,
    CIRCLE_POINTS,
    full_sections,
    panel_score,
)
from boardgames.games.pletrix.engine.sheet import A, B, C, D, Panel
from boardgames.games.pletrix.engine.tally import panel_scores
from boardgames.host.names import listed, points
from boardgames.language import Text, tr


def score_of(panel: Panel, text: str) -> int:
    """The number in the panel's box, or in D its stars. Raises a GameError that says what it can score."""
    text = unicodedata.normalize("NFKC", text).strip(" +,")
    terms = re.split(r"[\s+,]+", text)
    if panel.index == D and terms[1:] and all(re.fullmatch("[0-9]{1,4}", term) for term in terms):
        return _sum_of_stars(panel, list(map(int, terms)))
    score = part_from_json(text)
    if isinstance(score, int) and score in panel_scores(panel):
        return score
    raise GameError(_possible_scores(panel))


def explanation(panel: Panel, filled: int) -> str:
    """Why the panel scores what it does."""
    score, cells = points(panel_score(panel, filled)), panel.cells.bit_count()
    if panel.index == A:
        empty = cells - filled.bit_count()
        return tr("{cells} cells − 2 × {empty} empty = {score}", cells=cells, empty=empty, score=score)
    if panel.index == B:
        empty = cells - filled.bit_count()
        return tr("{cells} cells − {empty} empty = {score}", cells=cells, empty=empty, score=score)
    if panel.index == C:
        rows, halves = (sum(not part & ~filled for part in parts) for parts in (C_ROWS, C_HALVES))
        return tr(
            "Full rows: {rows}. Full halves: {halves}. {circles} × {each} = {score}",
            rows=rows,
            halves=halves,
            circles=rows + halves,
            each=CIRCLE_POINTS,
            score=score,
        )
    if panel.index == D:
        stars = [str(value) for cell, value in panel.stars if cell & filled]
        if not stars:
            return tr("No star is covered, so it scores 0.")
        return tr("Covered stars: {sum}", sum=f"{' + '.join(stars)} = {score}" if stars[1:] else score)
    if filled == panel.cells:
        return tr("Every section is full, and the last circle shows {score}.", score=score)
    if not full_sections(panel, filled):
        return tr("The first section has a gap, so it scores 0.")
    return tr("The last full section before a gap shows {score}.", score=score)


def _sum_of_stars(panel: Panel, named: list[int]) -> int:
    if not Counter(named) <= Counter(value for _, value in panel.stars):
        raise GameError(Text("D doesn't have those stars. It has {stars}.", stars=_stars(panel)))
    return sum(named)


def _stars(panel: Panel) -> str:
    return listed(sorted(value for _, value in panel.stars))


def _possible_scores(panel: Panel) -> Text:
    scores = sorted(panel_scores(panel))
    if panel.index == A:
        return Text(
            "A scores {most}, less 2 for each empty cell: {examples} and so on.",
            most=scores[-1],
            examples=listed(map(points, scores[:-4:-1])),
        )
    if panel.index == B:
        return Text("B scores from 0 to {most}.", most=scores[-1])
    if panel.index == D and panel.stars:
        return Text("No choice of the stars in D adds up to that. They are {stars}.", stars=_stars(panel))
    return Text("{panel} can only score one of {scores}.", panel=panel.letter, scores=listed(scores))
