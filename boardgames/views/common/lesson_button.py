"""The way from a hint to the lesson that its reason belongs to."""

from typing import Any

from PySide6.QtCore import QRectF

from boardgames.language import tr
from boardgames.views.common.lettering import text_width
from boardgames.views.common.table_button import TableButton
from boardgames.views.common.table_view import Request, TableView

HEIGHT = 30


class LessonButton(TableButton):
    def __init__(self, table: TableView[Any]) -> None:
        super().__init__(table, "", lambda: table.requested.emit(Request.LESSON), "learn")
        self.hide()

    def follow(self, room: QRectF | None) -> None:
        """It stands at the left of the room, and only while the hint has a lesson."""
        rule = self._table.model.hinted_rule
        if room and rule:
            caption = tr("Lesson: {title}", title=rule.title)
            width = text_width(caption, 14, bold=True) + 46
            self.set_caption(caption if width <= room.width() else tr("Lesson"), f"{caption}. {rule.advice}")
            self._table.pin(self, QRectF(room.left(), room.top(), min(width, room.width()), HEIGHT))
        self.setVisible(bool(room and rule))
