"""A game's strategy card as a part of its help."""

from functools import partial
from html import escape

from PySide6.QtCore import QPointF, QRectF

from boardgames.app.help.picture import Picture
from boardgames.coach.course import Course
from boardgames.language import tr
from boardgames.views.strategy.pictures import SIZE, paint_picture


def strategy_part(course: Course) -> str:
    def words(text: object) -> str:
        return escape(str(text), quote=False)

    rows = "".join(
        f'<tr><td><img src="{_source(rule.key)}" alt=""></td>'
        f"<td><p><b>{number}. {words(rule.title)}</b></p><p>{words(rule.advice)}</p></td></tr>"
        for number, rule in enumerate(course.rules, 1)
    )
    steps = "".join(f"<li>{words(step)}</li>" for step in course.steps)
    order = f"<p><b>{tr('Each turn, do the first that you can')}</b></p><ul>{steps}</ul>" if steps else ""
    return (
        f'<h2 id="strategy">{tr("Strategy card")}</h2><table>{rows}</table>'
        f'{order}<p class="ruling">{words(course.note)}</p>'
    )


def strategy_pictures(game: str, course: Course) -> dict[str, Picture]:
    box = QRectF(QPointF(), SIZE)
    return {
        _source(rule.key): (SIZE, partial(paint_picture, game, rule.key, box=box)) for rule in course.rules
    }


def _source(rule: str) -> str:
    return f"rule:{rule}"
