"""A calendar of one person's challenges, and the chosen day's game or result."""

from __future__ import annotations

from dataclasses import dataclass, replace
from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtGui import QGuiApplication

from boardgames.app.daily.calendar import Calendar, Mark, long_date
from boardgames.app.daily.result import Line, Result, paint_result
from boardgames.app.daily.standing import Standing
from boardgames.app.history.library_page import LibraryPage
from boardgames.app.new_game.seat_editor import NameField
from boardgames.app.review.practice import PracticePage
from boardgames.catalogue import title
from boardgames.engine.record import Player, Record, day_of
from boardgames.host.names import COMPUTER, default_person, level_title, shown_name
from boardgames.household import daily
from boardgames.language import tr
from boardgames.views.common.layouts import STRETCH, hbox, pack, vbox
from boardgames.views.common.portraits import face_of
from boardgames.views.common.widgets import ElidedLabel, Painted, Segments, button, card, label

if TYPE_CHECKING:
    from boardgames.app.context import AppContext
    from boardgames.app.page import PageMaker
    from boardgames.app.window.navigator import Navigator


def today() -> date:
    return date.today()


@dataclass
class Choice:
    game: str
    name: str
    day: date


def first_choice(context: AppContext, played: Record | None) -> Choice:
    if played:
        return Choice(
            played.game, context.people.as_now(played.players[0]).name, day_of(played.kind) or today()
        )
    game = context.settings.get("last_game", "")
    name = next(iter(context.people.names()), default_person(0).name)
    return Choice(game if game in daily.challenges() else next(iter(daily.challenges())), name, today())


class DailyPage(LibraryPage):
    def __init__(self, navigator: Navigator, choice: Choice) -> None:
        super().__init__(navigator, tr("Daily challenge"))
        self._choice, self._experts = choice, navigator.expert_games
        self.person = NameField(0, choice.name, self.context.people.names())
        self.person.setAccessibleName(tr("Who is playing"))
        self.person.setFixedWidth(180)
        self.games = Segments(tr("Game"), {game: title(game) for game in daily.challenges()}, choice.game)
        pack(self.header, label(tr("Who is playing"), "muted"), self.person, self.games)
        self.calendar, self.streak, self.date = Calendar(), label(role="strong"), ElidedLabel(role="heading")
        self._picture = Painted(lambda painter, box: paint_result(painter, box, self.result))
        self.play_button = button(tr("home|Play"), self._play, "play", "primary")
        self.resume_button = button(tr("Continue"), self._resume, "play", "primary")
        self.watch_button = button(tr("Expert's Game"), self._watch, "review")
        self.copy_button = button(tr("Copy Result"), self._copy, "export")
        self.again_button = button(tr("Play Again"), self._play, "turn")
        buttons = self.play_button, self.resume_button, self.watch_button, self.copy_button, self.again_button
        left, right, margins = card(), card(), (14, 10, 14, 14)
        self.puzzles_button = button(tr("Practise My Mistakes"), self._practise_mistakes, "learn")
        vbox((self.calendar, 1), self.puzzles_button, on=left, margins=margins)
        top = hbox((self.date, 1), STRETCH, self.streak)
        top.addStrut(38)
        vbox(
            top, (self._picture, 1), hbox(*((each, 1) for each in buttons)), on=right, margins=margins, gap=8
        )
        self.body.addLayout(hbox((left, 2), (right, 3), gap=14), 1)
        self.person.editTextChanged.connect(self.refresh)
        self.games.changed.connect(self.refresh)
        self.calendar.picked.connect(self._pick)
        self._experts.changed.connect(self.refresh)
        clock = QTimer(self, interval=20_000)  # For midnight.
        clock.timeout.connect(self.refresh)
        clock.start()
        self.refresh()

    def again(self) -> PageMaker:
        return partial(DailyPage, choice=self._choice)

    def refresh(self) -> None:
        if self._has_left:
            return
        choice = self._choice
        choice.game, choice.name = str(self.games.value()), self.person.player().name
        player, day = self.context.people.called(choice.name), choice.day
        self._standing = standing = Standing(self.context, self._experts, choice.game, player, day)
        reading, own = "" if standing.is_known else self.reading_words(), standing.tries.get(day)
        self.result = self._result() if own and own.over else self._invitation()
        if reading:
            self.result = self.result._replace(words=reading)
        marks: dict[date, Mark] = {}
        for tried, entry in standing.tries.items():
            if tried.replace(day=1) == day.replace(day=1):
                medal = standing.medal(tried, entry)
                marks[tried] = medal if medal is not None else "check" if entry.over else "play"
        self.calendar.show_month(day, today(), marks)
        self.date.setText(long_date(day))
        self.streak.setText(standing.streak_words(today()))
        self._picture.setAccessibleName(self.result.spoken())
        self._picture.redraw()
        self.play_button.setVisible(own is None)
        self.play_button.setEnabled(not reading and day <= today())
        self.resume_button.setVisible(bool(own and not own.over))
        for each in (self.watch_button, self.copy_button, self.again_button):
            each.setVisible(bool(own and own.over))
        self.watch_button.setEnabled(bool(own and own.over and standing.has_experts_game(day)))
        self.copy_button.setEnabled(bool(own and own.over and standing.experts_totals(day)))
        self.copy_button.setText(f" {tr('Copy Result')}")
        self.setFocusProxy(
            self.play_button if own is None else self.again_button if own.over else self.resume_button
        )

    def show_reading(self) -> None:
        if not self._standing.is_known:
            self.result = self.result._replace(words=self.reading_words())
            self._picture.redraw()

    def _invitation(self) -> Result:
        game, day = self._choice.game, self._choice.day
        players = daily.challenge(game, day, default_person(0)).players
        words = tr("Everybody gets the same luck, and one try. Then you see what Expert made of it.")
        if self._standing.is_guest:
            words += " " + tr("Type your name above to keep your medals.")
        face = face_of(game, players, len(players) - 1)
        return Result(game, daily.challenges()[game].heading(day), words, face)

    def _result(self) -> Result:
        game, day, standing = self._choice.game, self._choice.day, self._standing
        own, experts, limits = standing.tries[day], standing.experts_totals(day), daily.challenges()[game]
        lines = [
            Line(
                shown_name(e.players[0].name),
                e.totals,
                self.context.people.colour(e.players[0]),
                standing.medal(day, e),
            )
            for e in standing.finished(day)
        ]
        face = face_of(game, [Player(COMPUTER, "expert")], 0)
        if experts is None and (game, day) in self._experts.failed:
            words = tr("Expert couldn't play this one. It tries again the next time that the app starts.")
            return Result(game, tr("Finished"), words, None, lines)
        if experts is None:
            words = tr("Expert is playing from your seat, with the same luck…")
            return Result(game, tr("Finished"), words, face and face._replace(mood="thinking"), lines)
        lines.append(Line(level_title(game, "expert"), experts, badge=face))
        lines.sort(key=lambda line: -daily.score(line.totals))
        if (medal := standing.medal(day, own)) is None:
            return Result(
                game,
                tr("Finished"),
                tr("A game that was reviewed before its end wins no medal."),
                None,
                lines,
            )
        words = tr(
            "Gold is within {gold} points of Expert, and silver within {silver}.",
            gold=limits.gold,
            silver=limits.silver,
        )
        if len(experts) > 1:
            words = f"{tr('What counts is your score less that of the rival.')} {words}"
        return Result(game, str(medal.title), words, medal, lines)

    def _pick(self, day: date) -> None:
        self._choice.day = day
        self.refresh()

    def _play(self) -> None:
        self.refresh()  # Another running copy may have used the try.
        if not self._standing.is_known:
            return
        choice = self._choice
        record = daily.challenge(choice.game, choice.day, self.context.people.player(choice.name))
        self._experts.get(choice.game, choice.day)  # So that its game is ready by the end.
        self.navigator.play(
            replace(record, kind="practice") if choice.day in self._standing.tries else record
        )

    def _resume(self) -> None:
        game_id = self._standing.tries[self._choice.day].id
        if game_id in self._standing.deleted:
            self.context.library.restore(game_id)
        self.navigator.with_stored(game_id, self.navigator.resume)

    def _watch(self) -> None:
        if session := self._experts.get(self._choice.game, self._choice.day):
            self.navigator.review(session)

    def _practise_mistakes(self) -> None:
        player = self.context.people.called(self._choice.name)
        self.navigator.pages.open_over(partial(PracticePage, game=self._choice.game, person=player))

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self._standing.message(self._choice.day, today()))
        self.copy_button.setText(f" {tr('Copied')}")
