"""Table Dice: rolls for people who play on paper, and scores their sheets at the end."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from boardgames.app.real_table.page import ScorePage
from boardgames.app.window.navigator import Navigator
from boardgames.engine.session import Session
from boardgames.games.pletrix.app.last_sheet import last_sheet, remember_sheet
from boardgames.games.pletrix.app.table_dice.count_form import CountForm
from boardgames.games.pletrix.app.table_dice.dice_view import ONLY_ROLLS, DiceView
from boardgames.games.pletrix.engine.sheet_file import options_for
from boardgames.games.pletrix.host import ending
from boardgames.games.pletrix.host.wording import sheet_title
from boardgames.games.pletrix.models.table_dice import TableDice
from boardgames.games.pletrix.views.score_card import ScoreCard, paint_whole_card
from boardgames.games.pletrix.views.sheet.style import SCREEN
from boardgames.host.names import head_start_words, listed, points, seat_titles
from boardgames.language import tr
from boardgames.views.common.widgets import ElidedLabel, Segments, announce, label

DICE, SCORES = "dice", "scores"


class TableDicePage(ScorePage):
    help_topic = "paper#dice"

    def __init__(self, navigator: Navigator, session: Session[Any]) -> None:
        record = session.record
        is_new = (
            record.tally and not record.tally.steps() and not navigator.context.library.entry(record.id or "")
        )
        if is_new and (sheet := last_sheet(navigator.context.settings)):
            others = {key: value for key, value in record.options.items() if key != "sheet"}
            session = Session(replace(record, options={**others, **options_for(sheet)}))
        super().__init__(navigator, session, tr("Table Dice"))
        keeper = self.keeper
        self.dice = TableDice(keeper, self.context.settings.get(ONLY_ROLLS, False))
        self.table_label = ElidedLabel(role="muted")
        self.header.insertWidget(self.header.count() - 2, self.table_label, 1)
        self.players_button.setText(f" {tr('Players and Sheet…')}")
        self.players_button.setAccessibleName(tr("Players and Sheet…"))
        self.round_label = label(role="heading")
        parts = {DICE: tr("table|Dice"), SCORES: tr("table|Scores")}
        self.part = Segments(tr("table|Show"), parts, SCORES if keeper.tally.draft else DICE)
        self.part.changed.connect(self._turn)
        for widget in (self.round_label, self.part):
            self.header.insertWidget(self.header.count() - 1, widget)
        self.table, self.form = DiceView(self.context, keeper, self.dice), CountForm(keeper, self.dice)
        self.table.played_out.connect(lambda: self.part.set_value(SCORES))
        self.form.done.connect(self._finish)
        self.form.cancel_button.clicked.connect(self.cancel_correction)
        for view in (self.table, self.form):
            self.stack.addWidget(view)
        self.print_button.setVisible(not keeper.at_table)
        keeper.changed.connect(self._remember_sheet)
        self.refresh()

    def refresh(self) -> None:
        self.dice.follow()
        over, number = self.keeper.scored.over, self.dice.now.round
        self.part.setVisible(not over)
        sheet = tr("Sheet: {sheet}", sheet=sheet_title(self.dice.sheet))
        self.table_label.setText(f"{sheet} · {listed(self.keeper.names)}")
        self.round_label.setText(tr("Round {number}", number=number) if number and not over else "")
        if over and not self.keeper.correcting:
            self.card = card = self._card()
            totals = (
                f"{name}: {points(sum(own, given))}" + (f", {head_start_words(given)}" if given else "")
                for name, own, given in zip(card.titles, card.parts, card.head_start, strict=True)
            )
            self.show_pad(". ".join([card.verdict, *totals, card.words, *(note.text for note in card.notes)]))
        else:
            view = self.form if over or self.part.value() == SCORES else self.table
            view.refresh()
            self.stack.setCurrentWidget(view)

    def paint_pad(self, painter: QPainter, room: QRectF) -> None:
        paint_whole_card(painter, room, self.card)

    def correct(self) -> None:
        self._turn(correcting=True)

    def undo(self) -> None:
        if self.stack.currentWidget() is self.table:
            self.table.undo()

    def play_again(self) -> None:
        remember_sheet(self.context.settings, self.dice.sheet)
        super().play_again()

    def _remember_sheet(self) -> None:
        if not self.keeper.scored.over:  # Correcting an old game isn't playing it.
            remember_sheet(self.context.settings, self.dice.sheet)

    def _finish(self) -> None:
        self.dice.finish()
        self._turn()
        announce(self, self.pad.accessibleDescription())

    def _turn(self, correcting: bool = False) -> None:
        if correcting:
            self.keeper.start_correction()
        else:
            self.keeper.end_correction()
        self.refresh()
        self.focus_on_what_shows()

    def focus_on_what_shows(self) -> None:
        onward = (self.table, self.form, self.again_button, self.review_button)
        self.setFocusProxy(next(each for each in onward if each.isVisibleTo(self)))
        self.setFocus()

    def _card(self) -> ScoreCard:
        keeper, scored = self.keeper, self.keeper.scored
        words = [] if keeper.at_table else [ending.cause(keeper.session.state, keeper.names)]
        return ScoreCard(
            ending.verdict(scored, keeper.names, None),
            " ".join([*words, ending.footnote(scored, None) if scored.seats > 1 else ""]),
            tuple(seat_titles(keeper.players, "pletrix")),
            keeper.colours,
            scored.scores,
            scored.head_start,
            keeper.tally.errors,
            self.notes(),
            SCREEN.of(self.dice.sheet),
        )


def score_sheets(navigator: Navigator) -> None:
    navigator.keep_score("pletrix")
    if isinstance(page := navigator.pages.page, TableDicePage):
        page.part.set_value(SCORES)
