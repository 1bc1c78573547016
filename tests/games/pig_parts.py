"""Each optional part of a definition, for Pig, and the files that go with them."""

import json
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QSizeF

from boardgames.app.real_table.page import ScorePage
from boardgames.app.real_table.players_dialog import PlayersDialog
from boardgames.app.statistics.records import Figure
from boardgames.app.window.notices import Notice
from boardgames.definition import Daily, Goal, Help, Link, Paper, Phones, Tallies, Tool
from boardgames.engine.record import Player, Record
from boardgames.engine.session import replay
from boardgames.engine.tally import Scored, Tally
from boardgames.host.hosted_game import Setup
from boardgames.language import Text
from boardgames.views.paper.job import Subject
from boardgames.views.paper.parts import paint_title
from tests.games.pig import GOAL


class Scoring:
    def score_tally(self, seats, options, tally):
        winners = tuple(side for side, parts in enumerate(tally.parts) if sum(parts) >= GOAL)
        return Scored(tally, (0, 1), {}, tally.parts, winners)

    def possible_totals(self, seats, options):
        return range(2 * GOAL)

    def tally_of(self, seats, options, moves):
        state = replay(Record("pig", (Player("A"), Player("B")), moves=tuple(moves)))[-1]
        return Tally(state.result().parts)

    def facts(self, tally):
        return {}, {}


class Players(PlayersDialog):
    def options(self):
        return {}


class Scores(ScorePage):
    def __init__(self, navigator, session):
        super().__init__(navigator, session, "Pig Scores")
        self.refresh()

    def refresh(self):
        self.show_pad(str(self.keeper.scored.scores))

    def paint_pad(self, painter, room):
        painter.drawText(room, self.pad.accessibleDescription())


@dataclass(frozen=True)
class Slip(Subject):
    totals: tuple = ()

    @property
    def is_blank(self):
        return not self.totals

    def title(self):
        return "Pig slip"

    def leaves(self, per_page):
        return [lambda painter, rect, ink: paint_title(painter, rect, "Pig", str(self.totals), ink)]

    def outcome(self, count):
        return f"Makes {count} slips"


def describe(state):
    table = {"banked": state.timeline.view(state.seat).banked}
    return {"prompt": {"title": "Roll or hold", "detail": ""}, "table": table, "words": {}}


PARTS = {
    "phones": Phones(lambda: describe, ("table.css",)),
    "paper": Paper(
        Text("Blank Pig slips"),
        Text("This slip"),
        Slip,
        lambda timeline: Slip(timeline.view(None).result().totals),
    ),
    "daily": Daily(lambda day, player: Setup((player, Player("Computer", "beginner"))), lambda day: "To 20"),
    "tallies": Tallies(
        Text("Pig Scores"), Text("Counts"), "dice", Scoring, Scores, partial(Players, counts=[2], how="")
    ),
    "goals": (Goal(Text("Finish a game of Pig"), lambda play: True),),
    "tools": (
        Tool(
            "odds",
            Text("Pig Odds"),
            lambda navigator: navigator.notices.add(Notice("One in six")),
            link=Link(Text("Odds"), Text("Of a one"), "dice"),
        ),
    ),
    "help": Help(lambda *_: (QSizeF(40, 40), lambda painter: painter.drawRect(0, 0, 30, 30))),
    "records": lambda plays, comparable: [Figure(f"Pig record {n}", str(len(plays))) for n in range(7)],
}
# Under resources/.
FILES = {
    "art/pig/cover.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 9"/>',
    "puzzles/pig.json": json.dumps(
        {
            "games": [{"levels": ["beginner", "beginner"], "options": {}, "moves": ["3", "hold"]}],
            "puzzles": [
                {"key": "early", "game": 0, "move": 1, "seat": 0, "theme": "judgement", "trap": "hold"}
            ],
            "lessons": [],
        }
    ),
    "help/pig.en.html": '<h2>Rolling</h2><p>A 1 loses the turn.<img src="die"></p>',
}
