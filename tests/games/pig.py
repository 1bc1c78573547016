"""A tiny third game, written by following "Adding a game" in the docs. It has no optional part.

Pig, to 20: roll a die again and again, and hold to bank the points. A 1 loses them, and the turn.
The first throw is made unasked.
"""

from dataclasses import dataclass, replace

from boardgames.ai.contract import Choice, Hint
from boardgames.ai.grading import Scale
from boardgames.catalogue import GAMES
from boardgames.definition import Character, Computer, GameDefinition
from boardgames.engine.codes import hashed
from boardgames.engine.game import BadFile, Event, GameEnded, IllegalMove, Outcome, Result
from boardgames.engine.levels import LEVELS
from boardgames.engine.record import Player, Record, record_from_json, record_to_json
from boardgames.engine.review import Candidate, MoveReview, Verdict
from boardgames.engine.session import replay
from boardgames.host.hosted_game import HostedGame, Setup
from boardgames.host.tutorial import GuidedGame
from boardgames.language import Text
from tests.games.pig_window import Plugin

GOAL = 20


@dataclass(frozen=True)
class Said(Event):
    seat: int
    move: str


@dataclass(frozen=True)
class Pig:
    banked: tuple = (0, 0)
    seat: int = 0
    at_stake: int = 0
    throws: int = 0
    rolling: bool = False
    seats = 2

    @property
    def over(self):
        return max(self.banked) >= GOAL

    @property
    def to_move(self):
        return None if self.over or self.rolling else self.seat

    @property
    def chance_key(self):
        return f"{self.throws}.0" if self.rolling else None

    def side_of(self, seat):
        return seat

    def result(self):
        winners = tuple(seat for seat in (0, 1) if self.banked[seat] >= GOAL)
        return Result(self.over, self.banked, tuple((points,) for points in self.banked), winners)

    def outcome(self):
        return Outcome(self.result().winners, "goal") if self.over else None

    def variant(self):
        return {}

    def chance_move(self, code):
        return str(hashed(code, "pig", self.chance_key) % 6 + 1)

    def legal_moves(self):
        return [] if self.to_move is None else ["roll", "hold"]

    def normal(self, move):
        return move.strip().lower()

    def apply(self, move):
        move = self.normal(move)
        if move not in (list("123456") if self.rolling else self.legal_moves()):
            raise IllegalMove(Text("Not now."))
        if move == "roll":
            return replace(self, rolling=True, throws=self.throws + 1)
        if move not in ("hold", "1"):
            return replace(self, rolling=False, at_stake=self.at_stake + int(move))
        won = self.at_stake if move == "hold" else 0
        banked = tuple(points + won * (seat == self.seat) for seat, points in enumerate(self.banked))
        return Pig(banked, 1 - self.seat, throws=self.throws)

    def view(self, seat, face_up=False, pending=None):
        return self

    def events(self, move, seat, face_up=False):
        outcome = self.apply(move).outcome()
        return Said(self.seat, move), *([GameEnded(outcome)] if outcome else [])


class Rules:
    OPTION_KEYS = ()

    def readings(self, options):
        return [options]

    def option_warnings(self, options):
        return []

    def start(self, seats, options, turn_limit=None):
        if seats != 2:
            raise BadFile(Text("Pig needs two players."))
        return Pig(rolling=True, throws=1)

    def describe_variant(self, variant, seats):
        return []


class RuleBased:
    def choose(self, view):
        return "hold" if view.at_stake >= 8 else "roll"


class ComputerPlayer:
    def choose(self, view, level, seed):
        return Choice("hold" if view.at_stake >= (4 if level == "beginner" else 10) else "roll")

    def hint(self, view, seed):
        return Hint(self.choose(view, "expert", seed).move, None, Text("Hold at ten."))

    def judge(self, view, move):
        best = self.choose(view, "expert", 0).move
        return Verdict(
            move, tuple(Candidate(each, 0.5 * (each != best)) for each in dict.fromkeys((best, move)))
        )

    def good_moves(self, view):
        return iter(view.legal_moves())

    def thoughtless_moves(self, view):
        return []

    def sequel(self, state, move):
        return (move,)

    def review(self, session):
        for index, (state, move) in enumerate(zip(session.states, session.moves, strict=False)):
            verdict = None if state.to_move is None else self.judge(state, move)
            yield MoveReview(index, state.to_move, verdict, (0, 0), (0, 0), (0, 0), (0.5, 0.5))

    def bot_request(self, session):
        return {"pig": record_to_json(Record("pig", session.players, moves=session.moves))}

    def view_from_request(self, request):
        return replay(record_from_json(request["pig"]))[-1]


class HostedPig(HostedGame):
    def default_setup(self):
        return Setup((Player("Mina"), Player("Computer", "beginner")))

    def new_record(self, setup):
        return Record("pig", setup.players, setup.options)

    def tutorials(self):
        return [GuidedGame(self.new_record(self.default_setup()), (), Text("Roll, or hold."))]

    def describe(self, events, names):
        return f"{names[events[0].seat]}: {events[0].move}"

    def phrase(self, view, move):
        return move

    def readout(self, view, names, seat):
        return [("Banked", list(map(str, view.banked)))]

    def progress(self, view):
        return f"{max(view.banked)} of {GOAL}"


PIG = GameDefinition(
    key="pig",
    title=Text("Pig"),
    tagline=Text("Roll or hold, for 2"),
    credit=Text("Pig is a folk game."),
    characters={
        level: Character("pico", Text("Piglet"), 800 + 200 * rank, Text("Rolls."))
        for rank, level in enumerate(LEVELS)
    },
    rules=Rules,
    computer=Computer(
        ComputerPlayer, RuleBased, lambda: Scale((1, 3, 6), dict.fromkeys(LEVELS, 0.5), {}), "pig"
    ),
    hosted=HostedPig,
    plugin=Plugin,
)


def register(monkeypatch):
    monkeypatch.setitem(GAMES, "pig", PIG)
