"""The rules of Pletrix on one page."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from boardgames.games.pletrix.engine.sheet import A, B, Bonus, C, D, E
from boardgames.games.pletrix.host.signs import key_name
from boardgames.games.pletrix.views.sheet import icons
from boardgames.games.pletrix.views.sheet.examples import EXAMPLES
from boardgames.games.pletrix.views.sheet.style import Style
from boardgames.language import tr
from boardgames.views.common.boxes import columns, cut_bottom, cut_left, cut_top
from boardgames.views.common.drawing import draw, frame, strokes
from boardgames.views.common.lettering import (
    LINE_SPACING,
    wrapped,
    write,
    write_bold,
    write_centred,
    write_wrapped,
)
from boardgames.views.paper import parts

_INDENT = 8.0


@dataclass(frozen=True)
class _Heading:
    text: str


@dataclass(frozen=True)
class _Words:
    text: str
    sign: Callable[[QPointF, float], None] | None = None


@dataclass(frozen=True)
class _Pictures:
    names: tuple[str, ...]


_Block = _Heading | _Words | _Pictures


def paint_rules(painter: QPainter, rect: QRectF, style: Style) -> None:
    room = QRectF(rect)
    parts.paint_title(painter, cut_top(room, parts.TITLE_HEIGHT, 1), tr("Pletrix"), tr("How to play"), style)
    note = tr(
        "Unofficial rules from the Boardgames app. Orbit and its die are the app's own design. "
        "Its Help says which details are its own rulings."
    )
    write(painter, note, cut_bottom(room, 4, 1), 2.6, style.soft_ink)
    sides = list(zip(columns(room, 2, 8), (_playing(painter, style), _scoring(painter, style)), strict=True))
    size = 4.0
    while any(
        sum(_height(block, side.width(), size) for block in blocks) > side.height() for side, blocks in sides
    ):
        size -= 0.05
    for side, blocks in sides:
        for block in blocks:
            _paint(painter, block, cut_top(side, _height(block, side.width(), size)), size, style)


def _height(block: _Block, width: float, size: float) -> float:
    if isinstance(block, _Heading):
        return size * 3
    if isinstance(block, _Pictures):
        return max(EXAMPLES[name].height for name in block.names) * _cell(block, width) + 4
    return (
        len(wrapped(block.text, width - _INDENT * bool(block.sign), size)) * size * LINE_SPACING + size * 0.5
    )


def _cell(block: _Pictures, width: float) -> float:
    return width / (sum(EXAMPLES[name].width + 1 for name in block.names) - 1)


def _paint(painter: QPainter, block: _Block, rect: QRectF, size: float, style: Style) -> None:
    if isinstance(block, _Heading):
        write_bold(painter, block.text, rect, size * 1.35, style.ink)
        base = rect.bottom() - size * 0.45
        draw(painter, strokes((rect.left(), base, rect.right(), base)), None, parts.RULE, parts.HAIRLINE)
    elif isinstance(block, _Pictures):
        cell, tallest = _cell(block, rect.width()), max(EXAMPLES[name].height for name in block.names)
        for example in (EXAMPLES[name] for name in block.names):
            place = cut_left(rect, example.width * cell, cell)
            with frame(painter, place.topLeft() + QPointF(0, 2 + (tallest - example.height) * cell), cell):
                example.paint(painter, style)
    else:
        if block.sign:
            block.sign(cut_left(rect, _INDENT).topLeft() + QPointF(3, size * 0.7), size * 1.9)
        write_wrapped(painter, block.text, rect, size, style.ink)


def _playing(painter: QPainter, style: Style) -> list[_Block]:
    def step(number: int, text: str) -> _Words:
        return _Words(
            text, lambda at, size: write_centred(painter, str(number), at, size * 0.6, size, style.ink)
        )

    return [
        _Heading(tr("What you need")),
        _Words(
            tr(
                "1 to 6 players, a sheet and a pencil each, and ten dice. Two dice make a group, one group "
                "for each panel. With ordinary dice, roll two for A, two for B and so on, and read their "
                "figures from the key on your sheet."
            )
        ),
        _Heading(tr("A round")),
        step(
            1,
            tr(
                "The active player rolls all ten dice, takes a group and draws it, then does the same with "
                "a second."
            ),
        ),
        step(2, tr("They set a third group aside. Nobody gets it.")),
        step(
            3,
            tr("The next player clockwise takes one of the last two groups. Everyone else draws the other."),
        ),
        step(4, tr("That next player becomes the active player.")),
        _Pictures(("round",)),
        _Words(
            tr(
                "Two players leave the last group unused. Alone, play step 1 only. You may take a group of "
                "which nothing fits only if no other on offer fits."
            )
        ),
        _Heading(tr("Drawing a group")),
        _Words(
            tr(
                "Draw both figures on empty cells of the group's panel, in either order, turned or mirrored "
                "as you like. A panel's first figure covers a hollow star. Each later one shares an edge "
                "with a filled cell."
            )
        ),
        _Words(tr("Ring a figure's cells. Don't shade them: you need to read the numbers later.")),
        _Pictures(("drawing",)),
        _Words(
            tr(
                "In C, figures fall straight down until they land, and must end inside the panel. Full rows "
                "stay."
            )
        ),
        _Words(
            tr(
                "A figure that fits must be drawn. If any is left over, cross one error box for the group, "
                "unless you have just completed that panel. Errors cost no points."
            )
        ),
    ]


def _scoring(painter: QPainter, style: Style) -> list[_Block]:
    def bonus(kind: Bonus, text: str) -> _Words:
        return _Words(text, partial(icons.paint_bonus, painter, kind, style=style))

    def panel(index: int, text: str) -> _Words:
        return _Words(text, lambda at, size: icons.paint_badge(painter, index, at, size * 0.75, style))

    return [
        _Heading(tr("Bonuses")),
        _Words(
            tr(
                "Cover a bonus to earn it, and give its circle a stroke. Cross it when you use it. You may "
                "use several while you hold a group."
            )
        ),
        bonus(
            Bonus.DOUBLE,
            tr("Double: draw both of the group's figures once more. Any left over is an error, as usual."),
        ),
        bonus(Bonus.COPY, tr("Copy: the same, for one of the two figures.")),
        bonus(
            Bonus.REROLL,
            tr("Re-roll: as the active player, roll all ten dice again before you take a group."),
        ),
        bonus(
            Bonus.TWO,
            tr(
                "+1 and +2 can't be saved. At once, fill that many single cells in any panels, or give them "
                "up."
            ),
        ),
        _Words(
            tr(
                "Fill every cell of a figure with a dashed edge to earn it. Draw it in any panel while you "
                "hold a group."
            ),
            partial(icons.paint_hatched, painter, style=style),
        ),
        _Words(
            tr("A locked figure in C is earned only when the key with the same mark, in D, is filled too."),
            partial(icons.paint_lock, painter, key_name(0), style=style),
        ),
        _Words(
            tr(
                "Single cells and earned figures follow the usual rules of drawing, and can earn more "
                "bonuses."
            )
        ),
        _Heading(tr("Scoring")),
        panel(A, tr("Its number of cells, less 2 for each empty one. This can go below zero.")),
        panel(B, tr("1 for each filled cell.")),
        panel(C, tr("10 for each full row, and 10 for each full half.")),
        panel(D, tr("The numbers on the stars that you covered.")),
        panel(
            E, tr("Go from the left while the sections are full. Only the last one that you reach counts.")
        ),
        _Pictures(("falling", "sections")),
        _Words(
            tr(
                "Left: a figure falls in C, where one full row scores 10. Right: E scores 20, as its third "
                "section has gaps."
            )
        ),
        _Heading(tr("The end")),
        _Words(
            tr(
                "The game stops the moment somebody has three complete panels. After anybody's third error, "
                "play on until everyone has been active equally often. The highest total wins; ties go to "
                "the higher B, then C, then D."
            )
        ),
    ]
