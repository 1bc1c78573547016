"""Chooses a photo, and straightens it for one panel."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QPainter, QTransform
from PySide6.QtWidgets import QSpinBox, QWidget

from boardgames.engine.game import excerpt
from boardgames.games.pletrix.editor.corners_view import GRID_COLOUR, CornersView, grid_lines
from boardgames.games.pletrix.editor.photo_reading import DAMAGED, PhotoRequest, Pixels
from boardgames.games.pletrix.editor.tracing import Tracing, first_tracing
from boardgames.games.pletrix.engine.cells import MAX_SIDE
from boardgames.games.pletrix.engine.sheet import LETTERS, C
from boardgames.language import Text, tr
from boardgames.processes.worker_process import WorkerProcess
from boardgames.storage.settings import Settings
from boardgames.views.common import theme
from boardgames.views.common.drawing import draw, faded, frame, plate
from boardgames.views.common.file_questions import ask_which_file
from boardgames.views.common.layouts import STRETCH, hbox, pack, vbox
from boardgames.views.common.widgets import Dialog, Painted, StatusLine, button, label, repeatable

_FOLDER = "photos_folder"  # A setting.
# Those that can't be read are listed too, to be refused with advice instead of seeming lost.
PHOTO_SUFFIXES = (".jpg", ".jpeg", ".png", ".heic", ".heif", ".avif", ".webp", ".tif", ".tiff", ".pdf")


def dropped_file(event: QDropEvent) -> Path | None:
    return next((Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()), None)


class PhotoDialog(Dialog):
    def __init__(self, parent: QWidget, settings: Settings, panel: int, tracing: Tracing | None) -> None:
        super().__init__(parent, tr("Photo for Panel {panel}", panel=LETTERS[panel]))
        self._settings, self._panel, self._worker = settings, panel, WorkerProcess(self)
        self.view, self.preview, self.status = CornersView(), Painted(self._paint_preview), StatusLine()
        self.status.setFixedHeight(42)
        self.columns, self.rows = (QSpinBox(minimum=1, maximum=MAX_SIDE) for _ in range(2))
        counts = hbox(gap=8)
        for box, name in ((self.columns, tr("photo|Columns")), (self.rows, tr("photo|Rows"))):
            box.setAccessibleName(name)
            box.setAlignment(Qt.AlignmentFlag.AlignCenter)
            box.setEnabled(panel != C)
            box.valueChanged.connect(self._count)
            pack(counts, label(name, "muted"), (box, 1))
        keys = tr(
            "Keys: 1 to 4 choose a corner, and 5 the whole grid. The arrows move it, further with Shift."
        )
        self._side = QWidget()
        vbox(counts, (self.preview, 1), label(keys, "muted", wrap=True), on=self._side, gap=8)
        self.choose_button = button(tr("Choose a Photo…"), self._choose, "open", "primary")
        self.other_button = button(tr("Another Photo…"), self._choose, "open")
        self.turn_button = repeatable(button(tr("photo|Turn"), partial(self._start_again, 90), "turn"))
        self.reset_button = button(tr("Reset the Grid"), partial(self._start_again, 0), "undo")
        self.use_button = button(tr("Trace It"), self.accept, "pencil", "primary")
        cancel = button(tr("Cancel"), self.reject)
        self._changes = self.other_button, self.turn_button, self.reset_button
        buttons = *self._changes, STRETCH, cancel, self.choose_button, self.use_button
        pictures = hbox((self.view, 3), (self._side, 2), gap=14)
        pack(self.body, self.status, (pictures, 1), hbox(*buttons), gap=6)
        self.view.changed.connect(self._refresh)
        self.finished.connect(self._worker.close)
        self.setAcceptDrops(True)
        self.resize(1180, 900)
        self._refresh()
        if tracing:
            self._show(tracing)

    def read(self, path: Path) -> None:
        self.status.say(tr("Reading “{file}”…", file=excerpt(path.name)))
        take = partial(self._take, path)
        self._worker.ask(PhotoRequest("pletrix", path), take, partial(take, DAMAGED), self._worker.close)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(dropped_file(event) is not None)

    def dropEvent(self, event: QDropEvent) -> None:
        if path := dropped_file(event):
            self.read(path)

    def _choose(self) -> None:
        patterns = " ".join(f"*{suffix} *{suffix.upper()}" for suffix in PHOTO_SUFFIXES)
        kinds = f"{tr('Photos and scans')} ({patterns})"
        if path := ask_which_file(self, tr("Choose a Photo"), self._settings.get(_FOLDER, ""), kinds):
            self._settings.set(_FOLDER, str(path.parent))
            self.read(path)

    def _take(self, path: Path, answer: Pixels | Text) -> None:
        if isinstance(answer, Pixels):
            self._show(first_tracing(answer.image(), self._panel))
        else:
            self.status.refuse(tr("“{file}” can't be used. {cause}", file=excerpt(path.name), cause=answer))

    def _show(self, tracing: Tracing) -> None:
        self.view.show_tracing(tracing)
        self.view.setFocus()
        if self._panel == C:
            how = tr("Drag the grid onto panel C. Then drag its four corners onto the panel's.")
        else:
            how = tr(
                "Drag the grid onto the panel. Then drag its four corners onto any rectangle of cells, "
                "and set that rectangle's columns and rows."
            )
        self.status.instruct(how)

    def _start_again(self, degrees: int) -> None:
        if tracing := self.view.tracing:
            self._show(first_tracing(tracing.photo.transformed(QTransform().rotate(degrees)), self._panel))

    def _count(self) -> None:
        if tracing := self.view.tracing:
            self.view.show_tracing(replace(tracing, span=QSize(self.columns.value(), self.rows.value())))

    def _refresh(self) -> None:
        tracing = self.view.tracing
        for widget in (self._side, *self._changes, self.use_button):
            widget.setVisible(tracing is not None)
        self.choose_button.setVisible(tracing is None)
        self.view.setEnabled(tracing is not None)
        (self.use_button if tracing else self.choose_button).setDefault(True)
        if tracing:
            for box, count in ((self.columns, tracing.span.width()), (self.rows, tracing.span.height())):
                if box.value() != count:
                    with QSignalBlocker(box):
                        box.setValue(count)
            self.preview.redraw()

    def _paint_preview(self, painter: QPainter, box: QRectF) -> None:
        plate(painter, box, 12, theme.PANEL)
        if tracing := self.view.tracing:
            grid = QRectF(tracing.grid)
            cell = min((box.width() - 12) / grid.width(), (box.height() - 12) / grid.height())
            with frame(painter, box.center() - grid.center() * cell, cell):
                tracing.paint_straightened(painter)
                draw(painter, grid_lines(tracing.grid), None, faded(GRID_COLOUR, 0.55), 1 / cell)
                plate(painter, tracing.framed, 0, None, GRID_COLOUR, 2 / cell)
