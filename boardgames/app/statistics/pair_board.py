"""The figures and charts of two people in one game."""

from collections import Counter
from collections.abc import Iterator, Sequence

from PySide6.QtWidgets import QGridLayout, QWidget

from boardgames.app.head_start_words import why_words
from boardgames.app.history import wording
from boardgames.app.statistics import pair_figures
from boardgames.app.statistics.cards import Tile, chart_card
from boardgames.app.statistics.side_by_side import Row, SideBySide
from boardgames.app.statistics.trend_chart import TrendChart
from boardgames.catalogue import GAMES
from boardgames.host.names import shown_name
from boardgames.household import pairs
from boardgames.household.head_starts import Table
from boardgames.household.pairs import Meeting
from boardgames.household.people import People
from boardgames.language import tr, trn
from boardgames.storage.entry import Entry
from boardgames.views.common import theme
from boardgames.views.common.layouts import STRETCH, hbox
from boardgames.views.common.widgets import ElidedLabel, combo, label, refill


class PairBoard(QWidget):
    def __init__(self, people: People) -> None:
        super().__init__()
        self._people = people
        self._met: Sequence[Meeting] = ()
        self._runs: list[list[Meeting]] = []
        self._variants: list[list[Meeting]] = []
        self._names, self._colours = list[str](), list[str]()
        self.record, self.streak = Tile(tr("All games")), Tile(tr("Current streak"))
        self.level, self.uneven = Tile(tr("Without a head start")), Tile(tr("With a head start"))
        self.suggested = Tile(tr("Head start now"))
        self.why = label(role="muted", wrap=True)
        self.variant = combo(tr("Scores to compare"), {}, letters=18)
        self.variant.setStyleSheet("QComboBox { padding: 2px 8px; font-size: 14px; }")
        self.margins = TrendChart(tr("pair|Margin"), theme.GOLD, "")
        self.head_starts = TrendChart(tr("Suggested head start"), theme.ADVICE, "", is_exact=True)
        self._whose = ElidedLabel(role="muted"), ElidedLabel(role="muted")
        self.best = SideBySide(tr("Best games"), shows_notes=True)
        self.differences = SideBySide(tr("Where their play differs"))

        tiles = self.record, self.level, self.uneven, self.streak, self.suggested
        grid = QGridLayout(self)
        grid.setSpacing(12)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.addLayout(hbox(*((tile, 1) for tile in tiles), gap=12), 0, 0, 1, 2)
        grid.addLayout(hbox(6, (self.why, 1), STRETCH, self.variant), 1, 0, 1, 2)
        for column, chart in enumerate((self.margins, self.head_starts)):
            grid.addWidget(chart_card(chart, self._whose[column]), 2, column)
            grid.addWidget((self.best, self.differences)[column], 3, column)
            grid.setColumnStretch(column, 1)
        grid.setRowMinimumHeight(2, 184)
        grid.setRowStretch(2, 1)

    def show_record(self, met: Sequence[Meeting]) -> Iterator[None]:
        """Takes at least one meeting, the oldest first. Both this and `show_variant` yield to pause."""
        players = [play.entry.players[play.seat] for play in met[-1].plays]
        self._names = [shown_name(player.name) for player in players]
        self._colours = [self._people.colour(player) or theme.GOLD for player in players]
        self._met, self._runs = met, pairs.runs(met)
        self._say_wins(self.record, pairs.wins(met))
        self._say_wins(self.level, pairs.wins(each for each in met if each.is_level))
        self._say_wins(self.uneven, pairs.wins(each for each in met if not each.is_level))
        run = self._runs[-1]
        if (winner := run[0].winner) is None:
            self.streak.say(trn("streak|{count:,} draw", "streak|{count:,} draws", len(run)))
        else:
            note = " · ".join(filter(None, (self._names[winner], pair_figures.run_note(run))))
            self.streak.say(trn("streak|{count:,} win", "streak|{count:,} wins", len(run)), note)
        yield
        before, self._variants = self.variant.currentText(), pairs.by_variant(met)
        names = [wording.variant(each[0].entry) for each in self._variants]
        refill(self.variant, dict(enumerate(names)), names.index(before) if before in names else 0)

    def show_variant(self, entries: Sequence[Entry], themes: Sequence[Row] | None) -> Iterator[None]:
        """Takes everybody's games, the oldest first. `themes` are None unless both have reviewed games."""
        met, comparable = self._met, self._variants[self.variant.currentIndex()]
        ahead = int(sum(each.lead(1) for each in comparable) > 0)
        self.margins.colour = self._colours[ahead]
        self.margins.show_games([(each.entry, each.lead(ahead)) for each in comparable])
        self._whose[0].setText(tr("{name}'s lead, without head starts", name=self._names[ahead]))
        yield
        best = pair_figures.best_games(comparable, self._runs)
        self.best.show_rows(self._names, self._colours, best, tr("Scores leave out any head start."))
        yield
        rows = [*pair_figures.facts(met, comparable), *(themes or ())]
        self.differences.show_rows(self._names, self._colours, rows, _footnote(bool(rows), themes))
        yield
        has_head_starts = GAMES[met[0].entry.game].margins is not None
        self.suggested.setVisible(has_head_starts)
        if has_head_starts:
            yield from self._show_head_starts(entries, comparable[0].entry)

    def _show_head_starts(self, entries: Sequence[Entry], like: Entry) -> Iterator[None]:
        players = tuple(play.entry.players[play.seat] for play in self._met[-1].plays)
        table = Table(players, (0, 1), like.options)
        steps = yield from pairs.suggestions(entries, self._met, table)
        behind = int(sum(each.points[1] - each.points[0] for _, each in steps) > 0)
        self.head_starts.colour = self._colours[behind]
        self.head_starts.show_games([(e, each.points[behind] - each.points[1 - behind]) for e, each in steps])
        self._whose[1].setText(tr("head start|For {name}", name=self._names[behind]))
        now = steps[-1][1]
        whose = tr("head start|For {name}", name=self._names[now.points.index(max(now.points))])
        self.suggested.say(*((f"+{max(now.points)}", whose) if any(now.points) else ("0",)))
        self.why.setText(why_words(like.game, table, now))

    def _say_wins(self, tile: Tile, wins: Counter[int | None]) -> None:
        if not wins:
            tile.say("–", tr("No games yet"))
            return
        drawn = [tr("{count:,} drawn", count=wins[None])] if wins[None] else []
        tile.say(f"{wins[0]:,} – {wins[1]:,}", " · ".join([" – ".join(self._names), *drawn]))


def _footnote(has_rows: bool, themes: Sequence[Row] | None) -> str:
    if themes:
        return tr("The last lines are points lost to one kind of error, in each one's latest reviewed games.")
    if not has_rows:
        return tr("Totals alone don't show this. Play on the screen, or keep the score in full.")
    return (
        tr("Once both have a reviewed game, their kinds of error are compared too.") if themes is None else ""
    )
