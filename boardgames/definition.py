"""What a game is made of. Shared code knows a game by this alone.

A part that takes time to import is a function that imports it, so the home screen waits for no game, and the
engine can read a definition without Qt or NumPy. The other floors are named here only as types.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NamedTuple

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
    from boardgames.language import Text
    from boardgames.models.score_keeper import ScoreKeeper
    from boardgames.storage.changes import Change
    from boardgames.views.paper.job import Subject
    from boardgames.views.strategy.pictures import RulePainter


class Character(NamedTuple):
    """Who plays one level of a game."""

    key: str  # The name of the portrait in resources/art/characters.
    name: Text
    rating: int  # On the Elo scale, with Beginner fixed at 1,000.
    style: Text  # One true line on how that level plays.


class Goal(NamedTuple):
    aim: Text | str  # A string is a level to beat.
    is_met: Callable[[Play], bool]


def at_least(fact: str, least: int) -> Callable[[Play], bool]:
    return lambda play: play.facts.get(fact, least - 1) >= least


class Computer(NamedTuple):
    player: Callable[[], ComputerPlayer]  # It may load NumPy, so the window never calls it.
    rule_based: Callable[[], RuleBased]
    scale: Callable[[], Scale]
    request_key: str  # Marks a request of the bot protocol as this game's.


class Daily(NamedTuple):
    setup: Callable[[date, Player], Setup]  # It must stay the same in every release.
    heading: Callable[[date], str]
    # Earlier releases gave gold and silver within so many points of a game of Expert's.
    old_limits: tuple[int, int] | None = None


class Margins(NamedTuple):
    """How far apart two sides finish, in games of one variant and number of seats."""

    per_rating: float  # The points of median margin that one point of rating is worth.
    spread: float  # The standard deviation of the margin, from game to game.
    family: str = ""  # Within one, a margin in one variant tells all there is to know of another.


class Tallies(NamedTuple):
    """Keeping the score of a game at a real table. The same page shows any finished game's score."""

    title: Text
    about: Text  # One line, under the title.
    icon: str
    scoring: Callable[[], Scoring]
    page: Callable[[Navigator, Session[Any]], ScorePage]
    players_dialog: Callable[[AppContext, ScoreKeeper, Page], PlayersDialog]


class Phones(NamedTuple):
    """The game's folder in resources/phone has a table.js, which exports `Screen`."""

    # Gives a snapshot's `prompt` and `table`, and the `words` that only this game needs.
    describer: Callable[[], Callable[[SeatState[Any]], dict[str, Any]]]
    styles: tuple[str, ...] = ()  # The style sheets in that folder, in order.
    # By the `src` of an image in the rules: what the screen's `picture` draws in its place.
    picture: Callable[[str], dict[str, Any]] | None = None


class Paper(NamedTuple):
    blank_title: Text  # The print dialog offers the two under these names.
    played_title: Text
    blank: Callable[[], Subject]
    as_it_stands: Callable[[Timeline[Any]], Subject]
    extras: tuple[tuple[str, Text], ...] = ()  # The key and the caption of each of a subject's `extras`.
    # For a game with several blanks. It starts from the blank of the subject that it is given.
    chooser: Callable[[AppContext, Any], BlankChooser] | None = None
    comes_first: bool = False  # Its blank is printed when nothing else is asked for.


class Help(NamedTuple):
    """The rules are in resources/help, as KEY.LANGUAGE.html."""

    # By the `src` of an image there, and the options of the game in play, if one is.
    picture: Callable[[str, Mapping[str, Any]], Picture] | None = None
    rule_painter: Callable[[], RulePainter] | None = None  # A game with a course needs it.


class Link(NamedTuple):
    """A choice under the game's At the Real Table, on the home screen."""

    title: Text
    about: Text
    icon: str


class Tool(NamedTuple):
    """An entry of the File menu."""

    key: str
    title: Text
    open: Callable[[Navigator], object]
    keys: str = ""
    link: Link | None = None


class RecordKind(NamedTuple):
    """Something that people would miss, other than a game. It is backed up, restored and exchanged."""

    key: str  # The kind of its changes. For one that is kept as files, their folder.
    counted: Callable[[int], str]  # Such as "3 sheets".
    # For one that people also handle as files: their `format`, and what to store for a file's JSON.
    file_format: str = ""
    as_file: Callable[[Any], tuple[bytes, Sequence[Text]]] | None = None  # With warnings, or a GameError.
    # What a new change counts as, from its key and value. Equal answers count once, and "" not at all.
    counts_as: Callable[[str, Any], str] = lambda key, value: key


class GameDefinition(NamedTuple):
    key: str  # As in saved games and commands.
    title: Text
    tagline: Text
    credit: Text
    characters: Mapping[str, Character]  # One for each of the levels.
    rules: Callable[[], Rules]
    computer: Computer
    hosted: Callable[[], HostedGame[Any, Any]]
    plugin: Callable[[], GamePlugin]

    # The app doesn't offer what a game leaves out.
    goals: tuple[Goal, ...] = ()
    daily: Daily | None = None
    margins: Callable[[], Callable[[Variant, int], Margins]] | None = None  # To suggest a head start.
    tallies: Tallies | None = None
    phones: Phones | None = None
    paper: Paper | None = None
    help: Help | None = None
    course: Callable[[], Course] | None = None  # `help` draws its pictures.
    learn_part: Callable[[Navigator], GamePart] | None = None
    # For Statistics, from all of a person's plays and from those whose scores compare.
    records: Callable[[Sequence[Play], Sequence[Play]], list[Figure]] | None = None
    commands: Callable[[], GameCommands] | None = None
    tools: tuple[Tool, ...] = ()
    # For each file that is read, where one from an earlier release would now be misread.
    upgrade: Callable[[Record], Record] | None = None
    record_kinds: tuple[RecordKind, ...] = ()
    # What earlier releases kept elsewhere. Each is given the file's time, and may raise a GameError.
    old_settings: Mapping[str, Callable[[Any, float], Record]] = {}  # By key, from its value.
    old_folders: Mapping[str, Callable[[str, float, Any], Change]] = {}  # From a file's stem and JSON.

    @property
    def folder(self) -> str:
        """Its folder in resources/art and resources/phone."""
        return self.key.replace("-", "_")
