"""Table dice: the app rolls for people who play on paper."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShowEvent

from boardgames.app.context import AppContext
from boardgames.app.page import TitledPage
from boardgames.app.pletrix.table_dice.players_dialog import PlayersDialog
from boardgames.engine.pletrix.rounds import Role
from boardgames.engine.pletrix.sheet import LETTERS
from boardgames.host.pletrix.wording import figure_name, listed
from boardgames.language import Text, tr
from boardgames.models.pletrix.table_dice import REROLL, ROLL, TableDice
from boardgames.views.common.keys import is_shortcut, latin_key
from boardgames.views.common.layouts import hbox, pack
from boardgames.views.common.motion import Motion
from boardgames.views.common.widgets import ElidedLabel, announce, button, label
from boardgames.views.pletrix.table_dice.group_tile import GroupTile
from boardgames.views.pletrix.table_dice.turn_banner import TurnBanner

_TUMBLE_MS = 1000
_KEYS: dict[int, str] = {
    **{ord(key): letter for keys in (LETTERS, "12345") for key, letter in zip(keys, LETTERS, strict=True)},
    **dict.fromkeys((Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter), ROLL),
    Qt.Key.Key_R: REROLL,
}


class TableDicePage(TitledPage):
    help_topic = "paper"

    def __init__(self, context: AppContext) -> None:
        super().__init__(tr("Table Dice"))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._context = context
        self.dice = TableDice(context.settings)
        self.round_label, self.banner = label(role="heading"), TurnBanner()
        self.players_button = button(tr("Players and New Game…"), self._ask_players, "settings")
        pack(self.header, self.round_label, 10, self.players_button)
        self.tiles = [GroupTile(panel) for panel in self.dice.sheet.panels]
        groups = hbox(gap=10)
        for tile, letter in zip(self.tiles, LETTERS, strict=True):
            tile.clicked.connect(partial(self._act, letter))
            groups.addWidget(tile)
        self.undo_button = button(tr("Undo"), self.undo, "undo")
        self.reroll_button = button(tr("Re-roll"), partial(self._act, REROLL), "turn")
        self.roll_button = button(tr("Roll the Dice"), partial(self._act, ROLL), "dice", "primary")
        self.roll_button.setMinimumWidth(220)
        keys = ElidedLabel(tr("A to E: pick a group · Space: roll · R: Re-roll · Backspace: undo"), "muted")
        foot = hbox((keys, 1), self.undo_button, self.reroll_button, self.roll_button)
        pack(self.body, (self.banner, 2), (groups, 11), foot, gap=10)

        self._tumble = Motion(self)
        self.dice.changed.connect(self._refresh)
        self.dice.thrown.connect(self._throw)
        self._refresh()

    def undo(self) -> None:
        self.setFocus()
        self.dice.undo()

    def showEvent(self, event: QShowEvent) -> None:
        self.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Undo) or event.key() == Qt.Key.Key_Backspace:
            self.undo()
        elif latin_key(event) in _KEYS and not is_shortcut(event) and not event.isAutoRepeat():
            self._act(_KEYS[latin_key(event)])
        else:
            super().keyPressEvent(event)

    def _act(self, action: str, _checked: bool = False) -> None:
        self.setFocus()  # Or Space would press the last button again, instead of rolling.
        self.dice.act(action)

    def _ask_players(self) -> None:
        dialog = PlayersDialog(self._context, self.dice, self)
        dialog.exec()
        dialog.deleteLater()
        self.setFocus()

    def _throw(self) -> None:
        self._tumble.run(self._context.pace.ms(_TUMBLE_MS), self._land)

    def _land(self, progress: float) -> None:
        for tile in self.tiles:
            tile.landing = progress
            tile.update()

    def _refresh(self) -> None:
        dice = self.dice
        self._tumble.cancel()
        self.round_label.setText(tr("Round {number}", number=dice.now.round) if dice.now.round else "")
        self.banner.names, self.banner.active = (
            [dice.name(seat) for seat in range(len(dice.names))],
            dice.active,
        )
        self.banner.setText(str(self._prompt()))
        self.banner.update()
        for tile, panel in zip(self.tiles, dice.sheet.panels, strict=True):
            tile.panel, tile.figures = panel, dice.figures(panel.index)
            self._describe(tile)
        self._land(1.0)
        self.undo_button.setEnabled(dice.can_undo)
        self.reroll_button.setEnabled(dice.allows(REROLL))
        self.roll_button.setEnabled(dice.allows(ROLL))
        announce(self, self.banner.text())

    def _describe(self, tile: GroupTile) -> None:
        steps, free = self.dice.steps_of(tile.panel.index), self.dice.allows(tile.panel.letter)
        tile.setEnabled(free)
        tile.taken = bool(steps) and steps[0].role != Role.ASIDE
        tile.unused = bool(tile.figures) and not tile.taken and not free
        if tile.taken:
            tile.caption = self.dice.name(steps[0].seat) if len(steps) == 1 else tr("Everyone else")
        elif tile.unused:
            tile.caption = tr("Set aside") if steps else tr("Not used")
        else:
            tile.caption = tr("On offer") if free else ""
        figures = listed(map(figure_name, tile.figures or ()))
        tile.setAccessibleName(f"{tile.panel.letter}: {figures}. {tile.caption}")

    def _prompt(self) -> Text:
        dice, step = self.dice, self.dice.step
        if step is None:
            roller = dice.name(dice.now.round % len(dice.names))
            if not dice.now.round:
                return Text("{name} rolls first", name=roller)
            return Text("Draw your groups. Then {name} rolls", name=roller)
        name = dice.name(step.seat)
        return {
            Role.FIRST: Text("{name}, take your first group", name=name),
            Role.SECOND: Text("{name}, take your second group", name=name),
            Role.ASIDE: Text("{name}, set a group aside", name=name),
            Role.NEXT: Text("{name}, take one of the last two", name=name),
        }[step.role]
