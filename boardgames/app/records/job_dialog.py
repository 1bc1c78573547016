"""A dialog that shows how a backup or a restore is getting on."""

from pathlib import Path

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QProgressBar, QWidget

from boardgames.app.context import AppContext
from boardgames.language import tr
from boardgames.processes.records_job import Job, RecordsJob
from boardgames.views.common.widgets import Dialog, StatusLine

_WIDTH = 600


def progress_bar() -> QProgressBar:
    bar = QProgressBar(textVisible=False)
    bar.setAccessibleName(tr("Progress"))
    bar.hide()
    return bar


def show_progress(bar: QProgressBar, done: int, total: int) -> None:
    bar.setRange(0, max(total, 1))
    bar.setValue(done)
    bar.show()


class FittedDialog(Dialog):
    """It is as high as its content, which changes and wraps."""

    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent, title)
        self.setFixedWidth(_WIDTH)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Polish):
            self.setFixedHeight(self.body.totalHeightForWidth(_WIDTH))
        return super().event(event)


class JobDialog(FittedDialog):
    """Closing it ends the job."""

    def __init__(self, context: AppContext, parent: QWidget, title: str) -> None:
        super().__init__(parent, title)
        self.context = context
        self.job: RecordsJob | None = None
        self.status, self.progress = StatusLine(), progress_bar()

    def start(self, job: Job, path: Path) -> RecordsJob:
        self.stop()
        self.context.library.retry()
        self.job = RecordsJob(job, self.context.folders, path, self)
        self.job.progressed.connect(self._show_progress)
        self.job.done.connect(self._ended)
        self.job.failed.connect(self._ended)
        self._show_progress(0, 1)
        return self.job

    def stop(self) -> None:
        if self.job:
            self.job.close()
        self._ended()

    def done(self, result: int) -> None:
        self.stop()
        super().done(result)

    def _show_progress(self, done: int, total: int) -> None:
        show_progress(self.progress, done, total)

    def _ended(self) -> None:
        self.job = None
        self.progress.hide()
