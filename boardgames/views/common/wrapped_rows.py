"""Rows of a list that show all of their text."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, Qt
from PySide6.QtGui import QAbstractTextDocumentLayout, QColor, QPainter, QPalette, QTextDocument, QTextOption
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from boardgames.views.common import theme

Index = QModelIndex | QPersistentModelIndex
_ICON, _MARGIN = 18, 6


class WrappedRows(QStyledItemDelegate):
    """Qt's own rows forget the style sheet's padding when they wrap, and can't break a long name."""

    def __init__(self, view: QListView) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._document(index).size().toSize() + QSize(_indent(index), 0)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(option.rect, QColor(theme.RAISED))
        context = QAbstractTextDocumentLayout.PaintContext()
        colour = index.data(Qt.ItemDataRole.ForegroundRole) or QColor(theme.TEXT)
        context.palette.setBrush(QPalette.ColorRole.Text, colour)
        document = self._document(index)
        painter.save()
        painter.translate(option.rect.topLeft())
        if icon := index.data(Qt.ItemDataRole.DecorationRole):
            icon.paint(painter, QRect(_MARGIN, _MARGIN, _ICON, _ICON))
        painter.translate(_indent(index), 0)
        document.documentLayout().draw(painter, context)
        painter.restore()

    def _document(self, index: Index) -> QTextDocument:
        document, wrapping = QTextDocument(), QTextOption()
        wrapping.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        document.setDefaultTextOption(wrapping)
        document.setDefaultFont(index.data(Qt.ItemDataRole.FontRole) or self._view.font())
        document.setDocumentMargin(_MARGIN)
        document.setPlainText(index.data() or "")
        document.setTextWidth(self._view.viewport().width() - _indent(index))
        return document


def _indent(index: Index) -> int:
    return _ICON + _MARGIN if index.data(Qt.ItemDataRole.DecorationRole) else 0
