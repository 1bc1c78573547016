"""All that the app knows of Lost Cities."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from boardgames.definition import (
    Character,
    Computer,
    Daily,
    GameDefinition,
    Goal,
    Help,
    Link,
    Margins,
    Paper,
    Phones,
    Tallies,
    Tool,
    at_least,
)
from boardgames.language import Text

if TYPE_CHECKING:
    from collections.abc import Callable, Mapping, Sequence
    from datetime import date

    from boardgames.ai.contract import ComputerPlayer, RuleBased
    from boardgames.ai.grading import Scale
    from boardgames.app.context import AppContext
    from boardgames.app.help.picture import Picture
    from boardgames.app.page import Page
    from boardgames.app.plugin import GamePlugin
    from boardgames.app.real_table.page import ScorePage
    from boardgames.app.real_table.players_dialog import PlayersDialog
    from boardgames.app.statistics.records import Figure
    from boardgames.app.window.navigator import Navigator
    from boardgames.cli.game_commands import GameCommands
    from boardgames.coach.course import Course
    from boardgames.engine.game import Rules, Variant
    from boardgames.engine.record import Player
    from boardgames.engine.session import Session
    from boardgames.engine.tally import Scoring
    from boardgames.host.hosted_game import HostedGame, Setup
    from boardgames.host.seat_state import SeatState
    from boardgames.host.timeline import Timeline
    from boardgames.household.statistics import Play
    from boardgames.models.score_keeper import ScoreKeeper
    from boardgames.views.paper.job import Subject
    from boardgames.views.strategy.pictures import RulePainter


def _rules() -> Rules:
    from boardgames.games.lost_cities.engine import rules

    return rules


def _scoring() -> Scoring:
    from boardgames.games.lost_cities.engine import tally

    return tally


def _margins() -> Callable[[Variant, int], Margins]:
    from boardgames.games.lost_cities.household.margins import margins

    return margins


def _player() -> ComputerPlayer:
    from boardgames.games.lost_cities.ai import player

    return player


def _rule_based() -> RuleBased:
    from boardgames.games.lost_cities.ai import rule_based

    return rule_based


def _scale() -> Scale:
    from boardgames.games.lost_cities.ai.scale import SCALE

    return SCALE


def _course() -> Course:
    from boardgames.games.lost_cities.coach.course import COURSE

    return COURSE


def _hosted() -> HostedGame[Any, Any]:
    from boardgames.games.lost_cities.host.hosted import HostedCities

    return HostedCities()


def _daily_setup(day: date, player: Player) -> Setup:
    from boardgames.games.lost_cities.host import daily

    return daily.setup(day, player)


def _daily_heading(day: date) -> str:
    from boardgames.games.lost_cities.host import daily

    return daily.heading(day)


def _phones() -> Callable[[SeatState[Any]], dict[str, Any]]:
    from boardgames.games.lost_cities.phones.table import describe

    return describe


def _phone_picture(name: str) -> dict[str, Any]:
    from boardgames.games.lost_cities.phones.pictures import picture

    return picture(name)


def _plugin() -> GamePlugin:
    from boardgames.games.lost_cities.app import plugin

    return plugin


def _score_page(navigator: Navigator, session: Session[Any]) -> ScorePage:
    from boardgames.games.lost_cities.app.keep_score.page import KeepScorePage

    return KeepScorePage(navigator, session)


def _players_dialog(context: AppContext, keeper: ScoreKeeper, parent: Page) -> PlayersDialog:
    from boardgames.games.lost_cities.app.keep_score.players_dialog import MatchDialog

    return MatchDialog(context, keeper, parent)


def _picture(name: str, options: Mapping[str, Any]) -> Picture:
    from boardgames.games.lost_cities.app.help_pictures import picture

    return picture(name)


def _rule_painter() -> RulePainter:
    from boardgames.games.lost_cities.views.rule_pictures import paint_rule

    return paint_rule


def _records(plays: Sequence[Play], comparable: Sequence[Play]) -> list[Figure]:
    from boardgames.games.lost_cities.app.records import records

    return records(plays)


def _commands() -> GameCommands:
    from boardgames.games.lost_cities.cli.commands import CitiesCommands

    return CitiesCommands()


def _print(navigator: Navigator) -> None:
    navigator.dialogs.print_blank("lost-cities", _blank())


def _blank() -> Subject:
    from boardgames.games.lost_cities.paper.score_pad import Pad

    return Pad()


def _as_it_stands(timeline: Timeline[Any]) -> Subject:
    from boardgames.games.lost_cities.paper.subjects import as_it_stands

    return as_it_stands(timeline)


def _every_wager_pays(play: Play) -> bool:
    return play.facts.get("wagers_paid", 0) == play.facts.get("wagered", 0) >= 4


LOST_CITIES = GameDefinition(
    key="lost-cities",
    title=Text("Lost Cities"),
    tagline=Text("Daring expeditions in cards, for 2 or 4"),
    credit=Text("Lost Cities is a game by Reiner Knizia, published by KOSMOS."),
    characters={
        "novice": Character("pico", Text("Pico"), 790, Text("Loves a wager, and throws small cards away.")),
        "beginner": Character(
            "kiki", Text("Kiki"), 1000, Text("Starts too much, and forgets the draw pile.")
        ),
        "casual": Character(
            "bruno", Text("Bruno"), 1270, Text("Plays steadily, and minds the end of the round.")
        ),
        "strong": Character("amara", Text("Amara"), 1490, Text("Plays by instinct, learned from practice.")),
        "expert": Character("olga", Text("Olga"), 1660, Text("Imagines your hand, and plays the round out.")),
    },
    rules=_rules,
    computer=Computer(_player, _rule_based, _scale, request_key="hand"),
    hosted=_hosted,
    plugin=_plugin,
    goals=(
        Goal(Text("A wager that pays"), at_least("wagers_paid", 1)),
        Goal(Text("A round in which no expedition loses"), at_least("rounds_without_loss", 1)),
        Goal(Text("An expedition of eight cards"), at_least("eight_cards", 1)),
        Goal(Text("An expedition of 60 points"), at_least("best_expedition", 60)),
        Goal(Text("A round of 100 points"), at_least("best_round", 100)),
        Goal(Text("Three wagers that pay on one expedition"), at_least("three_wagers_paid", 1)),
        Goal(Text("Wager on four expeditions, and gain on all"), _every_wager_pays),
    ),
    daily=Daily(_daily_setup, _daily_heading, old_limits=(10, 40)),
    tallies=Tallies(
        Text("Keep Score"),
        Text("Counts each round of a match with real cards"),
        "pencil",
        _scoring,
        _score_page,
        _players_dialog,
    ),
    margins=_margins,
    phones=Phones(_phones, ("cards.css", "piles.css", "table.css", "pad.css"), _phone_picture),
    paper=Paper(Text("Blank Lost Cities score pad"), Text("This match's score pad"), _blank, _as_it_stands),
    help=Help(_picture, _rule_painter),
    course=_course,
    records=_records,
    commands=_commands,
    tools=(
        Tool(
            "score_pad",
            Text("Print Lost Cities Score Pad…"),
            _print,
            link=Link(Text("Print a Score Pad"), Text("For keeping the score with a pencil"), "print"),
        ),
    ),
)
