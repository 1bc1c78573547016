"""How long a round takes to enter in Keep Score: `python -m tests.benchmarks.keep_score`.

It clicks the 30 cards of a busy round, and times each click until it is saved and painted.
"""

import os
import tempfile
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from boardgames.app.context import AppContext
from boardgames.app.real_table.tallies import new_tally, remember_table
from boardgames.app.window.main_window import MainWindow
from boardgames.storage.folders import Folders
from boardgames.views.common.theme import apply_theme
from tests.benchmarks.history import report, timed
from tests.storage.samples import JUN, MINA

ROUND = ("Y0 Y2 Y4 Y6 Y7 Y9 Y10 B3 B5 B8 B10 R0 R6 R7 R9", "B2 B4 B6 B7 B9 W0 W3 W5 W8 W10 G2 G5 G7 G8 G10")
ROUNDS = 5


def main():
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    app = QApplication([])
    apply_theme(app)
    with tempfile.TemporaryDirectory() as home:
        context = AppContext.open(Folders(Path(home)))
        remember_table(context, new_tally(context, "lost-cities", (MINA, JUN), {"rounds": ROUNDS}))
        window = MainWindow(context)
        window.resize(1280, 750)
        window.show()
        window.navigator.keep_score("lost-cities")
        page, clicks = window.page, []

        def click(widget, spot):
            QTest.mouseClick(widget, Qt.MouseButton.LeftButton, pos=spot)
            app.processEvents()

        for _ in range(ROUNDS):
            app.processEvents()
            for side, cards in zip(page.form.sides, ROUND, strict=True):
                for card in cards.split():
                    spot = next(s for s in side.grid.slots() if str(s.card) == card).area.center().toPoint()
                    clicks.append(timed(lambda grid=side.grid, spot=spot: click(grid, spot)))
            page.form.done_button.click()
            page.next_button.click()
        assert [side[-1] for side in page.keeper.tally.parts] == list(ROUND)
        report("a click, saved and painted", clicks)
        window.close()


if __name__ == "__main__":
    main()
