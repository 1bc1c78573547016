"""A calendar of one person's challenges, and the chosen day's game or result."""

from __future__ import annotations

from dataclasses import dataclass, replace
from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QGuiApplication

from boardgames.app.daily.calendar import Calendar, Mark, long_date
from boardgames.app.daily.costliest import Costliest
from boardgames.app.daily.result import Line, Result, paint_result
from boardgames.app.daily.standing import Standing, grade_words, named_people
from boardgames.app.history.library_page import LibraryPage
from boardgames.app.new_game.seat_editor import NameField
from boardgames.app.review.page import ReviewPage
from boardgames.catalogue import GAMES, title
from boardgames.engine.record import Record, day_of
from boardgames.host.names import default_person, shown_name
from boardgames.household import daily
from boardgames.household.medals import can_earn
from boardgames.household.people import is_default_name, is_guest
from boardgames.language import tr
from boardgames.storage.entry import Entry
from boardgames.views.common.layouts import STRETCH, hbox, pack, vbox
from boardgames.views.common.portraits import face_of
from boardgames.views.common.widgets import ElidedLabel, Painted, Segments, button, card, label

if TYPE_CHECKING:
    from boardgames.app.context import AppContext
    from boardgames.app.page import PageMaker
    from boardgames.app.window.navigator import Navigator


@dataclass
class Choice:
    game: str
    name: str  # Empty for nobody.
    day: date
    today: date  # When the day was chosen.
    is_open: bool = False  # There are several people, and none has been chosen by hand.


def only_name(context: AppContext) -> str:
    """Of several people none is chosen, or one click could spend somebody else's try."""
    people = named_people(context)
    return people[0].name if len(people) == 1 else ""


def name_without_risk(context: AppContext, game: str, day: date) -> str:
    """Of whoever is playing, if their try is begun, so that no click can spend it."""
    player = context.playing()
    return player.name if not is_guest(player) and day in Standing(context, game, player, day).tries else ""


def first_choice(context: AppContext, played: Record | None, today: date, game: str = "") -> Choice:
    if played:
        name = context.people.as_now(played.players[0]).name or default_person(0).name
        return Choice(played.game, name, day_of(played.kind) or today, today)
    game = game or context.settings.get("last_game", "")
    game = game if game in daily.challenges() else next(iter(daily.challenges()))
    return Choice(game, only_name(context), today, today, len(named_people(context)) > 1)


class DailyPage(LibraryPage):
    def __init__(self, navigator: Navigator, choice: Choice) -> None:
        super().__init__(navigator, tr("Daily challenge"))
        self._choice, self._reviewer = choice, navigator.reviewer
        self._came_as_guest = is_default_name(choice.name)
        self.person = NameField(0, choice.name, self.context.people.names())
        self.person.setAccessibleName(tr("Who is playing"))
        self.person.setFixedWidth(180)
        self.games = Segments(tr("Game"), {game: title(game) for game in daily.challenges()}, choice.game)
        pack(self.header, label(tr("Who is playing"), "muted"), self.person, self.games)
        self.calendar, self.streak, self.date = Calendar(), label(role="strong"), ElidedLabel(role="heading")
        self._picture = Painted(lambda painter, box: paint_result(painter, box, self.result))
        self.play_button = button(tr("home|Play"), self._play, "play", "primary")
        self.resume_button = button(tr("Continue"), self._resume, "play", "primary")
        self.review_button = button(tr("Review"), self._review, "review")
        self.copy_button = button(tr("Copy Result"), self._copy, "export")
        self.again_button = button(tr("Play Again"), self._play, "turn")
        buttons = (
            self.play_button,
            self.resume_button,
            self.review_button,
            self.copy_button,
            self.again_button,
        )
        self.costliest = Costliest()
        left, right, margins = card(), card(), (14, 10, 14, 14)
        vbox((self.calendar, 1), on=left, margins=margins)
        top = hbox((self.date, 1), STRETCH, self.streak)
        top.addStrut(38)
        actions = hbox(*((each, 1) for each in buttons))
        vbox(top, (self._picture, 1), self.costliest, actions, on=right, margins=margins, gap=8)
        self.body.addLayout(hbox((left, 2), (right, 3), gap=14), 1)
        self.person.editTextChanged.connect(self._choose_person)
        self.person.activated.connect(self._choose_person)
        self.games.changed.connect(self.refresh)
        self.calendar.picked.connect(self._pick)
        self.costliest.picked.connect(self._review_at)
        self._reviewer.changed.connect(self.refresh)
        self.refresh()

    def again(self) -> PageMaker:
        return partial(DailyPage, choice=self._choice)

    def follow_date(self) -> None:
        self.refresh()

    def refresh(self) -> None:
        if self._has_left:
            return
        choice, today = self._choice, self.navigator.date.today()
        if choice.day == choice.today:
            choice.day = today
        if choice.is_open:
            with QSignalBlocker(self.person):
                self.person.setEditText(name_without_risk(self.context, str(self.games.value()), choice.day))
        choice.game, choice.name, choice.today = str(self.games.value()), self._name(), today
        player, day = self.context.people.called(choice.name) if choice.name else None, choice.day
        self._standing = standing = Standing(self.context, choice.game, player, day)
        reading, own = "" if standing.is_known else self.reading_words(), standing.tries.get(day)
        done = own if own and own.over else None
        for entry in standing.ungraded(day):
            self._reviewer.grade(entry)
        if done and done.id not in standing.deleted:
            self._reviewer.grade(done, first=True)
        self.result = self._result(done) if done else self._invitation()
        if reading:
            self.result = self.result._replace(words=reading)
        marks: dict[date, Mark] = {}
        for tried, entry in standing.tries.items():
            if tried.replace(day=1) == day.replace(day=1):
                medal = standing.grade(entry).medal
                marks[tried] = medal if medal is not None else "check" if entry.over else "play"
        self.calendar.show_month(day, today, marks)
        self.date.setText(long_date(day))
        self.streak.setText(standing.streak_words(today))
        self._picture.setAccessibleName(self.result.spoken())
        self._picture.redraw()
        self._show_actions(own, done)

    def _choose_person(self) -> None:
        self._choice.is_open = False
        self.refresh()

    def _name(self) -> str:
        """Where people have names, playing as a guest would be a rehearsal."""
        name = self.person.player().name
        needs_name = named_people(self.context) and not self._came_as_guest
        self.person.field.setPlaceholderText(
            tr("Your name") if needs_name else shown_name(default_person(0).name)
        )
        return "" if is_default_name(name) and needs_name else name

    def _show_actions(self, own: Entry | None, done: Entry | None) -> None:
        choice, standing = self._choice, self._standing
        is_kept = done is not None and done.id not in standing.deleted
        moves = self._reviewer.costliest.get(done.fingerprint) if done and is_kept else None
        self.costliest.setVisible(moves is not None)
        if moves:
            self.costliest.show_moves(*moves)
        self.play_button.setVisible(own is None)
        self.play_button.setEnabled(standing.is_known and bool(choice.name) and choice.day <= choice.today)
        self.resume_button.setVisible(bool(own and not done))
        for each in (self.review_button, self.copy_button, self.again_button):
            each.setVisible(done is not None)
        self.review_button.setEnabled(is_kept)
        self.copy_button.setEnabled(bool(done and (grade_words(standing.grade(done)) or not can_earn(done))))
        self.copy_button.setText(f" {tr('Copy Result')}")
        first = self.again_button if done else self.resume_button if own else self.play_button
        self.setFocusProxy(first if choice.name else self.person)

    def show_reading(self) -> None:
        if not self._standing.is_known:
            self.result = self.result._replace(words=self.reading_words())
            self._picture.redraw()

    def _invitation(self) -> Result:
        game, day = self._choice.game, self._choice.day
        players = daily.challenge(game, day, default_person(0)).players
        words = tr("Everybody gets the same luck, and one try. The medal goes by how well you decide.")
        if not self._choice.name:
            words += " " + tr("Choose or type your name above.")
        elif self._standing.is_guest:
            words += " " + tr("Type your name above to keep your medals.")
        elif day < self._choice.today and day not in self._standing.tries:
            words += " " + tr("A past day doesn't count for the streak.")
        face = face_of(game, players, len(players) - 1)
        return Result(game, daily.challenges()[game].heading(day), words, face)

    def _result(self, own: Entry) -> Result:
        standing, colour = self._standing, self.context.people.colour
        lines = [
            Line(shown_name(e.players[0].name), e.totals, colour(e.players[0]), *standing.grade(e))
            for e in standing.finished(self._choice.day)
        ]
        earned = standing.grade(own)
        return Result(own.game, grade_words(earned) or tr("Finished"), self._why(own), earned.medal, lines)

    def _why(self, own: Entry) -> str:
        earned = self._standing.grade(own)
        if earned.figure is not None:
            bronze, silver, gold = GAMES[own.game].computer.scale().medals
            return tr(
                "100 is play without an error, whatever the luck. "
                "Bronze takes {bronze}, silver {silver} and gold {gold}.",
                bronze=bronze,
                silver=silver,
                gold=gold,
            )
        if earned.medal is not None:
            return tr("This medal was won by the score, in an earlier version.")
        if not can_earn(own):
            return tr("A game that was reviewed before its end wins no medal.")
        if own.id in self._standing.deleted:
            return tr("This try was deleted. Restore it in History to have it graded.")
        if own.fingerprint in self._reviewer.failed:
            return tr("The moves couldn't be graded. That is tried again the next time that the app starts.")
        return tr("Studying the moves…")

    def _pick(self, day: date) -> None:
        self._choice.day = day
        self.refresh()

    def _play(self) -> None:
        choice, offered = self._choice, self._choice.day
        self.refresh()  # Another running copy may have used the try, or midnight may have passed.
        if not (self._standing.is_known and choice.name and choice.day == offered):
            return
        record = daily.challenge(choice.game, choice.day, self.context.people.player(choice.name))
        self.navigator.play(
            replace(record, kind="practice") if choice.day in self._standing.tries else record
        )

    def _resume(self) -> None:
        game_id = self._standing.tries[self._choice.day].id
        if game_id in self._standing.deleted:
            self.context.library.restore(game_id)
        self.navigator.with_stored(game_id, self.navigator.resume)

    def _review(self) -> None:
        self._review_at(None)

    def _review_at(self, position: int | None) -> None:
        self.navigator.with_stored(
            self._standing.tries[self._choice.day].id,
            lambda session: self.navigator.pages.open_over(
                partial(ReviewPage, session=session, position=position)
            ),
        )

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self._standing.message(self._choice.day, self._choice.today))
        self.copy_button.setText(f" {tr('Copied')}")
