"""Any two people's games against each other."""

from collections.abc import Generator, Iterator, Sequence
from functools import partial

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QStackedWidget

from boardgames.app.page import PageMaker
from boardgames.app.statistics import pair_figures
from boardgames.app.statistics.figures_page import FiguresPage
from boardgames.app.statistics.pair_board import PairBoard
from boardgames.app.statistics.side_by_side import Row
from boardgames.app.window.navigator import Navigator
from boardgames.catalogue import GAMES, title
from boardgames.coach.habits import habits
from boardgames.coach.recent_games import RecentGames
from boardgames.engine.record import Player
from boardgames.host.names import shown_name
from boardgames.household.history import History
from boardgames.household.pairs import Meeting, meetings
from boardgames.language import tr
from boardgames.storage.index import parts
from boardgames.views.common.layouts import pack
from boardgames.views.common.widgets import Segments, combo, dot_icon, scrolled


class PairPage(FiguresPage):
    def __init__(self, navigator: Navigator, people: Sequence[str], game: str | None = None) -> None:
        """Takes the ids of two people. Without a game, it opens at the one that they played last."""
        super().__init__(navigator, tr("Head to Head"), "people")
        self._ids, self._game = list(people), game
        self._players: dict[str, Player] = {}
        self.people = [combo(name, {}) for name in (tr("First person"), tr("Second person"))]
        for side, choice in enumerate(self.people):
            choice.setFixedWidth(170)
            choice.currentIndexChanged.connect(partial(self._choose_person, side))
        self.game_choice = Segments(tr("Game"), {each: title(each) for each in GAMES}, game)
        self.game_choice.changed.connect(self._choose_game)
        pack(self.header, *self.people, self.game_choice)
        self.board, self._stack = PairBoard(self.context.people), QStackedWidget()
        self.board.variant.currentIndexChanged.connect(self._show)
        self._stack.addWidget(self.empty)
        self._stack.addWidget(scrolled(self.board))
        self.body.addWidget(self._stack, 1)
        self.setFocusProxy(self.back_button)
        self.show_reading()
        self.refresh()

    def again(self) -> PageMaker:
        return partial(PairPage, people=self._ids, game=self._game)

    def refresh(self) -> None:
        history, people = self.context.history.whole(), self.context.people
        if history is None or history is self._history:
            return
        self._history, self._ids = history, [people.ids(person)[0] for person in self._ids]
        self._players = {person.id: person.player for person in people.everyone(history)}
        for choice in self.people:
            with QSignalBlocker(choice):
                choice.clear()
                for person, player in self._players.items():
                    name = shown_name(player.name) or tr("stats|No name")
                    choice.addItem(dot_icon(people.colour(player) or ""), name, person)
        self._show()

    def _choose_person(self, side: int, index: int) -> None:
        """Choosing the other one swaps the two."""
        if (chosen := self.people[side].itemData(index)) == self._ids[1 - side]:
            self._ids.reverse()
        self._ids[side] = chosen
        self._show()

    def _choose_game(self) -> None:
        self._game = str(self.game_choice.value())
        self._show()

    def _show(self) -> None:
        for choice, person in zip(self.people, self._ids, strict=True):
            with QSignalBlocker(choice):
                choice.setCurrentIndex(choice.findData(person))
        if self._history:
            self._slices.run(self._work_out(self._history), self.context.history.patience)

    def _work_out(self, history: History) -> Iterator[None]:
        by_game = {game: list[Meeting]() for game in ([self._game] if self._game else GAMES)}
        for part in parts(history.plays.get(self._ids[0], ())):
            for game, found in by_game.items():
                found += meetings(part, self._ids[1], game)
            yield
        self._game = max(by_game, key=lambda game: [each.entry.updated for each in by_game[game][-1:]])
        with QSignalBlocker(self.game_choice):
            self.game_choice.set_value(self._game)
        if met := by_game[self._game]:
            yield from self.board.show_record(met)
            themes = yield from self._themes(history, self._game)
            yield from self.board.show_variant(history.finished[::-1], themes)
        else:
            self.empty.say(
                tr("These two haven't played each other in this game"),
                tr("Games on the screen and at the real table both count, and so do past results."),
            )
        self._stack.setCurrentIndex(bool(met))

    def _themes(self, history: History, game: str) -> Generator[None, None, list[Row] | None]:
        found = []
        for person in self._ids:
            recent = RecentGames(self.context.library, self._players[person], game)
            yield from recent.read(history, self.navigator.date.today())
            if not recent.reviewed:
                return None
            found.append(habits(recent.reviewed))
        return pair_figures.themes(*found)
