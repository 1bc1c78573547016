"""The Pletrix table: it joins the parts, and turns the pointer and the keys into calls on the model."""

from functools import partial

from PySide6.QtCore import QElapsedTimer, QEvent, QPointF, QRectF, QSizeF, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QHelpEvent, QKeyEvent, QMouseEvent, QWheelEvent
from PySide6.QtWidgets import QToolTip

from boardgames.games.pletrix.engine.events import Earned, Moved, Unlocked
from boardgames.games.pletrix.engine.moves import Verb, parse_move
from boardgames.games.pletrix.engine.sheet import LETTERS, C
from boardgames.games.pletrix.host.ghost import Pointer
from boardgames.games.pletrix.host.wording import cell_notes, key_news
from boardgames.games.pletrix.models.model import PletrixModel
from boardgames.games.pletrix.views import keys
from boardgames.games.pletrix.views.banner import Banner
from boardgames.games.pletrix.views.base_table import BaseTable
from boardgames.games.pletrix.views.console import Console
from boardgames.games.pletrix.views.dice_lane import DiceLane
from boardgames.games.pletrix.views.effects import Effects
from boardgames.games.pletrix.views.ghost_layer import GhostLayer
from boardgames.games.pletrix.views.panel_cards import PanelCards
from boardgames.games.pletrix.views.places import lay_out, lay_out_few
from boardgames.games.pletrix.views.results import LAST_LOOK_MS, Results
from boardgames.games.pletrix.views.side_bar import SideBar
from boardgames.games.pletrix.views.sounds import sounds
from boardgames.games.pletrix.views.step_results import StepResults
from boardgames.games.pletrix.views.step_side_bar import StepSideBar
from boardgames.language import tr
from boardgames.views.common.art import paint_cropped
from boardgames.views.common.boxes import grown
from boardgames.views.common.sprite import BACKDROP, Sprite
from boardgames.views.common.table_button import Hotspot
from boardgames.views.common.widgets import Button, announce, plain_tip

_NOTCH = 120
_TRACKPAD_REST_MS = 220  # A swipe sends dozens of events, and should turn the figure once or twice.


class PletrixTable(BaseTable):
    def __init__(self, model: PletrixModel) -> None:
        super().__init__(model)
        self.setAccessibleName(tr("Pletrix table"))
        self._backdrop = Sprite(self, BACKDROP)
        self.dice = DiceLane(self)
        self.banner = Banner(self)
        self.cards = PanelCards(self)
        self.console = Console(self, lambda: self.results.show())
        self.side = StepSideBar(self) if len(model.panels) < len(LETTERS) else SideBar(self)
        self.ghosts = GhostLayer(self)
        self.results = (StepResults if model.first_step else Results)(self, self.refresh)
        self._effects = Effects(self)
        self.results.open = model.ended and not model.reviewing
        self._arranged = False
        self._pointer: QPointF | None = None
        self._drag_cancelled = False
        self._wheel, self._wheel_rest = 0, QElapsedTimer()
        self._moves_seen, self._viewer, self._spoken = model.moves_made, model.viewer, ("", "")
        self._ending = QTimer(self, singleShot=True)
        self._ending.timeout.connect(self._celebrate)
        for spot in (*self.dice.spots, *self.console.chips, *self.console.rack.figures):
            spot.clicked.connect(self._begin_drag)
            spot.dragged.connect(self._drag)
            spot.dropped.connect(self._drop)
        for spot in self.findChildren(Hotspot):
            spot.right_clicked.connect(model.flip_figure)
        model.moved.connect(self._show_move)
        model.changed.connect(self.refresh)
        model.selected.connect(self.refresh)
        model.turned.connect(self._show_turn)
        model.aimed.connect(self._show_ghost)
        model.refused.connect(self._refuse)

    def arrange(self, size: QSizeF) -> None:
        self.finish_motion()
        sheet, panels = self.model.view.sheet, self.model.panels
        if len(panels) < len(LETTERS):
            self.places = lay_out_few(sheet, size, panels)
        else:
            self.places = lay_out(sheet, size, side_bar=not self.narrow)
        whole = grown(self.places.whole, 1)
        self._backdrop.depict(whole, None, partial(paint_cropped, name="pletrix/backdrop.svg", box=whole))
        self.ghosts.hush()
        self._arranged = True
        self.refresh()

    def refresh(self) -> None:
        model = self.model
        if not self._arranged:
            return
        if model.moves_made != self._moves_seen:  # A jump, which nothing in flight belongs to.
            self._moves_seen = model.moves_made
            self.finish_motion()
            self.ghosts.hush()
        if not model.ended or model.reviewing:
            self._ending.stop()
            self.results.open = False
        focused = self.focusWidget()
        for part in (self.dice, self.banner, self.cards, self.console, self.side, self.results):
            part.refresh()
        if self.results.open:
            for button in self.findChildren(Button):
                button.setVisible(button in self.results.buttons)
        elif focused and focused is not self and not (focused.isVisible() and focused.isEnabled()):
            self.setFocus()
        self._show_ghost()
        if model.viewer != self._viewer and (model.persons_turn or model.throwing):
            self._effects.call_out(tr("pletrix|{name}'s turn", name=model.names[model.viewer]))
        self._viewer = model.viewer
        self._speak()

    def place_of(self, move: str) -> QRectF:
        made = parse_move(move)
        return self.places.cards[made.panel] if made.cells else self.places.groups[0]

    def _show_move(self, index: int) -> None:
        model = self.model
        self._moves_seen = index + 1
        if not self._arranged:
            self.results.open = model.ended and not model.reviewing
            return
        for cue in sounds(model.timeline, model.shown):
            self.sound(cue.name, cue.delay_ms, cue.semitones)
        for event in model.events(index):
            match event:
                case Moved(seat, _, move):
                    if seat == model.viewer:
                        self.ghosts.hush()
                    if move.verb == Verb.ROLL:
                        self.dice.roll()
                    elif move.cells and seat == model.shown:
                        self.cards.land(move, model.timeline.view(None, index).board)
                case Unlocked(seat) if seat == model.shown and not model.reviewing:
                    self._effects.call_out(key_news(event), self.places.cards[C])
                case Earned(seat, gains) if seat == model.shown:
                    self._effects.fly(gains, self.console.home_of)
        if model.ended and not model.reviewing:
            self._ending.start(model.pace.ms(LAST_LOOK_MS))

    def _celebrate(self) -> None:
        self.results.show(celebrate=True)

    def _show_turn(self) -> None:
        if self.model.suggestion:
            self.banner.refresh()
        self.console.refresh_hand()
        self._show_ghost()

    def _show_ghost(self) -> None:
        self.ghosts.refresh(self._pointer)

    def _refuse(self, reason: str) -> None:
        model, places = self.model, self.places
        if model.aim:
            self.ghosts.refuse(reason, places.cards[model.aim.panel])
        else:
            self.ghosts.refuse(
                reason, places.console if model.pointed is None else places.groups[model.pointed]
            )

    def _speak(self) -> None:
        """Tells a screen reader what to do next, and any warning, when they change."""
        said = self.banner.prompt
        words = (
            said.title if self.model.persons_turn or self.model.throwing or self.model.ended else "",
            "" if self.model.hint else self.side.note,
        )
        if words[0] and words[0] != self._spoken[0]:
            announce(self, f"{said.title}. {said.detail}")
        if words[1] != self._spoken[1]:
            announce(self, words[1])
        self._spoken = words

    def _speak_selection(self) -> None:
        model = self.model
        if ghost := model.ghost:
            move = model.phrase(str(ghost.move), spoken=True)
            announce(self, f"{move}. {ghost.refusal or self.ghosts.prospect(ghost)}")
        elif model.choice and model.pointed is not None:
            detail = self.banner.prompt.detail if model.setting_aside else ""
            announce(self, f"{self.dice.spots[model.pointed].accessibleName()}. {detail}")

    def _follow(self, point: QPointF | None, dragging: bool = False) -> None:
        panel = None if point is None or self.results.open else self.places.card_at(point)
        self._pointer = point if panel is not None or dragging else None
        aim = None
        if point is not None and panel is not None:
            box = self.places.panels[panel]
            cell = (point - box.origin) / box.cell
            aim = Pointer(panel, cell.x(), cell.y())
        if aim == self.model.aim:
            self._show_ghost()
        else:
            self.model.aim_at(aim)

    def _begin_drag(self) -> None:
        self._drag_cancelled = False

    def _drag(self, point: QPointF) -> None:
        if not self._drag_cancelled:
            self._follow(point, dragging=True)

    def _drop(self, point: QPointF) -> None:
        if self._pointer is not None and not self._drag_cancelled:
            self._follow(point)
            self.model.draw()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if self.results.open and event.reason() != Qt.FocusReason.BacktabFocusReason:
            self.results.default.setFocus()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._follow(event.position() / self.zoom)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        model = self.model
        self._follow(event.position() / self.zoom)
        if event.button() == Qt.MouseButton.RightButton:
            model.flip_figure()
        elif event.button() != Qt.MouseButton.LeftButton or model.aim is None:
            return
        elif model.enlarged is not None:
            model.cancel()
        elif model.hand:
            model.draw()
        elif model.persons_turn:
            self._refuse(self.banner.prompt.title)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if not self.model.hand:
            event.ignore()
            return
        delta = event.angleDelta().y() or event.angleDelta().x()
        resting = self._wheel_rest.isValid() and self._wheel_rest.elapsed() < _TRACKPAD_REST_MS
        if event.phase() == Qt.ScrollPhase.ScrollMomentum or (delta % _NOTCH and resting):
            return
        self._wheel = self._wheel + delta if self._wheel * delta > 0 else delta
        if abs(self._wheel) >= _NOTCH:
            self.model.turn_figure(1 if self._wheel < 0 else -1)
            self._wheel = 0
            self._wheel_rest.start()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._drag_cancelled, self._pointer = True, None
            self.ghosts.hush()
        if self.results.open and event.key() == Qt.Key.Key_Escape:
            self.results.close()
        elif not self.results.open and keys.press(self.model, event):
            if not self.results.open:
                self.setFocus()
            self._speak_selection()
        else:
            event.ignore()

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Leave and self._pointer is not None:
            self._follow(None)
        elif isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            QToolTip.showText(
                event.globalPos(), plain_tip(self.notes_at(QPointF(event.pos()) / self.zoom)), self
            )
            return True
        return super().viewportEvent(event)

    def notes_at(self, point: QPointF) -> str:
        """What the signs under the pointer mean. Where a figure is being placed, it would be in the way."""
        model, panel = self.model, self.places.card_at(point)
        if panel is None or self.results.open or (model.hand and panel in model.lit()):
            return ""
        cell = self.places.panels[panel].cell_at(point)
        return "\n".join(cell_notes(model.board, panel, *cell)) if cell else ""
