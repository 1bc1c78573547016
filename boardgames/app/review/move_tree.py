"""The moves of a game by round and turn, with their grades. A turn opens while it is shown."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QRectF, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QApplication,
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from boardgames.catalogue import GAMES
from boardgames.coach.outline import Round, Turn
from boardgames.coach.takeaways import GRADE_NAMES
from boardgames.engine.review import Grade, MoveReview
from boardgames.host.names import points
from boardgames.language import tr
from boardgames.models.game_model import GameModel
from boardgames.models.move_list import Index
from boardgames.models.review import ReviewModel
from boardgames.views.common import theme
from boardgames.views.common.boxes import cut_left
from boardgames.views.common.drawing import plate
from boardgames.views.common.grades import GRADE_COLOURS, paint_grade
from boardgames.views.common.lettering import RIGHT, write


class _Line(NamedTuple):
    position: int
    words: str
    moves: Sequence[int] = ()  # Those whose grades it shows. A round's heading has none.
    turn: Turn | None = None
    is_step: bool = False  # One of several in its turn.


class MoveTree(QListWidget):
    picked = Signal(int)

    def __init__(self, model: GameModel[Any], review: ReviewModel, rounds: Sequence[Round]) -> None:
        super().__init__()
        self.setAccessibleName(tr("Moves"))
        self.setUniformItemSizes(True)
        self.setMinimumHeight(84)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setItemDelegate(_Painter(self))
        self.names, self._model, self._review = model.names, model, review
        self.lines = [line for each in rounds for line in self._lines_of(each)]
        for line in self.lines:
            QListWidgetItem(line.words, self)
        self._position: int | None = None
        self._graded = -1
        self.currentRowChanged.connect(self._pick)
        self.itemClicked.connect(lambda item: self.picked.emit(self.lines[self.row(item)].position))

    def judged(self, line: _Line) -> list[MoveReview]:
        return [entry for entry in map(self._review.at, line.moves) if entry and entry.verdict]

    def show_position(self, position: int) -> None:
        if self._graded != len(self._review.judged):
            self._graded = len(self._review.judged)
            for row, line in enumerate(self.lines):
                grade = GRADE_NAMES[_worst(judged)] if (judged := self.judged(line)) else ""
                spoken = f"{self.names[line.turn.seat]}: {line.words}. {grade}" if line.turn else line.words
                self.item(row).setData(Qt.ItemDataRole.AccessibleTextRole, spoken)
            self.viewport().update()
        if position == self._position:
            return
        self._position, current = position, 0
        for row, line in enumerate(self.lines):
            self.setRowHidden(row, line.is_step and not (line.turn and position in line.turn.moves))
            if line.turn and line.position <= position and not self.isRowHidden(row):
                current = row
        with QSignalBlocker(self):
            self.setCurrentRow(current)
        self.scrollToItem(self.item(current))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.scrollTo(self.currentIndex())

    def _pick(self, row: int) -> None:
        line, before = self.lines[row], self._position
        # Going up from a turn's first step must get past the headings, which stand for that same position.
        if line.position == before and not QApplication.mouseButtons():
            earlier = [each.position for each in self.lines[:row] if each.position < line.position]
            self.picked.emit(max(earlier, default=line.position))
        else:
            self.picked.emit(line.position)

    def _lines_of(self, each: Round) -> list[_Line]:
        session, timeline, seat = self._review.session, self._model.timeline, self._model.seat
        lines = [_Line(each.chance[0] + 1, tr("Round {number}", number=each.number))]
        for turn in each.turns:
            steps = [
                _Line(
                    index,
                    timeline.brief(session.moves[index], index, seat),
                    [index],
                    turn,
                    len(turn.moves) > 1,
                )
                for index in turn.stops
            ]
            if len(turn.moves) > 1:
                summary = (
                    GAMES[session.record.game].hosted().sum_up([session.moves[index] for index in turn.moves])
                )
                lines.append(_Line(turn.stops[0], summary or steps[0].words, turn.moves, turn))
            lines += steps
        return lines


def _worst(judged: Sequence[MoveReview]) -> Grade:
    return max((entry.grade for entry in judged), key=list(Grade).index)


class _Painter(QStyledItemDelegate):
    def __init__(self, tree: MoveTree) -> None:
        super().__init__(tree)
        self._tree = tree

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(100, 25)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        line, box = self._tree.lines[index.row()], QRectF(option.rect)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if option.state & QStyle.StateFlag.State_Selected:
            plate(painter, box.adjusted(2, 0, -2, 0), 6, theme.HOVER)
        box.adjust(8, 0, -8, 0)
        if line.turn is None:
            write(painter, line.words, box, 13.5, theme.GOLD, bold=True)
            return
        number, name = cut_left(box, 17, 7), cut_left(box, 14 if line.is_step else box.width() * 0.24, 6)
        if not line.is_step:
            write(painter, str(line.turn.number), number, 12, theme.MUTED, align=RIGHT)
            write(painter, self._tree.names[line.turn.seat], name, 13, theme.MUTED, smallest=12)
        if (judged := self._tree.judged(line)) and (grade := _worst(judged)) != Grade.GOOD:
            loss = points(-sum(entry.loss for entry in judged), decimals=1)
            paint_grade(painter, QRectF(box.right() - 20, box.top(), 20, box.height()).center(), grade, 17)
            box.adjust(0, 0, -26, 0)
            box.adjust(0, 0, -4 - write(painter, loss, box, 12.5, GRADE_COLOURS[grade], align=RIGHT), 0)
        write(painter, line.words, box, 13.5, smallest=12)
