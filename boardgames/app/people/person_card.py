"""One person's name, colour and merges."""

from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QButtonGroup, QFrame, QPushButton, QScrollArea, QWidget

from boardgames.app.new_game.seat_editor import LONGEST_NAME
from boardgames.app.statistics.rival_buttons import RivalButtons
from boardgames.engine.record import Player, name_key
from boardgames.host.names import shown_name
from boardgames.household.colours import COLOURS
from boardgames.household.people import People, Person, is_default_name
from boardgames.language import tr, trn
from boardgames.views.common.layouts import STRETCH, hbox, vbox
from boardgames.views.common.text_field import TextField
from boardgames.views.common.widgets import (
    ElidedLabel,
    StatusLine,
    button,
    combo,
    dot_icon,
    label,
    plain_tip,
    refill,
)

_MOST_RIVALS = 4  # Their page offers everybody else.


def name_of(name: str) -> str:
    return shown_name(name) or tr("stats|No name")


def games_played(person: Person) -> str:
    return trn("history|{count:,} game", "history|{count:,} games", len(person.games))


class PersonCard(QFrame):
    changed = Signal(str)  # The id of the person to show now.

    def __init__(self, people: People) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._people = people
        self._person = Person("", "", frozenset())
        self._others: dict[str, Person] = {}
        self._title, self.status = ElidedLabel(role="title"), StatusLine()
        self.name = TextField(maxLength=LONGEST_NAME)
        self.name.setAccessibleName(tr("Name"))
        self.name.returnPressed.connect(self._rename)
        self.rename_button = button(tr("Rename"), self._rename, "pencil")
        self.swatches, group = {key: self._swatch(key) for key in COLOURS}, QButtonGroup(self)
        for swatch in self.swatches.values():
            group.addButton(swatch)
        self.other = combo(tr("The same person as"), {}, letters=10)
        self.other.currentIndexChanged.connect(self._foresee)
        self.merge_button = button(tr("Merge"), self._merge, "people")
        self.separate_buttons: list[QPushButton] = []
        self.rivals = RivalButtons()
        self._merged = QScrollArea(widgetResizable=True)
        self._merged.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        vbox(
            *(self._title, 6, label(tr("Name"), "strong"), hbox((self.name, 1), self.rename_button), 6),
            *(label(tr("people|Colour"), "strong"), hbox(*self.swatches.values(), STRETCH, gap=4), 6),
            *(label(tr("Head to Head"), "strong"), self.rivals, 6),
            *(
                label(tr("The same person as"), "strong"),
                hbox((self.other, 1), self.merge_button),
                self.status,
            ),
            (self._merged, 1),
            on=self,
            margins=(22, 16, 22, 12),
            gap=6,
        )

    def show_person(self, person: Person, everyone: list[Person]) -> None:
        if (person.id, person.name) != (self._person.id, self._person.name):
            self.name.setText("" if is_default_name(person.name) else person.name)
        chosen = self.other.currentData() if person.id == self._person.id else None
        self._person, self._others = person, {other.id: other for other in everyone if other != person}
        self._title.setText(name_of(person.name))
        self._title.setStyleSheet(f"color: {self._people.colour(person.player)};")
        self.name.setPlaceholderText(name_of(person.name))
        self.swatches[self._people.colour_key(person.id)].setChecked(True)
        others = {key: f"{name_of(each.name)} · {games_played(each)}" for key, each in self._others.items()}
        refill(self.other, {None: tr("Choose somebody…")} | others, chosen)
        self.other.setEnabled(bool(others))
        met = [other for other in self._others.values() if not other.games.isdisjoint(person.games)]
        met.sort(key=lambda other: -len(other.games & person.games))
        self.rivals.show_rivals(
            [(other.player, tr("The record and the head start")) for other in met[:_MOST_RIVALS]]
        )
        self._list_merged()
        self._foresee()

    def _swatch(self, key: str) -> QPushButton:
        swatch = button("", partial(self._colour, key), role="quiet")
        swatch.setIcon(dot_icon(COLOURS[key].value, ticked_when_on=True))
        swatch.setIconSize(QSize(32, 32))
        swatch.setCheckable(True)
        swatch.setStyleSheet("QPushButton { padding: 3px; background: transparent; border-radius: 20px; }")
        swatch.setAccessibleName(str(COLOURS[key].name))
        swatch.setToolTip(plain_tip(swatch.accessibleName()))
        return swatch

    def _list_merged(self) -> None:
        rows, self.separate_buttons = QWidget(), []
        column = vbox(on=rows, gap=6)
        for player in self._people.merged_with(self._person.id):
            self.separate_buttons.append(
                button(tr("Undo the Merge"), partial(self._separate, player), "undo")
            )
            words = ElidedLabel(tr("The games of {name} count here.", name=name_of(player.name)))
            column.addLayout(hbox((words, 1), self.separate_buttons[-1]))
        column.addStretch()
        if old := self._merged.takeWidget():
            old.deleteLater()  # One of its buttons may be in the middle of its click.
        self._merged.setWidget(rows)
        rows.setAutoFillBackground(False)

    def _foresee(self) -> None:
        other = self._others.get(self.other.currentData())
        self.merge_button.setEnabled(other is not None)
        if other is None:
            self.status.say(
                tr("If a mistyped name has split somebody's games, merge the two. It can be undone.")
            )
            return
        names = {"name": name_of(self._person.name), "other": name_of(other.name)}
        self.status.say(tr("The games of {name} will count for {other}, under that name.", **names))
        if other.games & self._person.games:
            self.status.refuse(
                tr("{name} and {other} have played together. Merged, those games count for neither.", **names)
            )

    def _rename(self) -> None:
        name = Player(self.name.text()).name
        twin = self._others.get(self._people.called(name).id or "")
        if not name or is_default_name(name):
            self.status.refuse(tr("Type a name first."))
        elif twin:
            self.other.setCurrentIndex(self.other.findData(twin.id))
            self.status.refuse(
                tr(
                    "Somebody is already called {name}. If it is the same person, merge them.",
                    name=name_of(twin.name if name_key(twin.name) == name_key(name) else name),
                )
            )
        else:
            self._people.rename(self._person.id, name)
            self.changed.emit(self._person.id)

    def _colour(self, key: str) -> None:
        self._people.set_colour(self._person.id, key)
        self.changed.emit(self._person.id)

    def _merge(self) -> None:
        kept = self._others[self.other.currentData()]
        self._people.merge(self._person.player, kept.player)
        self.changed.emit(kept.id)

    def _separate(self, player: Player) -> None:
        self._people.separate(player.id or "")
        self.changed.emit(self._person.id)
