"""Right of the canvas: the photo's buttons, every problem as it arises, and the computer's test."""

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QFrame, QListWidget, QListWidgetItem, QProgressBar, QWidget

from boardgames.games.pletrix.editor.model import EditorModel
from boardgames.games.pletrix.editor.sheet_tester import SheetTester
from boardgames.games.pletrix.engine.sheet_checks import Problem
from boardgames.language import tr, trn
from boardgames.views.common import theme
from boardgames.views.common.icons import icon
from boardgames.views.common.layouts import vbox
from boardgames.views.common.widgets import announce, button, label
from boardgames.views.common.wrapped_rows import WrappedRows

_MOST_LISTED = 100


class SidePanel(QFrame):
    test_requested = Signal()
    mending_requested = Signal()  # A problem was clicked or entered, so the canvas should have the focus.

    def __init__(self, model: EditorModel, tester: SheetTester, photo: QWidget) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.setMinimumWidth(220)
        self.setMaximumWidth(360)
        self._model, self._tester = model, tester
        self._problems: list[Problem] | None = None
        self.heading = label(role="strong")
        self.list = QListWidget()
        self.list.setItemDelegate(WrappedRows(self.list))
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.list.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.list.setMinimumHeight(30)
        self.list.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.list.itemSelectionChanged.connect(self._point_out)
        self.list.itemClicked.connect(self._mend)
        self.list.itemActivated.connect(self._mend)
        self.verdict, self.details = label(role="strong", wrap=True), label(role="muted", wrap=True)
        self.keys = label(
            tr("Space clicks, Shift with the arrows drags, and Delete erases."), "muted", wrap=True
        )
        self.keys.hide()
        self.progress = QProgressBar(textVisible=False)
        self.progress.setAccessibleName(tr("editor|Test"))
        self.test_button = button(tr("editor|Test"), self.test_requested.emit, "review")
        self.test_button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.heading.setContentsMargins(8, 0, 0, 0)
        test = vbox(
            self.keys,
            self.verdict,
            self.details,
            self.progress,
            self.test_button,
            gap=6,
            margins=(6, 0, 6, 0),
        )
        photo.setContentsMargins(6, 0, 6, 8)
        vbox(photo, self.heading, (self.list, 1), test, on=self, margins=(6, 10, 6, 10), gap=4)
        tester.changed.connect(self._show_test)
        model.document.changed.connect(self._follow_document)
        self._follow_document()

    def _follow_document(self) -> None:
        document = self._model.document
        if not self._tester.is_of(document.playable()):
            self._tester.stop()
        self._show_test()
        if document.problems == self._problems:
            return
        self._problems = document.problems
        if document.errors:
            heading = trn("{count} thing to do", "{count} things to do", len(document.errors))
        elif self._problems:
            heading = tr("Playable, but check these")
        else:
            heading = tr("Ready to play")
        self.heading.setText(heading)
        self.list.setAccessibleName(heading)
        self.list.setFocusPolicy(Qt.FocusPolicy.StrongFocus if self._problems else Qt.FocusPolicy.NoFocus)
        with QSignalBlocker(self.list):
            self.list.clear()
            for problem in self._problems[:_MOST_LISTED]:
                mark = icon("hint", theme.GOLD) if problem.is_warning else icon("warning", theme.BAD)
                QListWidgetItem(mark, str(problem), self.list).setFont(theme.font(14))

    def _point_out(self) -> None:
        if self._problems and self.list.selectedItems():
            self._model.point_out(self._problems[self.list.row(self.list.selectedItems()[0])])

    def _mend(self, item: QListWidgetItem) -> None:
        item.setSelected(True)
        self._point_out()
        self.mending_requested.emit()

    def _show_test(self) -> None:
        tester, heading = self._tester, ""
        if tester.running:
            lines = [tr("The computer is playing your sheet…")]
        elif tester.is_of(self._model.document.playable()):
            heading, lines = tester.verdict()
        elif tester.failed:
            lines = [tr("The test stopped unexpectedly. Try it again.")]
        else:
            lines = [tr("Let the computer play your sheet, to learn how long and hard it is.")]
        if heading and heading != self.verdict.text():
            announce(self, " ".join([heading, *lines]))
        self.verdict.setText(heading)
        self.verdict.setVisible(bool(heading))
        self.details.setText(" ".join(lines))
        self.progress.setVisible(tester.running)
        self.progress.setValue(tester.percent)
        caption = tr("editor|Stop") if tester.running else tr("editor|Test")
        self.test_button.setText(f" {caption}")
        self.test_button.setAccessibleName(caption)
        self.test_button.setIcon(icon("close" if tester.running else "review"))
