"""Sets the points with which each side starts."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QBoxLayout, QFrame, QGridLayout, QSizePolicy, QWidget

from boardgames.app.context import AppContext
from boardgames.app.new_game.make_it_even import MakeItEven
from boardgames.catalogue import GAMES
from boardgames.engine import head_start
from boardgames.engine.record import Player, name_key
from boardgames.host.names import names_by_side, seat_names
from boardgames.household.people import is_default_name
from boardgames.language import tr
from boardgames.views.common.layouts import STRETCH, hbox, pack
from boardgames.views.common.text_field import TextField
from boardgames.views.common.widgets import ElidedLabel, label, plain_tip

_MOST_SIDES = 6
_LONGEST_NAME = 130  # In pixels.

# Who plays on a side, wherever they sit: the game, their names or levels, and which of several alike it is.
_Holder = tuple[str, tuple[tuple[str, str], ...], int]


class SideField(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.name = ElidedLabel()
        self.name.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.name.setMaximumWidth(_LONGEST_NAME)
        self.field = TextField(placeholderText="0", alignment=Qt.AlignmentFlag.AlignCenter)
        self.field.setValidator(QRegularExpressionValidator("[0-9]{0,3}", self))
        self.field.setInputMethodHints(Qt.InputMethodHint.ImhDigitsOnly)
        self.field.setFixedWidth(54)
        hbox((self.name, 1), self.field, on=self, gap=7)

    def show_side(self, name: str, points: int) -> None:
        self.name.setText(name)
        self.name.setToolTip(plain_tip(name))
        self.field.setAccessibleName(tr("{name}: head start", name=name))
        self.field.setText(str(points or ""))


class HeadStartEditor(QFrame):
    """A head start stays with those whom it was given to, and is 0 for whoever takes their seat."""

    def __init__(self, context: AppContext, across: int = _MOST_SIDES) -> None:
        """`across` is how many sides fit on a line."""
        super().__init__()
        self.setProperty("role", "card")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)  # No name widens it.
        self._people, self._across = context.people, across
        self._given: dict[_Holder, int] = {}
        self._holders: list[_Holder] = []
        self._names: list[str] = []
        self.sides = [SideField() for _ in range(_MOST_SIDES)]
        grid = QGridLayout()
        grid.setHorizontalSpacing(16)
        grid.setVerticalSpacing(4)
        for side, each in enumerate(self.sides):
            each.field.textEdited.connect(partial(self._type, side))
            grid.addWidget(each, *divmod(side, across))
        heading = label(tr("Head start"), "muted")
        heading.setToolTip(plain_tip(tr("Points to start with, so that uneven players have an even game.")))
        self.even = MakeItEven(context)
        self.even.suggested.connect(self.set_points)
        self._lines = QBoxLayout(QBoxLayout.Direction.LeftToRight, self)
        pack(self._lines, hbox(heading, grid, STRETCH, gap=16), (self.even, 1), margins=(16, 6, 16, 6))

    def follow(self, game: str, players: Sequence[Player], options: Mapping[str, Any]) -> None:
        """Takes the players as they are typed."""
        rules = GAMES[game].rules()
        sides = list(map(rules.start(len(players), {}).side_of, range(len(players))))
        holders = _holders(game, players, sides) if head_start.KEY in rules.OPTION_KEYS else []
        for before, now in zip(self._holders, holders, strict=False):
            if before not in holders and before in self._given and self._is_being_named(before, now):
                self._given.setdefault(now, self._given.pop(before))
        self._holders = holders if len(holders) > 1 else []
        self._names = names_by_side(seat_names(players, game), sides)
        self._show()
        self.even.follow(game, players, options)
        # Two players leave room for the suggestion on a long line.
        beside = self._across == _MOST_SIDES and len(players) == 2
        self._lines.setDirection(
            QBoxLayout.Direction.LeftToRight if beside else QBoxLayout.Direction.TopToBottom
        )
        self._lines.setSpacing(16 if beside else 4)

    def controls(self) -> list[QWidget]:
        """In the order in which Tab reaches them."""
        return [*(each.field for each in self.sides), self.even.button]

    def points(self) -> tuple[int, ...]:
        """By side, and empty for a game that can have no head start."""
        return tuple(self._given.get(holder, 0) for holder in self._holders)

    def set_points(self, points: Sequence[int]) -> None:
        self._given.update(zip(self._holders, points, strict=False))
        self._show()

    def _is_being_named(self, before: _Holder, now: _Holder) -> bool:
        """Whether a name is being typed for somebody who had none, or only part of one."""
        gone, come = set(before[1]) - set(now[1]), set(now[1]) - set(before[1])
        if before[0] != now[0] or len(gone) != 1 or len(come) != 1 or len(before[1]) != len(now[1]):
            return False
        (old, old_level), (new, new_level) = *gone, *come
        if old_level or new_level or old in map(name_key, self._people.names()):
            return False
        return is_default_name(old.title()) or new.startswith(old) or old.startswith(new)

    def _show(self) -> None:
        for side, each in enumerate(self.sides):
            each.setVisible(side < len(self._holders))
        for each, name, points in zip(self.sides, self._names, self.points(), strict=False):
            each.show_side(name, points)
        self.setVisible(bool(self._holders))

    def _type(self, side: int, text: str) -> None:
        self._given[self._holders[side]] = int(text or 0)
        self.even.clear()


def _holders(game: str, players: Sequence[Player], sides: Sequence[int]) -> list[_Holder]:
    seated = [(name_key(player.name), player.level or "") for player in players]
    teams = [
        tuple(sorted(each for each, own in zip(seated, sides, strict=True) if own == side))
        for side in range(max(sides) + 1)
    ]
    return [(game, team, teams[:side].count(team)) for side, team in enumerate(teams)]
