"""Statistics for one person, one game and one kind of game at a time."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QScrollArea, QStackedWidget

from boardgames.app.history.wording import KINDS
from boardgames.app.page import PageMaker
from boardgames.app.statistics.dashboard import Dashboard
from boardgames.app.statistics.figures_page import FiguresPage
from boardgames.app.window.navigator import Navigator
from boardgames.catalogue import GAMES, title
from boardgames.host.names import shown_name
from boardgames.household.colours import COLOURS
from boardgames.household.progress import goals_in
from boardgames.household.ratings import Ratings, ratings_in
from boardgames.household.statistics import Counts, Play, is_of_kind
from boardgames.language import Text, tr
from boardgames.storage.index import parts
from boardgames.views.common.layouts import pack
from boardgames.views.common.widgets import Segments, combo, dot_icon, label


class StatisticsPage(FiguresPage):
    way_back = Text("Statistics")

    def __init__(self, navigator: Navigator, choice: tuple[str, str, str] | None = None) -> None:
        """`choice` is the person, the game and the kind to open at."""
        super().__init__(navigator, tr("Statistics"), "chart")
        self._plays: dict[str, list[Play]] = {}
        self._ratings: dict[str, Ratings] = {}  # By game.
        self._player_has_chosen = False
        self.person = combo(tr("Person"), {})
        self.person.setFixedWidth(190)
        self.game_choice = Segments(tr("Game"), {game: title(game) for game in GAMES}, None)
        kinds = {"all": tr("All games")} | {key: str(name) for key, name in KINDS.items()}
        self.category = combo(tr("Kind of game"), kinds)
        pack(self.header, self.person, self.game_choice, self.category)
        self.dashboard = Dashboard(self.context.people, self.context.history.patience)
        self._stack = QStackedWidget()
        self._scroll = QScrollArea(widgetResizable=True)  # In a low window, the charts keep their height.
        self._scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._scroll.setWidget(self.dashboard)
        self._stack.addWidget(self._scroll)
        self._stack.addWidget(self.empty)
        self._stack.setCurrentWidget(self.empty)
        self.show_reading()
        self.apart = label(role="muted")
        self.apart.hide()
        self.body.addWidget(self._stack, 1)
        self.body.addWidget(self.apart)
        if choice:
            self._player_has_chosen = True
            self.person.addItem("", choice[0])
            self.game_choice.set_value(choice[1])
            self.category.setCurrentIndex(self.category.findData(choice[2]))
        self.dashboard.rivals.chosen.connect(self._show_pair)
        self.person.currentIndexChanged.connect(self._chosen)
        self.game_choice.changed.connect(self._chosen)
        self.category.currentIndexChanged.connect(self._chosen)
        self.refresh()

    def again(self) -> PageMaker:
        choice = self.person.currentData(), str(self.game_choice.value()), self.category.currentData()
        return partial(StatisticsPage, choice=choice if choice[0] else None)

    def refresh(self) -> None:
        history = self.context.history.whole()
        if (self._history or self._player_has_chosen) and (history is None or history is self._history):
            return
        self._history, self._plays = history, history.plays if history else {}
        self._ratings = {}
        controls = (self.person, self.game_choice, self.category)
        for control in controls:
            control.blockSignals(True)
        self._list_people()
        for control in controls:
            control.blockSignals(False)
            control.setVisible(bool(self._plays))
        self.setFocusProxy(self.person if self._plays else self.empty)
        self._show()

    def _list_people(self) -> None:
        """Until the player chooses, the page follows whoever played last, and what they played."""
        before = self.person.currentData() if self._player_has_chosen else None
        self.person.clear()
        latest_first = sorted(self._plays.items(), key=lambda item: item[1][-1].entry.updated, reverse=True)
        for person, plays in latest_first:
            colour = COLOURS[self.context.people.colour_key(person)].value
            self.person.addItem(dot_icon(colour), shown_name(plays[-1].name) or tr("stats|No name"), person)
        if before in self._plays:
            self.person.setCurrentIndex(self.person.findData(before))
        elif latest_first:
            own = latest_first[0][1]
            latest = next((play for play in reversed(own) if is_of_kind(play.entry, "all")), own[-1]).entry
            self.game_choice.set_value(latest.game)
            self.category.setCurrentIndex(
                self.category.findData("all" if is_of_kind(latest, "all") else latest.category)
            )

    def _show_pair(self, rival: str) -> None:
        self.navigator.show_pair([self.person.currentData(), rival], str(self.game_choice.value()))

    def _chosen(self) -> None:
        self._player_has_chosen = True
        self._show()

    def _show(self) -> None:
        self._slices.run(self._work_out(), self.context.history.patience)

    def _work_out(self) -> Iterator[None]:
        game, category = str(self.game_choice.value()), self.category.currentData()
        own, plays, counts = self._plays.get(self.person.currentData(), []), list[Play](), Counts()
        are_all, apart = category == "all", 0
        for part in parts(own):
            of_game = [play for play in part if play.entry.game == game]
            counts.add(chosen := [play for play in of_game if is_of_kind(play, category)])
            plays += chosen
            apart += len(of_game) - len(chosen)
            yield
        if plays:
            yield from self.dashboard.show_plays(plays, counts.summary())
            yield
        if plays and are_all and self._history:  # A part of the games would give another rating.
            if game not in self._ratings:
                self._ratings[game] = yield from ratings_in(self._history.finished[::-1], game)
            steps = self._ratings[game].steps.get(self.person.currentData(), [])
            self.dashboard.progress.show_achieved(steps, (yield from goals_in(plays, game)), game)
            yield
        self.dashboard.progress.setVisible(are_all)
        self.apart.setText(tr("Practice games and tutorials are counted apart: {count:,}", count=apart))
        self.apart.setVisible(bool(are_all and plays and apart))
        self._stack.setCurrentWidget(self._scroll if plays else self.empty)
        if plays:
            return
        if self._history is None:
            self.show_reading()
        elif own:
            self.empty.say(
                tr("{name} has no such games yet", name=self.person.currentText()),
                tr("Try the other game, or another kind. Practice games and tutorials are counted apart."),
            )
        else:
            self.empty.say(
                tr("No statistics yet"),
                tr("Finish a game under your name, and your results, scores and streaks appear here."),
            )
