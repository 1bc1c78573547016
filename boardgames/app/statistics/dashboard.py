"""The figures and charts of one person in one game."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QWidget

from boardgames.app.history import wording
from boardgames.app.slices import Slices
from boardgames.app.statistics.cards import Legend, Tile, chart_card
from boardgames.app.statistics.progress import Progress
from boardgames.app.statistics.result_bars import ResultBars, results_text, share_won
from boardgames.app.statistics.rival_buttons import RivalButtons
from boardgames.app.statistics.trend_chart import TrendChart
from boardgames.catalogue import GAMES
from boardgames.engine.levels import LEVELS
from boardgames.host.names import points
from boardgames.household.people import People
from boardgames.household.statistics import Play, Summary, WinLoss
from boardgames.language import tr, trn
from boardgames.views.common import theme
from boardgames.views.common.layouts import hbox, vbox
from boardgames.views.common.widgets import combo, label, refill, scrolled


def _marked(note: str, helped: int) -> str:
    """With the number of its wins that had a head start."""
    mark = tr("{count:,} with a head start", count=helped)
    return note if not helped else f"{note} ({mark})" if note else mark


class Dashboard(QWidget):
    def __init__(self, people: People, patience: float) -> None:
        super().__init__()
        self._people, self._patience, self._slices = people, patience, Slices(self)
        self._plays: Sequence[Play] = ()
        self.records = list[Tile]()
        self._variants: list[list[Play]] = []
        self.played, self.won = Tile(tr("Games played")), Tile(tr("Games won"))
        self.streak = Tile(tr("Current streak"))
        self.best, self.mean = Tile(tr("stats|Best score")), Tile(tr("stats|Average score"))
        self.levels = ResultBars(tr("Results by rival"), tr("Games played alone have no winner or loser."))
        self.scores = TrendChart(tr("stats|Scores"), theme.GOLD, "")
        self.variant = combo(tr("Scores to compare"), {}, letters=16)
        self.variant.setStyleSheet("QComboBox { padding: 0 8px; font-size: 14px; }")
        self.variant.currentIndexChanged.connect(self._variant_chosen)
        self.rivals = RivalButtons()
        rivals = scrolled(self.rivals)
        rivals.setAccessibleName(tr("Head to Head"))
        self.losses = TrendChart(
            tr("Points lost a move"),
            theme.GOOD,
            tr("Review a finished game, and see here how close you come to the best moves."),
            decimals=2,
        )
        self.loss_note = label(role="muted")

        tiles = QHBoxLayout()
        for tile in (self.played, self.won, self.streak, self.best, self.mean):
            tiles.addWidget(tile, 1)
        grid = QGridLayout(self)
        grid.setSpacing(12)
        grid.setContentsMargins(0, 0, 0, 0)
        self._record_row = hbox()
        self.progress = Progress()
        grid.addLayout(vbox(tiles, self._record_row, self.progress, gap=12), 0, 0, 1, 2)
        self._legend = Legend()
        charts = (self.levels, self.scores, rivals, self.losses)
        asides = (self._legend, self.variant, None, self.loss_note)
        for place, (chart, aside) in enumerate(zip(charts, asides, strict=True)):
            grid.addWidget(chart_card(chart, aside), 1 + place // 2, place % 2)
            grid.setRowStretch(1 + place // 2, 1)
            grid.setRowMinimumHeight(1 + place // 2, 194)
            grid.setColumnStretch(place % 2, 1)

    def show_plays(self, plays: Sequence[Play], summary: Summary) -> Iterator[None]:
        """Takes at least one play, the oldest first. It yields wherever it can pause."""
        self._plays = plays
        self.scores.colour = self._people.colour(plays[-1].entry.players[plays[-1].seat]) or theme.GOLD
        contests = sum(summary.results)
        self.played.say(f"{len(plays):,}", tr("Last played: {day}", day=wording.day(plays[-1].entry)))
        notes = _marked("", summary.helped.wins), results_text(summary.results) if contests else ""
        self.won.say(share_won(summary.results), " · ".join(filter(None, notes)))
        self._show_streak(summary)
        levels = summary.by_level if contests else {}
        self.levels.show_rows(
            [(str(LEVELS[level]) if level else tr("stats|People"), each) for level, each in levels.items()],
            [summary.helped.by_level[level] for level in levels],
        )
        self.rivals.show_rivals([(rival, results_text(results)) for rival, results in summary.head_to_head])
        self._legend.setVisible(bool(contests))
        self._legend.head_start.setVisible(any(self.levels.helped))
        yield
        yield from self._show_variants(summary.variants)
        yield
        reviewed = [(play.entry, loss) for play in plays if (loss := play.loss) is not None]
        self.losses.show_games(reviewed)
        note = trn(
            "{count:,} reviewed game · lower is better",
            "{count:,} reviewed games · lower is better",
            len(reviewed),
        )
        self.loss_note.setText(note if reviewed else "")

    def _show_streak(self, summary: Summary) -> None:
        if summary.streak is None:
            self.streak.say("–")
            return
        outcome, length = summary.streak
        figures = {
            WinLoss.WIN: trn("streak|{count:,} win", "streak|{count:,} wins", length),
            WinLoss.DRAW: trn("streak|{count:,} draw", "streak|{count:,} draws", length),
            WinLoss.LOSS: trn("streak|{count:,} loss", "streak|{count:,} losses", length),
        }
        longest = summary.longest_win_streak
        note = trn("Longest: {count:,} win", "Longest: {count:,} wins", longest) if longest else ""
        notes = _marked("", summary.helped.streak), _marked(note, summary.helped.longest_win_streak)
        self.streak.say(figures[outcome], " · ".join(filter(None, notes)))

    def _show_variants(self, variants: list[list[Play]]) -> Iterator[None]:
        before, self._variants = self.variant.currentText(), variants
        names = [wording.variant(plays[0].entry) for plays in variants]
        refill(self.variant, dict(enumerate(names)), names.index(before) if before in names else 0)
        yield from self._show_scores()

    def _variant_chosen(self) -> None:
        self._slices.run(self._show_scores(), self._patience)

    def _show_scores(self) -> Iterator[None]:
        plays, variant = self._variants[self.variant.currentIndex()], self.variant.currentText()
        scores = [play.score for play in plays]
        self.best.say(points(max(scores)), variant)
        self.mean.say(points(sum(scores) / len(scores), decimals=1), variant)
        yield
        self.scores.show_games([(play.entry, score) for play, score in zip(plays, scores, strict=True)])
        yield
        records = GAMES[plays[0].entry.game].records
        figures = records(self._plays, plays) if records else []
        while len(self.records) < len(figures):
            self.records.append(Tile())
            self._record_row.addWidget(self.records[-1], 1)
        for tile, figure in zip_longest(self.records, figures):
            tile.setVisible(figure is not None)
            if figure:
                tile.title.setText(figure.title)
                tile.say(figure.value, figure.note)
