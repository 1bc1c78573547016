"""The print dialog's form, which remembers itself."""

from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFormLayout, QSpinBox, QWidget

from boardgames.app.context import AppContext
from boardgames.app.paper.chooser import BlankChooser
from boardgames.catalogue import GAMES, papers
from boardgames.engine.session import Session
from boardgames.host.timeline import Timeline
from boardgames.language import LANGUAGES, current_language, speaking, tr
from boardgames.views.common.layouts import hbox
from boardgames.views.common.widgets import ElidedLabel, Segments, check_box, combo
from boardgames.views.paper import MAX_COPIES
from boardgames.views.paper.job import Job, Subject, local_paper
from boardgames.views.strategy.card import StrategyCard

PLAYED = ""  # Beside the keys of the games, which stand for their blanks.


class Choices(QWidget):
    changed = Signal()

    def __init__(
        self, context: AppContext, session: Session[Any] | None, blank: tuple[str, Subject] | None
    ) -> None:
        """`blank` is a game's key, with the one of its blanks to start from."""
        super().__init__()
        self._settings, self._papers = context.settings, papers()
        saved = self._settings.get
        self.subject = combo(
            tr("paper|What"),
            {game: str(paper.blank_title) for game, paper in self._papers.items()},
            blank[0] if blank else None,
        )
        self._cards = {f"strategy {key}": StrategyCard(key) for key, game in GAMES.items() if game.course}
        for key, strategy in self._cards.items():
            self.subject.addItem(strategy.title(), key)
        starts = dict([blank] if blank else [])
        self._game: Timeline[Any] | None = None
        if session and (own := self._papers.get(session.record.game)):
            self._game = Timeline(session, context.people)
            starts[session.record.game] = played = own.as_it_stands(self._game)
            if not played.is_blank:
                self.subject.addItem(str(own.played_title), PLAYED)
        self.choosers = {
            game: paper.chooser(context, starts.get(game) or paper.blank())
            for game, paper in self._papers.items()
            if paper.chooser
        }
        sizes: dict[object, str] = {"a4": "A4", "letter": tr("paper|Letter")}
        self.paper = Segments(tr("Paper"), sizes, saved("print_paper", local_paper()))
        self.per_page = Segments(
            tr("On a page"), {1: tr("One sheet"), 2: tr("Two sheets")}, saved("print_per_page", 1)
        )
        inks: dict[object, str] = {False: tr("Colour"), True: tr("Ink-saving")}
        self.ink = Segments(tr("Ink"), inks, saved("print_ink_saving", False))
        languages: dict[object, str] = dict(LANGUAGES.items())
        self.language = Segments(tr("Language"), languages, saved("print_language", "") or current_language())
        self.copies = QSpinBox(minimum=1, maximum=MAX_COPIES)
        self.copies.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.copies.setAccessibleName(tr("Copies"))
        self.outcome = ElidedLabel(role="strong")
        self.extras = {
            key: check_box(str(caption), saved(f"print_{key}", False))
            for paper in self._papers.values()
            for key, caption in paper.extras
        }

        self.form = QFormLayout(self)
        self.form.setContentsMargins(0, 0, 0, 0)
        self.form.setHorizontalSpacing(14)
        self.form.setVerticalSpacing(6)
        self.form.addRow(tr("paper|What"), self.subject)
        for chooser in self.choosers.values():
            self.form.addRow(chooser.caption, chooser)
        for choice in (self.paper, self.per_page, self.ink, self.language):
            self.form.addRow(choice.accessibleName(), choice)
            choice.changed.connect(self.changed)
        for place, box in enumerate(self.extras.values()):
            self.form.addRow("" if place else tr("Add"), box)
        self.form.addRow(tr("Copies"), hbox(self.copies, (self.outcome, 1), gap=10))
        for signal in (
            self.subject.currentIndexChanged,
            self.copies.valueChanged,
            *(chooser.changed for chooser in self.choosers.values()),
            *(box.toggled for box in self.extras.values()),
        ):
            signal.connect(self.changed)
        self.changed.connect(self._refresh)
        self._refresh()

    @property
    def chooser(self) -> BlankChooser | None:
        """The one that has a say in the job."""
        return self.choosers.get(self.subject.currentData())

    def choose_played(self) -> None:
        """The game as it stands, or else that game's blank."""
        if self._game:
            self.subject.setCurrentIndex(max(map(self.subject.findData, (PLAYED, self._game.game))))

    def choose_strategy(self, game: str) -> None:
        self.subject.setCurrentIndex(self.subject.findData(f"strategy {game}"))

    def job(self) -> Job:
        language = str(self.language.value())
        return Job(
            self._subject(language),
            paper=str(self.paper.value()),
            language=language,
            per_page=2 if self.per_page.value() == 2 else 1,
            copies=self.copies.value(),
            ink_saving=bool(self.ink.value()),
            extras=tuple(key for key, box in self.extras.items() if box.isChecked()),
        )

    def remember(self) -> None:
        """Not the copies, which could waste paper. The language is kept only if it isn't the window's."""
        job = self.job()
        for name in ("paper", "per_page", "ink_saving"):
            self._keep(f"print_{name}", getattr(job, name))
        for key in self.extras:
            self._keep(f"print_{key}", key in job.extras)
        self._keep("print_language", "" if job.language == current_language() else job.language)

    def _subject(self, language: str) -> Subject:
        if strategy := self._cards.get(self.subject.currentData()):
            return strategy
        if self._game and self.subject.currentData() == PLAYED:
            with speaking(language):  # For names such as "Computer".
                return self._papers[self._game.game].as_it_stands(self._game)
        return self.chooser.blank() if self.chooser else self._papers[self.subject.currentData()].blank()

    def _keep(self, key: str, value: object) -> None:
        if self._settings.get(key, None) != value:
            self._settings.set(key, value)

    def _refresh(self) -> None:
        job = self.job()
        for chooser in self.choosers.values():
            chooser.setEnabled(chooser is self.chooser)
        for key, box in self.extras.items():
            box.setEnabled(key in job.subject.extras())
        self.outcome.setText(job.subject.outcome(job.leaf_count()))
