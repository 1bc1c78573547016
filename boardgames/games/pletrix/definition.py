"""All that the app knows of Pletrix."""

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
    RecordKind,
    Tallies,
    Tool,
    at_least,
)
from boardgames.language import Text, trn

if TYPE_CHECKING:
    from collections.abc import Callable, Mapping, Sequence
    from datetime import date

    from boardgames.ai.contract import ComputerPlayer, RuleBased
    from boardgames.ai.grading import Scale
    from boardgames.app.context import AppContext
    from boardgames.app.help.picture import Picture
    from boardgames.app.learn.part import GamePart
    from boardgames.app.page import Page
    from boardgames.app.paper.chooser import BlankChooser
    from boardgames.app.plugin import GamePlugin
    from boardgames.app.real_table.page import ScorePage
    from boardgames.app.real_table.players_dialog import PlayersDialog
    from boardgames.app.statistics.records import Figure
    from boardgames.app.window.navigator import Navigator
    from boardgames.cli.game_commands import GameCommands
    from boardgames.coach.course import Course
    from boardgames.engine.game import Rules, Variant
    from boardgames.engine.record import Player, Record
    from boardgames.engine.session import Session
    from boardgames.engine.tally import Scoring
    from boardgames.host.hosted_game import HostedGame, Setup
    from boardgames.host.seat_state import SeatState
    from boardgames.host.timeline import Timeline
    from boardgames.household.statistics import Play
    from boardgames.models.score_keeper import ScoreKeeper
    from boardgames.storage.changes import Change
    from boardgames.views.paper.job import Subject
    from boardgames.views.strategy.pictures import RulePainter


def _rules() -> Rules:
    from boardgames.games.pletrix.engine import rules

    return rules


def _scoring() -> Scoring:
    from boardgames.games.pletrix.engine import tally

    return tally


def _margins() -> Callable[[Variant, int], Margins]:
    from boardgames.games.pletrix.household.margins import margins

    return margins


def _player() -> ComputerPlayer:
    from boardgames.games.pletrix.ai import player

    return player


def _rule_based() -> RuleBased:
    from boardgames.games.pletrix.ai import rule_based

    return rule_based


def _scale() -> Scale:
    from boardgames.games.pletrix.ai.scale import SCALE

    return SCALE


def _course() -> Course:
    from boardgames.games.pletrix.coach.course import COURSE

    return COURSE


def _hosted() -> HostedGame[Any, Any]:
    from boardgames.games.pletrix.host.hosted import HostedPletrix

    return HostedPletrix()


def _daily_setup(day: date, player: Player) -> Setup:
    from boardgames.games.pletrix.host import daily

    return daily.setup(day, player)


def _daily_heading(day: date) -> str:
    from boardgames.games.pletrix.host import daily

    return daily.heading(day)


def _phones() -> Callable[[SeatState[Any]], dict[str, Any]]:
    from boardgames.games.pletrix.phones.table import describe

    return describe


def _phone_picture(name: str) -> dict[str, Any]:
    from boardgames.games.pletrix.phones.pictures import picture

    return picture(name)


def _plugin() -> GamePlugin:
    from boardgames.games.pletrix.app import plugin

    return plugin


def _score_page(navigator: Navigator, session: Session[Any]) -> ScorePage:
    from boardgames.games.pletrix.app.table_dice.page import TableDicePage

    return TableDicePage(navigator, session)


def _players_dialog(context: AppContext, keeper: ScoreKeeper, parent: Page) -> PlayersDialog:
    from boardgames.games.pletrix.app.table_dice.players_dialog import NightDialog

    return NightDialog(context, keeper, parent)


def _picture(name: str, options: Mapping[str, Any]) -> Picture:
    from boardgames.games.pletrix.app.help_pictures import picture

    return picture(name, options)


def _rule_painter() -> RulePainter:
    from boardgames.games.pletrix.views.rule_pictures import paint_rule

    return paint_rule


def _records(plays: Sequence[Play], comparable: Sequence[Play]) -> list[Figure]:
    from boardgames.games.pletrix.app.records import records

    return records(comparable)


def _commands() -> GameCommands:
    from boardgames.games.pletrix.cli.commands import PletrixCommands

    return PletrixCommands()


def _blank() -> Subject:
    from boardgames.games.pletrix.paper.subjects import BlankSheet

    return BlankSheet()


def _as_it_stands(timeline: Timeline[Any]) -> Subject:
    from boardgames.games.pletrix.paper.subjects import as_it_stands

    return as_it_stands(timeline)


def _chooser(context: AppContext, subject: Any) -> BlankChooser:
    from boardgames.games.pletrix.app.paper_chooser import PaperChooser

    return PaperChooser(context, subject.sheet)


def _upgrade(record: Record) -> Record:
    from boardgames.games.pletrix.engine.spaced_sheets import upgrade

    return upgrade(record)


def _sheet_file(value: Any) -> tuple[bytes, Sequence[Text]]:
    from boardgames.games.pletrix.storage.sheet_shelf import stored_bytes

    return stored_bytes(value)


def _old_table_dice(night: Any, modified: float) -> Record:
    from boardgames.games.pletrix.household.old_table_dice import as_tally

    return as_tally(night, modified)


def _old_draft(stem: str, modified: float, value: Any) -> Change:
    from boardgames.games.pletrix.storage.old_drafts import as_change

    return as_change(stem, modified, value)


def _ladder(navigator: Navigator) -> GamePart:
    from boardgames.games.pletrix.app.ladder.part import LadderPart

    return LadderPart(navigator)


def _print(navigator: Navigator) -> None:
    navigator.dialogs.print_pages()


def _score_sheets(navigator: Navigator) -> None:
    from boardgames.games.pletrix.app.table_dice.page import score_sheets

    score_sheets(navigator)


def _sheets(navigator: Navigator) -> None:
    from boardgames.games.pletrix.app.routes import show_sheets

    show_sheets(navigator)


def _editor(navigator: Navigator) -> None:
    from boardgames.games.pletrix.app.routes import edit_sheet

    edit_sheet(navigator, any_draft=True)


PLETRIX = GameDefinition(
    key="pletrix",
    title=Text("Pletrix"),
    tagline=Text("Roll, draw and fit the figures, for 1 to 6"),
    credit=Text("Pletrix is published by Truquilis. The sheet Orbit is this app's own."),
    characters={
        "novice": Character("popo", Text("Popo"), 600, Text("Grabs the biggest figures, and leaves gaps.")),
        "beginner": Character(
            "mumu", Text("Mumu"), 1000, Text("Takes what looks best now, and never blocks you.")
        ),
        "casual": Character(
            "rivet", Text("Rivet"), 1280, Text("Packs well, but thinks little of later rounds.")
        ),
        "strong": Character("nova", Text("Nova"), 1630, Text("Keeps room for the rounds to come.")),
        "expert": Character("vega", Text("Vega"), 2120, Text("Weighs the most ways to play each turn.")),
    },
    rules=_rules,
    computer=Computer(_player, _rule_based, _scale, request_key="record"),
    hosted=_hosted,
    plugin=_plugin,
    goals=(
        Goal(Text("Bring panel A above zero"), at_least("A", 1)),
        Goal(Text("A game without an error"), lambda play: play.facts.get("errors") == 0),
        Goal(Text("25 points in every panel"), lambda play: all(at_least(p, 25)(play) for p in "ABCDE")),
        Goal(Text("A total of 200"), lambda play: play.score >= 200),
        Goal(Text("A perfect panel C"), at_least("C", 70)),
        Goal(Text("A total of 250"), lambda play: play.score >= 250),
        Goal(
            Text("200 points against two rivals or more"),
            lambda play: play.score >= 200 and len(play.rivals) >= 2,
        ),
    ),
    daily=Daily(_daily_setup, _daily_heading, old_limits=(20, 50)),
    tallies=Tallies(
        Text("Table Dice"),
        Text("Rolls for people who play on paper, and follows the turns"),
        "dice",
        _scoring,
        _score_page,
        _players_dialog,
    ),
    margins=_margins,
    phones=Phones(_phones, ("table.css", "panel.css", "rack.css", "results.css"), _phone_picture),
    paper=Paper(
        Text("Blank Pletrix sheets"),
        Text("This game's sheets"),
        _blank,
        _as_it_stands,
        extras=(("rules", Text("The rules on one page")), ("dice_faces", Text("Faces to stick on dice"))),
        chooser=_chooser,
        comes_first=True,
    ),
    help=Help(_picture, _rule_painter),
    course=_course,
    learn_part=_ladder,
    records=_records,
    commands=_commands,
    tools=(
        Tool(
            "score_sheets",
            Text("Score Pletrix Sheets"),
            _score_sheets,
            link=Link(
                Text("Score the Sheets"),
                Text("Adds up finished paper sheets, and keeps the result"),
                "pencil",
            ),
        ),
        Tool(
            "print",
            Text("Print Pletrix Sheet…"),
            _print,
            link=Link(
                Text("Print a Sheet"),
                Text("Blank sheets, the rules on one page, and faces for dice"),
                "print",
            ),
        ),
        Tool(
            "sheets",
            Text("Pletrix Sheets…"),
            _sheets,
            link=Link(
                Text("More Sheets"), Text("Find a new sheet, or copy the one from your own box"), "sheet"
            ),
        ),
        Tool("editor", Text("Sheet Editor"), _editor),
    ),
    upgrade=_upgrade,
    record_kinds=(
        RecordKind(
            "sheets",
            lambda count: trn("{count:,} Pletrix sheet", "{count:,} Pletrix sheets", count),
            "boardgames-pletrix-sheet",
            _sheet_file,
        ),
        RecordKind(
            "pletrix-step",
            lambda n: trn("{count:,} medal from a first step", "{count:,} medals from first steps", n),
            counts_as=lambda key, _: key.rpartition("/")[0],  # A better medal replaces the earlier one.
        ),
        RecordKind(
            "pletrix-draft", lambda n: trn("{count:,} draft of a sheet", "{count:,} drafts of sheets", n)
        ),
    ),
    old_settings={"table_dice": _old_table_dice},
    old_folders={"drafts": _old_draft},
)
