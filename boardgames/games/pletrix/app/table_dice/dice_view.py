"""The dice on the table, whose turn it is, and everybody's errors."""

from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QWidget

from boardgames.app.context import AppContext
from boardgames.games.pletrix.engine.rounds import MAX_SEATS, Role
from boardgames.games.pletrix.engine.sheet import LETTERS
from boardgames.games.pletrix.host.ending import last_round_warning
from boardgames.games.pletrix.host.faces import faces_in_words
from boardgames.games.pletrix.host.wording import figure_name
from boardgames.games.pletrix.models.table_dice import REROLL, ROLL, TableDice
from boardgames.games.pletrix.views.sheet.faces import face_rows
from boardgames.games.pletrix.views.sheet.style import SCREEN
from boardgames.games.pletrix.views.table_dice.group_tile import GroupTile
from boardgames.games.pletrix.views.table_dice.seat_button import SeatButton
from boardgames.host.names import listed
from boardgames.language import Text, tr
from boardgames.models.score_keeper import ScoreKeeper
from boardgames.views.common import theme
from boardgames.views.common.boxes import cut_bottom
from boardgames.views.common.keys import CONFIRM, is_shortcut, latin_key
from boardgames.views.common.layouts import STRETCH, hbox, vbox
from boardgames.views.common.lettering import write_title
from boardgames.views.common.motion import Motion
from boardgames.views.common.widgets import ElidedLabel, Painted, announce, button, check_box

ONLY_ROLLS = "table_dice_only_rolls"  # A setting.
_TUMBLE_MS = 1000
_KEYS: dict[int, str] = {
    **{ord(key): letter for keys in (LETTERS, "12345") for key, letter in zip(keys, LETTERS, strict=True)},
    **dict.fromkeys(CONFIRM, ROLL),
    Qt.Key.Key_R: REROLL,
}


class DiceView(QWidget):
    played_out = Signal()

    def __init__(self, context: AppContext, keeper: ScoreKeeper, dice: TableDice) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setAccessibleName(tr("Table Dice"))
        self._context, self._keeper, self.dice = context, keeper, dice
        self.prompt = self.warning = ""
        self._banner = Painted(self._paint_banner)
        self._banner.setMinimumHeight(52)
        self.seats = [SeatButton() for _ in range(MAX_SEATS)]
        for seat, each in enumerate(self.seats):
            each.marked.connect(partial(dice.mark_errors, seat))
        self.tiles = [GroupTile(panel, SCREEN.of(dice.sheet)) for panel in dice.sheet.panels]
        for tile, letter in zip(self.tiles, LETTERS, strict=True):
            tile.clicked.connect(partial(self._act, letter))
        self.only_rolls = check_box(tr("Only roll"), dice.only_rolls)
        self.only_rolls.toggled.connect(self._switch_mode)
        self._keys = ElidedLabel(role="muted")
        self.undo_button = button(tr("Undo"), self.undo, "undo")
        self.reroll_button = button(tr("Re-roll"), partial(self._act, REROLL), "turn")
        self.roll_button = button(tr("Roll the Dice"), partial(self._act, ROLL), "dice", "primary")
        self.count_button = button(tr("Count the Scores"), self.played_out.emit, "check", "primary")
        for each_button in (self.roll_button, self.count_button):
            each_button.setMinimumWidth(220)
        buttons = self.undo_button, self.reroll_button, self.roll_button, self.count_button
        foot = hbox(self.only_rolls, (self._keys, 1), *buttons, gap=10)
        seats, tiles = hbox(STRETCH, *self.seats, STRETCH, gap=8), hbox(*self.tiles, gap=10)
        vbox((self._banner, 1), seats, (tiles, 7), foot, on=self, gap=10)
        self._tumble = Motion(self)

    def undo(self) -> None:
        self.setFocus()
        self.dice.undo()

    def refresh(self) -> None:
        dice, keeper = self.dice, self._keeper
        self._tumble.cancel()
        self.prompt = str(self._prompt())
        self.warning = last_round_warning(dice.now.round, dice.last_round)
        self._banner.setAccessibleName(f"{self.prompt}. {self.warning}")
        self._banner.redraw()
        for seat, each in enumerate(self.seats):
            each.setVisible(seat < dice.seats)
            if seat < dice.seats:
                each.show_seat(
                    keeper.names[seat],
                    keeper.colours[seat],
                    dice.errors[seat],
                    seat == dice.active,
                    keeper.scored.head_start[seat],
                )
        for tile, panel in zip(self.tiles, dice.sheet.panels, strict=True):
            tile.panel, tile.figures = panel, dice.figures(panel.index)
            tile.face_rows = face_rows(dice.sheet)
            self._describe(tile)
        self._land(1.0)
        keys = tr("Space: roll · R: Re-roll · Backspace: undo")
        self._keys.setText(keys if dice.only_rolls else f"{tr('A to E: pick a group')} · {keys}")
        self.undo_button.setEnabled(dice.can_undo)
        self.reroll_button.setEnabled(dice.allows(REROLL))
        self.roll_button.setEnabled(dice.allows(ROLL))
        self.roll_button.setVisible(not dice.is_played_out)
        self.count_button.setVisible(dice.is_played_out)
        announce(self, self._banner.accessibleName())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Backspace:
            self.undo()
        elif latin_key(event) in _KEYS and not is_shortcut(event) and not event.isAutoRepeat():
            self._act(_KEYS[latin_key(event)])
        else:
            super().keyPressEvent(event)

    def _act(self, action: str, _checked: bool = False) -> None:
        self.setFocus()  # Or Space would press the last button again, instead of rolling.
        if action == ROLL and self.dice.is_played_out:
            self.played_out.emit()
        elif self.dice.allows(action):
            self.dice.act(action)
            if action in (ROLL, REROLL):
                self._context.sound.play("dice")
                self._tumble.run(self._context.pace.ms(_TUMBLE_MS), self._land)

    def _switch_mode(self, only_rolls: bool) -> None:
        self.dice.only_rolls = only_rolls
        self._context.settings.set(ONLY_ROLLS, only_rolls)
        self.setFocus()
        self.refresh()

    def _land(self, progress: float) -> None:
        for tile in self.tiles:
            tile.landing = progress
            tile.update()

    def _paint_banner(self, painter: QPainter, box: QRectF) -> None:
        """Its letters grow with the window, to be read across a table."""
        room = QRectF(box)
        if self.warning:
            write_title(
                painter, self.warning, cut_bottom(room, box.height() * 0.4), box.height() * 0.3, theme.BAD
            )
        write_title(painter, self.prompt, room, box.height() * (0.46 if self.warning else 0.52))

    def _describe(self, tile: GroupTile) -> None:
        steps, free = self.dice.steps_of(tile.panel.index), self.dice.allows(tile.panel.letter)
        tile.setEnabled(free)
        tile.lit = self.dice.only_rolls and bool(tile.figures) and not steps
        tile.taken = bool(steps) and steps[0].role != Role.ASIDE
        tile.unused = bool(tile.figures) and not (tile.taken or free or tile.lit)
        if tile.taken:
            tile.caption = self._keeper.names[steps[0].seat] if len(steps) == 1 else tr("Everyone else")
        elif tile.unused:
            tile.caption = tr("Set aside") if steps else tr("Not used")
        else:
            tile.caption = tr("On offer") if free else ""
        figures = listed(map(figure_name, tile.figures or ()))
        tile.setAccessibleName(f"{tile.panel.letter}: {figures}. {tile.caption}")
        tile.setAccessibleDescription(faces_in_words(tile.panel))

    def _prompt(self) -> Text:
        dice, names, step = self.dice, self._keeper.names, self.dice.step
        roller = names[dice.now.round % dice.seats]
        if not dice.now.round:
            return Text("{name} rolls first", name=roller)
        if dice.is_played_out:
            return Text("Draw your groups. Then count the scores")
        if dice.only_rolls:
            return Text("{name} picks first. Then {next} rolls", name=names[dice.active], next=roller)
        if step is None:
            return Text("Draw your groups. Then {name} rolls", name=roller)
        name = names[step.seat]
        return {
            Role.FIRST: Text("{name}, take your first group", name=name),
            Role.SECOND: Text("{name}, take your second group", name=name),
            Role.ASIDE: Text("{name}, set a group aside", name=name),
            Role.NEXT: Text("{name}, take one of the last two", name=name),
        }[step.role]
