"""The New Game dialog: a game, that game's own form, a head start and a game code."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout, QVBoxLayout, QWidget

from boardgames.app.context import AppContext
from boardgames.app.new_game.even_match import EvenMatch
from boardgames.app.new_game.head_start_editor import HeadStartEditor
from boardgames.app.new_game.setups import last_setup, new_record, remember
from boardgames.app.phones.seating import FIREWALL_WARNING, phone_seats, set_phone_seats
from boardgames.app.play.assistance import choose_assistance, chosen_assistance
from boardgames.app.plugin import SetupForm
from boardgames.catalogue import GAMES, title
from boardgames.engine.codes import normal_code
from boardgames.engine.game import GameError
from boardgames.engine.head_start import with_head_start
from boardgames.engine.record import Player, Record
from boardgames.host.hosted_game import Setup
from boardgames.host.names import guest_names, shown_name
from boardgames.household.daily import day_dealt
from boardgames.household.people import person_of
from boardgames.language import Text, tr
from boardgames.views.common.layouts import STRETCH, hbox, pack
from boardgames.views.common.text_field import TextField
from boardgames.views.common.widgets import Dialog, Segments, announce, button, label, plain_tip, screen_room

_LOW_SCREEN = 540


class NewGameDialog(Dialog):
    chosen = Signal(object)  # The Record of the game to play.

    def __init__(self, context: AppContext, parent: QWidget, game: str, setup: Setup | None = None) -> None:
        super().__init__(parent, tr("New Game"))
        self._context = context
        self._setups = {game: setup} if setup else {}
        self._forms: dict[str, SetupForm] = {}
        self.games = Segments(tr("Game"), {each: title(each) for each in GAMES}, game)
        self.code = TextField(placeholderText=tr("Optional"), maxLength=24)
        self.code.setAccessibleName(tr("Game code"))
        self.code.setToolTip(plain_tip(tr("The same code gives the same cards or dice on any computer.")))
        self.code.setFixedWidth(150)
        self.problem = label(role="error", wrap=True)
        self.problem.hide()
        self.firewall = label(str(FIREWALL_WARNING), "muted", wrap=True)
        self.start_button = button(tr("Start"), self.accept, "play", "primary")
        self.start_button.setDefault(True)

        self.even_match = EvenMatch(context, self)
        self.head_start = HeadStartEditor(context)
        pack(self.header, self.even_match.button, self.games)
        self._form_area = QVBoxLayout()
        self._cancel = button(tr("Cancel"), self.reject)
        bottom = hbox(
            label(tr("Game code"), "muted"),
            self.code,
            16,
            (self.firewall, 1),
            STRETCH,
            self._cancel,
            self.start_button,
        )
        self.body.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        pack(self.body, self._form_area, self.head_start, self.problem, bottom, gap=10)
        if screen_room(self).height() < _LOW_SCREEN:
            self.body.setContentsMargins(24, 4, 24, 4)
            self.body.setSpacing(4)

        self.games.changed.connect(self._show_form)
        self.code.textEdited.connect(self.problem.hide)
        self._show_form()
        self.start_button.setFocus()

    @property
    def game(self) -> str:
        return str(self.games.value())

    @property
    def form(self) -> SetupForm:
        return self._forms[self.game]

    def accept(self) -> None:
        setup = self.form.setup()
        setup = replace(setup, options=with_head_start(setup.options, self.head_start.points()))
        named = (self._context.people.called(player.name) for player in setup.players if not player.level)
        people = list(filter(None, map(person_of, named)))
        if len(set(people)) < len(people):
            self._refuse(
                tr("Two people have the same name. Give each their own, to keep their scores apart.")
            )
            return
        try:
            code = normal_code(self.code.text()) if self.code.text().strip() else None
            if day_dealt(Record(self.game, (), code=code), date.today()):
                raise GameError(Text("That is a daily challenge's code. Play it from Today's Challenge."))
            record = new_record(self._context, self.game, setup, code)
        except GameError as error:
            self._refuse(str(error))
            self.code.setFocus()
            return
        remember(
            self._context,
            self.game,
            Setup(tuple(map(self._context.people.seated, setup.players)), setup.options),
        )
        self.form.starting()
        set_phone_seats(self._context.settings, record, self._phone_seats())
        choose_assistance(self._context.settings, record, [seat.assistance.level for seat in self.form.seats])
        super().accept()
        self.chosen.emit(record)

    def _phone_seats(self) -> list[int]:
        seats = enumerate(self.form.seats)
        return [seat for seat, editor in seats if editor.on_phone and not editor.isHidden()]

    def _follow_seats(self) -> None:
        setup = self.form.setup()
        players = setup.players
        self.head_start.follow(self.game, players, GAMES[self.game].hosted().new_record(setup).options)
        for seat, name in guest_names(players).items():
            self.form.seats[seat].name.field.setPlaceholderText(shown_name(name))
        self.even_match.follow(self.game, self.form.seats[: len(players)])
        self._follow_assistance(players)
        # Before the game starts, and with it the server that makes the system ask.
        self.firewall.setVisible(bool(self._phone_seats()))

    def _follow_assistance(self, players: Sequence[Player]) -> None:
        """As these people had it last time."""
        known = tuple(
            player if player.level else self._context.people.called(player.name) for player in players
        )
        levels = chosen_assistance(self._context.settings, Record(self.game, known))
        for editor, level in zip(self.form.seats, levels, strict=False):
            if not editor.assistance.was_chosen:
                editor.assistance.show_level(level)

    def _refuse(self, reason: str) -> None:
        self.problem.setText(reason)
        self.problem.show()
        announce(self, reason)

    def _show_form(self) -> None:
        if self.game not in self._forms:
            setup = self._setups.get(self.game) or last_setup(self._context, self.game)
            self._forms[self.game] = GAMES[self.game].plugin().new_form(self._context, setup)
            self._form_area.addWidget(self.form)
            last_time = Record(self.game, setup.players)
            for seat in phone_seats(self._context.settings, last_time):
                self.form.seats[seat].phone.setChecked(True)
            for signal in (self.form.changed, *(editor.changed for editor in self.form.seats)):
                signal.connect(self._follow_seats)
            # The new form's fields joined the end of the tab order, so the footer goes after them.
            last = self.previousInFocusChain() or self
            for widget in (*self.head_start.controls(), self.code, self._cancel, self.start_button):
                self.setTabOrder(last, widget)
                last = widget
        for game, form in self._forms.items():
            form.setVisible(game == self.game)
        self._follow_seats()
        self.problem.hide()
