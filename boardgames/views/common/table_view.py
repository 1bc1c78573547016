"""The frame of a game table: a scene that fills any window, with real buttons pinned to it."""

from enum import StrEnum, auto
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QEvent, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QResizeEvent, QShowEvent, QTransform
from PySide6.QtWidgets import QFrame, QGraphicsScene, QGraphicsView, QWidget

from boardgames.models.game_model import GameModel
from boardgames.views.common import theme
from boardgames.views.common.input_guard import GuardedView, Stage
from boardgames.views.common.keys import CONFIRM, is_shortcut
from boardgames.views.common.motion import Curve, Motion, Step

M = TypeVar("M", bound=GameModel[Any])
DESIGN_SIZE = QSizeF(1280, 720)


class Request(StrEnum):
    """What a table's buttons ask of the window."""

    HOME = auto()
    MOVES = auto()  # Show or hide the move list.
    HELP = auto()
    ASSISTANCE = auto()  # Choose who has hints or the coach.
    LESSON = auto()  # Open that of the hint's reason.
    REMATCH = auto()
    SAME_DEAL = auto()
    REVIEW = auto()
    PAIR = auto()  # Show the page of the two people.


class TableView(GuardedView, QGraphicsView, Generic[M]):
    """The scene is at least `design_size()` in both directions, and longer in one, to match the window.

    A game's table overrides `arrange`, and redraws on its model's `changed`.
    """

    slip = 6
    requested = Signal(str)  # A Request.
    fitted = Signal()  # To a new size.
    sounded = Signal(str, int, int)  # A sound's name, its delay in milliseconds, and its pitch in semitones.

    def __init__(self, model: M) -> None:
        super().__init__()
        self.model = model
        self._motions: dict[object, Motion] = {}
        self.setScene(QGraphicsScene(self))
        self.scene().setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        self.setBackgroundBrush(QColor(theme.NIGHT))
        self.setMouseTracking(True)
        self.setAcceptDrops(False)  # So that a dropped file reaches the window.
        self.viewport().setAcceptDrops(False)
        # With a Korean input method on, letter keys would otherwise never arrive.
        self.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled, False)

    @property
    def zoom(self) -> float:
        """Widget pixels to a scene unit."""
        return self.transform().m11()

    @property
    def pixel_ratio(self) -> float:
        """Physical pixels to a scene unit: the ratio for cached pixmaps."""
        return self.zoom * self.devicePixelRatioF()

    def stage(self) -> Stage:
        model = self.model
        return Stage((model.view.to_move, model.seat, model.at_break, model.view.over), model.moves_made)

    def takes_repeat(self, event: QKeyEvent | QMouseEvent, moved: bool) -> bool:
        """A key that has made no move only turns or chooses."""
        if moved or isinstance(event, QMouseEvent):
            return False
        return event.key() not in (*CONFIRM, Qt.Key.Key_Escape) and not is_shortcut(event)

    def holds_keys(self, widget: QWidget) -> bool:
        """Whether the table, or this button on it, has the focus or gets it back with the window."""
        return widget.hasFocus() if self.isActiveWindow() else self.focusWidget() is widget

    def design_size(self) -> QSizeF:
        return DESIGN_SIZE

    def arrange(self, size: QSizeF) -> None:
        """Lays everything out at once, for a new scene size or pixel ratio."""
        raise NotImplementedError

    def show_scores(self) -> None:
        """Opens the score pad, on a table that has one."""

    def place_of(self, move: str) -> QRectF:
        """The part of the scene in which a move of the person who is to move is made."""
        return QRectF()

    def pin(self, widget: QWidget, box: QRectF) -> None:
        """Puts a child widget of this view over a part of the scene. Call it from `arrange`."""
        widget.setGeometry(self.transform().mapRect(box).toRect())

    def animate(self, name: object, ms: int, step: Step, curve: Curve = Curve.Linear) -> None:
        """Runs the `Motion` of this name. `ms` is its length at normal speed."""
        if name not in self._motions:
            self._motions[name] = Motion(self)
        self._motions[name].run(self.model.pace.ms(ms), step, curve)

    def sound(self, name: str, after_ms: int = 0, semitones: int = 0) -> None:
        """`after_ms` is at normal speed, so that the sound keeps in time with the motion."""
        self.sounded.emit(name, self.model.pace.ms(after_ms), semitones)

    def finish_motion(self) -> None:
        for motion in list(self._motions.values()):
            motion.finish()

    def fit(self) -> None:
        room, design = QSizeF(self.viewport().size()), self.design_size()
        if room.isEmpty():
            return
        zoom = min(room.width() / design.width(), room.height() / design.height())
        self.setTransform(QTransform.fromScale(zoom, zoom))
        self.setSceneRect(0, 0, room.width() / zoom, room.height() / zoom)
        self.arrange(room / zoom)
        self.fitted.emit()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """One that the guard lets through is a press: of the right button, or the start of a drag."""
        self.mousePressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.fit()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.fit()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange and self.isVisible():
            self.fit()
        return super().event(event)

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        """The table always fits, so a rounding pixel must not let the wheel or the arrows move it."""
        self.horizontalScrollBar().setValue(0)
        self.verticalScrollBar().setValue(0)
