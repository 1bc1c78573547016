"""The length of a lesson, how far a trend can be trusted, and what Learn costs the window.

`python -m tests.benchmarks.learning [lessons] [trends] [window]`. See docs/development/learning.md.
"""

import os
import random
import sys
import tempfile
import time
from datetime import date
from pathlib import Path

from boardgames.catalogue import GAMES
from boardgames.coach.exercise import shipped_exercise
from boardgames.coach.habits import Trend, trend
from boardgames.coach.puzzles import lesson_positions
from boardgames.coach.recent_games import RECENT
from boardgames.engine.record import Player
from boardgames.engine.session import Session
from boardgames.household.learning import Learning, Origin, puzzles_due
from boardgames.household.migration import open_library
from boardgames.storage.folders import Folders
from tests.benchmarks.history import report, timed
from tests.storage.samples import fill_history, finished_examples

WORDS_A_SECOND, SECONDS_A_CLICK, SECONDS_TO_THINK = 3, 1.5, 20
CLICKS_A_MOVE, WORDS_AROUND_A_VERDICT, WORDS_OF_THE_ENDING = 3, 20, 25


def lessons():
    """For a learner who falls into every trap, reads why, and then makes the better move."""
    for key, game in GAMES.items():
        player, scale, lengths = game.computer.player(), game.computer.scale(), []
        for rule in game.course().rules:
            positions = lesson_positions(key, rule.key)
            texts = [rule.title, rule.lesson, rule.advice, rule.goal]
            for position in positions:
                exercise = shipped_exercise(key, position, Player("Mina"))
                state = Session(exercise.record).state
                verdict = player.judge(state.view(state.to_move), exercise.original)
                texts += [scale.explain(verdict.reason), scale.praise(verdict.merit)]
            words = sum(len(str(text).split()) for text in texts)
            words += WORDS_AROUND_A_VERDICT * len(positions) + WORDS_OF_THE_ENDING
            clicks = 1 + (2 * CLICKS_A_MOVE + 1) * len(positions)
            seconds = words / WORDS_A_SECOND + clicks * SECONDS_A_CLICK + len(positions) * SECONDS_TO_THINK
            lengths.append((words, clicks, round(seconds / 60, 1)))
        names = "words", "clicks", "minutes"
        print(
            key,
            *(
                f"{min(each)}-{max(each)} {name}"
                for name, each in zip(names, zip(*lengths, strict=True), strict=True)
            ),
        )


def trends(samples=2000):
    """A game has a Poisson number of errors of one kind, three on average, of exponential size."""
    chance = random.Random(1)

    def loss(errors):
        total, waited = 0.0, chance.expovariate(1)
        while waited < errors:
            total, waited = total + chance.expovariate(1), waited + chance.expovariate(1)
        return total

    for share in (1, 0.5, 0.2, 0):
        found = [
            trend([loss(3 * (share if 2 * n >= RECENT else 1)) for n in range(RECENT)])
            for _ in range(samples)
        ]
        better, worse = (found.count(each) / samples for each in (Trend.FALLING, Trend.RISING))
        print(f"errors fall to {share:.0%}: better {better:.1%}, worse {worse:.1%}")


def window():
    from PySide6.QtCore import QProcess
    from PySide6.QtWidgets import QApplication

    from boardgames.ai.requests import Request
    from boardgames.app.context import AppContext
    from boardgames.app.window.main_window import MainWindow
    from boardgames.views.common.theme import apply_theme

    def run_until(condition):
        while not condition():
            app.processEvents()
            time.sleep(0.005)

    def run_for(seconds):
        end = time.monotonic() + seconds
        run_until(lambda: time.monotonic() > end)

    with tempfile.TemporaryDirectory() as home:
        fill_history(folders := Folders(Path(home)), 1000, finished_examples(), reviewed=0.5)
        library, today = open_library(folders), date.today()
        learning = Learning(library, mina := library.people.player("Mina"))
        for number in range(500):
            if number % 5:
                learning.retire(str(number))
            else:
                learning.record(str(number), Origin("pletrix", "holes", None), False, today)
        for name, libraries in (
            ("first", [open_library(Folders(Path(home))) for _ in range(9)]),
            ("later", [library] * 9),
        ):
            report(
                f"due puzzles, {name}",
                [timed(lambda e=each: puzzles_due(e, mina, "pletrix", today)) for each in libraries],
            )

        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
        apply_theme(app := QApplication(["benchmark", "-style", "Fusion"]))
        context = AppContext.open(Folders(Path(home)))
        context.set_playing("Mina")
        context.library.read_all()
        (frame := MainWindow(context)).resize(1280, 750)
        frame.show()
        navigator, openings, yields = frame.navigator, [], []
        for _ in range(9):
            openings.append(timed(lambda: (navigator.show_learn("lost-cities"), frame.repaint())))
            run_until(lambda: any(each.processId() for each in navigator.reviewer.findChildren(QProcess)))
            run_for(1)
            yields.append(timed(lambda: navigator.worker.ask(Request("lost-cities"), print, print)))
            navigator.worker.cancel()
        report("opening Learn, first", openings[:1])
        report("opening Learn, later", openings[1:])
        report("stopping a review for a request", yields[1:])
        frame.close()


if __name__ == "__main__":
    for part in (lessons, trends, window):
        if part.__name__ in sys.argv or len(sys.argv) == 1:
            part()
