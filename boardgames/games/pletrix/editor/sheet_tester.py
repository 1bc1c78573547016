"""The computer's test of a sheet, in a process of its own, and its verdict in words."""

from statistics import fmean

from PySide6.QtCore import QObject, Signal

from boardgames.games.pletrix.ai.sheet_testing import ROUNDS, SheetTestReport, SheetTestRequest
from boardgames.games.pletrix.engine.difficulty import most_points
from boardgames.games.pletrix.engine.sheet import LETTERS, Sheet
from boardgames.host.names import joined, points
from boardgames.language import tr, trn
from boardgames.processes.worker_process import WorkerProcess


class SheetTester(QObject):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.running = False
        self.failed = False
        self.rounds = ROUNDS
        self._sheet: Sheet | None = None
        self._report = SheetTestReport()
        self._worker = WorkerProcess(self)

    @property
    def percent(self) -> int:
        return min(100, 100 * self._report.rounds // self.rounds)

    def start(self, sheet: Sheet) -> None:
        self._sheet, self._report, self.running, self.failed = sheet, SheetTestReport(), True, False
        self._worker.ask(
            SheetTestRequest("pletrix", sheet, self.rounds), self._advance, self._fail, self._end
        )
        self.changed.emit()

    def stop(self) -> None:
        if self.running:
            self._sheet = None
            self._end()

    def is_of(self, sheet: Sheet | None) -> bool:
        """A new name doesn't outdate a test."""
        return bool(sheet and self._sheet and sheet.panels == self._sheet.panels)

    def verdict(self) -> tuple[str, list[str]]:
        """Of a test that has ended: a heading such as "Easy · about 12 rounds", and sentences."""
        assert self._sheet is not None
        games, impossible, most = self._report.games, self._report.impossible, most_points(self._sheet)
        total, rounds = fmean(game.total for game in games), round(fmean(game.rounds for game in games))
        length = trn("about {count} round", "about {count} rounds", rounds)
        lines = [
            tr(
                "A simple computer player averaged {total} of {most} points in {games} games alone.",
                total=points(round(total)),
                most=most,
                games=len(games),
            )
        ]
        lines += [
            tr("Panel {panel} can't be finished: no mix of figures covers it.", panel=LETTERS[panel])
            for panel in impossible
        ]
        never = [
            letter
            for panel, letter in enumerate(LETTERS)
            if panel not in impossible and not any(game.finished[panel] for game in games)
        ]
        if never:
            lines.append(tr("It never finished {panels}.", panels=joined(never)))
        elif not impossible:
            lines.append(tr("It finished every panel at least once."))
        return f"{self._report.difficulty(self._sheet).title} · {length}", lines

    def _advance(self, report: SheetTestReport) -> None:
        before, self._report = self.percent, report
        if self.percent != before:
            self.changed.emit()

    def _fail(self) -> None:
        self.failed = True
        self.stop()

    def _end(self) -> None:
        self.running = False
        self._worker.close()
        self.changed.emit()
