"""Rolls for a game on paper, and keeps track of who gets which group."""

from contextlib import suppress
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from boardgames.engine.codes import new_code, normal_code
from boardgames.engine.game import GameError
from boardgames.engine.pletrix.rounds import MAX_SEATS, Role, Step, on_offer, rolled, steps
from boardgames.engine.pletrix.sheet import LETTERS, Sheet
from boardgames.engine.pletrix.sheet_file import orbit, sheet_from_json, sheet_to_json
from boardgames.host.names import default_person, shown_name
from boardgames.storage.settings import Settings

KEY = "table_dice"
VERSION = 1
ROLL, REROLL = "roll", "reroll"  # The other actions are the letters of the groups.


class Moment(NamedTuple):
    round: int = 0  # 0 before the first roll.
    rerolls: int = 0
    chosen: tuple[int, ...] = ()


class TableDice(QObject):
    """The dice follow from a code, so undoing a roll never buys a different one."""

    changed = Signal()
    thrown = Signal()

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self.names = [default_person(seat).name for seat in range(2)]
        self.sheet, self._code = orbit(), new_code()
        self._actions: list[str] = []
        self._moments = [Moment()]
        self._restore()

    @property
    def now(self) -> Moment:
        return self._moments[-1]

    @property
    def active(self) -> int:
        return max(0, self.now.round - 1) % len(self.names)

    @property
    def step(self) -> Step | None:
        """Who must pick a group now. The last group needs no picking."""
        picks = [step for step in self._steps() if step.role != Role.LAST]
        return picks[len(self.now.chosen)] if self.now.round and len(self.now.chosen) < len(picks) else None

    @property
    def can_undo(self) -> bool:
        return bool(self._actions)

    def name(self, seat: int) -> str:
        return shown_name(self.names[seat] or default_person(seat).name)

    def figures(self, panel: int) -> tuple[int, int] | None:
        if not self.now.round:
            return None
        first, second = rolled(self._code, self.now.round, self.now.rerolls)[panel]
        dice = self.sheet.panels[panel].dice
        return dice[0][first - 1], dice[1][second - 1]

    def steps_of(self, panel: int) -> list[Step]:
        """What has become of a group: nothing yet, one step, or a step for everyone who shares it."""
        if panel in self.now.chosen:
            return [self._steps()[self.now.chosen.index(panel)]]
        shared = self.now.round and self.step is None
        return [step for step in self._steps() if shared and step.role == Role.LAST]

    def allows(self, action: str) -> bool:
        if action == ROLL:
            return self.step is None
        if action == REROLL:
            return self.step is not None and not self.now.chosen
        return self.step is not None and action in [LETTERS[panel] for panel in on_offer(self.now.chosen)]

    def act(self, action: str) -> None:
        """Does nothing unless it `allows` the action."""
        if self._apply(action):
            self._save()
            if action in (ROLL, REROLL):
                self.thrown.emit()

    def undo(self) -> None:
        if self._actions:
            self._actions.pop()
            self._moments.pop()
            self._save()

    def start(self, names: list[str], sheet: Sheet) -> None:
        self.names, self.sheet, self._code = names, sheet, new_code()
        self._actions, self._moments = [], [Moment()]
        self._save()

    def rename(self, names: list[str]) -> None:
        self.names = names
        self._save()

    def _steps(self) -> tuple[Step, ...]:
        return steps(len(self.names), self.active)

    def _apply(self, action: str) -> bool:
        if not self.allows(action):
            return False
        if action == ROLL:
            after = Moment(self.now.round + 1)
        elif action == REROLL:
            after = self.now._replace(rerolls=self.now.rerolls + 1)
        else:
            after = self.now._replace(chosen=(*self.now.chosen, LETTERS.index(action)))
        self._actions.append(action)
        self._moments.append(after)
        return True

    def _save(self) -> None:
        stored = {
            "version": VERSION,
            "names": self.names,
            "code": self._code,
            "actions": " ".join(self._actions),
        }
        self._settings.set(
            KEY, stored if self.sheet == orbit() else {**stored, "sheet": sheet_to_json(self.sheet)}
        )
        self.changed.emit()

    def _restore(self) -> None:
        """Keeps as much as makes sense of what was stored."""
        stored: dict[str, object] = self._settings.get(KEY, {})
        names = stored.get("names")
        if stored.get("version") != VERSION or not isinstance(names, list) or not 0 < len(names) <= MAX_SEATS:
            return
        self.names = [name if isinstance(name, str) else "" for name in names]
        with suppress(GameError):
            self.sheet = sheet_from_json(stored["sheet"]) if "sheet" in stored else orbit()
            self._code = normal_code(str(stored.get("code")))
            for action in str(stored.get("actions")).split():
                if not self._apply(action):
                    break
