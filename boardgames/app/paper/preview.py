"""A page as it will be printed."""

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QSizePolicy, QWidget

from boardgames.language import tr
from boardgames.views.common.art import rendered
from boardgames.views.paper.job import Job, Page


class PagePreview(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Preview"))
        self.setMinimumSize(300, 300)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._shown: tuple[Job, Page] | None = None
        self._picture: tuple[tuple[QSizeF, float], QPixmap] | None = None

    def show_page(self, job: Job, page: Page) -> None:
        self._shown, self._picture = (job, page), None
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._shown is None:
            return
        job, page = self._shown
        size = job.size(page).scaled(QSizeF(self.size()), Qt.AspectRatioMode.KeepAspectRatio)

        def paint(painter: QPainter) -> None:
            painter.fillRect(QRectF(QPointF(), size), Qt.GlobalColor.white)
            scale = size.width() / job.size(page).width()
            painter.scale(scale, scale)
            job.paint(painter, page)

        key = size, self.devicePixelRatioF()
        if self._picture is None or self._picture[0] != key:
            self._picture = key, rendered(*key, paint)
        with QPainter(self) as painter:
            left, top = (self.width() - size.width()) / 2, (self.height() - size.height()) / 2
            painter.drawPixmap(round(left), round(top), self._picture[1])
